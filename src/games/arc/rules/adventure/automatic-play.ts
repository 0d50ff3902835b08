import { MAGISTER, type SeatId } from "../../../../engine/audience.ts";
import { getPromptSeats, isPlayedBy } from "../../../../engine/characters/players.ts";
import { getCardValue } from "../cards.ts";
import { findResister, validateCanRule } from "../guards.ts";
import { findHand, listLaidPositions } from "../pack.ts";
import type { ArcCommand } from "../schemas.ts";
import { type ArcState, type Character, isOpen, type Panel } from "../state.ts";
import { chooseRuling } from "./referee.ts";
import { selectDefence } from "./rulings.ts";

/** An input that an open panel needs. `actorId` is null for the referee. */
interface PendingInput {
  actorId: string | null;
  buildCommand(): ArcCommand;
}

/**
 * The opposition lays each scoring card of the GM's hand, and reads no other hand. A hero never uses that hand: like a
 * sign or a coin, its choice is made by `standIn`.
 */
function chooseRandomiserInput(state: ArcState, panel: Panel, seat: SeatId, isHero: boolean): ArcCommand {
  const suit = panel.test?.attribute?.suit;
  const hand = seat === MAGISTER && !isHero ? findHand(state.pack, MAGISTER) : undefined;
  if (!suit || !hand) return { type: "standIn", panel: panel.id, seat };
  const laidPositions = listLaidPositions(state, MAGISTER, panel);
  const cards = hand.flatMap((card, position) =>
    card !== null && getCardValue(card, suit) > 0 && !laidPositions.includes(position) ? position + 1 : [],
  );
  return { type: "playCards", panel: panel.id, cards };
}

const isRefereed = ({ npc, seat }: Character) => npc && seat === null;

function listPanelInputs(state: ArcState, panel: Panel): PendingInput[] {
  const { test, id } = panel;
  if (test)
    return test.sides.flatMap(({ seat, choice }, sideIndex) => {
      if (!seat || choice) return [];
      const characterId = (sideIndex === 0 ? panel.who : test.opponent)?.id;
      const character = state.characters.find((candidate) => candidate.id === characterId);
      // If the character has changed seats since the ruling, its new player cannot choose, so the referee stands in.
      const isOwnSide = character && !isRefereed(character) && isPlayedBy(getPromptSeats(character), seat);
      return {
        actorId: isOwnSide ? character.id : null,
        buildCommand: () => chooseRandomiserInput(state, panel, seat, sideIndex === 0 && !panel.who.npc),
      };
    });
  if (validateCanRule(state, panel)) return [];
  const resister = panel.defence ? undefined : findResister(state, panel);
  if (!resister || isRefereed(resister)) return [{ actorId: null, buildCommand: () => chooseRuling(state, panel) }];
  return [{ actorId: resister.id, buildCommand: () => ({ type: "resist", panel: id, ...selectDefence(resister) }) }];
}

const listPendingInputs = (state: ArcState) =>
  state.panels.filter(isOpen).flatMap((panel) => listPanelInputs(state, panel));

export const listAwaited = (state: ArcState) => [...new Set(listPendingInputs(state).map(({ actorId }) => actorId))];

export const chooseCommand = (state: ArcState, actorId: string | null): ArcCommand =>
  (listPendingInputs(state).find((input) => input.actorId === actorId) as PendingInput).buildCommand();
