import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from '@playwright/test';
import type { Random } from '../../shared/game/random';
import type { Point } from '../e2e/support/touch';
import type { Sight } from './probe';

export class DeadEnd extends Error {}

/** Real time that a busy machine may need to show what is already due. */
const patience = 20_000;
const stuckFinger = 15;

/** Touches the real app at random. It speaks the DevTools protocol directly, so it holds nothing in the page. */
export class RandomVisitor {
  readonly touchesOn: Record<string, number> = {};
  manyFingered = 0;
  private down: (Point & { id: number })[] = [];
  /** Drawn once a touch, so that a slow machine, which looks more often, draws the same numbers. */
  private choice = 0;

  constructor(
    private readonly cdp: CDPSession,
    private readonly size: { width: number; height: number },
    private readonly random: Random,
  ) {}

  /** One visit: from the attract screen, through `touches` touches, to the idle reset. */
  async visit(touches: number): Promise<void> {
    await this.arrive();
    // Some visitors mostly play, or games would never reach their end.
    const plays = this.random() < 0.4;
    if (this.random() < 0.05) await this.press([this.anywhere()], stuckFinger);
    for (let touch = 0; touch < touches; touch++) await this.touch(plays);
    await this.checkPlayGoesOn();
    await this.leave();
  }

  async arrive(): Promise<void> {
    const { control } = await this.until('The attract screen offers nothing to touch', (sight) => sight.control);
    await this.tap([control ?? this.anywhere()]);
    await this.until('A touch did not leave the attract screen', ({ screen }) => screen === 'home');
  }

  async leave(): Promise<void> {
    await this.until('The idle reset never came', ({ screen, waiting }) => screen === 'attract' && !waiting, 81_000);
    if (this.down.length > 0) await this.lift(this.down);
  }

  private async look(skip = 0, selector = 'button'): Promise<Sight> {
    const expression = `probe.skip(${skip}).then(() => probe.look(${this.choice}, ${JSON.stringify(selector)}))`;
    const { result, exceptionDetails } = await this.cdp.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  private async until(complaint: string, isSo: (sight: Sight) => unknown, skip = 0): Promise<Sight> {
    const deadline = performance.now() + patience;
    for (;;) {
      const sight = await this.look(skip);
      if (isSo(sight)) return sight;
      if (performance.now() > deadline) throw new DeadEnd(`${complaint} (on ${sight.screen}).`);
      await sleep(5);
    }
  }

  private async checkPlayGoesOn(): Promise<void> {
    const before = await this.look();
    if (before.screen !== 'game' || before.waiting) return;
    // The skips add up to the idle reset in the end, which must not pass for progress.
    const goesOn = (sight: Sight) => sight.screen !== 'attract' && (sight.waiting || sight.text !== before.text);
    await this.until('The game neither offers a move nor moves on', goesOn, 200);
  }

  private async touch(plays: boolean): Promise<void> {
    const [kind, pause] = [this.random(), this.random()];
    this.choice = this.random();
    const aim = plays && kind > 0.15 ? ':is([data-move], [data-to="game"])' : 'button';
    // From a double tap to a few seconds' thought.
    let sight = await this.look(Math.floor(pause ** 2 * 4000), aim);
    const isUsable = ({ control, text, screen }: Sight) => control && (text !== 0 || screen === 'attract');
    if (!isUsable(sight)) sight = await this.until('The screen is blank or has nothing to touch', isUsable);
    this.touchesOn[sight.screen] = (this.touchesOn[sight.screen] ?? 0) + 1;

    const [control, spot] = [sight.control ?? this.anywhere(), this.anywhere()];
    if (kind < 0.05) {
      this.manyFingered += 1;
      await this.tap([control, ...Array.from({ length: 1 + Math.floor(this.random() * 9) }, () => this.anywhere())]);
    } else if (kind < 0.07) await this.swipe(spot, this.anywhere());
    else await this.tap([kind < (plays ? 0.13 : 0.45) ? spot : control]);
  }

  private anywhere(): Point {
    return { x: this.random() * this.size.width, y: this.random() * this.size.height };
  }

  private press(spots: Point[], firstId = 0): Promise<unknown> {
    this.down = [...this.down, ...spots.map((spot, index) => ({ ...spot, id: firstId + index }))];
    return this.cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: this.down });
  }

  private lift(fingers = this.down.filter(({ id }) => id !== stuckFinger)): Promise<unknown> {
    this.down = this.down.filter((finger) => !fingers.includes(finger));
    return this.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: fingers });
  }

  private async tap(spots: Point[]): Promise<void> {
    await Promise.all([this.press(spots), this.lift()]);
  }

  private async swipe(from: Point, to: Point): Promise<void> {
    const pressed = this.press([from]);
    this.down = this.down.map((finger) => (finger.id === 0 ? { ...to, id: 0 } : finger));
    const moved = this.cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: this.down });
    await Promise.all([pressed, moved, this.lift()]);
  }
}
