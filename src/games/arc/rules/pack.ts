import type { DieSource } from "../../../dice/sources.ts";
import { MAGISTER, type SeatId } from "../../../engine/audience.ts";
import { cloneAsJson } from "../../../util/json-clone.ts";
import { type Card, DECK_SIZE, HAND_SIZE } from "./cards.ts";
import type { PackEvent } from "./events.ts";
import { type ArcState, isOpen, type Pack, type Panel } from "./state.ts";

export const findHand = ({ hands }: Pack, seat: SeatId | null) => hands.find((hand) => hand.seat === seat)?.cards;

/** Lists the positions in the hand of `seat` that are laid face down in an open panel other than `excludedPanel`. */
export const listLaidPositions = ({ panels }: ArcState, seat: SeatId, excludedPanel: Panel) =>
  panels
    .flatMap((panel) => (panel !== excludedPanel && isOpen(panel) && panel.test?.sides) || [])
    .flatMap((side) => (side.seat === seat && side.choice?.places) || []);

const createCards = (fromDeck: number, toDeck: number): Card[] =>
  Array.from({ length: (toDeck - fromDeck) * DECK_SIZE }, (_, index) => fromDeck * DECK_SIZE + index);

export function evolvePack(pack: Pack, event: PackEvent): void {
  if (event.type === "packOpened") {
    Object.assign(pack, { decks: event.decks, deck: createCards(0, event.decks), discards: [], hands: [] });
  } else if (event.type === "decksAdded") {
    pack.deck.push(...createCards(pack.decks, event.decks));
    pack.decks = event.decks;
  } else if (event.type === "discardsShuffled") {
    pack.deck.push(...pack.discards.splice(0));
  } else if (event.type === "handStarted") {
    pack.hands.push({ seat: event.seat, cards: new Array(HAND_SIZE).fill(null) });
  } else {
    const cards = findHand(pack, event.seat) ?? [];
    if (event.type === "cardsDrawn") {
      pack.deck = pack.deck.filter((card) => !event.cards.includes(card));
      for (const card of event.cards) cards[cards.indexOf(null)] = card;
      return;
    }
    for (const position of event.type === "cardsDiscarded" ? event.places : [...cards.keys()]) {
      pack.discards.push(cards[position] as Card);
      cards[position] = null;
    }
    if (event.type === "handReturned") pack.hands = pack.hands.filter(({ seat }) => seat !== event.seat);
  }
}

/** Computes a sequence of draws on a copy of the pack, since each draw depends on the previous ones. */
export class Dealer {
  readonly events: PackEvent[] = [];
  readonly #pack: Pack;
  readonly #random: DieSource;

  constructor(pack: Pack, random: DieSource) {
    this.#pack = cloneAsJson(pack);
    this.#random = random;
  }

  applyEvent(event: PackEvent): void {
    this.events.push(event);
    evolvePack(this.#pack, event);
  }

  /** Fills the hand of `seat` to `HAND_SIZE`, creating the hand if necessary. */
  fillHand(seat: SeatId): void {
    if (!findHand(this.#pack, seat)) this.applyEvent({ type: "handStarted", seat });
    const missingCount = findHand(this.#pack, seat)?.filter((card) => card === null).length ?? 0;
    const availableCount = Math.min(missingCount, this.#pack.deck.length);
    this.#drawCards(seat, availableCount);
    if (availableCount === missingCount) return;
    this.applyEvent({ type: "discardsShuffled" });
    this.#drawCards(seat, missingCount - availableCount);
  }

  #drawCards(seat: SeatId, count: number): void {
    const deck = [...this.#pack.deck];
    const cards = Array.from({ length: count }, () => deck.splice(this.#random(deck.length) - 1, 1)).flat();
    if (count > 0) this.applyEvent({ type: "cardsDrawn", seat, cards });
  }
}

/** Returns 1 or 2, or more if two decks could not fill every hand. */
function computeDeckCount({ options }: ArcState, seatCount: number, handCount: number): number {
  return Math.max(seatCount >= options.twoDecksFrom ? 2 : 1, Math.ceil((handCount * HAND_SIZE) / DECK_SIZE));
}

/** Returns the events that update the pack for the current `players`. `isRedeal` collects every hand first. */
export function buildDealEvents(
  state: ArcState,
  players: readonly SeatId[],
  random: DieSource,
  isRedeal = false,
): PackEvent[] {
  const { pack, panels } = state;
  const seats = new Set([...players, MAGISTER]);
  const dealer = new Dealer(pack, random);
  const activeSides = panels.flatMap((panel) =>
    isOpen(panel) && panel.test?.randomiser === "cards" ? panel.test.sides : [],
  );
  const removedSeats = isRedeal ? [] : pack.hands.map(({ seat }) => seat).filter((seat) => !seats.has(seat));
  // Face-down cards remain until they are revealed, even if their seat has been removed.
  const pendingSeats = removedSeats.filter((seat) => activeSides.some((side) => side.seat === seat && side.choice));
  const deckCount = computeDeckCount(state, seats.size, seats.size + pendingSeats.length);
  if (isRedeal || pack.decks === 0 || (deckCount < pack.decks && activeSides.length === 0)) {
    dealer.applyEvent({ type: "packOpened", decks: deckCount });
  } else {
    for (const seat of removedSeats)
      if (!pendingSeats.includes(seat)) dealer.applyEvent({ type: "handReturned", seat });
    if (deckCount > pack.decks) dealer.applyEvent({ type: "decksAdded", decks: deckCount });
    for (const { seat } of pack.hands) seats.delete(seat);
  }
  for (const seat of seats) dealer.fillHand(seat);
  return dealer.events;
}
