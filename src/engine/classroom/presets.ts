import type { LibraryHero } from "../documents/documents.ts";

/** Returns `presets` in the order in which a class list takes them in turn: first those that no hero in `cast` has. */
export function sortPresetsForClass<Preset extends Pick<LibraryHero, "id">>(
  presets: readonly Preset[],
  cast: readonly { preset?: string }[],
): Preset[] {
  const takenIds = new Set(cast.map(({ preset }) => preset));
  return presets.toSorted(
    (left, right) => Number(takenIds.has(left.id)) - Number(takenIds.has(right.id)) || (left.id < right.id ? -1 : 1),
  );
}
