/** The Check button, how the game stands, and the list of its faults. */
import type { JSX } from "preact";
import type { Version } from "../project/project";
import type { Workbench } from "../project/workbench";
import { argumentsOf } from "../results/words";
import type { Problem } from "./problems";
import type { Check } from "./useCheck";
import type { Load } from "./useLoad";

interface Props {
  workbench: Workbench;
  load: Load;
  check: Check;
  problems: readonly Problem[];
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function standing(version: Version, load: Load, { checked, stop }: Check): string {
  if (stop) return "Playing test games…";
  if (!load.version) return "Loading the game…";
  if (load.fault) return "The game does not load.";
  if (!checked) return "The game loads. Check plays it, to find errors, endless loops and leaks.";

  const { faults, notes, games } = checked;
  const found = faults.length ? counted(faults.length, "fault") : "No fault";
  const noted = notes.length ? `, and ${counted(notes.length, "note")}` : "";
  const when = checked.version === version ? "" : ", before your last change";

  return `${found} in ${counted(games, "game")}${noted}${when}.`;
}

function Finding({ workbench, problem }: { workbench: Workbench; problem: Problem }): JSX.Element {
  const { tone, text, spot, inScript, replay } = problem;
  const line = spot?.line;

  return (
    <li class={tone}>
      <b>{tone === "bad" ? "Fault" : "Note"}</b>
      <span>{text}</span>
      {inScript && line && (
        <button class="quiet" onClick={() => workbench.go({ panel: "rules", line })}>
          Line {line}
        </button>
      )}
      {spot && !inScript && (
        <button
          class="quiet"
          onClick={() => workbench.go({ panel: "cards", file: spot.file, line })}
        >
          {line ? `${spot.file}, row ${line}` : spot.file}
        </button>
      )}
      {replay && (
        <button
          class="quiet"
          onClick={() => {
            const args = argumentsOf(replay.line);

            workbench.go({ panel: "play", replay: { version: replay.version, args } });
          }}
        >
          Watch that game
        </button>
      )}
    </li>
  );
}

export function Findings({ workbench, load, check, problems }: Props): JSX.Element {
  const { version } = workbench.project.value;
  const doubted = load.fault ? [] : (load.about?.sheets ?? []).filter((one) => one.doubts.length);

  return (
    <section class="findings" aria-label="Faults">
      <div class="toolbar">
        <button
          class={check.stop ? "" : "primary"}
          onClick={check.stop ?? (() => check.begin(version))}
        >
          {check.stop ? "Stop" : "Check"}
        </button>
        <span role="status">{standing(version, load, check)}</span>
        {check.stop && <progress aria-label="Checking" />}
      </div>
      <ul>
        {problems.map((problem, at) => (
          <Finding key={at} workbench={workbench} problem={problem} />
        ))}
        {doubted.map(({ file, doubts }) => {
          const text = `The sheet has ${counted(doubts.length, "doubtful reading")}.`;
          const problem: Problem = { tone: "wary", text, spot: { file, text }, inScript: false };

          return <Finding key={file} workbench={workbench} problem={problem} />;
        })}
      </ul>
    </section>
  );
}
