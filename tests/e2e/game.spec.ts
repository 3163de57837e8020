import type { Exhibit } from './support/exhibit';
import { playToEnd, playUntil, seedGames, startGame } from './support/play';
import { expect, test } from './support/test';

const setsInHand = (exhibit: Exhibit) => exhibit.page.locator('.pile-label > [lang]').allTextContents();

test('a game at each level is played to the end by touch, each with new sets', async ({ exhibit }) => {
  test.slow();
  const { page } = exhibit;
  await seedGames(exhibit, 7);
  await startGame(exhibit);
  const firstSets = await setsInHand(exhibit);

  await test.step('asking takes two taps, and is told in a sentence', async () => {
    await exhibit.tap('[data-move="set"]');
    await expect(page.locator('.prompt h2')).toHaveText('Hvern viltu biðja um hirðskáld?');
    await page.waitForTimeout(400);
    await exhibit.tap(page.getByRole('button', { name: 'Spyrja Hugin' }));
    await expect(page.locator('.talk li').first()).toHaveText('Þú baðst Hugin um hirðskáld. Huginn átti ekkert.');
  });

  await test.step('the result shows who won and opens the cards collected', async () => {
    await playToEnd(exhibit, 'hints');
    await expect(page.locator('.standing .laid-set')).toHaveCount(5);
    await expect(page.locator('.standing').first()).toHaveClass(/standing-winner/);
    const name = await page.locator('.collected .card-name').first().textContent();
    await exhibit.tap('.collected [data-to="card"]');
    await expect(page.locator('main[data-screen="card"]')).toContainText(name);
    await exhibit.tap('[data-action="back"]');
  });

  await test.step('at the second level the person is named', async () => {
    await exhibit.tap('[data-action="reduced-motion"]');
    await exhibit.tap('[data-action="next-level"]');
    await page.locator('.game').waitFor();
    expect(new Set([...firstSets, ...(await setsInHand(exhibit))]).size).toBe(10);
    expect(await playUntil(exhibit, '[data-move="name"]', 'first')).toBe(true);
    await playToEnd(exhibit, 'hints');
  });

  await test.step('at the third level the card is shown after the answer', async () => {
    await exhibit.tap('[data-action="next-level"]');
    await page.locator('.game').waitFor();
    expect(await playUntil(exhibit, '[data-move="answer"]')).toBe(true);
    await expect(page.locator('[data-move]')).toHaveCount(3);
    const name = await page.locator('.moment h2').textContent();
    await playUntil(exhibit, '.moment-turned');
    await expect(page.locator('.moment-turned .card-name')).toHaveText(name);
    await expect(page.locator('[data-mark="right"]')).toHaveCount(1);
    await playToEnd(exhibit, 'hints');
    await expect(page.locator('[data-action="next-level"]')).toHaveCount(0);
  });
});

test('friends play to the end by touch, and a hand is covered when the screen passes', async ({ exhibit }) => {
  const { page } = exhibit;
  await seedGames(exhibit, 7);
  await startGame(exhibit, { players: ['puffin', 'sheep', 'huginn'] });
  await expect(page.locator('.cover h3')).toHaveText('Lundinn');
  await expect(page.locator('.game-near .card-name')).toHaveCount(0);
  await playUntil(exhibit, '[data-move="set"]');
  await expect(page.locator('.game-near .card-name').first()).toBeVisible();

  await playUntil(exhibit, '.cover h3');
  await expect(page.locator('.cover h3')).toHaveText('Kindin');
  await expect(page.locator('.game-near .card-name')).toHaveCount(0);
  await playToEnd(exhibit, 'hints');
  await expect(page.locator('.standing')).toHaveCount(3);
});

test('a friend who never got to ask leads another round, and the sets add up', async ({ exhibit }) => {
  test.slow();
  const { page } = exhibit;
  await seedGames(exhibit, 5);
  await startGame(exhibit, { players: ['puffin', 'sheep', 'fox', 'whale', 'seal'] });
  await playToEnd(exhibit, 'hints');
  // This seed leaves someone out at once, unless a hurrying tap lands on a move.
  while ((await page.locator('[data-action="again"]').count()) > 0) {
    await exhibit.tap('[data-action="again"]');
    await page.locator('.game').waitFor();
    await playToEnd(exhibit, 'hints');
  }
  const [leftOut] = (await page.locator('.result header p').textContent()).split(' fékk ekki að spyrja');
  await expect(page.locator('.standing-winner')).toHaveCount(0);

  await exhibit.tap('[data-action="next-round"]');
  await expect(page.locator('.cover h3')).toHaveText(leftOut);
  await playToEnd(exhibit, 'hints');
  await expect(page.locator('.standing .laid-set')).toHaveCount(10);
});

test('as in 1974, a whole set stays in hand until it is laid down', async ({ exhibit }) => {
  // This seed deals the visitor a whole set.
  await seedGames(exhibit, 0);
  await startGame(exhibit, { variant: '1974' });
  for (const state of ['.tile-complete[data-move]', '[data-move="lay"]', '.moment-set:has(.medal-person)']) {
    expect(await playUntil(exhibit, state), state).toBe(true);
  }
  await playUntil(exhibit, '.rail .laid-set');
  await expect(exhibit.page.locator('.tile-complete')).toHaveCount(0);
});

test('in mid-game a card can be read, a double tap counts once, and leaving asks first', async ({ exhibit }) => {
  const { page } = exhibit;
  await seedGames(exhibit, 7);
  await startGame(exhibit);

  // The spread opens under the finger, so an unguarded second tap would open a card or ask a player.
  const { x, y } = await exhibit.touch.pointOf(page.locator('[data-move="set"]').nth(1));
  await page.evaluate(
    async ([clientX, clientY]) => {
      const taps = [0, 1].map(() => new MouseEvent('click', { bubbles: true, clientX, clientY }));
      for (const tap of taps) {
        document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
        await new Promise(requestAnimationFrame);
      }
    },
    [x, y],
  );
  await expect(page.locator('.prompt h2')).toHaveText('Hvern viltu biðja um sagnritara?');

  await page.waitForTimeout(400);
  await exhibit.tap('.slot[data-to="card"]');
  await expect(page.locator('main[data-screen="card"]')).toContainText('Ari fróði');
  await exhibit.tap('[data-action="back"]');
  await expect(page.locator('.prompt h2')).toHaveText('Hvern viltu biðja um sagnritara?');

  await exhibit.tap('[data-to="home"]');
  await exhibit.tap('[data-action="stay"]');
  await expect(page.locator('[data-move="ask"]')).toHaveCount(2);
  await exhibit.tap('[data-to="home"]');
  await exhibit.tap('[data-action="leave"]');
  await exhibit.waitForScreen('home');
});

test('one key plays a whole game, with the focus always on a move and the events announced', async ({ exhibit }) => {
  const { page } = exhibit;
  await seedGames(exhibit, 7);
  await startGame(exhibit);
  await page.locator('[data-move="set"]').first().waitFor();
  await page.keyboard.press('ArrowRight');
  const heard = new Set<string>();
  for (;;) {
    const now = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return {
        over: document.querySelector('main').dataset.screen === 'result',
        onMove: document.activeElement.hasAttribute('data-move'),
        said: document.querySelector('[role="status"]').textContent,
      };
    });
    if (now.over) break;
    expect(now.onMove).toBe(true);
    heard.add(now.said);
    await page.keyboard.press('Enter');
  }
  expect([...heard].join(' ')).toMatch(/Þú spyrð Hugin: Áttu .* fékk.* lagði/);
});
