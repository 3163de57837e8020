import type { Visits } from './visits';

/** Only a new press counts as a sign of life: a stuck finger or key must not hold off the reset. */
export function watchActivity(visits: Visits): void {
  const note = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.repeat) return;
    const visit = visits.current.peek();
    // The press that dismisses the warning must not also act on what lies under it.
    if (visit.warning.peek() !== null) event.preventDefault();
    visit.noteTouch();
  };
  for (const type of ['pointerdown', 'keydown']) {
    window.addEventListener(type, note, { capture: true, passive: false });
  }
}
