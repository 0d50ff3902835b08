import { z } from "zod";
import type { AdventureRules } from "../../../../../engine/adventure/rules.ts";
import { getMember } from "../../../../../engine/characters/cast-index.ts";
import { createIntegerSchema } from "../../../../../engine/validation/schemas.ts";
import { formatSigned, joinParams, joinWithDots } from "../../../../../i18n/message.ts";
import type { Attitude } from "../../../attitudes.ts";
import { addDifficulty } from "../commands/requests.ts";
import type { ArsEvent } from "../events.ts";
import { getAttitudeLabel } from "../items.ts";
import { computeProspect } from "../offers.ts";
import { resolveRuleset, type TableRuleset, type Task } from "../ruleset.ts";
import { type ArsCommand, attitudeSchema } from "../schemas.ts";
import type { ArsState } from "../state.ts";

/** The test of a choice. It also has the ruleset's own fields of `askForTest`, such as Moka's `art`. */
export interface ChoiceTest {
  attitude: Attitude;
  modifier?: number | undefined;
}

type ChoiceTestRules = Pick<
  AdventureRules<ArsState, ChoiceTest, ArsEvent>,
  "testSchema" | "describeTest" | "rateTest" | "buildTestCommands" | "readTestResult"
>;

export const createChoiceTestRules = (baseRuleset: TableRuleset): ChoiceTestRules => ({
  testSchema: z.strictObject({
    attitude: attitudeSchema,
    modifier: createIntegerSchema(-999, 999).optional(),
    ...baseRuleset.schemas.requestFields,
  }),

  describeTest(test) {
    const { attitude, modifier } = test;
    const label = joinParams([getAttitudeLabel(attitude), ...(modifier ? [formatSigned(modifier)] : [])], " ");
    const approachLabel = baseRuleset.getRequestFields?.(test).reason;
    return approachLabel ? joinWithDots([label, approachLabel]) : label;
  },

  rateTest(state, heroId, test, reason) {
    const ruleset = resolveRuleset(baseRuleset, state.options);
    const hero = getMember(state.characters, heroId);
    const preferredApproach = ruleset.getRequestFields?.(test).approach;
    const task: Task = { kind: "plain", attitude: test.attitude, distance: 1, reason, preferredApproach };
    const means = addDifficulty(ruleset.chooseMeans(hero, task, undefined, {}), test.modifier);
    return computeProspect(ruleset, state, hero, { task, means, action: null }).chance;
  },

  buildTestCommands: (_state, heroId, { modifier, ...fields }, reason): ArsCommand[] => [
    { type: "askForTest", who: [heroId], ...fields, reason, difficulty: modifier },
  ],

  readTestResult(state, events, heroId) {
    if (state.requests.some(({ who, kind }) => who === heroId && kind === "test")) return undefined;
    const tested = events.findLast((event) => event.type === "tested" && event.who === heroId);
    if (tested?.type !== "tested") return "cancelled";
    return tested.outcome.succeeded ? "success" : "failure";
  },
});
