import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../rules/describe";

export interface Loaded<T> {
  /** While the next one loads, this is the one before. */
  value?: T;
  error?: string;
  pending: boolean;
}

/** What `load` gives, loaded again whenever `key` changes, but only while it is `wanted`. */
export function useLoaded<T>(key: unknown, load: () => Promise<T>, wanted = true): Loaded<T> {
  const [state, setState] = useState<{ key?: unknown; value?: T; error?: string }>({});

  useEffect(() => {
    let current = true;

    if (wanted && state.key !== key)
      load().then(
        (value) => current && setState({ key, value }),
        (error: unknown) => current && setState({ key, error: messageOf(error) }),
      );
    return (): void => {
      current = false;
    };
    // An effect ends late, so the answer for an earlier key can still arrive.
  }, [key, wanted, state.key]);
  return { value: state.value, error: state.error, pending: state.key !== key };
}
