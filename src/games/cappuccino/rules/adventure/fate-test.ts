import { z } from "zod";
import { getById } from "../../../../engine/lookup.ts";
import { nameSchema, phraseSchema } from "../../../../engine/validation/schemas.ts";
import { createMessage, joinParams, type Message } from "../../../../i18n/message.ts";
import type { CappuccinoEvent } from "../events.ts";
import { FATE_DIE, MAX_FACTORS } from "../fate.ts";
import { listUnequippedNeeds } from "../guards.ts";
import { computeFateOdds } from "../odds.ts";
import { type CappuccinoCommand, weighingFields } from "../schemas.ts";
import { type CappuccinoState, type Factors, isDefeated, MAX_OBJECTS } from "../state.ts";
import { CAPPUCCINO_TERMS } from "../terms.ts";

export const testSchema = z.strictObject({
  /** Defaults to the text of the choice. */
  question: phraseSchema.optional(),
  ...weighingFields,
  /** The names of objects. Each that an undefeated hero carries is one more factor for. */
  things: z.array(nameSchema).max(MAX_OBJECTS).optional(),
});

export type FateTest = z.output<typeof testSchema>;

export function describeTest({ cards = [] }: FateTest): Message {
  if (cards.length === 0) return createMessage("cappuccino.fate.test");
  const pictures = joinParams(cards.map((picture) => createMessage(`cappuccino.ui.picture.${picture}`)));
  return createMessage("cappuccino.fate.testOrCard", { pictures });
}

function countFactors({ characters }: CappuccinoState, test: FateTest): Factors {
  const carriedCount = (test.things ?? []).filter((name) =>
    characters.some(
      (character) =>
        !character.npc &&
        !isDefeated(character) &&
        character.objects.some((object) => CAPPUCCINO_TERMS.isSameTerm(object.name, name)),
    ),
  ).length;
  return { for: Math.min((test.for ?? 0) + carriedCount, MAX_FACTORS), against: test.against ?? 0 };
}

/** A test takes one action, so it begins the hero's turn unless that is in progress. */
const needsNewTurn = ({ turn }: CappuccinoState, heroId: string) => turn.who !== heroId;

function hasFittingCard(state: CappuccinoState, heroId: string, test: FateTest): boolean {
  const hero = getById(state.characters, heroId);
  const elapsedTurns = needsNewTurn(state, heroId) ? 1 : 0;
  return hero.phrases.some(
    (phrase) =>
      test.cards?.includes(phrase.picture) &&
      phrase.rest.left <= elapsedTurns &&
      listUnequippedNeeds(hero, phrase).length === 0,
  );
}

export function rateTest(state: CappuccinoState, heroId: string, test: FateTest): number {
  return hasFittingCard(state, heroId, test) ? 1 : computeFateOdds(countFactors(state, test)).success;
}

/** Does not name the card, which only its player sees. */
export function describeAttempt(state: CappuccinoState, heroId: string, test: FateTest): Message {
  if (hasFittingCard(state, heroId, test)) return createMessage("cappuccino.fate.cardFits");
  return createMessage("cappuccino.fate.chance", { faces: Math.round(rateTest(state, heroId, test) * FATE_DIE) });
}

export function buildTestCommands(
  state: CappuccinoState,
  who: string,
  test: FateTest,
  reason: string,
): CappuccinoCommand[] {
  const commands: CappuccinoCommand[] = state.question ? [{ type: "dropFate" }] : [];
  if (needsNewTurn(state, who)) commands.push({ type: "giveTurn", who });
  return [
    ...commands,
    { type: "askFate", who, question: test.question ?? reason },
    { type: "weighFate", ...countFactors(state, test), cards: test.cards },
  ];
}

export function readTestResult({ question }: CappuccinoState, events: readonly CappuccinoEvent[], heroId: string) {
  if (question?.who === heroId) return undefined;
  if (!events.some((event) => event.type === "questionClosed" && event.answered)) return "cancelled";
  // A question that is answered with no roll was answered by a card.
  return events.some((event) => event.type === "fateRolled" && !event.yes) ? "failure" : "success";
}
