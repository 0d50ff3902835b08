import type { Refusal } from "../../../../engine/refusal.ts";
import { createRefusal } from "../../../../engine/refusal.ts";
import { getOrigin, performMove } from "../../../ars/tabletop/rules/commands/movement.ts";
import { validateWholeTurn } from "../../../ars/tabletop/rules/guards.ts";
import { getDerivedValue, type Ruleset } from "../../../ars/tabletop/rules/ruleset.ts";
import { ACTIONS_PER_TURN, type ArsState, type Character } from "../../../ars/tabletop/rules/state.ts";
import type { MokaHandlerContext } from "../handler-context.ts";
import type { MokaCommandOf } from "../schemas.ts";

export const validateRun = (state: ArsState, character: Character): Refusal | undefined =>
  validateWholeTurn(state, character, "moka.refusal.runNeedsWholeTurn");

export const computeRunDistance = (ruleset: Ruleset, character: Character) =>
  ACTIONS_PER_TURN * getDerivedValue(ruleset, character, "movement");

/** Spends all three actions of a turn on one move. */
export function handleRun(context: MokaHandlerContext, command: MokaCommandOf<"run">): void {
  const { ruleset, state } = context;
  const character = context.requireActor(command.who);
  context.enforceLimit(character, validateRun(state, character));
  const maxSpaces = computeRunDistance(ruleset, character);
  performMove(context, character, command.to, {
    maxSpaces,
    createTooFarRefusal: (spaces) =>
      createRefusal("moka.refusal.tooFarToRun", { who: character.name, spaces, most: maxSpaces }),
    emitMove(to, spaces) {
      if (state.fight?.turn === character.id)
        context.emit({ type: "actionSpent", who: character.id, action: ACTIONS_PER_TURN, held: false });
      context.emit({ type: "ran", who: character.id, from: getOrigin(character), to, spaces });
    },
  });
}
