import { cancelTap } from './taps';

const holdMilliseconds = 3000;
/** The side of each corner, as a share of the screen's short side. */
const cornerShare = 0.12;

function inTopCorner({ clientX, clientY }: PointerEvent): boolean {
  const side = cornerShare * Math.min(innerWidth, innerHeight);
  return clientY < side && Math.min(clientX, innerWidth - clientX) < side;
}

/** Holding either top corner for three seconds, or Ctrl+Alt+S. Each finger is followed by itself. */
export function watchStaffEntry(openStaff: () => void): void {
  const holds = new Map<number, number>();

  function letGo({ pointerId }: PointerEvent): void {
    clearTimeout(holds.get(pointerId));
    holds.delete(pointerId);
  }

  function press(event: PointerEvent): void {
    letGo(event);
    if (!inTopCorner(event)) return;
    const open = (): void => {
      letGo(event);
      cancelTap(event.pointerId);
      openStaff();
    };
    holds.set(event.pointerId, window.setTimeout(open, holdMilliseconds));
  }

  window.addEventListener('pointerdown', press, true);
  window.addEventListener('pointermove', (event) => holds.size > 0 && !inTopCorner(event) && letGo(event), true);
  window.addEventListener('pointerup', letGo, true);
  window.addEventListener('pointercancel', letGo, true);
  window.addEventListener('keydown', (event) => {
    if (event.ctrlKey && event.altKey && event.code === 'KeyS') openStaff();
  });
}
