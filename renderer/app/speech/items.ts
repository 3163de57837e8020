// A screen as a list of things to hear, taken from the page itself so that no screen has to describe itself twice.

import { computeAccessibleName } from 'dom-accessibility-api';
import type { Words } from '../../../shared/i18n/catalogue';
import { languageOf, linesOf, textLines } from '../../ui/speech/lines';
import type { Line } from '../../ui/speech/voice';

export interface Item {
  /** Null for the spoken mode's own choices. */
  element: HTMLElement | null;
  lines(): Line[];
  /** Absent for text and pictures. */
  select?(): void;
}

/** The spoken mode has its own ways to listen, scroll and change the volume, and sizes mean nothing by ear. */
const forTheEye =
  '[data-listen], [data-for-the-eye], [data-action="sound"], [data-action="large-text"], .scroller-buttons, button[tabindex="-1"]';
const passedOver = `[aria-hidden="true"], [inert], [role="status"], :disabled, dialog, ${forTheEye}`;
const controls = 'button, [role="button"]';
const pictures = '[role="img"][aria-label], img[alt]:not([alt=""])';

function nameOf(element: HTMLElement): Line[] {
  // One line, as a short name must sound at once.
  const text = computeAccessibleName(element).replace(/\s+/g, ' ');
  return textLines(text, languageOf(element));
}

function controlItem(element: HTMLElement, t: Words<'speech'>): Item {
  const isUnavailable = (): boolean => element.getAttribute('aria-disabled') === 'true';
  return {
    element,
    lines() {
      const pressed = element.getAttribute('aria-pressed');
      const state = isUnavailable() ? t.unavailable : pressed === 'true' ? t.chosen : '';
      return [...nameOf(element), ...textLines(state, document.documentElement.lang)];
    },
    select() {
      if (!isUnavailable()) element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
    },
  };
}

function hasOwnWords(element: Element): boolean {
  return [...element.childNodes].some((node) => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data));
}

export function itemsIn(parent: Element, t: Words<'speech'>): Item[] {
  return [...parent.children].flatMap((element): Item[] => {
    if (!(element instanceof HTMLElement) || element.matches(passedOver)) return [];
    const isShown =
      element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === 'contents';
    if (!isShown) return [];
    if (element.matches(controls)) return [controlItem(element, t)];
    if (element.matches(pictures)) return [{ element, lines: () => nameOf(element) }];
    const isText = hasOwnWords(element) || element.matches('p, h1, h2, h3, [data-read]');
    if (!isText) return itemsIn(element, t);
    const within = [...element.querySelectorAll<HTMLElement>(controls)].filter(
      (control) => !control.matches(passedOver),
    );
    const text = linesOf(element).length > 0 ? [{ element, lines: () => linesOf(element) }] : [];
    return [...text, ...within.map((control) => controlItem(control, t))];
  });
}

const stepsAhead = 8;

/** How the items within a few steps either way begin, the nearest first. */
export function linesAround(items: Item[], index: number): Line[] {
  return Array.from({ length: Math.min(stepsAhead, items.length) }, (_, before) => before + 1).flatMap((steps) =>
    [index + steps, index - steps].flatMap((place) => {
      const item = items.at(place % items.length);
      // A text is slow to make and would hold up the names, so it waits until it is one step away.
      return item && (item.select || steps === 1) ? item.lines().slice(0, 1) : [];
    }),
  );
}
