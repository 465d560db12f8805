/** The command's WebAssembly, made able to wait as cmake/web/Asyncify.cmake prepared it. */
import create, { type FileSystem } from "built:evenhand";

interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  main(count: number, args: number): number;
  asyncify_start_unwind(frames: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(frames: number): void;
  asyncify_stop_rewind(): void;
}

export interface Surroundings {
  host: WebAssembly.ModuleImports;
  listen(idle: boolean): Promise<void>;
  stdout(byte: number): void;
  stderr(byte: number): void;
}

const FRAME_BYTES = 1 << 18;

export class Program {
  system!: FileSystem;
  private exports!: Exports;
  /** Where the stack is kept while it waits, and what for. */
  private frames = 0;
  private awaited: Promise<void> | undefined;

  async load(module: WebAssembly.Module, around: Surroundings): Promise<void> {
    // It is called once to leave the stack, and again when the stack is back.
    const listen = (idle: number): void => {
      if (this.awaited) this.exports.asyncify_stop_rewind();
      else this.exports.asyncify_start_unwind(this.frames);
      this.awaited = this.awaited ? undefined : around.listen(idle !== 0);
    };
    const loaded = await create({
      instantiateWasm: (imports, receive) => {
        const host = { ...around.host, listen };
        const instance = new WebAssembly.Instance(module, { ...imports, host });

        this.exports = instance.exports as unknown as Exports;
        receive(instance);
        return instance.exports;
      },
      stdin: () => null,
      stdout: (byte) => {
        around.stdout(byte & 255);
      },
      stderr: (byte) => {
        around.stderr(byte & 255);
      },
    });

    this.system = loaded.FS;
  }

  /** Good until the program next runs. */
  bytes(at: number, size: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, at, size);
  }

  private keep(data: Uint8Array | Uint32Array): number {
    const at = this.exports.malloc(data.byteLength);

    this.bytes(at, data.byteLength).set(new Uint8Array(data.buffer));
    return at;
  }

  /** Returns the exit code, and throws on a crash. */
  async run(args: readonly string[]): Promise<number> {
    const words = ["evenhand", ...args].map((word) =>
      this.keep(new TextEncoder().encode(`${word}\0`)),
    );
    const list = this.keep(Uint32Array.from([...words, 0]));
    const room = this.exports.malloc(FRAME_BYTES);

    this.frames = this.keep(Uint32Array.of(room, room + FRAME_BYTES));
    for (;;) {
      const status = this.exports.main(words.length, list);

      if (!this.awaited) return status;
      this.exports.asyncify_stop_unwind();
      await this.awaited;
      this.exports.asyncify_start_rewind(this.frames);
    }
  }
}
