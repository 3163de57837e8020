import './ui/tokens.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './app/App';
import { watchActivity } from './app/activity';
import { connectHost } from './app/host';
import { supportKeyboard } from './app/keyboard';
import { preloadScreens } from './app/screenTable';
import { watchStaffEntry } from './app/staffEntry';
import { turnTouchesIntoClicks } from './app/taps';
import { createVisits } from './app/visits';

async function start(): Promise<void> {
  const host = await connectHost();
  const visits = createVisits(host);
  turnTouchesIntoClicks();
  supportKeyboard();
  watchActivity(visits);
  watchStaffEntry(visits.openStaff);
  render(<App host={host} visits={visits} />, document.body);
  requestIdleCallback(() => void preloadScreens());
}

void start();
