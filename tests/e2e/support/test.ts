import { test as base, expect } from '@playwright/test';
import { type Exhibit, type LaunchOptions, launchExhibit } from './exhibit';

interface Fixtures {
  /** Launches with options. All it launched is closed after the test, which fails if a page reported an error. */
  launch: (options?: LaunchOptions) => Promise<Exhibit>;
  /** A fresh exhibit on its attract screen. */
  exhibit: Exhibit;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use, info) => {
    const launched: Exhibit[] = [];
    await use(async (options) => {
      const exhibit = await launchExhibit(options);
      launched.push(exhibit);
      return exhibit;
    });
    for (const exhibit of launched) {
      if (info.status !== info.expectedStatus) {
        await exhibit.page.screenshot({ path: info.outputPath('failure.png'), timeout: 5000 }).catch(() => {});
      }
      await exhibit.close();
    }
    expect(launched.flatMap((exhibit) => exhibit.errors)).toEqual([]);
  },
  exhibit: async ({ launch }, use) => use(await launch()),
});

export { expect };
