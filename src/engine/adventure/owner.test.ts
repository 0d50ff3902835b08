import { describe, expect, test } from "vitest";
import { englishTranslator } from "../../games/translators.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER } from "../audience.ts";
import { getDueTime } from "../commands/due.ts";
import { replayEntries } from "../log/replay.ts";
import { isRefusal } from "../refusal.ts";
import { createEmptyTable } from "../table-state.ts";
import { createOwnedTable, TOLL_BRIDGE } from "../testing/owned-table.ts";
import { IDLE_TIMEOUT_MS } from "./director.ts";

async function createLobby(players?, text?) {
  const { table, clock } = await createOwnedTable(text, players);
  /** Returns the key of the refusal, if there is one. */
  function send(seat, command) {
    const result = table.send(seat, command);
    table.tick();
    expect(replayEntries(table.game, createEmptyTable(table.game), cloneAsJson(table.entries))).toEqual(table.table);
    return isRefusal(result) ? result.refused.key : undefined;
  }
  const choose = (choice) => {
    for (const seat of table.table.players) expect(send(seat, { type: "choose", choice })).toBeUndefined();
  };
  const listSeats = () => table.state.characters.flatMap(({ npc, name, seat }) => (npc ? [] : `${name}: ${seat}`));
  const readLog = (seat) =>
    table.log(seat).flatMap(({ lines }) => lines.map(({ text }) => englishTranslator.tell(text)));
  return { table, clock, send, choose, listSeats, readLog };
}

async function startAdventure(players?, text?) {
  const context = await createLobby(players, text);
  context.send("anna", { type: "createCharacter", preset: "Ada" });
  context.send("anna", { type: "startAdventure" });
  return context;
}

describe("heroes", () => {
  test("one player can take several, and put one back before the start", async () => {
    const { send, listSeats } = await createLobby();
    for (const preset of ["Ada", "Bo"]) send("luca", { type: "createCharacter", preset });
    expect(listSeats()).toEqual(["Ada: luca", "Bo: luca"]);
    expect(send("anna", { type: "releaseHero", who: "Bo" })).toBe("cast.notYours");
    send("luca", { type: "releaseHero", who: "Bo" });
    expect(listSeats()).toEqual(["Ada: luca"]);
  });

  test("those that nobody took join at the start, and can be claimed and released", async () => {
    const { send, listSeats } = await startAdventure();
    expect(listSeats()).toEqual(["Ada: anna", "Bo: null"]);
    send("luca", { type: "claimCharacter", who: "Bo" });
    expect(listSeats()).toEqual(["Ada: anna", "Bo: luca"]);
    send("anna", { type: "releaseHero", who: "Ada" });
    expect(listSeats()).toEqual(["Ada: null", "Bo: luca"]);
  });

  test("a claim outlasts going back, and starting again if its hero does", async () => {
    const { send, choose, listSeats } = await startAdventure();
    choose("Enter the cell");
    send("luca", { type: "claimCharacter", who: "Bo" });
    send("anna", { type: "goBack" });
    expect(listSeats()).toEqual(["Ada: anna", "Bo: luca"]);
    send("anna", { type: "restartAdventure" });
    expect(listSeats()).toEqual(["Ada: anna"]);
  });

  test("a start with fillsParty=false needs a hero, and adds none", async () => {
    const { send, listSeats } = await createLobby();
    expect(send("anna", { type: "startAdventure", fillsParty: false })).toBe("adventure.noHeroes");
    send("anna", { type: "createCharacter", preset: "Bo" });
    send("anna", { type: "startAdventure", fillsParty: false });
    expect(listSeats()).toEqual(["Bo: anna"]);
  });

  test("the turn timer ends an idle one's turn, and the adventure goes on", async () => {
    const { table, clock, send, choose, readLog } = await startAdventure();
    expect(send("anna", { type: "configure", turnSeconds: 30 })).toBeUndefined();
    choose("Enter the yard");
    const { round } = table.state.fight;
    clock.now += 30_000;
    table.tick();
    expect(table.entries.filter(({ commandType }) => commandType === "expireTurn")).toHaveLength(1);
    expect(table.state.fight?.round).not.toBe(round);
    expect(readLog("luca").join()).not.toContain("Ada strikes");
  });

  test("another player can have an idle one played for one turn", async () => {
    const { table, clock, send, choose } = await startAdventure();
    expect(send("luca", { type: "autoplayHero", who: "Ada" })).toBe("adventure.notAwaited");
    choose("Enter the yard");
    expect(table.view("luca").adventure.awaitedHeroIds).toEqual([table.state.characters[0].id]);
    expect(send("luca", { type: "autoplayHero", who: "Ada" })).toBe("adventure.notIdle");
    clock.now += IDLE_TIMEOUT_MS;
    const entryCount = table.entries.length;
    expect(send("luca", { type: "autoplayHero", who: "Ada" })).toBeUndefined();
    expect(table.entries.length).toBeGreaterThan(entryCount + 1);
    expect(table.table.adventure.autoplayedHeroId).toBeNull();
  });
});

describe("the owner", () => {
  test.each([
    [{ type: "startAdventure" }, "adventure.alreadyStarted"],
    [{ type: "startAdventure", scene: "yard" }, "refusal.magisterOnly"],
    [{ type: "startAdventure", isAutoplayOnly: true }, "refusal.magisterOnly"],
    [{ type: "stopAdventure" }, "refusal.magisterOnly"],
    [{ type: "configureAdventure", autoplay: false }, "refusal.magisterOnly"],
    [{ type: "removeSeat", seat: "anna" }, "refusal.ownerStays"],
    [{ type: "say", text: "Hello", to: MAGISTER }, "refusal.noSuchSeat"],
  ])("is refused %j", async (command, key) => {
    expect((await startAdventure()).send("anna", command)).toBe(key);
  });

  test("can undo another player's command during a pause", async () => {
    const { table, send } = await startAdventure();
    send("luca", { type: "choose", choice: "Go home" });
    send("luca", { type: "pauseTable" });
    expect(table.view("anna")["undo/anna"]).toMatchObject({ seat: "luca" });
    send("anna", { type: "undo" });
    expect(table.table.adventure.votes).toEqual([]);
    expect([send("luca", { type: "resumeTable" }), send("anna", { type: "resumeTable" })]).toEqual([
      "adventure.ownerOnly",
      undefined,
    ]);
  });

  test("is told the type of another player's command that an undo would take back", async () => {
    const { table, send, choose } = await createLobby();
    send("luca", { type: "createCharacter", preset: "Ada" });
    send("anna", { type: "startAdventure" });
    choose("Enter the yard");
    expect(send("luca", { type: "endTurn", who: "Ada" })).toBeUndefined();
    expect(table.view("anna")["undo/anna"]).toMatchObject({ seat: "luca", commandType: "endTurn" });
  });

  test("sets a difficulty that outlasts a restart", async () => {
    const { table, send } = await startAdventure();
    send("anna", { type: "configureAdventure", difficulty: "easy" });
    expect(table.table.adventure.difficulty).toBe("easy");
    send("anna", { type: "restartAdventure" });
    send("anna", { type: "startAdventure" });
    expect(table.view("luca")).toMatchObject({ table: { difficulty: "easy" }, adventure: { difficulty: "easy" } });
  });
});

describe("going back", () => {
  const omitUndo = ({ "undo/anna": _undo, ...view }) => view;

  test("an undo retracts the handout and the narration that followed from its command", async () => {
    const { table, send, choose, readLog } = await startAdventure(["anna"]);
    const [view, log] = [table.view("anna"), readLog("anna")];
    choose("Read the notice");
    expect(JSON.stringify([table.view("anna"), readLog("anna")])).toMatch(/Toll is due.*The ink is wet/);
    send("anna", { type: "undo" });
    expect(table.view("anna")).toEqual(view);
    expect(readLog("anna").slice(0, -1)).toEqual(log);
  });

  test("withdrawing a handout features the one that was shown before it", async () => {
    const text = TOLL_BRIDGE.replace("handouts: [", "handouts: [{ id: map, name: The map }, ").replace(
      "    name: The gate\n",
      "    name: The gate\n    triggers: [{ on: enter, effects: [{ showHandout: The map }] }]\n",
    );
    const { table, send, choose } = await startAdventure(["anna"], text);
    choose("Read the notice");
    expect(table.view("anna")["featured/screen"]).not.toBe("map");
    send("anna", { type: "goBack" });
    expect(table.view("anna")["featured/screen"]).toBe("map");
  });

  test("undoing a choice also retracts the undone commands that name what it disclosed", async () => {
    const { send, choose, readLog } = await startAdventure(["anna"]);
    choose("Enter the yard");
    expect(send("anna", { type: "attack", who: "Ada", target: "Brute" })).toBeUndefined();
    send("anna", { type: "undo" });
    expect(readLog("anna").join()).toContain("Ada strikes at Brute");
    send("anna", { type: "undo" });
    expect(readLog("anna").join()).not.toMatch(/Brute|yard/);
  });

  test.each(["Go home", "Enter the cell", "Enter the yard"])("restores the table from before “%s”", async (choice) => {
    const { table, send, choose, readLog } = await startAdventure();
    const [view, log] = [table.view("luca"), readLog("luca")];
    choose(choice);
    send("luca", { type: "say", text: "Oops" });
    send("anna", { type: "endTurn", who: "Ada" });
    expect(send("luca", { type: "goBack" })).toBe("adventure.ownerOnly");
    send("anna", { type: "goBack" });
    expect(table.view("luca")).toEqual(view);
    expect(readLog("luca")).toEqual([...log, "luca: Oops", "anna goes back to the last choice."]);
  });

  test("goes back one choice at a time, and then to before the start", async () => {
    const { table, send, choose, listSeats } = await startAdventure();
    const views = [table.view("anna")];
    choose("Read the notice");
    views.push(table.view("anna"));
    choose("Go home");
    for (const view of views.reverse()) {
      send("anna", { type: "goBack" });
      expect(omitUndo(table.view("anna"))).toEqual(omitUndo(view));
    }
    send("anna", { type: "goBack" });
    expect([table.table.adventure, listSeats()]).toEqual([undefined, ["Ada: anna"]]);
  });

  test("automatic play waits five times the pace after an undo", async () => {
    const { table, clock, send, choose } = await startAdventure(["anna"]);
    choose("Enter the yard");
    send("anna", { type: "endTurn", who: "Ada" });
    clock.now = 100_000;
    table.send("anna", { type: "undo" });
    expect(getDueTime(table, { paceMs: 1000, absentSeats: ["anna"] })).toBe(105_000);
  });
});
