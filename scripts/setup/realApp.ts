import { ensureBuilt } from '../build/index';
import { ensureDisplay } from './display';
import { type Runtime, resolveRuntime } from './runtime.mjs';
import { checkSandbox, installSystemPackages, missingLibraries, missingPrograms } from './system.mjs';

let prepared: Promise<Runtime> | undefined;

async function prepare(): Promise<Runtime> {
  const runtime = await resolveRuntime();
  installSystemPackages([
    ...missingLibraries(runtime.executable),
    ...missingPrograms({
      Xvfb: 'xvfb',
      openbox: 'openbox',
      wmctrl: 'wmctrl',
      xdotool: 'xdotool',
      xrandr: 'x11-xserver-utils',
    }),
  ]);
  checkSandbox(runtime.executable);
  await ensureBuilt();
  await ensureDisplay();
  return runtime;
}

/** All that a test or a measurement needs before it drives the real app: runtime, system packages, build and display. */
export function prepareRealApp(): Promise<Runtime> {
  prepared ??= prepare();
  return prepared;
}
