import { z } from "zod";
import { createIntegerSchema } from "../../engine/validation/schemas.ts";
import { HAND_SIZE } from "../../games/arc/rules/cards.ts";
import { MAX_FACTORS } from "../../games/cappuccino/rules/fate.ts";
import { EDITIONS } from "../../games/espresso/rules/edition.ts";
import { APPROACHES, buildRecord, TRINITY_LIMITS } from "../../games/trinity/rules/state.ts";

export const MAX_HELPERS = 10;
export const MAX_SPELL_MANA = 999;
export const MAX_DICE_PER_APPROACH = 30;
export const POOL_DIE_SIZES = [4, 6, 8, 10, 12] as const;

const valueSchema = createIntegerSchema(-10_000, 10_000);
const tabletopFields = {
  game: z.enum(["espresso", "moka"]),
  /** For Espresso only. */
  edition: z.enum(EDITIONS).optional(),
  value: valueSchema,
  fewestSuccesses: z.literal([0, 1]).optional(),
};

const approachSchema = z.enum(APPROACHES);
const poolSchema = z.strictObject({
  ...buildRecord(APPROACHES, () => z.array(z.literal(POOL_DIE_SIZES)).max(MAX_DICE_PER_APPROACH).optional()),
  bonusTo: z.array(approachSchema).max(APPROACHES.length).optional(),
  caps: z.strictObject(buildRecord(APPROACHES, () => createIntegerSchema(0, TRINITY_LIMITS.score))).optional(),
});

/** The action score minus the difficulty, before the randomiser. */
const marginSchema = createIntegerSchema(-99, 99).optional();
const factorCountSchema = createIntegerSchema(0, MAX_FACTORS).optional();

/** The schema of every question that `answer` accepts. */
export const questionSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("dice"), text: z.string() }),
  z
    .strictObject({
      kind: z.literal("test"),
      ...tabletopFields,
      helpers: z.array(valueSchema).max(MAX_HELPERS).optional(),
      /** Makes the test an improvised spell, and the distribution that of its potency. */
      mana: createIntegerSchema(1, MAX_SPELL_MANA).optional(),
    })
    .refine(({ mana, game, edition }) => !mana || (game === "espresso" && edition === "26.11"), {
      error: "ask.fault.mana",
      path: ["mana"],
    }),
  z.strictObject({ kind: z.literal("contest"), ...tabletopFields, against: valueSchema }),
  z.strictObject({
    kind: z.literal("turn"),
    ...tabletopFields,
    actionPenalties: z.tuple([valueSchema, valueSchema, valueSchema]).optional(),
  }),
  z.strictObject({
    kind: z.literal("pool"),
    pool: poolSchema,
    against: poolSchema.optional(),
    approach: approachSchema.optional(),
  }),
  z.strictObject({
    kind: z.literal("cards"),
    cards: createIntegerSchema(0, HAND_SIZE),
    against: createIntegerSchema(0, HAND_SIZE).optional(),
    decks: createIntegerSchema(1, 2).optional(),
    margin: marginSchema,
  }),
  z.strictObject({ kind: z.literal("coins"), margin: marginSchema }),
  z.strictObject({ kind: z.literal("signs"), margin: marginSchema }),
  z.strictObject({ kind: z.literal("fate"), for: factorCountSchema, against: factorCountSchema }),
]);

/** A question for `answer`, discriminated by `kind`. docs/lab.md describes each kind. */
export type Question = z.output<typeof questionSchema>;
export type QuestionOf<Kind extends Question["kind"]> = Extract<Question, { kind: Kind }>;
