/** The notices below the grid. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Workbench } from "../project/workbench";
import { spotOf } from "../rules/describe";
import type { Load } from "../rules/useLoad";
import { Dialog } from "../shell/Dialog";
import { nameInScript } from "./store";
import type { Mark } from "./table";

interface Props {
  workbench: Workbench;
  load: Load;
  file: string | undefined;
  marks: readonly Mark[];
  visit: (mark: Mark) => void;
}

/** A fault that is not in the sheet at hand. */
function Elsewhere({ workbench, load, file }: Props): JSX.Element | null {
  const { version } = workbench.project.value;
  const spot = spotOf(load.fault ?? "", version);
  const inSheet = spot && spot.file !== version.game;

  if (!load.fault || (spot && spot.file === file)) return null;
  return (
    <div class="notice bad" role="alert">
      <span>The game does not load: {load.fault.split("\n")[0]}</span>
      <button
        class="quiet"
        onClick={() => workbench.go({ panel: inSheet ? "cards" : "rules", ...spot })}
      >
        {inSheet ? `Open ${spot.file}` : "Open the rules"}
      </button>
    </div>
  );
}

function Unused({ workbench, load, file }: Props): JSX.Element | null {
  const { version } = workbench.project.value;
  const [asking, setAsking] = useState(false);
  const read = load.about?.sheets?.some((sheet) => sheet.file === file);

  if (file === undefined || read || load.fault || !load.version?.files.has(file)) return null;

  const name = nameInScript(version, file);
  const remove = (): void => {
    const files = new Map([...version.files].filter(([path]) => path !== file));

    workbench.edit({ ...version, files });
  };

  return (
    <div class="notice">
      {version.files.has(version.game) ? (
        <span>
          The rules do not read this sheet. In their <code>game {"{ }"}</code>, write{" "}
          <code>cards = "{name}"</code>, or for a table that is not dealt,{" "}
          <code>tables = {`{ name = "${name}" }`}</code>.
        </span>
      ) : (
        "The game does not read this sheet."
      )}
      <button class="quiet" onClick={() => setAsking(true)}>
        Delete the sheet
      </button>
      {asking && (
        <Dialog
          title={`Delete ${file}?`}
          dismiss="Keep it"
          danger={{ label: "Delete", act: remove }}
          onClose={() => setAsking(false)}
        >
          <p>That cannot be undone.</p>
        </Dialog>
      )}
    </div>
  );
}

/** Settings that are laid over the sheet, so that its cells are not what is played. */
function Overruled({ workbench }: Props): JSX.Element | null {
  const settings = Object.entries(workbench.project.value.version.settings);
  const texts = settings.filter(([key]) => /^card\./i.test(key)).map((pair) => pair.join(" = "));

  if (!texts.length) return null;
  return (
    <div class="notice wary" role="note">
      <span>Whatever the cards say, the game is played with {texts.join(", ")}.</span>
      <button class="quiet" onClick={() => workbench.go({ panel: "rules" })}>
        Open the switches
      </button>
    </div>
  );
}

export function Remarks(props: Props): JSX.Element {
  return (
    <>
      <Elsewhere {...props} />
      <Unused {...props} />
      <Overruled {...props} />
      {props.marks.map((mark, at) => (
        <div key={at} class={`notice ${mark.tone}`} role={mark.tone === "bad" ? "alert" : "note"}>
          <span>{mark.text}</span>
          {(mark.line ?? mark.column) !== undefined && (
            <button class="quiet" onClick={() => props.visit({ ...mark })}>
              {mark.line ? `Row ${mark.line}` : "Show the column"}
            </button>
          )}
        </div>
      ))}
    </>
  );
}
