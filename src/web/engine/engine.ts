/** Runs a command in workers of its own. src/wasm/crew.c says how they share a study. */
import * as built from "built:engine";
import type { Command, Outcome, Running } from "./command";
import { crash, failure, type Modules, type News, type Order, type Task } from "./messages";

interface Engine {
  script: string;
  modules: Modules;
}

let engine: Promise<Engine> | undefined;

async function compile(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));

  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

async function load(): Promise<Engine> {
  const [evenhand, gnuplot] = await Promise.all([compile(built.evenhand), compile(built.gnuplot)]);
  const script = URL.createObjectURL(new Blob([built.worker], { type: "text/javascript" }));

  return { script, modules: { evenhand, gnuplot } };
}

class Run implements Running {
  readonly done: Promise<Outcome>;
  private settle: ((outcome: Outcome) => void) | undefined;
  /** By rank. */
  private workers: Worker[] = [];
  /** Kept for workers that have yet to start. */
  private readonly orders: Order[] = [];

  constructor(private readonly command: Command) {
    this.done = new Promise((resolve) => (this.settle = resolve));
    // One that talks as it goes cannot start again unnoticed.
    this.begin(command.onLine !== undefined);
  }

  stop(): void {
    this.order({ kind: "stop" });
    this.goAlone();
  }

  kill(): void {
    this.end(failure(130, ""));
  }

  type(line: string): void {
    this.order({ kind: "line", line });
  }

  private order(order: Order): void {
    this.orders.push(order);
    this.workers[0]?.postMessage(order);
  }

  private dismiss(from: number): void {
    for (const worker of this.workers.splice(from)) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  }

  private goAlone(): void {
    this.dismiss(1);
    this.workers[0]?.postMessage({ kind: "alone" } satisfies Order);
  }

  private end(outcome: Outcome): void {
    this.dismiss(0);
    this.settle?.(outcome);
    this.settle = undefined;
  }

  private begin(roomy: boolean): void {
    this.dismiss(0);
    (engine ??= load())
      .then((loaded) => {
        if (this.settle) this.hire(loaded, roomy);
      })
      .catch((cause: unknown) => {
        this.end(
          failure(
            1,
            `evenhand: this browser cannot run the engine (${String(cause)}); ` +
              "use a recent Chrome, Edge, Firefox or Safari\n",
          ),
        );
      });
  }

  private hire({ script, modules }: Engine, roomy: boolean): void {
    const { args, files, cache = new Map<string, Uint8Array>(), workers = 1 } = this.command;
    const ranks = this.orders.some((order) => order.kind === "stop") ? 1 : workers;
    const channels = Array.from({ length: ranks - 1 }, () => new MessageChannel());
    const portsByRank = [
      new Map(channels.map((channel, index) => [index + 1, channel.port1])),
      ...channels.map((channel) => new Map([[0, channel.port2]])),
    ];

    this.workers = portsByRank.map((ports, rank) => {
      const worker = new Worker(script);
      const task: Task = { modules, args, files, cache, rank, ranks, ports, roomy };

      worker.onmessage = ({ data }: MessageEvent<News>): void => {
        this.hear(rank, data);
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        this.hear(rank, { kind: "done", outcome: crash(event.message) });
      };
      worker.postMessage(task, [...ports.values()]);
      return worker;
    });
    for (const order of this.orders) this.workers[0]?.postMessage(order);
  }

  private hear(rank: number, news: News): void {
    if (news.kind === "outgrown") this.begin(true);
    else if (rank > 0 && news.kind === "done") this.goAlone();
    else if (rank > 0) return;
    else if (news.kind === "done") this.end(news.outcome);
    else if (news.kind === "line") this.command.onLine?.(news.line);
    else this.command.onProgress?.(news.progress);
  }
}

export function start(command: Command): Running {
  return new Run(command);
}
