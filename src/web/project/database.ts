/** The browser's storage, as docs/formats.md describes it. An edit writes only its own file. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { Entry, Version } from "./project";

/** What the list of projects shows. */
export interface Summary {
  id: string;
  title: string;
  /** Milliseconds since 1970. */
  changed: number;
  results: number;
}

interface Schema extends DBSchema {
  projects: {
    key: string;
    value: Summary & { lastNumber: number; version: Omit<Version, "files"> };
  };
  files: { key: [id: string, path: string]; value: { path: string; bytes: Uint8Array } };
  entries: { key: [id: string, number: number]; value: Entry };
  models: { key: string; value: { path: string; bytes: Uint8Array; added: number } };
}

/** A change to Schema, or to the types in it, needs a new number and a step in `upgrade`. */
const LAYOUT = 1;
const STORES = ["projects", "files", "entries", "models"] as const;

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** It rejects where the browser blocks storage, and with a VersionError if its layout is newer. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("evenhand", LAYOUT, {
    upgrade(created): void {
      for (const store of STORES) created.createObjectStore(store);
    },
    // A newer page can change the layout only once this one has let go.
    blocking(_from, _to, event): void {
      (event.target as IDBDatabase).close();
      opened = undefined;
    },
    terminated(): void {
      opened = undefined;
    },
  }).catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

/** The keys of one project's files or entries: an array sorts after any number or string. */
export function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

/** Makes all the requests or none. It commits at once, so they outlive a page that is closing. */
export async function write(requests: (writing: Writing) => Promise<unknown>[]): Promise<void> {
  const writing = (await database()).transaction(STORES, "readwrite");
  const made = requests(writing);

  writing.commit();
  try {
    await Promise.all([writing.done, ...made]);
  } catch (error) {
    throw writing.error ?? error;
  }
}
