import type { Bridge } from '../../shared/bridge';

/** The main process replaces a page that stops answering, and refreshes an idle one at night. */
export function answerPings(bridge: Bridge, isIdle: () => boolean): void {
  const beat = (): void => void bridge.heartbeat({ idle: isIdle() });
  bridge.onPing(beat);
  beat();
}
