import { expect, test } from "vitest";
import { seededDice } from "../../dice/sources.ts";
import { createAdventureTable } from "../testing/adventure-table.ts";

const PACK = `game: espresso
name: Test
heroes: [{ name: Ada, corpus: 6, celeritas: 2, animus: 2 }]
scenes:
  - name: Yard
    npcs: [{ character: { name: Rat, corpus: 1, celeritas: 1, animus: 1 }, hidden: false }]
    choices: [{ text: Leave, effects: [{ end: Home }] }]
    triggers: [{ on: enter, effects: [{ setFlag: entered }] }]
`;

test("with isAutoplayOnly, NPCs take their turns, and no scene, choice or trigger applies", async () => {
  const { table, send, getAdventure } = await createAdventureTable(PACK, { dice: seededDice(1) });
  send({ type: "startAdventure", isAutoplayOnly: true });
  expect(table.table.scenes.current).toBeFalsy();
  send({ type: "openPrepared", scene: "Yard" });
  expect(getAdventure()).toMatchObject({ autoplay: true, choices: [], isDeadEnd: false });
  expect(table.table.adventure.flags).toEqual([]);

  send({ type: "startFight" });
  send({ type: "endTurn", who: "Ada" });
  expect(table.table.play.fight.round).toBe(2);
  expect(getAdventure()).toMatchObject({ phase: "fight", awaitedHeroIds: [expect.any(String)] });
});
