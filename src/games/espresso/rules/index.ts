import { createTabletopGame } from "../../ars/tabletop/rules/game.ts";
import { SPELL_EFFECTS } from "../../ars/tabletop/rules/magic/spell.ts";
import { isArsTextField } from "../../ars/tabletop/rules/text-fields.ts";
import { demo } from "./demo.ts";
import { espressoTableRuleset } from "./table-ruleset.ts";

export const espresso = createTabletopGame(espressoTableRuleset, {
  id: "espresso",
  title: "ARS Espresso",
  demo,
  optionLabels: { edition: "espresso.edition" },
  fixedOptions: { edition: "ars.refusal.editionFixed" },
  // An item's `effect` is text, and an improvised spell's is an enum value.
  isTextField: (field, text) =>
    isArsTextField(field, text) && !(field === "effect" && SPELL_EFFECTS.some((effect) => effect === text)),
});
