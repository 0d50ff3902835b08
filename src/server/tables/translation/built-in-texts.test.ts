import { describe, expect, it } from "vitest";
import { games } from "../../../games/all.ts";
import { PHRASE_SUGGESTIONS } from "../../../games/cappuccino/rules/suggestions.ts";
import { GAME_IDS } from "../../../games/index.ts";
import { translatorFor } from "../../../games/translators.ts";
import { connectReader, createBilingualTable } from "../../testing/bilingual-table.ts";
import { buildHero } from "../../testing/message-recorder.ts";
import { loadHostedGameTexts } from "./view-translator.ts";

const italian = translatorFor("it");
const listNames = (rows) => rows.map(({ name }) => name);

it.each(GAME_IDS)("a demo of %s is stored in English, whatever its creator's language", async (game) => {
  const { grants, host, magister } = await createBilingualTable(game, { demo: true, name: undefined, language: "it" });
  const { builtIn, demoName } = await loadHostedGameTexts(games[game]);
  const stored = await connectReader(host, grants.magister, undefined);
  const omitLabels = ({ table, online, ...parts }) => parts;
  expect(omitLabels(stored.parts)).toEqual(omitLabels(magister.en.parts));
  expect(magister.it.readLog()).not.toBe(magister.en.readLog());
  expect([magister.en, magister.it].map(({ parts }) => parts.table.name)).toEqual([
    demoName,
    builtIn.findForms(demoName).it,
  ]);
});

it("keeps a hero's typed name that is a built-in text of another language, unless it is refused", async () => {
  const { magister, player } = await createBilingualTable("moka");
  const buildCreate = (name, corpus = 40) => ({
    type: "createCharacter",
    character: { name, corpus, celeritas: 30, animus: 30 },
  });
  expect(await player.it.send(buildCreate("Brigand", 9999))).toHaveProperty("refused");
  await player.en.sendOrThrow(buildCreate("Ali"));
  await magister.it.sendOrThrow(buildCreate("Wolf"), { ...buildCreate("Brigante"), type: "addNpcs", hidden: false });
  const listTokenNames = ({ parts }) =>
    Object.keys(parts)
      .filter((key) => key.startsWith("token/"))
      .map((key) => parts[key].name);
  expect([player.en, player.it].map(listTokenNames)).toEqual([
    ["Ali", "Wolf", "Brigand"],
    ["Ali", "Wolf", "Brigante"],
  ]);
  expect(player.en.readLog()).not.toContain("Wings");
});

describe("ARC", () => {
  const buildCharacter = (name, characteristic) => ({ name, characteristics: [{ name: characteristic, rank: 3 }] });

  it("shows the standard aims, conditions, difficulties and attributes in each language", async () => {
    const { magister, player, readPlay } = await createBilingualTable("arc");
    const { aims, difficulties, attributes } = player.it.parts.options;
    expect([aims[0].name, difficulties[2].name, attributes[0].name]).toEqual(["Spaventare", "Media", "Fisico"]);
    await magister.it.sendOrThrow({
      type: "addNpcs",
      character: { ...buildCharacter("Bo", "Intelletto"), importance: "Comparsa" },
      hidden: false,
    });
    await player.it.sendOrThrow(
      { type: "createCharacter", character: buildCharacter("Al", "Fisico") },
      { type: "declare", who: "Al", helps: ["Fisico"], target: "Bo", aim: "Disarmare" },
    );
    await magister.en.sendOrThrow({ type: "rule", panel: "Al", base: "Average", waive: true });
    expect(player.it.readLog()).toMatch(/Disarmare.*Media.*Senza armi/is);
    expect(player.it.readLog()).not.toMatch(/Disarm\b|Disarmed|Average|Physique/i);
    expect(player.en.readLog()).toMatch(/Disarm\b.*Average.*Disarmed/is);
    expect(JSON.stringify(await readPlay())).not.toMatch(/Fisico|Comparsa|Disarmare/);
  });

  it("plays a table that holds one characteristic in both languages", async () => {
    const { grants, host, magister, player } = await createBilingualTable("arc");
    // A client with no language stores texts as version 1 did.
    await (await connectReader(host, grants.magister, undefined)).sendOrThrow(
      { type: "createCharacter", character: buildCharacter("Al", "Fencing") },
      { type: "createCharacter", character: buildCharacter("Bo", "Scherma") },
    );
    for (const [reader, name] of [
      [magister.en, "Fencing"],
      [magister.it, "Scherma"],
    ])
      for (const who of ["Al", "Bo"])
        await reader.sendOrThrow({ type: "declare", who, helps: [name] }, { type: "withdraw", panel: who });
    expect(JSON.stringify([player.en.parts, player.en.log])).not.toContain("Scherma");
  });
});

it("shows Cappuccino's ready questions, phrases, objects and story in each language", async () => {
  const { grants, host, magister, player, readPlay } = await createBilingualTable("cappuccino");
  const { scene } = Object.values(magister.it.parts).find((part) => part.scene && part.name === "Il ponte del troll");
  await magister.it.sendOrThrow({ type: "openScene", ...scene });
  const phrases = [
    { name: "In guardia! Arriva la mia spada!", picture: "sword", needs: ["Spada"] },
    ...["brave", "run", "look", "plan"].map((key) => PHRASE_SUGGESTIONS[key]),
  ].map((phrase, index) => ({ ...phrase, rank: ["signature", "master", "skilled", "skilled", "beginner"][index] }));
  await player.it.sendOrThrow({ type: "createCharacter", character: { name: "Al", phrases } });
  await magister.it.sendOrThrow({ type: "testFate", question: italian("cappuccino.ui.fate.q.do") });
  // Version 1 stored the question as it was tapped.
  await (await connectReader(host, grants.magister, undefined)).sendOrThrow({
    type: "testFate",
    question: "Trovo qualcosa?",
  });

  const readAll = (reader) => JSON.stringify(reader.parts) + reader.readLog();
  for (const text of ["The troll’s bridge", "Here comes my sword", '"Sword"', "Can I do it?", "Do I find something?"]) {
    expect(readAll(player.en)).toContain(text);
    expect(readAll(player.it)).not.toContain(text);
  }
  expect(readAll(player.it)).toMatch(/In guardia.*Ci riesco\?.*Trovo qualcosa\?/s);
  expect(JSON.stringify(await readPlay())).not.toMatch(/spada|ponte/i);
});

it("shows Trinity's default consequences in each language", async () => {
  const { magister, player } = await createBilingualTable("trinity", { demo: true });
  await magister.en.sendOrThrow({ type: "inflict", who: "Halla", die: "d6", attribute: "physicality" });
  const { builtIn } = await loadHostedGameTexts(games.trinity);
  expect(player.en.readLog()).toContain("Hurt");
  expect(player.it.readLog()).toContain(builtIn.findForms("Hurt").it);
  expect(JSON.stringify([player.it.parts, player.it.log])).not.toContain("Hurt");
});

describe("Espresso", () => {
  it("shows a suggested condition in each language", async () => {
    const { magister, player } = await createBilingualTable("espresso");
    await player.en.sendOrThrow({ type: "createCharacter", character: buildHero("Al") });
    await magister.it.sendOrThrow({ type: "addCondition", who: "Al", name: italian("ars.condition.prone") });
    expect([player.en.readLog(), player.it.readLog()]).toEqual([
      expect.stringContaining("Prone"),
      expect.stringContaining("A terra"),
    ]);
  });

  it.each(["Iron key", "Chiave di ferro"])(
    "gives the key of a door that needs %s, from either language",
    async (key) => {
      const { grants, host, magister, readPlay } = await createBilingualTable("espresso");
      const doors = [{ from: { x: 1, y: 0 }, to: { x: 1, y: 1 }, state: "locked", key }];
      await (await connectReader(host, grants.magister, undefined)).sendOrThrow(
        { type: "openScene", grid: { width: 3, height: 3, doors } },
        { type: "createCharacter", character: buildHero("Al") },
      );
      await magister.en.sendOrThrow({ type: "grantItem", who: "Al", item: { name: "Iron key" } });
      await magister.it.sendOrThrow({ type: "grantItem", who: "Al", item: { name: "Chiave di ferro" } });
      expect(listNames((await readPlay()).characters[0].items)).toEqual([key, key]);
    },
  );
});

it.each([
  ["espresso-live", "Colonnello Bruno", "Sciabola"],
  ["moka-live", "Suor Alba", "Bende"],
])("shows a built-in hero of %s and an item in Italian, on a public sheet too", async (game, hero, item) => {
  const { host, magister } = await createBilingualTable(game, { demo: true });
  const { code } = Object.values(magister.it.parts).find((part) => JSON.stringify(part).includes(hero) && part.code);
  const sheet = await host.findPublicSheet(code, "it");
  expect([sheet.name, JSON.stringify(sheet.sections)]).toEqual([hero, expect.stringContaining(item)]);
  expect(JSON.stringify(await host.findPublicSheet(code))).not.toContain(item);
});
