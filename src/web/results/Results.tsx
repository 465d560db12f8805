import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Workbench } from "../project/workbench";
import { Ask } from "./Ask";
import { sameVersion } from "./compare";
import { Desk } from "./desk";
import { EntryView } from "./EntryView";
import { History } from "./History";
import { Messages } from "./Messages";
import { firstLook } from "./questions";
import { Underway } from "./Underway";
import "./results.css";

function Undo({ desk }: { desk: Desk }): JSX.Element | null {
  const change = desk.change.value;

  if (!change || !sameVersion(change.after, desk.version)) return null;
  return (
    <div class="undo offer notice good">
      <p>{change.words}</p>
      <button onClick={() => desk.workbench.edit(change.before)}>Undo</button>
    </div>
  );
}

function Wait(): JSX.Element {
  return (
    <div class="empty">
      <h2>The games are being played</h2>
      <p>
        The result will appear here. Meanwhile you can read earlier ones, or change the rules and
        cards: the study keeps to the game as it was when it started.
      </p>
    </div>
  );
}

export function Results({ workbench }: { workbench: Workbench }): JSX.Element {
  const desk = useMemo(() => new Desk(workbench), [workbench]);
  const place = workbench.place.value;
  const view = desk.view.value;
  const job = desk.runner.job.value;
  const remarks = desk.remarks.value;
  const entry = desk.history.find(({ number }) => number === view);
  const shown = place.panel === "results";
  const answer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (place.panel !== "results") return;
    if (place.start) void desk.start(firstLook(desk.version));
    else if (place.entry !== undefined) desk.view.value = place.entry;
  }, [place]);
  // An edit may have mended what failed.
  useLayoutEffect(() => {
    if (remarks?.failure) desk.remarks.value = undefined;
  }, [desk.version]);
  useLayoutEffect(() => answer.current?.scrollTo(0, 0), [view, remarks]);

  return (
    <div class="results">
      <History desk={desk} />
      <div ref={answer} class="answer">
        {job && <Underway runner={desk.runner} job={job} />}
        {remarks?.text && (remarks.failure ?? remarks.entry === view) && (
          <Messages desk={desk} {...remarks} />
        )}
        <Ask desk={desk} shown={shown && !entry && view !== "wait"} />
        {view === "wait" && <Wait />}
        {entry && <EntryView key={entry.number} desk={desk} entry={entry} shown={shown} />}
        <Undo desk={desk} />
      </div>
      <p class="visually-hidden" role="status">
        {desk.news}
      </p>
    </div>
  );
}
