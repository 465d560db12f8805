/** What the engine says of a game and its sheets. */
import type { Files, Outcome } from "../engine/command";
import { start } from "../engine/engine";
import { gameArguments, type Version } from "../project/project";

export type Scalar = string | number | boolean | null;

export interface Rule {
  name: string;
  default: Scalar;
  value?: Scalar;
  range: string;
  help: string;
}

export interface SheetReading {
  /** "cards.csv", or "book.xlsx#Units". */
  file: string;
  /** Null for cards. */
  table: string | null;
  header_line: number;
  rows: number;
  columns: { heading: string; key: string | null; as: string }[];
  doubts: { line?: number; column?: string; text: string }[];
}

export interface Description {
  title: string;
  summary: string;
  credit: string;
  min_players: number;
  max_players: number;
  usual_players: number;
  rules: Rule[];
  columns: Rule[];
  deck: Record<string, Scalar>[];
  sheets?: SheetReading[];
  roles: string[];
  sides?: string[];
  cooperative: boolean;
  /** The game's own. */
  agent: string;
}

/** The last message is the error: those before it are doubts. */
export function failureOf(outcome: Outcome): string {
  const messages = outcome.stderr.trim().split(/^evenhand: /m);

  return messages.at(-1) || "the engine stopped without saying why";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Carries out a short command, and throws its error. */
export async function ask(args: string[], files: Files, signal?: AbortSignal): Promise<Outcome> {
  signal?.throwIfAborted();

  const running = start({ args, files });

  signal?.addEventListener("abort", () => running.kill());

  const outcome = await running.done;

  if (outcome.status !== 0) throw new Error(failureOf(outcome));
  return outcome;
}

export async function describe(version: Version, signal?: AbortSignal): Promise<Description> {
  const args = ["describe", ...gameArguments(version), "--json"];

  return JSON.parse((await ask(args, version.files, signal)).stdout) as Description;
}

export function withFile(version: Version, path: string, content: Uint8Array | string): Version {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;

  return { ...version, files: new Map(version.files).set(path, bytes) };
}

/** Undefined for a built-in game. */
export function scriptOf(version: Version): string | undefined {
  const bytes = version.files.get(version.game);

  if (!bytes) return undefined;
  if (bytes[0] === 0xff) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export interface Spot {
  /** The script's path, or a sheet as in SheetReading. */
  file: string;
  line?: number;
  /** The first line of the message, after its place. */
  text: string;
}

/** Where a message points. One about a sheet may start with the line that names the sheet. */
export function spotOf(message: string, version: Version): Spot | undefined {
  const [first = ""] = message.replace(/^--deck: /, "").split("\n");
  const [, file = "", line, text = ""] = /^(.+?)(?::(\d+))?: (.*)$/.exec(first) ?? [];

  if (!version.files.has(pathOf(file))) return undefined;
  return spotOf(text, version) ?? { file, line: line ? Number(line) : undefined, text };
}

/** Without any tab. */
export function pathOf(sheet: string): string {
  return sheet.replace(/(\.(?:xlsx|xlsm|ods))#.*$/i, "$1");
}
