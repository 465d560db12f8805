/** The controls of a replay. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session, Told } from "./session";
import { capital } from "./words";

const STEPS = [
  { key: "Home", sign: "M3 3v10M13 3 6 8l7 5z", label: "To the start" },
  { key: "PageUp", sign: "M8 3 2 8l6 5zM14 3 8 8l6 5z", label: "Back a turn" },
  { key: "ArrowLeft", sign: "M11 3 4 8l7 5z", label: "Back a move" },
  { key: "ArrowRight", sign: "M5 3l7 5-7 5z", label: "Next move" },
  { key: "PageDown", sign: "M8 3l6 5-6 5zM2 3l6 5-6 5z", label: "Next turn" },
  { key: "End", sign: "M13 3v10M3 3l7 5-7 5z", label: "To the end" },
];

/** Where a key leads from `moves`. A turn starts before its first move. */
function target(key: string, moves: number, { log }: Told): number | undefined {
  const later = log.findIndex(({ turn }, at) => at > moves && turn !== log[moves]?.turn);

  return {
    Home: 0,
    PageUp: log.findLastIndex(({ turn }, at) => at < moves && turn !== log[moves - 1]?.turn) + 1,
    ArrowLeft: moves - 1,
    ArrowRight: moves + 1,
    PageDown: later < 0 ? log.length : later,
    End: log.length,
  }[key];
}

export function Stepper({ session, told }: { session: Session; told: Told }): JSX.Element {
  const { moves, viewer } = session.goal.value;
  const { opening, log } = told;

  function press(key: string): boolean {
    const to = target(key, session.goal.peek().moves, told);

    if (to !== undefined) session.show({ moves: to });
    return to !== undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const taken =
      event.target instanceof Element && event.target.closest("select, dialog, header input");
    const plain = !event.altKey && !event.ctrlKey && !event.metaKey && !event.defaultPrevented;

    if (plain && !taken && session.workbench.place.peek().panel === "play" && press(event.key))
      event.preventDefault();
  }

  useEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return (): void => document.removeEventListener("keydown", onKeyDown);
  }, [session, log.length]);
  return (
    <div class="play-stepper toolbar" role="group" aria-label="Replay">
      {STEPS.map(({ key, sign, label }) => (
        <button
          key={key}
          class={key === "ArrowRight" ? "primary" : ""}
          aria-label={label}
          aria-keyshortcuts={key}
          title={`${label} (${key.replace(/Arrow(.*)/, "$1 arrow").replace("Page", "Page ")})`}
          data-first={key === "ArrowRight" || undefined}
          onClick={() => press(key)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={sign} />
          </svg>
        </button>
      ))}
      <input
        type="range"
        aria-label="Move"
        max={log.length}
        value={moves}
        onInput={(event) => session.show({ moves: event.currentTarget.valueAsNumber })}
      />
      <span class="hint">
        Move {told.step.moves} of {log.length}
      </span>
      {opening.hides && (
        <select
          aria-label="Whose view"
          value={viewer}
          onChange={(event) => session.show({ viewer: Number(event.currentTarget.value) })}
        >
          <option value={0}>See everything</option>
          {opening.seats.map(({ name }, at) => (
            <option key={at} value={at + 1}>
              {capital(name)}’s view
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
