/** The moves so far, and what the rules said of each. In a replay, a click goes to any of them. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Told } from "./session";
import type { Move } from "./step";
import { seatName } from "./words";

/** How many moves are listed on each side of the present one, and added on request. */
const REACH = 150;

function Events({ events }: { events: readonly string[] }): JSX.Element | null {
  return events.length ? <p class="play-events">{events.join("\n")}</p> : null;
}

export function Log({ told, go }: { told: Told; go?: (moves: number) => void }): JSX.Element {
  const { opening, step, log } = told;
  const [reach, setReach] = useState(REACH);
  const box = useRef<HTMLDivElement>(null);
  const first = Math.max(0, step.moves - reach);
  // A person is not told how many secret moves there were, since even that can give a card away.
  const listed = log
    .slice(first, step.moves + REACH)
    .map((move, at) => ({ ...move, number: first + at + 1 }))
    .filter(({ seat, events }) => go !== undefined || seat > 0 || events.length > 0);

  function drawn(move: Move & { number: number }, at: number): JSX.Element {
    const { turn, seat, action, events, number } = move;

    return (
      <li
        key={number}
        aria-current={go && number === step.moves}
        class={number > step.moves ? "play-ahead" : ""}
      >
        {turn !== listed[at - 1]?.turn && <h4>Turn {turn}</h4>}
        <div onClick={go && ((): void => go(number))}>
          {seat > 0 && (
            <p data-seat={seat}>
              <b class="play-disc" role="img" aria-label={seatName(opening, seat)}>
                {seat}
              </b>{" "}
              {action}
            </p>
          )}
          {seat === 0 && go && <p class="play-events">a secret move</p>}
          <Events events={events} />
        </div>
      </li>
    );
  }

  useLayoutEffect(() => {
    const { current } = box;
    const now = current?.querySelector<HTMLElement>("[aria-current=true]");

    current?.scrollTo(
      0,
      go ? (now?.offsetTop ?? 0) - current.clientHeight / 2 : current.scrollHeight,
    );
  }, [step.moves]);
  return (
    <div ref={box} class="play-log" role={go ? "region" : "log"} aria-label="Moves" tabIndex={0}>
      {first > 0 ? (
        <button class="quiet" onClick={() => setReach(reach + REACH)}>
          Earlier moves
        </button>
      ) : (
        <Events events={opening.events} />
      )}
      {listed.length === 0 && <p class="hint">The moves will be listed here.</p>}
      <ol>{listed.map(drawn)}</ol>
    </div>
  );
}
