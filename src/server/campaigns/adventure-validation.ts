import { z } from "zod";
import { DIFFICULTIES } from "../../engine/adventure/rules.ts";
import type { AdventureEvent } from "../../engine/adventure/state.ts";

const textSchema = z.string();
export const difficultySchema = z.enum(DIFFICULTIES);
const settingsSchema = z.strictObject({
  autoplay: z.boolean(),
  difficulty: difficultySchema,
  isAutoplayOnly: z.boolean().optional(),
});
const effectSchema = z.looseObject({});
const testStepSchema = z.looseObject({
  text: textSchema,
  test: z.looseObject({}),
  actorId: textSchema,
  success: z.array(effectSchema).optional(),
  failure: z.array(effectSchema).optional(),
});
const stepsFields = {
  steps: z.array(z.looseObject({ effect: effectSchema, actorId: textSchema.optional() }).or(testStepSchema)),
  spentKey: textSchema.optional(),
};

/** The commands of an effect are validated when it is applied. */
const EVENT_FIELDS: Record<AdventureEvent["type"], z.ZodRawShape> = {
  adventureStarted: {
    settings: settingsSchema,
    sceneId: textSchema.optional(),
    presetIds: z.array(textSchema).optional(),
  },
  adventureConfigured: { settings: settingsSchema },
  adventureStopped: {},
  adventureAutoplaySet: { heroId: textSchema.nullable() },
  adventureSceneEntered: { sceneId: textSchema },
  adventureSceneLeft: {},
  adventureFlagSet: { flag: textSchema, isSet: z.boolean() },
  adventureVoted: { seat: textSchema, choiceId: textSchema, actorId: textSchema.optional() },
  adventureChosen: stepsFields,
  adventureTriggered: stepsFields,
  adventureRearmed: { key: textSchema },
  adventureStepTaken: {},
  adventureTestAsked: { step: testStepSchema },
  adventureTestEnded: stepsFields,
  adventurePartyChanged: { isDown: z.boolean() },
  adventureEnded: {
    ending: z.strictObject({ name: textSchema.optional(), outcome: z.enum(["good", "bad", "defeat"]) }),
  },
  adventureStalled: { reason: z.looseObject({ key: textSchema }) },
};

const EVENT_SCHEMAS = new Map(Object.entries(EVENT_FIELDS).map(([type, fields]) => [type, z.looseObject(fields)]));

/** Throws unless `event` has a known type and that type's fields. */
export function assertValidAdventureEvent(event: AdventureEvent): void {
  (EVENT_SCHEMAS.get(event.type) ?? z.never()).parse(event);
}
