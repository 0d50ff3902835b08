import { type ReactNode, useDeferredValue, useState } from "react";
import { createSearchMatcher, normalizeSearchText } from "../../../util/search-text.ts";
import { TextField } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { PagedList, type PagedListProps } from "./paged-list.tsx";

interface SearchableListProps<Named> extends PagedListProps<Named> {
  /** The label of the search field. */
  label: string;
  /** A list of at most this length has no search field. */
  searchThreshold?: number;
  /** Renders controls that apply to all the `matches`, below them. */
  renderFooter?(matches: readonly Named[]): ReactNode;
}

/** Renders the items whose names match a search field, a page at a time. */
export function SearchableList<Named extends { name: string }>({
  label,
  items,
  searchThreshold = 8,
  renderFooter,
  ...listProps
}: SearchableListProps<Named>) {
  const t = useTranslation();
  const [query, setQuery] = useState("");
  const appliedQuery = useDeferredValue(query);
  const isMatch = createSearchMatcher(appliedQuery);
  const matches = appliedQuery ? items.filter(({ name }) => isMatch(normalizeSearchText(name))) : items;
  return (
    <>
      {(items.length > Math.min(searchThreshold, listProps.pageSize) || query) && (
        <TextField label={label} value={query} onChange={setQuery} />
      )}
      <PagedList items={matches} {...listProps} />
      {appliedQuery && matches.length === 0 && <p className="text-muted">{t("library.noMatch")}</p>}
      {renderFooter?.(matches)}
    </>
  );
}
