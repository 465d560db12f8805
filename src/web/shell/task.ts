import { useSignal, type Signal } from "@preact/signals";

/** What a screen's buttons set going: one thing at a time, so a double click does no harm. */
export interface Task {
  busy: Signal<boolean>;
  failure: Signal<string | undefined>;
  /** `lead` goes before the message of an error. */
  run(work: () => Promise<unknown>, lead?: string): void;
}

export function useTask(firstFailure?: string): Task {
  const busy = useSignal(false);
  const failure = useSignal(firstFailure);

  function run(work: () => Promise<unknown>, lead = ""): void {
    if (busy.value) return;
    busy.value = true;
    failure.value = undefined;
    work()
      .catch((error: unknown) => {
        failure.value = `${lead} ${error instanceof Error ? error.message : String(error)}`;
      })
      .finally(() => {
        busy.value = false;
      });
  }
  return { busy, failure, run };
}
