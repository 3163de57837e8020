// When to try again and when to refresh. Durations come from the monotonic clock, so a jump of the date upsets none.

const minute = 60_000;
const retryDelays = [50, 200, 500, 2000, 5000];
/** A page that has run this long has recovered, and the failures before it are forgotten. */
const healthyAfter = minute;
/** How long the notice stays before the next try. */
export const restMilliseconds = 5 * minute;

export interface Backoff {
  /** How long to wait before starting the page again, or `rest` when it is time for the notice. */
  afterFailure(pageAge: number): number | 'rest';
}

export function createBackoff(): Backoff {
  let failures = 0;
  return {
    afterFailure(pageAge) {
      if (pageAge >= healthyAfter) failures = 0;
      return retryDelays[failures++] ?? 'rest';
    },
  };
}

/** Between three and five at night, and only once, since the page must be older than that stretch is long. */
export function isRefreshDue(now: Date, pageAge: number): boolean {
  return now.getHours() >= 3 && now.getHours() < 5 && pageAge > 180 * minute;
}
