import { z } from "zod";
import { createIntegerSchema, defineCommand, nameSchema, referenceSchema } from "../../../engine/validation/schemas.ts";
import { spaceSchema } from "../../../map/schemas.ts";
import { MAX_ITEMS } from "../../ars/tabletop/rules/limits.ts";
import type { RulesetSchemas } from "../../ars/tabletop/rules/ruleset.ts";
import {
  amountSchema,
  attitudeSchema,
  characterFields,
  characterReference,
  createOptionFields,
  flagSchema,
  gainSchema,
  itemFields,
} from "../../ars/tabletop/rules/schemas.ts";
import { getAttackKind, isSameArt } from "./arts.ts";
import { MATERIALS, MAX_HANDS, MAX_SIZE } from "./body.ts";
import { mokaRuleset } from "./ruleset.ts";
import { MOKA_TERMS } from "./terms.ts";

export const MAX_ARTS = 100;
const MAX_TRAITS = 30;
const MAX_MATERIALS = 50;

const size = createIntegerSchema(1, MAX_SIZE).optional();
const materialName = nameSchema.overwrite((word) => MOKA_TERMS.getKey(word));
const material = materialName.optional();
const hands = createIntegerSchema(1, MAX_HANDS).optional();
const body = { size, material, hollow: flagSchema };

const artNameSchema = z.strictObject({ verb: nameSchema, subject: nameSchema.optional() });
const art = artNameSchema.extend({ attitude: attitudeSchema, value: createIntegerSchema(0, 999) });
const traits = z
  .array(z.strictObject({ name: nameSchema, flaw: flagSchema, supernatural: flagSchema }))
  .max(MAX_TRAITS)
  .optional();

const item = z
  .strictObject({ ...itemFields, ...body, art: artNameSchema.optional(), hands })
  .refine(
    ({ bonus, turns, art: bonusArt, attitude: bonusAttitude }) =>
      !bonus || (turns ? bonusAttitude : bonusArt && typeof bonusAttitude !== "string"),
    {
      error: "moka.fault.bonusNeedsArt",
      path: ["bonus"],
    },
  )
  .refine(({ art: itemArt, turns, test }) => !itemArt || !turns || test, {
    error: "moka.fault.lastingArt",
    path: ["art"],
  })
  .refine(
    ({ attitude, art: itemArt, turns }) =>
      !Array.isArray(attitude) || (!attitude.includes("animus") && !turns && itemArt && getAttackKind(itemArt)),
    { error: "moka.fault.attitudePair", path: ["attitude"] },
  );

const character = z.strictObject({
  ...characterFields,
  experience: amountSchema.optional(),
  race: nameSchema.optional(),
  size,
  material,
  traits,
  arts: z
    .array(art)
    .max(MAX_ARTS)
    .refine(
      (arts) => arts.every((candidate, index) => arts.findIndex((other) => isSameArt(candidate, other)) === index),
      "moka.fault.artTwice",
    )
    .optional(),
  items: z.array(item).max(MAX_ITEMS).optional(),
});

const options = z.strictObject({
  ...createOptionFields(mokaRuleset),
  hitPoints: z.enum(["size", "corpus"]).default("size"),
  restMana: z.enum(["animus", "pool"]).default("animus"),
  // The eight standard materials are always present, so a script lists only changes and additions.
  materials: z
    .record(materialName, createIntegerSchema(1, 999))
    .refine((customMaterials) => Object.keys(customMaterials).length <= MAX_MATERIALS, "moka.fault.materials")
    .default({})
    .transform((customMaterials) => ({ ...MATERIALS, ...customMaterials })),
});

const commands = [
  defineCommand("run", { who: characterReference, to: spaceSchema.optional(), waive: flagSchema }),
  defineCommand("teach", { who: characterReference, pupil: characterReference, art: artNameSchema, waive: flagSchema }),
  defineCommand("learn", { who: characterReference, waive: flagSchema }),
  defineCommand("endLesson", { who: characterReference }),

  defineCommand("setArt", { who: characterReference, art }),
  defineCommand("reshape", { who: characterReference, race: nameSchema.nullable().optional(), size, material, traits }),
  defineCommand("remeasure", {}),
  defineCommand("setObject", { thing: referenceSchema, ...body, hitPoints: amountSchema.optional() }),
] as const;

export type MokaCommand = z.output<(typeof commands)[number]>;
export type MokaCommandOf<Type extends MokaCommand["type"]> = Extract<MokaCommand, { type: Type }>;

export const mokaSchemas: RulesetSchemas = {
  item,
  character,
  options,
  commands,
  means: { art: artNameSchema.nullable().optional(), hands },
  requestFields: { art: artNameSchema.optional() },
  thing: body,
  award: { experience: gainSchema },
};
