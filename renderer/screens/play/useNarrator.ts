import { useMemo } from 'preact/hooks';
import { Narrator } from '../../../shared/game/narration';
import type { PlayerToken } from '../../../shared/game/setup';
import { useDeck, useLanguage } from '../../ui/context';

export function useNarrator(players: readonly PlayerToken[]): Narrator {
  const deck = useDeck();
  const language = useLanguage();
  return useMemo(() => new Narrator(deck, players, language), [deck, players, language]);
}
