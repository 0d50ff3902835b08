import type { Attitude } from "../../../attitudes.ts";

export const SPELL_EFFECTS = ["damage", "healing", "bonus", "other"] as const;
export const POTENCY_UNITS = ["turns", "metres"] as const;

/** An improvised spell, as its caster declares it. */
export interface Spell {
  mana: number;
  effect: (typeof SPELL_EFFECTS)[number];
  /** Free text, which also names a lasting effect. */
  description?: string | undefined;
  /** For `bonus`: the Attitude that it adds to. Defaults to all three. */
  attitude?: Attitude | undefined;
  /** For `other`: what the potency measures. Defaults to turns. */
  unit?: (typeof POTENCY_UNITS)[number] | undefined;
}

/** Returns the potency of a successful spell. */
export const computePotency = ({ mana }: Pick<Spell, "mana">, successes: number) => mana + successes;

/** Returns the mean potency of a spell, counting a failure as 0, from its test's probability and mean successes. */
export const computeMeanPotency = (mana: number, { chance, mean }: { chance: number; mean: number }) =>
  chance * mana + mean;

/** Returns what the potency of `spell` measures. */
export const getPotencyUnit = ({ effect, unit = "turns" }: Pick<Spell, "effect" | "unit">) =>
  effect === "other" ? unit : effect;
