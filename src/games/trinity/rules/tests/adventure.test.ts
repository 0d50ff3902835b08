import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../dice/sources.ts";
import { MAGISTER } from "../../../../engine/audience.ts";
import { replayEntries } from "../../../../engine/log/replay.ts";
import { createEmptyTable } from "../../../../engine/table-state.ts";
import { createAdventureTable } from "../../../../engine/testing/adventure-table.ts";
import { cloneAsJson } from "../../../../util/json-clone.ts";
import { englishTranslator } from "../../../translators.ts";
import { createDesign, TrinityTestTable } from "../../testing/test-table.ts";
import { adventure } from "../adventure/index.ts";

const HEROES = [createDesign("Ada", { resources: [] }), createDesign("Bo")];
const FOE = { character: createDesign("Rat", { resources: [] }), hidden: false };
const OUTCOME_TRIGGERS = [
  { on: "victory", effects: [{ end: "Won" }] },
  { on: "defeat", effects: [{ end: "Lost", outcome: "bad" }] },
];

async function startAdventure(scenes: object[], options = {}) {
  const text = JSON.stringify({ game: "trinity", name: "Test", heroes: HEROES, scenes });
  const context = await createAdventureTable(text, { dice: seededDice(1), ...options });
  context.send({ type: "startAdventure", autoplay: true });
  const getCharacter = (name: string) => context.table.state.characters.find((member) => member.name === name);
  const listLevels = (name: string) =>
    getCharacter(name).traits.flatMap(({ attribute, level }) => (attribute ? level : []));
  return { ...context, getCharacter, listLevels };
}

describe("a choice's test", () => {
  const createScenes = (test: object, text = "Climb") => [
    { name: "Wall", choices: [{ text, test, success: [{ end: "Up" }], failure: [{ end: "Down", outcome: "bad" }] }] },
  ];

  test.each([
    [[4, 4], "Up"],
    [[4, 3], "Down"],
  ])("is a task for the best hero, where the faces %j lead to %s", async (faces, expectedEnding) => {
    const { table, send, getAdventure, getCharacter } = await startAdventure(createScenes({ die: "d6" }));
    send({ type: "choose", choice: "Climb" });
    expect(table.state.challenge).toMatchObject({ name: "Climb", entrants: [{ who: getCharacter("Bo").id }] });
    send({ type: "assign", who: "Bo", force: ["A", "B"], roll: true }, faces);
    if (table.state.challenge) send({ type: "keep", who: "Bo" });
    expect(getAdventure().ending.name).toBe(expectedEnding);
  });

  test("has no result if the story guide ends it with no winner, and accepts a long text", async () => {
    const text = "Climb ".repeat(20).trim();
    const { table, send, getAdventure } = await startAdventure(createScenes({ die: "d6" }, text));
    send({ type: "choose", choice: getAdventure().choices[0].id });
    expect(table.state.challenge.name).toBe("");
    send({ type: "endChallenge" });
    expect(getAdventure()).toMatchObject({ ending: null, choices: [{ text }] });
  });

  test("is rated by the exact chance of the hero's pool", () => {
    const table = new TrinityTestTable({ ada: { resources: [] } });
    const rateTest = (test) => adventure.rateTest(table.state, table.getCharacter("Ada").id, test);
    // The pool is one d8, whose 8 gives a bonus d8.
    expect(rateTest({ die: "d4" })).toBeCloseTo(5 / 8, 9);
    expect(rateTest({ die: "d6" })).toBeCloseTo((1 / 8) * (5 / 8), 9);
    expect(rateTest({ die: "d4", rounds: 3 })).toBeCloseTo(1 - (3 / 8) ** 3, 9);
  });

  test("with forPlayers, prefers a played hero to a stronger one that has no player", () => {
    const table = new TrinityTestTable({ ada: { resources: [] } });
    table.sendAsGuide("createCharacter", { character: createDesign("Bo") });
    const rateHeroes = (test) =>
      ["Ada", "Bo"].map((name) => adventure.rateTest(table.state, table.getCharacter(name).id, test));
    const [adaChance, boChance] = rateHeroes({ die: "d6" });
    expect(adaChance).toBeLessThan(boChance);
    expect(rateHeroes({ die: "d6", forPlayers: true })).toEqual([2, boChance]);
  });

  test("is described by its successes and rounds", () => {
    const describeTest = (test) => englishTranslator.tell(adventure.describeTest(test));
    expect(describeTest({ die: "d4" })).toBe("1 success (d4)");
    expect(describeTest({ die: "d12", rounds: 2 })).toBe("5 successes (d12) in 2 rounds");
  });
});

describe("a fight", () => {
  const createScenes = (effects: object[], npcs = [FOE]) => [
    { name: "Yard", npcs, triggers: [{ on: "enter", effects }, ...OUTCOME_TRIGGERS] },
  ];

  test("is a conflict to d8 with the NPCs in sight, which play their own steps", async () => {
    const hiddenFoe = { character: createDesign("Spy") };
    const { table, getCharacter } = await startAdventure(createScenes([{ startFight: true }], [FOE, hiddenFoe]));
    const { goals, entrants } = table.state.challenge;
    expect(goals.map(({ level }) => level)).toEqual([3, 3]);
    expect(entrants.map(({ pool }) => pool)).toEqual(["open", "open", "placed"]);
    expect(adventure.listAwaited(table.state)).toEqual([getCharacter("Ada").id, getCharacter("Bo").id]);
  });

  test("is played to its victory, after which the foe does not stand", async () => {
    const { table, getAdventure, getCharacter } = await startAdventure(createScenes([{ startFight: true }]), {
      playsHeroes: true,
    });
    expect(getAdventure().ending.name).toBe("Won");
    expect(adventure.isStanding(table.state, getCharacter("Rat"))).toBe(false);
    expect(adventure.fights.buildStartCommands(table.state)).toEqual([]);
  });

  test("waits for the pace before an NPC rolls, but not before it declares or places dice", async () => {
    let now = 0;
    const { table, send, getCharacter } = await startAdventure(createScenes([]), { clock: () => now });
    const getPool = () => table.state.challenge.entrants.find(({ who }) => who === getCharacter("Rat").id).pool;
    send({ type: "startChallenge", who: ["Ada", "Rat"] });
    table.send(MAGISTER, { type: "declare", who: "Ada" });
    table.send(MAGISTER, { type: "assign", who: "Ada", force: ["Physicality"] });
    table.tick({ paceMs: 1000 });
    expect(getPool()).toBe("placed");
    now = 1000;
    table.tick({ paceMs: 1000 });
    expect(getPool()).not.toBe("placed");
  });

  test("raises the foes' goal if it is met already", () => {
    const table = new TrinityTestTable().inflictConsequence("Ada", "d8");
    table.sendForCharacter("Ada", "suffer", { as: "consequence" });
    expect(adventure.fights.buildStartCommands(table.state)).toMatchObject([
      { goals: [{ die: "d8" }, { die: "d12" }] },
    ]);
  });

  test("that a command starts is a defeat if its rounds run out", async () => {
    const command = { type: "startChallenge", who: ["Ada"], goals: [{ kind: "progress", die: "3d10" }], rounds: 1 };
    const { getAdventure } = await startAdventure(createScenes([{ command }]), { playsHeroes: true });
    expect(getAdventure().ending.name).toBe("Lost");
  });
});

describe("harm", () => {
  const choices = [
    ...[1, 3, 5].map((harm) => ({ text: `Harm ${harm}`, effects: [{ harm, who: "Ada" }] })),
    { text: "Heal", effects: [{ heal: 2, who: "Ada" }] },
  ];

  test("is a consequence, which is answered before the next choice", async () => {
    const { send, getAdventure, listLevels } = await startAdventure([{ name: "Pit", choices }]);
    send({ type: "choose", choice: "Harm 3" });
    expect(getAdventure()).toMatchObject({ choices: [], isDeadEnd: false });
    send({ type: "suffer", who: "Ada", as: "consequence" });
    expect([listLevels("Ada"), getAdventure().choices.length]).toEqual([[3], 4]);
  });

  test("is healed one slot at a time, from the highest consequence that can move", async () => {
    const { send, listLevels } = await startAdventure([{ name: "Pit", choices }], { playsHeroes: true });
    for (const choice of ["Harm 1", "Harm 3", "Harm 5", "Heal"]) send({ type: "choose", choice });
    expect(listLevels("Ada")).toEqual([1, 5]);
    for (const choice of ["Heal", "Heal"]) send({ type: "choose", choice });
    expect(listLevels("Ada")).toEqual([]);
  });
});

test("a random adventure is played to an ending with no refusal, and replays alike", async () => {
  const who = fc.constantFrom("all", "actor");
  const effects = fc.array(
    fc.oneof(
      fc.record({ harm: fc.integer({ min: 1, max: 20 }), who }),
      fc.record({ heal: fc.integer({ min: 1, max: 9 }), who }),
      fc.constant({ startFight: true }),
      fc.constant({ addNpcs: { character: createDesign("Wolf") } }),
    ),
    { maxLength: 3 },
  );
  const task = fc.record({ die: fc.constantFrom("d4", "d10", "2d10"), rounds: fc.integer({ min: 1, max: 3 }) });
  const sceneDesign = fc.record({ task, onEnter: effects, success: effects, failure: effects });
  await fc.assert(
    fc.asyncProperty(fc.array(sceneDesign, { minLength: 1, maxLength: 3 }), fc.nat(), async (designs, seed) => {
      const scenes = designs.map(({ task: test, onEnter, success, failure }, index) => {
        const exit = index + 1 < designs.length ? { goTo: `Scene ${index + 1}` } : { end: "Done" };
        return {
          name: `Scene ${index}`,
          npcs: [FOE],
          triggers: [
            { on: "enter", effects: onEnter },
            { on: "defeat", once: true, effects: [exit] },
          ],
          choices: [
            { text: "Try", once: true, test, success, failure },
            { text: "Leave", effects: [exit] },
          ],
        };
      });
      const { table, send, getAdventure } = await startAdventure(scenes, { dice: seededDice(seed), playsHeroes: true });
      while (!getAdventure().ending) send({ type: "choose", choice: getAdventure().choices[0].id });
      expect(JSON.stringify(table.entries)).not.toMatch(/adventure\.log\.refused|adventureStalled/);
      expect(replayEntries(table.game, createEmptyTable(table.game), cloneAsJson(table.entries))).toEqual(table.table);
    }),
    { numRuns: 40 },
  );
});
