import { expect, test } from "vitest";
import { createAdventureTable } from "../testing/adventure-table.ts";
import { OGRE_ADVENTURE } from "../testing/difficulty-pack.ts";
import { findTactic } from "./difficulty.ts";
import { listCast, requireRun } from "./run.ts";

async function startAdventure(difficulty, autoplay) {
  // Every roll is a miss, so the Ogre's turn has the same state throughout.
  const { table, send } = await createAdventureTable(OGRE_ADVENTURE, { dice: (sides) => sides });
  send({ type: "startAdventure", difficulty, autoplay });
  return { table, run: requireRun(table) };
}

test.each([
  ["easy", "careless"],
  ["normal", "nearest"],
  ["hard", "lookahead"],
])(
  "%s gives foes the tactic %s, and leaves heroes, their allies and the referee the default",
  async (difficulty, tactic) => {
    const { run } = await startAdventure(difficulty, false);
    const tactics = Object.fromEntries(listCast(run).map(({ id, name }) => [name, findTactic(run, id)]));
    expect(tactics).toStrictEqual({ Ada: undefined, Bo: undefined, Dog: undefined, Ogre: tactic });
    expect(findTactic(run, null)).toBeUndefined();
  },
);

test.each([
  ["easy", ["Ada"]],
  ["normal", ["Ada", "Ada", "Ada"]],
  ["hard", ["Bo", "Bo", "Bo"]],
])("on %s, a foe's automatic turn attacks %j", async (difficulty, expectedTargets) => {
  const { table, run } = await startAdventure(difficulty, true);
  const tests = table.entries.flatMap(({ events }) => events).filter(({ type }) => type === "tested");
  const getName = (characterId) => listCast(run).find(({ id }) => id === characterId).name;
  expect(tests.map(({ purpose }) => getName(purpose.target))).toEqual(expectedTargets);
});

test.each([
  ["normal", ["Walk"]],
  ["hard", ["Walk", "Climb"]],
])("on %s, a condition on the difficulty opens %j", async (difficulty, expectedChoices) => {
  const { send, getAdventure } = await createAdventureTable(`game: espresso
name: The Pass
heroes: [{ name: Ada, corpus: 5, celeritas: 3, animus: 2 }]
scenes:
  - name: The road
    choices:
      - { text: Walk, effects: [{ end: Home }] }
      - { text: Climb, when: { difficulty: hard }, effects: [{ end: Home }] }
`);
  send({ type: "startAdventure", difficulty });
  expect(getAdventure().choices.map(({ text }) => text)).toEqual(expectedChoices);
});
