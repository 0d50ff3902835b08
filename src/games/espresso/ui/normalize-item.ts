import type { ItemDesign } from "../../ars/tabletop/rules/state.ts";

export function normalizeItem(draft: ItemDesign): ItemDesign {
  const { attitude = "corpus", bonus, reach, turns } = draft;
  if (!bonus) return { ...draft, attitude: reach && !turns ? draft.attitude : undefined };
  return { ...draft, attitude: turns ? [attitude].flat()[0] : attitude };
}
