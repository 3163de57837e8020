import type { Messages } from '../translate';

/** Nominative, accusative and dative, parted by commas. English has one form. */
export const playerMessages = {
  you: { is: 'þú, þig, þér', en: 'you' },
  huginn: { is: 'Huginn, Hugin, Hugin', en: 'Huginn' },
  muninn: { is: 'Muninn, Munin, Munin', en: 'Muninn' },
  geri: { is: 'Geri, Gera, Gera', en: 'Geri' },
  freki: { is: 'Freki, Freka, Freka', en: 'Freki' },
  sleipnir: { is: 'Sleipnir, Sleipni, Sleipni', en: 'Sleipnir' },
  puffin: { is: 'Lundinn, Lundann, Lundanum', en: 'Puffin' },
  fox: { is: 'Refurinn, Refinn, Refnum', en: 'Fox' },
  whale: { is: 'Hvalurinn, Hvalinn, Hvalnum', en: 'Whale' },
  sheep: { is: 'Kindin, Kindina, Kindinni', en: 'Sheep' },
  seal: { is: 'Selurinn, Selinn, Selnum', en: 'Seal' },
  falcon: { is: 'Fálkinn, Fálkann, Fálkanum', en: 'Falcon' },
} satisfies Messages;
