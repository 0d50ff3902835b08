import { describe, expect, it } from "vitest";
import { mapTexts, translateContent } from "../i18n/content-translations.ts";
import { loadDefaultPack } from "../server/packs/shipped.ts";
import { getDemoCommands } from "../server/packs/testing/default-content.ts";
import { STANDARD_OPTIONS } from "./arc/rules/options.ts";
import { HERO_NAMES, PHRASE_SUGGESTIONS } from "./cappuccino/rules/suggestions.ts";
import { GAME_IDS, loadContentTranslations } from "./index.ts";
import { ART_SUGGESTIONS } from "./moka/rules/arts.ts";
import { MATERIALS } from "./moka/rules/body.ts";
import { MOKA_TERMS } from "./moka/rules/terms.ts";
import { ARTS } from "./moka-live/rules/arts.ts";
import { STARTING_ITEMS } from "./moka-live/rules/creation.ts";
import { TERMS as LIVE_TERMS } from "./moka-live/rules/terms.ts";
import { REGIONS } from "./moka-live/rules/types.ts";
import { DEFAULT_OUTCOME_NAMES } from "./trinity/rules/narration/descriptions.ts";

const modules = import.meta.glob("./*-live/content/*.ts", {
  eager: true,
});
const terms = import.meta.glob(["./*/locales/it/terms.ts", "../i18n/locales/it/terms.ts"], {
  eager: true,
  import: "terms",
});
const EXTRA_CONTENT = {
  arc: STANDARD_OPTIONS,
  cappuccino: [PHRASE_SUGGESTIONS, HERO_NAMES],
  "moka-live": STARTING_ITEMS,
  trinity: DEFAULT_OUTCOME_NAMES,
};

function listContent(game) {
  const gameModules = Object.entries(modules).filter(([path]) => path.startsWith(`./${game}/`));
  return [...gameModules.flatMap(([, module]) => Object.values(module)), EXTRA_CONTENT[game], getDemoCommands(game)];
}

describe.each(GAME_IDS)("the content of %s", (game) => {
  it("has an Italian translation for every text, in its code or its default pack", async () => {
    const texts = new Set();
    mapTexts(listContent(game), (text) => text && texts.add(text));
    const packTranslations = (await loadDefaultPack(game))?.pack.translations.it;
    const translatedTexts = Object.keys({ ...(await loadContentTranslations("it", game)), ...packTranslations });
    expect(texts.size).toBeGreaterThan(0);
    expect([...texts].filter((text) => !translatedTexts.includes(text))).toEqual([]);
  });
});

it("translates only display texts, and does not mutate the original", () => {
  const item = { name: "Sword", picture: "Sword", bonus: 2, needs: ["Sword", "constructor"] };
  expect(translateContent(item, { Sword: "Spada" })).toEqual({
    ...item,
    name: "Spada",
    needs: ["Spada", "constructor"],
  });
  expect(item.name).toBe("Sword");
});

it("has an Italian translation for every term that Moka and Moka Live match on", async () => {
  const usedTerms = [];
  JSON.stringify((await loadDefaultPack("moka")).pack, (key, value) => {
    if (value && ["verb", "subject", "material"].includes(key)) usedTerms.push(value);
    return value;
  });
  const moka = [
    ...usedTerms,
    ...ART_SUGGESTIONS.flatMap(({ verb, subjects = [] }) => [verb, ...subjects]),
    ...Object.keys(MATERIALS),
  ];
  expect(moka.filter((term) => MOKA_TERMS.listTranslations(term).length < 2)).toEqual([]);
  expect([...Object.values(ARTS), ...REGIONS].filter((term) => LIVE_TERMS.listTranslations(term).length < 2)).toEqual(
    [],
  );
});

it("has no ambiguous term", () => {
  for (const [path, translations] of Object.entries(terms)) {
    const allTerms = Object.entries(translations).flatMap((pair) => [
      ...new Set(pair.map((term) => term.toLowerCase())),
    ]);
    expect(new Set(allTerms).size, path).toBe(allTerms.length);
  }
});
