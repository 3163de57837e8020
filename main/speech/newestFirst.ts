export interface Turns {
  take<Result>(job: () => Promise<Result>): Promise<Result>;
  /** Rejects the jobs that have not begun. */
  clear(reason: Error): void;
}

/** One job at a time, the newest first: a listener who hurries on does not wait for the names that they passed. */
export function newestFirst(): Turns {
  const waiting: { begin(): void; reject(reason: Error): void }[] = [];
  let isBusy = false;

  function beginNext(): void {
    const next = waiting.pop();
    isBusy = next !== undefined;
    next?.begin();
  }

  return {
    take: (job) =>
      new Promise((resolve, reject) => {
        waiting.push({ begin: () => void job().then(resolve, reject).finally(beginNext), reject });
        if (!isBusy) beginNext();
      }),
    clear(reason) {
      for (const { reject } of waiting.splice(0)) reject(reason);
    },
  };
}
