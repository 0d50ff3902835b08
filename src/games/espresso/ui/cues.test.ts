import { expect, it } from "vitest";
import { MAGISTER } from "../../../engine/audience.ts";
import { toLogItem } from "../../../engine/log/entry.ts";
import { findCues } from "../../ars/tabletop/ui/scene/cues.ts";
import { ASSASSIN, createPartyTable } from "../testing/test-table.ts";

/** Returns the cues of the entry that `sendCommand` returns, as `seat` receives it. */
function captureCues(table, sendCommand, { seat = "bob", connection = "online" } = {}) {
  const previous = { connection, fragments: structuredClone(table.view(seat)), log: [] };
  const item = toLogItem(sendCommand(), seat);
  return findCues(previous, { connection: "online", fragments: table.view(seat), log: item ? [item] : [] });
}

const captureCommand = (table, command, options?) => captureCues(table, () => table.sendAsMagister(command), options);

it("shows damage with its amount, and an NPC's healing without one", () => {
  const table = createPartyTable();
  const [pieceId, heroId] = [table.getCharacter("Brute").id, table.getCharacter("Rogar").id];
  expect(captureCommand(table, { type: "damage", who: "Brute", amount: 5 }).impacts).toEqual([
    { pieceId, kind: "damage", amount: 5 },
  ]);
  expect(captureCommand(table, { type: "heal", who: "Brute", amount: 9 }).impacts).toEqual([
    { pieceId, kind: "healing" },
  ]);
  table.sendAsMagister({ type: "damage", who: "Rogar", amount: 2 });
  expect(captureCommand(table, { type: "heal", who: "Rogar", amount: 9 }).impacts).toEqual([
    { pieceId: heroId, kind: "healing", amount: 2 },
  ]);
});

it("shows a miss on its target", () => {
  const table = createPartyTable().startFight();
  const cues = captureCues(table, () => table.sendAction("Rogar", "attack", { target: "Brute" }, 9));
  expect(cues.impacts).toEqual([{ pieceId: table.getCharacter("Brute").id, kind: "miss" }]);
});

it("shows a victory when the last foe dies, and not when the Magister ends the fight", () => {
  const table = createPartyTable().startFight();
  expect(captureCommand(table, { type: "endFight" }).outcome).toBe("fightEnded");
  const { impacts, outcome } = captureCommand(table.startFight(), { type: "damage", who: "Brute", amount: 99 });
  expect([impacts.map(({ kind }) => kind), outcome]).toEqual([["damage", "death"], "victory"]);
});

it("shows the start of a fight", () => {
  expect(captureCommand(createPartyTable(), { type: "startFight" }).outcome).toBe("fightStarted");
});

it("shows a defeat when the last hero dies", () => {
  const table = createPartyTable().startFight();
  expect(captureCommand(table, { type: "damage", who: "Rogar", amount: 99 }).outcome).toBeUndefined();
  expect(captureCommand(table, { type: "damage", who: "Mira", amount: 99 }).outcome).toBe("defeat");
});

it("shows a hidden NPC's move only to the Magister, and then its arrival to the players", () => {
  const table = createPartyTable()
    .setGrid()
    .addNpc(ASSASSIN, { hidden: true, at: { x: 0, y: 5 } });
  const createPlacement = (x: number) => ({ type: "place", what: "Assassin", at: { x, y: 5 } });
  expect(captureCommand(table, createPlacement(2), { seat: MAGISTER }).moves).toMatchObject([
    { from: { x: 0 }, to: { x: 2 } },
  ]);
  expect(captureCommand(table, createPlacement(4)).moves).toEqual([]);
  expect(captureCommand(table, { type: "reveal", who: ["Assassin"] }).arrivals).toEqual([
    table.getCharacter("Assassin").id,
  ]);
});

it("replays nothing after a reconnection or in a new scene", () => {
  const table = createPartyTable();
  expect(captureCommand(table, { type: "damage", who: "Brute", amount: 1 }, { connection: "offline" })).toBeUndefined();
  expect(captureCommand(table, { type: "openScene", name: "Next", grid: { width: 5, height: 5 } })).toBeUndefined();
});
