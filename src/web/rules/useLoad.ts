import { useEffect, useState } from "preact/hooks";
import type { Version } from "../project/project";
import { describe, messageOf, type Description } from "./describe";

const pause = 350;

/** How a version fared when the engine loaded it. */
export interface Load {
  version?: Version;
  /** After a fault: without the settings, or else from the last version that loaded. */
  about?: Description;
  fault?: string;
  /** The game loads, but not with its settings. */
  settingsAtFault?: boolean;
}

async function load(version: Version, earlier: Load, signal: AbortSignal): Promise<Load> {
  try {
    return { version, about: await describe(version, signal) };
  } catch (error) {
    const plain = Object.keys(version.settings).length
      ? await describe({ ...version, settings: {} }, signal).catch(() => undefined)
      : undefined;

    return {
      version,
      about: plain ?? earlier.about,
      fault: messageOf(error),
      settingsAtFault: plain !== undefined,
    };
  }
}

/** Loads the game shortly after each edit, while the panel is shown. */
export function useLoad(version: Version, shown: boolean): Load {
  const [last, setLast] = useState<Load>({});

  useEffect(() => {
    if (!shown || last.version === version) return;

    const stale = new AbortController();
    const begin = (): void => {
      void load(version, last, stale.signal).then((loaded) => {
        if (!stale.signal.aborted) setLast(loaded);
      });
    };
    const timer = setTimeout(begin, last.version ? pause : 0);

    return (): void => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [version, shown]);
  return last;
}
