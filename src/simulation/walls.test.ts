import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createTrialDice } from "../dice/sources.ts";
import { MAGISTER } from "../engine/audience.ts";
import { MemoryTable } from "../engine/memory-table.ts";
import { games } from "../games/all.ts";
import { createDungeon, createSegment, createTwoRooms, VAULT_X } from "../games/ars/tabletop/testing/dungeon.ts";
import { gridArbitrary } from "../map/testing/random-grids.ts";
import { getDefaultContent } from "../server/packs/testing/default-content.ts";
import { cloneAsJson } from "../util/json-clone.ts";
import { stage, stageScene } from "./scenario.ts";
import { simulate } from "./simulate.ts";
import { solve } from "./solve.ts";
import { BRUTE, createEncounter, createMember, GUARD, listFastTactics, ROGAR } from "./testing/encounters.ts";
import { createTrialRunner } from "./trial.ts";

const RUNS = { numRuns: 20 * Number(process.env.PROPERTY_EFFORT ?? 1), seed: Number(process.env.PROPERTY_SEED ?? 1) };
const KEY = { name: "Key" };
const BOW = { name: "Bow", attitude: "celeritas", bonus: 2 };

const CASTS = {
  espresso: [
    ...Object.values(getDefaultContent("espresso").heroes),
    { ...BRUTE, items: [KEY, { name: "Pike", attitude: "corpus", bonus: 1, reach: 1 }] },
    {
      ...ROGAR,
      items: [
        { name: "Bomb", damage: 3, reach: 3, singleUse: true },
        { name: "Salve", healing: 2 },
      ],
    },
  ],
  moka: [
    ...Object.values(getDefaultContent("moka").heroes),
    { ...GUARD, items: [KEY] },
    { ...GUARD, size: 7 },
    { ...GUARD, size: 8 },
  ],
};

function createEncounterArbitrary(game, grids) {
  return grids.chain((grid) => {
    const at = fc.record({ x: fc.nat(grid.width - 1), y: fc.nat(grid.height - 1) });
    const member = fc
      .tuple(fc.constantFrom(...CASTS[game]), fc.constantFrom(...listFastTactics(games[game].fights)), at)
      .map(([character, tactic, at]) => ({ ...character, tactic, at }));
    return fc
      .array(fc.array(member, { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 3 })
      .map((sides) => ({ ...createEncounter(game, ...sides), grid }));
  });
}

/** Plays on a real table with a new chooser for each command, and returns the table and the commands. */
function playOnTable({ game, state, tactics }, maxCommandCount) {
  const table = new MemoryTable(games[game], { dice: createTrialDice(7, 1) });
  table.table.play = cloneAsJson(state);
  const commands = [];
  while (table.state.fight && commands.length < maxCommandCount) {
    commands.push(games[game].fights.createChooser(table.state, tactics)());
    expect(table.send(MAGISTER, commands.at(-1)).refused).toBeUndefined();
  }
  return { table, commands };
}

it.each(Object.keys(CASTS))("plays any %s fight among walls as a table does, with no refusal", (id) => {
  const grids = gridArbitrary.map((grid) => ({
    ...grid,
    doors: grid.doors.map((door) => ({ ...door, key: KEY.name })),
  }));
  return fc.assert(
    fc.asyncProperty(createEncounterArbitrary(id, grids), async (encounter) => {
      const scenario = await stage(encounter);
      const trialCommands = [];
      const decide = (state, command, context) =>
        trialCommands.push(command) && games[id].decide(state, command, context);
      createTrialRunner({ ...games[id], decide }, scenario, () => {})(7, 1);
      const { commands } = playOnTable(scenario, Math.min(60, trialCommands.length));
      expect(commands).toEqual(trialCommands.slice(0, 60));
    }),
    RUNS,
  );
});

it.each(Object.keys(CASTS))("plays any %s fight beside a wall that is in nobody's way as in the open", (id) =>
  fc.assert(
    fc.asyncProperty(createEncounterArbitrary(id, fc.constant({ width: 14, height: 11 })), async (encounter) => {
      const scenario = await stage(encounter);
      const walledScenario = structuredClone(scenario);
      walledScenario.state.scene.grid.walls = [createSegment(0, 0, 14, 0)];
      const [open, walled] = [scenario, walledScenario].map((current) => createTrialRunner(games[id], current)(7, 1));
      expect([walled.actions, walled.state.characters]).toEqual([open.actions, open.state.characters]);
    }),
    RUNS,
  ),
);

const createHero = (tactic, x, y, fields = {}) => createMember("Hero", 5, 5, { tactic, at: { x, y }, ...fields });
const createFoe = (name, x, y) => createMember(name, 4, 1, { at: { x, y } });

/** Returns the first commands of an Espresso fight, each as its type and its destination, door or target's name. */
async function listCommands(grid, heroes, foes, commandCount = 3) {
  const { table, commands } = playOnTable(
    await stage({ ...createEncounter("espresso", heroes, foes), grid }),
    commandCount,
  );
  const getName = (id) => table.state.characters.find((character) => character.id === id)?.name;
  return commands.map(({ type, to, door, target }) =>
    [type, to ? `${to.x},${to.y}` : (door ?? getName(target))].join(" ").trim(),
  );
}

it.each(["melee", "nearest", "focus-weakest", "heal-when-low"])("%s walks to a door and opens it", async (tactic) => {
  expect(await listCommands(createTwoRooms(), createHero(tactic, 3, 5), createFoe("Foe", 4, 5))).toEqual([
    "move 3,2",
    "openDoor 4,2:4,3",
    "move 4,4",
  ]);
});

it("opens a locked door only with its key, and takes a secret one for a wall", async () => {
  const getFirstCommand = async (door, items) =>
    (await listCommands(createTwoRooms(door), createHero("nearest", 3, 2, { items }), createFoe("Foe", 4, 2), 1))[0];
  expect(await getFirstCommand({ state: "locked", key: "key" }, [KEY])).toBe("openDoor 4,2:4,3");
  expect(await getFirstCommand({ state: "locked", key: "key" }, [])).toBe("endTurn");
  expect(await getFirstCommand({ secret: true }, [])).toBe("endTurn");
});

it("takes the nearest enemy by path, and not the one across the wall", async () => {
  const foes = [createFoe("Across", 4, 5), createFoe("Inside", 0, 5)];
  expect(await listCommands(createTwoRooms(), createHero("nearest", 3, 5), foes, 2)).toEqual([
    "move 1,5",
    "attack Inside",
  ]);
});

it("heals nobody through a wall", async () => {
  const healer = createHero("heal-when-low", 3, 4, { items: [{ name: "Salve", healing: 3 }] });
  const encounter = createEncounter("espresso", [healer, createFoe("Ally", 4, 4)], createFoe("Foe", 2, 4));
  const getFirstType = async (grid) => {
    const scenario = await stage({ ...encounter, grid });
    scenario.state.characters[1].hitPoints = 1;
    return playOnTable(scenario, 1).commands[0].type;
  };
  expect([await getFirstType({ width: 8, height: 6 }), await getFirstType(createTwoRooms())]).toEqual([
    "use",
    "attack",
  ]);
});

it("queues behind an ally in a corridor, and waits there", async () => {
  const grid = { width: 8, height: 3, walls: [createSegment(0, 1, 8, 1), createSegment(0, 2, 8, 2)] };
  const heroes = [createHero("nearest", 0, 1), createFoe("Ally", 6, 1)];
  expect(await listCommands(grid, heroes, createFoe("Foe", 7, 1), 2)).toEqual(["move 5,1", "endTurn"]);
});

it.each(["nearest", "keep-at-range"])("%s walks to a window from afar, and shoots through it", async (tactic) => {
  const walls = [createSegment(2, 0, 2, 1), { ...createSegment(2, 1, 2, 2), window: true }, createSegment(2, 2, 2, 12)];
  const archer = createHero(tactic, 1, 11, { items: [BOW] });
  const commands = await listCommands({ width: 5, height: 12, walls }, archer, createFoe("Foe", 3, 1), 9);
  expect(commands.slice(0, 2)).toEqual(["move 1,6", "move 1,1"]);
  expect(commands).toContain("attack Foe");
});

it("keep-at-range backs away only as far as it keeps its target in sight", async () => {
  const archer = createHero("keep-at-range", 4, 2, { items: [BOW] });
  const commands = await listCommands(createTwoRooms({ state: "open" }), archer, createFoe("Foe", 5, 2));
  expect(commands).toEqual(["attack Foe", "attack Foe", "move 0,2"]);
});

it("leads a large character round to the wide doorway, and opens both its doors", async () => {
  const walls = [createSegment(4, 1, 4, 4)];
  const doors = [0, 4, 5].map((y) => ({ ...createSegment(4, y, 4, y + 1), state: y === 0 ? "open" : "closed" }));
  const ogre = { ...GUARD, name: "Ogre", size: 7, celeritas: 60, at: { x: 2, y: 0 } };
  const scenario = await stage({
    ...createEncounter("moka", ogre, { ...GUARD, at: { x: 11, y: 0 } }),
    grid: { width: 12, height: 6, walls, doors },
  });
  const { commands } = playOnTable(scenario, 3);
  expect(commands.map(({ to, door }) => to ?? door)).toEqual([{ x: 2, y: 4 }, "4,4:4,5", "4,5:4,6"]);
});

const createDuel = (door, fields) => ({
  ...createEncounter("espresso", ROGAR, BRUTE),
  grid: createTwoRooms(door, fields),
});

it("places the first side at the start, and the second as far from it as a path leads", async () => {
  const { state } = await stage(createDuel({}, { start: { x: 3, y: 5 }, fog: true }));
  expect(state.characters.map(({ at, hidden }) => [at.x, hidden])).toEqual([
    [3, false],
    [7, false],
  ]);
});

it("ends a fight in which nobody can reach anybody as an early stalemate", async () => {
  const report = await simulate(await stage(createDuel({ state: "locked" }, { start: { x: 0, y: 0 } })), { runs: 2 });
  expect(report).toMatchObject({ stalemates: 2, actions: 2 * 2 * 24 });
});

it("solves a duel among walls, unless a door changes in it", async () => {
  const start = { x: 0, y: 5 };
  const scenario = await stage(createDuel({ state: "open" }, { start }));
  const [{ sides }, report] = [await solve(scenario), await simulate(scenario, { runs: 4000 })];
  expect(Math.abs(sides[0].probability - report.sides[0].chance)).toBeLessThan(0.03);
  await expect(solve(await stage(createDuel({}, { start })))).rejects.toThrow("sim.fault.duelMap");
});

it("stages a scene under fog with its walls, doors and traps, and without those whom the party has never seen", async () => {
  const table = new MemoryTable(games.espresso);
  const send = (command) => expect(table.send(MAGISTER, command).refused).toBeUndefined();
  const createNpc = (name, x) => ({ character: { ...BRUTE, name }, hidden: false, at: { x, y: 2 } });
  send({ type: "createCharacter", character: ROGAR });
  send({
    type: "openScene",
    name: "Crypt",
    grid: createDungeon(),
    npcs: [createNpc("Seen", 7), createNpc("Unseen", VAULT_X)],
    things: [{ name: "Darts", at: { x: 4, y: 2 }, trap: { damage: 99 } }],
  });
  for (const state of ["open", "closed"]) send({ type: "setDoor", door: "Oak door", state });
  const sides = ["party", "foes"].map((key) => ({ key, name: key, tactic: "nearest" }));
  const scenario = await stageScene({ game: "espresso", fragments: table.view(MAGISTER), revealed: [], sides });
  expect(playOnTable(scenario, 9).commands.map(({ type }) => type)).toEqual(["openDoor", "move"]);
  expect((await simulate(scenario, { runs: 1 })).sides[1]).toMatchObject({ wins: 1, members: [{ name: "Seen" }] });
});
