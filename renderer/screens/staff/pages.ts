import { Activity, ChartColumn, Clock, type IconNode, KeyRound, Sun } from 'lucide';
import type { ComponentType } from 'preact';
import type { Localized } from '../../../shared/i18n/language';
import { panelMessages } from '../../../shared/i18n/messages/staff';
import { DailyPage } from './DailyPage';
import { HoursPage } from './HoursPage';
import { PinPage } from './PinPage';
import { StatusPage } from './StatusPage';
import { UsagePage } from './UsagePage';

interface StaffPage {
  id: string;
  title: Localized;
  icon: IconNode;
  /** Fills the area under the page's `h2`, as its one child. */
  Page: ComponentType;
}

export const pages: [StaffPage, ...StaffPage[]] = [
  { id: 'daily', title: panelMessages.daily, icon: Sun, Page: DailyPage },
  { id: 'hours', title: panelMessages.hours, icon: Clock, Page: HoursPage },
  { id: 'usage', title: panelMessages.usage, icon: ChartColumn, Page: UsagePage },
  { id: 'status', title: panelMessages.status, icon: Activity, Page: StatusPage },
  { id: 'pin', title: panelMessages.pin, icon: KeyRound, Page: PinPage },
];
