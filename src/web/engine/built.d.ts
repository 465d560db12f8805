/** What the bundler makes of the engine. */
declare module "built:engine" {
  /** The script of worker.ts. */
  export const worker: string;
  /** Each module, gzipped and in base64. */
  export const evenhand: string;
  export const gnuplot: string;
}

/** What emscripten makes of the command. */
declare module "built:evenhand" {
  export interface FileSystem {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    lstat(path: string): { mode: number };
    isDir(mode: number): boolean;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
  }

  export interface Settings {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): WebAssembly.Exports;
    stdin(): null;
    stdout(byte: number): void;
    stderr(byte: number): void;
  }

  export default function create(settings: Settings): Promise<{ FS: FileSystem }>;
}

/** What emscripten makes of gnuplot. */
declare module "built:gnuplot" {
  import type { FileSystem, Settings } from "built:evenhand";

  interface Program {
    FS: FileSystem;
    /** Returns the exit code, and throws on a crash. */
    callMain(args: readonly string[]): number;
  }

  export default function create(settings: Settings): Promise<Program>;
}
