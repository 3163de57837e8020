import type { Localized } from '../../shared/i18n/language';

/** A system's own means of starting the exhibit at login, and again whenever it exits with anything but 0. */
export interface Starter {
  isEnabled(): boolean;
  /** What will keep it from working on this computer. */
  obstacle(): Localized | null;
  enable(command: string[]): void;
  disable(): void;
}
