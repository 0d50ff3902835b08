import { z } from "zod";
import { memoize } from "../../util/memoize.ts";
import type { Game } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { createIntegerSchema, nameSchema, phraseSchema, proseSchema, referenceSchema } from "../validation/schemas.ts";
import { type Condition, EFFECT_KINDS, TRIGGER_KINDS } from "./design.ts";
import { DIFFICULTIES } from "./rules.ts";

/** The levels of `not`, `all` and `any`. A bound keeps the schema finite, so that a file's keys are matched at each. */
export const MAX_CONDITION_DEPTH = 4;

const flag = z.boolean().optional();
const name = nameSchema.optional();
const reference = referenceSchema.optional();
const amount = createIntegerSchema(-LIMITS.counterValue, LIMITS.counterValue).optional();
const coordinate = createIntegerSchema(0, 9999);
const createListSchema = <Element extends z.ZodType>(element: Element) =>
  z.array(element).max(LIMITS.sceneChoices).optional();

function createConditionSchema(depth: number): z.ZodType<Condition> {
  const operand = depth > 0 && createConditionSchema(depth - 1);
  return z
    .strictObject({
      flag: name,
      counter: reference,
      carrying: name,
      standing: name,
      difficulty: z.enum(DIFFICULTIES).optional(),
      atLeast: amount,
      atMost: amount,
      ...(operand && { not: operand.optional(), all: createListSchema(operand), any: createListSchema(operand) }),
    })
    .refine(
      ({ counter, standing, atLeast, atMost }) => (atLeast ?? atMost) === undefined || !counter !== !standing,
      "adventure.fault.bound",
    ) as z.ZodType<Condition>;
}

const listCommandSchemas = ({ commands }: Game) => (commands as unknown as z.ZodUnion<z.ZodObject[]>).options;

export const listCommandTypes = (game: Game): string[] => listCommandSchemas(game).map(({ shape }) => shape.type.value);

/** Returns the fields of the game's command of this `type`. */
export function getCommandFields(game: Game, type: string): z.ZodRawShape {
  const options = listCommandSchemas(game);
  const { type: _type, ...fields } = (options.find(({ shape }) => shape.type.value === type) as z.ZodObject).shape;
  return fields;
}

function createEffectSchema(game: Game, when: z.ZodType) {
  const { rewards, adventure } = game.tabletop ?? {};
  const health = createIntegerSchema(1, 9999).optional();
  return z
    .strictObject({
      goTo: reference,
      narrate: proseSchema.min(1).optional(),
      showHandout: reference,
      setFlag: name,
      clearFlag: name,
      changeCounter: reference,
      ...(rewards && { reward: rewards.schema.optional() }),
      harm: health,
      heal: health,
      addNpcs: z.strictObject(getCommandFields(game, "addNpcs")).optional(),
      reveal: name,
      remove: name,
      ...(adventure?.fights && { startFight: flag }),
      // Checked apart, since the JSON Schema of every command would be repeated for each list of effects.
      command: z
        .looseObject({ type: z.string() })
        .refine((command) => game.commands.safeParse(command).success, "adventure.fault.command")
        .optional(),
      end: phraseSchema.optional(),
      amount,
      who: name,
      outcome: z.enum(["good", "bad"]).optional(),
      when,
    })
    .refine(
      (effect) => EFFECT_KINDS.filter((kind) => effect[kind] !== undefined).length === 1,
      "adventure.fault.oneEffect",
    );
}

/** Returns the fields that a scene of an adventure has besides those of `openScene`. */
export const getAdventureFields = memoize((game: Game) => {
  const rules = game.tabletop?.adventure;
  const when = createConditionSchema(MAX_CONDITION_DEPTH).optional();
  const effects = createListSchema(createEffectSchema(game, when));
  const choice = z
    .strictObject({
      text: phraseSchema,
      when,
      once: flag,
      effects,
      test: (rules?.testSchema ?? z.looseObject({})).optional(),
      success: effects,
      failure: effects,
    })
    .refine(({ test, success, failure }) => test || !(success || failure), "adventure.fault.needsTest");
  const area = z.strictObject({
    x: coordinate,
    y: coordinate,
    width: coordinate.min(1).optional(),
    height: coordinate.min(1).optional(),
  });
  const trigger = z
    .strictObject({
      on: z.enum(TRIGGER_KINDS.filter((kind) => rules?.exploration || (kind !== "open" && kind !== "find"))),
      ...(rules?.exploration && { at: area.optional(), door: name, thing: name }),
      who: name,
      when,
      once: flag,
      effects,
    })
    .refine(
      ({ on, at, door, thing, who, when: condition }) =>
        (on === "open") === Boolean(door) &&
        (on === "find") === Boolean(thing) &&
        (on === "enter" || !at) &&
        (on === "defeat" || !who) &&
        (on !== "condition" || condition),
      "adventure.fault.trigger",
    );
  const hint = z.strictObject({ text: proseSchema.min(1), control: nameSchema, when });
  return { choices: createListSchema(choice), triggers: createListSchema(trigger), hints: createListSchema(hint) };
});
