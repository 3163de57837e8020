import { cancelTap } from './taps';

const holdMilliseconds = 3000;
/** The side of each corner, as a share of the screen's short side. */
const cornerShare = 0.12;

function inTopCorner({ clientX, clientY }: PointerEvent | Touch): boolean {
  const side = cornerShare * Math.min(innerWidth, innerHeight);
  return clientY < side && Math.min(clientX, innerWidth - clientX) < side;
}

function followHold({ pointerId, pointerType, target }: PointerEvent, onHeld: () => void): void {
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  const timer = window.setTimeout(() => {
    letGo();
    cancelTap(pointerId);
    onHeld();
  }, holdMilliseconds);

  function letGo(): void {
    clearTimeout(timer);
    listening.abort();
  }

  const onPointer = (event: PointerEvent): void => {
    const stays = event.type === 'pointermove' && inTopCorner(event);
    if (event.pointerId === pointerId && !stays) letGo();
  };
  window.addEventListener('pointermove', onPointer, options);
  window.addEventListener('pointerup', onPointer, options);
  if (pointerType !== 'touch') window.addEventListener('pointercancel', onPointer, options);

  // Chromium takes a finger's wobble for a scroll and cancels its pointer, but its touch events go on.
  const onTouch = (event: Event): void => {
    if (![...(event as TouchEvent).targetTouches].some(inTopCorner)) letGo();
  };
  for (const type of ['touchmove', 'touchend', 'touchcancel']) target?.addEventListener(type, onTouch, options);
}

/** Holding either top corner for three seconds, whatever other fingers do, or Ctrl+Alt+S. */
export function watchStaffEntry(openStaff: () => void): void {
  window.addEventListener('pointerdown', (event) => inTopCorner(event) && followHold(event, openStaff), true);
  window.addEventListener('keydown', (event) => {
    if (event.ctrlKey && event.altKey && event.code === 'KeyS') openStaff();
  });
}
