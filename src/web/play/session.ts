/** One game at the table: the engine's `table` command, and what it has told so far. */
import { batch, signal } from "@preact/signals";
import type { Progress, Running } from "../engine/command";
import type { Version } from "../project/project";
import type { Workbench } from "../project/workbench";
import { failureOf } from "../rules/describe";
import type { Move, Opening, Step } from "./step";

export interface Request {
  version: Version;
  /** A replay, and no game for people to play. */
  watched: boolean;
  /** The game and flags of `play` or `replay`, for this version or a later one. */
  flags: (version: Version) => readonly string[];
}

export interface Told {
  opening: Opening;
  step: Step;
  log: readonly Move[];
  /** The step's or, where an error left none, the last before it. */
  scene: Step["scene"];
}

/** A point in a replay. */
interface Goal {
  moves: number;
  viewer: number;
}

export class Session {
  readonly told = signal<Told | undefined>(undefined);
  readonly training = signal<Progress | undefined>(undefined);
  /** Why the command ended. */
  readonly failure = signal<string | undefined>(undefined);
  /** The engine has yet to answer. */
  readonly waiting = signal(true);
  /** Where a replay is to go, which may be several key presses ahead of the engine. */
  readonly goal = signal<Goal>({ moves: 0, viewer: 0 });
  #running: Running | undefined;

  constructor(
    readonly workbench: Workbench,
    readonly request: Request,
  ) {
    void this.#run(true);
  }

  /**
   * A trained model is kept only when its command ends. So one that has trained is stopped at its
   * first step, and the game is played by another, which finds the model in the cache.
   */
  async #run(first: boolean): Promise<void> {
    const { version, watched, flags } = this.request;
    const trained = (): boolean => first && this.training.peek() !== undefined;
    const running: Running = this.workbench.start({
      args: ["table", ...(watched ? ["--replay"] : []), ...flags(version)],
      files: version.files,
      onProgress: (progress) => (this.training.value = progress),
      onLine: (line) => (trained() ? running.stop() : this.#hear(JSON.parse(line) as Step)),
    });

    this.#running = running;

    const outcome = await running.done;

    if (this.#running !== running) return;
    if (trained() && outcome.status === 0) await this.#run(false);
    else this.failure.value = failureOf(outcome);
  }

  #hear(step: Step): void {
    const before = this.told.peek();
    const opening = step.opening ?? before?.opening;
    const log = (before?.log ?? []).slice(0, step.kept).concat(step.log);
    const stays = before?.step.viewer === step.viewer ? before.scene : null;

    batch(() => {
      if (opening) this.told.value = { opening, step, log, scene: step.scene ?? stays };
      this.waiting.value = step.busy;
      if (this.request.watched) this.show({});
    });
  }

  /** "move N", "hint" or "undo". One that comes before the last is answered is dropped. */
  order(line: string): void {
    if (this.waiting.peek() || this.failure.peek() !== undefined) return;
    this.waiting.value = true;
    this.#running?.type(line);
  }

  show(change: Partial<Goal>): void {
    const told = this.told.peek();

    if (!told) return;

    const wanted = { ...this.goal.peek(), ...change };
    const moves = Math.max(0, Math.min(wanted.moves, told.log.length));

    this.goal.value = { ...wanted, moves };
    if (moves !== told.step.moves || wanted.viewer !== told.step.viewer)
      this.order(`show ${moves} ${wanted.viewer}`);
  }

  close(): void {
    this.#running?.kill();
    this.#running = undefined;
  }
}
