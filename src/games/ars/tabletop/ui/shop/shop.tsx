import "./shop.css";
import { Hammer } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { EmptyState } from "../../../../../web/components/layout.tsx";
import { useLibraryItems } from "../../../../../web/features/documents/use-library-items.ts";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { ItemDesign } from "../../rules/state.ts";
import { Balance } from "../builder/balance.tsx";
import { openItemEditor } from "../builder/open-item-editor.tsx";
import { useOptions } from "../view-hooks.ts";
import { ShopList } from "./shop-list.tsx";

interface ShopProps {
  /** The coins that are left, or null if items cost nothing. */
  coins: number | null;
  /** The items of the character that receives each pick. Omitted if the caller closes the dialog after one. */
  carriedItems?: readonly ItemDesign[];
  /** Returns whether the item was accepted. */
  onPick(item: ItemDesign): boolean | Promise<boolean>;
}

/** Offers the table's items, and an editor for any other item unless the house rules forbid it. */
export function Shop({ coins, carriedItems, onPick }: ShopProps) {
  const t = useTranslation();
  const close = useCloseDialog();
  const { isMagister } = useTableSession();
  const canDesign = !useOptions().shopOnly || isMagister;
  const entries = useLibraryItems<ItemDesign>();
  const [pickedItems, setPickedItems] = useState<ItemDesign[]>([]);
  async function pickItem(item: ItemDesign) {
    const isAccepted = await onPick(item);
    if (isAccepted) setPickedItems((items) => [item, ...items]);
    return isAccepted;
  }
  const designItem = () =>
    openItemEditor({ design: { name: "" }, submitLabel: t("ars.ui.item.add"), onDone: pickItem });
  const pickedNames = [...countByName(pickedItems)].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name));
  const footer = (
    <>
      {carriedItems && (
        <div className="row shop-receipt" role="status">
          <p className="grow">
            {pickedItems.length > 0
              ? t("shop.picked", { isBought: coins !== null, names: pickedNames.join(", ") })
              : entries.length > 0 && (
                  <span className="text-muted">{t("shop.hint", { isBought: coins !== null })}</span>
                )}
          </p>
          {coins !== null && <Balance messageKey="ars.ui.coinsLeft" remaining={coins} />}
        </div>
      )}
      <div className="row shop-buttons">
        {canDesign && (
          <Button icon={Hammer} onPress={designItem}>
            {t("shop.design")}
          </Button>
        )}
        {carriedItems && (
          <Button variant="primary" onPress={close}>
            {t("shop.done")}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Dialog
      title={t(coins === null ? "ars.gear" : "shop.title")}
      className={entries.length > 0 ? "shop" : undefined}
      wide
      aside={<RuleLink heading="Gear" />}
      footer={footer}
    >
      {entries.length > 0 ? (
        <ShopList entries={entries} coins={coins} carriedCounts={countByName(carriedItems)} onPick={pickItem} />
      ) : (
        <EmptyState text={isMagister ? t("shop.empty.magister") : t("shop.empty", { canDesign })} />
      )}
    </Dialog>
  );
}

function countByName(items: readonly ItemDesign[] = []): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name } of items) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
