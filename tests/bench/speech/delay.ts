// `npm run bench:speech`: from a tap or a key to the first sound out of the audio system, and what speaking costs a touch.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { distFolder } from '../../../scripts/build/index';
import { installSystemPackages, missingPrograms } from '../../../scripts/setup/system.mjs';
import { fetchVoices } from '../../../scripts/setup/voices.mjs';
import { scratchFolder } from '../../e2e/support/exhibit';
import { openLoudspeaker, withVoices } from '../../e2e/support/sound';
import { percentile, timeTap } from '../kiosk/probes';
import { openWindow } from '../kiosk/window';

installSystemPackages(missingPrograms({ pulseaudio: 'pulseaudio', parec: 'pulseaudio-utils' }));
await fetchVoices();
const folder = scratchFolder();
const speaker = await openLoudspeaker(folder);
Object.assign(process.env, speaker.env);
const app = await openWindow(distFolder, folder, [withVoices]);
const window = await app.connect();
const { page, touch } = window;

/** A percentile would hide the first step on a screen, which has had the least time to be made ready. */
const slowest = (delays: number[]): number => Math.max(...delays);

function report(name: string, value: number, limit?: number): void {
  const isMissed = value > limit;
  console.log(`${name}: ${Number(value.toFixed(2))}${limit ? ` (${isMissed ? 'OVER' : 'within'} ${limit})` : ''}`);
  if (isMissed) process.exitCode = 1;
}

async function quiet(): Promise<void> {
  do await sleep(100);
  while (speaker.heard().quietSeconds < 0.7 || (await page.evaluate(() => document.documentElement.dataset.saying)));
}

async function untilSound(action: () => Promise<unknown>): Promise<number> {
  speaker.forget();
  const began = Date.now();
  await action();
  while (speaker.heard().firstSoundAt === null) await sleep(5);
  return speaker.heard().firstSoundAt - began;
}

async function listen(): Promise<number> {
  const finger = await touch.press('[data-listen="ready"]');
  await sleep(90);
  return untilSound(finger.lift);
}

async function stepThroughNames(key: string): Promise<number> {
  const delays = [];
  await quiet();
  for (let step = 0; step < 12; step++) {
    delays.push(await untilSound(() => page.keyboard.press(key)));
    await quiet();
  }
  return slowest(delays);
}

async function interrupt(): Promise<number> {
  // A key without a command silences. Otherwise the end of one line would be taken for the start of the next.
  await page.keyboard.press('Shift');
  await sleep(100);
  while (speaker.heard().quietSeconds < 0.03) await sleep(5);
  return untilSound(() => page.keyboard.press('ArrowRight'));
}

/** Passes four names without hearing them out, as a practised listener does, and times the fifth. */
async function hurryThroughNames(): Promise<number> {
  const delays = [];
  for (let run = 0; run < 10; run++) {
    await quiet();
    for (let step = 0; step < 4; step++) {
      await page.keyboard.press('ArrowRight');
      await sleep(250);
    }
    delays.push(await interrupt());
  }
  return slowest(delays);
}

async function open(screen: string): Promise<void> {
  await page.locator('.bar [data-to="home"]').dispatchEvent('click');
  await quiet();
  await untilSound(() => page.locator(`main [data-to="${screen}"]`).first().dispatchEvent('click'));
}

/** Steps on as soon as the first word or two have told which screen it is. */
async function cutIntroductionsShort(): Promise<number> {
  const delays = [];
  for (const screen of ['rules', 'correction', 'about', 'setup', 'map']) {
    await open(screen);
    await sleep(500);
    delays.push(await interrupt());
  }
  return slowest(delays);
}

await page.locator('[data-language="en"]').waitFor();
await sleep(3000);
const memoryBefore = app.megabytes();
for (const control of ['[data-language="en"]', '[data-to="browse"]', 'main [data-to="card"]']) await touch.tap(control);

report('First sound, the first time (ms)', await listen(), 3000);
const [later, silent, speaking]: number[][] = [[], [], []];
const nextCard = async () => (await timeTap(window, '[data-action="next"]')).lift;
for (let card = 0; card < 10; card++) {
  speaking.push(await nextCard());
  await quiet();
  silent.push(await nextCard());
  later.push(await listen());
}
report('First sound of a card never heard, 90th percentile (ms)', percentile(later, 0.9), 1000);
report('Lift to result in silence, median (ms)', percentile(silent, 0.5));
report('Lift to result while speaking, median (ms)', percentile(speaking, 0.5));

await touch.tap('.bar [data-to="home"]');
await page.keyboard.press('F1');
await page.locator('.by-ear').waitFor();
await page.keyboard.press('Enter');
report('A control’s name in the spoken mode, slowest (ms)', await stepThroughNames('ArrowRight'), 200);
await page.locator('main [data-to="browse"]').dispatchEvent('click');
await page.locator('main[data-screen="browse"]').waitFor();
report('The same, going back through a new screen (ms)', await stepThroughNames('ArrowLeft'), 200);
await open('timeline');
report('The same, hurrying through a new screen (ms)', await hurryThroughNames(), 200);
report('The same, cutting a new screen’s introduction short (ms)', await cutIntroductionsShort(), 200);

await page.locator('main[data-screen="attract"]').waitFor({ timeout: 120_000 });
await sleep(5000);
report('Memory on the attract screen afterwards, as a ratio to before', app.megabytes() / memoryBefore);
await app.close();
speaker.close();
rmSync(folder, { recursive: true, force: true });
process.exit();
