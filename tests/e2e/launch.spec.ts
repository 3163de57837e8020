import { expect, test } from './support/test';

test('opens full screen on the attract screen, and a touch leads home', async ({ exhibit }) => {
  await exhibit.waitForScreen('attract');
  await expect
    .poll(() => exhibit.page.evaluate(() => [innerWidth - screen.width, innerHeight - screen.height]))
    .toEqual([0, 0]);
  await exhibit.tap('main');
  await exhibit.waitForScreen('home');
});
