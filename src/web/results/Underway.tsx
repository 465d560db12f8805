/** The study that is running. */
import type { JSX } from "preact";
import type { Progress } from "../engine/command";
import type { Job, Runner } from "./runner";

function timeWords(seconds: number): string {
  if (seconds < 5) return "a few seconds";
  if (seconds < 90) return `about ${5 * Math.round(seconds / 5)} seconds`;
  return seconds < 5400
    ? `about ${Math.round(seconds / 60)} minutes`
    : `about ${Math.round(seconds / 3600)} hours`;
}

function progressWords({ training, played, planned, secondsLeft }: Progress): string {
  const games = `${played.toLocaleString("en")} of ${planned.toLocaleString("en")} games`;
  const timed = played > 0 && Number.isFinite(secondsLeft) && secondsLeft >= 0;

  return `${training ? "Training" : "Playing"}: ${games}${timed ? `, ${timeWords(secondsLeft)} left` : ""}`;
}

function stageWords(job: Job, step: number): string {
  if (job.commands.length > 1)
    return step === 0 ? "The older version comes first." : "Now today’s version.";
  return ["audit", "tune"].includes(job.commands[0]?.[0] ?? "")
    ? "It adds games as it learns what to look at."
    : "";
}

export function Underway({ runner, job }: { runner: Runner; job: Job }): JSX.Element {
  const progress = runner.progress.value;
  const stopping = runner.stopping.value;
  const playing = progress && progress.played < progress.planned;
  const words = progress ? (playing ? progressWords(progress) : "Working it out") : "Getting ready";

  return (
    <section class="underway card" aria-label="Study under way">
      <div>
        <strong>{job.title}</strong>
        <progress
          aria-label={job.title}
          key={playing}
          {...(playing && { value: progress.played, max: progress.planned })}
        />
        <span class="hint">
          {stopping
            ? "Stopping, and writing up what is known."
            : `${words}. ${stageWords(job, runner.step.value)}`}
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
