/** What passes between the page and a worker. */
import type { Files, Outcome, Progress } from "./command";

export interface Modules {
  evenhand: WebAssembly.Module;
  gnuplot: WebAssembly.Module;
}

/** The first message, and a worker's only task. */
export interface Task {
  modules: Modules;
  args: readonly string[];
  files: Files;
  cache: Files;
  rank: number;
  ranks: number;
  /** By the rank at the other end. Rank 0 has one to each of the others. */
  ports: ReadonlyMap<number, MessagePort>;
  /** A script gets all the memory that it may use; see src/wasm/pages.c. */
  roomy: boolean;
}

/** The later ones, which only rank 0 gets. */
export type Order = { kind: "stop" } | { kind: "alone" } | { kind: "line"; line: string };

export type News =
  | { kind: "progress"; progress: Progress }
  | { kind: "line"; line: string }
  | { kind: "outgrown" }
  | { kind: "done"; outcome: Outcome };

export function failure(status: number, stderr: string): Outcome {
  return { status, stdout: "", stderr, files: new Map(), cache: new Map() };
}

export function crash(cause: unknown): Outcome {
  return failure(1, `evenhand: the engine stopped unexpectedly (${String(cause)})\n`);
}
