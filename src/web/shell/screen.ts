/** What the page shows, and the ways from one screen to another. */
import { effect, signal } from "@preact/signals";
import {
  addProject,
  allSaved,
  deleteProject,
  isSaved,
  loadProject,
  trouble,
} from "../project/library";
import { lock, unlock } from "../project/lock";
import { loadModels } from "../project/models";
import { OpenProject } from "../project/open";
import type { Project } from "../project/project";
import type { Place } from "../project/workbench";

export type Screen =
  | { kind: "loading" }
  | { kind: "start"; message?: string }
  | { kind: "elsewhere"; id: string; waiting: AbortController }
  | { kind: "project"; workbench: OpenProject };

/** What the tab's history keeps for a reload. */
interface Bookmark {
  id: string;
  place: Place;
}

/** A page that was just reloaded may not yet have let go of its project. */
const PATIENCE_MS = 700;
const GONE = "That project is no longer in this browser. If you exported it, import the zip.";

export const screen = signal<Screen>({ kind: "loading" });

export async function openProject(id: string, place: Place): Promise<void> {
  if (!(await lock(id, AbortSignal.timeout(PATIENCE_MS)))) {
    const waiting = new AbortController();

    screen.value = { kind: "elsewhere", id, waiting };
    if (!(await lock(id, waiting.signal))) return;
  }
  const [project] = await Promise.all([loadProject(id), loadModels()]);

  if (!project) unlock(id);
  screen.value = project
    ? { kind: "project", workbench: new OpenProject(project, place) }
    : { kind: "start", message: trouble.value ? undefined : GONE };
}

export async function openNewProject(draft: Omit<Project, "id">, place: Place): Promise<void> {
  await openProject((await addProject(draft)).id, place);
}

export function firstPlace(results: number): Place {
  return { panel: results > 0 ? "results" : "rules" };
}

export async function duplicateProject(id: string): Promise<Project> {
  const project = await loadProject(id);

  if (!project) throw new Error(GONE);
  return addProject({ ...project, title: `Copy of ${project.title}` });
}

export async function removeProject(id: string): Promise<void> {
  if (!(await lock(id, AbortSignal.timeout(PATIENCE_MS))))
    throw new Error("That project is open in another tab. Close it there, and then delete it.");
  await deleteProject(id);
  unlock(id);
}

export async function showStart(): Promise<void> {
  const left = screen.value;

  if (left.kind === "elsewhere") left.waiting.abort();
  if (left.kind === "project") {
    const { id } = left.workbench.project.value;

    await left.workbench.close();
    // Another tab would see an older state than the one that only this tab has.
    if (isSaved(id)) unlock(id);
  }
  screen.value = { kind: "start" };
}

function bookmark(): void {
  const shown = screen.value;

  if (shown.kind === "start") history.replaceState(null, "");
  if (shown.kind !== "project") return;
  const { project, place } = shown.workbench;
  const { panel } = place.value;
  const entry = place.value.panel === "results" ? place.value.entry : undefined;

  history.replaceState({ id: project.peek().id, place: { panel, entry } }, "");
}

function warnOfLoss(event: Event): void {
  const shown = screen.value;

  if (!allSaved() || (shown.kind === "project" && shown.workbench.studies.value > 0))
    event.preventDefault();
}

/** Goes back to where this tab was before a reload. */
export async function resume(): Promise<void> {
  const last = history.state as Bookmark | null;

  effect(bookmark);
  addEventListener("hashchange", bookmark);
  addEventListener("beforeunload", warnOfLoss);
  await (last ? openProject(last.id, last.place) : showStart());
}
