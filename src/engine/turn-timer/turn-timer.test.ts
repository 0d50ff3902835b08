import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import { replayEntries } from "../log/replay.ts";
import { createEmptyTable } from "../table-state.ts";
import { SAMPLE_DESIGNS } from "../testing/sample-designs.ts";
import { TestTable } from "../testing/test-table.ts";

const START_TIME = 1_000_000;

/** Makes play wait for Ada. */
const SET_UPS = {
  espresso: (table) => {
    table.sendAsMagister({
      type: "addNpcs",
      character: { ...SAMPLE_DESIGNS[table.game.id].hero, name: "Foe" },
      hidden: false,
    });
    table.sendAsMagister({ type: "startFight" });
    if (table.state.fight.turn !== table.state.characters[0].id) table.sendAsMagister({ type: "giveTurn", who: "Ada" });
  },
  moka: (table) => SET_UPS.espresso(table),
  cappuccino: (table) => table.sendAsMagister({ type: "giveTurn", who: "Ada" }),
  trinity: (table) => table.sendAsMagister({ type: "startChallenge", pools: [{ name: "Storm", dice: ["d6", "d6"] }] }),
  arc: (table) => {
    table.sendAsMagister({ type: "setOptions", options: { randomiser: "scissors" } });
    table.sendAs("anna", { type: "declare", who: "Ada", text: "I leap" });
    table.sendAsMagister({ type: "rule", panel: table.state.panels[0].id });
  },
};

function createTable(gameId: string, turnSeconds = 30) {
  let now = START_TIME;
  const table = new TestTable(games[gameId], ["anna", "bob"], { clock: () => now });
  table.sendAsMagister({ type: "configure", turnSeconds });
  for (const [seat, name] of [
    ["anna", "Ada"],
    ["bob", "Bea"],
  ])
    table.sendAs(seat, { type: "createCharacter", character: { ...SAMPLE_DESIGNS[gameId].hero, name } });
  SET_UPS[gameId](table);
  return {
    table,
    advanceClock(seconds: number) {
      now += 1000 * seconds;
      table.tick();
    },
    getSecondsLeft() {
      const { deadline, pausedAt = now } = table.view(SCREEN).turnTimer ?? {};
      return deadline && (deadline - pausedAt) / 1000;
    },
    countTimeouts: () => table.entries.filter(({ commandType }) => commandType === "expireTurn").length,
  };
}

describe.each(Object.keys(SET_UPS))("the turn timer in %s", (gameId) => {
  it("acts for the hero at its deadline, and one undo gives the turn back with its full time", () => {
    const { table, advanceClock, getSecondsLeft, countTimeouts } = createTable(gameId);
    const stateBefore = structuredClone(table.state);
    advanceClock(29);
    table.sendAs("anna", { type: "say", text: "Wait" });
    expect([getSecondsLeft(), countTimeouts()]).toEqual([1, 0]);
    advanceClock(1);
    expect(countTimeouts()).toBe(1);
    expect(table.getLogText()).toContainEqual(expect.stringMatching(/^Time is up for Ada/));
    expect(table.getLogText().join()).not.toContain("could not act");
    expect(table.state).not.toEqual(stateBefore);
    advanceClock(5);
    table.sendAsMagister({ type: "undo" });
    expect([table.state, getSecondsLeft()]).toEqual([stateBefore, 30]);
  });

  it("stops during a pause, and is restored by a replay", () => {
    const { table, advanceClock, getSecondsLeft, countTimeouts } = createTable(gameId);
    advanceClock(10);
    table.sendAs("bob", { type: "pauseTable" });
    advanceClock(600);
    expect(getSecondsLeft()).toBe(20);
    table.sendAsMagister({ type: "resumeTable" });
    expect([getSecondsLeft(), countTimeouts()]).toEqual([20, 0]);
    expect(replayEntries(table.game, createEmptyTable(table.game), structuredClone(table.entries))).toEqual(
      table.table,
    );
  });

  it("does nothing while it is off", () => {
    const { advanceClock, getSecondsLeft, countTimeouts } = createTable(gameId, 0);
    advanceClock(3600);
    expect([getSecondsLeft(), countTimeouts()]).toEqual([undefined, 0]);
  });
});

describe("the turn timer", () => {
  it("plays a step of Trinity only for the heroes who are late", () => {
    const { table, advanceClock } = createTable("trinity");
    advanceClock(10);
    table.sendAsMagister({ type: "autoplay", who: ["Ada"] });
    advanceClock(20);
    expect(table.getLogText()).toContain("Time is up for Bea.");
  });

  it("times out one turn after a long gap, and gives the next its full time", () => {
    const { advanceClock, getSecondsLeft, countTimeouts } = createTable("cappuccino");
    advanceClock(86_400);
    expect([countTimeouts(), getSecondsLeft()]).toEqual([1, 30]);
  });

  it("is not restarted by a player's undo", () => {
    const { table, advanceClock, getSecondsLeft } = createTable("cappuccino");
    advanceClock(10);
    table.sendAs("anna", { type: "endTurn", who: "Ada" });
    table.sendAs("anna", { type: "undo" });
    expect(getSecondsLeft()).toBe(20);
  });

  it("refuses a turn that is too short", () => {
    expect(new TestTable(games.arc).expectRefusal(MAGISTER, { type: "configure", turnSeconds: 3 })).toMatch(
      "10 seconds",
    );
  });
});
