import type { Messages } from '../translate';

export const commonMessages = {
  title: { is: 'Íslendingaspilin', en: 'Íslendingaspilin' },
  languageName: { is: 'Íslenska', en: 'English' },
  home: { is: 'Heim', en: 'Home' },
  back: { is: 'Til baka', en: 'Back' },
  close: { is: 'Loka', en: 'Close' },
  up: { is: 'Upp', en: 'Up' },
  down: { is: 'Meira', en: 'More' },
  rules: { is: 'Spilareglur', en: 'Rules' },
  navigation: { is: 'Leiðir og stillingar', en: 'Navigation and settings' },
  largeText: { is: 'Stærra letur', en: 'Larger text' },
  lessMotion: { is: 'Minni hreyfing', en: 'Less motion' },
  leaveTitle: { is: 'Viltu hætta að spila?', en: 'Leave the game?' },
  leaveText: {
    is: 'Leiknum er ekki lokið og hann geymist ekki.',
    en: 'The game is not over, and it will not be kept.',
  },
  keepPlaying: { is: 'Halda áfram að spila', en: 'Keep playing' },
  leave: { is: 'Hætta', en: 'Leave' },
  idleTitle: { is: 'Ertu enn hér?', en: 'Are you still there?' },
  idleText: {
    is: 'Snertu skjáinn til að halda áfram. Annars byrjar sýningin upp á nýtt.',
    en: 'Touch the screen to go on. Otherwise the exhibit starts afresh.',
  },
  stillHere: { is: 'Ég er hér', en: 'I am here' },
  deckProblemTitle: { is: 'Ekki tókst að lesa spilastokkinn', en: 'The deck could not be read' },
  tellStaff: { is: 'Vinsamlegast láttu starfsfólk vita.', en: 'Please tell a member of staff.' },
} satisfies Messages;
