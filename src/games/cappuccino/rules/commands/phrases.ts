import { getById } from "../../../../engine/lookup.ts";
import { assertNoRefusal, refuse } from "../../../../engine/refusal.ts";
import { listFittingPhrases, validateCard } from "../guards.ts";
import type { CappuccinoHandlerContext } from "../handler-context.ts";
import type { CommandOf } from "../schemas.ts";
import { getTurnOwner, isDefeated } from "../state.ts";

export function handleUsePhrase(context: CappuccinoHandlerContext, command: CommandOf<"usePhrase">): void {
  const character = context.requireOwnCharacter(command.who);
  const phrase = context.requirePhrase(character, command.phrase);
  if (!command.waive) assertNoRefusal(validateCard(character, phrase));
  const answersQuestion = !command.waive && listFittingPhrases(context.state, character).includes(phrase);
  if (answersQuestion) context.spendAction(character);
  else context.chargeActor(command);
  const { restTurns } = context.state.options;
  context.emit({
    type: "phraseUsed",
    who: character.id,
    phrase: phrase.id,
    rest: { left: restTurns, of: restTurns, laps: phrase.rest.laps + 1 },
    outcome: command.outcome,
    // Waived uses, those that the Magister declared fitting, and those of the Magister's own extras are not vetoable.
    vetoable: !command.waive && !answersQuestion && (!character.npc || character.seat !== null),
  });
  if (answersQuestion) context.emit({ type: "questionClosed", answered: true });
}

/**
 * Refunds the phrase and its action. If the speaker's turn is over, interrupts the current turn for that one action.
 */
export function handleVeto(context: CappuccinoHandlerContext, command: CommandOf<"veto">): void {
  const { said: vetoablePhrases, characters, turn } = context.state;
  const speakerId = command.who === undefined ? vetoablePhrases.at(-1)?.who : context.requireCharacter(command.who).id;
  const character = speakerId === undefined ? refuse("cappuccino.no.veto") : getById(characters, speakerId);
  const phraseId = command.phrase === undefined ? undefined : context.requirePhrase(character, command.phrase).id;
  const vetoedUse = vetoablePhrases.findLast(
    (phraseUse) => phraseUse.who === character.id && (phraseId ?? phraseUse.phrase) === phraseUse.phrase,
  );
  const { id, rest } = vetoedUse ? getById(character.phrases, vetoedUse.phrase) : refuse("cappuccino.no.veto");

  const chair = getTurnOwner(character);
  const isOver = chair !== turn.who && !turn.paused.includes(chair);
  context.emit({
    type: "phraseVetoed",
    who: character.id,
    phrase: id,
    rest: { ...rest, left: 0, laps: rest.laps - 1 },
    actions: isOver ? 1 : character.actions + 1,
  });
  if (isOver && !isDefeated(character)) {
    context.emit({ type: "turnResumed", turn: { ...turn, who: chair, paused: [...turn.paused, turn.who] } });
  }
}
