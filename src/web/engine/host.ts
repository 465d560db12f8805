/** A worker's side of src/wasm/host.h. */
import type { Outcome } from "./command";
import { changedFiles, readFolder, writeFolder } from "./folder";
import { gnuplot } from "./gnuplot";
import { Mailbox } from "./mailbox";
import type { News, Order, Task } from "./messages";
import { Program } from "./program";

const PAGE = -1;
const GNUPLOT = -2;
const NEWLINE = 10;
const PROJECT = "/project";
/** Under the home folder that emscripten gives every program. */
const CACHE = "/home/web_user/.cache/evenhand";

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const decode = (bytes: Iterable<number>): string =>
  new TextDecoder().decode(Uint8Array.from(bytes));

export class Host {
  private readonly program = new Program();
  private readonly mail = new Mailbox();
  private ranks: number;
  private stopped = false;
  private drawing = Promise.resolve();
  private readonly lines: string[] = [];
  private line: number[] = [];
  private readonly stderr: number[] = [];

  constructor(
    private readonly task: Task,
    private readonly tell: (news: News) => void,
  ) {
    this.ranks = task.ranks;
    for (const [rank, port] of task.ports)
      port.onmessage = ({ data }: MessageEvent<Uint8Array>): void => {
        this.mail.put(rank, data);
      };
  }

  obey(order: Order): void {
    if (order.kind === "line") this.mail.put(PAGE, encode(order.line));
    else if (order.kind === "stop") this.stopped = true;
    else this.ranks = 1;
    this.mail.ring();
  }

  /** Throws on a crash. */
  async run(): Promise<Outcome> {
    const { program, task } = this;

    await program.load(task.modules.evenhand, {
      host: this.imports(),
      listen: (idle) => this.mail.listen(idle),
      stdout: (byte) => {
        this.print(byte);
      },
      stderr: (byte) => this.stderr.push(byte),
    });
    writeFolder(program.system, PROJECT, task.files);
    writeFolder(program.system, CACHE, task.cache);
    program.system.chdir(PROJECT);

    const status = await program.run(task.args).catch((cause: unknown) => {
      // That is how the loader reports a call of exit.
      if (cause instanceof Object && "status" in cause) return Number(cause.status);
      throw cause;
    });

    return {
      status,
      stdout: [...this.lines, decode(this.line)].join("\n"),
      stderr: decode(this.stderr),
      files: changedFiles(task.files, readFolder(program.system, PROJECT)),
      cache: changedFiles(task.cache, readFolder(program.system, CACHE)),
    };
  }

  private imports(): WebAssembly.ModuleImports {
    return {
      rank: () => this.task.rank,
      ranks: () => this.ranks,
      stopped: () => this.stopped,
      roomy: () => this.task.roomy,
      outgrow: (): never => {
        this.tell({ kind: "outgrown" });
        throw new Error("a script needs more memory");
      },
      send: (to: number, at: number, size: number): void => {
        const bytes = this.program.bytes(at, size).slice();

        if (to === GNUPLOT) this.draw(decode(bytes).split("\0").slice(0, -1));
        else this.task.ports.get(to)?.postMessage(bytes, [bytes.buffer]);
      },
      peek: (from: number) => this.mail.from(from)[0]?.length ?? -1,
      take: (from: number, at: number): void => {
        const message = this.mail.from(from).shift();

        if (message) this.program.bytes(at, message.length).set(message);
      },
      progress: (training: number, played: number, planned: number, rate: number): void => {
        const secondsLeft = Math.max(0, planned - played) / rate;

        this.tell({
          kind: "progress",
          progress: { training: training !== 0, played, planned, secondsLeft },
        });
      },
    };
  }

  private print(byte: number): void {
    if (byte !== NEWLINE) {
      this.line.push(byte);
      return;
    }

    const line = decode(this.line);

    this.line = [];
    this.lines.push(line);
    this.tell({ kind: "line", line });
  }

  /** Only the report of rank 0 is read, so the others wait here until they are dismissed. */
  private draw([folder = ".", ...args]: string[]): void {
    if (this.task.rank > 0) return;

    const files = readFolder(this.program.system, folder);

    this.drawing = this.drawing.then(async () => {
      const { status, stdout, stderr } = await gnuplot(this.task.modules.gnuplot, args, files);

      this.mail.put(GNUPLOT, encode(String(status)), stdout, encode(stderr));
    });
  }
}
