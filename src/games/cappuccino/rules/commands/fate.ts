import { assertNoRefusal, refuse } from "../../../../engine/refusal.ts";
import { computeFateTarget, FATE_DIE, isYes } from "../fate.ts";
import { validateAskFate } from "../guards.ts";
import type { CappuccinoHandlerContext } from "../handler-context.ts";
import type { CommandOf, FieldsOf } from "../schemas.ts";
import type { Factors } from "../state.ts";

const toFactors = (fields: FieldsOf<"weighFate">): Factors => ({ for: fields.for ?? 0, against: fields.against ?? 0 });

function emitFateRoll(
  context: CappuccinoHandlerContext,
  characterId: string | null,
  question: string,
  factors: Factors,
  secret = false,
): void {
  const target = computeFateTarget(factors);
  const face = context.decision.dice.roll(FATE_DIE);
  context.emit({
    type: "fateRolled",
    who: characterId,
    question,
    factors,
    target,
    face,
    yes: isYes(face, target),
    secret,
  });
}

/** Returns the pending question. Refuses if there is none, or if the sender does not control its character. */
function requirePendingQuestion(context: CappuccinoHandlerContext) {
  const pendingQuestion = context.state.question ?? refuse("cappuccino.no.question");
  return { ...pendingQuestion, who: context.requireOwnCharacter(pendingQuestion.who) };
}

/** The action is spent on the roll, so a dropped question costs nothing. */
export function handleAskFate(context: CappuccinoHandlerContext, command: CommandOf<"askFate">): void {
  const character = context.requireOwnCharacter(command.who);
  assertNoRefusal(validateAskFate(context.state, character));
  context.emit({ type: "fateAsked", who: character.id, question: command.question ?? "" });
}

export function handleWeighFate(context: CappuccinoHandlerContext, command: CommandOf<"weighFate">): void {
  requirePendingQuestion(context);
  context.emit({ type: "fateWeighed", factors: toFactors(command), cards: command.cards });
}

export function handleRollFate(context: CappuccinoHandlerContext): void {
  const { who, question, factors } = requirePendingQuestion(context);
  if (!factors) refuse("cappuccino.no.unweighed");
  context.spendAction(who);
  emitFateRoll(context, who.id, question, factors);
  context.emit({ type: "questionClosed", answered: true });
}

export function handleDropFate(context: CappuccinoHandlerContext): void {
  if (requirePendingQuestion(context).factors && !context.isMagister) refuse("cappuccino.no.weighed");
  context.emit({ type: "questionClosed", answered: false });
}

/** Lets the Magister ask, weigh and roll in one command. Spends an action only if `who` is given. */
export function handleTestFate(
  context: CappuccinoHandlerContext,
  { who, waive, question = "", secret, ...fields }: CommandOf<"testFate">,
): void {
  const askerId = who === undefined ? null : context.chargeActor({ who, waive }).id;
  emitFateRoll(context, askerId, question, toFactors(fields), secret);
}
