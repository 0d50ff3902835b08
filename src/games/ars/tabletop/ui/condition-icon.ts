import type { IconName } from "../../../../map/icons.ts";

/** The conditions that the Magister is offered, each with the English and Italian stems of the names that show its icon. */
const CONDITION_PATTERNS = {
  poisoned: /poison|venom|velen/i,
  stunned: /stun|daze|stordi/i,
  prone: /\bpron[eoa]\b|a terra/i,
  frightened: /fright|fear|afraid|spavent|paura/i,
  blinded: /blind|cecità|cie?c[oa]\b|acceca/i,
  restrained: /restrain|bound|entangl|immobil|legat[oa]/i,
  burning: /burn|on fire|fiamme/i,
  asleep: /sleep|sonno|addorment/i,
  blessed: /bless|bened/i,
} satisfies Partial<Record<IconName, RegExp>>;

export type CommonCondition = keyof typeof CONDITION_PATTERNS;

export const COMMON_CONDITIONS = Object.keys(CONDITION_PATTERNS) as CommonCondition[];

/** Returns the icon of a condition or an effect, whose `name` is free text. */
export const getConditionIcon = (name: string): IconName =>
  COMMON_CONDITIONS.find((condition) => CONDITION_PATTERNS[condition].test(name)) ?? "effect";
