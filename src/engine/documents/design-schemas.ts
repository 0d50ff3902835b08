import { z } from "zod";
import { LANGUAGE_CODES } from "../../i18n/languages.ts";
import { LIMITS } from "../limits.ts";
import {
  createIntegerSchema,
  createMultilineSchema,
  iconSchema,
  imageIdSchema,
  nameSchema,
  proseSchema,
} from "../validation/schemas.ts";

// The fields that a document has both in its command and in a pack file.

/** A name for any amount, or one for a single unit and one for the rest. */
const currencySchema = z.union([nameSchema, z.strictObject({ one: nameSchema, other: nameSchema })]);

export const worldFields = {
  name: nameSchema,
  description: proseSchema.optional(),
  icon: iconSchema.optional(),
  /** The language of its texts. Defaults to English. */
  language: z.enum(LANGUAGE_CODES).optional(),
  currency: currencySchema.optional(),
};

export const handoutFields = {
  name: nameSchema,
  text: proseSchema.optional(),
  pictures: z.array(imageIdSchema).max(LIMITS.handoutPictures).optional(),
};

/** What the heroes may be given for an NPC. A game accepts the amounts of its `award` command, and its own items. */
export const rewardSchema = z.strictObject({
  text: createMultilineSchema(LIMITS.chatLength).optional(),
  coins: createIntegerSchema(1, LIMITS.rewardAmount).optional(),
  experience: createIntegerSchema(1, LIMITS.rewardAmount).optional(),
  items: z.array(z.record(z.string(), z.unknown())).max(LIMITS.rewardItems).optional(),
});

export const rollTableRowSchema = z.strictObject({
  text: createMultilineSchema(LIMITS.chatLength).trim().min(1),
  /** The number of faces that give this row. Defaults to 1. */
  weight: createIntegerSchema(1, LIMITS.rollTableWeight).optional(),
});

export const rollTableFields = {
  name: nameSchema,
  rows: z.array(rollTableRowSchema).min(1).max(LIMITS.rollTableRows),
  /** Whether everyone sees a result. By default only the Magister does. */
  isPublic: z.boolean().optional(),
};

export const counterValueSchema = createIntegerSchema(-LIMITS.counterValue, LIMITS.counterValue);

export const counterFields = {
  name: nameSchema,
  /** Defaults to 0. */
  start: counterValueSchema.optional(),
  max: counterValueSchema.optional(),
  /** Whether everyone sees it. By default only the Magister does. */
  isPublic: z.boolean().optional(),
};

export type WorldFields = z.output<z.ZodObject<typeof worldFields>>;
export type Reward = z.output<typeof rewardSchema>;
export type RollTableFields = z.output<z.ZodObject<typeof rollTableFields>>;
export type CounterFields = z.output<z.ZodObject<typeof counterFields>>;
