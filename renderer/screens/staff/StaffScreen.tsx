import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useHost } from '../../ui/context';
import { Panel } from './Panel';
import { PinGate } from './PinGate';

export function StaffScreen(): VNode {
  const { bridge } = useHost();
  const unlocked = useSignal(false);
  // However the visit ends, the next person meets the pad.
  useEffect(() => () => void bridge.lockPanel(), [bridge]);

  return unlocked.value ? (
    <Panel onLapse={() => (unlocked.value = false)} />
  ) : (
    <PinGate onUnlock={() => (unlocked.value = true)} />
  );
}
