import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Cards } from "../cards/Cards";
import { Play } from "../play/Play";
import { LONGEST_TITLE } from "../project/manifest";
import type { OpenProject } from "../project/open";
import { exportProject } from "../project/transfer";
import { Results } from "../results/Results";
import { Rules } from "../rules/Rules";
import { Dialog } from "./Dialog";
import { Licences } from "./Licences";
import { Notices } from "./Notices";
import { showStart } from "./screen";
import { useTask } from "./task";

const PANELS = [
  { panel: "rules", label: "Rules", Panel: Rules },
  { panel: "cards", label: "Cards", Panel: Cards },
  { panel: "results", label: "Results", Panel: Results },
  { panel: "play", label: "Play", Panel: Play },
] as const;

const TOO_LARGE =
  "The zip is whole, but it is too large for this page to import again. Delete some old results, and export once more.";

interface Props {
  workbench: OpenProject;
}

function Leave({ workbench }: Props): JSX.Element {
  const asking = useSignal(false);

  function leave(): void {
    if (workbench.studies.value > 0) asking.value = true;
    else void showStart();
  }

  return (
    <>
      <button class="quiet" onClick={leave}>
        <span aria-hidden="true">‹ </span>All projects
      </button>
      {asking.value && (
        <Dialog
          title="Leave while games are being played?"
          dismiss="Stay"
          danger={{ label: "Leave", act: () => void showStart() }}
          onClose={() => (asking.value = false)}
        >
          <p>
            Leaving throws them away. To keep what is known so far, first press Stop in Results.
          </p>
        </Dialog>
      )}
    </>
  );
}

function Title({ workbench }: Props): JSX.Element {
  const { title } = workbench.project.value;
  const typed = useSignal<string | undefined>(undefined);

  function rename(text: string): void {
    typed.value = text;
    if (text.trim()) workbench.rename(text.trim());
  }

  useSignalEffect(() => {
    document.title = `${workbench.project.value.title} · Evenhand`;
    return () => (document.title = "Evenhand");
  });
  return (
    <>
      <h1 class="visually-hidden">{title}</h1>
      <input
        class="shell-title"
        aria-label="Project title"
        title="Rename the project"
        maxLength={LONGEST_TITLE}
        spellcheck={false}
        value={typed.value ?? title}
        onInput={(event) => rename(event.currentTarget.value)}
        onBlur={() => (typed.value = undefined)}
      />
    </>
  );
}

function Tabs({ workbench }: Props): JSX.Element {
  const shown = PANELS.findIndex(({ panel }) => panel === workbench.place.value.panel);

  function step(event: KeyboardEvent): void {
    const to = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined || event.altKey ? undefined : PANELS.at(to % PANELS.length);

    if (!next) return;
    event.preventDefault();
    workbench.go({ panel: next.panel });
    document.getElementById(`tab-${next.panel}`)?.focus();
  }

  return (
    <div class="shell-tabs" role="tablist" aria-label="Project" onKeyDown={step}>
      {PANELS.map(({ panel, label }, at) => (
        <button
          key={panel}
          id={`tab-${panel}`}
          role="tab"
          aria-selected={at === shown}
          aria-controls={`panel-${panel}`}
          tabIndex={at === shown ? 0 : -1}
          onClick={() => workbench.go({ panel })}
        >
          {label}
          {panel === "results" && workbench.studies.value > 0 && (
            <span class="shell-running" title="Games are being played" aria-hidden="true" />
          )}
        </button>
      ))}
    </div>
  );
}

/** Keeps a fault in one panel from taking the others, and the export, with it. */
function Guarded({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, retry] = useErrorBoundary(reportError) as [unknown, () => void];

  if (!error) return children;
  return (
    <div class="empty" role="alert">
      <h2>This tab ran into a fault</h2>
      <p>Your project is unharmed, and you can still export it.</p>
      {error instanceof Error && <p class="hint">{error.message}</p>}
      <button onClick={retry}>Try again</button>
    </div>
  );
}

export function Frame({ workbench }: Props): JSX.Element {
  const task = useTask();

  async function download(): Promise<void> {
    if (!(await exportProject(workbench.project.value))) throw new Error(TOO_LARGE);
  }

  return (
    <div class="shell-frame">
      <header>
        <div>
          <Leave workbench={workbench} />
          <Title workbench={workbench} />
        </div>
        <Tabs workbench={workbench} />
        <div>
          <Licences />
          <button title="Save the game and its results as a zip" onClick={() => task.run(download)}>
            Export
          </button>
        </div>
      </header>
      <Notices task={task} />
      <main>
        {PANELS.map(({ panel, Panel }) => (
          <div
            key={panel}
            id={`panel-${panel}`}
            role="tabpanel"
            aria-labelledby={`tab-${panel}`}
            hidden={panel !== workbench.place.value.panel}
          >
            <Guarded>
              <Panel workbench={workbench} />
            </Guarded>
          </div>
        ))}
      </main>
    </div>
  );
}
