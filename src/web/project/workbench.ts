/** The open project, as each of the page's panels sees it. */
import type { ReadonlySignal } from "@preact/signals";
import type { Command, Running } from "../engine/command";
import type { Entry, Project, Version } from "./project";

/** Where a panel can send the designer. */
export type Place =
  | { panel: "rules"; line?: number }
  | { panel: "cards"; file?: string; line?: number }
  | { panel: "results"; entry?: number; start?: "first" }
  | { panel: "play"; replay?: { version: Version; args: readonly string[] } };

export interface Workbench {
  readonly project: ReadonlySignal<Project>;
  readonly place: ReadonlySignal<Place>;
  go(place: Place): void;
  /** Each of these three is saved at once. */
  edit(version: Version): void;
  /** Adds an entry to the history, or replaces the one that has its number. */
  keep(entry: Omit<Entry, "number"> & { number?: number }): Entry;
  forget(entry: Entry): void;
  /** Starts a command with the cache of trained models, and keeps what it adds. */
  start(command: Omit<Command, "cache">): Running;
}
