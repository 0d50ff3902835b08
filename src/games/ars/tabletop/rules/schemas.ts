import { z } from "zod";
import { REWARD_AMOUNTS } from "../../../../engine/characters/member.ts";
import { createRewardSchema } from "../../../../engine/characters/reward-schema.ts";
import {
  castCommands,
  createHeroFields,
  createNpcFields,
  openSceneFields,
  settingFields,
} from "../../../../engine/characters/schemas.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import {
  createIntegerSchema,
  defineCommand,
  iconSchema,
  nameSchema,
  phraseSchema,
  proseSchema,
  referenceSchema,
} from "../../../../engine/validation/schemas.ts";
import { DOOR_STATES, MAX_SPAN } from "../../../../map/grid.ts";
import { MAP_LIMITS } from "../../../../map/limits.ts";
import { areaSchema, gridSchema, spaceSchema } from "../../../../map/schemas.ts";
import { ATTITUDES } from "../../attitudes.ts";
import { MAX_AMOUNT, MAX_ITEMS, MAX_SCENE_NPC_GROUPS, MAX_SCENE_THINGS } from "./limits.ts";
import type { Ruleset, TableRuleset } from "./ruleset.ts";

const MAX_EXAMINED_SPACES = 10_000;
const MAX_PAINTED_AREAS = 2000;

export const attitudeSchema = z.enum(ATTITUDES);
export const amountSchema = createIntegerSchema(0, MAX_AMOUNT);
const adjustmentSchema = createIntegerSchema(-999, 999);
/** A negative value subtracts. */
export const gainSchema = createIntegerSchema(-9999, 9999).optional();
export const flagSchema = z.boolean().optional();
export const characterReference = referenceSchema;

const attitudePairSchema = z
  .tuple([attitudeSchema, attitudeSchema])
  .refine(([first, second]) => first !== second, "ars.fault.attitudeTwice");

/** Item fields common to all rulesets. */
export const itemFields = {
  name: nameSchema,
  price: amountSchema.optional(),
  attitude: z.union([attitudeSchema, attitudePairSchema]).optional(),
  purpose: nameSchema.optional(),
  bonus: adjustmentSchema.optional(),
  armour: amountSchema.optional(),
  damage: amountSchema.optional(),
  healing: amountSchema.optional(),
  turns: amountSchema.optional(),
  effect: phraseSchema.optional(),
  reach: amountSchema.optional(),
  mana: amountSchema.optional(),
  test: flagSchema,
  singleUse: flagSchema,
  equipped: flagSchema,
};

/** Validates only the shape. Creation rules are checked separately, since NPCs are exempt. */
export const characterFields = {
  name: nameSchema,
  points: createIntegerSchema(1, 999).optional(),
  corpus: createIntegerSchema(0, 999),
  celeritas: createIntegerSchema(0, 999),
  animus: createIntegerSchema(0, 999),
  background: proseSchema.optional(),
  /** Coins carried over from another table, which replace the starting coins. */
  coins: amountSchema.optional(),
};

const createBudgetSchema = ({ attitudeRange }: Ruleset) =>
  createIntegerSchema(3 * attitudeRange.min, 3 * attitudeRange.max);

export function createOptionFields(ruleset: Ruleset) {
  return {
    points: createBudgetSchema(ruleset).default(ruleset.powerLevels.normal),
    freeGear: z.boolean().default(false),
    shopOnly: z.boolean().default(false),
    actionPenalties: z.tuple([adjustmentSchema, adjustmentSchema, adjustmentSchema]).default(ruleset.actionPenalties),
    fewestSuccesses: z.literal([0, 1]).default(0),
  };
}

const grid = gridSchema.nullable();
const modifier = z.strictObject({ name: nameSchema, value: adjustmentSchema });
const modifiers = z.array(modifier).max(20).optional();
/** The fields of a roll that select its gear and add the Magister's modifiers. */
export const gearAndModifierFields = { items: z.array(referenceSchema).max(MAX_ITEMS).optional(), modifiers };
/** Used only if there is no grid. Defaults to adjacent. */
export const distanceSchema = createIntegerSchema(1, 9999).optional();
const heldAction = z.literal([2, 3]);
const conditionFields = {
  name: nameSchema,
  modifier: adjustmentSchema.optional(),
  /** The Attitude that `modifier` applies to. Defaults to all three. */
  attitude: attitudeSchema.optional(),
  /** Defaults to lasting until it is ended. */
  turns: createIntegerSchema(1, MAX_AMOUNT).optional(),
};
const trap = z.strictObject({ damage: amountSchema.optional(), condition: z.strictObject(conditionFields).optional() });

export function createRulesetRewardSchema({ schemas: { award = {}, item } }: TableRuleset) {
  return createRewardSchema(
    REWARD_AMOUNTS.filter((amount) => amount === "coins" || amount in award),
    item,
  );
}

function createSharedCommands(ruleset: TableRuleset) {
  const { schemas } = ruleset;
  const { character, item } = schemas;
  /** If the ruleset has no held actions, `held` is an unknown key; handlers see it as omitted. */
  const createHeldField = <Schema>(schema: Schema) =>
    (ruleset.holdableActions.length > 0 ? { held: schema } : {}) as { held: Schema };
  /** Likewise, `span` is an unknown key if the ruleset derives it from size. */
  const span = { span: createIntegerSchema(1, MAX_SPAN).optional() };
  const spanField = (ruleset.spansBySize ? {} : span) as typeof span;
  const npcs = {
    ...createNpcFields(character, createRulesetRewardSchema(ruleset)),
    ...spanField,
    side: nameSchema.optional(),
    at: spaceSchema.optional(),
  };
  const thing = {
    ...schemas.thing,
    name: nameSchema.optional(),
    icon: iconSchema.optional(),
    text: proseSchema.optional(),
    item: item.optional(),
    trap: trap.optional(),
    at: spaceSchema.optional(),
    /** Defaults to true. */
    hidden: flagSchema,
  };
  const layoutFields = {
    grid: grid.optional(),
    npcs: z.array(z.strictObject(npcs)).max(MAX_SCENE_NPC_GROUPS).optional(),
    things: z.array(z.strictObject(thing)).max(MAX_SCENE_THINGS).optional(),
  };

  /** Fields of every action: the held action to spend, and whether the Magister waives its limits. */
  const actionFields = { who: characterReference, ...createHeldField(heldAction.optional()), waive: flagSchema };
  const meansFields = { ...gearAndModifierFields, ...schemas.means };
  const rollFields = { ...actionFields, ...meansFields };
  const distance = distanceSchema;
  /** A design, or the id or name of one of the table's items. */
  const itemOrEntry = z.union([item, referenceSchema]);

  return [
    defineCommand("createCharacter", {
      ...createHeroFields(character),
      points: characterFields.points,
      at: spaceSchema.optional(),
      waive: flagSchema,
    }),
    defineCommand("grantPoints", { seat: referenceSchema, points: createBudgetSchema(ruleset).nullable() }),
    defineCommand("addNpcs", npcs),
    ...castCommands,

    defineCommand("test", {
      ...rollFields,
      attitude: attitudeSchema,
      reason: phraseSchema.optional(),
      target: characterReference.optional(),
      distance,
      secret: flagSchema,
    }),
    defineCommand("attack", {
      ...rollFields,
      target: characterReference,
      kind: z.enum(["melee", "ranged"]).optional(),
      distance,
      secret: flagSchema,
    }),
    defineCommand("contest", {
      ...rollFields,
      against: characterReference,
      attitude: attitudeSchema,
      theirs: attitudeSchema.optional(),
      distance,
      secret: flagSchema,
    }),
    defineCommand("help", {
      ...rollFields,
      ally: characterReference.optional(),
      test: referenceSchema.optional(),
      attitude: attitudeSchema.optional(),
      distance,
    }),
    defineCommand("search", rollFields),
    defineCommand("examine", { who: characterReference, spaces: z.array(spaceSchema).max(MAX_EXAMINED_SPACES) }),
    defineCommand("askForTest", {
      who: z.array(characterReference).min(1).max(LIMITS.characters),
      attitude: attitudeSchema,
      reason: phraseSchema.optional(),
      ...schemas.requestFields,
      difficulty: adjustmentSchema.optional(),
      modifiers,
      secret: flagSchema,
    }),
    defineCommand("answer", {
      who: characterReference,
      request: referenceSchema.optional(),
      attitude: attitudeSchema.optional(),
      ...meansFields,
    }),
    defineCommand("dismissRequest", { request: referenceSchema }),
    defineCommand("grantModifier", { who: characterReference, ...modifier.shape }),
    defineCommand("clearModifiers", { who: characterReference }),

    defineCommand("startFight", {}),
    defineCommand("endFight", {}),
    defineCommand("move", { ...actionFields, to: spaceSchema.optional() }),
    defineCommand("rest", { who: characterReference, fully: flagSchema, waive: flagSchema }),
    defineCommand("endTurn", { who: characterReference }),
    defineCommand("playTurn", { who: characterReference }),
    defineCommand("giveTurn", { who: characterReference }),
    defineCommand("moveUp", { who: characterReference }),

    defineCommand("use", {
      ...rollFields,
      item: referenceSchema,
      target: characterReference.optional(),
      distance,
      secret: flagSchema,
    }),
    defineCommand("equip", { ...actionFields, item: referenceSchema }),
    defineCommand("unequip", { ...actionFields, item: referenceSchema }),
    defineCommand("give", { ...actionFields, item: referenceSchema, to: characterReference }),
    defineCommand("pickUp", { ...actionFields, thing: referenceSchema }),
    defineCommand("drop", { ...actionFields, item: referenceSchema }),
    defineCommand("buy", { who: characterReference, item: itemOrEntry, waive: flagSchema }),

    defineCommand("openDoor", { ...actionFields, door: referenceSchema }),
    defineCommand("closeDoor", { ...actionFields, door: referenceSchema }),
    defineCommand("pickLock", { ...rollFields, door: referenceSchema }),
    defineCommand("setDoor", { door: referenceSchema, state: z.enum(DOOR_STATES).optional(), secret: flagSchema }),
    defineCommand("paintFog", { areas: z.array(areaSchema).max(MAX_PAINTED_AREAS), explored: z.boolean() }),

    defineCommand("damage", {
      who: characterReference,
      amount: createIntegerSchema(1, MAX_AMOUNT),
      ignoreArmour: flagSchema,
    }),
    defineCommand("heal", { who: characterReference, amount: createIntegerSchema(1, MAX_AMOUNT) }),
    defineCommand("set", {
      who: characterReference,
      side: nameSchema.optional(),
      corpus: characterFields.corpus.optional(),
      celeritas: characterFields.celeritas.optional(),
      animus: characterFields.animus.optional(),
      hitPoints: amountSchema.optional(),
      mana: amountSchema.optional(),
      coins: amountSchema.optional(),
      /** Null restores the formula. */
      derived: z
        .partialRecord(z.enum(ruleset.derivedFields.filter((value) => value !== "coins")), amountSchema.nullable())
        .optional(),
      spent: createIntegerSchema(0, 3).optional(),
      ...spanField,
      ...createHeldField(z.array(heldAction).max(2).optional()),
    }),
    defineCommand("award", {
      who: z.array(characterReference).min(1).max(LIMITS.characters),
      coins: gainSchema,
      ...schemas.award,
    }),
    defineCommand("grantItem", { who: characterReference, item: itemOrEntry }),
    defineCommand("changeItem", {
      who: characterReference,
      item: referenceSchema,
      to: item,
      armourLeft: amountSchema.optional(),
    }),
    defineCommand("removeItem", { who: characterReference, item: referenceSchema }),
    defineCommand("addCondition", { who: characterReference, ...conditionFields }),
    defineCommand("endEffect", { who: characterReference, effect: referenceSchema }),

    defineCommand("openScene", { ...openSceneFields, ...layoutFields }),
    defineCommand("describeScene", {
      ...settingFields,
      ...layoutFields,
      /** The ids of the doors of `grid` whose state and secrecy stay as they are in play. */
      keepDoors: z.array(referenceSchema).max(MAP_LIMITS.doors).optional(),
      /** Treats a changed `grid` as another map: nothing is explored, and the party goes to its start. */
      restart: z.boolean().optional(),
    }),
    defineCommand("place", { what: referenceSchema, at: spaceSchema }),
    defineCommand("addThing", thing),
    defineCommand("revealThing", { thing: referenceSchema }),
    defineCommand("removeThing", { thing: referenceSchema }),
    defineCommand("endStory", {}),
    defineCommand("resumeStory", {}),
  ] as const;
}

/**
 * Returns the schema of all commands of `ruleset`. Its type covers only the shared commands, which this directory
 * handles.
 */
export function createCommandSchema(ruleset: TableRuleset) {
  return z.discriminatedUnion("type", [
    ...createSharedCommands(ruleset),
    ...ruleset.schemas.commands,
  ]) as z.ZodType as z.ZodType<ArsCommand>;
}

export type ArsCommand = z.output<ReturnType<typeof createSharedCommands>[number]>;
export type CommandOf<Type extends ArsCommand["type"]> = Extract<ArsCommand, { type: Type }>;
/** A command's fields without its type, as a scene lists its NPCs and things. */
export type FieldsOf<Type extends ArsCommand["type"]> = Omit<CommandOf<Type>, "type">;
