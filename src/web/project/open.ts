import { signal, type Signal } from "@preact/signals";
import type { Command, Running } from "../engine/command";
import { start } from "../engine/engine";
import { saveProject } from "./library";
import { cachedModels, keepModels } from "./models";
import type { Entry, Project, Version } from "./project";
import type { Place, Workbench } from "./workbench";

/** The workbench, and what only the frame round the panels may do with it. */
export class OpenProject implements Workbench {
  readonly project: Signal<Project>;
  readonly place: Signal<Place>;
  /** How many commands are under way that report progress and hold no conversation: studies. */
  readonly studies = signal(0);
  readonly #running = new Set<Running>();
  #saving = Promise.resolve();
  #closed = false;

  constructor(project: Project, place: Place) {
    this.project = signal(project);
    this.place = signal(place);
  }

  #change(changes: Partial<Project>): void {
    if (this.#closed) return;
    const project = { ...this.project.peek(), ...changes };

    this.#saving = saveProject(project);
    this.project.value = project;
  }

  #without(number: number): Entry[] {
    return this.project.peek().history.filter((entry) => entry.number !== number);
  }

  go(place: Place): void {
    this.place.value = place;
  }

  rename(title: string): void {
    this.#change({ title });
  }

  edit(version: Version): void {
    this.#change({ version });
  }

  keep(draft: Omit<Entry, "number"> & { number?: number }): Entry {
    const { lastNumber } = this.project.peek();
    const entry = { ...draft, number: draft.number ?? lastNumber + 1 };
    const history = [...this.#without(entry.number), entry].sort((a, b) => a.number - b.number);

    this.#change({ history, lastNumber: Math.max(lastNumber, entry.number) });
    return entry;
  }

  forget(entry: Entry): void {
    this.#change({ history: this.#without(entry.number) });
  }

  start(command: Omit<Command, "cache">): Running {
    const running = start({ ...command, cache: cachedModels() });
    const studies = command.onProgress && !command.onLine ? 1 : 0;

    if (this.#closed) running.kill();
    this.#running.add(running);
    this.studies.value = this.studies.peek() + studies;
    void running.done.then(({ cache }) => {
      this.#running.delete(running);
      this.studies.value = this.studies.peek() - studies;
      keepModels(cache);
    });
    return running;
  }

  /** Ends its commands, and waits for its last save. */
  close(): Promise<void> {
    this.#closed = true;
    for (const running of this.#running) running.kill();
    return this.#saving;
  }
}
