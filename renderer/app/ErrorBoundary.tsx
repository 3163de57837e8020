import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

/** Shows the bare ground in place of a half-drawn screen, for the moment until the page is replaced. */
export function ErrorBoundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary((caught) => reportError(caught));
  return error ? null : children;
}
