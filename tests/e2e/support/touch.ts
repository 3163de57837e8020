import type { CDPSession, Locator, Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

/** A selector (its first match), a locator, or a place on the screen. */
export type Target = string | Locator | Point;

export interface Finger {
  move(to: Point): Promise<void>;
  lift(): Promise<void>;
}

/** Runs in the page: a point where a finger would land on the control, once it is enabled, uncovered and at rest. */
async function touchablePoint(element: Element): Promise<Point | string> {
  if (element.matches(':disabled, [aria-disabled="true"]')) return 'it is disabled';
  const before = element.getBoundingClientRect();
  await new Promise(requestAnimationFrame);
  const box = element.getBoundingClientRect();
  if (Math.hypot(box.x - before.x, box.y - before.y) > 2) return 'it is moving';
  // The middle first; the rest finds the visible edge of a card in a fan.
  for (const down of [0.5, 0.25, 0.75, 0.1, 0.9]) {
    for (const across of [0.5, 0.25, 0.75, 0.1, 0.9]) {
      const point = { x: box.x + box.width * across, y: box.y + box.height * down };
      if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
    }
  }
  element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  return 'it is hidden or covered';
}

/** Real touch events, sent through the DevTools protocol as a touch panel would send them. */
export class Touchscreen {
  private readonly fingers = new Map<number, Point>();

  constructor(
    private readonly page: Page,
    private readonly cdp: CDPSession,
  ) {}

  async pointOf(target: Target, timeout = 30_000): Promise<Point> {
    if (typeof target !== 'string' && 'x' in target) return target;
    const locator = typeof target === 'string' ? this.page.locator(target).first() : target;
    const deadline = performance.now() + timeout;
    for (;;) {
      const found = await locator.evaluate(touchablePoint, undefined, { timeout });
      if (typeof found !== 'string') return found;
      if (performance.now() > deadline) throw new Error(`Cannot touch ${locator}: ${found}.`);
      await this.page.waitForTimeout(30);
    }
  }

  /** Puts a finger down and leaves it there. Other fingers stay where they are. */
  async press(target: Target, timeout?: number): Promise<Finger> {
    const point = await this.pointOf(target, timeout);
    let id = 0;
    while (this.fingers.has(id)) id++;
    const place = (type: 'touchStart' | 'touchMove', at: Point) => {
      this.fingers.set(id, at);
      const touchPoints = [...this.fingers].map(([id, { x, y }]) => ({ id, x, y }));
      return this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await place('touchStart', point);
    return {
      move: async (to) => void (await place('touchMove', to)),
      lift: async () => {
        const last = this.fingers.get(id) ?? point;
        this.fingers.delete(id);
        await this.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [{ id, ...last }] });
      },
    };
  }

  async tap(target: Target, timeout?: number): Promise<void> {
    await (await this.press(target, timeout)).lift();
  }

  async hold(target: Target, milliseconds: number): Promise<void> {
    const finger = await this.press(target);
    await this.page.waitForTimeout(milliseconds);
    await finger.lift();
  }

  /** Moves one finger along each `[from, to]`, all at once. */
  async drag(...paths: [Point, Point][]): Promise<void> {
    const steps = 8;
    const fingers: Finger[] = [];
    for (const [from] of paths) fingers.push(await this.press(from));
    for (let step = 1; step <= steps; step++) {
      for (const [index, [from, to]] of paths.entries()) {
        const part = step / steps;
        await fingers[index]?.move({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      }
    }
    for (const finger of fingers) await finger.lift();
  }

  /** Two fingers, `from` and then `to` pixels apart. */
  async pinch(target: Target, from: number, to: number): Promise<void> {
    const { x, y } = await this.pointOf(target);
    const path = (side: number): [Point, Point] => [
      { x: x + (side * from) / 2, y },
      { x: x + (side * to) / 2, y },
    ];
    await this.drag(path(-1), path(1));
  }
}
