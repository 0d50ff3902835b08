import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { isVisibleTo, MAGISTER } from "../../../engine/audience.ts";
import { tableCommands } from "../../../engine/commands/table-commands.ts";
import { Random } from "../../../engine/testing/random.ts";
import { RandomGame } from "../../../engine/testing/random-game.ts";
import { mapTextFields } from "../../../engine/translation/text-fields.ts";
import { buildTableFragments } from "../../../engine/views/table-view.ts";
import { GAME_IDS } from "../../../games/index.ts";
import { translatorFor } from "../../../games/translators.ts";
import { CommandReader } from "./command-reader.ts";
import { loadHostedGameTexts, ViewTranslator } from "./view-translator.ts";

const configs = import.meta.glob("../../../games/*/testing/property-config.ts", {
  eager: true,
  import: "propertyConfig",
});
const STEP_COUNT = 120;
/** The generators sometimes put a name in these, where a screen sends an id. */
const REFERENCE_FIELDS = new Set("who target to against ally pupil what thing door".split(" "));
const effort = Number(process.env.PROPERTY_EFFORT ?? 1);
const PARAMETERS = { numRuns: 2 * effort, seed: Number(process.env.PROPERTY_SEED ?? 1), endOnFailure: true };

const mapStrings = (value, transform) =>
  JSON.parse(JSON.stringify(value), (key, child) => (typeof child === "string" ? transform(child, key) : child));

const listFragments = (table, seat) =>
  buildTableFragments(table)
    .filter(({ audience }) => isVisibleTo(audience, seat))
    .map(({ key, audience, value }) => ({ key, audience, json: JSON.stringify(value) }));

/** Sets up a random table. Each name in it that has no built-in translation gets one, which is its mirror image. */
async function createTranslatedGame(config, random) {
  const table = new RandomGame(config);
  config.setUp(table, random);
  const gameTexts = await loadHostedGameTexts(config.game);
  const texts = {};
  mapStrings(table.state, (text, key) => {
    if (key === "name" && /^[A-Z]\D+$/.test(text) && !gameTexts.builtIn.findForms(text))
      texts[text] = [...text].reverse().join("");
  });
  return { table, translator: new ViewTranslator(gameTexts, new Map([["translations/it", { texts }]])) };
}

describe.each(GAME_IDS)("%s", (gameId) => {
  const config = configs[`../../../games/${gameId}/testing/property-config.ts`];

  it("reaches the same state through an Italian connection as through an English one", async () => {
    let translatedCount = 0;
    const property = fc.property(fc.nat(), async (seed) => {
      const random = new Random(seed);
      const { table: english, translator } = await createTranslatedGame(config, random);
      const italian = english.fork();
      const { dictionary } = translator.content;
      for (let index = 0; index < STEP_COUNT; index++) {
        const step = english.generateStep(random);
        for (const [table, language] of [
          [english, "en"],
          [italian, "it"],
        ]) {
          const view = listFragments(table, step.seat);
          const visibleTexts = new Set(view.flatMap((fragment) => translator.listTexts(fragment)));
          // A screen sends a text as it was shown, whichever field it is for.
          const command = mapStrings(step.command, (text, key) =>
            !REFERENCE_FIELDS.has(key) && visibleTexts.has(text) ? dictionary.translate(text, language) : text,
          );
          if (JSON.stringify(command) !== JSON.stringify(step.command)) translatedCount++;
          const reader = new CommandReader(translator, { listVisible: () => view }, step.seat, language);
          table.play({ ...step, command: reader.listVariants(command)[0] });
        }
        expect(JSON.stringify(italian.table), JSON.stringify(step.command)).toBe(JSON.stringify(english.table));
      }
    });
    await fc.assert(property, PARAMETERS);
    expect(translatedCount).toBeGreaterThan(0);
  });

  it("leaves no translatable text in an Italian reader's view or log", async () => {
    const property = fc.property(fc.nat(), async (seed) => {
      const random = new Random(seed);
      const { table, translator } = await createTranslatedGame(config, random);
      const { dictionary } = translator.content;
      const isUntranslated = (text) => /^\p{Lu}/u.test(text) && dictionary.translate(text, "it") !== text;
      const leftovers = new Set();
      function collectLeftovers(value) {
        // A term that the rules translate has every language, and a screen translates a Moka Art.
        mapStrings(
          JSON.parse(JSON.stringify(value), (key, child) =>
            ["en", "verb", "subject", "arts"].includes(key) ? undefined : child,
          ),
          (text, key) => {
            if (text.split(/, | · |: /).some(isUntranslated)) leftovers.add(`${key}: ${text}`);
          },
        );
      }
      for (let index = 0; index < STEP_COUNT; index++) {
        const step = table.generateStep(random);
        collectLeftovers(
          translator.content.translateValue([table.preview(step.seat, step.command), table.play(step).refused], "it"),
        );
        for (const fragment of index % 5 === 0 ? listFragments(table, MAGISTER) : [])
          if (fragment.key !== "table")
            collectLeftovers([JSON.parse(translator.translateFragment(fragment, "it").json)]);
      }
      const log = translator.content.translateValue(table.log(MAGISTER), "it");
      collectLeftovers(log);
      expect([...leftovers]).toEqual([]);
      const { tell } = translatorFor("it");
      expect(log.flatMap(({ lines }) => lines.filter(({ text }) => tell(text).includes(text.key)))).toEqual([]);
    });
    await fc.assert(property, PARAMETERS);
  });

  it("treats no enum value of a command or an option as a text", () => {
    const enumTexts = new Set();
    function visitSchema(schema, field) {
      if (typeof schema !== "object" || schema === null) return;
      const value = schema.enum ?? schema.const;
      mapTextFields({ [field]: value }, config.game, { mapText: (text) => enumTexts.add(`${field}: ${text}`) && text });
      for (const [key, child] of Object.entries(schema.properties ?? {})) visitSchema(child, key);
      for (const child of [schema.items, schema.anyOf, schema.oneOf].flat()) visitSchema(child, field);
    }
    for (const schema of [config.game.commands, config.game.options, tableCommands])
      visitSchema(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), "");
    expect([...enumTexts]).toEqual([]);
  });
});
