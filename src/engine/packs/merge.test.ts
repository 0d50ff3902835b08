import { describe, expect, it } from "vitest";
import { readPack } from "../../formats/pack/read.ts";
import { games } from "../../games/all.ts";
import { englishTranslator } from "../../games/translators.ts";
import { addDefaultDocuments } from "../../server/packs/shipped.ts";
import { MAGISTER } from "../audience.ts";
import { LIMITS } from "../limits.ts";
import { TestTable } from "../testing/test-table.ts";
import { exportPack } from "./export.ts";
import { mergeInMemory } from "./merge-in-memory.ts";

const ADA = { name: "Ada", corpus: 5, celeritas: 3, animus: 2 };
const LONGBOW = { name: "Longbow", attitude: "celeritas", bonus: 3 };

const buildPack = async (fields: object) =>
  (
    await readPack({
      text: JSON.stringify({ game: "espresso", name: "Toll", ...fields }),
      findFile: async () => undefined,
    })
  ).pack;

async function createTable(fields?: object) {
  const table = new TestTable(games.espresso, ["ann"]);
  if (fields) mergeInMemory(table, await buildPack(fields));
  const merge = async (packFields: object, choices?: object) =>
    mergeInMemory(table, await buildPack(packFields), choices);
  return { table, merge };
}

const listOutcomes = ({ items }) =>
  Object.fromEntries(items.map(({ key, status, resolution }) => [key, resolution ?? status]));
const listNames = (entries) => entries.map(({ id, name }) => `${id}: ${name}`);

describe("entries", () => {
  const own = { items: [LONGBOW, { id: "cord", name: "Rope" }, { name: "Lamp" }] };
  const incoming = {
    items: [{ ...LONGBOW, id: "bow", bonus: 2 }, { id: "cord", name: "Cord" }, { name: "Lamp" }, { name: "Oar" }],
  };

  it("match by id or else by name, and the table's version of a conflict is kept", async () => {
    const { table, merge } = await createTable(own);
    const report = await merge(incoming);
    expect(listOutcomes(report)).toEqual({
      world: "identical",
      "items/bow": "keep",
      "items/cord": "keep",
      "items/lamp": "identical",
      "items/oar": "added",
    });
    expect(report.items.flatMap(({ differences = [] }) => differences)).toEqual(["rules", "name"]);
    expect(listNames(exportPack(table).items)).toEqual(["lamp: Lamp", "longbow: Longbow", "oar: Oar", "cord: Rope"]);
    expect(table.personal.get("libraryItem/longbow").design.bonus).toBe(3);
  });

  it("are replaced under the table's id, or kept beside the table's under a numbered name", async () => {
    const { table, merge } = await createTable(own);
    await merge(incoming, { fallback: "replace", byKey: { "items/cord": "both" } });
    expect(table.personal.get("libraryItem/longbow").design.bonus).toBe(2);
    expect(table.personal.get("libraryItem/cord").name).toBe("Rope");
    expect(table.personal.get("libraryItem/cord-2")).toMatchObject({ name: "Cord (2)", design: { name: "Cord (2)" } });
  });

  it("cannot both be kept if the number in the shop would tell of a secret item", async () => {
    const { table, merge } = await createTable({ items: [{ ...LONGBOW, forSale: false }] });
    const { items } = await merge({ items: [LONGBOW] }, { fallback: "both" });
    expect(items.at(-1)).toMatchObject({ resolutions: ["keep", "replace"], resolution: "keep" });
    expect(JSON.stringify(table.view("ann"))).not.toContain("Longbow");
  });

  it("link to the copies of the handouts, roll tables and scenes that they named", async () => {
    const buildFields = (text, scenes) => ({
      handouts: [{ name: "Notice", text }],
      rollTables: [{ name: "Rumours", rows: [text] }],
      scenes: [...scenes, { name: "Yard", notes: text }],
    });
    const gate = {
      name: "Gate",
      handouts: ["Notice"],
      rollTables: ["Rumours"],
      choices: [{ text: "In", effects: [{ goTo: "Yard" }] }],
    };
    const { table, merge } = await createTable(buildFields("old", []));
    await merge(buildFields("new", [gate]), { fallback: "both" });
    const { scenes } = exportPack(table);
    expect(listNames(scenes)).toEqual(["yard: Yard", "gate: Gate", "yard-2: Yard (2)"]);
    expect(scenes[1]).toMatchObject({
      clues: ["notice-2"],
      rollTables: ["rumours-2"],
      adventure: { choices: [{ effects: [{ goTo: "yard-2" }] }] },
    });
    expect((await merge(buildFields("new", [gate]), { fallback: "both" })).hasChanges).toBe(false);
  });

  it("stop the whole merge at the binder's limit", async () => {
    const counters = Array.from({ length: LIMITS.binderShelf }, (_, index) => ({ name: `Counter ${index}` }));
    const { table, merge } = await createTable({ counters });
    const { issues } = await merge({ counters: [{ name: "One more" }], items: [LONGBOW] });
    expect(issues.map(englishTranslator.tell)).toEqual([expect.stringMatching(/^Counters: .* 2,?001, .* 2,?000/)]);
    expect(table.personal.has("libraryItem/longbow")).toBe(false);
  });
});

describe("play", () => {
  it("keeps a replaced handout's readers, and a replaced scene's state and position", async () => {
    const buildFields = (text) => ({
      handouts: [{ name: "Notice", text }],
      scenes: [{ name: "Gate", notes: text }, { name: "Yard" }],
    });
    const { table, merge } = await createTable(buildFields("old"));
    table.sendAsMagister({ type: "showHandout", handout: "Notice", to: ["ann"] });
    table.sendAsMagister({ type: "openPrepared", scene: "Gate" });
    table.sendAsMagister({ type: "addNpcs", character: ADA });
    table.sendAsMagister({ type: "openPrepared", scene: "Yard" });
    const { items } = await merge(buildFields("new"), { fallback: "replace" });
    expect(items.filter(({ isShown }) => isShown)).toMatchObject([{ name: "Notice" }]);
    expect(table.view("ann")["handout/notice"].text).toBe("new");
    expect(listNames(exportPack(table).scenes)).toEqual(["gate: Gate", "yard: Yard"]);
    table.sendAsMagister({ type: "openPrepared", scene: "Gate" });
    expect(table.state).toMatchObject({ scene: { notes: "old" }, characters: [{ name: "Ada" }] });
    table.sendAsMagister({ type: "openPrepared", scene: "Gate", reset: true });
    expect(table.state.scene.notes).toBe("new");
  });

  it("does not give a new scene the state of another that was played under its id", async () => {
    const { table, merge } = await createTable();
    table.sendAsMagister({ type: "openScene", id: "gate", name: "Tavern" });
    await merge({ scenes: [{ name: "Gate" }] });
    table.sendAsMagister({ type: "openPrepared", scene: "Gate" });
    expect(table.state.scene.name).toBe("Gate");
    expect((await merge({ scenes: [{ name: "Gate" }] })).hasChanges).toBe(false);
  });

  it("is one entry, which undo skips and no log line mentions", async () => {
    const { table, merge } = await createTable();
    table.sendAsMagister({ type: "openScene", name: "Tavern" });
    const [entryCount, log] = [table.entries.length, table.getLogText()];
    await merge({ items: [LONGBOW], npcs: [ADA] });
    expect([table.entries.length, table.getLogText()]).toEqual([entryCount + 1, log]);
    table.sendAsMagister({ type: "undo" });
    expect([table.state.scene.name, table.personal.has("libraryNpc/ada")]).toEqual(["", true]);
  });
});

describe("settings", () => {
  const own = { currency: "crowns", translations: { it: { Gate: "Cancello" } } };
  const incoming = { name: "Ferry", currency: "marks", translations: { it: { Gate: "Porta", Yard: "Cortile" } } };

  it("keep the world's name, its currency and each translation, unless they are replaced", async () => {
    const { table, merge } = await createTable(own);
    await merge(incoming, { fallback: "both" });
    expect(exportPack(table)).toMatchObject({
      world: { name: "Toll", currency: "crowns" },
      translations: { it: { Gate: "Cancello", Yard: "Cortile" } },
    });
    await merge(incoming, { byKey: { currency: "replace", "translations/it": "replace" } });
    expect(exportPack(table)).toMatchObject({
      world: { name: "Toll", currency: "marks" },
      translations: incoming.translations,
    });
  });

  it("apply a house rule unasked only at its default, and before any character", async () => {
    const { table, merge } = await createTable();
    table.sendAsMagister({ type: "setOptions", options: { points: 12 } });
    expect(listOutcomes(await merge({ options: { points: 14, freeGear: true } }))).toMatchObject({
      "options/points": "keep",
      "options/freeGear": "added",
    });
    table.sendAsMagister({ type: "addNpcs", character: ADA });
    await merge({ options: { points: 14, fewestSuccesses: 1 } }, { byKey: { "options/points": "replace" } });
    expect(exportPack(table).options).toEqual({ points: 14, freeGear: true });
    expect(table.getLogText("ann").at(-1)).toBe(englishTranslator("log.options"));
  });

  it("keep the edition once there is a character, and refuse the designs that need the other", async () => {
    const { table, merge } = await createTable();
    table.sendAsMagister({ type: "addNpcs", character: ADA });
    const witch = { ...ADA, name: "Witch", powers: [{ name: "Flight" }] };
    const fields = {
      options: { edition: "26.11" },
      npcs: [witch],
      scenes: [{ name: "Hut", npcs: [{ character: "Witch" }] }],
    };
    const { items, issues } = await merge(fields, { fallback: "replace" });
    expect(items[1]).toMatchObject({ resolutions: ["keep"], reason: { key: "ars.refusal.editionFixed" } });
    expect(issues.map(englishTranslator.tell)).toEqual([
      expect.stringMatching(/^NPC “Witch” does not fit/),
      expect.stringMatching(/^Scene “Hut” does not fit/),
    ]);
    expect(table.personal.size).toBe(0);
  });

  it("accept a hero of another budget, since it is fitted when taken", async () => {
    const { table, merge } = await createTable();
    table.sendAsMagister({ type: "setOptions", options: { points: 12 } });
    expect((await merge({ heroes: [ADA] })).issues).toEqual([]);
    table.sendAs("ann", { type: "createCharacter", preset: "Ada" });
  });

  it("refuse a mixture of house rules that is invalid", async () => {
    const table = new TestTable(games.arc);
    const attributes = table.state.options.attributes.with(0, {
      name: "Physique",
      suit: "spades",
      specialised: ["Might", "Grit"],
    });
    table.sendAsMagister({ type: "setOptions", options: { attributes } });
    const { issues } = mergeInMemory(table, await buildPack({ game: "arc", options: { randomiser: "cards" } }));
    expect([issues.map(({ key }) => key), table.state.options.randomiser]).toEqual([["arc.fault.fours"], "none"]);
  });
});

describe("the default pack", () => {
  it("is dropped by a merge, with which it never conflicts, and is not exported", async () => {
    const { table, merge } = await createTable();
    table.sendAsMagister({ type: "configure", name: "Quay" });
    await addDefaultDocuments("espresso", table.personal);
    expect(exportPack(table)).toEqual({ ...(await buildPack({})), world: { name: "Quay" } });
    const report = await merge({ heroes: [{ ...ADA, name: "Brenna" }] });
    expect([report.dropsDefaults, listOutcomes(report)]).toEqual([true, { world: "added", "heroes/brenna": "added" }]);
    expect([...table.personal.keys()].sort()).toEqual(["libraryHero/brenna", "world/main"]);
  });
});

it("exports no play and no player's data", async () => {
  const fields = { handouts: [{ name: "Notice" }], counters: [{ name: "Alarm" }], scenes: [{ name: "Gate" }] };
  const { table } = await createTable(fields);
  table.sendAs("ann", { type: "createCharacter", character: ADA });
  table.sendAs("ann", { type: "writeJournal", text: "Dear diary" });
  for (const command of [
    { type: "writePrivateNote", who: "Ada", text: "A spy" },
    { type: "showHandout", handout: "Notice", to: "everyone" },
    { type: "changeCounter", counter: "Alarm", amount: 2 },
    { type: "openPrepared", scene: "Gate" },
    { type: "describeScene", notes: "Burnt down" },
  ])
    table.sendAs(MAGISTER, command);
  expect(exportPack(table)).toEqual(await buildPack(fields));
});

it.each(Object.values(games).filter(({ tabletop }) => tabletop))("$id names each option, for its conflict", (game) => {
  expect(Object.keys(game.optionLabels).sort()).toEqual(Object.keys(game.options.parse({})).sort());
});
