/** The cache of trained models, which all projects share. Losing it costs only time. */
import type { Files } from "../engine/command";
import { database, write } from "./database";

const MOST_BYTES = 32e6;

/** The oldest first. */
let models = new Map<string, Uint8Array>();

export function cachedModels(): Files {
  return new Map(models);
}

export async function loadModels(): Promise<void> {
  try {
    const stored = await (await database()).getAll("models");

    stored.sort((a, b) => a.added - b.added);
    models = new Map(stored.map(({ path, bytes }) => [path, bytes]));
  } catch {
    // Without storage, the cache lasts as long as the page.
  }
}

function dropOldest(): string[] {
  const dropped = [];
  let total = [...models.values()].reduce((sum, bytes) => sum + bytes.length, 0);

  for (const [path, bytes] of models) {
    if (total <= MOST_BYTES) break;
    total -= bytes.length;
    models.delete(path);
    dropped.push(path);
  }
  return dropped;
}

export function keepModels(fresh: Files): void {
  if (fresh.size === 0) return;
  for (const [path, bytes] of fresh) {
    models.delete(path);
    models.set(path, bytes);
  }
  const dropped = dropOldest();
  const added = Date.now();

  write((writing) => {
    const store = writing.objectStore("models");

    return [
      ...[...fresh].map(([path, bytes]) => store.put({ path, bytes, added }, path)),
      ...dropped.map((path) => store.delete(path)),
    ];
  }).catch(() => undefined);
}

/** Gives their room in storage to a designer's own work. */
export function discardStoredModels(): Promise<void> {
  return write((writing) => [writing.objectStore("models").clear()]);
}
