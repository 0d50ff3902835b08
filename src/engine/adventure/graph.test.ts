import { expect, test } from "vitest";
import { analyzeAdventure, hasFightWithoutFoes } from "./graph.ts";

const NO_ENTRIES = { handouts: [], counters: [] };
const createScene = (id, ...effects) => ({
  id,
  adventure: { choices: effects.map((effect) => ({ text: "Go", effects: [effect] })) },
});
const listIds = (analysis, predicate) => [...analysis].flatMap(([id, scene]) => (predicate(scene) ? id : []));

test("finds depths, dead ends, unreachable scenes and cycles with no ending", () => {
  const analysis = analyzeAdventure(
    [
      createScene("gate", { goTo: "yard" }, { goTo: "cell" }, { goTo: "maze" }),
      createScene("yard", { goTo: "gate" }, { end: "Free" }),
      createScene("cell", { goTo: "cell" }),
      createScene("maze", { goTo: "hedge" }),
      createScene("hedge", { goTo: "maze" }),
      createScene("attic", { goTo: "roof" }),
      createScene("roof", { goTo: "yard" }),
    ],
    NO_ENTRIES,
  );
  expect([...analysis.values()].map(({ depth }) => depth)).toEqual([0, 1, 1, 1, 2, undefined, undefined]);
  expect(listIds(analysis, ({ isDeadEnd }) => isDeadEnd)).toEqual(["cell"]);
  expect(listIds(analysis, ({ canEnd }) => !canEnd)).toEqual(["cell", "maze", "hedge"]);
});

test("attributes each exit to its choice or trigger", () => {
  const adventure = {
    choices: [{ text: "Wait" }, { text: "Climb", test: {}, success: [{ goTo: "gate" }], failure: [{ end: "Fall" }] }],
    triggers: [{ on: "defeat", effects: [{ narrate: "Alas" }, { end: "Lost", outcome: "bad" }] }],
  };
  expect(analyzeAdventure([{ id: "gate", adventure }], NO_ENTRIES).get("gate").exits).toEqual([
    { listName: "choices", index: 1, outcome: "success", goTo: "gate" },
    { listName: "choices", index: 1, outcome: "failure", ending: { name: "Fall", outcome: "good" } },
    { listName: "triggers", index: 0, outcome: "effects", ending: { name: "Lost", outcome: "bad" } },
  ]);
});

test("lists broken references at any depth, and a broken goTo is no exit from a dead end", () => {
  const when = { not: { any: [{ counter: "doom" }, { counter: "alarm" }] } };
  const scene = createScene("gate", { goTo: "gone", when }, { showHandout: "map" }, { showHandout: "gate" });
  const analysis = analyzeAdventure([scene], { handouts: ["map"], counters: ["alarm"] }).get("gate");
  expect(analysis.brokenReferences.map(({ list, target }) => `${list}/${target}`)).toEqual([
    "scenes/gone",
    "counters/doom",
    "handouts/gate",
  ]);
  expect(analysis.isDeadEnd).toBe(true);
});

test("follows a chain of 2,000 scenes", () => {
  const scenes = Array.from({ length: 2000 }, (_, index) =>
    createScene(`s${index}`, index < 1999 ? { goTo: `s${index + 1}` } : { end: "Done" }),
  );
  const analysis = analyzeAdventure(scenes, NO_ENTRIES);
  expect([analysis.get("s1999").depth, analysis.get("s0").canEnd]).toEqual([1999, true]);
});

test("a fight has no foes if all NPCs are hidden and no effect reveals one", () => {
  const buildAdventure = (...effects) => ({ triggers: [{ on: "enter", effects: [...effects, { startFight: true }] }] });
  const hiddenCast = [{ hidden: true }];
  expect(hasFightWithoutFoes(hiddenCast, buildAdventure())).toBe(true);
  expect(hasFightWithoutFoes(hiddenCast, buildAdventure({ reveal: "Raider" }))).toBe(false);
  expect(hasFightWithoutFoes([...hiddenCast, { hidden: false }], buildAdventure())).toBe(false);
  expect(hasFightWithoutFoes(hiddenCast)).toBe(false);
});
