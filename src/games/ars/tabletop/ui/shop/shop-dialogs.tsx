import { useState } from "react";
import { useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import type { FormProps } from "../../../../../web/features/cast/character-template.ts";
import type { CharacterDesign, ItemDesign } from "../../rules/state.ts";
import { useGearCharges } from "../builder/gear-hooks.ts";
import { useActionFields } from "../interaction-state.ts";
import { useCommand, withActor } from "../view-hooks.ts";
import { Shop } from "./shop.tsx";

/** Buys or grants items for a character in play. */
export const CharacterShop = withActor<{ type: "buy" | "grantItem" }>(({ actor, type }) => {
  const send = useCommand();
  const { who, waive } = useActionFields(actor).actionFields;
  return (
    <Shop
      coins={type === "buy" ? actor.sheet.coins : null}
      carriedItems={actor.sheet.items}
      onPick={(item) => send(type === "buy" ? { type, who, item, waive } : { type, who, item })}
    />
  );
});

/** Adds items to a design in a builder. A dialog's props are fixed when it opens, so it tracks the design itself. */
export function BuilderShop({
  design: initialDesign,
  presetDesign,
  onChange,
}: FormProps<CharacterDesign> & { presetDesign: CharacterDesign | undefined }) {
  const [design, setDesign] = useState(initialDesign);
  const coins = useGearCharges(design, presetDesign)?.coins ?? null;
  const { items = [] } = design;
  function addItem(item: ItemDesign) {
    const nextDesign = { ...design, items: [...items, item] };
    setDesign(nextDesign);
    onChange(nextDesign);
    return true;
  }
  return <Shop coins={coins} carriedItems={items} onPick={addItem} />;
}

/** Picks one item at no cost, and closes. */
export function ItemPicker({ onPick }: { onPick(item: ItemDesign): void }) {
  const close = useCloseDialog();
  function pickItem(item: ItemDesign) {
    onPick(item);
    close();
    return true;
  }
  return <Shop coins={null} onPick={pickItem} />;
}
