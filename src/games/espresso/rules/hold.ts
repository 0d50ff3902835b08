import { assertNoRefusal, refuse } from "../../../engine/refusal.ts";
import { listHoldableActions, validateHold } from "../../ars/tabletop/rules/guards.ts";
import type { ArsHandlerContext } from "../../ars/tabletop/rules/handler-context.ts";
import { buildTurnEndEvents } from "../../ars/tabletop/rules/settle.ts";

/** Ends the turn and holds its last `command.actions` actions for use at any time. */
export function handleHold(context: ArsHandlerContext, command: { who: string; actions?: number }): void {
  const { ruleset, state } = context;
  const character = context.requireActor(command.who);
  if (ruleset.holdableActions.length === 0) refuse("espresso.refusal.noHolding");
  assertNoRefusal(validateHold(ruleset, state, character));
  const availableActions = listHoldableActions(ruleset, state);
  const { actions: actionCount = availableActions.length } = command;
  if (actionCount > availableActions.length)
    refuse(actionCount === 3 ? "ars.refusal.holdFirst" : "ars.refusal.holdSpent");
  context.events.push(...buildTurnEndEvents(character, availableActions.slice(-actionCount)));
}
