import { z } from "zod";
import { createRewardSchema } from "../../../engine/characters/reward-schema.ts";
import {
  castCommands,
  createHeroFields,
  createNpcFields,
  openSceneFields,
  settingFields,
} from "../../../engine/characters/schemas.ts";
import {
  createIntegerSchema,
  defineCommand,
  nameSchema,
  phraseSchema,
  proseSchema,
  referenceSchema,
} from "../../../engine/validation/schemas.ts";
import { DIE_NAMES, MAX_SINGLE_DIE_LEVEL } from "./dice.ts";
import {
  APPROACHES,
  ATTRIBUTES,
  buildRecord,
  HINDRANCE_KINDS,
  RESOURCE_KINDS,
  SIDES,
  TRINITY_LIMITS,
} from "./state.ts";

const characterReference = referenceSchema;
const die = z.enum(DIE_NAMES);
const singleDie = die.extract(["d4", "d6", "d8", "d10", "d12"]);
const approach = z.enum(APPROACHES);
const attribute = z.enum(ATTRIBUTES);
const side = z.enum(SIDES);
const flag = z.boolean().optional();
const uses = createIntegerSchema(1, TRINITY_LIMITS.uses).optional();
const count = createIntegerSchema(1, 99);
const determination = createIntegerSchema(0, TRINITY_LIMITS.determination).optional();
const createOptionalArray = <Item extends z.ZodType>(item: Item, maxLength: number) =>
  z.array(item).max(maxLength).optional();
const createOptionalFields = <Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value) =>
  buildRecord(keys, () => value.optional());

export const resourceSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(RESOURCE_KINDS),
  die: die.optional(),
  ...createOptionalFields(APPROACHES, die),
  purpose: nameSchema.optional(),
  uses,
});

const hindrance = z.strictObject({
  name: nameSchema,
  kind: z.enum(HINDRANCE_KINDS),
  die,
  attribute: attribute.optional(),
});

export const characterSchema = z.strictObject({
  name: nameSchema,
  background: proseSchema.optional(),
  ...buildRecord(APPROACHES, () => createIntegerSchema(1, TRINITY_LIMITS.score)),
  ...buildRecord(ATTRIBUTES, () => singleDie),
  determination,
  central: flag,
  resources: createOptionalArray(resourceSchema, TRINITY_LIMITS.traits / 2),
  hindrances: createOptionalArray(hindrance, TRINITY_LIMITS.traits / 2),
});

export const poolSchema = z.strictObject({
  name: nameSchema,
  dice: z.array(die).min(1).max(15),
  ...createOptionalFields(APPROACHES, createIntegerSchema(1, TRINITY_LIMITS.score)),
});

export const situationSchema = z.strictObject({ name: nameSchema, die, uses, nextActionOnly: flag });

export const rewardSchema = createRewardSchema([], resourceSchema);

const npcGroupFields = { ...createNpcFields(characterSchema, rewardSchema), side: side.optional() };

/** `winnerFields` identifies the goal's side. It is empty where the goal is nested under its side. */
export const createGoalSchema = <Winner extends z.ZodRawShape>(winnerFields: Winner) =>
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("consequence"),
      ...winnerFields,
      die: singleDie,
      attribute: attribute.optional(),
      anyOne: flag,
    }),
    z.strictObject({
      kind: z.literal("progress"),
      ...winnerFields,
      die,
      progress: createIntegerSchema(0, 99).optional(),
    }),
    z.strictObject({ kind: z.literal("resource"), ...winnerFields, die, name: nameSchema }),
    z.strictObject({ kind: z.literal("cleared"), ...winnerFields, name: nameSchema }),
  ]);
const goal = createGoalSchema({ for: side.optional() });

const outcome = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("consequence"),
    successes: count,
    target: characterReference,
    attribute,
    name: nameSchema.optional(),
  }),
  z.strictObject({ kind: z.literal("resource"), successes: count, name: nameSchema.optional() }),
  z.strictObject({ kind: z.literal("lower"), successes: count, resource: referenceSchema }),
  z.strictObject({ kind: z.literal("remove"), target: characterReference, consequence: referenceSchema }),
  z.strictObject({ kind: z.literal("progress"), successes: count }),
]);

const cancel = z.strictObject({ target: characterReference, with: approach, count: count.optional() });

/** The 1-based number of a die in the character's pool, in the order rolled. */
const dieNumber = createIntegerSchema(1, 999);

/** Default names of autoplayed outcomes, in the story guide's language. */
const defaultOutcomeNames = z
  .strictObject({ physicality: nameSchema, intellect: nameSchema, sociality: nameSchema, resource: nameSchema })
  .optional();

export const commandSchema = z.discriminatedUnion("type", [
  ...castCommands,
  defineCommand("createCharacter", { ...createHeroFields(characterSchema), waive: flag }),
  defineCommand("addNpcs", npcGroupFields),

  defineCommand("openScene", {
    ...openSceneFields,
    situations: createOptionalArray(situationSchema, TRINITY_LIMITS.situations),
    npcs: createOptionalArray(z.strictObject(npcGroupFields), 50),
    dismiss: flag,
  }),
  defineCommand("describeScene", settingFields),
  defineCommand("newSession", {}),
  defineCommand("laySituation", { ...situationSchema.shape, replaces: referenceSchema.optional() }),
  defineCommand("clearSituation", { resource: referenceSchema }),

  defineCommand("startChallenge", {
    name: nameSchema.optional(),
    who: createOptionalArray(characterReference, TRINITY_LIMITS.entrants),
    pools: createOptionalArray(poolSchema, TRINITY_LIMITS.pools),
    goals: createOptionalArray(goal, TRINITY_LIMITS.goals),
    rounds: count.optional(),
    skipDeclare: flag,
  }),
  defineCommand("setGoals", { goals: z.array(goal).max(TRINITY_LIMITS.goals), rounds: count.nullable().optional() }),
  defineCommand("addPool", poolSchema.shape),
  defineCommand("enter", { who: characterReference }),
  defineCommand("withdraw", { who: characterReference }),
  defineCommand("endChallenge", { winner: side.optional() }),
  defineCommand("autoplay", {
    who: createOptionalArray(characterReference, TRINITY_LIMITS.entrants),
    stockNames: defaultOutcomeNames,
  }),
  defineCommand("moveOn", { stockNames: defaultOutcomeNames }),

  defineCommand("declare", { who: characterReference, aim: phraseSchema.optional() }),
  defineCommand("assign", {
    who: characterReference,
    ...createOptionalFields(APPROACHES, z.array(referenceSchema).max(30)),
    roll: flag,
    waive: flag,
  }),
  defineCommand("roll", { who: characterReference }),
  defineCommand("placeBonus", { who: characterReference, approach, waive: flag }),
  defineCommand("discardBonus", { who: characterReference }),
  defineCommand("reroll", { who: characterReference, which: z.array(dieNumber).min(1).max(99) }),
  defineCommand("addDie", { who: characterReference, approach, waive: flag }),
  defineCommand("spendApproach", { who: characterReference, approach, which: dieNumber.optional() }),
  defineCommand("keep", { who: characterReference }),
  defineCommand("cancel", {
    who: characterReference,
    cancels: createOptionalArray(cancel, 3 * TRINITY_LIMITS.entrants),
  }),
  defineCommand("resolve", {
    who: characterReference,
    outcomes: createOptionalArray(outcome, 30),
    narration: proseSchema.optional(),
    waive: flag,
  }),
  defineCommand("suffer", {
    who: characterReference,
    as: z.enum(["consequence", "stress", "avoid", "hindrance"]),
    under: attribute.optional(),
    name: nameSchema.optional(),
  }),
  defineCommand("writeSetback", { who: characterReference, text: phraseSchema }),
  defineCommand("leaveSetbacks", { who: characterReference }),

  defineCommand("invoke", {
    who: characterReference,
    hindrance: referenceSchema,
    to: characterReference.optional(),
    waive: flag,
  }),
  defineCommand("suggest", { who: characterReference, hindrance: referenceSchema }),
  defineCommand("decline", { who: characterReference, hindrance: referenceSchema }),
  defineCommand("feat", { who: characterReference, text: phraseSchema }),
  defineCommand("narrate", { who: characterReference, text: phraseSchema }),
  defineCommand("award", { who: characterReference, reason: phraseSchema.optional() }),

  defineCommand("give", { who: characterReference, resource: referenceSchema, to: characterReference }),
  defineCommand("lose", { who: characterReference, trait: referenceSchema, waive: flag }),
  defineCommand("grant", {
    who: characterReference,
    resource: resourceSchema.optional(),
    hindrance: hindrance.optional(),
    replaces: referenceSchema.optional(),
  }),
  defineCommand("inflict", { who: characterReference, die, attribute, name: nameSchema.optional() }),
  defineCommand("ease", { who: characterReference, consequence: referenceSchema }),
  defineCommand("set", {
    who: characterReference,
    approaches: z
      .strictObject(createOptionalFields(APPROACHES, createIntegerSchema(1, TRINITY_LIMITS.score)))
      .optional(),
    scores: z.strictObject(createOptionalFields(APPROACHES, createIntegerSchema(0, TRINITY_LIMITS.score))).optional(),
    attributes: z.strictObject(createOptionalFields(ATTRIBUTES, singleDie)).optional(),
    stress: z.strictObject(createOptionalFields(ATTRIBUTES, createIntegerSchema(0, MAX_SINGLE_DIE_LEVEL))).optional(),
    determination,
    side: side.optional(),
    out: flag,
    retired: flag,
  }),
  defineCommand("setSuccesses", {
    who: characterReference,
    ...createOptionalFields(APPROACHES, createIntegerSchema(0, 99)),
  }),
]);

export const optionsSchema = z.strictObject({
  oddConsequences: z.enum(["above", "below"]).default("above"),
  bonusDice: z.enum(["ignoreCap", "needRoom"]).default("ignoreCap"),
  spending: z.enum(["score", "successes"]).default("score"),
});

export type TrinityCommand = z.output<typeof commandSchema>;
export type CommandOf<Type extends TrinityCommand["type"]> = Extract<TrinityCommand, { type: Type }>;
export type CharacterDesign = z.output<typeof characterSchema>;
export type ResourceDesign = z.output<typeof resourceSchema>;
export type HindranceDesign = z.output<typeof hindrance>;
export type PoolDesign = z.output<typeof poolSchema>;
export type SituationDesign = z.output<typeof situationSchema>;
export type GoalDesign = z.output<typeof goal>;
export type OutcomeDesign = z.output<typeof outcome>;
