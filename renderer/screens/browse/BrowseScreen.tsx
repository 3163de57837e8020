import { type Signal, useComputed } from '@preact/signals';
import { ArrowUp, ChevronLeft, ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CardSet } from '../../../shared/deck/types';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { useDeck, useMessages, useVisit } from '../../ui/context';
import { PersonButton } from '../../ui/PersonButton';
import { ReconstructionMark } from '../../ui/ReconstructionMark';
import { SetPicker } from '../../ui/SetPicker';
import { createSetInView } from '../../ui/setInView';
import { Text } from '../../ui/Text';
import './BrowseScreen.css';

export function BrowseScreen(): VNode {
  const t = useMessages('browse');
  const { sets } = useDeck();
  const visit = useVisit();
  const place = visit.own(createSetInView);
  const ref = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    ref.current?.scrollTo({ left: place.peek() * ref.current.clientWidth });
  }, []);

  // A jump and a short slide: the browser's own glide is still drawing when the next touch comes.
  const show = (index: number): void => {
    const strip = ref.current;
    const direction = Math.sign(index - place.value);
    if (!strip || direction === 0) return;
    place.value = (index + sets.length) % sets.length;
    strip.scrollTo({ left: place.value * strip.clientWidth });
    if (visit.reducedMotion.value) return;
    strip.animate({ translate: [`${direction * 16}rem`, '0'] }, { duration: 200, easing: 'ease-out' });
  };

  return (
    <div class="browse">
      <h1 class="visually-hidden">{t.title}</h1>
      <section
        ref={ref}
        class="browse-strip"
        aria-label={t.title}
        onScroll={({ currentTarget: strip }) => {
          // The last scroll event can come after the screen has gone, when the strip has no width.
          if (strip.isConnected) place.value = Math.round(strip.scrollLeft / strip.clientWidth);
        }}
      >
        {sets.map((set, index) => (
          <SetPage key={set.id} set={set} index={index} place={place} />
        ))}
      </section>
      <Button
        class="browse-previous"
        icon={ChevronLeft}
        aria-label={t.previous}
        data-repeats
        onClick={() => show(place.value - 1)}
      />
      <Button
        class="browse-next"
        icon={ChevronRight}
        aria-label={t.next}
        data-repeats
        onClick={() => show(place.value + 1)}
      />
      <UpperCards place={place} />
      <ReconstructionMark />
      <CurrentSet place={place} onChoose={show} />
    </div>
  );
}

/** Apart from the strip, so that a scroll redraws fifteen buttons and not sixty cards. */
function CurrentSet({ place, onChoose }: { place: Signal<number>; onChoose(index: number): void }): VNode {
  return <SetPicker chosen={place.value} onChoose={onChoose} />;
}

/** In portrait the first two cards are too high for some visitors, so each has a button lower down. */
function UpperCards({ place }: { place: Signal<number> }): VNode {
  const set = useDeck().sets[place.value];
  return (
    <div class="browse-upper">
      {set?.cards.slice(0, 2).map((card, index) => (
        <PersonButton key={index} card={card} set={set} icon={ArrowUp} />
      ))}
    </div>
  );
}

function SetPage({ set, index, place }: { set: CardSet; index: number; place: Signal<number> }): VNode {
  const visit = useVisit();
  // The keyboard meets only the four cards in view, and not all sixty. The spoken mode steps through them all.
  const tabIndex = useComputed(() => (place.value === index || visit.voice.byEar.value ? 0 : -1));
  // All sixty cards at once would hold the screen up.
  const isNear = useComputed(() => Math.abs(place.value - index) <= 1).value;
  return (
    <div class="browse-set">
      <header>
        <h2>
          <Text of={set.name} />
        </h2>
        <p>
          <Text of={set.description} />
        </p>
      </header>
      <div class="browse-cards">
        {set.cards.map((card) => (
          <button
            key={card.id}
            type="button"
            class="browse-card"
            data-to="card"
            tabIndex={tabIndex}
            onClick={() => visit.go({ screen: 'card', cardId: card.id })}
          >
            {isNear ? (
              <Card card={card} set={set} face="medium" />
            ) : (
              <span class="visually-hidden">{card.person.name}</span>
            )}
          </button>
        ))}
      </div>
    </div>
  );
}
