// The notice after repeated failures: a page of its own that needs no deck, bridge or screen, as any may be at fault.
import '../ui/tokens.css';
import '../ui/base.css';
import './resting.css';
import { languages } from '../../shared/i18n/language';
import { restingMessages } from '../../shared/i18n/messages/kiosk';
import { lockDownPage } from './lockdown';
import { watchStaffEntry } from './staffEntry';

for (const lang of languages) {
  const section = Object.assign(document.createElement('section'), { lang });
  section.append(
    Object.assign(document.createElement('h1'), { textContent: restingMessages.title[lang] }),
    Object.assign(document.createElement('p'), { textContent: restingMessages.text[lang] }),
  );
  document.querySelector('main')?.append(section);
}
lockDownPage();
watchStaffEntry(() => location.assign('./#staff'));
