import { expect, it } from "vitest";
import { loadDefaultPack } from "../server/packs/shipped.ts";
import { findDefaultIcon } from "./ars/tabletop/rules/default-icon.ts";
import { COMMON_CONDITIONS, getConditionIcon } from "./ars/tabletop/ui/condition-icon.ts";
import { translatorFor } from "./translators.ts";

it.each([
  ["Giant rat 12", "rat"],
  ["Ratto gigante", "rat"],
  ["Guard dog", "dog"],
  ["Il capitano dell’orso", "bear"],
  ["Hill giant", "giant"],
  ["Ratchet", undefined],
  ["constructor", undefined],
])("the name %s suggests the icon %s", (name, expected) => {
  expect(findDefaultIcon(name)).toBe(expected);
});

it.each(["espresso", "moka"])("each built-in character of %s has one icon in both languages", async (game) => {
  const { heroes, npcs, translations } = (await loadDefaultPack(game)).pack;
  for (const { name } of [...heroes, ...npcs]) {
    expect(findDefaultIcon(name), name).toBeDefined();
    expect(findDefaultIcon(translations.it[name]), name).toBe(findDefaultIcon(name));
  }
});

it.each(["en", "it"])("each common condition has its own badge in %s", (language) => {
  const { tell } = translatorFor(language);
  const names = COMMON_CONDITIONS.map((condition) => tell({ key: `ars.condition.${condition}` }));
  expect([...names, "Cursed"].map(getConditionIcon)).toEqual([...COMMON_CONDITIONS, "effect"]);
});
