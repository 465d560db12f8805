/** The study that a result calls for, at one click. */
import type { JSX } from "preact";
import type { Entry } from "../project/project";
import { sameVersion } from "./compare";
import type { Desk } from "./desk";
import type { Result } from "./documents";
import { auditTitle, NORMAL, QUICK } from "./efforts";
import { isUnfinished } from "./folder";
import { FIRST_LOOK } from "./questions";
import { jobOf, type Job } from "./runner";

interface Step {
  text: string;
  action: string;
  job: Job;
}

function stepAfter(desk: Desk, entry: Entry, result?: Result): Step | undefined {
  const faulty =
    result?.study === "audit" &&
    result.findings?.some(({ severity }) => severity === "high" || severity === "medium");
  const commands = entry.commands.map((args) =>
    args.map((arg, at) => (args[at - 1] === "--effort" ? NORMAL.value : arg)),
  );

  if (isUnfinished(entry))
    return {
      text: "This study was stopped, so it shows only what is known so far.",
      action: "Go on",
      job: entry,
    };
  if (entry !== desk.history.at(-1) || !sameVersion(entry.version, desk.version)) return;
  if (entry.title === FIRST_LOOK)
    return {
      text: "These players chose at random. An audit brings skilled ones, and says what to fix, in a minute or two.",
      action: "Audit the game",
      job: jobOf(auditTitle(QUICK), "audit", desk.version, ["--effort", QUICK.value]),
    };
  if (faulty && result.effort === QUICK.value)
    return {
      text: `A quick audit tries no remedies. A normal one does, usually in under ${NORMAL.time}.`,
      action: "Look for remedies",
      job: { title: auditTitle(NORMAL), version: entry.version, commands, files: new Map() },
    };
}

export function NextStep({
  desk,
  entry,
  result,
}: {
  desk: Desk;
  entry: Entry;
  result?: Result;
}): JSX.Element | null {
  const step = stepAfter(desk, entry, result);

  return step ? (
    <div class={`offer notice ${isUnfinished(entry) ? "wary" : ""}`}>
      <p>{step.text}</p>
      <button class="primary" onClick={() => void desk.start(step.job)}>
        {step.action}
      </button>
    </div>
  ) : null;
}
