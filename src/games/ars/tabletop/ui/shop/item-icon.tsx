import "./item-icon.css";
import type { LibraryItem } from "../../../../../engine/documents/documents.ts";
import { GameIcon } from "../../../../../web/components/game-icon.tsx";
import { useLibraryItems } from "../../../../../web/features/documents/use-library-items.ts";
import type { ItemDesign } from "../../rules/state.ts";
import { useArsAdapter } from "../adapter.ts";
import { CATEGORY_ICONS, getItemCategory } from "./categories.ts";

type IconName = LibraryItem<ItemDesign>["icon"];

const iconsByLibrary = new WeakMap<readonly LibraryItem<ItemDesign>[], Map<string, IconName>>();

/** Renders `icon` in the colour of the category of `item`. Defaults to the category's icon. */
export function ItemIcon({ item, icon }: { item: ItemDesign; icon: IconName }) {
  const category = getItemCategory(item, useArsAdapter().aidsAttack);
  return (
    <span className="item-icon" data-category={category}>
      <GameIcon name={icon ?? CATEGORY_ICONS[category]} />
    </span>
  );
}

/** An item in play stores no icon, so it takes that of the shop's item with the same name. */
function useShopIcon({ name }: ItemDesign): IconName {
  const entries = useLibraryItems<ItemDesign>();
  const icons = iconsByLibrary.get(entries) ?? new Map(entries.map((entry) => [entry.name, entry.icon]));
  iconsByLibrary.set(entries, icons);
  return icons.get(name);
}

/** `icon` overrides the shop's. */
export function CarriedItemIcon({ item, icon }: { item: ItemDesign; icon?: IconName }) {
  const shopIcon = useShopIcon(item);
  return <ItemIcon item={item} icon={icon ?? shopIcon} />;
}

/** Returns the icon that `CarriedItemIcon` defaults to. */
export function useDefaultItemIcon(item: ItemDesign) {
  const { aidsAttack } = useArsAdapter();
  return useShopIcon(item) ?? CATEGORY_ICONS[getItemCategory(item, aidsAttack)];
}
