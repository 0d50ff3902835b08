import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createTrialDice } from "../dice/sources.ts";
import { MAGISTER } from "../engine/audience.ts";
import { MemoryTable } from "../engine/memory-table.ts";
import { games } from "../games/all.ts";
import { buildKnownState } from "../games/ars/tabletop/rules/tactics/lookahead/known-state.ts";
import { createPlayoutDice } from "../games/ars/tabletop/rules/tactics/lookahead/playout-dice.ts";
import { createSegment, createTwoRooms } from "../games/ars/tabletop/testing/dungeon.ts";
import { ArsTestTable } from "../games/ars/tabletop/testing/test-table.ts";
import { gridArbitrary } from "../map/testing/random-grids.ts";
import { getDefaultContent } from "../server/packs/testing/default-content.ts";
import { cloneAsJson } from "../util/json-clone.ts";
import { stage } from "./scenario.ts";
import { simulate } from "./simulate.ts";
import { solve } from "./solve.ts";
import { BRUTE, createEncounter, createMember, ROGAR } from "./testing/encounters.ts";
import { createTrialRunner } from "./trial.ts";

const BOW = { name: "Bow", attitude: "celeritas", bonus: 2 };
const EDITION_2611 = { edition: "26.11" };

const chooseCommand = (state, gameId = "espresso") =>
  games[gameId].fights.createChooser(state, new Map([[state.fight.turn, "lookahead"]]))();

/** Returns a table on which the fight of `allies` against `enemies` has started. */
async function createFightTable(allies, enemies, fields = {}) {
  const table = new ArsTestTable(games.espresso);
  table.table.play = (await stage({ ...createEncounter("espresso", allies, enemies), ...fields })).state;
  return table;
}

describe("lookahead's choice", () => {
  it("is the dangerous enemy, and not the nearest", async () => {
    const enemies = [
      createMember("Dummy", 1, 1, { items: [{ name: "Plate", armour: 9 }] }),
      createMember("Archer", 1, 7, { items: [BOW] }),
    ];
    const table = await createFightTable(createMember("Hero", 7, 8), enemies);
    expect(chooseCommand(table.state)).toMatchObject({ type: "attack", target: table.getCharacter("Archer").id });
  });

  it("is help, from a character that cannot attack", async () => {
    const table = await createFightTable(
      [createMember("Hero", 6, 5), createMember("Sage", 1, 1, { animus: 8 })],
      createMember("Foe", 7, 1),
    );
    table.sendAction("Hero", "attack", { target: "Foe" }, 3);
    table.passTurns();
    expect(chooseCommand(table.state)).toMatchObject({ type: "help", attitude: "animus" });
  });

  it("is to hold actions until a distant enemy arrives", async () => {
    const table = await createFightTable(
      createMember("Hero", 7, 1, { at: { x: 0, y: 0 } }),
      createMember("Foe", 7, 1, { at: { x: 4, y: 0 } }),
    );
    expect(chooseCommand(table.state).type).toBe("hold");
  });

  it("is to rest when wounded and out of reach", async () => {
    const [hero, foe] = [
      createMember("Hero", 8, 1, { animus: 0, at: { x: 0, y: 0 } }),
      createMember("Foe", 7, 1, { at: { x: 12, y: 0 } }),
    ];
    const table = await createFightTable(hero, foe, { options: EDITION_2611 });
    expect(chooseCommand(table.setValues("Hero", { hitPoints: 4 }).state).type).toBe("rest");
  });

  it("is to heal a stronger ally", async () => {
    const healer = createMember("Healer", 1, 2, { items: [{ name: "Potion", healing: 9, singleUse: true }] });
    const table = await createFightTable([healer, createMember("Hero", 7, 1)], createMember("Foe", 6, 1));
    table.setValues("Hero", { hitPoints: 1 });
    expect(chooseCommand(table.state)).toMatchObject({ type: "use", target: table.getCharacter("Hero").id });
  });

  it("is a spell that kills, from a mage", async () => {
    const table = await createFightTable(createMember("Mage", 1, 3, { animus: 8 }), BRUTE, { options: EDITION_2611 });
    expect(chooseCommand(table.state)).toMatchObject({ type: "cast", effect: "damage" });
  });

  it("is to open a door, and attack before the enemy behind it can", async () => {
    const [hero, foe] = [
      createMember("Hero", 8, 3, { at: { x: 3, y: 2 } }),
      createMember("Foe", 1, 1, { at: { x: 4, y: 2 }, items: [{ name: "Bomb", damage: 5 }] }),
    ];
    const table = await createFightTable(hero, foe, { grid: createTwoRooms(), options: EDITION_2611 });
    expect(chooseCommand(table.state).type).toBe("openDoor");
  });

  it("is to close a door on an archer, with an action that could not hit", async () => {
    const hero = createMember("Hero", 8, 1, { at: { x: 3, y: 2 } });
    const archer = createMember("Archer", 3, 1, {
      at: { x: 7, y: 2 },
      items: [{ name: "Wand", damage: 2, reach: 9, mana: 0 }],
    });
    const table = await createFightTable(hero, archer, {
      grid: createTwoRooms({ state: "open" }),
      options: EDITION_2611,
    });
    table.state.fight.spent = 2;
    expect(chooseCommand(table.state).type).toBe("closeDoor");
  });
});

describe("lookahead on twin states", () => {
  const GRID = { width: 8, height: 6, walls: [createSegment(4, 0, 4, 2), createSegment(4, 3, 4, 5)] };
  const GAP = createSegment(4, 2, 4, 3);

  function createTwin(grid, addSecrets = (_table) => {}) {
    const table = new ArsTestTable(games.espresso);
    table.sendAsMagister({ type: "describeScene", grid });
    table.addHero(ROGAR, "ann", { x: 2, y: 2 }).addNpc(BRUTE, { at: { x: 5, y: 2 } });
    addSecrets(table);
    return table.startFight();
  }

  function expectSamePlan(firstTable, secondTable) {
    const [first, second] = [firstTable, secondTable].map(({ state }) => {
      const actor = state.characters.find(({ id }) => id === state.fight.turn);
      return cloneAsJson({ knownState: buildKnownState(state, actor), command: chooseCommand(state) });
    });
    expect(second).toEqual(first);
  }

  it("ignores a hidden character, a hidden trap and a secret door", () => {
    const plainTable = createTwin({ ...GRID, walls: [...GRID.walls, GAP] });
    const secretTable = createTwin({ ...GRID, doors: [{ ...GAP, state: "closed", secret: true }] }, (table) => {
      table.addNpc({ ...BRUTE, name: "Lurker" }, { hidden: true, at: { x: 2, y: 5 } });
      table.sendAsMagister({ type: "addThing", name: "Pit", at: { x: 3, y: 4 }, hidden: true, trap: { damage: 9 } });
    });
    expect(secretTable.state.things).toHaveLength(1);
    for (const _side of ["party", "foes"]) {
      expectSamePlan(plainTable, secretTable);
      for (const table of [plainTable, secretTable]) table.passTurns();
    }
  });

  it.each([
    ["a foe", "Rogar", { name: "Scout", npc: true }],
    ["a hero", "Brute", { name: "Scout", npc: false }],
  ])("ignores %s that the fog conceals from the side of %s", (_, actorName, { name, npc }) => {
    const [first, second] = [1, 8].map((corpus) => {
      const table = createTwin({ ...GRID, fog: true });
      const scout = { ...table.getCharacter(npc ? "Brute" : "Rogar"), id: "scout", name, corpus };
      const concealment = npc ? { at: { x: 4, y: 0 }, hidden: true, unseen: "fighting" } : { at: { x: 3, y: 0 } };
      table.state.characters.push({ ...scout, ...concealment });
      table.state.fight.turn = table.getCharacter(actorName).id;
      return table;
    });
    expectSamePlan(first, second);
  });

  it("takes a foe that sees no hero towards the party's start, wherever the hero is", () => {
    const [first, second] = [0, 5].map((y) => {
      const table = createTwin({ ...GRID, fog: true, start: { x: 0, y: 2 } });
      table.getCharacter("Rogar").at = { x: 3, y };
      table.getCharacter("Brute").at = { x: 4, y: 0 };
      table.state.fight.turn = table.getCharacter("Brute").id;
      return table;
    });
    expectSamePlan(first, second);
    expect(chooseCommand(first.state).type).toBe("move");
  });

  it("ends an adventure's fight once a foe at the party's start still sees no hero", () => {
    const table = createTwin({ ...GRID, fog: true, start: { x: 5, y: 0 } });
    const foe = Object.assign(table.getCharacter("Brute"), { at: { x: 4, y: 0 }, hidden: true, unseen: "fighting" });
    table.getCharacter("Rogar").at = { x: 3, y: 0 };
    table.state.fight.turn = foe.id;
    const { chooseCommand: chooseAwaitedCommand } = games.espresso.tabletop.adventure;
    expect(chooseAwaitedCommand(table.state, foe.id, "lookahead")).toEqual({ type: "endFight" });
    expect(chooseAwaitedCommand(table.state, foe.id, "nearest").type).toBe("move");
  });
});

it.each([
  ["espresso", {}],
  ["espresso", EDITION_2611],
  ["moka", {}],
])("chooses commands that a table of %s %j accepts, and changes no state", (id, options) => {
  const { heroes, npcs } = getDefaultContent(id);
  const encounterArbitrary = gridArbitrary.chain((grid) => {
    const at = fc.record({ x: fc.nat(grid.width - 1), y: fc.nat(grid.height - 1) });
    const member = fc
      .tuple(fc.constantFrom(...Object.values({ ...heroes, ...npcs })), at)
      .map(([character, at]) => ({ ...character, at }));
    return fc
      .array(fc.array(member, { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 3 })
      .map((sides) => ({ ...createEncounter(id, ...sides), grid, options }));
  });
  return fc.assert(
    fc.asyncProperty(encounterArbitrary, async (encounter) => {
      const table = new MemoryTable(games[id], { dice: createTrialDice(7, 1) });
      table.table.play = (await stage(encounter)).state;
      for (let step = 0; step < 10 && table.state.fight; step++) {
        const stateBefore = JSON.stringify(table.state);
        const command = chooseCommand(table.state, id);
        expect(JSON.stringify(table.state)).toBe(stateBefore);
        expect(table.send(MAGISTER, command).refused).toBeUndefined();
      }
    }),
    { numRuns: 2 * Number(process.env.PROPERTY_EFFORT ?? 1), seed: Number(process.env.PROPERTY_SEED ?? 1) },
  );
});

it("plays a trial as a table with the same dice does, help included", async () => {
  const allies = [createMember("Hero", 6, 5), createMember("Sage", 1, 2, { animus: 8, tactic: "lookahead" })];
  const scenario = await stage(createEncounter("espresso", allies, createMember("Foe", 5, 1)));
  const table = new MemoryTable(games.espresso, { dice: createTrialDice(7, 1) });
  table.table.play = cloneAsJson(scenario.state);
  const commandTypes = [];
  while (table.state.fight) {
    const command = games.espresso.fights.createChooser(table.state, scenario.tactics)();
    commandTypes.push(command.type);
    table.send(MAGISTER, command);
  }
  const { state, actions } = createTrialRunner(games.espresso, scenario)(7, 1);
  expect(commandTypes).toContain("help");
  expect([actions, state.characters]).toEqual([commandTypes.length, table.state.characters]);
});

it("simulates 50 fights by default, and declines to solve one", async () => {
  const scenario = await stage(
    createEncounter("espresso", createMember("Hero", 9, 2, { tactic: "lookahead" }), createMember("Rat", 1, 1)),
  );
  expect(await simulate(scenario)).toMatchObject({ runs: 50, sides: [{ wins: 50 }, { wins: 0 }] });
  await expect(solve(scenario)).rejects.toMatchObject({ faults: [{ message: { key: "sim.fault.searchTactic" } }] });
});

it.each([10, 100])("stratifies each roll of a d%i over every ten playouts", (sides) => {
  const getFace = createPlayoutDice(1, sides);
  const strata = Array.from({ length: 10 }, (_, index) => Math.ceil((10 * getFace(3, 20 + index)) / sides));
  expect(strata.toSorted((first, second) => first - second)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});
