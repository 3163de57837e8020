import type { ImportProblem } from '../bridge/curator';
import type { Language } from '../i18n/language';
import { importPlaceMessages as messages } from '../i18n/messages/importProblems';

/** "cards.csv, row 4, column F (image)". Empty for a problem with the folder as a whole. */
export function problemPlace({ file, row, column }: ImportProblem, language: Language): string {
  return [file, row && messages.row[language](row), column && messages.column[language](column)]
    .filter(Boolean)
    .join(', ');
}
