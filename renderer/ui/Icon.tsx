import type { IconNode } from 'lucide';
import { h, type VNode } from 'preact';
import './Icon.css';

/** `shape` is an icon from `lucide`. It is decoration: the words beside it carry the meaning. */
export function Icon({ shape }: { shape: IconNode }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
