import { expect, it } from "vitest";
import { TOLL_BRIDGE } from "../../../engine/testing/owned-table.ts";
import { connectReader, createBilingualTable } from "../../testing/bilingual-table.ts";
import { createHostedAdventure } from "../../testing/hosted-adventure.ts";
import { buildHero } from "../../testing/message-recorder.ts";

// "Vedetta" is also the translation of the default pack's "Lookout".
const TRANSLATIONS = { Sentry: "Vedetta", "Brass key": "Chiave d’ottone", Hide: "Nasconditi", heroes: "eroi" };

it("shows an adventure's references to names translated, and stores them as the names are stored", async () => {
  const { grants, host, magister } = await createBilingualTable("espresso");
  const stored = await connectReader(host, grants.magister, undefined);
  const buildChoices = (text, npcName, itemName) => [
    {
      text,
      when: { all: [{ standing: `${npcName} 2` }, { standing: "heroes" }, { carrying: itemName }, { flag: "Hide" }] },
      effects: [{ reveal: npcName }, { command: { type: "remove", who: "Sentry" } }],
    },
  ];
  const choices = buildChoices("Hide", "Sentry", "Brass key");
  const texts = Object.entries(TRANSLATIONS).map(([text, translation]) => ({ text, translation }));
  await magister.en.sendOrThrow(
    { type: "prepareScene", id: "gate", scene: { name: "Gate", npcs: [{ character: buildHero("Sentry") }] }, choices },
    { type: "writeTranslations", language: "it", texts },
  );

  const { scene, adventure } = magister.it.parts["prepared/gate"];
  expect(adventure.choices).toEqual(buildChoices("Nasconditi", "Vedetta", "Chiave d’ottone"));
  const triggers = [{ on: "defeat", who: "Vedetta" }];
  await magister.it.sendOrThrow({ type: "prepareScene", id: "copy", scene, ...adventure, triggers });
  expect(stored.parts["prepared/copy"].adventure).toEqual({ choices, triggers: [{ on: "defeat", who: "Sentry" }] });
});

it("translates the name of a table with no Magister, while it is the adventure's", async () => {
  const translations = "translations: { it: { The Toll Bridge: Il ponte, Ada: Adele } }";
  const { anna, connect, send } = await createHostedAdventure(`${TOLL_BRIDGE}\n${translations}`);
  const reader = await connect(anna, "it");
  expect(reader.parts.table.name).toBe("Il ponte");
  // A table that is created in Italian stores this name.
  expect(await send(anna, { type: "configure", name: "Il ponte" })).toBeNull();
  expect((await connect(anna, "en")).parts.table.name).toBe("The Toll Bridge");
  expect(await send(anna, { type: "configure", name: "Ada" })).toBeNull();
  expect(reader.parts.table.name).toBe("Ada");
});
