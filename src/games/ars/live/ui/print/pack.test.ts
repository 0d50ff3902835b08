import * as fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it, vi } from "vitest";
import { MAGISTER } from "../../../../../engine/audience.ts";
import { TableSessionContext } from "../../../../../web/features/table/session-context.ts";
import { TranslatorContext } from "../../../../../web/i18n/use-translation.ts";
import { games } from "../../../../all.ts";
import { espressoLiveRuleset } from "../../../../espresso-live/rules/ruleset.ts";
import { printLayout as espressoLayout } from "../../../../espresso-live/ui/print-layout.ts";
import { mokaLiveRuleset } from "../../../../moka-live/rules/ruleset.ts";
import { printLayout as mokaLayout } from "../../../../moka-live/ui/print-layout.ts";
import { englishTranslator } from "../../../../translators.ts";
import { TestEvent } from "../../testing/test-event.ts";
import { Pack } from "./pack.tsx";
import { findPackSecrets } from "./pack-secrets.ts";

// This module reads the browser's language, which is unavailable in Node.
vi.mock("../../../../../web/i18n/language.ts", () => ({}));

const NAMES = ["Orsola", "Brand", "Ulf"];
const findSecrets = (text: string) => [...new Set(text.match(/SECRET-[\w-]+/g))].sort();

const stepArbitrary = fc.record({
  action: fc.constantFrom("importRow", "assignFaction", "leaveFaction", "assignGoal", "writeText", "remove", "undo"),
  who: fc.constantFrom(...NAMES),
  faction: fc.constantFrom("SECRET-owls", "SECRET-foxes"),
});

/** Returns the command of `step`, and applies it to `model`. */
function applyStep(model, { action, who, faction }, text: string, build: object) {
  const member = model.members[who];
  if (action === "importRow") {
    model.texts[faction] = `${text}-text`;
    Object.assign(member, { faction, goal: text });
    const secrets = { faction, factionText: model.texts[faction], goal: text };
    return { type: "importRoster", rows: [{ who, player: "Ines", character: { ...build, name: who }, secrets }] };
  }
  if (action === "writeText") {
    const isNew = !(faction in model.texts);
    model.texts[faction] = text;
    return { type: "writeFaction", [isNew ? "name" : "faction"]: faction, text };
  }
  if (action === "remove") {
    delete model.texts[faction];
    for (const other of Object.values(model.members)) if (other.faction === faction) other.faction = undefined;
    return { type: "removeFaction", faction };
  }
  const changes = { assignFaction: { faction }, leaveFaction: { faction: null }, assignGoal: { goal: text } }[action];
  Object.assign(member, changes);
  return { type: "assignSecrets", who: [who], ...changes };
}

it.each([
  ["espresso-live", espressoLiveRuleset, espressoLayout, { corpus: 3, celeritas: 3, animus: 4 }],
  ["moka-live", mokaLiveRuleset, mokaLayout, { experience: 1 }],
])("prints exactly a character's own faction and goal in its pack, in %s", async (id, ruleset, printLayout, build) => {
  function renderPack(fragments, characterId: string) {
    const pack = createElement(Pack, {
      character: fragments[`character/${characterId}`],
      secrets: findPackSecrets(fragments, characterId),
      printLayout,
      eventName: "Summer",
      options: fragments.options,
      link: "http://laptop.lan",
    });
    const session = { screens: { adapter: { ruleset, getBackground: () => "" } } };
    return renderToStaticMarkup(
      createElement(
        TranslatorContext,
        { value: englishTranslator },
        createElement(TableSessionContext, { value: session }, pack),
      ),
    );
  }
  let printedCount = 0;
  const property = fc.property(fc.array(stepArbitrary, { minLength: 4, maxLength: 20 }), (steps) => {
    const event = new TestEvent(
      games[id],
      NAMES.map((name) => ({ ...build, name, items: [{ name: "Rope", ...(id === "moka-live" && { kind: "tool" }) }] })),
    );
    const models = [{ texts: {}, members: Object.fromEntries(NAMES.map((name) => [name, {}])) }];
    for (const [index, step] of steps.entries()) {
      if (step.action === "undo") {
        if (models.length > 1 && models.pop()) event.sendAsMagister({ type: "undo" });
        continue;
      }
      const model = structuredClone(models.at(-1));
      if (event.send(MAGISTER, applyStep(model, step, `SECRET-${index}`, build)).events?.length) models.push(model);
    }
    const [{ texts, members }, fragments] = [models.at(-1), event.view(MAGISTER)];
    for (const name of NAMES) {
      const [{ id: characterId, code }, { faction, goal }] = [event.getCharacter(name), members[name]];
      const [sheet, cards] = renderPack(fragments, characterId).split('class="print-cards"');
      expect(findSecrets(sheet)).toEqual([faction, texts[faction], goal].filter(Boolean).sort());
      for (const otherName of NAMES) expect(sheet.includes(otherName)).toBe(otherName === name);
      expect(cards).toContain("Rope");
      expect(findSecrets(cards + JSON.stringify(games[id].publicSheet(event.state, code)))).toEqual([]);
      printedCount += findSecrets(sheet).length;
    }
    expect(findSecrets(JSON.stringify([event.view("rita"), event.log("rita")]))).toEqual([]);
  });
  await fc.assert(property, { numRuns: 30 });
  expect(printedCount).toBeGreaterThan(30);
});
