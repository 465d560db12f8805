/** Only one tab at a time may change a project. */

/** How to let go of each project that this tab holds. */
const held = new Map<string, () => void>();

/** Browsers give no locks to a page that came by plain http. */
export const canLock = "locks" in navigator;

/** Waits until this tab holds the project. False if `signal` ends the wait first. */
export function lock(id: string, signal: AbortSignal): Promise<boolean> {
  if (!canLock || held.has(id)) return Promise.resolve(true);
  return new Promise((answer) => {
    const hold = (): Promise<void> =>
      new Promise((release) => {
        held.set(id, release);
        answer(true);
      });

    // Where storage is blocked, so are locks, and tabs have nothing in common to guard.
    navigator.locks.request(`evenhand ${id}`, { signal }, hold).catch(() => {
      answer(!signal.aborted);
    });
  });
}

export function unlock(id: string): void {
  held.get(id)?.();
  held.delete(id);
}
