import type { Page } from '@playwright/test';

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.ceil(share * values.length) - 1)];
}

/** When the page first showed content, by the wall clock. The exhibit draws nothing before it listens for touches. */
export function firstPaint(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((list) => {
          const [paint] = list.getEntriesByName('first-contentful-paint');
          if (paint) resolve(performance.timeOrigin + paint.startTime);
        }).observe({ type: 'paint', buffered: true });
      }),
  );
}

/**
 * Times a tap by the Event Timing API, from the touch to the frame on screen: `press` until the control shows that it
 * is pressed, `lift` until its result shows. The API counts in steps of 8 ms and reports nothing under 16 ms.
 */
export async function timeTap({ page, touch }, target): Promise<{ press: number; lift: number }> {
  const point = await touch.pointOf(target);
  await page.evaluate(() => {
    window.timings = { pointerdown: 16, pointerup: 16, since: performance.now() };
    window.timingObserver ??= new PerformanceObserver((list) => {
      for (const { name, duration, startTime } of list.getEntries()) {
        if (startTime >= window.timings.since) window.timings[name] = duration;
      }
    });
    window.timingObserver.observe({ type: 'event', durationThreshold: 16 });
  });
  await touch.hold(point, 90);
  await page.waitForTimeout(500);
  const { pointerdown, pointerup } = await page.evaluate(() => window.timings);
  return { press: pointerdown, lift: pointerup };
}

export interface Frames {
  due: number;
  dropped: number;
}

/** Counts the 60 Hz frames that were due, and missed, while `action` ran and something matching `moving` was in motion. */
export async function countFrames(page: Page, action: () => Promise<unknown>, moving = ''): Promise<Frames> {
  await page.evaluate((selector) => {
    const count = { due: 0, dropped: 0, running: true };
    window.frameCount = count;
    let last = 0;
    const onFrame = (time) => {
      if (last > 0) {
        const due = Math.max(1, Math.round((time - last) / (1000 / 60)));
        count.due += due;
        count.dropped += due - 1;
      }
      const inMotion = ({ playState, currentTime, effect }) =>
        playState === 'running' && currentTime >= effect.getTiming().delay && effect.target.matches(selector);
      last = selector === '' || document.getAnimations().some(inMotion) ? time : 0;
      if (count.running) requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
  }, moving);
  await action();
  return page.evaluate(() => Object.assign(window.frameCount, { running: false }));
}

export function droppedPercent(counts: Frames[]): number {
  const total = (key: keyof Frames) => counts.reduce((sum, count) => sum + count[key], 0);
  if (total('due') === 0) throw new Error('Nothing moved, so no frames were counted.');
  return (100 * total('dropped')) / total('due');
}
