import type { AdventureRules } from "../../../../engine/adventure/rules.ts";
import { getById } from "../../../../engine/lookup.ts";
import type { ArcEvent } from "../events.ts";
import { type ArcState, isFallen } from "../state.ts";
import { chooseCommand, listAwaited } from "./automatic-play.ts";
import { buildHarmCommands } from "./harm.ts";
import {
  buildTestCommands,
  describeAttempt,
  describeTest,
  type PanelTest,
  rateTest,
  readTestResult,
  testSchema,
} from "./panel-test.ts";

export const adventureRules: AdventureRules<ArcState, PanelTest, ArcEvent> = {
  testSchema,
  describeTest,
  describeAttempt,
  rateTest,
  buildTestCommands,
  readTestResult,
  isStanding: ({ characters }, { id }) => !isFallen(getById(characters, id)),
  // ARC has no items, so `carrying` tests for a characteristic or a condition.
  listItemNames({ characters }, { id }) {
    const { characteristics, conditions } = getById(characters, id);
    return [...characteristics, ...conditions].map(({ name }) => name);
  },
  buildHarmCommands: ({ characters }, { id }, amount) => buildHarmCommands(getById(characters, id), amount),
  listAwaited,
  chooseCommand,
};
