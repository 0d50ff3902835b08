import { findByName, type Options } from "./options.ts";
import type { CharacterDesign } from "./state.ts";

/** Returns `design` without its importance if `importances` no longer contains it. */
export const fitToOptions = (design: CharacterDesign, { importances }: Options): CharacterDesign => ({
  ...design,
  importance: findByName(importances, design.importance ?? "")?.name,
});
