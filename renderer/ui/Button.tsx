import type { IconNode } from 'lucide';
import type { ComponentProps, VNode } from 'preact';
import { classes } from './classes';
import { type Route, useVisit } from './context';
import { Icon } from './Icon';
import './Button.css';

export type ButtonProps = Omit<ComponentProps<'button'>, 'class' | 'type'> & {
  /** A screen has one `primary` action. */
  look?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: IconNode;
  class?: string;
};

export function Button({ look = 'plain', icon, class: extra, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={classes('button', `button-${look}`, extra)} {...rest}>
      {icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}

/** A button that opens a screen. */
export function LinkButton({ to, ...rest }: ButtonProps & { to: Route }): VNode {
  const visit = useVisit();
  return <Button data-to={to.screen} onClick={() => visit.go(to)} {...rest} />;
}
