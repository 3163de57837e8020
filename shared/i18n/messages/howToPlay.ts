import type { Messages } from '../translate';

export const howToPlayMessages = {
  steps: { is: 'Skrefin fjögur', en: 'The four steps' },
  step: { is: (n: number) => `${n}. skref`, en: (n: number) => `Step ${n}` },
  next: { is: 'Næsta skref', en: 'Next step' },
  fromStart: { is: 'Byrja aftur', en: 'Start again' },
  deal: { is: 'Öll spilin eru gefin', en: 'Every card is dealt' },
  dealText: {
    is: 'Fjögur spil mynda samstæðu. Reyndu að safna sem flestum samstæðum.',
    en: 'Four cards make a set. Try to collect as many sets as you can.',
  },
  ask: { is: 'Biddu um spil', en: 'Ask for a card' },
  askText: {
    is: 'Veldu samstæðu og spyrðu einhvern. Eigi hann spil í henni færðu það og spyrð aftur.',
    en: 'Choose a set and ask someone. If they hold a card from it, you get it and ask again.',
  },
  miss: { is: 'Sá sem segir nei á leik', en: 'Whoever says no goes next' },
  missText: {
    is: 'Eigi hann ekki spilið fær hann að spyrja. Hlustaðu vel og mundu hver á hvað.',
    en: 'If they have none, it is their turn to ask. Listen well, and remember who holds what.',
  },
  lay: { is: 'Leggðu samstæðuna niður', en: 'Lay the set down' },
  layText: {
    is: 'Á borðinu er hún örugg. Þegar öll spilin eru gengin upp vinnur sá sem á flestar samstæður.',
    en: 'On the table it is safe. When every card is down, whoever has the most sets wins.',
  },
} satisfies Messages;
