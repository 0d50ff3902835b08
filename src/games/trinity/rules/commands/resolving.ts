import { listSeats } from "../../../../engine/characters/players.ts";
import { findByReference } from "../../../../engine/lookup.ts";
import { createRefusal, RefusalError, refuse } from "../../../../engine/refusal.ts";
import { getCancelledApproach } from "../challenge/cancelling.ts";
import { canAct, findParticipant, type Participant } from "../challenge/challenge-context.ts";
import { findProgressGoalIndex } from "../challenge/goals.ts";
import { findPendingBlow } from "../challenge/tasks.ts";
import { buildAnswerEvents, createAnswerRefusal, listBlowAnswers } from "../character/consequences.ts";
import type { TrinityHandlerContext } from "../handler-context.ts";
import { DEFAULT_OUTCOME_NAMES, describeTerm } from "../narration/descriptions.ts";
import type { CommandOf, OutcomeDesign } from "../schemas.ts";
import { type Cancel, type Character, type Outcome, sumTally, TRINITY_LIMITS } from "../state.ts";

function requireOpponent(context: TrinityHandlerContext, character: Character, reference: string): Participant {
  const target = context.requireCharacter(reference);
  const match =
    target.side !== character.side && canAct(target) && findParticipant(context.challengeContext, target.id);
  return match || refuse("trinity.refusal.notOpponent", { who: character.name, target: target.name });
}

export function handleCancel(context: TrinityHandlerContext, command: CommandOf<"cancel">): void {
  const { character, entrant } = context.requireTask(command.who, "cancel");
  const remainingSuccesses = { ...entrant.successes };
  const cancels: Cancel[] = [];
  for (const { target: reference, with: approach, count = 1 } of command.cancels ?? []) {
    const target = requireOpponent(context, character, reference);
    remainingSuccesses[approach] -= count;
    if (remainingSuccesses[approach] < 0)
      refuse("trinity.refusal.tooFew", {
        who: character.name,
        has: entrant.successes[approach],
        approach: describeTerm(approach),
      });
    cancels.push({ target: target.character.id, with: approach, count });
    const matchingCancels = cancels.filter(
      (otherCancel) => otherCancel.target === target.character.id && otherCancel.with === approach,
    );
    const availableCount = target.entrant.successes[getCancelledApproach(approach)];
    if (matchingCancels.reduce((sum, otherCancel) => sum + otherCancel.count, 0) > availableCount) {
      const [ownTerm, cancelledTerm] = [describeTerm(approach), describeTerm(getCancelledApproach(approach))];
      refuse("trinity.refusal.nothingToCancel", {
        target: target.character.name,
        has: availableCount,
        approach: ownTerm,
        beaten: cancelledTerm,
      });
    }
  }
  const { actor } = context.decision;
  const knownTo = [...new Set([actor, ...listSeats(character)])];
  context.emit({ type: "cancelsSealed", who: character.id, sealed: { cancels, knownTo } });
}

function buildOutcome(context: TrinityHandlerContext, character: Character, design: OutcomeDesign): Outcome {
  switch (design.kind) {
    case "consequence": {
      const target = requireOpponent(context, character, design.target).character;
      if (target.isPool) refuse("trinity.refusal.pool", { who: target.name });
      const { kind, attribute, successes, name = DEFAULT_OUTCOME_NAMES[attribute] } = design;
      return { kind, target: target.id, attribute, successes, name };
    }
    case "resource":
      if (context.state.situations.length >= TRINITY_LIMITS.situations)
        refuse("trinity.refusal.crowded", { limit: TRINITY_LIMITS.situations });
      return { ...design, name: design.name ?? DEFAULT_OUTCOME_NAMES.resource };
    case "lower": {
      const { id, name, level } = context.requireSituation(design.resource);
      if (design.successes > level) refuse("trinity.refusal.tooLow", { name, level });
      return { ...design, resource: id };
    }
    case "remove": {
      const target = context.requireVisible(context.requireCharacter(design.target));
      const { id, level } = context.requireTrait(target, design.consequence, ({ kind }) => kind === "consequence");
      return { kind: "remove", target: target.id, consequence: id, successes: level };
    }
    case "progress":
      return findProgressGoalIndex(context.challengeContext.challenge, character.side) < 0
        ? refuse("trinity.refusal.noTrack")
        : design;
  }
}

export function handleResolve(context: TrinityHandlerContext, command: CommandOf<"resolve">): void {
  const { character, entrant } = context.requireTask(command.who, "resolve");
  const outcomes = (command.outcomes ?? []).map((design) => buildOutcome(context, character, design));
  const cost = outcomes.reduce((sum, { successes }) => sum + successes, 0);
  const availableCount = sumTally(entrant.successes);
  if (cost > availableCount)
    context.enforceLimit(
      character,
      createRefusal("trinity.refusal.tooDear", { who: character.name, cost, has: availableCount }),
    );
  context.emit({ type: "outcomesBought", who: character.id, outcomes, narration: command.narration });
}

export function handleSuffer(context: TrinityHandlerContext, command: CommandOf<"suffer">): void {
  const character = context.requireOwnCharacter(command.who);
  const blow = findPendingBlow(context.state, character) ?? refuse("trinity.refusal.noBlow", { who: character.name });
  const answers = listBlowAnswers(context.state.options, character, blow);
  const answer = answers.find(({ as, under }) => as === command.as && under === (command.under ?? blow.attribute));
  if (!answer)
    throw new RefusalError(
      createAnswerRefusal(
        character,
        blow,
        command.as,
        answers.some(({ takesOut }) => takesOut),
      ),
    );
  context.events.push(...buildAnswerEvents(character, blow, answer, command.name));
}

/** The group agrees on a setback, so anyone may write it. */
export function writeSetback(context: TrinityHandlerContext, { who, text }: CommandOf<"writeSetback">): void {
  const unwrittenSetbacks = findByReference(context.state.setbacks, who) ?? refuse("trinity.refusal.noSetback");
  context.emit({ type: "setbackWritten", who: unwrittenSetbacks.id, text, left: unwrittenSetbacks.count - 1 });
}

export function leaveSetbacks(context: TrinityHandlerContext, { who }: CommandOf<"leaveSetbacks">): void {
  context.emit({ type: "setbacksLeft", who: context.requireTask(who, "setback").character.id });
}
