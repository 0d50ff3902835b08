import { expect, it } from "vitest";
import { loadAllCatalogues } from "../games/catalogues.ts";
import { translatorFor } from "../games/translators.ts";

const CROWNS = { one: "crown", other: "crowns" };
const createTranslator = (language, currency?) => translatorFor(language, undefined, undefined, currency);

it.each([
  ["en", undefined, ["1 coin", "3 coins", "Coins", "Starting coins"]],
  ["en", CROWNS, ["1 crown", "3 crowns", "Crowns", "Starting crowns"]],
  ["en", "gold", ["1 gold", "3 gold", "Gold", "Starting gold"]],
  ["it", undefined, ["1 denaro", "3 denari", "Denari", "Denari iniziali"]],
  ["it", "oro", ["1 oro", "3 oro", "Oro", "Oro alla creazione"]],
])("names money in %s with the currency %j", (language, currency, expected) => {
  const t = createTranslator(language, currency);
  const prices = [1, 3].map((cost) => t("ars.ui.price", { cost }));
  expect([...prices, t("ars.coins"), t("ars.derived.coins")]).toEqual(expected);
});

it("applies to a nested message, and never reads the name as a pattern", () => {
  const message = { key: "plain", params: { text: { key: "ars.ui.price", params: { cost: 2 } } } };
  expect(createTranslator("en", "{cost} #'s").tell(message)).toBe("2 {cost} #'s");
});

it.each([
  ["en", /(?<!\{)\bcoins?\b/i],
  ["it", /\bdenar[oi]\b/i],
])("has no message about money in %s that spells out the default currency", async (language, defaultName) => {
  const entries = Object.values(await loadAllCatalogues(language)).flatMap(Object.entries);
  // Other messages may be about a coin that is flipped.
  const moneyKeyPattern = /^(ars|moka|espresso|shop|award|reward|form|summary\.(?!arc))/;
  const isSpelledOut = (pattern) => defaultName.test(pattern) && !pattern.includes("hasCurrency");
  expect(entries.filter(([key, pattern]) => moneyKeyPattern.test(key) && isSpelledOut(pattern))).toEqual([]);
});
