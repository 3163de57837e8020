import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Exhibit } from './exhibit';

/** Evaluates through the main process, because Playwright's hold on a page ends with that page's process. */
export async function inPage(exhibit: Exhibit, code: string): Promise<unknown> {
  const answer = exhibit.app.evaluate(({ BrowserWindow }, code) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    return page.isCrashed() || page.isLoading() ? null : page.executeJavaScript(code);
  }, code);
  return Promise.race([answer.catch(() => null), sleep(2000, null)]);
}

export function pageProcess(exhibit: Exhibit): Promise<number> {
  return exhibit.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getOSProcessId());
}

export async function expectInPage(exhibit: Exhibit, code: string, value: unknown): Promise<void> {
  await expect.poll(() => inPage(exhibit, code), { intervals: [50], timeout: 60_000 }).toEqual(value);
}

/** Does the harm, and waits for a new page on the attract screen. */
export async function expectFreshPage(exhibit: Exhibit, harm: () => unknown): Promise<void> {
  await expectInPage(exhibit, 'window.isOldPage = true', true);
  await harm();
  await expectInPage(exhibit, `!window.isOldPage && document.querySelector('main')?.dataset.screen`, 'attract');
}

export function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: 'utf8' }).trim();
}

export function windowId(exhibit: Exhibit): Promise<string> {
  return exhibit.app.evaluate(({ BrowserWindow }) =>
    String(BrowserWindow.getAllWindows()[0].getNativeWindowHandle().readUInt32LE()),
  );
}
