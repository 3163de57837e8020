// How long the usage page takes to open with ten years of counts, beside one year, in turn in one run.
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launchExhibit, scratchFolder } from '../../e2e/support/exhibit';
import { openPanel, showPage } from '../../e2e/support/staff';
import { writeCounts } from './counts';

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, 'visits-a-day': { type: 'string', default: '100' } },
});
const openingsALaunch = 4;

/** Runs in the page: from the touch to the frame after the figures are drawn. The touch's own time runs ahead. */
function timeOpening(): Promise<number> {
  return new Promise((resolve) => {
    let touched = 0;
    addEventListener('pointerdown', () => (touched = performance.now()), { once: true, capture: true });
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[data-visits]')) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - touched)));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
}

const kiosks = [1, 10].map((years) => {
  const userData = scratchFolder();
  return {
    years,
    userData,
    visits: writeCounts(userData, years, Number(values['visits-a-day'])),
    times: [] as number[],
  };
});

try {
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const { userData, times } of round % 2 === 0 ? kiosks : kiosks.toReversed()) {
      const exhibit = await launchExhibit({ userData });
      try {
        await openPanel(exhibit);
        for (let opening = 0; opening < openingsALaunch; opening++) {
          const [time] = await Promise.all([exhibit.page.evaluate(timeOpening), showPage(exhibit, 'usage')]);
          times.push(time);
          await showPage(exhibit, 'daily');
        }
      } finally {
        await exhibit.close();
      }
    }
  }
} finally {
  for (const { userData } of kiosks) rmSync(userData, { recursive: true, force: true });
}

const [one, ten] = kiosks.map(({ years, visits, times }) => {
  const median = times.toSorted((a, b) => a - b)[times.length >> 1];
  console.log(`${years} year(s), ${visits} visits: median ${median.toFixed(0)} ms over ${times.length} openings`);
  return median;
});
console.log(`Ten years take ${(ten / one).toFixed(2)} times as long as one.`);
