import { describe, expect, it } from "vitest";
import { MAGISTER, SCREEN } from "../../../engine/audience.ts";
import { exportPack } from "../../../engine/packs/export.ts";
import { listPackTexts } from "../../../engine/packs/texts.ts";
import { createStep } from "../../../util/steps.ts";
import { exportCampaign } from "../../campaigns/export.ts";
import { buildWriteTranslations, connectReader, createBilingualTable } from "../../testing/bilingual-table.ts";
import { importText, wholeText } from "../../testing/campaign.ts";
import { buildHero } from "../../testing/message-recorder.ts";
import { LogQuery } from "../log/log-query.ts";
import { TableRegistry } from "../table-registry.ts";
import { listTranslationRows } from "./translation-rows.ts";
import { loadHostedGameTexts } from "./view-translator.ts";

const PUBLIC = {
  "The Toll Bridge": "Il ponte del pedaggio",
  crowns: "corone",
  Longbow: "Arco lungo",
  Sentry: "Sentinella",
  "The gate": "Il cancello",
  "It is shut.": "È chiuso.",
  "The notice": "L’avviso",
  "Pay here.": "Si paga qui.",
  Rumours: "Voci",
  "2d6 geese": "2d6 oche",
  Alarm: "Allarme",
};
const SECRET = { Basilisk: "Basilisco", "The crypt": "La cripta", "It sleeps below.": "Dorme là sotto." };
const longbow = { name: "Longbow", attitude: "celeritas", bonus: 1, price: 1 };

async function createPackTable() {
  const table = await createBilingualTable("espresso");
  await table.magister.en.sendOrThrow(
    { type: "describeWorld", name: "The Toll Bridge", currency: "crowns" },
    buildWriteTranslations({ ...PUBLIC, ...SECRET }),
    { type: "fileItem", id: "longbow", item: longbow, forSale: true },
    { type: "fileNpc", character: buildHero("Basilisk") },
    { type: "prepareScene", scene: { name: "The crypt", description: "It sleeps below." } },
    { type: "writeHandout", id: "notice", name: "The notice", text: "Pay here." },
    { type: "showHandout", handout: "notice", to: "everyone" },
    { type: "writeCounter", id: "alarm", name: "Alarm", isPublic: true },
    { type: "writeRollTable", id: "rumours", name: "Rumours", rows: [{ text: "2d6 geese" }], isPublic: true },
    { type: "rollTable", table: "rumours" },
    {
      type: "openScene",
      name: "The gate",
      description: "It is shut.",
      notes: "It sleeps below.",
      npcs: [{ character: buildHero("Sentry"), count: 2, hidden: false }, { character: buildHero("Basilisk") }],
    },
  );
  return table;
}

const listMentions = (recorder, texts) => texts.filter((text) => recorder.received.join().includes(text));

describe("a table's own translations", () => {
  it("apply to the name of a side, but not to a standard side, and a translated name joins the same side", async () => {
    const { magister, readPlay } = await createBilingualTable("espresso");
    const buildAddCommand = (name, side) => ({ type: "addNpcs", character: buildHero(name), side, hidden: false });
    await magister.en.sendOrThrow(
      buildWriteTranslations({ Smugglers: "Contrabbandieri", party: "festa", foes: "nemici" }),
      ...[buildAddCommand("Odo", "Smugglers"), buildAddCommand("Pia", "party"), buildAddCommand("Ugo", "foes")],
    );
    const listSides = ({ parts }) =>
      Object.keys(parts).flatMap((key) => (key.startsWith("token/") ? parts[key].side : []));
    expect(listSides(magister.it)).toEqual(["Contrabbandieri", "party", "foes"]);
    await magister.it.sendOrThrow(buildAddCommand("Lia", "Contrabbandieri"));
    expect((await readPlay()).characters.map(({ side }) => side)).toEqual(["Smugglers", "party", "foes", "Smugglers"]);
  });

  it("give each device the same entries and log in its own language, in updates and in a welcome", async () => {
    const { host, grants, player } = await createPackTable();
    const [english, italian] = [Object.keys(PUBLIC), Object.values(PUBLIC)];
    const screen = { seat: SCREEN, key: (await host.keys.shareScreen(MAGISTER, { action: "renew" })).key };
    const viewAs = { seat: grants.player.seat, key: grants.magister.key };
    for (const reader of [
      player.it,
      await connectReader(host, grants.player, "it"),
      await connectReader(host, screen, "it"),
      await connectReader(host, viewAs, "it", { isImpersonating: true }),
    ]) {
      expect(italian.filter((text) => !JSON.stringify([reader.parts, reader.log]).includes(text))).toEqual([]);
      expect(english.filter((text) => JSON.stringify([reader.parts, reader.log]).includes(`"${text}`))).toEqual([]);
      expect(reader.findFragment("token", "Sentinella 2")).toBeDefined();
      expect(reader.readLog()).toMatch(/Voci.* \d+ oche/);
    }
    for (const reader of [player.en, await connectReader(host, grants.player, undefined)])
      expect([listMentions(reader, english), listMentions(reader, italian)]).toEqual([english, []]);
  });

  it("store the original of a text that is picked or saved again, and a changed text as typed", async () => {
    const { magister, player, readPlay } = await createPackTable();
    await player.it.sendOrThrow({ type: "createCharacter", character: buildHero("Ada") });
    await player.it.sendOrThrow({ type: "buy", who: "Ada", item: player.it.parts["libraryItem/longbow"].design });
    expect((await readPlay()).characters.at(-1).items).toMatchObject([{ name: "Longbow" }]);

    await magister.it.sendOrThrow({ type: "writeHandout", id: "notice", name: "L’avviso", text: "Si paga là." });
    expect(player.en.parts["handout/notice"]).toMatchObject({ name: "The notice", text: "Si paga là." });
    // A draft may have been written before a switch of language.
    await magister.en.sendOrThrow({ type: "writeCounter", id: "alarm", name: "Allarme", isPublic: true });
    expect(player.en.parts["counter/alarm"].name).toBe("Alarm");
  });

  it("tell apart two texts that have one translation", async () => {
    const { magister, player, readPlay } = await createPackTable();
    const flatbow = { ...longbow, name: "Flatbow", bonus: 2 };
    await magister.en.sendOrThrow(buildWriteTranslations({ Flatbow: "Arco lungo" }), {
      type: "fileItem",
      id: "flatbow",
      item: flatbow,
      forSale: true,
    });
    const items = ["flatbow", "longbow"].map((id) => player.it.parts[`libraryItem/${id}`].design);
    await player.it.sendOrThrow({ type: "createCharacter", character: { ...buildHero("Ada"), items } });
    expect((await readPlay()).characters.at(-1).items).toMatchObject([{ name: "Flatbow" }, { name: "Longbow" }]);
  });

  it("apply to the open view when they change, and resend nothing else", async () => {
    const { magister, player } = await createPackTable();
    const [englishCount, italianCount] = [player.en.received.length, player.it.received.length];
    await magister.it.sendOrThrow(buildWriteTranslations({ Alarm: "Allerta", Longbow: null, Basilisk: "Serpe" }));
    expect(player.en.received).toHaveLength(englishCount);
    const updates = player.it.received.slice(italianCount).map((text) => JSON.parse(text).parts);
    expect(updates.map((parts) => Object.values(parts).map(({ name }) => name))).toEqual([["Allerta", "Longbow"]]);
  });

  it("leave chat, journals, names of players and tables, ids and enum values as they are", async () => {
    const { host, magister, player } = await createPackTable();
    const keywords = { Anna: "Ana", Quay: "Molo", celeritas: "x", foes: "x", longbow: "x", true: "x", false: "x" };
    await magister.en.sendOrThrow(buildWriteTranslations(keywords), { type: "say", text: "Alarm" });
    await magister.en.sendOrThrow({ type: "configure", locked: true }, { type: "rollDice", text: "d6 Alarm" });
    await player.it.sendOrThrow(
      { type: "say", text: "Allarme", to: MAGISTER },
      { type: "writeJournal", text: "Alarm" },
    );
    expect(JSON.stringify([player.it.parts, player.it.log])).not.toMatch(/"(x|Ana|Molo)"/);
    expect(player.it.log.slice(-4)).toEqual(player.en.log.slice(-4));
    expect(player.en.readLog()).toContain("Allarme");
    expect(player.it.parts[`journal/${(await host.readState((_, { players }) => players))[0]}`].text).toBe("Alarm");
  });

  it("apply to refusals, older pages, searches and recaps", async () => {
    const { dependencies, host, grants, player } = await createPackTable();
    const { seat } = grants.player;
    const { id } = player.it.findFragment("token", "Sentinella 1");
    const refusal = await player.it.send({ type: "writeBackground", who: id, background: "" });
    expect(JSON.stringify(refusal)).toContain("Sentinella 1");
    expect(JSON.stringify(await host.readOlderPage(seat, player.it.log.at(-1).id, "it"))).toContain("L’avviso");

    const createQuery = (language) => new LogQuery(dependencies.store, host.record, host.game, { seat, language });
    const countMatches = async (language, query) => (await createQuery(language).search(query)).found.length;
    expect([
      await countMatches("it", "cancello"),
      await countMatches("it", "gate"),
      await countMatches("en", "gate"),
    ]).toEqual([1, 0, 1]);
    expect((await Array.fromAsync(await createQuery("it").streamRecap({}))).join("")).toContain("Il cancello");
  });
});

it("gives the editor the stored texts, with their own or built-in translations", async () => {
  const { host, magister, player } = await createPackTable();
  await magister.it.sendOrThrow(
    { type: "fileItem", item: { name: "Spada" } },
    { type: "fileItem", item: { name: "Oar" } },
  );
  await player.it.send({ type: "claimCharacter", who: "Basilisk" });
  const { builtIn } = await loadHostedGameTexts(host.game);
  const rows = await host.readInSteps((source) => listTranslationRows(source, builtIn, "it"));
  const pack = await host.readInSteps((source) => createStep(() => exportPack(source)));
  expect(rows.map(({ text }) => text)).toEqual(listPackTexts(pack, host.game));
  expect(rows.filter(({ text }) => ["Oar", "Sword", "Basilisk"].includes(text))).toEqual([
    { text: "Oar", section: "items", entry: "Oar" },
    { text: "Sword", section: "items", entry: "Sword", builtIn: "Spada" },
    { text: "Basilisk", section: "npcs", entry: "Basilisk", translation: "Basilisco", isTyped: true },
  ]);
});

describe("a secret translation", () => {
  it("reaches the Magister and no player", async () => {
    const { host, grants, magister, player } = await createPackTable();
    expect(listMentions(magister.it, Object.values(SECRET))).toEqual(Object.values(SECRET));
    for (const reader of [player.en, player.it, await connectReader(host, grants.player, "it")])
      expect(listMentions(reader, Object.entries(SECRET).flat())).toEqual([]);
  });

  it("is not disclosed by a player who types the text, in a preview, a refusal or a name", async () => {
    const { dependencies, host, grants, magister, player } = await createPackTable();
    const { seat } = grants.player;
    const claim = { type: "claimCharacter", who: "The crypt" };
    const answers = [await host.previewCommands(seat, [claim], "it"), await player.it.send(claim)];
    expect(answers.flat().map(({ refused }) => Object.values(refused.params))).toEqual([["The crypt"], ["The crypt"]]);

    const character = { ...buildHero(" Basilisk 7"), background: "Dorme là sotto." };
    await player.en.sendOrThrow({ type: "createCharacter", character });
    const query = new LogQuery(dependencies.store, host.record, host.game, { seat, language: "it" });
    expect((await query.search("Basilisco")).found).toEqual([]);
    for (const reader of [player.en, player.it, await connectReader(host, grants.player, "it")])
      expect(listMentions(reader, ["Basilisco", "La cripta", "It sleeps below."])).toEqual([]);

    const campaign = await wholeText(exportCampaign(dependencies.store, host.record, {}));
    const copy = await importText(dependencies, campaign);
    const { host: copyHost } = await new TableRegistry(dependencies).findSeatByKey(copy.key);
    const copyReader = await connectReader(copyHost, copy.players[0], "it");
    expect(listMentions(copyReader, ["Basilisco", "Basilisk 7", "Sentinella"])).toEqual(["Basilisk 7", "Sentinella"]);

    await magister.en.sendOrThrow(buildWriteTranslations({ Basilisk: "Basilisco" }));
    expect(listMentions(player.it, ["Basilisco"])).toEqual(["Basilisco"]);
  });
});
