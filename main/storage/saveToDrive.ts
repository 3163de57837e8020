import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { SavedFile } from '../../shared/bridge/staff';
import { storageMessages } from '../../shared/i18n/messages/storage';
import type { Drives } from './drives';
import { explainFailedWrite, writeDurably } from './durable';

export function unusedName(folder: string, wantedName: string): string {
  const { name: stem, ext } = parse(wantedName);
  let name = wantedName;
  for (let copy = 2; existsSync(join(folder, name)); copy += 1) name = `${stem} (${copy})${ext}`;
  return name;
}

/** Saves under a name that nothing in the folder has. Once it answers, the stick can be pulled. */
export async function saveToDrive(
  drives: Drives,
  folder: string,
  wantedName: string,
  content: () => Promise<Uint8Array>,
): Promise<SavedFile> {
  try {
    const bytes = await content();
    const target = await drives.confine(folder);
    const name = unusedName(target, wantedName);
    await writeDurably(join(target, name), bytes);
    return { name };
  } catch (error) {
    return { problem: explainFailedWrite(error, storageMessages.fileNotSaved) };
  }
}
