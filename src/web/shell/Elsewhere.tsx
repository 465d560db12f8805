import type { JSX } from "preact";
import { Notices } from "./Notices";
import { duplicateProject, firstPlace, openProject, screen, showStart } from "./screen";
import { useTask } from "./task";

/** Stands in for a project that another tab holds, until that tab lets go. */
export function Elsewhere({ id }: { id: string }): JSX.Element {
  const task = useTask();

  async function openCopy(): Promise<void> {
    if (screen.value.kind === "elsewhere") screen.value.waiting.abort();
    const copy = await duplicateProject(id);

    await openProject(copy.id, firstPlace(copy.history.length));
  }

  return (
    <main class="empty">
      <div role="alert">
        <h1>This project is open in another tab</h1>
        <p>
          Only one tab can work on it, so that neither undoes the other's changes. Close it there,
          and it will open here.
        </p>
      </div>
      <Notices task={task} />
      <p class="toolbar">
        <button onClick={() => void showStart()}>All projects</button>
        <button onClick={() => task.run(openCopy)}>Work on a copy</button>
      </p>
    </main>
  );
}
