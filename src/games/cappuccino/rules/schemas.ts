import { z } from "zod";
import { createRewardSchema } from "../../../engine/characters/reward-schema.ts";
import {
  castCommands,
  createHeroFields,
  createNpcFields,
  openSceneFields,
  settingFields,
} from "../../../engine/characters/schemas.ts";
import { LIMITS } from "../../../engine/limits.ts";
import {
  createIntegerSchema,
  defineCommand,
  nameSchema,
  phraseSchema,
  proseSchema,
  referenceSchema,
} from "../../../engine/validation/schemas.ts";
import { MAX_FACTORS } from "./fate.ts";
import { HEALTH_LEVELS, MAX_NEEDS, MAX_OBJECTS, MAX_REST_TURNS, PICTURES, RANKS } from "./state.ts";

export const optionsSchema = z.strictObject({ restTurns: createIntegerSchema(0, MAX_REST_TURNS).default(3) });

const picture = z.enum(PICTURES).optional();
export const objectSchema = z.strictObject({ name: nameSchema, picture, on: z.boolean().optional() });
const objects = z.array(objectSchema).max(MAX_OBJECTS).optional();

// Allows more than five, so that a sixth phrase gets the game rule's refusal instead of a schema error.
const phrases = z
  .array(
    z.strictObject({
      name: phraseSchema,
      picture,
      rank: z.enum(RANKS).optional(),
      needs: z.array(nameSchema).max(MAX_NEEDS).optional(),
    }),
  )
  .max(10);

export const characterSchema = z.strictObject({
  name: nameSchema,
  background: proseSchema.optional(),
  phrases,
  objects,
});

export const rewardSchema = createRewardSchema([], objectSchema);

const characterReference = referenceSchema;
const waive = z.boolean().optional();
const actionFields = { who: characterReference, waive };
const objectActionFields = { ...actionFields, object: referenceSchema };
const factors = {
  for: createIntegerSchema(0, MAX_FACTORS).optional(),
  against: createIntegerSchema(0, MAX_FACTORS).optional(),
};
export const weighingFields = { ...factors, cards: z.array(z.enum(PICTURES)).max(PICTURES.length).optional() };
const extras = { ...createNpcFields(characterSchema, rewardSchema), waive };

export const commandSchema = z.discriminatedUnion("type", [
  ...castCommands,
  defineCommand("createCharacter", { ...createHeroFields(characterSchema), waive }),
  defineCommand("addNpcs", extras),

  defineCommand("usePhrase", { ...actionFields, phrase: referenceSchema, outcome: phraseSchema.optional() }),
  defineCommand("move", { ...actionFields, to: nameSchema.optional() }),
  defineCommand("take", objectActionFields),
  defineCommand("putOn", objectActionFields),
  defineCommand("takeOff", objectActionFields),
  defineCommand("drop", objectActionFields),
  defineCommand("give", { ...objectActionFields, to: referenceSchema }),
  defineCommand("endTurn", { who: characterReference.optional() }),

  defineCommand("askFate", { who: characterReference, question: phraseSchema.optional() }),
  defineCommand("weighFate", weighingFields),
  defineCommand("rollFate", {}),
  defineCommand("dropFate", {}),
  defineCommand("testFate", {
    who: characterReference.optional(),
    question: phraseSchema.optional(),
    ...factors,
    secret: z.boolean().optional(),
    waive,
  }),

  defineCommand("veto", { who: characterReference.optional(), phrase: referenceSchema.optional() }),
  defineCommand("harm", { who: characterReference }),
  defineCommand("treat", { who: characterReference }),
  defineCommand("bringBack", {
    who: characterReference,
    health: z.enum(HEALTH_LEVELS).exclude(["defeated"]).optional(),
  }),
  defineCommand("setSeating", { order: z.array(characterReference).max(LIMITS.characters) }),
  defineCommand("giveTurn", { who: characterReference.optional() }),

  defineCommand("set", {
    who: characterReference,
    health: z.enum(HEALTH_LEVELS).optional(),
    actions: createIntegerSchema(0, 9).optional(),
  }),
  defineCommand("setRest", {
    who: characterReference,
    phrase: referenceSchema,
    turns: createIntegerSchema(0, MAX_REST_TURNS),
  }),
  defineCommand("setPhrases", { who: characterReference, phrases, waive }),
  defineCommand("addObject", { who: characterReference.optional(), object: objectSchema }),
  defineCommand("removeObject", { who: characterReference.optional(), object: referenceSchema }),

  defineCommand("openScene", {
    ...openSceneFields,
    extras: z.array(z.strictObject(extras)).max(20).optional(),
    objects,
    keepExtras: z.boolean().optional(),
  }),
  defineCommand("describeScene", settingFields),
  defineCommand("endStory", {}),
  defineCommand("resumeStory", {}),
]);

export type CappuccinoCommand = z.output<typeof commandSchema>;
export type CommandOf<Type extends CappuccinoCommand["type"]> = Extract<CappuccinoCommand, { type: Type }>;
export type FieldsOf<Type extends CappuccinoCommand["type"]> = Omit<CommandOf<Type>, "type">;
