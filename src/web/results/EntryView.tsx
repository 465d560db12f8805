/** One result of the history. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../project/project";
import { Dialog } from "../shell/Dialog";
import { sameVersion } from "./compare";
import type { Desk } from "./desk";
import { Commands, Downloads, Replays, replaysOf } from "./drawers";
import { draw, type Drawn } from "./folder";
import { useLoaded } from "./loaded";
import { Messages } from "./Messages";
import { NextStep } from "./NextStep";
import { Remedies } from "./Remedies";

interface Props {
  desk: Desk;
  entry: Entry;
}

function Report({ html }: { html: string }): JSX.Element {
  // In such a frame, "#part" would mean a part of the page round it.
  const linked = html.replace(/(<a [^<>]*href=")#/g, "$1about:srcdoc#");

  return <iframe title="Report" sandbox="allow-scripts" srcdoc={linked} />;
}

function Delete({ desk, entry }: Props): JSX.Element {
  const [asking, ask] = useState(false);

  function forget(): void {
    desk.workbench.forget(entry);
    desk.show(desk.history.at(-1)?.number ?? "ask");
  }

  return (
    <>
      <button
        class="quiet danger"
        disabled={desk.runner.job.value?.number === entry.number}
        onClick={() => ask(true)}
      >
        Delete
      </button>
      {asking && (
        <Dialog
          title={`Delete result ${entry.number}?`}
          dismiss="Keep it"
          danger={{ label: "Delete it", act: forget }}
          onClose={() => ask(false)}
        >
          <p>Its report goes for good, and so does its copy of the game as it was then.</p>
        </Dialog>
      )}
    </>
  );
}

function Earlier({ desk, entry }: Props): JSX.Element {
  const [asking, ask] = useState(false);
  const kept = desk.history.some(({ version }) => sameVersion(version, desk.version));
  const act = (): void =>
    desk.edit(`Your game is back as it was in result ${entry.number}.`, entry.version);

  return (
    <div class="offer notice wary">
      <p>This result is of an earlier version of your game, so it may no longer hold.</p>
      <button class="link" onClick={() => desk.compareWith(entry)}>
        Compare with it
      </button>
      <button class="link" onClick={() => (kept ? act() : ask(true))}>
        Go back to it
      </button>
      {asking && (
        <Dialog
          title="Give up today’s changes?"
          dismiss="Keep them"
          danger={{ label: "Go back", act }}
          onClose={() => ask(false)}
        >
          <p>
            No result holds the game as it is now. To be able to return to it later, first run any
            study of it.
          </p>
        </Dialog>
      )}
    </div>
  );
}

function Head({ desk, entry, drawn }: Props & { drawn?: Drawn }): JSX.Element {
  const [open, setOpen] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  const replays = drawn ? replaysOf(drawn.result) : [];
  const drawers = Object.entries({
    "Watch a game": replays.length > 0 && <Replays desk={desk} entry={entry} replays={replays} />,
    Download: drawn && <Downloads entry={entry} files={drawn.downloads} />,
    Command: <Commands entry={entry} />,
  }).filter(([, drawer]) => drawer);

  useLayoutEffect(() => {
    // The button that led here may be gone, and the keyboard's place with it.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <>
      <header class="toolbar">
        <h2 ref={heading} tabIndex={-1}>
          {entry.number}. {entry.title}
        </h2>
        {drawers.map(([name]) => (
          <button
            key={name}
            class="quiet"
            aria-expanded={open === name}
            onClick={() => setOpen(open === name ? undefined : name)}
          >
            {name}
          </button>
        ))}
        <Delete desk={desk} entry={entry} />
      </header>
      {drawers.map(
        ([name, drawer]) =>
          name === open && (
            <section key={name} class="card drawer" aria-label={name}>
              {drawer}
            </section>
          ),
      )}
    </>
  );
}

export function EntryView({ desk, entry, shown }: Props & { shown: boolean }): JSX.Element {
  const { value, error, pending } = useLoaded(entry, () => draw(entry), shown);
  const drawn = pending ? undefined : value;

  return (
    <article aria-label={`Result ${entry.number}`}>
      <Head desk={desk} entry={entry} drawn={drawn} />
      {!desk.busy && <NextStep desk={desk} entry={entry} result={drawn?.result} />}
      {drawn && <Remedies desk={desk} entry={entry} result={drawn.result} />}
      {!sameVersion(entry.version, desk.version) && <Earlier desk={desk} entry={entry} />}
      {drawn && <Report html={drawn.html} />}
      {error && (
        <Messages
          desk={desk}
          text={error}
          version={entry.version}
          failure="This result cannot be shown."
        />
      )}
      {!drawn && !error && (
        <p class="empty">{pending ? "Drawing the report…" : "There is nothing to report yet."}</p>
      )}
    </article>
  );
}
