import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPin } from '../../main/storage/pin';
import { openSettings } from '../../main/storage/settings';
import { scratchFolder } from './support/exhibit';
import { openPanel, showPage, testPin } from './support/staff';
import { expect, test } from './support/test';

const ignore = () => {};
let disk: string;

test.beforeEach(() => {
  disk = scratchFolder();
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', disk]).status === 0;
  test.skip(!mounted, 'It takes root on Linux to mount a small disk.');
});

test.afterEach(() => {
  spawnSync('umount', ['--lazy', disk]);
  rmSync(disk, { recursive: true, force: true });
});

const faults = {
  full: {
    cause: () => expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(9e6))).toThrow('ENOSPC'),
    mend: () => rmSync(join(disk, 'filler')),
    told: 'Diskurinn er fullur',
  },
  'read-only': {
    cause: () => execFileSync('mount', ['-o', 'remount,ro', disk]),
    mend: () => execFileSync('mount', ['-o', 'remount,rw', disk]),
    told: 'Diskurinn er skrifvarinn',
  },
};

for (const [name, { cause, mend, told }] of Object.entries(faults)) {
  test(`on a ${name} disk the exhibit opens, staff are told, and saving resumes`, async ({ launch }) => {
    await (await openPin(disk, ignore)).enter(testPin);
    await (await openSettings(disk, ignore, ignore)).change({ back: 'blue' });
    const stored = () => JSON.parse(readFileSync(join(disk, 'settings.json'), 'utf8')).settings;
    cause();

    const exhibit = await launch({ userData: disk });
    const { page } = exhibit;
    await expect(page.locator('html')).toHaveAttribute('data-back', 'blue');
    await exhibit.tap('[data-to="home"]');
    await exhibit.waitForScreen('home');
    await openPanel(exhibit, 'status');
    await expect(page.locator('.status-notices')).toContainText(told);

    await showPage(exhibit, 'daily');
    await exhibit.tap('[data-value="red"]');
    await expect(page.locator('[data-outcome="failed"]')).toContainText(told);
    await expect(page.locator('html')).toHaveAttribute('data-back', 'red');
    expect(stored().back).toBe('blue');

    mend();
    await exhibit.tap('[data-action="dismiss"]');
    await exhibit.tap('[data-value="120"]');
    await expect.poll(stored).toMatchObject({ back: 'red', idleSeconds: 120 });
  });
}
