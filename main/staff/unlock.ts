/** Whether the PIN has been given. The IPC router asks this before every staff call. */
export interface Unlock {
  isOpen(): boolean;
  open(): void;
  lock(): void;
  /** Staff are still there. It never opens what has lapsed. */
  renew(): boolean;
}

/** `now` is in milliseconds on a clock that never jumps. */
export function createUnlock(lapseSeconds: () => number, now = (): number => performance.now()): Unlock {
  let openUntil = Number.NEGATIVE_INFINITY;
  const isOpen = (): boolean => now() < openUntil;
  const open = (): void => {
    openUntil = now() + lapseSeconds() * 1000;
  };
  return {
    isOpen,
    open,
    lock() {
      openUntil = Number.NEGATIVE_INFINITY;
    },
    renew() {
      if (isOpen()) open();
      return isOpen();
    },
  };
}
