import type { LibraryItem } from "../../../engine/documents/documents.ts";
import { type PressProps, RowButton, type RowContent } from "../../components/button.tsx";
import { GameIcon } from "../../components/game-icon.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { SearchableList } from "./searchable-list.tsx";
import { useLibraryItems } from "./use-library-items.ts";

interface LibraryItemListProps<Design> {
  pageSize: number;
  className?: string;
  /** Returns the content and the handler of an entry's row. By default the row shows its icon and name. */
  getRowProps(entry: LibraryItem<Design>): PressProps & Partial<RowContent> & { pressed?: boolean };
}

/** Offers the table's items that this seat receives, and marks the Magister's secret ones. */
export function LibraryItemList<Design>({ getRowProps, ...listProps }: LibraryItemListProps<Design>) {
  const t = useTranslation();
  const entries = useLibraryItems<Design>();
  if (entries.length === 0) return null;
  return (
    <SearchableList label={t("items.search")} items={entries} {...listProps}>
      {(entry) => (
        <RowButton
          key={entry.id}
          before={entry.icon && <GameIcon name={entry.icon} width={32} height={32} style={{ flex: "none" }} />}
          title={
            <>
              {entry.name} {!entry.forSale && <span className="badge">{t("items.secret")}</span>}
            </>
          }
          {...getRowProps(entry)}
        />
      )}
    </SearchableList>
  );
}
