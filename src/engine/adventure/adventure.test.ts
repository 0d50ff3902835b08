import { describe, expect, test } from "vitest";
import { seededDice } from "../../dice/sources.ts";
import { englishTranslator } from "../../games/translators.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { replayEntries } from "../log/replay.ts";
import { createEmptyTable } from "../table-state.ts";
import { createAdventureTable } from "../testing/adventure-table.ts";

const HEADER = `game: espresso
name: Test
heroes:
  - { name: Ada, corpus: 5, celeritas: 3, animus: 2 }
  - { name: Bo, corpus: 2, celeritas: 6, animus: 2 }
`;
const TOLL_BRIDGE = `${HEADER}scenes:
  - id: gate
    name: The gate
    choices:
      - text: Climb the wall
        when: { not: { flag: alarm } }
        test: { attitude: celeritas }
        success: [{ goTo: yard }]
        failure: [{ setFlag: alarm }]
      - { text: Go home, effects: [{ end: The toll stands, outcome: bad }] }
  - id: yard
    name: The yard
    npcs: [{ character: { name: Rat, corpus: 1, celeritas: 1, animus: 1 }, hidden: false }]
    triggers:
      - { on: enter, effects: [{ startFight: true }] }
      - { on: victory, effects: [{ end: The bridge is free }] }
`;

async function startAdventure(text, options?) {
  const context = await createAdventureTable(text, { dice: seededDice(1), ...options });
  context.send({ type: "startAdventure" });
  return { ...context, listChoices: () => context.getAdventure().choices.map(({ text }) => text) };
}

describe("a choice", () => {
  test("asks the best hero for its test, whose failure can close it", async () => {
    const { table, send, listChoices } = await startAdventure(TOLL_BRIDGE);
    send({ type: "choose", choice: "Climb the wall" });
    expect(listChoices()).toEqual([]);
    send({ type: "answer", who: "Bo" }, [9]);
    expect(listChoices()).toEqual(["Go home"]);
    expect(table.table.adventure.flags).toEqual(["alarm"]);
  });

  test("is taken back by one undo, with all that followed from it", async () => {
    const { table, send, listChoices, getAdventure } = await startAdventure(TOLL_BRIDGE);
    send({ type: "choose", choice: "Go home" });
    expect(getAdventure().ending).toEqual({ name: "The toll stands", outcome: "bad" });
    send({ type: "undo" });
    expect([getAdventure().ending, listChoices()]).toEqual([null, ["Climb the wall", "Go home"]]);
    expect(replayEntries(table.game, createEmptyTable(table.game), cloneAsJson(table.entries))).toEqual(table.table);
  });
});

test("a fight that a trigger starts is played to the trigger of its victory", async () => {
  const { table, send, getAdventure } = await startAdventure(TOLL_BRIDGE, { playsHeroes: true });
  send({ type: "openPrepared", scene: "yard" });
  expect(getAdventure().ending).toEqual({ name: "The bridge is free", outcome: "good" });
  expect(replayEntries(table.game, createEmptyTable(table.game), cloneAsJson(table.entries))).toEqual(table.table);
});

test("a party that falls with no trigger to respond is defeated", async () => {
  const { getAdventure } = await startAdventure(
    `${HEADER}scenes: [{ name: Pit, triggers: [{ on: enter, effects: [{ harm: 99 }] }] }]`,
  );
  expect(getAdventure().ending).toEqual({ outcome: "defeat" });
});

test("triggers that loop stop, and name their scenes", async () => {
  const { getAdventure } = await startAdventure(`${HEADER}scenes:
  - { name: Porch, triggers: [{ on: enter, effects: [{ goTo: Hall }] }] }
  - { name: Hall, triggers: [{ on: enter, effects: [{ goTo: Stairs }] }] }
  - { name: Stairs, triggers: [{ on: enter, effects: [{ goTo: Hall }] }] }
`);
  expect(englishTranslator.tell(getAdventure().stallReason)).toMatch(
    /through (Hall and Stairs|Stairs and Hall), and was stopped after 200/,
  );
});

test("a scene with no way on says so", async () => {
  const { getAdventure } = await startAdventure(`${HEADER}scenes: [{ name: Cell }]`);
  expect(getAdventure().isDeadEnd).toBe(true);
});
