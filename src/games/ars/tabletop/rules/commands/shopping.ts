import { listDocuments } from "../../../../../engine/documents/documents.ts";
import { findByReference } from "../../../../../engine/lookup.ts";
import { createRefusal, refuse } from "../../../../../engine/refusal.ts";
import { validateLoad, validateShopping } from "../guards.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { createItem } from "../items.ts";
import { getItemPrice } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import { type ItemLibrary, repriceItem } from "../shop.ts";
import type { ItemDesign } from "../state.ts";
import { assertBelowItemLimit } from "./gear.ts";

/** The game's schema validated each design when it was stored. */
export const readItemLibrary = ({ decision }: ArsHandlerContext) =>
  listDocuments(decision.personal, "libraryItem") as ItemLibrary;

/**
 * Returns the design that a command's `item` stands for: a library entry's, by id or name, or `item` itself. Refuses a
 * player a secret entry as if it did not exist, and a price that is not the shop's.
 */
export function resolveItemDesign(context: ArsHandlerContext, item: ItemDesign | string): ItemDesign {
  const { isMagister, state } = context;
  if (typeof item === "string") {
    const entry = findByReference(readItemLibrary(context), item, ({ forSale }) => isMagister || forSale === true);
    return entry?.design ?? refuse("ars.refusal.notInShop", { item });
  }
  if (isMagister) return item;
  const pricedItem = repriceItem(item, readItemLibrary(context), state.options.shopOnly);
  if (!pricedItem) refuse("ars.fault.notForSale", { item: item.name });
  if (item.price !== undefined && item.price !== getItemPrice(context.ruleset, pricedItem))
    refuse("ars.refusal.otherPrice", { item: item.name });
  return pricedItem;
}

export function handleBuy(context: ArsHandlerContext, command: CommandOf<"buy">): void {
  const character = context.requireActor(command.who);
  context.enforceLimit(character, validateShopping(context.state, character));
  const design = resolveItemDesign(context, command.item);
  context.assertSupported(design);
  const cost = getItemPrice(context.ruleset, design);
  if (cost > character.coins)
    context.enforceLimit(
      character,
      createRefusal("ars.refusal.noCoins", { item: design.name, cost, coins: character.coins }),
    );
  context.enforceLimit(character, validateLoad(context.ruleset, character));
  assertBelowItemLimit(character);
  const item = createItem(design, context.decision.generateId());
  context.emit({ type: "itemGained", who: character.id, item, price: Math.min(cost, character.coins) });
}
