import type { Sentence, SpeechCalls } from '../../../shared/bridge/speech';

export interface Sounds {
  /** For a sentence that someone is waiting to hear. Null when nothing can speak. */
  get(sentence: Sentence): Promise<Uint8Array | null>;
  /** Goes on making ready what is likely to be asked for, if it is not doing so already. */
  workAhead(): void;
}

const keyOf = ({ text, language }: Sentence): string => `${language} ${text}`;

/**
 * Has the `likely` sentences made into the main process's cache, first ones first. A voice cannot be stopped in
 * mid-sentence, so they go one at a time, and only while nothing else is being made.
 */
export function createSounds(synthesise: SpeechCalls['synthesise'], likely: () => Sentence[]): Sounds {
  const asked = new Set<string>();
  let underWay = 0;

  async function get({ text, language }: Sentence): Promise<Uint8Array | null> {
    asked.add(keyOf({ text, language }));
    underWay += 1;
    const sound = await synthesise({ text, language }).catch(() => null);
    underWay -= 1;
    workAhead();
    return sound;
  }

  function workAhead(): void {
    const next = underWay === 0 && likely().find((sentence) => !asked.has(keyOf(sentence)));
    if (next) void get(next);
  }

  return { get, workAhead };
}
