import type { LibraryNpc } from "../../../engine/documents/documents.ts";
import { sortByName } from "../documents/sort-by-name.ts";
import { useViewFragments } from "../table/session-context.ts";

/** Sorts by name, with the Magister's own NPCs before those of the default pack. */
export const sortLibraryNpcs = <Design>(entries: readonly LibraryNpc<Design>[]) =>
  sortByName(entries).sort((left, right) => Number(left.isDefault ?? false) - Number(right.isDefault ?? false));

// The engine stores a design without its type, after the game's schema has validated it.
export const useLibraryNpcs = <Design>() =>
  sortLibraryNpcs(useViewFragments("libraryNpc") as readonly LibraryNpc<unknown>[] as readonly LibraryNpc<Design>[]);

/** Returns the fields of `addNpcs` that a library entry supplies. */
export const toNpcGroup = <Design>({ design, portrait, icon, reward }: LibraryNpc<Design>) => ({
  character: design,
  portrait,
  icon,
  reward,
});
