import type { LibraryItem } from "../../../engine/documents/documents.ts";
import { useViewFragments } from "../table/session-context.ts";
import { sortByName } from "./sort-by-name.ts";

let cache: { fragments: readonly unknown[]; sortedItems: readonly unknown[] } = { fragments: [], sortedItems: [] };

/**
 * Returns the items that this seat receives, sorted by name: those for sale and, for the Magister, the secret ones. The
 * array keeps its identity while they are unchanged, so that play does not sort or index a large shop again.
 */
export function useLibraryItems<Design>(): readonly LibraryItem<Design>[] {
  const fragments = useViewFragments("libraryItem");
  if (fragments.length !== cache.fragments.length || fragments.some((item, index) => item !== cache.fragments[index]))
    cache = { fragments, sortedItems: sortByName(fragments) };
  // The engine stores a design without its type, after the game's schema has validated it.
  return cache.sortedItems as readonly LibraryItem<Design>[];
}
