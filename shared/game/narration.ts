import type { PlacedCard } from '../deck/lookup';
import type { CardSet, Deck } from '../deck/types';
import { inLanguage, type Language } from '../i18n/language';
import { playerMessages } from '../i18n/messages/players';
import { talkMessages, type Who } from '../i18n/messages/talk';
import { type Translated, translate } from '../i18n/translate';
import { cardsPerSet, setOf } from './rules';
import { isPersonToken, type PlayerToken } from './setup';
import type { Ask, CardNumber, GameEvent, Seat, SetNumber } from './types';

export function setAt(deck: Deck, number: SetNumber): CardSet {
  const set = deck.sets[number];
  if (set === undefined) throw new RangeError(`The deck has no set number ${number}.`);
  return set;
}

export function cardAt(deck: Deck, number: CardNumber): PlacedCard {
  const set = setAt(deck, setOf(number));
  const card = set.cards[number % cardsPerSet];
  if (card === undefined) throw new RangeError(`The deck has no card number ${number}.`);
  return { card, set };
}

export function nameOf(player: PlayerToken | 'you', language: Language): Who {
  const [nominative = '', accusative = nominative, dative = nominative] = playerMessages[player][language].split(', ');
  const subject = nominative.charAt(0).toUpperCase() + nominative.slice(1);
  return { subject, nominative, accusative, dative, you: player === 'you' };
}

/** Puts a game into sentences, in one language. */
export class Narrator {
  readonly says: Translated<typeof talkMessages>;

  constructor(
    private readonly deck: Deck,
    private readonly players: readonly PlayerToken[],
    private readonly language: Language,
  ) {
    this.says = translate(talkMessages, language);
  }

  who(seat: Seat): Who {
    const token = this.players[seat] ?? 'puffin';
    const alone = isPersonToken(token) && this.players.filter(isPersonToken).length === 1;
    return nameOf(alone ? 'you' : token, this.language);
  }

  setName(set: SetNumber): string {
    return inLanguage(setAt(this.deck, set).name, this.language).text;
  }

  /** What is asked for, in the accusative. */
  wanted({ set, card }: Pick<Ask, 'set' | 'card'>): string {
    if (card === null) return this.member(set) || this.says.cardOfSet(this.setName(set));
    const { name, cases } = cardAt(this.deck, card).card;
    return (this.language === 'is' && cases.accusative) || this.says.cardNamed(name);
  }

  tell(event: GameEvent): string {
    const { says } = this;
    if (event.kind === 'dealt') return says.leads(this.who(event.forehand));
    if (event.kind === 'laid') return says.laidDown(this.who(event.seat), this.setName(event.set));
    if (event.kind === 'passed') return says.outOfCards(this.who(event.from));
    if (event.kind === 'ended') return says.allDown;

    const { ask } = event;
    const [asker, target, what] = [this.who(ask.asker), this.who(ask.target), this.wanted(ask)];
    switch (event.kind) {
      case 'asked':
        return `${says.asks(asker, target)}: ${says.doYouHave(what)}`;
      case 'missed': {
        const answer = ask.card === null ? says.hadNone(target, this.none(ask.set)) : says.lackedCard(target);
        return `${says.askedFor(asker, target, what)} ${answer}`;
      }
      case 'answered':
        return event.correct ? says.answeredRightly(asker) : says.keptCard(asker, target, what);
      case 'gave':
        return says.got(asker, target, this.wanted({ set: ask.set, card: event.card }));
    }
  }

  private member(set: SetNumber): string {
    const { accusative, english } = setAt(this.deck, set).member;
    return this.language === 'is' ? accusative : english;
  }

  private none(set: SetNumber): string {
    const gender = this.member(set) === '' ? 'n' : setAt(this.deck, set).member.gender;
    return { m: this.says.noneMasculine, f: this.says.noneFeminine, n: this.says.noneNeuter }[gender];
  }
}
