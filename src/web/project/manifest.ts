/** `project.json`, as docs/formats.md describes it. */
import { quoted } from "./limits";
import type { Entry, Version } from "./project";

export const MANIFEST = "project.json";
const FORMAT = 1;
export const LONGEST_TITLE = 200;

export type Game = Omit<Version, "files">;

export interface Listing extends Game, Omit<Entry, "version" | "files"> {
  folder: string;
  /** Which of its folder's files are its version's. The others belong to its commands. */
  game_files: readonly string[];
}

export interface Manifest extends Game {
  title: string;
  last_number: number;
  results: Listing[];
}

export function writeManifest(manifest: Manifest): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify({ format: FORMAT, ...manifest }, null, 2)}\n`);
}

export function damaged(what: string): Error {
  return new Error(
    `${MANIFEST} is damaged: ${what}. Export the project again, or remove that file to import the game without its results.`,
  );
}

type Reader<T> = (value: unknown, place: string) => T;

function text(value: unknown, place: string): string {
  if (typeof value !== "string" || value.includes("\0")) throw damaged(`${place} must be text`);
  return value;
}

function whole(value: unknown, place: string, least: number): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > 1e9)
    throw damaged(`${place} must be a whole number from ${String(least)} to 1,000,000,000`);
  return value;
}

function date(value: unknown, place: string): string {
  const written = text(value, place);

  if (Number.isNaN(Date.parse(written))) throw damaged(`${place} must be a date`);
  return written;
}

function folder(value: unknown, place: string): string {
  const path = text(value, place).normalize();

  if (!/^results\/[^/.][^/]*$/.test(path)) throw damaged(`${place} must be a folder in results`);
  return path;
}

/** The page offers a stored command for the designer's terminal, where there is no sandbox. */
function argument(value: unknown, place: string): string {
  const word = text(value, place);

  if (/^(--[\w-]+=)?\/|(^|[=/])\.\.(\/|$)|\.so($|:)|[^\P{Cc}\n\t]/iu.test(word))
    throw damaged(`${place} is ${quoted(word)}, which reaches outside the project`);
  return word;
}

function object(value: unknown, place: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw damaged(`${place} must be an object`);
  return value as Record<string, unknown>;
}

function listOf<T>(read: Reader<T>): Reader<T[]> {
  return (value, place) => {
    if (!Array.isArray(value)) throw damaged(`${place} must be a list`);
    return value.map((item, at) => read(item, `${place}[${String(at)}]`));
  };
}

function game(fields: Record<string, unknown>, prefix: string): Game {
  const settings = Object.entries(object(fields.settings ?? {}, `${prefix}settings`));

  return {
    game: text(fields.game, `${prefix}game`),
    ...(fields.deck === undefined ? {} : { deck: text(fields.deck, `${prefix}deck`) }),
    settings: Object.fromEntries(
      settings.map(([key, value]) => [key, text(value, `the setting ${quoted(key)}`)]),
    ),
  };
}

function listing(value: unknown, place: string): Listing {
  const fields = object(value, place);

  return {
    number: whole(fields.number, `${place}.number`, 1),
    title: text(fields.title, `${place}.title`),
    date: date(fields.date, `${place}.date`),
    folder: folder(fields.folder, `${place}.folder`),
    ...game(fields, `${place}.`),
    commands: listOf(listOf(argument))(fields.commands, `${place}.commands`),
    game_files: listOf(text)(fields.game_files, `${place}.game_files`),
  };
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw damaged(`it is not JSON (${(error as Error).message})`);
  }
}

export function readManifest(bytes: Uint8Array): Manifest {
  const fields = object(parse(bytes), "the whole");
  const format = whole(fields.format, "format", 1);

  if (format > FORMAT) {
    throw new Error(
      `It is in format ${String(format)}, from a newer Evenhand than this one, which reads format ${String(FORMAT)}. Open it in the newest page.`,
    );
  }
  const results = listOf(listing)(fields.results ?? [], "results");

  for (const key of ["number", "folder"] as const) {
    if (new Set(results.map((result) => result[key])).size < results.length)
      throw damaged(`two results have the same ${key}`);
  }
  results.sort((a, b) => a.number - b.number);
  return {
    title: text(fields.title, "title").trim().slice(0, LONGEST_TITLE) || "My game",
    ...game(fields, ""),
    last_number: Math.max(
      whole(fields.last_number ?? 0, "last_number", 0),
      results.at(-1)?.number ?? 0,
    ),
    results,
  };
}
