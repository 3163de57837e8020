import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const doubleTapMilliseconds = 350;
/** As a share of the screen's short side. */
const doubleTapReach = 0.04;

/**
 * Controls come and go under the finger, so the second half of a double tap, or a key held down, would press one
 * that the visitor has not even seen.
 */
export function useDoubleTapGuard(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = root.current;
    let last: { tap: MouseEvent; control: Element | null } | null = null;
    const onClick = (tap: MouseEvent): void => {
      if (tap.clientX === 0 && tap.clientY === 0) return;
      const control = (tap.target as Element).closest('button');
      const isEcho =
        last !== null &&
        tap.timeStamp - last.tap.timeStamp < doubleTapMilliseconds &&
        Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) <
          doubleTapReach * Math.min(innerWidth, innerHeight);
      if (isEcho && control !== last?.control) tap.stopPropagation();
      else last = { tap, control };
    };
    const onKey = (key: KeyboardEvent): void => {
      if (key.repeat && key.key === 'Enter') key.preventDefault();
    };
    element?.addEventListener('click', onClick, true);
    element?.addEventListener('keydown', onKey, true);
    return () => {
      element?.removeEventListener('click', onClick, true);
      element?.removeEventListener('keydown', onKey, true);
    };
  }, [root]);
}

/** When the focused control goes, or its work is done, the keyboard moves to the control that plays on. */
export function useFocusKeeper(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    let wasMove: Element | null = null;
    const keep = (): void => {
      const focused = document.activeElement;
      const spent = focused === wasMove && !focused?.hasAttribute('data-move');
      if (!focused || spent || focused.matches('body, main, [inert] *')) {
        const next =
          element.querySelector<HTMLElement>('[data-advised]') ?? element.querySelector<HTMLElement>('[data-move]');
        next?.focus({ preventScroll: true });
      }
      remember();
    };
    const remember = (): void => {
      wasMove = document.activeElement?.hasAttribute('data-move') ? document.activeElement : null;
    };
    const observer = new MutationObserver(() => {
      // Focusing forces a layout, which a visitor who only touches should not pay for.
      if (document.documentElement.hasAttribute('data-keyboard')) keep();
    });
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ['data-move'] });
    element.addEventListener('focusin', remember);
    if (document.documentElement.hasAttribute('data-keyboard')) keep();
    return () => {
      observer.disconnect();
      element.removeEventListener('focusin', remember);
    };
  }, [root]);
}
