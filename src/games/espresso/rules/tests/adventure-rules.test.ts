import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPack } from "../../../../formats/pack/read.ts";
import { startAdventure } from "../../../ars/tabletop/testing/adventure.ts";
import { englishTranslator } from "../../../translators.ts";

const HEROES = `heroes:
  - { name: Ada, corpus: 6, celeritas: 3, animus: 1 }
  - { name: Bo, corpus: 3, celeritas: 2, animus: 5, items: [{ name: Rope, attitude: celeritas, bonus: 2, purpose: climbing }] }`;
const RAT = { name: "Rat", corpus: 2, celeritas: 1, animus: 1 };
const createWall = (x, top, bottom) => ({ from: { x, y: top }, to: { x, y: bottom } });

/** Three rooms in a row, each 4 × 3, with the doors Inner at x = 4 and Outer at x = 8. */
const createGrid = (inner = {}, outer = {}) => ({
  width: 12,
  height: 3,
  fog: true,
  start: { x: 0, y: 1 },
  walls: [4, 8].flatMap((x) => [createWall(x, 0, 1), createWall(x, 2, 3)]),
  doors: [
    { name: "Inner", ...createWall(4, 1, 2), ...inner },
    { name: "Outer", ...createWall(8, 1, 2), ...outer },
  ],
});
const createPack = (scene, edition = "16.08") =>
  `game: espresso\nname: Test\noptions: { edition: "${edition}" }\n${HEROES}\nscenes: [${JSON.stringify({ name: "Cellar", ...scene })}]`;
const setFlagOn = (trigger) => ({ ...trigger, effects: [{ setFlag: "fired" }] });
const placeRat = (x, y = 1) => ({ character: RAT, at: { x, y }, hidden: false });

/** Sends the explorer's commands until `trigger` fires or it has none, and returns their types. */
function exploreUntilTriggered({ table, send, getState, listFlags }, trigger) {
  const types = [];
  while (listFlags().length === 0) {
    const command = table.game.tabletop.adventure.exploration.chooseCommand(getState(), trigger);
    if (!command) break;
    send(command);
    expect(types.push(command.type)).toBeLessThan(200);
  }
  return types;
}

describe("a choice's test", () => {
  const choices = ["Climb the wall", "Dodge"].map((text) => ({ text, test: { attitude: "celeritas", modifier: -1 } }));

  test("goes to the hero with the best odds, counting a tool whose purpose matches", async () => {
    const { getAdventure, getCharacter } = await startAdventure(createPack({ choices }));
    const bestHeroIds = getAdventure().choices.map(({ test }) => test.bestHeroId);
    expect(bestHeroIds).toEqual([getCharacter("Bo").id, getCharacter("Ada").id]);
  });

  test("names its modifier with a message", async () => {
    const { table, send } = await startAdventure(createPack({ choices }));
    send({ type: "choose", choice: "Dodge" });
    send({ type: "answer", who: "Ada" }, [2]);
    const { working } = table.entries.flatMap(({ lines }) => lines).findLast((line) => line.working);
    expect(JSON.stringify(working)).toContain("ars.term.difficulty");
    expect(englishTranslator.tell(working)).toContain("Celeritas 3 − difficulty 1 = 2");
  });
});

describe("the referee", () => {
  const triggers = [setFlagOn({ on: "victory" })];

  test("starts a fight when the party sees a foe, and killing it is a victory", async () => {
    const pack = createPack({ grid: createGrid(), npcs: [placeRat(7), placeRat(11)], triggers });
    const context = await startAdventure(pack, { playsHeroes: true });
    expect([context.listEventTypes().includes("fightStarted"), context.getAdventure().isDeadEnd]).toEqual([
      false,
      false,
    ]);
    exploreUntilTriggered(context, triggers[0]);
    expect(context.listFlags()).toEqual(["fired"]);
    expect(context.getState().characters.filter(({ dead }) => dead)).toHaveLength(1);
  });

  test("ends a fight whose foe is locked away, with no victory", async () => {
    const grid = createGrid({ state: "open" });
    const { send, getState, listFlags, listEventTypes } = await startAdventure(
      createPack({ grid, npcs: [placeRat(7)], triggers }),
    );
    expect(getState().fight).not.toBeNull();
    send({ type: "setDoor", door: "Inner", state: "locked" });
    expect([getState().fight, listFlags()]).toEqual([null, []]);
    expect(listEventTypes().filter((type) => type === "fightStarted")).toHaveLength(1);
  });

  test("starts a fight with no fog only once a foe is attacked", async () => {
    const { send, getState } = await startAdventure(createPack({ npcs: [{ character: RAT, hidden: false }] }));
    expect(getState().fight).toBeNull();
    send({ type: "attack", who: "Ada", target: "Rat" }, [9]);
    expect(getState().fight).not.toBeNull();
  });

  test("dismisses a mishap", async () => {
    const { send, getState } = await startAdventure(createPack({}, "26.11"));
    send({ type: "cast", who: "Bo", target: "Ada", effect: "damage", mana: 1 }, [10]);
    expect(getState().requests).toEqual([]);
  });
});

test("a hero that plays itself drops what a wound leaves it unable to carry", async () => {
  const { send, getCharacter } = await startAdventure(createPack({}), { playsHeroes: true });
  send({ type: "grantItem", who: "Bo", item: { name: "Anvil" } });
  send({ type: "damage", who: "Bo", amount: 5 });
  expect(getCharacter("Bo").items.map(({ name }) => name)).toEqual(["Rope"]);
});

describe("the explorer", () => {
  const key = { item: { name: "Key" }, at: { x: 7, y: 0 }, hidden: false };

  test("fetches a key, and then opens its door", async () => {
    const trigger = setFlagOn({ on: "open", door: "Outer" });
    const grid = createGrid({}, { state: "locked", key: "Key" });
    const context = await startAdventure(createPack({ grid, things: [key], triggers: [trigger] }), {
      playsHeroes: true,
    });
    expect(exploreUntilTriggered(context, trigger).filter((type) => type !== "move")).toEqual([
      "openDoor",
      "pickUp",
      "openDoor",
    ]);
    expect(context.listFlags()).toEqual(["fired"]);
  });

  test("has no command for an area behind a solid wall", async () => {
    const trigger = setFlagOn({ on: "enter", at: { x: 9, y: 1 } });
    const grid = { ...createGrid(), walls: [createWall(8, 0, 3)], doors: [] };
    const context = await startAdventure(createPack({ grid, triggers: [trigger] }), { playsHeroes: true });
    expect([exploreUntilTriggered(context, trigger), context.listFlags()]).toEqual([[], []]);
  });

  test("sets off each kind of trigger, through any doors, in both editions", async () => {
    const door = fc.record({
      state: fc.constantFrom("closed", "locked"),
      secret: fc.boolean(),
      key: fc.constant("Key"),
    });
    const triggers = fc.constantFrom(
      { on: "enter", at: { x: 11, y: 0 } },
      { on: "open", door: "Outer" },
      { on: "find", thing: "Clue" },
      { on: "find", thing: "Gem" },
    );
    const editions = fc.constantFrom("16.08", "26.11");
    await fc.assert(
      fc.asyncProperty(door, door, triggers, fc.boolean(), editions, async (inner, outer, trigger, hidden, edition) => {
        const things = [
          key,
          { name: "Clue", at: { x: 11, y: 2 }, hidden },
          { item: { name: "Gem" }, at: { x: 10, y: 0 }, hidden },
        ];
        const scene = {
          grid: createGrid(inner, outer),
          things,
          npcs: [placeRat(6, 2)],
          triggers: [setFlagOn(trigger)],
        };
        const context = await startAdventure(createPack(scene, edition), { playsHeroes: true });
        exploreUntilTriggered(context, trigger);
        expect([context.listFlags(), context.getAdventure().stallReason]).toEqual([["fired"], null]);
      }),
      { numRuns: 40 },
    );
  });
});

test.each([true, false])("walking through an area sets off its trigger (walls: %s)", async (hasWalls) => {
  const grid = hasWalls ? createGrid({ state: "open" }) : { width: 12, height: 3, start: { x: 0, y: 1 } };
  const triggers = [{ on: "enter", at: { x: 3, y: 0, height: 3 }, effects: [{ harm: 1 }] }];
  const { send, getCharacter } = await startAdventure(createPack({ grid, triggers }));
  send({ type: "move", who: "Ada", to: { x: 6, y: 1 } });
  expect([getCharacter("Ada").hitPoints, getCharacter("Bo").hitPoints]).toEqual([11, 6]);
});

test("a hero that plays itself rests, and follows a player's hero", async () => {
  const { table, send, getCharacter } = await startAdventure(createPack({ grid: createGrid({ state: "open" }) }));
  table.join("Pat");
  send({ type: "recast", who: "Ada", seat: "Pat" });
  table.table.owner = "Pat";
  send({ type: "damage", who: "Bo", amount: 2 });
  send({ type: "move", who: "Ada", to: { x: 7, y: 1 } }, undefined, "Pat");
  expect([getCharacter("Bo").hitPoints, getCharacter("Bo").at.x]).toEqual([6, 6]);
});

test.each([
  [{ on: "open", door: "Trapdoor" }, "no door called “Trapdoor”"],
  [{ on: "find", thing: "Crown" }, "no thing or item called “Crown”"],
  [{ on: "enter", at: { x: 11, y: 0, width: 2 } }, "not within the scene’s grid"],
])("a pack is refused for the trigger %j", async (trigger, expected) => {
  const text = createPack({ grid: createGrid(), triggers: [trigger] });
  const error = await readPack({ text, findFile: async () => undefined }).catch((caught) => caught);
  expect(error.problems.map(({ message }) => englishTranslator.tell(message))).toEqual([
    expect.stringContaining(expected),
  ]);
});
