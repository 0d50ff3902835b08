import type { AdventureRules } from "../../../../engine/adventure/rules.ts";
import { getById } from "../../../../engine/lookup.ts";
import type { CappuccinoEvent } from "../events.ts";
import type { CappuccinoCommand } from "../schemas.ts";
import { type CappuccinoState, type Character, HEALTH_LEVELS, isDefeated } from "../state.ts";
import { chooseCommand, listAwaited } from "./automatic-play.ts";
import {
  buildTestCommands,
  describeAttempt,
  describeTest,
  type FateTest,
  rateTest,
  readTestResult,
  testSchema,
} from "./fate-test.ts";

/** Moves health by `amount` levels, within its range. The first level of healing brings back a defeated character. */
function buildHealthCommands(character: Character, amount: number): CappuccinoCommand[] {
  const who = character.id;
  const level = HEALTH_LEVELS.indexOf(character.health);
  if (amount > 0)
    return Array.from({ length: Math.min(amount, HEALTH_LEVELS.length - 1 - level) }, () => ({ type: "harm", who }));
  return Array.from({ length: Math.min(-amount, level) }, (_, index) => ({
    type: index === 0 && isDefeated(character) ? "bringBack" : "treat",
    who,
  }));
}

export const adventureRules: AdventureRules<CappuccinoState, FateTest, CappuccinoEvent> = {
  testSchema,
  describeTest,
  describeAttempt,
  rateTest,
  buildTestCommands,
  readTestResult,
  isStanding: ({ characters }, { id }) => !isDefeated(getById(characters, id)),
  listItemNames: ({ characters }, { id }) => getById(characters, id).objects.map(({ name }) => name),
  buildHarmCommands: ({ characters }, { id }, amount) => buildHealthCommands(getById(characters, id), amount),
  listAwaited,
  chooseCommand,
};
