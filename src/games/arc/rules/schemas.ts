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
import { HAND_SIZE, SUITS } from "./cards.ts";
import { ARC_LIMITS, findDuplicateName, listAttributes, RANDOMISERS, STANDARD_OPTIONS } from "./options.ts";
import { SIGNS, VERDICTS } from "./state.ts";

export const valueSchema = createIntegerSchema(-ARC_LIMITS.value, ARC_LIMITS.value);
const termSchema = z.strictObject({ name: nameSchema, value: valueSchema });
const flagSchema = z.boolean().optional();

const hasDistinctNames = (rows: { name: string }[]) => findDuplicateName(rows.map((row) => row.name)) === undefined;
const createTableSchema = <Row extends { name: string }>(rowSchema: z.ZodType<Row>, minRowCount = 0) =>
  z.array(rowSchema).min(minRowCount).max(ARC_LIMITS.rows).refine(hasDistinctNames, "arc.fault.repeatedRow");

const createDefaultFactory =
  <Key extends keyof typeof STANDARD_OPTIONS>(key: Key) =>
  () =>
    structuredClone(STANDARD_OPTIONS[key]);

export const optionsSchema = z
  .strictObject({
    randomiser: z.enum(RANDOMISERS).default(STANDARD_OPTIONS.randomiser),
    secretDifficulties: z.boolean().default(STANDARD_OPTIONS.secretDifficulties),
    difficulties: createTableSchema(termSchema, 1).default(createDefaultFactory("difficulties")),
    results: z
      .strictObject({ criticalFailure: valueSchema, success: valueSchema, criticalSuccess: valueSchema })
      .refine(
        (thresholds) =>
          thresholds.criticalFailure < thresholds.success && thresholds.success <= thresholds.criticalSuccess,
        "arc.fault.results",
      )
      .default(createDefaultFactory("results")),
    aims: createTableSchema(
      z.strictObject({ name: nameSchema, value: valueSchema, condition: nameSchema, final: flagSchema }),
    ).default(createDefaultFactory("aims")),
    importances: createTableSchema(termSchema).default(createDefaultFactory("importances")),
    opening: valueSchema.default(STANDARD_OPTIONS.opening),
    attributes: z
      .array(
        z.strictObject({
          name: nameSchema,
          suit: z.enum(SUITS),
          specialised: z.array(nameSchema).max(ARC_LIMITS.rows).optional(),
        }),
      )
      .refine((rows) => SUITS.every((suit) => rows.filter((row) => row.suit === suit).length === 1), "arc.fault.suits")
      .refine((attributes) => hasDistinctNames(listAttributes({ attributes })), "arc.fault.repeatedRow")
      .default(createDefaultFactory("attributes")),
    twoDecksFrom: createIntegerSchema(2, LIMITS.players).default(STANDARD_OPTIONS.twoDecksFrom),
  })
  .refine(
    (parsedOptions) =>
      parsedOptions.randomiser !== "cards" || listAttributes(parsedOptions).length % SUITS.length === 0,
    "arc.fault.fours",
  );

/** Parses a rank in sheet notation: "++", "(−)" or "+7". */
const rankSignsSchema = z
  .string()
  .regex(/^\(?(\+{1,20}|[-−]{1,20}|[-−+]?\d\d?)\)?$/)
  .transform((text) => {
    const magnitude = Number(text.match(/\d+/)?.[0] ?? text.replace(/[()]/g, "").length);
    return /[-−]/.test(text) ? 0 - magnitude : magnitude;
  });

const characteristicsSchema = z
  .array(z.strictObject({ name: nameSchema, rank: z.union([valueSchema, rankSignsSchema]).optional() }))
  .max(ARC_LIMITS.characteristics);

export const characterSchema = z.strictObject({
  name: nameSchema,
  background: proseSchema.optional(),
  characteristics: characteristicsSchema,
  importance: nameSchema.optional(),
});

export const rewardSchema = createRewardSchema([]);

const [characterReference, panelReference] = [referenceSchema, referenceSchema];
const namesSchema = z.array(nameSchema).max(ARC_LIMITS.characteristics).optional();
const tickFields = { helps: namesSchema, hinders: namesSchema };
export const ticksSchema = z.strictObject(tickFields);
/** A factor with no `value` is one of the scene's. */
export const factorsSchema = createTableSchema(
  z.strictObject({ name: nameSchema, value: valueSchema.optional() }),
).optional();
export const declarationFields = {
  text: phraseSchema.optional(),
  ...tickFields,
  target: characterReference.optional(),
  aim: nameSchema.optional(),
  condition: nameSchema.optional(),
  opening: nameSchema.optional(),
};
const npcGroupFields = createNpcFields(characterSchema, rewardSchema);
const sceneFields = { ...settingFields, factors: createTableSchema(termSchema).optional() };

export const commandSchema = z.discriminatedUnion("type", [
  ...castCommands,
  defineCommand("createCharacter", createHeroFields(characterSchema)),
  defineCommand("addNpcs", npcGroupFields),
  defineCommand("editSheet", {
    who: characterReference,
    characteristics: characteristicsSchema.optional(),
    importance: nameSchema.nullable().optional(),
  }),
  defineCommand("addCondition", { who: characterReference, name: nameSchema, final: flagSchema }),
  defineCommand("liftCondition", { who: characterReference, name: nameSchema }),
  defineCommand("addOpening", { who: characterReference, name: nameSchema, value: valueSchema.optional() }),
  defineCommand("closeOpening", { who: characterReference, name: nameSchema }),
  defineCommand("openScene", {
    ...openSceneFields,
    ...sceneFields,
    keepNpcs: flagSchema,
    npcs: z.array(z.strictObject(npcGroupFields)).max(ARC_LIMITS.rows).optional(),
  }),
  defineCommand("describeScene", sceneFields),

  defineCommand("declare", {
    who: characterReference,
    ...declarationFields,
    cutsInto: panelReference.optional(),
    waive: flagSchema,
  }),
  defineCommand("amend", {
    panel: panelReference,
    ...declarationFields,
    target: characterReference.nullable().optional(),
  }),
  defineCommand("withdraw", { panel: panelReference }),
  defineCommand("resist", { panel: panelReference, ...tickFields }),
  defineCommand("yield", { panel: panelReference }),
  defineCommand("decree", {
    panel: panelReference,
    verdict: z.enum(VERDICTS),
    critical: flagSchema,
    secret: flagSchema,
    waive: flagSchema,
  }),
  defineCommand("rule", {
    panel: panelReference,
    base: nameSchema.optional(),
    factors: factorsSchema,
    without: namesSchema,
    opponent: characterReference.nullable().optional(),
    opposing: ticksSchema.optional(),
    attribute: nameSchema.optional(),
    secret: flagSchema,
    waive: flagSchema,
  }),
  defineCommand("caption", { panel: panelReference, text: phraseSchema.optional() }),

  defineCommand("playCards", {
    panel: panelReference,
    cards: z.array(createIntegerSchema(1, HAND_SIZE)).max(HAND_SIZE),
  }),
  defineCommand("showSign", { panel: panelReference, sign: z.enum(SIGNS) }),
  defineCommand("flipCoin", { panel: panelReference }),
  defineCommand("standIn", { panel: panelReference, seat: referenceSchema }),
  defineCommand("deal", {}),
  defineCommand("redeal", {}),
]);

export type ArcCommand = z.output<typeof commandSchema>;
export type CommandOf<Type extends ArcCommand["type"]> = Extract<ArcCommand, { type: Type }>;
export type FieldsOf<Type extends ArcCommand["type"]> = Omit<CommandOf<Type>, "type">;
export type Ticks = Pick<CommandOf<"resist">, "helps" | "hinders">;
