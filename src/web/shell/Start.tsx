import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MOST_MEGABYTES } from "../project/limits";
import { chosenFiles, droppedFiles, type Picked } from "../project/picked";
import { readProject } from "../project/transfer";
import { Licences } from "./Licences";
import { Notices } from "./Notices";
import { Projects } from "./Projects";
import { Starters } from "./Starters";
import { firstPlace, openNewProject } from "./screen";
import { useTask } from "./task";

interface PickerProps {
  label: string;
  folder?: boolean;
  onPick: (picked: Picked[]) => void;
}

function Picker({ label, folder, onPick }: PickerProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function picked({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onPick(chosenFiles(currentTarget.files));
    currentTarget.value = "";
  }

  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        onChange={picked}
        {...{ webkitdirectory: folder }}
      />
    </>
  );
}

export function Start({ message }: { message?: string }): JSX.Element {
  const task = useTask(message);
  const dragging = useSignal(false);

  function open(picked: Picked[] | Promise<Picked[]>): void {
    task.run(async () => {
      const draft = await readProject(await picked);

      await openNewProject(draft, firstPlace(draft.history.length));
    }, "Nothing was imported.");
  }

  function drop({ dataTransfer }: DragEvent): void {
    dragging.value = false;
    if (dataTransfer?.types.includes("Files")) open(droppedFiles(dataTransfer));
  }

  return (
    <div
      class="shell-start"
      aria-busy={task.busy.value}
      onDragOver={(event) =>
        (dragging.value = event.dataTransfer?.types.includes("Files") ?? false)
      }
      onDragLeave={() => (dragging.value = false)}
      onDrop={drop}
    >
      {task.busy.value && <progress aria-label="Working" />}
      <main>
        <header>
          <div>
            <h1>Evenhand</h1>
            <p>
              Have your tabletop game played thousands of times, and learn whether it is fair,
              whether skill pays and which cards are too strong.
            </p>
          </div>
          <div class={dragging.value ? "shell-import shell-dragging" : "shell-import"}>
            <div class="toolbar">
              <Picker label="Import a zip or files" onPick={open} />
              <Picker label="Import a folder" folder onPick={open} />
            </div>
            <span class="hint">
              Or drop here an exported project, or a .lua file with its sheets. Up to{" "}
              {MOST_MEGABYTES} MB.
            </span>
          </div>
        </header>
        <Notices task={task} />
        <Projects task={task} />
        <Starters task={task} />
        <footer class="toolbar">
          <span class="hint">Everything happens on this computer. Nothing is sent anywhere.</span>
          <Licences />
        </footer>
      </main>
    </div>
  );
}
