import create from "built:gnuplot";
import type { Files } from "./command";
import { writeFolder } from "./folder";

export interface Drawing {
  status: number;
  stdout: Uint8Array;
  stderr: string;
}

const folder = "/plots";

async function run(
  module: WebAssembly.Module,
  args: readonly string[],
  files: Files,
  stdout: number[],
  stderr: number[],
): Promise<number> {
  const program = await create({
    instantiateWasm(imports, receive): WebAssembly.Exports {
      const instance = new WebAssembly.Instance(module, imports);

      receive(instance);
      return instance.exports;
    },
    stdin: () => null,
    stdout: (byte) => stdout.push(byte),
    stderr: (byte) => stderr.push(byte),
  });

  writeFolder(program.FS, folder, files);
  program.FS.chdir(folder);
  return program.callMain(args);
}

/**
 * Runs a fresh gnuplot, which knows only the SVG terminal, in a folder that holds `files`.
 * `args` follow the program's name. Only a worker may call this. It never rejects: a crash has
 * status 1, and its cause in `stderr`.
 */
export async function gnuplot(
  module: WebAssembly.Module,
  args: readonly string[],
  files: Files,
): Promise<Drawing> {
  const stdout: number[] = [];
  const stderr: number[] = [];
  let crash = "";
  const status = await run(module, args, files, stdout, stderr).catch((cause: unknown) => {
    crash = String(cause);
    return 1;
  });

  return {
    status,
    stdout: Uint8Array.from(stdout),
    stderr: new TextDecoder().decode(Uint8Array.from(stderr)) + crash,
  };
}
