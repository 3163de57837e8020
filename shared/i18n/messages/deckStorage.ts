import type { Messages } from '../translate';

export const deckStorageMessages = {
  fileUnreadable: {
    is: (file: string) => `Ekki er hægt að lesa skrána ${file}.`,
    en: (file: string) => `The file ${file} cannot be read.`,
  },
  fileNotJson: {
    is: (file: string, line: number) => `Skráin ${file} er skemmd eða ófullgerð. Lesturinn stöðvaðist í línu ${line}.`,
    en: (file: string, line: number) => `The file ${file} is damaged or incomplete. Reading stopped at line ${line}.`,
  },
  fieldWrong: {
    is: (file: string, field: string, reason: string) => `Villa í skránni ${file}, reit ${field}: ${reason}`,
    en: (file: string, field: string, reason: string) => `An error in the file ${file}, field ${field}: ${reason}`,
  },
  notAVersion: { is: 'Forritið þekkir ekki þetta gildi.', en: 'The app does not know this value.' },
  versionSetAside: {
    is: (cause: string) => `${cause} Sú útgáfa spilanna var lögð til hliðar og síðasta heila útgáfan er sýnd.`,
    en: (cause: string) => `${cause} That version of the deck was set aside, and the last good one is shown.`,
  },
  historyRebuilt: {
    is: 'Listinn yfir útgáfur spilanna var ólæsilegur og var endurgerður. Athugaðu hvort rétt útgáfa er sýnd.',
    en: 'The list of deck versions could not be read, and was rebuilt. Check that the right version is shown.',
  },
  scansDamaged: {
    is: (names: string) =>
      `Skannaðar myndir eru skemmdar eða horfnar og birtast ekki: ${names}. Lestu þær inn aftur eða endurheimtu afrit.`,
    en: (names: string) =>
      `Scans are damaged or missing, and are not shown: ${names}. Import them again, or restore a backup.`,
  },
  deckUnchanged: { is: 'Spilin á skjánum eru óbreytt.', en: 'The deck on show is unchanged.' },
  nothingSaved: { is: 'Ekkert var vistað.', en: 'Nothing was saved.' },
  countsNotRestored: {
    is: 'Spilin og stillingarnar voru endurheimt en ekki allar talningarnar.',
    en: 'The deck and settings were restored, but not all the counts.',
  },
  nothingWaiting: {
    is: 'Ekkert bíður birtingar. Byrjaðu aftur.',
    en: 'Nothing is waiting to be published. Please start again.',
  },
  jobStopped: {
    is: 'Verkið stöðvaðist óvænt og engu var breytt. Reyndu aftur.',
    en: 'The job stopped unexpectedly, and nothing was changed. Please try again.',
  },
  jobStoppedAt: {
    is: (file: string) => `Verkið stöðvaðist við skrána „${file}“ og engu var breytt. Athugaðu hana og reyndu aftur.`,
    en: (file: string) => `The job stopped at the file “${file}”, and nothing was changed. Check it and try again.`,
  },
  notABackup: {
    is: 'Þessi skrá er ekki afrit af sýningunni. Veldu skrá sem var vistuð á þessari síðu.',
    en: 'This file is not a backup of the exhibit. Choose a file that was saved from this page.',
  },
  backupDamaged: {
    is: (part: string) => `Afritið er skemmt eða ófullgert (${part}). Engu var breytt. Prófaðu annað afrit.`,
    en: (part: string) => `The backup is damaged or incomplete (${part}). Nothing was changed. Try another backup.`,
  },
  backupTooNew: {
    is: 'Afritið er úr nýrri útgáfu forritsins. Uppfærðu forritið fyrst.',
    en: 'The backup is from a newer version of the app. Update the app first.',
  },
  backupTooLarge: {
    is: 'Skráin er stærri en nokkurt afrit af sýningunni getur verið. Veldu aðra skrá.',
    en: 'The file holds more than any backup of the exhibit can. Choose another file.',
  },
} satisfies Messages;

export const deckFileNames = {
  export: { is: (date: string) => `Íslendingaspilin ${date}`, en: (date: string) => `Íslendingaspilin ${date}` },
  backup: {
    is: (date: string) => `Íslendingaspilin afrit ${date}`,
    en: (date: string) => `Íslendingaspilin backup ${date}`,
  },
  printout: { is: 'Íslendingaspilin til útprentunar', en: 'Íslendingaspilin to print' },
} satisfies Messages;
