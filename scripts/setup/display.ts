import { spawn, spawnSync } from 'node:child_process';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Display {
  /** The value for `DISPLAY`. */
  name: string;
  stop(): void;
}

function hasWindowManager(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.DISPLAY) && spawnSync('wmctrl', ['-m'], { env }).status === 0;
}

/** Starts a private X display with a window manager. It ends with this process at the latest. */
export async function startDisplay(width = 1920, height = 1080): Promise<Display> {
  const args = ['-displayfd', '3', '-screen', '0', `${width}x${height}x24`, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const number = (await text(server.stdio[3] as Readable)).trim();
  if (number === '') throw new Error('Xvfb did not start.');

  const name = `:${number}`;
  const env = { ...process.env, DISPLAY: name };
  const manager = spawn('openbox', ['--sm-disable'], { env, stdio: 'ignore' });
  server.unref();
  manager.unref();
  const stop = (): void => {
    process.off('exit', stop);
    manager.kill();
    server.kill();
  };
  process.on('exit', stop);

  // A window that opens before the manager is up gets neither focus nor full screen.
  for (let tries = 0; !hasWindowManager(env); tries++) {
    if (tries === 600) throw new Error(`Openbox did not start on display ${name}.`);
    await sleep(50);
  }
  return { name, stop };
}

/** On Linux with no display, or a bare one as under xvfb-run, starts one for this process and its children. */
export async function ensureDisplay(): Promise<void> {
  if (process.platform === 'linux' && !hasWindowManager(process.env)) process.env.DISPLAY = (await startDisplay()).name;
}
