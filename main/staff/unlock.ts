/** Whether the PIN has been given. The IPC router asks this before every staff call. */
export interface Unlock {
  isOpen(): boolean;
  /** Opens when the check passes, unless a lock came while it ran. */
  openIf(check: Promise<boolean>): Promise<boolean>;
  lock(): void;
  /** Staff are still there. It never opens what has lapsed. */
  renew(): boolean;
}

/** `now` is in milliseconds on a clock that never jumps. */
export function createUnlock(lapseSeconds: () => number, now = (): number => performance.now()): Unlock {
  let lastSeen = Number.NEGATIVE_INFINITY;
  let locks = 0;
  const isOpen = (): boolean => now() - lastSeen < lapseSeconds() * 1000;

  return {
    isOpen,
    async openIf(check) {
      const locksBefore = locks;
      const passed = (await check) && locks === locksBefore;
      if (passed) lastSeen = now();
      return passed;
    },
    lock() {
      locks += 1;
      lastSeen = Number.NEGATIVE_INFINITY;
    },
    renew() {
      if (isOpen()) lastSeen = now();
      return isOpen();
    },
  };
}
