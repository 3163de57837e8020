import type { VNode } from 'preact';
import { Drawing } from './Emblem';

const tokens = import.meta.glob<string>('../../resources/art/tokens/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A player's figure. `name` is a file in `resources/art/tokens`, without `.svg`. */
export function Token({ name, class: extra }: { name: string; class?: string }): VNode {
  return <Drawing svg={tokens[`../../resources/art/tokens/${name}.svg`] ?? ''} class={extra} />;
}
