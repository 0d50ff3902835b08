import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { getDemoCommands } from "../../server/packs/testing/default-content.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import { LIMITS } from "../limits.ts";
import { replayEntries } from "../log/replay.ts";
import { createEmptyTable } from "../table-state.ts";
import { TestTable } from "../testing/test-table.ts";
import { isSceneEvent } from "./state.ts";

const findCharacter = (table, name) => table.state.characters.find((character) => character.name === name);
const listNpcNames = (table) => table.state.characters.filter(({ npc }) => npc).map(({ name }) => name);
const getScenes = (table) => table.view(MAGISTER).scenes;
const openScene = (table, scene, reset?) => table.sendAsMagister({ type: "openPrepared", scene, reset });

/** The command that takes `who` out of play in each game, and the property that it sets. */
const DEFEATS = {
  espresso: (characterId) => [{ type: "set", who: characterId, hitPoints: 0 }, { dead: true }],
  moka: (characterId) => [{ type: "set", who: characterId, hitPoints: 0 }, { dead: true }],
  cappuccino: (characterId) => [{ type: "set", who: characterId, health: "defeated" }, { health: "defeated" }],
  trinity: (characterId) => [{ type: "set", who: characterId, out: true }, { out: true }],
  arc: (characterId) => [
    { type: "addCondition", who: characterId, name: "Dead", final: true },
    { conditions: [{ name: "Dead" }] },
  ],
};

/** The change to a character that is tested in a game with no entry in `DEFEATS`. */
const buildBackgroundChange = (who) => [{ type: "writeBackground", who, background: "Slain" }, { background: "Slain" }];

describe.each(Object.values(games).filter((game) => game.tabletop))("$title", (game) => {
  const heroDesign = getDemoCommands(game.id).find(({ type }) => type === "createCharacter").character;
  const createHero = (table, name) =>
    table.sendAsMagister({ type: "createCharacter", character: { ...heroDesign, name } });
  const createGroup = (name, hidden = false) => ({ character: { ...heroDesign, name }, hidden });
  const castKey = game.id === "cappuccino" ? "extras" : "npcs";
  const [wardenCommand, wardenChange] = (DEFEATS[game.id] ?? buildBackgroundChange)("Warden");

  /** The crypt is in play. Its Warden is defeated, its Spy is revealed and its notes are rewritten. */
  function playCrypt() {
    const table = new TestTable(game, ["Luca"]);
    createHero(table, "Ada");
    const crypt = { name: "Crypt", notes: "A trap", [castKey]: [createGroup("Warden"), createGroup("Spy", true)] };
    table.sendAsMagister({ type: "prepareScene", id: "crypt", scene: crypt });
    table.sendAsMagister({
      type: "prepareScene",
      id: "yard",
      scene: { name: "Yard", [castKey]: [createGroup("Groom")] },
    });
    openScene(table, "crypt");
    table.sendAsMagister(wardenCommand);
    table.sendAsMagister({ type: "reveal", who: ["Spy"] });
    table.sendAsMagister({ type: "describeScene", notes: "The trap is sprung" });
    return table;
  }

  it("resumes a played scene unchanged, repeatedly", () => {
    const table = playCrypt();
    const expected = cloneAsJson(table.state.characters);
    for (let visit = 0; visit < 3; visit++) {
      openScene(table, "yard");
      expect(listNpcNames(table).filter((name) => name.startsWith("Groom"))).toEqual(["Groom"]);
      openScene(table, "crypt");
      expect(table.state.characters).toEqual(expected);
    }
    expect(findCharacter(table, "Warden")).toMatchObject(wardenChange);
    expect(table.view(MAGISTER).notes).toBe("The trap is sprung");
    expect(getScenes(table)).toEqual({ currentId: "crypt", suspended: [{ id: "yard", name: "Yard" }] });
    expect(table.getLogText("Luca")).toContain("The scene goes on from where it was left.");
  });

  it("carries the heroes over in their current state", () => {
    const table = playCrypt();
    createHero(table, "Bo");
    openScene(table, "yard");
    createHero(table, "Cleo");
    table.sendAsMagister({ type: "remove", who: "Bo" });
    table.sendAsMagister({ type: "recast", who: "Ada", name: "Adele", seat: "Luca" });
    openScene(table, "crypt");
    const heroes = table.state.characters.filter(({ npc }) => !npc);
    expect(heroes).toMatchObject([{ name: "Adele", seat: "Luca" }, { name: "Cleo" }]);
  });

  it.each(["in play", "suspended"])("resets a scene that is %s to its design, with no duplicate NPC", (status) => {
    const table = playCrypt();
    if (status === "suspended") openScene(table, "yard");
    openScene(table, "crypt", true);
    expect(listNpcNames(table).filter((name) => name !== "Groom")).toEqual(["Warden", "Spy"]);
    expect(findCharacter(table, "Warden")).not.toMatchObject(wardenChange);
    expect([findCharacter(table, "Spy").hidden, table.view(MAGISTER).notes]).toEqual([true, "A trap"]);
  });

  it("does nothing when the scene in play is opened", () => {
    const table = playCrypt();
    const viewBefore = [table.view(MAGISTER), table.log(MAGISTER)];
    openScene(table, "Crypt");
    expect([table.view(MAGISTER), table.log(MAGISTER)]).toEqual(viewBefore);
  });

  it("undoes each change of scene in one step, and can resume afterwards", () => {
    const table = playCrypt();
    const views = [];
    for (const [scene, reset] of [["yard"], ["crypt"], ["yard"], ["crypt", true], ["yard"]]) {
      views.push(table.view(MAGISTER));
      openScene(table, scene, reset);
    }
    for (const expected of views.slice(1).reverse()) {
      table.sendAsMagister({ type: "undo" });
      expect(table.view(MAGISTER)).toEqual(expected);
    }
    openScene(table, "crypt");
    expect(table.view(MAGISTER).notes).toBe("The trap is sprung");
  });

  it("suspends an unprepared scene, which cannot be reset", () => {
    const table = playCrypt();
    table.sendAsMagister({ type: "openScene", name: "Road", notes: "Improvised" });
    table.sendAsMagister({ type: "addNpcs", ...createGroup("Pedlar") });
    openScene(table, "crypt");
    expect(listNpcNames(table)).toEqual(["Warden", "Spy"]);
    expect(table.expectRefusal(MAGISTER, { type: "openPrepared", scene: "Road", reset: true })).toMatch(
      /no prepared scene/,
    );
    openScene(table, "Road");
    expect([listNpcNames(table).at(-1), table.view(MAGISTER).notes]).toEqual(["Pedlar", "Improvised"]);
  });

  it("stores nothing of a suspended scene in the state or in a player's view", () => {
    const table = playCrypt();
    openScene(table, "yard");
    table.sendAsMagister({ type: "addNpcs", ...createGroup("Lurker", true) });
    table.sendAsMagister({ type: "describeScene", name: "Stables", notes: "A pit" });
    openScene(table, "crypt");
    expect(JSON.stringify([table.table.play, table.table.scenes])).not.toMatch(/Lurker|Groom|A pit/);
    for (const seat of ["Luca", SCREEN])
      expect(JSON.stringify([table.view(seat), table.log(seat)])).not.toMatch(/Lurker|A pit|Stables/);
  });

  it("resumes the demo's first scene when `openScene` names its id", () => {
    const table = new TestTable(game);
    for (const command of getDemoCommands(game.id)) table.sendAsMagister(command);
    table.sendAsMagister({ type: "describeScene", notes: "Played" });
    const expected = listNpcNames(table);
    table.sendAsMagister({ type: "openScene", name: "Road" });
    table.sendAsMagister(getDemoCommands(game.id).find(({ type }) => type === "openScene"));
    expect([listNpcNames(table), table.view(MAGISTER).notes]).toEqual([expected, "Played"]);
  });
});

const guard = { name: "Guard", corpus: 3, celeritas: 1, animus: 1 };

/** An Espresso table in the cellar, which has a foe, an ally, a key and a hidden clue. */
function enterCellar() {
  const table = new TestTable(games.espresso, ["Luca"]);
  table.sendAsMagister({
    type: "createCharacter",
    character: { name: "Ada", corpus: 5, celeritas: 3, animus: 2 },
    seat: "Luca",
  });
  const npcs = [
    { character: { ...guard, items: [{ name: "Club" }] }, hidden: false },
    { character: { ...guard, name: "Odo" }, side: "party", hidden: false },
  ];
  const things = [{ item: { name: "Key" }, hidden: false }, { name: "Stain" }];
  const scene = { name: "Cellar", grid: { width: 6, height: 6 }, npcs, things };
  table.sendAsMagister({ type: "prepareScene", id: "cellar", scene });
  table.sendAsMagister({ type: "prepareScene", id: "quay", scene: { name: "Quay", grid: { width: 9, height: 9 } } });
  openScene(table, "cellar");
  return table;
}

describe("a resumed scene", () => {
  it("has its dead, its found clues and its dropped gear, and not the loot that was taken", () => {
    const table = enterCellar();
    table.sendAsMagister({ type: "set", who: "Guard", hitPoints: 0 });
    table.sendAsMagister({ type: "pickUp", who: "Ada", thing: "Key" });
    table.sendAsMagister({ type: "revealThing", thing: "Stain" });
    table.sendAsMagister({ type: "place", what: "Ada", at: { x: 5, y: 0 } });
    const { things } = cloneAsJson(table.state);
    openScene(table, "quay");
    table.sendAsMagister({ type: "set", who: "Ada", hitPoints: 2 });
    openScene(table, "cellar");
    expect(things.map(({ name }) => name)).toEqual(["Club", "Stain"]);
    expect([table.state.things, listNpcNames(table)]).toEqual([things, ["Guard", "Odo"]]);
    expect(findCharacter(table, "Ada")).toMatchObject({ at: { x: 5, y: 0 }, hitPoints: 2, items: [{ name: "Key" }] });
  });

  it("assigns a new character a free space, and leaves an ally in the scene where it died", () => {
    const table = enterCellar();
    openScene(table, "quay");
    table.sendAsMagister({ type: "createCharacter", character: { name: "Bo", corpus: 5, celeritas: 3, animus: 2 } });
    table.sendAsMagister({ type: "set", who: "Odo", hitPoints: 0 });
    openScene(table, "cellar");
    const spaces = table.state.characters.map(({ at }) => `${at.x} ${at.y}`);
    expect([listNpcNames(table), new Set(spaces).size]).toEqual([["Guard"], 3]);
    openScene(table, "quay");
    expect(findCharacter(table, "Odo").dead).toBe(true);
  });

  it("continues its fight, from the next turn if the active character was removed", () => {
    const table = enterCellar();
    table.sendAsMagister({ type: "startFight" });
    table.sendAsMagister({ type: "move", who: "Ada", to: { x: 2, y: 3 } });
    const { fight } = cloneAsJson(table.state);
    openScene(table, "quay");
    expect(table.state.fight).toBeNull();
    openScene(table, "cellar");
    expect([table.state.fight, fight.spent]).toEqual([fight, 1]);
    openScene(table, "quay");
    table.sendAsMagister({ type: "remove", who: "Ada" });
    openScene(table, "cellar");
    expect(table.state.fight).toEqual({ round: 1, spent: 0, turn: findCharacter(table, "Guard").id });
  });

  it("continues a Trinity challenge", () => {
    const table = new TestTable(games.trinity);
    for (const command of getDemoCommands("trinity")) table.sendAsMagister(command);
    if (!table.state.challenge) table.sendAsMagister({ type: "startChallenge" });
    table.sendAsMagister({ type: "moveOn" });
    const { challenge } = cloneAsJson(table.state);
    table.sendAsMagister({ type: "openScene", name: "Road", dismiss: true });
    expect(table.state.challenge).toBeNull();
    openScene(table, "Lantern Wharf");
    expect([table.state.challenge, challenge.step]).toEqual([challenge, "roll"]);
  });

  it("is refused when the companions would exceed the NPC limit", () => {
    const table = enterCellar();
    openScene(table, "quay");
    for (let npcCount = 1; npcCount < LIMITS.characters; npcCount++)
      table.sendAsMagister({ type: "addNpcs", character: guard, side: "party" });
    expect(table.expectRefusal(MAGISTER, { type: "openPrepared", scene: "cellar" })).toMatch(/300/);
  });
});

describe("a scene's design", () => {
  it("is matched by id through a copy and through renaming", () => {
    const table = enterCellar();
    table.sendAsMagister({ type: "prepareScene", id: "copy", scene: { name: "Cellar" } });
    table.sendAsMagister({ type: "describeScene", name: "Quay" });
    table.sendAsMagister({ type: "prepareScene", id: "cellar", scene: { name: "Vault" } });
    expect(getScenes(table).currentId).toBe("cellar");
    openScene(table, "copy");
    expect([getScenes(table).currentId, table.state.things]).toEqual(["copy", []]);
    table.sendAsMagister({ type: "openScene", name: "Vault" });
    openScene(table, "Vault");
    expect([getScenes(table).currentId, table.state.things.length]).toEqual(["cellar", 2]);
  });

  it("changes a played scene only when that is reset", () => {
    const table = enterCellar();
    openScene(table, "quay");
    table.sendAsMagister({ type: "prepareScene", id: "cellar", scene: { name: "Cellar", notes: "Flooded" } });
    openScene(table, "cellar");
    expect([table.view(MAGISTER).notes, listNpcNames(table)]).toEqual(["", ["Guard", "Odo"]]);
    openScene(table, "cellar", true);
    expect([table.view(MAGISTER).notes, listNpcNames(table)]).toEqual(["Flooded", []]);
  });

  it("is deleted together with the suspended state, leaving the current scene unchanged", () => {
    const table = enterCellar();
    openScene(table, "quay");
    for (const tableDocument of ["cellar", "quay"])
      table.sendAsMagister({ type: "throwAway", kind: "scene", paper: tableDocument });
    expect([getScenes(table), table.state.scene.name]).toEqual([{ currentId: "quay", suspended: [] }, "Quay"]);
    expect(table.expectRefusal(MAGISTER, { type: "throwAway", kind: "scene", paper: "quay" })).toMatch(/is in play/);
    expect(table.expectRefusal(MAGISTER, { type: "openPrepared", scene: "cellar" })).toMatch(/no scene called/);
    table.sendAsMagister({ type: "undo" });
    expect([getScenes(table).currentId, listNpcNames(table)]).toEqual(["cellar", ["Guard", "Odo"]]);
  });
});

describe("a scene that format 1 opened", () => {
  function loadFormatOne() {
    const table = enterCellar();
    for (const entry of table.entries) entry.events = entry.events.filter((event) => !isSceneEvent(event));
    for (const tableDocument of table.personal.values()) delete tableDocument.legacyName;
    table.table = replayEntries(table.game, createEmptyTable(table.game), cloneAsJson(table.entries));
    return table;
  }

  it.each([
    { type: "say", text: "Hello" },
    { type: "describeScene", name: "Quay" },
    { type: "prepareScene", id: "cellar", scene: { name: "Vault" } },
    { type: "prepareScene", id: "a-copy", scene: { name: "Cellar" } },
  ])("matches the prepared scene of the same name, and is resumed, after %j", (command) => {
    const table = loadFormatOne();
    table.sendAsMagister({ type: "set", who: "Guard", hitPoints: 0 });
    table.sendAsMagister(command);
    expect([getScenes(table).currentId, openScene(table, "cellar").events]).toEqual(["cellar", []]);
    openScene(table, "quay");
    openScene(table, "cellar");
    expect([listNpcNames(table), findCharacter(table, "Guard").dead]).toEqual([["Guard", "Odo"], true]);
  });

  it("is suspended under its name when no prepared scene matches it", () => {
    const table = loadFormatOne();
    table.personal.delete("prepared/cellar");
    table.sendAsMagister({ type: "prepareScene", id: "new", scene: { name: "Cellar" } });
    openScene(table, "new");
    expect([table.state.things, getScenes(table).suspended]).toMatchObject([[], [{ name: "Cellar" }]]);
  });
});
