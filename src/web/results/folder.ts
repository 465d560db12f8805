/** What an entry's folder holds, and the report that is drawn from it. */
import type { Files } from "../engine/command";
import type { Entry, Version } from "../project/project";
import { ask } from "../rules/describe";
import type { Result } from "./documents";

export const OUT = "out";
/** In a comparison of two scripts, the result of the older one. */
export const OUT_BEFORE = "out/before";
export const RESULT = `${OUT}/result.json`;
export const RESUME = "--resume";

const RESULT_BEFORE = `${OUT_BEFORE}/result.json`;
export const DIFF = ["diff", OUT_BEFORE, OUT, "--out", OUT];

export function only(files: Files, wanted: (path: string) => boolean): Files {
  return new Map([...files].filter(([path]) => wanted(path)));
}

export function isOutput(path: string): boolean {
  return path.startsWith(`${OUT}/`);
}

/** An imported version may hold the output of some other study, which must not be resumed. */
export function folderOf({ version, files }: { version: Version; files: Files }): Files {
  return new Map([...only(version.files, (path) => !isOutput(path)), ...files]);
}

export function isUnfinished(entry: Entry): boolean {
  return entry.commands.some((args) => args.includes(RESUME));
}

function isDiff(entry: Entry): boolean {
  return entry.commands.some((args) => args[0] === "diff");
}

function pageOf(entry: Entry): string {
  return `${OUT}/${isDiff(entry) ? "diff" : "report"}.html`;
}

/** What --resume goes on from. */
export function isProgress(path: string): boolean {
  return /\/(checkpoint\.jsonl$|\.training\/)/.test(path);
}

/** Plots and tables can be drawn again. A page is kept for the export, and is never shown. */
export function worthKeeping(files: Files, finished: boolean): Files {
  return only(
    files,
    (path) =>
      !isOutput(path) ||
      /^out\/((before\/)?result\.json|\w+\.html|[^/]+\.model|tuned-[^/]+)$/.test(path) ||
      (!finished && isProgress(path)),
  );
}

export interface Drawn {
  html: string;
  /** The engine has read it without complaint. */
  result: Result;
  /** By their names alone. */
  downloads: Files;
}

const drawings = new WeakMap<Uint8Array, Promise<Drawn>>();

function drawnFrom(entry: Entry, fresh: Files): Drawn {
  const text = new TextDecoder();
  const stored = only(entry.files, (path) => !path.endsWith(".html"));
  const offered = only(new Map([...fresh, ...stored]), (path) =>
    /^out\/[^/]+\.(html|csv|model|json)$/.test(path),
  );

  return {
    html: text.decode(fresh.get(pageOf(entry))),
    result: JSON.parse(text.decode(entry.files.get(RESULT))) as Result,
    downloads: new Map([...offered].map(([path, bytes]) => [path.slice(OUT.length + 1), bytes])),
  };
}

/** Spares an entry its drawing, with what its commands have just written. */
export function rememberDrawing(entry: Entry, fresh: Files): void {
  const result = fresh.get(RESULT);

  if (result && fresh.has(pageOf(entry)))
    drawings.set(result, Promise.resolve(drawnFrom(entry, fresh)));
}

async function drawAgain(entry: Entry): Promise<Drawn> {
  const files = only(entry.files, (path) => path === RESULT || path === RESULT_BEFORE);
  const fresh = new Map<string, Uint8Array>();

  for (const args of [["report", OUT, "--out", OUT], ...(isDiff(entry) ? [DIFF] : [])])
    for (const [path, bytes] of (await ask(args, files)).files) fresh.set(path, bytes);
  return drawnFrom(entry, fresh);
}

/** Gives nothing for a study that was stopped before it had a result. */
export async function draw(entry: Entry): Promise<Drawn | undefined> {
  const result = entry.files.get(RESULT);

  if (result && !drawings.has(result)) drawings.set(result, drawAgain(entry));
  return result && drawings.get(result);
}
