import type { Phrase } from '../../shared/speech/pronounce';
import type { EspeakResult, EspeakRun } from './espeak.worker';
import { helperProcess, Stopped } from './helperProcess';
import { newestFirst } from './newestFirst';
import type { PiperRun } from './piper.worker';
import type { Voice } from './voices';

export interface Synthesiser {
  /** eSpeak NG turns the words into sounds, and the voice's model says them. */
  natural(phrases: Phrase[], voice: Voice): Promise<Uint8Array>;
  /** eSpeak NG's own voice. */
  embedded(phrases: Phrase[], language: string): Promise<Uint8Array>;
  stop(): void;
}

/** An English model has never heard some Icelandic sounds, and gets the nearest that it can make. */
const nearestInEnglish: Record<string, string> = {
  ...{ r: 'ɹ', ɾ: '', ɣ: 'ɡ', c: 'k', ɟ: 'ɡ', x: 'h', ç: 'h', ɲ: 'n', y: 'ʊ', ʏ: 'ʊ', ø: 'ɜ', œ: 'ɜ', o: 'ə' },
  '#': '',
};

/** Phrases hold only letters, digits and stops, so nothing in them can be taken for markup or an option. */
function markUp(phrases: Phrase[], voice: string): string {
  return phrases
    .map(({ words, isIcelandic, pause }) => `<voice name="${isIcelandic ? 'is' : voice}">${words}${pause}</voice>`)
    .join(' ');
}

export function createSynthesiser(): Synthesiser {
  const espeak = helperProcess<EspeakRun, EspeakResult>('espeak');
  const piper = helperProcess<PiperRun, Uint8Array>('piper');
  const turns = newestFirst();

  async function soundsOf(phrases: Phrase[], { config, language }: Voice): Promise<string> {
    const own = config.espeak.voice;
    // With a comma after each phrase, each comes back as one line.
    const text = markUp(
      phrases.map((phrase) => ({ ...phrase, pause: ',' })),
      own,
    );
    const { lines } = await espeak.ask({ args: ['-q', '--ipa', '-m', '-b', '1', '-v', own, text] });
    const sounds = lines.map((line) => line.replace(/\([\w-]+\)/g, '').trim()).filter(Boolean);
    if (sounds.length === 0) throw new Error(`eSpeak NG has no rules for "${own}"`);
    return sounds
      .map((line, index) => {
        const { isIcelandic = false, pause = '' } = phrases[index] ?? {};
        const adapt = isIcelandic && language === 'en';
        return (adapt ? line.replace(/./gu, (sound) => nearestInEnglish[sound] ?? sound) : line) + pause;
      })
      .join(' ');
  }

  async function embedded(phrases: Phrase[], language: string): Promise<Uint8Array> {
    const output = 'speech.wav';
    const args = ['-w', output, '-s', '150', '-m', '-b', '1', '-v', language, markUp(phrases, language)];
    return (await espeak.ask({ args, output })).file ?? new Uint8Array();
  }

  async function natural(phrases: Phrase[], voice: Voice): Promise<Uint8Array> {
    // The voice loads while the words are turned into sounds.
    const [phonemes] = await Promise.all([soundsOf(phrases, voice), piper.ask({ voice, phonemes: '' })]);
    return piper.ask({ voice, phonemes });
  }

  return {
    natural: (phrases, voice) => turns.take(() => natural(phrases, voice)),
    // A language that it has no rules for is read by the English ones, which beats silence.
    embedded: (phrases, language) =>
      turns.take(() =>
        embedded(phrases, language).catch((error) =>
          error instanceof Stopped ? Promise.reject(error) : embedded(phrases, 'en'),
        ),
      ),
    stop() {
      turns.clear(new Stopped());
      espeak.stop();
      piper.stop();
    },
  };
}
