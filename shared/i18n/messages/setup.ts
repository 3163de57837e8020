import type { Messages } from '../translate';

export const setupMessages = {
  title: { is: 'Hvernig viltu spila?', en: 'How will you play?' },
  people: { is: 'Leikmenn eða lið velja sér dýr', en: 'People or teams: each picks an animal' },
  computers: { is: 'Tölvuleikmenn', en: 'Computer players' },
  seats: { is: (n: number) => `${n} við borðið`, en: (n: number) => `${n} at the table` },
  tooFew: { is: 'Það þarf minnst þrjá leikmenn.', en: 'It takes at least three players.' },
  tooMany: { is: 'Það eru aðeins sex sæti.', en: 'There are only six seats.' },
  nobody: { is: 'Veldu fyrst annað dýr.', en: 'Pick another animal first.' },
  amongFriends: {
    is: 'Þið skiptist á við skjáinn. Fái einhver ekki að spyrja er spiluð önnur umferð.',
    en: 'You take turns at the screen. If someone never gets to ask, another round is played.',
  },

  variant: { is: 'Leikur', en: 'Game' },
  quick: { is: 'Stuttur leikur', en: 'Quick game' },
  quickMeans: {
    is: 'Fimm samstæður. Þú biður aðeins um samstæður sem þú átt spil í.',
    en: 'Five sets. You ask only for sets that you hold.',
  },
  1974: { is: 'Eins og 1974', en: 'As in 1974' },
  '1974Means': {
    is: 'Langur leikur með öllum 60 spilunum. Þú ræður hvenær þú leggur niður.',
    en: 'A long game with all 60 cards. You choose when to lay a set down.',
  },

  level: { is: 'Þyngd', en: 'Level' },
  level1: { is: 'Samstæða', en: 'The set' },
  level1Means: { is: 'Þú nefnir samstæðu: „Áttu landnámsmann?“', en: 'You name a set: “Do you have a settler?”' },
  level2: { is: 'Nafn', en: 'The name' },
  level2Means: { is: 'Þú þarft að nefna manneskjuna á spilinu.', en: 'You must name the person on the card.' },
  level3: { is: 'Fróðleikur', en: 'The story' },
  level3Means: {
    is: 'Þú nefnir manneskjuna og þarft líka að vita hvað stendur á spilinu.',
    en: 'You name the person, and must also know what the card says.',
  },

  strength: { is: 'Minni tölvunnar', en: 'Computer’s memory' },
  forgetful: { is: 'Gloppótt', en: 'Poor' },
  forgetfulMeans: { is: 'Tölvan gleymir nær öllu jafnóðum.', en: 'The computer forgets almost at once.' },
  attentive: { is: 'Sæmilegt', en: 'Fair' },
  attentiveMeans: { is: 'Tölvan man síðustu spurningar.', en: 'The computer remembers the last few questions.' },
  sharp: { is: 'Stálminni', en: 'Perfect' },
  sharpMeans: { is: 'Tölvan man allt sem sagt er við borðið.', en: 'The computer remembers all that is said.' },

  start: { is: 'Gefa spilin', en: 'Deal the cards' },
} satisfies Messages;
