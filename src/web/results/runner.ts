/** Carries out one study at a time, and keeps what comes of it in the history. */
import { signal } from "@preact/signals";
import type { Files, Progress, Running } from "../engine/command";
import { gameArguments, type Entry, type Version } from "../project/project";
import type { Workbench } from "../project/workbench";
import {
  folderOf,
  isOutput,
  isProgress,
  only,
  OUT,
  rememberDrawing,
  RESUME,
  worthKeeping,
} from "./folder";

/** An entry to be, with the files that its commands need beside those of its version. */
export type Job = Omit<Entry, "number" | "date"> & { number?: number };

const STOPPED = 130;

export const MOST_WORKERS = Math.min(navigator.hardwareConcurrency || 1, 8);

/** A job of one command. `game` is for where that is not quite the version. */
export function jobOf(
  title: string,
  study: string,
  version: Version,
  flags: readonly string[],
  game: Version = version,
): Job {
  const commands = [[study, ...gameArguments(game), ...flags, "--out", OUT]];

  return { title, version, commands, files: new Map() };
}

export function withPlayers(version: Version, players: string): Version {
  return players ? { ...version, settings: { ...version.settings, players } } : version;
}

export interface Ending {
  failed: boolean;
  /** Left out if the study failed, or its games were discarded. */
  entry?: Entry;
  /** What the engine wrote to standard error. */
  messages: string;
}

function resumable(args: readonly string[], resume: boolean): string[] {
  return [
    ...args.filter((arg) => arg !== RESUME),
    ...(resume && args[0] !== "diff" ? [RESUME] : []),
  ];
}

export class Runner {
  readonly job = signal<Job | undefined>(undefined);
  /** Which of the job's commands is running, from 0. */
  readonly step = signal(0);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly stopping = signal(false);
  readonly workers = signal(MOST_WORKERS);
  /** When the job started, as by Date.now. */
  began = 0;
  private running?: Running;

  constructor(private readonly workbench: Workbench) {}

  async run(job: Job): Promise<Ending> {
    const fresh = new Map<string, Uint8Array>();
    const messages = new Set<string>();
    let status = 0;

    this.began = Date.now();
    this.job.value = job;
    this.stopping.value = false;
    for (let step = 0; step < job.commands.length && status === 0; step++) {
      const outcome = await this.start(job, step, fresh)?.done;

      status = outcome?.status ?? STOPPED;
      outcome?.files.forEach((bytes, path) => fresh.set(path, bytes));
      messages.add(outcome?.stderr.replace(/^evenhand: To go on, .*\n?/m, "") ?? "");
    }

    const failed = status !== 0 && status !== STOPPED;
    const entry = failed || fresh.size === 0 ? undefined : this.keep(job, fresh, status === 0);

    this.job.value = this.running = undefined;
    return { failed, entry, messages: [...messages].join("") };
  }

  /** The first time, what is known is kept. The second time, it ends at once. */
  stop(): void {
    if (this.stopping.value) this.running?.kill();
    else this.running?.stop();
    this.stopping.value = true;
  }

  private start(job: Job, step: number, fresh: Files): Running | undefined {
    // The command would take an earlier report for a file of the designer's own, and say so.
    const inputs = only(folderOf(job), (path) => !isOutput(path) || isProgress(path));

    this.step.value = step;
    this.progress.value = undefined;
    this.running = this.stopping.value
      ? undefined
      : this.workbench.start({
          args: job.commands[step] ?? [],
          files: new Map([...inputs, ...fresh]),
          workers: job.commands[step]?.[0] === "diff" ? 1 : this.workers.value,
          onProgress: (progress) => (this.progress.value = progress),
        });
    return this.running;
  }

  private keep(job: Job, fresh: Files, finished: boolean): Entry {
    const entry = this.workbench.keep({
      ...job,
      date: new Date().toISOString(),
      commands: job.commands.map((args) => resumable(args, !finished)),
      files: worthKeeping(new Map([...job.files, ...fresh]), finished),
    });

    rememberDrawing(entry, fresh);
    return entry;
  }
}
