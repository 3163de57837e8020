import { rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { CommandExhibit } from './command';
import { type Exhibit, type LaunchOptions, launchExhibit, scratchFolder } from './exhibit';

interface Fixtures {
  launched: Exhibit[];
  /** An empty folder, removed after the test. */
  scratch: string;
  /** Launches with options. All it launched is closed after the test, which fails if a page reported an error. */
  launch: (options?: LaunchOptions) => Promise<Exhibit>;
  /** Like `launch`, by a command such as an installed one. */
  launchCommand: (command: string[], options?: LaunchOptions) => Promise<CommandExhibit>;
  /** A fresh exhibit on its attract screen. */
  exhibit: Exhibit;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  launched: async ({}, use, info) => {
    const launched: Exhibit[] = [];
    await use(launched);
    for (const exhibit of launched) {
      if (info.status !== info.expectedStatus) {
        await exhibit.page?.screenshot({ path: info.outputPath('failure.png'), timeout: 5000 }).catch(() => {});
      }
      await exhibit.close();
    }
    expect(launched.flatMap((exhibit) => exhibit.errors)).toEqual([]);
  },
  launch: ({ launched }, use) =>
    use(async (options) => {
      const exhibit = await launchExhibit(options);
      launched.push(exhibit);
      return exhibit;
    }),
  launchCommand: ({ launched }, use) =>
    use(async (command, options) => {
      const exhibit = new CommandExhibit(command, options);
      launched.push(exhibit);
      await exhibit.start();
      return exhibit;
    }),
  // biome-ignore lint/correctness/noEmptyPattern: as above
  scratch: async ({}, use) => {
    const folder = scratchFolder();
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  exhibit: async ({ launch }, use) => use(await launch()),
});

export { expect };
