import { useState } from "react";
import { ICON_NAMES_BY_GROUP } from "../../../../engine/characters/token-icons.ts";
import { WORLD_ID } from "../../../../engine/documents/documents.ts";
import type { Game } from "../../../../engine/game.ts";
import { createLibraryFormat, type ListFormatFactory } from "../../../../formats/list/library-formats.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useTableOptions, useViewFragment, useViewFragments } from "../../table/session-context.ts";

/** Returns the format of a list of `kind`, for the table as it was when the dialog opened. */
export function useLibraryFormat(
  kind: "item" | "npc",
  game: Game,
  createFormats: ListFormatFactory,
  hasIcons: boolean,
) {
  const t = useTranslation();
  const options = useTableOptions();
  const libraryItems = useViewFragments("libraryItem");
  const currency = useViewFragment(`world/${WORLD_ID}`)?.currency ?? [];
  const [format] = useState(() => {
    const formats = createFormats({
      options,
      // The Magister's own come last, so that they take precedence over default ones of the same name.
      items: libraryItems
        .toSorted((left, right) => Number(!left.isDefault) - Number(!right.isDefault))
        .map(({ design }) => design),
      currencyNames: typeof currency === "string" ? [currency] : Object.values(currency),
    });
    const icons = hasIcons ? ICON_NAMES_BY_GROUP[kind === "item" ? "items" : "people"] : [];
    const iconLabels = Object.fromEntries(icons.map((icon) => [icon, t(`icon.${icon}`)]));
    return createLibraryFormat(kind, formats[kind] ?? formats.npc, { game, options }, iconLabels);
  });
  return format;
}
