/** The browser's storage. A file or an entry is a record of its own, so an edit writes little. */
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

const STORES = ["projects", "files", "entries", "models"] as const;

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** It rejects where the browser blocks storage. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("evenhand", 1, {
    upgrade(created): void {
      for (const store of STORES) created.createObjectStore(store);
    },
    terminated(): void {
      opened = undefined;
    },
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
