import { dequal } from "dequal/lite";
import type { LibraryItem } from "../../../../engine/documents/documents.ts";
import type { ValidationIssue } from "../../../../engine/validation/issues.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { cloneAsJson } from "../../../../util/json-clone.ts";
import { getItemPrice, type Ruleset } from "./ruleset.ts";
import type { CharacterDesign, ItemDesign, Options } from "./state.ts";

// A player sends whole designs, so the price that one states counts only if the Magister wrote it. Secret items are
// never consulted, so no result depends on them.

/** A table's library of items. Only those that are `forSale` make up its shop. */
export type ItemLibrary = readonly LibraryItem<ItemDesign>[];

const omitPrice = ({ price: _price, ...design }: ItemDesign): ItemDesign => design;
const toComparable = (item: ItemDesign) => cloneAsJson({ ...omitPrice(item), equipped: undefined });

/** Compares every field except `price` and `equipped`. */
const isSameItem = (first: ItemDesign, second: ItemDesign) =>
  first.name === second.name && dequal(toComparable(first), toComparable(second));

const copyPrice = (item: ItemDesign, { price }: ItemDesign) =>
  price === undefined ? omitPrice(item) : { ...item, price };

/**
 * Returns `item` with the `price` that a player pays: the shop's, or none for a design of their own, which the formula
 * prices. Returns undefined if `shopOnly` forbids it.
 */
export function repriceItem(item: ItemDesign, library: ItemLibrary, shopOnly: boolean): ItemDesign | undefined {
  if (item.price === undefined && !shopOnly) return item;
  const entry = library.find(({ forSale, design }) => forSale && isSameItem(design, item));
  if (entry) return copyPrice(item, entry.design);
  return shopOnly ? undefined : omitPrice(item);
}

export interface StartingGear {
  /** The design's items, in order, with the prices that count. */
  items: ItemDesign[];
  /** The coins that are left. Negative if the gear costs too much. */
  coins: number;
  issues: ValidationIssue[];
}

/**
 * Prices the items of a player's new hero. The `presetItems` of its ready-made hero need not be for sale, and cost at
 * most the starting coins, so they are always affordable.
 */
export function assessStartingGear(
  ruleset: Ruleset,
  { freeGear, shopOnly }: Options,
  design: CharacterDesign,
  library: ItemLibrary,
  presetItems: readonly ItemDesign[] = [],
): StartingGear {
  const unmatchedPresetItems = [...presetItems];
  const issues: ValidationIssue[] = [];
  const costs = { preset: 0, other: 0 };
  const items = (design.items ?? []).map((item, index) => {
    const presetIndex = unmatchedPresetItems.findIndex((presetItem) => isSameItem(presetItem, item));
    const [presetItem] = presetIndex < 0 ? [] : unmatchedPresetItems.splice(presetIndex, 1);
    const pricedItem = presetItem ? copyPrice(item, presetItem) : repriceItem(item, library, shopOnly);
    if (!pricedItem)
      issues.push({ path: ["items", index], message: createMessage("ars.fault.notForSale", { item: item.name }) });
    else if (!freeGear) costs[presetItem ? "preset" : "other"] += getItemPrice(ruleset, pricedItem);
    return pricedItem ?? item;
  });
  const { coins = ruleset.computeDerived(design).coins } = design;
  const cost = Math.min(costs.preset, coins) + costs.other;
  if (cost > coins) issues.push({ path: ["items"], message: createMessage("ars.fault.cost", { cost, coins }) });
  return { items, coins: coins - cost, issues };
}
