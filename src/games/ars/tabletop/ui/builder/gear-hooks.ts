import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { assessStartingGear } from "../../rules/shop.ts";
import type { CharacterDesign } from "../../rules/state.ts";
import { useArsAdapter } from "../adapter.ts";
import { useOptions, useViewFragments } from "../view-hooks.ts";

/** Returns a function that prices a design's items as the server will, or returns undefined for the Magister. */
export function useGearAssessor() {
  const { ruleset } = useArsAdapter();
  const { isMagister } = useTableSession();
  const options = useOptions();
  const library = useViewFragments("libraryItem");
  return (design: CharacterDesign, presetDesign: CharacterDesign | undefined) =>
    isMagister ? undefined : assessStartingGear(ruleset, options, design, library, presetDesign?.items);
}

/** Returns the prices of a design's items and the coins that are left, or undefined if its gear costs nothing. */
export function useGearCharges(design: CharacterDesign, presetDesign: CharacterDesign | undefined) {
  const assessGear = useGearAssessor();
  return useOptions().freeGear ? undefined : assessGear(design, presetDesign);
}
