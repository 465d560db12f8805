import { useEffect, useState } from "preact/hooks";
import type { Outcome, Running } from "../engine/command";
import { start } from "../engine/engine";
import { gameArguments, type Version } from "../project/project";
import { failureOf } from "./describe";
import type { Checked } from "./problems";

export interface Check {
  checked?: Checked;
  /** Only while it runs. */
  stop?: () => void;
  begin: (version: Version) => void;
}

function checkedOf(version: Version, outcome: Outcome): Checked {
  try {
    return { ...(JSON.parse(outcome.stdout) as Checked), version };
  } catch {
    return { version, games: 0, faults: [{ kind: "error", text: failureOf(outcome) }], notes: [] };
  }
}

export function useCheck(): Check {
  const [checked, setChecked] = useState<Checked>();
  const [running, setRunning] = useState<Running>();

  useEffect(() => (): void => running?.kill(), [running]);
  return {
    checked,
    stop: running && ((): void => running.kill()),
    begin: (version): void => {
      const args = ["check", ...gameArguments(version), "--json"];
      const started = start({ args, files: version.files });

      setChecked(undefined);
      setRunning(started);
      void started.done.then((outcome) => {
        if (outcome.status !== 130) setChecked(checkedOf(version, outcome));
        setRunning((now) => (now === started ? undefined : now));
      });
    },
  };
}
