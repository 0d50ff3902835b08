import { useMemo, useRef, useState } from "react";
import type { LibraryItem } from "../../../../../engine/documents/documents.ts";
import { createSearchMatcher, normalizeSearchText } from "../../../../../util/search-text.ts";
import { RowButton } from "../../../../../web/components/button.tsx";
import { SegmentedControl, TextInput } from "../../../../../web/components/forms/fields.tsx";
import { PagedList } from "../../../../../web/features/documents/paged-list.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { getItemPrice } from "../../rules/ruleset.ts";
import type { ItemDesign } from "../../rules/state.ts";
import { useArsAdapter, useItemFormatter } from "../adapter.ts";
import { CATEGORY_ICONS, getItemCategory, type ItemCategory } from "./categories.ts";
import { ItemIcon } from "./item-icon.tsx";

const PAGE_SIZE = 40;
/** A shop of at most this many items has no search field. */
const SEARCH_THRESHOLD = 8;
const CATEGORIES = Object.keys(CATEGORY_ICONS) as ItemCategory[];

interface ShopListProps {
  entries: readonly LibraryItem<ItemDesign>[];
  coins: number | null;
  /** How many items of each name the character has. */
  carriedCounts: ReadonlyMap<string, number>;
  onPick(item: ItemDesign): unknown;
}

/** Returns `entries` with their category, price and search text, sorted by category and then by price. */
function useShopIndex(entries: ShopListProps["entries"]) {
  const { ruleset, aidsAttack } = useArsAdapter();
  return useMemo(() => {
    const rows = entries.map((entry) => {
      const { name, purpose = "", effect = "" } = entry.design;
      return {
        ...entry,
        category: getItemCategory(entry.design, aidsAttack),
        price: getItemPrice(ruleset, entry.design),
        searchText: normalizeSearchText(`${name} ${purpose} ${effect}`),
      };
    });
    return rows.sort((a, b) => CATEGORIES.indexOf(a.category) - CATEGORIES.indexOf(b.category) || a.price - b.price);
  }, [entries, ruleset, aidsAttack]);
}

export function ShopList({ entries, coins, carriedCounts, onPick }: ShopListProps) {
  const t = useTranslation();
  const formatItem = useItemFormatter();
  const rows = useShopIndex(entries);
  const filterRef = useRef<HTMLDivElement>(null);
  const [filter, setFilter] = useState({ query: "", category: "all" as ItemCategory | "all" });
  function applyFilter(nextFilter: typeof filter) {
    setFilter(nextFilter);
    filterRef.current?.parentElement?.scrollTo(0, 0);
  }
  const categories = [...new Set(rows.map((row) => row.category))];
  // The Magister may remove a category's last item while it is selected.
  const category = categories.find((candidate) => candidate === filter.category) ?? "all";
  const isMatch = createSearchMatcher(filter.query);
  const matches = rows.filter((row) => (category === "all" || row.category === category) && isMatch(row.searchText));
  return (
    <>
      <div ref={filterRef} className="shop-filter stack gap-small">
        {(rows.length > SEARCH_THRESHOLD || filter.query) && (
          <TextInput
            type="search"
            aria-label={t("shop.search")}
            placeholder={t("shop.search")}
            value={filter.query}
            onChange={(query) => applyFilter({ query, category: "all" })}
          />
        )}
        {categories.length > 1 && (
          <SegmentedControl
            label={t("shop.category")}
            isLabelHidden
            value={category}
            options={(["all", ...categories] as const).map((value) => ({ value, label: t(`shop.category.${value}`) }))}
            onChange={(value) => applyFilter({ query: "", category: value })}
          />
        )}
      </div>
      <PagedList
        key={`${category}/${filter.query}`}
        items={matches}
        pageSize={PAGE_SIZE}
        growsOnScroll
        className="shop-items"
      >
        {({ id, name, design, icon, forSale, price }) => (
          <RowButton
            key={id}
            before={<ItemIcon item={design} icon={icon} />}
            title={name}
            note={formatItem(design)}
            after={
              <span className="shop-tags">
                <span className={coins !== null && price > Math.max(0, coins) ? "price unaffordable" : "price"}>
                  {t("ars.ui.price", { cost: price })}
                </span>
                {!forSale && <span className="badge">{t("items.secret")}</span>}
                {carriedCounts.has(name) && (
                  <span className="badge carried">{t("shop.carried", { count: carriedCounts.get(name) ?? 0 })}</span>
                )}
              </span>
            }
            onPress={() => onPick(design)}
          />
        )}
      </PagedList>
      {matches.length === 0 && <p className="text-muted">{t("library.noMatch")}</p>}
    </>
  );
}
