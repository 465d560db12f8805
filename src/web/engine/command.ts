/** What the page may ask of the engine, which is the `evenhand` command in a folder of its own. */

/** A folder: the bytes of each file by its path, such as "cards.csv" or "out/result.json". */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Progress {
  /** The figures are about games of training. */
  training: boolean;
  played: number;
  planned: number;
  secondsLeft: number;
}

export interface Command {
  /** As typed after `evenhand`. */
  args: readonly string[];
  files: Files;
  /** For a study: how many workers share its games. One if it is left out. */
  workers?: number;
  /** Trained models from earlier commands, which spare this one their training. */
  cache?: Files;
  onProgress?: (progress: Progress) => void;
  /** Each line of standard output, as it comes. */
  onLine?: (line: string) => void;
}

export interface Outcome {
  /** The exit code: 0 done, 1 failed, 2 bad input, 3 an unmet expectation, 130 stopped. */
  status: number;
  stdout: string;
  stderr: string;
  /** The files that the command made or changed. */
  files: Files;
  /** The files that it added to the cache or changed there. */
  cache: Files;
}

export interface Running {
  /** It never rejects: a crash is an outcome with status 1, and its cause in `stderr`. */
  done: Promise<Outcome>;
  /** As Ctrl-C: a study ends soon, and writes what it knows. */
  stop(): void;
  /** Ends it at once, with status 130 and no files. */
  kill(): void;
  /** A line for a command that waits for one. */
  type(line: string): void;
}
