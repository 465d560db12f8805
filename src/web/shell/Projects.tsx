import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Summary } from "../project/database";
import { isSaved, listProjects } from "../project/library";
import { Dialog } from "./Dialog";
import { TabWarning } from "./Notices";
import { duplicateProject, firstPlace, openProject, removeProject } from "./screen";
import type { Task } from "./task";

function details({ id, results, changed }: Summary): string {
  const count = `${results ? String(results) : "No"} result${results === 1 ? "" : "s"}`;
  const date = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

  return `${count} · ${isSaved(id) ? date : "not saved"}`;
}

function Row({ project, task }: { project: Summary; task: Task }): JSX.Element {
  const { id, title, results } = project;
  const asking = useSignal(false);

  return (
    <li>
      <button class="quiet" onClick={() => task.run(() => openProject(id, firstPlace(results)))}>
        {title}
      </button>
      <span class="hint">{details(project)}</span>
      <button
        class="quiet"
        aria-label={`Duplicate ${title}`}
        onClick={() => task.run(() => duplicateProject(id))}
      >
        Duplicate
      </button>
      <button
        class="quiet danger"
        aria-label={`Delete ${title}`}
        onClick={() => (asking.value = true)}
      >
        Delete
      </button>
      {asking.value && (
        <Dialog
          title={`Delete “${title}”?`}
          dismiss="Keep it"
          danger={{ label: "Delete", act: () => task.run(() => removeProject(id)) }}
          onClose={() => (asking.value = false)}
        >
          <p>Its rules, cards and results will be gone for good, unless you have exported them.</p>
        </Dialog>
      )}
    </li>
  );
}

/** The designer's own projects, read again after each task and on coming back from another tab. */
export function Projects({ task }: { task: Task }): JSX.Element | null {
  const projects = useSignal<Summary[]>([]);
  const busy = task.busy.value;

  useEffect(() => {
    const refresh = (): void => void listProjects().then((found) => (projects.value = found));

    if (!busy) refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [busy]);
  if (projects.value.length === 0) return null;
  return (
    <section aria-labelledby="your-projects">
      <h2 id="your-projects">Your projects</h2>
      <p class="hint">
        They are kept in this browser only. Export one to back it up, or to pass it on.
      </p>
      <TabWarning />
      <ul class="card shell-projects">
        {projects.value.map((project) => (
          <Row key={project.id} project={project} task={task} />
        ))}
      </ul>
    </section>
  );
}
