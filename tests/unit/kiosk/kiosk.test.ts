import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { restartLoop, taskXml } from '../../../main/autostart/scheduledTask';
import { unitText } from '../../../main/autostart/systemdUnit';
import { flagValues } from '../../../main/kiosk/flags';
import { createBackoff, isRefreshDue } from '../../../main/kiosk/schedule';
import { openRecoveries } from '../../../main/storage/recoveries';
import { formatFixtures, scratchFolder } from '../staff/scratch';

const hour = 3_600_000;

describe('backing off', () => {
  it('waits longer after each failure, then rests until a page has run for a while', () => {
    const { afterFailure } = createBackoff();
    expect(Array.from({ length: 7 }, () => afterFailure(1000))).toEqual([50, 200, 500, 2000, 5000, 'rest', 'rest']);
    expect(afterFailure(hour)).toBe(50);
  });
});

it.each([
  [2, 20, false],
  [3, 20, true],
  [4, 1, false],
  [5, 20, false],
  [15, 20, false],
])('at %i o’clock, a page %i hours old is refreshed: %s', (clock, age, due) => {
  expect(isRefreshDue(new Date(2031, 0, 10, clock, 30), age * hour)).toBe(due);
});

it('reads a flag joined to its value or apart from it', () => {
  expect(flagValues('drive', ['--drive=/a=b', '--driver=x', '--drive', '/c'])).toEqual(['/a=b', '/c']);
});

describe('starting at login', () => {
  it('quotes paths for systemd', () => {
    expect(unitText(['/opt/Ísl 100%/$app', '--drive=/a "b" $c'])).toContain(
      'ExecStart="/opt/Ísl 100%%/$app" "--drive=/a \\"b\\" $$c"\n',
    );
  });

  it('quotes paths for PowerShell, and puts that script in the task', () => {
    const command = ["C:\\Jón's\\app.exe", '--drive=E:\\', '--supervised'];
    expect(restartLoop(command)).toContain(`Start('C:\\Jón''s\\app.exe', '"--drive=E:\\\\" "--supervised"')`);
    const xml = taskXml(command, 'R&D\\kiosk');
    expect(xml).toContain('<UserId>R&#38;D\\kiosk</UserId>');
    expect(Buffer.from(/-EncodedCommand (\S+)</.exec(xml)[1], 'base64').toString('utf16le')).toBe(restartLoop(command));
  });
});

it('opens version 1 of the recoveries, and keeps the newest fifty', async () => {
  const folder = scratchFolder();
  copyFileSync(join(formatFixtures, 'recoveries-v1.json'), join(folder, 'recoveries.json'));
  const recoveries = await openRecoveries(folder, () => {});
  expect(recoveries.list().map(({ cause }) => cause)).toEqual(['frozen', 'killed']);

  await Promise.all(Array.from({ length: 49 }, () => recoveries.add('display')));
  const reopened = (await openRecoveries(folder, () => {})).list();
  expect(reopened).toHaveLength(50);
  expect(reopened.at(-1).cause).toBe('frozen');
});
