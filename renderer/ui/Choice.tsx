import { Check } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from './Button';
import { classes } from './classes';
import './Choice.css';

interface ChoiceProps<Value> {
  /** Names the group for a screen reader. */
  label: string;
  options: readonly { value: Value; label: ComponentChildren }[];
  value: Value;
  onChoose(value: Value): void;
  class?: string;
}

/** A row of buttons of which one is chosen, and ticked. */
export function Choice<Value extends string | number | boolean>(props: ChoiceProps<Value>): VNode {
  return (
    <fieldset class={classes('choice', props.class)} aria-label={props.label}>
      {props.options.map(({ value, label }) => (
        <Button
          key={String(value)}
          data-value={String(value)}
          aria-pressed={value === props.value}
          icon={value === props.value ? Check : undefined}
          onClick={() => props.onChoose(value)}
        >
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
