/** The study that is running. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Progress } from "../engine/command";
import { effortOf } from "./efforts";
import type { Job, Runner } from "./runner";

function timeWords(seconds: number): string {
  if (seconds < 5) return "a few seconds";
  if (seconds < 90) return `about ${5 * Math.round(seconds / 5)} seconds`;
  return seconds < 5400
    ? `about ${Math.round(seconds / 60)} minutes`
    : `about ${Math.round(seconds / 3600)} hours`;
}

function clockWords(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);

  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The engine times only the games that it has planned so far. */
export function progressWords(
  { training, played, planned, secondsLeft }: Progress,
  last: boolean,
): string {
  const games = `${played.toLocaleString("en")} of ${planned.toLocaleString("en")} games`;
  const left = `${timeWords(secondsLeft)} left${last && !training ? "" : " in this step"}`;

  return `${training ? "An agent is learning the game" : "Playing"}: ${games}, ${left}.`;
}

/** What follows the games that are planned, if anything does. */
function stepsWords(job: Job, step: number): string {
  const effort = effortOf(job);

  if (effort) return `The whole audit usually takes under ${effort.time}.`;
  return step === 0 && job.commands.length > 1 ? "Today’s version plays after the older one." : "";
}

export function Underway({ runner, job }: { runner: Runner; job: Job }): JSX.Element {
  const progress = runner.progress.value;
  const stopping = runner.stopping.value;
  const playing = progress && progress.played < progress.planned;
  const steps = stepsWords(job, runner.step.value);
  const waiting = progress ? "Working it out." : "Getting ready.";
  const section = useRef<HTMLElement>(null);

  // The button that started the study is gone, and the keyboard's place with it.
  useLayoutEffect(() => section.current?.focus(), []);
  return (
    <section ref={section} tabIndex={-1} class="underway card" aria-label="Study under way">
      <div>
        <p>
          <strong>{job.title}</strong>
          {progress && <span class="hint">{clockWords(Date.now() - runner.began)} so far</span>}
        </p>
        <progress
          aria-label={job.title}
          key={playing}
          {...(playing && { value: progress.played, max: progress.planned })}
        />
        <span class="hint">
          {stopping
            ? "Stopping, and writing up what is known."
            : `${playing ? progressWords(progress, !steps) : waiting} ${steps}`}
        </span>
      </div>
      <button
        class={stopping ? "danger" : ""}
        onClick={(event) => event.detail < 2 && runner.stop()}
      >
        {stopping ? "Discard these games" : "Stop"}
      </button>
    </section>
  );
}
