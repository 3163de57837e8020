import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import type { Starter } from './starter';

const taskName = 'Islendingaspilin';

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Task Scheduler restarts a task that fails to start, but not one that dies later. This loop does. */
export function restartLoop([program = '', ...args]: string[]): string {
  const literal = (text: string): string => `'${text.replace(/['‘’]/g, '$&$&')}'`;
  // Backslashes before a closing quote are doubled, as in "--drive=E:\\".
  const commandLine = args.map((arg) => `"${arg.replace(/\\+$/, '$&$&')}"`).join(' ');
  return [
    'do {',
    `  $exhibit = [Diagnostics.Process]::Start(${literal(program)}, ${literal(commandLine)})`,
    '  $exhibit.WaitForExit()',
    '  Start-Sleep -Seconds 2',
    '} while ($exhibit.ExitCode -ne 0)',
  ].join('\n');
}

export function taskXml(command: string[], user: string): string {
  const script = Buffer.from(restartLoop(command), 'utf16le').toString('base64');
  return `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>Opens the Íslendingaspilin exhibit at login and keeps it open.</Description></RegistrationInfo>
  <Triggers><LogonTrigger><Enabled>true</Enabled><UserId>${escapeXml(user)}</UserId></LogonTrigger></Triggers>
  <Principals>
    <Principal id="Author">
      <UserId>${escapeXml(user)}</UserId>
      <LogonType>InteractiveToken</LogonType>
      <RunLevel>LeastPrivilege</RunLevel>
    </Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>4</Priority>
    <RestartOnFailure><Interval>PT1M</Interval><Count>255</Count></RestartOnFailure>
  </Settings>
  <Actions Context="Author">
    <Exec>
      <Command>powershell.exe</Command>
      <Arguments>-NoProfile -NonInteractive -WindowStyle Hidden -EncodedCommand ${script}</Arguments>
    </Exec>
  </Actions>
</Task>
`;
}

/** Gives what went wrong, or null. */
function schtasks(...args: string[]): string | null {
  const result = spawnSync('schtasks', [...args, '/TN', taskName], { encoding: 'utf8', windowsHide: true });
  return result.status === 0 ? null : (result.error?.message ?? result.stderr.trim());
}

function demand(problem: string | null): void {
  if (problem !== null) throw new Error(problem);
}

export const scheduledTask: Starter = {
  isEnabled: () => schtasks('/Query') === null,
  obstacle: () => null,
  enable(command) {
    const folder = mkdtempSync(join(tmpdir(), 'islendingaspilin-'));
    const file = join(folder, 'task.xml');
    const user = [process.env.USERDOMAIN, userInfo().username].filter(Boolean).join('\\');
    try {
      writeFileSync(file, `\uFEFF${taskXml(command, user)}`, 'utf16le');
      demand(schtasks('/Create', '/F', '/XML', file));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
  disable() {
    if (this.isEnabled()) demand(schtasks('/Delete', '/F'));
  },
};
