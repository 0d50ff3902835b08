import { z } from "zod";
import {
  createIntegerSchema,
  defineCommand,
  nameSchema,
  phraseSchema,
  referenceSchema,
} from "../../../engine/validation/schemas.ts";
import { MAX_AMOUNT, MAX_ITEMS } from "../../ars/tabletop/rules/limits.ts";
import { POTENCY_UNITS, SPELL_EFFECTS } from "../../ars/tabletop/rules/magic/spell.ts";
import type { RulesetSchemas } from "../../ars/tabletop/rules/ruleset.ts";
import {
  amountSchema,
  attitudeSchema,
  characterFields,
  characterReference,
  createOptionFields,
  distanceSchema,
  flagSchema,
  gearAndModifierFields,
  itemFields,
} from "../../ars/tabletop/rules/schemas.ts";
import { DEFAULT_EDITION, EDITIONS } from "./edition.ts";
import { MAX_POWERS } from "./powers.ts";
import { espressoRuleset } from "./ruleset.ts";

const itemSchema = z
  .strictObject({ ...itemFields, tool: flagSchema })
  .refine((design) => !design.bonus || design.attitude, { error: "ars.fault.bonusNeedsAttitude", path: ["bonus"] })
  .refine(({ attitude, turns }) => !turns || !Array.isArray(attitude), {
    error: "ars.fault.lastingPair",
    path: ["attitude"],
  });

/** YAML reads an edition without quotes as a number. */
const editionSchema = z.preprocess((value) => (typeof value === "number" ? `${value}` : value), z.enum(EDITIONS));

const powersSchema = z
  .array(
    z
      .strictObject({ name: nameSchema, supernatural: flagSchema, secret: flagSchema })
      .refine(({ secret, supernatural }) => !secret || supernatural, {
        error: "espresso.fault.secretPower",
        path: ["secret"],
      }),
  )
  .max(MAX_POWERS);

/** The commands of both editions. Each handler refuses a command that the table's edition lacks. */
const commands = [
  defineCommand("hold", { who: characterReference, actions: createIntegerSchema(1, 3).optional() }),
  defineCommand("cast", {
    who: characterReference,
    mana: createIntegerSchema(1, MAX_AMOUNT),
    effect: z.enum(SPELL_EFFECTS),
    target: characterReference.optional(),
    description: nameSchema.optional(),
    attitude: attitudeSchema.optional(),
    unit: z.enum(POTENCY_UNITS).optional(),
    ...gearAndModifierFields,
    distance: distanceSchema,
    secret: flagSchema,
    waive: flagSchema,
  }),
  defineCommand("mishap", {
    text: phraseSchema,
    damage: amountSchema.optional(),
    who: characterReference.optional(),
    request: referenceSchema.optional(),
  }),
  defineCommand("setPowers", { who: characterReference, powers: powersSchema }),
  defineCommand("revealPower", { who: characterReference, power: nameSchema }),
] as const;

export type EspressoCommandOf<Type> = Extract<z.output<(typeof commands)[number]>, { type: Type }>;

export const espressoOptionsSchema = z.strictObject({
  ...createOptionFields(espressoRuleset),
  edition: editionSchema.default(DEFAULT_EDITION),
});

export const espressoSchemas: RulesetSchemas = {
  item: itemSchema,
  character: z.strictObject({
    ...characterFields,
    /** The edition that a character file is validated against. At a table, the table's edition applies. */
    edition: editionSchema.optional(),
    powers: powersSchema.optional(),
    items: z.array(itemSchema).max(MAX_ITEMS).optional(),
  }),
  options: espressoOptionsSchema,
  commands,
};
