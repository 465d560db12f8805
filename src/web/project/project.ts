/** A project is a folder that the command reads, and what `project.json` in it says. */
import type { Files } from "../engine/command";

/** A game as it stands at one moment. It is never changed: an edit makes another. */
export interface Version {
  /** The name of a built-in game, or the path of a Lua file in `files`. */
  readonly game: string;
  /** For a built-in game: the path of its card table in `files`. A Lua file names its own. */
  readonly deck?: string;
  /** What differs from the game's defaults, as for --set: rule switches, and `players`. */
  readonly settings: Readonly<Record<string, string>>;
  /** The Lua file, its sheets, and whatever else an imported folder held. */
  readonly files: Files;
}

/** One study in a project's history. */
export interface Entry {
  /** Counts from 1, and is never used again. */
  readonly number: number;
  readonly title: string;
  /** ISO 8601. */
  readonly date: string;
  readonly version: Version;
  /** The arguments of each command that made it, in order, run in the version's folder. */
  readonly commands: readonly (readonly string[])[];
  /** What they wrote, such as "out/result.json". */
  readonly files: Files;
}

export interface Project {
  readonly id: string;
  readonly title: string;
  readonly version: Version;
  /** The oldest first. */
  readonly history: readonly Entry[];
  /** The highest number that an entry has had, forgotten ones included. */
  readonly lastNumber: number;
}

/** The arguments that name a version's game to any command. */
export function gameArguments(version: Version): string[] {
  return [
    version.game,
    ...(version.deck === undefined ? [] : ["--deck", version.deck]),
    ...Object.entries(version.settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]),
  ];
}
