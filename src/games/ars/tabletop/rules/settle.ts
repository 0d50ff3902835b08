import { findMember, getMember } from "../../../../engine/characters/cast-index.ts";
import type { DecisionContext } from "../../../../engine/game.ts";
import { Placement } from "./commands/placement.ts";
import type { ArsEvent } from "./events.ts";
import { settleFog } from "./fog/settle.ts";
import { ACTIONS_PER_TURN, type ActionNumber, type ArsState, type Character, type Effect } from "./state.ts";
import { findNextToAct, hasMissedTurn, isInTurnOrder } from "./turn-order.ts";

/** Returns the events that end a turn: previously held actions expire, and effect durations decrease by one. */
export function buildTurnEndEvents(character: Character, held: ActionNumber[]): ArsEvent[] {
  const events: ArsEvent[] = [];
  const effects: Effect[] = [];
  for (const effect of character.effects) {
    if (effect.turns === undefined) effects.push(effect);
    else if (effect.turns > 1) effects.push({ ...effect, turns: effect.turns - 1 });
    else events.push({ type: "effectEnded", who: character.id, effect: effect.id });
  }
  const endEvent: ArsEvent = { type: "turnEnded", who: character.id, held, effects };
  return events.length > 0 ? [...events, endEvent] : [endEvent];
}

/** Returns the next automatic events: a death, a revival, the story's end, a change of sight or of turn. */
export function settle(state: ArsState, _context: DecisionContext, appliedEvents?: readonly ArsEvent[]): ArsEvent[] {
  const needsScan = !appliedEvents || appliedEvents.some((event) => mayKillOrRevive(state, event));
  // Without fog, only a change of scene or grid leaves `settleFog` anything to reveal, and those need a scan.
  const needsSight = needsScan || (state.scene.grid?.fog && appliedEvents.some(mayChangeSight));
  return (needsScan && settleCast(state)) || (needsSight && settleFog(state)) || advanceTurn(state);
}

/** Of the events that need no scan of the cast, only these can leave `settleFog` something to find. */
const mayChangeSight = ({ type }: ArsEvent) => type === "moved" || type === "doorChanged";

/** False only if `event`, which is already applied, leaves `settleCast` nothing to find. */
function mayKillOrRevive({ characters }: ArsState, event: ArsEvent): boolean {
  switch (event.type) {
    case "actionSpent":
    case "tested":
    case "turnEnded":
    case "turnStarted":
    case "roundStarted":
    case "moved":
    case "doorChanged":
      return false;
    case "damageDealt":
      return findMember(characters, event.who)?.hitPoints === 0;
    default:
      return true;
  }
}

/** Returns the events of the first pending death or revival, or else of the story's end or resumption. */
function settleCast(state: ArsState): ArsEvent[] | undefined {
  let heroCount = 0;
  let livingHeroCount = 0;
  for (const character of state.characters) {
    if (!character.dead && character.hitPoints === 0) return buildDeathEvents(state, character);
    if (character.dead && character.hitPoints > 0) return buildRevivalEvents(state, character);
    if (!character.npc) heroCount++;
    if (!character.npc && !character.dead) livingHeroCount++;
  }
  if (state.ending === "defeat" && livingHeroCount > 0) return [{ type: "storyResumed" }];
  if (!state.ending && heroCount > 0 && livingHeroCount === 0) {
    const endEvent: ArsEvent = { type: "storyEnded", ending: "defeat" };
    return state.fight ? [{ type: "fightEnded" }, endEvent] : [endEvent];
  }
  return undefined;
}

function buildDeathEvents(state: ArsState, character: Character): ArsEvent[] {
  const events: ArsEvent[] = [{ type: "died", who: character.id }];
  for (const item of character.items)
    events.push({ type: "itemDropped", who: character.id, item: item.id, at: character.at, hidden: character.hidden });
  if (state.fight && isInTurnOrder(character)) {
    const isSurvivor = (other: Character) => other !== character && isInTurnOrder(other);
    const winningSide = state.characters.find(isSurvivor)?.side;
    if (
      winningSide !== character.side &&
      !state.characters.some((other) => other.side !== winningSide && isSurvivor(other))
    )
      events.push({ type: "fightEnded" });
  }
  return events;
}

function buildRevivalEvents(state: ArsState, character: Character): ArsEvent[] {
  // The character may have died in another scene, or its space may now be occupied.
  const at = new Placement(state.scene.grid, state.characters, state.things).allocateSpace(
    character,
    character.at ?? undefined,
  );
  return [
    { type: "revived", who: character.id },
    ...(hasMissedTurn(state, character, false) ? [{ type: "turnMissed", who: character.id } as const] : []),
    { type: "placed", what: character.id, at },
  ];
}

function advanceTurn({ fight, characters }: ArsState): ArsEvent[] {
  if (!fight) return [];
  if (fight.turn !== null) {
    const character = fight.spent < ACTIONS_PER_TURN ? undefined : getMember(characters, fight.turn);
    return character?.held.length === 0 ? buildTurnEndEvents(character, []) : [];
  }
  const next = findNextToAct(characters, fight.round);
  if (next) return [{ type: "turnStarted", who: next.id }];
  return characters.some(isInTurnOrder) ? [{ type: "roundStarted", round: fight.round + 1 }] : [{ type: "fightEnded" }];
}
