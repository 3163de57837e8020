import type { Messages } from '../translate';

export const attractMessages = {
  invitation: { is: 'Snertu til að byrja', en: 'Touch to begin' },
  tagline: { is: 'Þúsund ára saga á sextíu spilum', en: 'A thousand years on sixty cards' },
  noPin: { is: 'Starfsfólk: PIN-númer hefur ekki verið valið.', en: 'Staff: no PIN has been set.' },
} satisfies Messages;

export const homeMessages = {
  lead: {
    is: 'Sextíu manns úr sögu Íslands á spilum frá 1974. Safnaðu fjórum sem eiga saman!',
    en: 'A 1974 card game with sixty people from Iceland’s history. Collect four that belong together!',
  },
  play: { is: 'Spila', en: 'Play' },
  playHint: { is: 'Stuttur leikur við Hugin og Munin', en: 'A quick game with Huginn and Muninn' },
  browse: { is: 'Skoða spilin', en: 'See the cards' },
  browseHint: { is: '60 spil í 15 samstæðum', en: '60 cards in 15 sets' },
  timeline: { is: 'Tímalína', en: 'Timeline' },
  timelineHint: { is: 'Þúsund ár í sjónhendingu', en: 'A thousand years at a glance' },
  setup: { is: 'Fleiri leiðir til að spila', en: 'More ways to play' },
  rules: { is: 'Spilareglurnar', en: 'The rules' },
  correction: { is: 'Leiðréttingin', en: 'The correction' },
  about: { is: 'Um spilin', en: 'About the deck' },
} satisfies Messages;
