import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Workbench } from "../project/workbench";
import { BuiltIn } from "./BuiltIn";
import { scriptOf, withFile } from "./describe";
import { Editor } from "./Editor";
import { Findings } from "./Findings";
import { problemsOf } from "./problems";
import { Reference } from "./Reference";
import "./rules.css";
import { Switches } from "./Switches";
import { useCheck } from "./useCheck";
import { useLoad } from "./useLoad";

const sides = ["Switches", "Lua reference"] as const;

export function Rules({ workbench }: { workbench: Workbench }): JSX.Element | null {
  const { version } = workbench.project.value;
  const place = workbench.place.value;
  const load = useLoad(version, place.panel === "rules");
  const check = useCheck();
  const [side, setSide] = useState<(typeof sides)[number]>("Switches");
  const script = useMemo(() => scriptOf(version), [version]);
  const problems = useMemo(
    () => problemsOf(version, load, check.checked),
    [version, load, check.checked],
  );
  const write = (text: string): void =>
    workbench.edit(withFile(workbench.project.peek().version, version.game, text));

  if (place.panel !== "rules" && !load.version) return null;
  return (
    <div class="rules">
      <div class="card">
        {script === undefined ? (
          <>
            <BuiltIn workbench={workbench} />
            <Reference game={version.game} />
          </>
        ) : (
          <>
            <header>
              <b>{version.game}</b>
              <span class="hint">
                <kbd>Ctrl</kbd> <kbd>Enter</kbd> checks. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves
                the editor.
              </span>
            </header>
            <Editor
              text={script}
              about={load.about}
              problems={problems}
              target={place.panel === "rules" ? place : undefined}
              change={write}
              check={() => check.begin(workbench.project.peek().version)}
            />
          </>
        )}
        <Findings workbench={workbench} load={load} check={check} problems={problems} />
      </div>
      <aside class="card" aria-label={side}>
        <header>
          {sides.slice(0, script === undefined ? 1 : 2).map((one) => (
            <button key={one} aria-pressed={one === side} onClick={() => setSide(one)}>
              {one}
            </button>
          ))}
        </header>
        {side === "Switches" ? <Switches workbench={workbench} load={load} /> : <Reference />}
      </aside>
    </div>
  );
}
