import { createSoloContext } from "../../../../../../engine/commands/solo-context.ts";
import { applyAndSettle } from "../../../../../../engine/game.ts";
import { memoize } from "../../../../../../util/memoize.ts";
import { copyState } from "../../copy-state.ts";
import { createDecide } from "../../decide.ts";
import type { ArsEvent } from "../../events.ts";
import { evolve } from "../../evolve.ts";
import { getDurability } from "../../items.ts";
import type { TableRuleset } from "../../ruleset.ts";
import type { ArsCommand } from "../../schemas.ts";
import { settle } from "../../settle.ts";
import { ACTIONS_PER_TURN, type ArsState, type Character, type Fight } from "../../state.ts";
import { createTacticChooser } from "../tactic-chooser.ts";
import { TACTICS } from "../tactics.ts";
import type { Plan } from "./plan.ts";
import { createPlayoutDice } from "./playout-dice.ts";

/** Unless the fight ends first, a playout finishes the current round, and then enough rounds for this many turns. */
const HORIZON_TURNS = 24;
/** A turn's own actions, and one more index for each number of held actions. */
const ROLLS_PER_TURN = 2 * ACTIONS_PER_TURN;

const getDecide = memoize(createDecide);
const SETTLE_RULES = { settle };

/** Whether the rules accept `command` in `state`. It is a dry run, with dice of its own. */
export function isAccepted(ruleset: TableRuleset, state: ArsState, command: ArsCommand): boolean {
  const context = createSoloContext(() => 1, true);
  return Array.isArray(getDecide(ruleset)(state, command, context));
}

/** Returns the hit points and armour of the living members of `side`, minus those of its enemies. */
function computeMargin({ characters }: ArsState, side: string): number {
  let margin = 0;
  for (const character of characters)
    if (!character.dead) margin += (character.side === side ? 1 : -1) * getDurability(character);
  return margin;
}

/**
 * Returns a function that plays `plan` from `initialState` through the rules, with everyone on `nearest` after this
 * turn, and returns the final margin of the side of `actor`.
 */
export function createPlayoutRunner(ruleset: TableRuleset, initialState: ArsState, actor: Character) {
  const decide = getDecide(ruleset);
  const evolveState = ruleset.evolve ?? evolve;
  const { characters } = initialState;
  const { round: firstRound } = initialState.fight as Fight;
  const lastRound = firstRound + Math.ceil(HORIZON_TURNS / characters.length);
  const indexesById = new Map(characters.map(({ id }, index) => [id, index]));
  const getRollIndex = ({ characters: fighters, fight }: ArsState) => {
    const { round, turn, spent } = fight as Fight;
    const index = indexesById.get(turn as string) as number;
    const action = spent + (spent === ACTIONS_PER_TURN ? (fighters[index] as Character).held.length : 0);
    return ((round - firstRound) * characters.length + index) * ROLLS_PER_TURN + action;
  };
  // Each action of the fight has its own seed, so that one sampling error does not bias every decision.
  const seed = firstRound * characters.length * ROLLS_PER_TURN + getRollIndex(initialState);
  const getFace = createPlayoutDice(seed, ruleset.die);

  return (plan: Plan, playoutIndex: number): number => {
    const state = copyState(initialState);
    const context = createSoloContext(() => getFace(getRollIndex(state), playoutIndex), true);
    const applyEvents = (events: ArsEvent[]) => {
      for (const event of events) evolveState(state, event);
    };
    const chooseCommand = createTacticChooser(ruleset, state, (actorId) =>
      actorId === actor.id && state.fight?.round === firstRound ? plan.followUp : TACTICS.nearest,
    );
    for (let command = plan.command; ; command = chooseCommand()) {
      const events = decide(state, command, context);
      if (!Array.isArray(events)) throw new Error(`A playout's ${command.type} was refused: ${events.refused.key}`);
      applyAndSettle(SETTLE_RULES, state, events, context, applyEvents);
      if (!state.fight || state.fight.round > lastRound) return computeMargin(state, actor.side);
    }
  };
}
