/** The designer's projects. One that storage refuses is held in memory until it can be saved. */
import { signal } from "@preact/signals";
import { database, keysOf, write, type Summary, type Writing } from "./database";
import { discardStoredModels } from "./models";
import type { Entry, Project } from "./project";

export type Trouble = "full" | "blocked" | "newer";

/** Why the last try to use storage failed, for as long as that matters. */
export const trouble = signal<Trouble | undefined>(undefined);

/** The latest state of each project that storage does not yet hold whole. */
const unsaved = new Map<string, Project>();
/** For each project that is in use: what storage holds, once the writes under way are done. */
const stored = new Map<string, Project>();

export function isSaved(id: string): boolean {
  return !unsaved.has(id);
}

export function allSaved(): boolean {
  return unsaved.size === 0;
}

function summary({ id, title, history }: Project): Summary {
  return { id, title, changed: Date.now(), results: history.length };
}

function troubleOf(error: unknown): Trouble {
  const name = error instanceof DOMException ? error.name : "";

  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "blocked";
}

/** The most recently changed first. */
export async function listProjects(): Promise<Summary[]> {
  let found: Summary[] = [];

  try {
    found = await (await database()).getAll("projects");
  } catch (error) {
    trouble.value = troubleOf(error);
  }
  return [...[...unsaved.values()].map(summary), ...found.filter(({ id }) => isSaved(id))].sort(
    (a, b) => b.changed - a.changed,
  );
}

async function read(id: string): Promise<Project | undefined> {
  const reading = (await database()).transaction(["projects", "files", "entries"]);
  const [head, files, history] = await Promise.all([
    reading.objectStore("projects").get(id),
    reading.objectStore("files").getAll(keysOf(id)),
    reading.objectStore("entries").getAll(keysOf(id)),
    reading.done,
  ]);

  if (!head) return undefined;
  const version = { ...head.version, files: new Map(files.map((file) => [file.path, file.bytes])) };
  return { id, title: head.title, version, history, lastNumber: head.lastNumber };
}

export async function loadProject(id: string): Promise<Project | undefined> {
  if (unsaved.has(id)) return unsaved.get(id);
  try {
    const project = await read(id);

    if (project) stored.set(id, project);
    return project;
  } catch (error) {
    trouble.value = troubleOf(error);
    return undefined;
  }
}

/** All but new entries. Without `before`, it is not known what storage holds. */
function writeGame(writing: Writing, project: Project, before?: Project): Promise<unknown>[] {
  const { id, lastNumber, history } = project;
  const { files, ...version } = project.version;
  const store = writing.objectStore("files");
  const entries = writing.objectStore("entries");
  const numbers = [0, ...history.map((entry) => entry.number)];

  return [
    writing.objectStore("projects").put({ ...summary(project), lastNumber, version }, id),
    ...(before
      ? [...before.version.files.keys()]
          .filter((path) => !files.has(path))
          .map((path) => store.delete([id, path]))
      : [store.delete(keysOf(id))]),
    ...[...files]
      .filter(([path, bytes]) => before?.version.files.get(path) !== bytes)
      .map(([path, bytes]) => store.put({ path, bytes }, [id, path])),
    ...(before?.history === history ? [] : numbers).map((number, at) =>
      entries.delete(IDBKeyRange.bound([id, number], [id, numbers[at + 1] ?? []], true, true)),
    ),
  ];
}

function writeEntries(writing: Writing, id: string, entries: Entry[]): Promise<unknown>[] {
  return entries.map((entry) => writing.objectStore("entries").put(entry, [id, entry.number]));
}

/** Entries go apart, so that a result for which there is no room does not hold back an edit. */
async function writeChanges(project: Project): Promise<void> {
  const before = stored.get(project.id);
  const known = new Set(before?.history);
  const fresh = project.history.filter((entry) => !known.has(entry));

  stored.set(project.id, project);
  try {
    await Promise.all([
      write((writing) => writeGame(writing, project, before)),
      fresh.length > 0 && write((writing) => writeEntries(writing, project.id, fresh)),
    ]);
  } catch (error) {
    stored.delete(project.id);
    throw error;
  }
}

/** It never rejects: a failure shows in `trouble`, and the next save writes the whole project. */
export async function saveProject(project: Project): Promise<void> {
  const { id } = project;

  unsaved.set(id, project);
  try {
    await writeChanges(project).catch(async (error: unknown) => {
      if (troubleOf(error) !== "full") throw error;
      await discardStoredModels();
      await writeChanges(unsaved.get(id) ?? project);
    });
    if (unsaved.get(id) === project && stored.has(id)) unsaved.delete(id);
    if (allSaved()) trouble.value = undefined;
  } catch (error) {
    trouble.value = troubleOf(error);
  }
}

export async function saveAgain(): Promise<void> {
  await Promise.all([...unsaved.values()].map(saveProject));
}

/** Saves it under a new identity, and asks the browser not to clear storage of its own accord. */
export async function addProject(draft: Omit<Project, "id">): Promise<Project> {
  const project = { ...draft, id: crypto.getRandomValues(new Uint32Array(4)).join("-") };

  if (isSecureContext) navigator.storage.persist().catch(() => false);
  await saveProject(project);
  return project;
}

export async function deleteProject(id: string): Promise<void> {
  unsaved.delete(id);
  stored.delete(id);
  try {
    await write((writing) => [
      writing.objectStore("projects").delete(id),
      writing.objectStore("files").delete(keysOf(id)),
      writing.objectStore("entries").delete(keysOf(id)),
    ]);
    if (allSaved()) trouble.value = undefined;
    await saveAgain();
  } catch (error) {
    trouble.value = troubleOf(error);
  }
}
