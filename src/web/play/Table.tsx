/** A game under way, or a replay. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Choice, Choosing } from "./choosing";
import { Log } from "./Log";
import { RuleBook } from "./RuleBook";
import { SceneView } from "./SceneView";
import type { Session, Told } from "./session";
import { Status } from "./Status";
import { Stepper } from "./Stepper";
import { seatName } from "./words";

interface Props {
  session: Session;
  told: Told;
  again: () => void;
  leave: () => void;
}

/** Where the keyboard goes when what it was on has gone: the first of these that is there. */
const STOPS = [
  "[data-first]",
  ".play-options [aria-current=true] button",
  ".play-options input",
  ".play-options li button",
  ".play-status",
];

function choosingOf(session: Session, { step }: Told): Choosing {
  const asked = !session.request.watched && !step.busy;
  const choose = (position: number): void => session.order(`move ${position}`);

  return new Choosing(step.scene?.options ?? [], step.pick - 1, asked ? choose : undefined);
}

function Bar({ session, told, again, leave }: Props): JSX.Element {
  const { opening, step } = told;
  const [reading, read] = useState(false);
  const over = session.failure.value !== undefined;

  return (
    <div class="play-bar toolbar">
      <h2>{session.request.watched ? "Replay" : opening.title}</h2>
      <span class="hint">
        Seed {opening.seed}
        {opening.index !== "0" && `, game ${opening.index}`}
      </span>
      <button class="quiet" onClick={() => read(true)}>
        Rule book
      </button>
      {!session.request.watched && (
        <>
          <button
            disabled={over || !step.scene?.options.length}
            onClick={() => session.order("hint")}
          >
            Hint
          </button>
          <button disabled={over || step.choices === 0} onClick={() => session.order("undo")}>
            Undo
          </button>
          <button title="From the start, with the same luck" onClick={again}>
            Restart
          </button>
        </>
      )}
      <button onClick={leave}>New game</button>
      {reading && <RuleBook opening={opening} onClose={() => read(false)} />}
    </div>
  );
}

export function Table(props: Props): JSX.Element {
  const { session, told } = props;
  const { opening, step, scene } = told;
  const { watched } = session.request;
  const [looker, setLooker] = useState(0);
  const root = useRef<HTMLDivElement>(null);
  const choosing = useMemo(() => choosingOf(session, told), [step]);
  const people = opening.seats.filter(({ person }) => person).length;
  const covered = people > 1 && opening.hides && looker !== step.viewer;

  useLayoutEffect(() => {
    const now = document.activeElement;
    const lost =
      !now?.getClientRects().length ||
      now.matches("body, :disabled, .play-scene:not(:focus-visible), .play-status, .play-status *");

    if (lost || (step.pick > 0 && !watched))
      STOPS.map((stop) => root.current?.querySelector<HTMLElement>(stop))
        .find(Boolean)
        ?.focus({ preventScroll: true });
  }, [step, covered]);
  return (
    <div ref={root} class="play-table" aria-busy={session.waiting.value}>
      <Bar {...props} />
      {covered ? (
        <div class="empty">
          <h2>Pass the screen to {seatName(opening, step.viewer)}</h2>
          <p>The others should look away.</p>
          <button class="primary" data-first onClick={() => setLooker(step.viewer)}>
            Show the table
          </button>
        </div>
      ) : (
        <Choice.Provider value={choosing}>
          <div class="play-side">
            <section class="play-status" aria-label="Now" tabIndex={-1}>
              {session.waiting.value && session.failure.value === undefined && (
                <progress aria-label="Thinking" />
              )}
              <Status session={session} told={told} />
            </section>
            <Log told={told} go={watched ? (moves): void => session.show({ moves }) : undefined} />
          </div>
          <div class="play-scene" role="region" aria-label="Table" tabIndex={0}>
            {scene && <SceneView opening={opening} scene={scene} step={step} />}
          </div>
          {watched && <Stepper session={session} told={told} />}
        </Choice.Provider>
      )}
    </div>
  );
}
