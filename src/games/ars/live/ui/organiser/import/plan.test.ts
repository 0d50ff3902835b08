import { expect, it } from "vitest";
import { MAGISTER } from "../../../../../../engine/audience.ts";
import { detectLayouts } from "../../../../../../formats/roster/layout.ts";
import { readRoster } from "../../../../../../formats/roster/read.ts";
import { writeRoster } from "../../../../../../formats/roster/write.ts";
import { parseCsv, writeCsv } from "../../../../../../formats/spreadsheet/csv.ts";
import { mokaLive } from "../../../../../moka-live/rules/index.ts";
import { mokaLiveRuleset } from "../../../../../moka-live/rules/ruleset.ts";
import { getExperience } from "../../../../../moka-live/rules/stats.ts";
import { englishTranslator } from "../../../../../translators.ts";
import { TestEvent } from "../../../testing/test-event.ts";
import { findPackSecrets } from "../../print/pack-secrets.ts";
import { getEarned } from "./diff.ts";
import { importRows } from "./import-rows.ts";
import { NEW_CHARACTER, planImport } from "./plan.ts";

const adapter = {
  roster: mokaLive.roster,
  getNextEventBuild: (character) => ({ ...character.build, experience: getExperience(character) + 1 }),
};
const HEADER = "Player,Character,Experience,Arts,Background,Diet";
const SIGN_UPS = `${HEADER}\nMarta,Lois,2,Magic,A wind caller.,No nuts\nBo,Pip,0,,,`;

function listCast(event) {
  const view = event.view(MAGISTER);
  return Object.entries(view)
    .filter(([key]) => key.startsWith("character/"))
    .map(([, character]) => ({ ...character, notes: view[`notes/${character.id}`] ?? [] }))
    .map((member) => {
      const { faction, goal } = findPackSecrets(view, member.id);
      return { ...member, secrets: { faction: faction?.name, factionText: faction?.text, goal } };
    });
}

function previewCsv(event, csv, decisions = {}) {
  const roster = readRoster(mokaLive, detectLayouts(adapter.roster, parseCsv(csv)));
  return planImport(adapter, listCast(event), roster, decisions);
}

const sendRows = (event, rows) => importRows(async (command) => Boolean(event.sendAsMagister(command) ?? true), rows);

/** Imports `csv` and returns the row statuses from the preview. */
async function importCsv(event, csv, decisions) {
  const { rows } = previewCsv(event, csv, decisions);
  await sendRows(
    event,
    rows.filter(({ status }) => status !== "dead").map(({ payload }) => payload),
  );
  return rows.map(({ status }) => status);
}

async function createEvent(csv) {
  const event = new TestEvent(mokaLive, []);
  if (csv) await importCsv(event, csv);
  return event;
}

const buildNextRows = (event) =>
  listCast(event).map((member) => ({
    player: member.player || "Unknown",
    character: adapter.getNextEventBuild(member),
    notes: member.notes,
  }));

/** In-memory events reuse ids, so `idPrefix` simulates the ids of another event. */
function exportCsv(event, { hasIds = true, idPrefix = "" } = {}) {
  const nextRows = buildNextRows(event);
  const rows = listCast(event).map((member, index) => ({
    ...nextRows[index],
    exportCells: {
      status: member.condition.dead ? "dead" : "checked out",
      health: englishTranslator.tell(mokaLiveRuleset.describePools(member)),
      ...(hasIds && { earned: getEarned(adapter, member), id: idPrefix + member.id }),
    },
  }));
  return writeCsv(writeRoster(adapter.roster, rows)).slice(1);
}

/**
 * Lois attends and earns 3 more, Pip dies, and Tam has a background in three parts and more Arts than the rules allow.
 */
async function createPlayedEvent() {
  const event = await createEvent(SIGN_UPS);
  const background = { origin: "The fen", occupation: "Eels", aim: "Gold" };
  const tam = { name: "Tam", experience: 1, arts: ["Magic", "Repair"], background };
  event.sendAsMagister({ type: "createCharacter", character: tam, waive: true });
  event.sendAsMagister({ type: "checkIn", who: "Lois", inCostume: true });
  event.sendAsMagister({ type: "checkIn", who: "Pip", inCostume: true });
  event.sendAsMagister({ type: "award", who: "Lois", amount: 3 });
  event.callTimeIn().sendAsMagister({ type: "die", who: "Pip" });
  return event;
}

it.each([true, false])("reports an event's own export as unchanged, with hasIds=%s", async (hasIds) => {
  const event = await createPlayedEvent();
  const [csv, before] = [exportCsv(event, { hasIds }), listCast(event)];
  expect(csv).toContain("Marta,Lois,6,");
  expect(previewCsv(event, csv).problems).toEqual([]);
  expect(await importCsv(event, csv)).toEqual(["same", "same", "same"]);
  expect(event.getLogText().at(-1)).toBe("A roster is imported: 0 new, 0 changed, 3 as they were.");
  expect(listCast(event)).toEqual(before);
});

it("applies an edit to its own export without reverting a later award", async () => {
  const event = await createPlayedEvent();
  const csv = exportCsv(event);
  event.sendAsMagister({ type: "award", who: "Lois", amount: 2 });
  expect(await importCsv(event, csv)).toEqual(["same", "same", "same"]);
  await importCsv(event, csv.replace("Marta,Lois,6", "Martha,Eloise,7"));
  expect(listCast(event)).toMatchObject([{ player: "Martha", build: { name: "Eloise", experience: 4 } }, {}, {}]);
});

it("omits dead characters from a new event unless they are selected, and carries experience over", async () => {
  const csv = exportCsv(await createPlayedEvent(), { idPrefix: "other-" });
  const event = await createEvent();
  expect(await importCsv(event, csv)).toEqual(["added", "dead"]);
  expect(listCast(event)).toMatchObject([{ build: { name: "Lois", experience: 7 }, notes: [["Diet", "No nuts"]] }]);
  expect(await importCsv(event, csv, { "3/": NEW_CHARACTER })).toEqual(["same", "added"]);
});

it.each([
  ["Martha,Lois", [["Player", "Marta", "Martha"]]],
  ["Marta,Guinevere", [["Character", "Lois", "Guinevere"]]],
  [
    "Martha,Loys",
    [
      ["Player", "Marta", "Martha"],
      ["Character", "Lois", "Loys"],
    ],
  ],
])("suggests the match for the correction %s, and applies the decision", async (names, expected) => {
  const event = await createEvent(SIGN_UPS);
  const csv = SIGN_UPS.replace("Marta,Lois", names);
  const [{ key, status, suggestions }] = previewCsv(event, csv).rows;
  expect([status, suggestions.map(({ changes }) => changes.map(Object.values))]).toEqual(["undecided", [expected]]);
  expect(previewCsv(event, csv, { [key]: NEW_CHARACTER }).rows[0].status).toBe("added");
  expect(await importCsv(event, csv, { [key]: suggestions[0].member.id })).toEqual(["revised", "same"]);
  expect(listCast(event).map(({ player, build }) => `${player},${build.name}`)).toEqual([names, "Bo,Pip"]);
});

it("offers no match for a player's second character while the first is in the file", async () => {
  const event = await createEvent(SIGN_UPS);
  expect(await importCsv(event, `${SIGN_UPS}\nMarta,Gerda,0,,,`)).toEqual(["same", "same", "added"]);
});

it("clears the note or the background of an emptied cell, and preserves those that have no column", async () => {
  const event = await createEvent(SIGN_UPS);
  expect(await importCsv(event, "Player,Character,Experience,Arts\nMarta,Lois,2,Magic")).toEqual(["same"]);
  expect(await importCsv(event, `${HEADER}\nMarta,Lois,2,Magic,,`)).toEqual(["revised"]);
  const [{ build, notes }] = listCast(event);
  expect([build, notes]).toEqual([{ name: "Lois", experience: 3, arts: ["Magic"] }, []]);
});

it("matches returning characters after an erasure, and marks duplicate names as undecided", async () => {
  const csv = `${SIGN_UPS}\nCy,Pip,4,,,`;
  const [erasedEvent, nextEvent] = [await createEvent(csv), await createEvent()];
  erasedEvent.sendAsMagister({ type: "erasePersonalData" });
  await sendRows(nextEvent, buildNextRows(erasedEvent));
  expect(previewCsv(nextEvent, csv).rows.map(({ status }) => status)).toEqual(["revised", "undecided", "undecided"]);
  const [, first, second] = listCast(nextEvent);
  await importCsv(nextEvent, csv, { "3/": first.id, "4/": second.id });
  expect(listCast(nextEvent).map(({ player }) => player)).toEqual(["Marta", "Bo", "Cy"]);
});

it("matches a stored placeholder for an erased player, in either language", async () => {
  const event = await createEvent();
  event.sendAsMagister({ type: "createCharacter", character: { name: "Lois", experience: 1 }, player: "Sconosciuto" });
  event.sendAsMagister({ type: "createCharacter", character: { name: "Pip", experience: 1 }, player: "Unknown" });
  expect(await importCsv(event, SIGN_UPS)).toEqual(["revised", "revised"]);
});

it("moves a character to another faction without the text of its old one, and clears an emptied goal", async () => {
  const header = "Player,Character,Experience,Arts,Faction,Faction text,Secret goal";
  const csv = `${header}\nMarta,Lois,0,,Owls,At dusk,Ring the bell\nBo,Pip,0,,Foxes,At dawn,\nCy,Tam,0,,owls,,`;
  const event = await createEvent(csv);
  expect(await importCsv(event, csv)).toEqual(["same", "same", "same"]);
  expect(await importCsv(event, `${header}\nMarta,Lois,0,,Foxes,At dusk,\nCy,Tam,0,,Owls,At midnight,`)).toEqual([
    "revised",
    "revised",
  ]);
  expect(listCast(event).map(({ secrets }) => secrets)).toEqual([
    { faction: "Foxes", factionText: "At dawn" },
    { faction: "Foxes", factionText: "At dawn" },
    { faction: "Owls", factionText: "At midnight" },
  ]);
});
