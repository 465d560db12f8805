/** What emscripten makes of gnuplot. */
declare module "built:gnuplot" {
  interface Settings {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): WebAssembly.Exports;
    stdin(): null;
    stdout(byte: number): void;
    stderr(byte: number): void;
  }

  interface Program {
    FS: {
      mkdirTree(path: string): void;
      chdir(path: string): void;
      writeFile(path: string, bytes: Uint8Array): void;
    };
    /** Returns the exit code, and throws on a crash. */
    callMain(args: readonly string[]): number;
  }

  export default function create(settings: Settings): Promise<Program>;
}
