import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useVisit } from './context';

export interface Scroll {
  ref: RefObject<HTMLElement | null>;
  hasBefore: ReadonlySignal<boolean>;
  hasAfter: ReadonlySignal<boolean>;
  /** Moves by most of a view, so that the reader keeps their place. */
  page(direction: -1 | 1): void;
  moveTo(offset: number): void;
}

/** Lets buttons do what a swipe does. */
export function useScroll(axis: 'x' | 'y'): Scroll {
  const visit = useVisit();
  const ref = useRef<HTMLElement>(null);
  const hasBefore = useSignal(false);
  const hasAfter = useSignal(false);

  const measure = (box: HTMLElement): { offset: number; view: number; total: number } =>
    axis === 'x'
      ? { offset: box.scrollLeft, view: box.clientWidth, total: box.scrollWidth }
      : { offset: box.scrollTop, view: box.clientHeight, total: box.scrollHeight };

  useEffect(() => {
    const box = ref.current;
    if (!box) return;
    const update = (): void => {
      const { offset, view, total } = measure(box);
      hasBefore.value = offset > 2;
      hasAfter.value = offset + view < total - 2;
    };
    // A frame later, because the buttons that this may bring in resize the box again.
    const observer = new ResizeObserver(() => requestAnimationFrame(update));
    for (const element of [box, box.firstElementChild]) if (element) observer.observe(element);
    box.addEventListener('scroll', update, { passive: true });
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', update);
    };
  }, []);

  const moveTo = (offset: number): void => {
    const box = ref.current;
    if (!box) return;
    const now = measure(box);
    // A glide past many views is only a blur, and slow to draw.
    const jump = visit.reducedMotion.value || Math.abs(offset - now.offset) > now.view * 1.5;
    box.scrollTo({ [axis === 'x' ? 'left' : 'top']: offset, behavior: jump ? 'instant' : 'smooth' });
  };

  const page = (direction: -1 | 1): void => {
    if (!ref.current) return;
    const { offset, view } = measure(ref.current);
    moveTo(offset + direction * view * 0.75);
  };

  return { ref, hasBefore, hasAfter, page, moveTo };
}
