import { createRefusal, isRefusal, type Refusal } from "../../../../engine/refusal.ts";
import type { Message } from "../../../../i18n/message.ts";
import { type Area, getAreaAround, MAX_GRID_SIZE } from "../../../../map/grid.ts";
import {
  type Action,
  getNextAction,
  isInRounds,
  listHoldableActions,
  validateCanAct,
  validateHold,
  validateOwnTurn,
  validateRest,
  validateShopping,
} from "./guards.ts";
import { isUsable } from "./items.ts";
import { getProspect, type Prospect } from "./odds.ts";
import { countExcessItems, getDerivedValue, type TableRuleset, type Task } from "./ruleset.ts";
import type { ActionNumber, ArsState, Character } from "./state.ts";
import { computeTestValue, type TestConditions } from "./test-value.ts";

type OfferName =
  | "melee"
  | "ranged"
  | "move"
  | "search"
  | "test"
  | "contest"
  | "help"
  | "use"
  | "handle"
  | "rest"
  | "hold"
  | "endTurn"
  | "buy";

/** The areas that a character's actions can reach on open ground. Among walls, see `findDestinations`. */
interface Areas {
  reach: Area;
  /** A ranged attack can go further, at a penalty. */
  range: Area;
  /** Reachable area by command type: `move`, or a ruleset-specific movement. */
  moves: Record<string, Area>;
}

/** The fragments "offers/<id>": the actions available to a character, and the refusals of the others. */
export interface Offers {
  /** Refusal messages, keyed by `OfferName` or by the name of a ruleset-specific action. */
  closed: Partial<Record<string, Message>>;
  /** Odds with the best weapon, before a target is chosen. */
  prospects: Record<"melee" | "ranged" | "search", Prospect>;
  /** The action that the next command spends, or null if there is none to spend. */
  action: Action | null;
  /** Null outside rounds, where a move may be of any length. */
  movement: number | null;
  /** The most steps of each kind of move, by command type. Empty outside rounds. */
  moveLimits: Record<string, number>;
  /** Longest melee reach, in spaces. */
  reach: number;
  /** Null where there is no grid. */
  areas: Areas | null;
  holdable: ActionNumber[];
  /** Number of items that the character must drop before it can act. */
  overload: number;
}

export function buildOffers(ruleset: TableRuleset, state: ArsState, character: Character): Offers {
  const inRounds = isInRounds(state, character);
  const upcomingAction = inRounds ? getNextAction(state, character) : null;
  const action = isRefusal(upcomingAction) ? null : upcomingAction;
  const unableRefusal = validateCanAct(ruleset, state, character);
  const actionRefusal = unableRefusal ?? (isRefusal(upcomingAction) ? upcomingAction : undefined);

  const refusals: Record<OfferName, Refusal | undefined> = {
    melee: actionRefusal,
    ranged: actionRefusal,
    move: actionRefusal,
    search: actionRefusal,
    test: actionRefusal,
    contest: actionRefusal,
    handle: actionRefusal,
    help: actionRefusal ?? (character.hidden ? createRefusal("ars.refusal.nothingToHelp") : undefined),
    use: actionRefusal ?? (character.items.some(isUsable) ? undefined : createRefusal("ars.refusal.nothingToUse")),
    rest: unableRefusal ?? validateRest(state, character),
    hold: unableRefusal ?? validateHold(ruleset, state, character),
    endTurn: unableRefusal ?? validateOwnTurn(state, character),
    buy: unableRefusal ?? validateShopping(state, character),
  };
  const closed: Offers["closed"] = {};
  function addRefusals(refusalsByName: Record<string, Refusal | undefined>, overriding?: Refusal): void {
    for (const name in refusalsByName) {
      const offerRefusal = overriding ?? refusalsByName[name];
      if (offerRefusal) closed[name] = offerRefusal.refused;
    }
  }
  addRefusals(refusals);
  addRefusals(ruleset.validateActions?.(state, character) ?? {}, unableRefusal);

  const getTaskProspect = (kind: Task["kind"], attitude: Task["attitude"]) => {
    const task = { kind, attitude, distance: 1 };
    return computeProspect(ruleset, state, character, {
      task,
      means: ruleset.chooseMeans(character, task, undefined, {}),
      action,
    });
  };
  const reach = getMaxMeleeReach(ruleset, character);
  const moveDistances = {
    move: getDerivedValue(ruleset, character, "movement"),
    ...ruleset.getMoveDistances?.(character),
  };
  return {
    closed,
    prospects: {
      melee: getTaskProspect("melee", "corpus"),
      ranged: getTaskProspect("ranged", "celeritas"),
      search: getTaskProspect("search", "animus"),
    },
    reach,
    areas: buildAreas(ruleset, state, character, reach, moveDistances),
    moveLimits: inRounds ? moveDistances : {},
    action,
    movement: inRounds ? moveDistances.move : null,
    holdable: closed.hold ? [] : listHoldableActions(ruleset, state),
    overload: countExcessItems(ruleset, character),
  };
}

function buildAreas(
  ruleset: TableRuleset,
  state: ArsState,
  character: Character,
  reach: number,
  moveDistances: Record<string, number>,
): Areas | null {
  const { grid } = state.scene;
  const { at, span } = character;
  if (!grid || !at) return null;
  const getAreaWithin = (spaces: number) => getAreaAround(grid, at, spaces, span);
  const moves: Areas["moves"] = {};
  for (const [name, spaces] of Object.entries(moveDistances))
    moves[name] = getAreaWithin(isInRounds(state, character) ? spaces : MAX_GRID_SIZE);
  return {
    reach: getAreaWithin(reach),
    range: getAreaWithin(Math.max(1, getDerivedValue(ruleset, character, "range"))),
    moves,
  };
}

function getMaxMeleeReach(ruleset: TableRuleset, character: Character): number {
  const canReach = (distance: number) =>
    ruleset.chooseMeans(character, { kind: "melee", attitude: "corpus", distance }, undefined, {}).reach >= distance;
  let reach = 1;
  while (reach < MAX_GRID_SIZE && canReach(reach + 1)) reach++;
  return reach;
}

export function computeProspect(
  ruleset: TableRuleset,
  { options }: ArsState,
  character: Character,
  circumstances: TestConditions,
): Prospect {
  const value = computeTestValue(ruleset, options, character, circumstances, character.modifiers);
  return getProspect(value, ruleset.die, options.fewestSuccesses);
}
