import { isUsable } from "../../rules/items.ts";
import type { ItemDesign } from "../../rules/state.ts";

/** Each category's default icon, in display order. */
export const CATEGORY_ICONS = {
  weapons: "sword",
  protections: "shield",
  tools: "spanner",
  supplies: "potion",
  spells: "spell",
  other: "gem",
} as const;

export type ItemCategory = keyof typeof CATEGORY_ICONS;

/** Derives the category of `item` from its effects. `aidsAttack` is the ruleset's test for a weapon's bonus. */
export function getItemCategory(item: ItemDesign, aidsAttack: (item: ItemDesign) => boolean): ItemCategory {
  if (item.mana !== undefined) return "spells";
  if (item.armour) return "protections";
  if (item.tool || item.purpose) return "tools";
  if (aidsAttack(item) || (item.damage && !item.singleUse)) return "weapons";
  if (isUsable(item) || item.singleUse) return "supplies";
  return item.bonus ? "tools" : "other";
}
