import { expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { englishTranslator } from "../../games/translators.ts";
import { getDemoCommands } from "../../server/packs/testing/default-content.ts";
import { MAGISTER } from "../audience.ts";
import { TestTable } from "../testing/test-table.ts";
import { TABLE_COMMAND_TYPES } from "./table-commands.ts";

/**
 * Creates a table with the game's demo. `deferCommand` captures the current view, and returns a function that sends the
 * command and returns any refusal.
 */
function createDemo(id) {
  const table = new TestTable(games[id], ["ann", "bob"]);
  for (const command of getDemoCommands(id)) table.sendAsMagister(command);
  function deferCommand(command, seat = MAGISTER) {
    const staleView = table.view(seat);
    return () => {
      const result = table.send(seat, command, { seen: staleView });
      return result.refused && englishTranslator.tell(result.refused);
    };
  }
  return { table, deferCommand };
}

it("ends only one turn when endTurn is sent twice from one view, even if the same character has the next turn", () => {
  const { table, deferCommand } = createDemo("espresso");
  const who = table.state.fight.turn;
  const [first, second] = [deferCommand({ type: "endTurn", who }), deferCommand({ type: "endTurn", who })];
  expect(first()).toBeUndefined();
  table.sendAsMagister({ type: "giveTurn", who });
  expect(second()).toMatch(/^That turn is over, so this was not done/);
});

it("accepts several commands composed from one view of a turn, despite unrelated commands in between", () => {
  const { table, deferCommand } = createDemo("espresso");
  const testCommand = { type: "test", who: table.state.fight.turn, attitude: "corpus" };
  const deferredCommands = [deferCommand(testCommand), deferCommand(testCommand), deferCommand(testCommand)];
  table.sendAs("ann", { type: "say", text: "Go on" });
  table.sendAsMagister({ type: "addNpcs", character: { name: "Spy", corpus: 3, celeritas: 4, animus: 3 } });
  expect(deferredCommands.map((send) => send())).toEqual([undefined, undefined, undefined]);
});

it("accepts a command again once the end of its turn is undone, and refuses one from the undone turn", () => {
  const { table, deferCommand } = createDemo("espresso");
  const who = table.state.fight.turn;
  const sendFromEarlierTurn = deferCommand({ type: "endTurn", who });
  table.sendAsMagister({ type: "endTurn", who });
  const sendFromUndoneTurn = deferCommand({ type: "endTurn", who: table.state.fight.turn });
  table.sendAsMagister({ type: "undo" });
  expect(sendFromEarlierTurn()).toBeUndefined();
  expect(sendFromUndoneTurn()).toMatch(/^That turn is over/);
});

it("refuses a stale endFight or resumeTable", () => {
  const { table, deferCommand } = createDemo("espresso");
  table.sendAs("ann", { type: "pauseTable" });
  const [endFight, resume] = [deferCommand({ type: "endFight" }), deferCommand({ type: "resumeTable" })];
  for (const type of ["endFight", "startFight", "resumeTable", "pauseTable"]) table.sendAsMagister({ type });
  expect([endFight(), resume()]).toEqual([expect.stringMatching(/^A fight has/), expect.stringMatching(/^Play has/)]);
});

it("refuses stale scene notes after a scene change, but accepts chat", () => {
  const { table, deferCommand } = createDemo("arc");
  const [sendDescribe, sendChat] = [
    deferCommand({ type: "describeScene", notes: "A trap" }),
    deferCommand({ type: "say", text: "Late" }),
  ];
  table.sendAsMagister({ type: "openScene", name: "The roof" });
  expect([sendDescribe(), sendChat()]).toEqual([expect.stringMatching(/^The scene has changed/), undefined]);
});

it("refuses a stale endTurn in Cappuccino during its sender's next turn", () => {
  const { table, deferCommand } = createDemo("cappuccino");
  const [who] = table.state.seating;
  table.sendAsMagister({ type: "giveTurn", who });
  const sendEndTurn = deferCommand({ type: "endTurn", who });
  do table.sendAsMagister({ type: "endTurn" });
  while (table.state.turn.who !== who);
  expect(sendEndTurn()).toMatch(/^That turn is over/);
});

it("refuses a dice assignment from Trinity's first round during its second", () => {
  const { table, deferCommand } = createDemo("trinity");
  const playUntil = (round) => {
    while (table.state.challenge.round < round || table.state.challenge.step !== "assign")
      table.sendAsMagister({ type: "moveOn" });
  };
  playUntil(1);
  const [first, second] = table.state.challenge.entrants.map(({ who }) => who);
  const [sendStale, sendCurrent] = [
    deferCommand({ type: "autoplay", who: [first] }),
    deferCommand({ type: "autoplay", who: [second] }),
  ];
  const assign = deferCommand({ type: "assign", who: first, force: ["physicality"] });
  table.sendAsMagister({ type: "assign", who: first, force: ["physicality"] });
  expect([sendStale(), sendCurrent()]).toEqual([expect.stringMatching(/^That choice has been made/), undefined]);
  playUntil(2);
  expect(assign()).toMatch(/^That step is over/);
});

it("has a message for each command type, to label it while pending", () => {
  const gameTypes = Object.values(games).flatMap(({ commands }) =>
    commands.options.flatMap((schema) => [...schema.shape.type.values]),
  );
  const keys = [...TABLE_COMMAND_TYPES, ...gameTypes].map((type) => `command.${type}`);
  expect(keys.filter((key) => englishTranslator.tell({ key }) === key)).toEqual([]);
});
