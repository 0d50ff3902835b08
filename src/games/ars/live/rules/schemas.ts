import { z } from "zod";
import { secretsSchema } from "../../../../engine/characters/roster-schemas.ts";
import { SIGN_UP_LIMITS } from "../../../../engine/characters/sign-up.ts";
import {
  createIntegerSchema,
  createMultilineSchema,
  defineCommand,
  instantSchema,
  nameSchema,
  notesSchema,
  phraseSchema,
  referenceSchema,
} from "../../../../engine/validation/schemas.ts";
import { isTimeZone } from "../../../../util/time-zone.ts";
import type { ItemReference } from "./items.ts";
import { MAX_CARD_TEXT_LENGTH, MAX_IMPORT_ROWS, MAX_LIVE_CHARACTERS } from "./limits.ts";
import { createPreparationSchemas, signUpFields } from "./preparation-schemas.ts";

const characterReference = referenceSchema;
export const flagSchema = z.boolean().optional();
export const amountSchema = createIntegerSchema(1, 9999);
const timeZone = nameSchema.refine(isTimeZone, "live.fault.timeZone");
const walkInId = nameSchema.refine((id) => /^walk-in-[\w-]+$/.test(id), "live.fault.walkInId");

export const optionFields = {
  recoveryMinutes: createIntegerSchema(1, 24 * 60)
    .nullable()
    .default(null),
  timeZone: timeZone.nullable().default(null),
};

export const itemFields = { name: nameSchema, stealable: flagSchema };

/** Accepts an item's name or, to distinguish items with the same name, its name with any of its other fields. */
export function createItemReferenceSchema<Shape extends typeof itemFields>(itemShape: Shape) {
  const whereabouts = z.enum(["carried", "torn", "ground", "stolen"]).optional();
  return z.union([nameSchema, z.strictObject({ ...itemShape, whereabouts, owed: z.literal(true).optional() })]);
}

/** The keys of an edited value to apply. Other keys retain their current values. */
const fields = z.array(nameSchema).max(50).optional();

export const cardFields = {
  title: nameSchema,
  cover: phraseSchema.optional(),
  seconds: amountSchema.optional(),
  text: createMultilineSchema(MAX_CARD_TEXT_LENGTH).optional(),
  place: phraseSchema.optional(),
  reusable: flagSchema,
};

/**
 * Builds the schema of a deed that the crew records. With `at`, a rules violation becomes a clash instead of a refusal.
 */
export function createDeedSchema<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return defineCommand(type, { ...shape, at: instantSchema.optional(), isDeviceTime: flagSchema, waive: flagSchema });
}

/** Additional characters to record the same deed for. */
export const alsoSchema = z.array(characterReference).max(MAX_LIVE_CHARACTERS).optional();

export function createCommonDeedSchemas<
  Item extends z.ZodType<{ name: string }>,
  Card extends z.ZodType<{ title: string }>,
>(item: Item, heldItem: z.ZodType<ItemReference>, card: Card) {
  return [
    createDeedSchema("checkIn", {
      who: characterReference,
      weaponChecked: flagSchema,
      briefed: flagSchema,
      inCostume: flagSchema,
    }),
    createDeedSchema("checkOut", { who: characterReference, also: alsoSchema }),
    createDeedSchema("outOfGame", { who: characterReference }),
    createDeedSchema("comeBack", { who: characterReference }),
    createDeedSchema("die", { who: characterReference }),
    createDeedSchema("steal", { who: characterReference, item: heldItem, doer: characterReference.optional() }),
    createDeedSchema("handBack", { who: characterReference }),
    createDeedSchema("drop", { who: characterReference, item: heldItem }),
    createDeedSchema("pickUp", { who: characterReference, item: heldItem, from: characterReference.optional() }),
    createDeedSchema("receiveItem", { who: characterReference, item: heldItem, from: characterReference }),
    createDeedSchema("giveItem", { who: characterReference, item, also: alsoSchema }),
    createDeedSchema("removeItem", { who: characterReference, item: heldItem }),
    createDeedSchema("writeCard", { card: referenceSchema.optional(), design: card }),
    createDeedSchema("rewriteCard", { card: referenceSchema, design: card, fields, torn: flagSchema }),
    createDeedSchema("placeCard", { card: referenceSchema, place: phraseSchema }),
  ] as const;
}

export type CommonDeed = z.output<ReturnType<typeof createCommonDeedSchemas>[number]>;

/** Builds the schemas of the commands that administer the event and are not part of its timeline. */
export function createEventCommandSchemas<Character extends z.ZodType<{ name: string }>>(character: Character) {
  return [
    defineCommand("createCharacter", {
      id: walkInId.optional(),
      character,
      player: nameSchema.optional(),
      waive: flagSchema,
    }),
    defineCommand("importRoster", {
      rows: z
        .array(
          z.strictObject({
            character,
            player: nameSchema,
            notes: notesSchema.optional(),
            secrets: secretsSchema.optional(),
            who: characterReference.nullable().optional(),
          }),
        )
        .min(1)
        .max(MAX_IMPORT_ROWS),
      waive: flagSchema,
    }),
    defineCommand("revise", {
      who: characterReference,
      character: character.optional(),
      fields,
      player: nameSchema.or(z.literal("")).optional(),
      notes: notesSchema.optional(),
      noteChanges: notesSchema.optional(),
      waive: flagSchema,
    }),
    defineCommand("approve", {
      who: z.array(characterReference).max(MAX_LIVE_CHARACTERS).optional(),
      signUps: z
        .array(z.strictObject({ ...signUpFields, who: characterReference.optional() }))
        .max(SIGN_UP_LIMITS.count)
        .optional(),
      approved: flagSchema,
      waive: flagSchema,
    }),
    defineCommand("changeCode", { who: characterReference }),
    defineCommand("remove", { who: characterReference }),
    defineCommand("removeCard", { card: referenceSchema }),
    defineCommand("timeIn", { timeZone: timeZone.optional() }),
    defineCommand("timeOut", {}),
    defineCommand("recover", {}),
    defineCommand("strike", { entry: referenceSchema }),
    defineCommand("letCount", { entry: referenceSchema }),
    defineCommand("erasePersonalData", {}),
    ...createPreparationSchemas(character),
  ] as const;
}

export type EventCommand = z.output<ReturnType<typeof createEventCommandSchemas>[number]>;
export type CommandOf<Type> = Extract<EventCommand, { type: Type }>;
