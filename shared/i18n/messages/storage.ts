import { isSingularInIcelandic } from '../format';
import type { Messages } from '../translate';

export const storageMessages = {
  copyUsed: {
    is: (file: string) => `Skráin ${file} var skemmd eða horfin. Síðasta heila afritið var notað.`,
    en: (file: string) => `The file ${file} was damaged or missing. Its last good copy was used.`,
  },
  settingsLost: {
    is: 'Stillingarnar og afrit þeirra voru ólæsileg, svo sjálfgefnar stillingar gilda. Farðu yfir þær.',
    en: 'The settings and their copy could not be read, so the defaults are in use. Please check them.',
  },
  pinLost: {
    is: 'Skráin með PIN-númerinu og afrit hennar voru ólæsileg. Síðum starfsfólks var læst.',
    en: 'The PIN file and its copy could not be read. The staff panel was locked.',
  },
  pinReset: {
    is: 'PIN-númerinu var eytt við ræsingu.',
    en: 'The PIN was cleared at start-up.',
  },
  linesDamaged: {
    is: (file: string, count: number) =>
      `Í talningaskránni ${file} ${isSingularInIcelandic(count) ? `var ${count} lína skemmd` : `voru ${count} línur skemmdar`}. Aðrar heimsóknir teljast með.`,
    en: (file: string, count: number) =>
      `The counts in ${file} had ${count} damaged ${count === 1 ? 'line' : 'lines'}. The other visits still count.`,
  },
  diskFull: { is: 'Diskurinn er fullur.', en: 'The disk is full.' },
  diskReadOnly: { is: 'Diskurinn er skrifvarinn.', en: 'The disk is read-only.' },
  diskGone: { is: 'Diskurinn eða mappan finnst ekki lengur.', en: 'The disk or folder is no longer there.' },
  diskFailed: {
    is: (code: string) => `Ekki tókst að skrifa á diskinn (${code}).`,
    en: (code: string) => `The disk could not be written to (${code}).`,
  },
  settingsNotSaved: {
    is: 'Breytingin gildir núna en tapast við endurræsingu.',
    en: 'The change applies now, but will be lost at a restart.',
  },
  pinNotSaved: {
    is: 'Nýja PIN-númerið gildir aðeins fram að endurræsingu.',
    en: 'The new PIN holds only until a restart.',
  },
  countsNotSaved: {
    is: 'Heimsóknir eru taldar áfram og vistaðar þegar það er hægt.',
    en: 'Visits are still counted, and will be saved when that is possible.',
  },
  nothingCanBeSaved: {
    is: 'Sýningin gengur en getur ekki vistað stillingar eða talningar.',
    en: 'The exhibit runs, but cannot save settings or counts.',
  },
  fileNotSaved: { is: 'Skráin var ekki vistuð.', en: 'The file was not saved.' },
} satisfies Messages;
