/** What comes with a result: its games to watch, its files, and the commands that repeat it. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Files } from "../engine/command";
import type { Entry } from "../project/project";
import { download } from "../project/transfer";
import type { Desk } from "./desk";
import type { Result } from "./documents";
import { folderOf, isOutput, only } from "./folder";
import { argumentsOf, commandLine } from "./words";

interface Replay {
  label: string;
  args: string[];
}

export function replaysOf({ study, cells }: Result): Replay[] {
  const several = study === "compare" || study === "tune";

  return cells.slice(0, several ? 2 : 1).flatMap(({ name, notable = [] }) =>
    notable.map(({ kind, command }) => ({
      label: `${kind === "unfinished" ? "An" : "The"} ${kind.replace("_", " ")} game${several ? ` (${name})` : ""}`,
      args: argumentsOf(command),
    })),
  );
}

export function Replays({
  desk,
  entry,
  replays,
}: {
  desk: Desk;
  entry: Entry;
  replays: Replay[];
}): JSX.Element {
  const files = only(folderOf(entry), (path) => !isOutput(path) || path.endsWith(".model"));
  const version = { ...entry.version, files };

  return (
    <>
      <p>Step through a game that is worth a look.</p>
      <div class="toolbar">
        {replays.map(({ label, args }) => (
          <button
            key={label}
            onClick={() => desk.workbench.go({ panel: "play", replay: { version, args } })}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

export function Downloads({ entry, files }: { entry: Entry; files: Files }): JSX.Element {
  const pageFirst = (name: string): number => (name.endsWith(".html") ? 0 : 1);

  return (
    <>
      <p>
        A report is one page with its plots inside, ready to send. A CSV file opens in a
        spreadsheet.
      </p>
      <div class="toolbar">
        {[...files]
          .sort(([a], [b]) => pageFirst(a) - pageFirst(b) || a.localeCompare(b))
          .map(([name, bytes]) => (
            <button
              key={name}
              onClick={() => download(new Blob([bytes.slice()]), `${entry.number}-${name}`)}
            >
              {name}
            </button>
          ))}
      </div>
    </>
  );
}

export function Commands({ entry }: { entry: Entry }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const block = useRef<HTMLPreElement>(null);
  const text = entry.commands.map(commandLine).join("\n");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      if (block.current) getSelection()?.selectAllChildren(block.current);
      setOutcome("This browser will not copy it. It is selected, so press Ctrl+C or ⌘C.");
    }
  }

  return (
    <>
      <p>
        To repeat this study with the installed command, export the project, and run this in the
        folder under <code>results</code> that starts with {String(entry.number).padStart(3, "0")}.
      </p>
      <pre ref={block}>{text}</pre>
      <div class="toolbar">
        <button onClick={() => void copy()}>Copy</button>
        <span class="hint" role="status">
          {outcome}
        </span>
      </div>
    </>
  );
}
