import type { JSX } from "preact";
import { saveAgain, trouble, type Trouble } from "../project/library";
import { canLock } from "../project/lock";
import type { Task } from "./task";

const ADVICE: Record<Trouble, string> = {
  full: "This browser's storage is full, so your latest work is not saved. Export the project to keep it, or make room by deleting old results or projects.",
  blocked:
    "This browser is blocking storage, so nothing is saved. You can go on working: export your project before you close this tab.",
  newer:
    "A newer Evenhand has taken over this browser's projects. Open that page to find them. This one can save nothing, so export what you do here.",
};

/** What has gone wrong with storage, and with the screen's last task. */
export function Notices({ task }: { task: Task }): JSX.Element {
  return (
    <div class="shell-notices">
      {trouble.value && (
        <div class="notice wary" role="alert">
          <span>{ADVICE[trouble.value]}</span>
          {trouble.value === "full" && <button onClick={() => void saveAgain()}>Save again</button>}
        </div>
      )}
      {task.failure.value !== undefined && (
        <div class="notice bad" role="alert">
          <span>{task.failure.value}</span>
          <button onClick={() => (task.failure.value = undefined)}>Dismiss</button>
        </div>
      )}
    </div>
  );
}

export function TabWarning(): JSX.Element | null {
  return canLock ? null : (
    <p class="notice wary">
      This page cannot tell when a project is open in two tabs, where one would undo the other's
      changes. Keep to one tab, or open the page from your disk or by https.
    </p>
  );
}
