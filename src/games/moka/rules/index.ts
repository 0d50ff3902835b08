import { createTabletopGame } from "../../ars/tabletop/rules/game.ts";
import { isArsTextField } from "../../ars/tabletop/rules/text-fields.ts";
import { demo } from "./demo.ts";
import { mokaTableRuleset } from "./table-ruleset.ts";
import { MOKA_TERMS } from "./terms.ts";

export const moka = createTabletopGame(mokaTableRuleset, {
  id: "moka",
  title: "ARS Moka",
  demo,
  optionLabels: { hitPoints: "moka.ui.hitPoints", restMana: "moka.ui.restMana", materials: "moka.ui.materials" },
  // The rules and screens translate the built-in verbs and subjects themselves.
  isTextField: (field, text) =>
    field === "verb" || field === "subject"
      ? MOKA_TERMS.listTranslations(text).length === 1
      : isArsTextField(field, text),
});
