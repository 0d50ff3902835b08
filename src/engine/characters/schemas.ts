import { z } from "zod";
import type { Reward } from "../documents/design-schemas.ts";
import { clientIdSchema } from "../documents/schemas.ts";
import { LIMITS } from "../limits.ts";
import {
  createIntegerSchema,
  defineCommand,
  iconSchema,
  imageIdSchema,
  nameSchema,
  proseSchema,
  referenceSchema,
} from "../validation/schemas.ts";

const who = referenceSchema;
const seatsSchema = z.array(referenceSchema).max(LIMITS.players).optional();

/** The schemas to include in a game's union of commands. */
export const castCommands = [
  defineCommand("claimCharacter", { who }),
  defineCommand("writeBackground", { who, background: proseSchema }),
  defineCommand("setPortrait", { who, portrait: imageIdSchema.nullish(), icon: iconSchema.nullish() }),
  defineCommand("setSecretAim", { who, secretAim: proseSchema }),
  defineCommand("recast", {
    who,
    name: nameSchema.optional(),
    seat: referenceSchema.nullable().optional(),
    addPlayers: seatsSchema,
    removePlayers: seatsSchema,
  }),
  defineCommand("reveal", { who: z.array(who).min(1).max(LIMITS.characters) }),
  defineCommand("hide", { who }),
  defineCommand("remove", { who }),
] as const;

export type CastCommand = z.output<(typeof castCommands)[number]>;

const shareSchema = createIntegerSchema(0, LIMITS.rewardAmount).optional();

/** A table command, since the engine decides it through the game's own commands. */
export const grantRewardCommand = defineCommand("grantReward", {
  from: who,
  /** What is left of an amount after the stated shares is divided evenly among the other recipients. */
  to: z
    .array(z.union([who, z.strictObject({ who, coins: shareSchema, experience: shareSchema })]))
    .min(1)
    .max(LIMITS.characters),
  /** Defaults to the first recipient. Null withholds the items. */
  itemsTo: who.nullable().optional(),
});

export type GrantRewardCommand = z.output<typeof grantRewardCommand>;

/** The fields common to every game's `createCharacter`. `preset` is a ready-made hero, and makes `character` optional. */
export const createHeroFields = <Design extends z.ZodType>(character: Design) => ({
  character: character.optional(),
  preset: referenceSchema.optional(),
  seat: referenceSchema.optional(),
});

/** The fields common to every game's `addNpcs`. `hidden` defaults to true, and each NPC gets its own `reward`. */
export const createNpcFields = <Design extends z.ZodType>(character: Design, reward: z.ZodType<Reward>) => ({
  character,
  count: createIntegerSchema(1, LIMITS.npcsAtOnce).optional(),
  hidden: z.boolean().optional(),
  portrait: imageIdSchema.optional(),
  icon: iconSchema.optional(),
  reward: reward.optional(),
});

/** The fields common to every game's `openScene` and `describeScene`. A null removes the field's value. */
export const settingFields = {
  name: nameSchema.optional(),
  description: proseSchema.optional(),
  notes: proseSchema.optional(),
  picture: imageIdSchema.nullish(),
  icon: iconSchema.nullish(),
};

/**
 * The fields common to every game's `openScene`. If `id` names a scene that has been played, it is resumed, unless
 * `reset` is set.
 */
export const openSceneFields = { ...settingFields, id: clientIdSchema.optional(), reset: z.boolean().optional() };
