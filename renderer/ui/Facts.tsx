import type { ComponentChildren, VNode } from 'preact';
import { classes } from './classes';
import './Facts.css';

export function Facts({ children, class: extra }: { children: ComponentChildren; class?: string }): VNode {
  return <dl class={classes('facts', extra)}>{children}</dl>;
}

export function Fact({ label, children }: { label: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
