/** What the parts of the panel share: what is shown, the study under way, and the last change. */
import { signal } from "@preact/signals";
import type { Entry, Version } from "../project/project";
import type { Workbench } from "../project/workbench";
import { Runner, type Job } from "./runner";

/** An entry by its number, the questions, or the wait for an answer. */
export type View = number | "ask" | "wait";

export interface Remarks {
  text: string;
  version: Version;
  /** The heading of a failure. Notes have none, and belong to an `entry`. */
  failure?: string;
  entry?: number;
}

export interface Change {
  words: string;
  before: Version;
  after: Version;
}

export class Desk {
  readonly runner: Runner;
  readonly view = signal<View>("ask");
  /** The name of the question whose form is shown. */
  readonly question = signal("Audit");
  /** The entry that the form of a comparison starts with, if not the last of another version. */
  readonly baseline = signal<number | undefined>(undefined);
  readonly remarks = signal<Remarks | undefined>(undefined);
  readonly change = signal<Change | undefined>(undefined);
  /** For a screen reader. */
  readonly news = signal("");

  constructor(readonly workbench: Workbench) {
    this.runner = new Runner(workbench);
    this.view.value = workbench.project.peek().history.at(-1)?.number ?? "ask";
  }

  get busy(): boolean {
    return this.runner.job.value !== undefined;
  }

  get version(): Version {
    return this.workbench.project.value.version;
  }

  get history(): readonly Entry[] {
    return this.workbench.project.value.history;
  }

  /** The place is what a reload comes back to. */
  show(view: View): void {
    this.view.value = view;
    if (this.workbench.place.value.panel === "results")
      this.workbench.go({ panel: "results", entry: typeof view === "number" ? view : undefined });
  }

  compareWith(entry: Entry): void {
    this.question.value = "Compare";
    this.baseline.value = entry.number;
    this.show("ask");
  }

  async start(job: Job): Promise<void> {
    const before = this.view.value;

    if (this.busy) return;
    this.remarks.value = this.change.value = this.baseline.value = undefined;
    this.show(job.number ?? "wait");

    const { failed, entry, messages } = await this.runner.run(job);
    const failure = failed ? `“${job.title}” could not be finished.` : undefined;

    this.remarks.value = { text: messages, version: job.version, failure, entry: entry?.number };
    this.news.value = entry ? `Result ${entry.number} is ready.` : "";
    if (this.view.value === "wait") this.show(entry?.number ?? before);
  }

  /** An edit of the game that can be undone here. */
  edit(words: string, version: Version): void {
    this.change.value = { words, before: this.version, after: version };
    this.news.value = words;
    this.workbench.edit(version);
  }
}
