// Chromium makes no click while another finger is down, or after a slow press. Here every finger taps for itself.

import { createTouchRing, type TouchRing } from './touchRing';

interface Press {
  target: Element;
  x: number;
  y: number;
}

const presses = new Map<number, Press>();
let ring: TouchRing | undefined;

/** A fingertip's wobble, as a share of the screen's short side. */
const slip = 0.04;

function release(pointerId: number): Press | undefined {
  const press = presses.get(pointerId);
  presses.delete(pointerId);
  press?.target.removeAttribute('data-pressed');
  ring?.hide();
  return press;
}

/** Makes the coming lift of this finger no tap, because its press meant something else. */
export function cancelTap(pointerId: number): void {
  release(pointerId);
}

export function turnTouchesIntoClicks(): void {
  ring = createTouchRing();
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, { capture: true, passive: false });

  listen('pointerdown', ({ target, pointerId, clientX, clientY }) => {
    if (!(target instanceof Element)) return;
    release(pointerId);
    const button = target.closest('button');
    if (button?.querySelector('.card')) ring?.showAt(clientX, clientY);
    else button?.setAttribute('data-pressed', '');
    presses.set(pointerId, { target: button ?? target, x: clientX, y: clientY });
  });

  listen('pointercancel', ({ pointerId }) => release(pointerId));

  listen('pointerup', ({ pointerId, pointerType, clientX, clientY }) => {
    const press = release(pointerId);
    if (!press || pointerType !== 'touch' || !press.target.isConnected) return;
    const moved = Math.hypot(clientX - press.x, clientY - press.y);
    const modal = [...document.querySelectorAll('dialog[open]')];
    const covered = modal.length > 0 && !modal.some((dialog) => dialog.contains(press.target));
    if (moved > slip * Math.min(innerWidth, innerHeight) || covered || press.target.matches(':disabled')) return;
    press.target.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, clientX, clientY }));
  });

  // Chromium's own click would be a second tap, on whatever has just appeared under the finger.
  listen('click', (event) => {
    if (!event.isTrusted || (event as PointerEvent).pointerType !== 'touch') return;
    event.stopImmediatePropagation();
    event.preventDefault();
  });
}
