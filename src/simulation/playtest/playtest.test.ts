import { describe, expect, test } from "vitest";
import { readPackText } from "../../formats/pack/read-text.ts";
import { englishTranslator } from "../../games/translators.ts";
import { stage } from "../scenario.ts";
import { solve } from "../solve.ts";
import { BRUTE, createEncounter, ROGAR } from "../testing/encounters.ts";
import { playtest } from "./playtest.ts";
import { replayPlaytest } from "./replay.ts";
import { listOutcomeRows, listUnreachedRows } from "./rows.ts";

const { tell } = englishTranslator;
const HEROES = [
  { name: "Ada", corpus: 5, celeritas: 3, animus: 2 },
  { name: "Bo", corpus: 2, celeritas: 6, animus: 2 },
];

const createPlan = async (scenes, heroes = HEROES) => ({
  pack: await readPackText(JSON.stringify({ game: "espresso", name: "Test", heroes, scenes })),
});
const createExit = (end, outcome = "good") => ({ text: `To ${end}`, effects: [{ end, outcome }] });
const createYard = (character, triggers = []) => ({
  name: "Yard",
  npcs: [{ character, hidden: false }],
  triggers: [
    { on: "enter", effects: [{ startFight: true }] },
    { on: "victory", effects: [{ end: "Won" }] },
    ...triggers,
  ],
});
const CLIMB = { text: "Climb", test: { attitude: "celeritas" }, success: [{ end: "Over" }] };

/** Asserts that the share of each outcome is within four standard errors of its exact chance, and that no other occurs. */
function expectChances(report, expectedChances: Record<string, number>) {
  const counts = Object.fromEntries(listOutcomeRows(report).map(({ label, count }) => [tell(label), count]));
  expect(Object.keys(counts).sort()).toEqual(Object.keys(expectedChances).sort());
  for (const [name, chance] of Object.entries(expectedChances))
    expect(Math.abs(counts[name] / report.runs - chance), name).toBeLessThanOrEqual(
      4 * Math.sqrt((chance * (1 - chance)) / report.runs),
    );
  expect(report.endings.reduce((sum, { count }) => sum + count, report.defeats + report.stuck)).toBe(report.runs);
}

describe("a playtest agrees with exact chances", () => {
  test("when it picks evenly among the open choices", async () => {
    const closedExit = { ...createExit("Closed"), when: { flag: "never" } };
    const plan = await createPlan([
      { name: "Fork", choices: [createExit("Left"), closedExit, { text: "On", effects: [{ goTo: "Ford" }] }] },
      { name: "Ford", choices: [createExit("A"), createExit("B"), createExit("C", "bad")] },
    ]);
    const report = await playtest(plan, { runs: 4000 });
    expectChances(report, { Left: 1 / 2, A: 1 / 6, B: 1 / 6, C: 1 / 6 });
    expect(report.good.count).toBe(4000 - report.endings.find(({ outcome }) => outcome === "bad").count);
  });

  test("when the best hero makes a test that can be retried", async () => {
    const plan = await createPlan([{ name: "Gate", choices: [CLIMB, createExit("Home")] }]);
    // Each visit ends in Over with 0.5 × 0.6, and in Home with 0.5.
    expectChances(await playtest(plan, { runs: 4000 }), { Over: 0.3 / 0.8, Home: 0.5 / 0.8 });
  });

  test("when a failure closes the only choice", async () => {
    const report = await playtest(await createPlan([{ name: "Gate", choices: [{ ...CLIMB, once: true }] }]));
    expectChances(report, { Over: 0.6, Stuck: 0.4 });
    expect(report.stuckRuns).toMatchObject([{ scene: { name: "Gate" }, reason: { key: "playtest.stuck.deadEnd" } }]);
  });

  test("when a duel decides", async () => {
    const [{ probability }] = (await solve(await stage(createEncounter("espresso", ROGAR, BRUTE)))).sides;
    const report = await playtest(await createPlan([createYard(BRUTE)], [ROGAR]), { runs: 3000 });
    expectChances(report, { Won: probability, Defeated: 1 - probability });
    expect(report.losses).toMatchObject([{ scene: { name: "Yard" }, isFinal: true, count: report.defeats }]);
  });

  test("when a trigger on the map is one more option, unless it is out of reach", async () => {
    const walls = [{ from: { x: 6, y: 0 }, to: { x: 6, y: 3 } }];
    const triggers = [
      { on: "enter", at: { x: 5, y: 2 }, effects: [{ end: "Corner" }] },
      { on: "enter", at: { x: 7, y: 1 }, effects: [{ end: "Walled off" }] },
    ];
    const grid = { width: 8, height: 3, fog: true, start: { x: 0, y: 0 }, walls };
    const plan = await createPlan([{ name: "Hall", grid, triggers, choices: [createExit("Home")] }]);
    expectChances(await playtest(plan, { runs: 400 }), { Corner: 0.5, Home: 0.5 });
  });
});

test("a defeat that a trigger responds to is a loss in its scene, but not a defeat", async () => {
  const yard = createYard(BRUTE, [{ on: "defeat", effects: [{ end: "Captured", outcome: "bad" }] }]);
  const { defeats, losses, endings } = await playtest(await createPlan([yard], [ROGAR]), { runs: 50 });
  const { count, example } = endings.find(({ name }) => name === "Captured");
  expect([defeats, losses]).toEqual([0, [{ scene: { id: "yard", name: "Yard" }, isFinal: false, count, example }]]);
});

test.each([
  ["triggers", { triggers: [{ on: "enter", effects: [{ goTo: "Maze" }] }] }, /loop through Maze/],
  ["choices", { choices: [{ text: "Wait", effects: [{ setFlag: "waited" }] }] }, /not ended after 10,000 steps/],
])("%s that loop make a run stuck", async (_, fields, expectedReason) => {
  const { stuck, stuckRuns } = await playtest(await createPlan([{ name: "Maze", ...fields }]), { runs: 2 });
  expect([stuck, tell(stuckRuns[0].reason)]).toEqual([2, expect.stringMatching(expectedReason)]);
});

test("the report lists what no run reached", async () => {
  const plan = await createPlan([
    {
      name: "Gate",
      choices: [createExit("Home"), { text: "Unlock", when: { carrying: "Key" }, effects: [{ goTo: "Vault" }] }],
      triggers: [{ on: "enter", effects: [{ narrate: "Rain." }] }, { on: "victory" }],
    },
    { name: "Vault", choices: [createExit("Rich")] },
  ]);
  const rows = listUnreachedRows(await playtest(plan, { runs: 20 }));
  expect(rows.map(({ kind, label, scene }) => [kind, tell(label), scene?.name])).toEqual([
    ["ending", "Rich", undefined],
    ["scene", "Vault", undefined],
    ["choice", "Unlock", "Gate"],
    ["trigger", "no. 2, on a victory", "Gate"],
  ]);
});

test("the replay of each example ends as the report says", async () => {
  const gate = { name: "Gate", choices: [{ ...CLIMB, success: [{ goTo: "Yard" }] }, createExit("Home", "bad")] };
  const plan = await createPlan([gate, createYard(BRUTE)], [ROGAR]);
  const rows = listOutcomeRows(await playtest(plan, { runs: 100, seed: 9 }));
  expect(rows.map(({ outcome }) => outcome)).toEqual(["good", "bad", "defeat"]);
  for (const { outcome, example } of rows) {
    const { ending, lines } = await replayPlaytest(plan, example, 9);
    expect([ending.outcome, tell(lines.at(-1).text)]).toEqual([outcome, expect.stringMatching(/^The end: /)]);
  }
});

test("an aborted playtest reports the runs that it completed", async () => {
  const controller = new AbortController();
  const plan = await createPlan([{ name: "Gate", choices: [createExit("Home")] }]);
  const report = await playtest(plan, { runs: 1e9, signal: controller.signal, onProgress: () => controller.abort() });
  expect([report.runs, report.endings[0].count]).toEqual([1, 1]);
});

test.each([
  [[], HEROES, undefined, "playtest.fault.noScenes"],
  [[{ name: "Gate", choices: [CLIMB] }], [], undefined, "playtest.fault.noHeroes"],
  [[{ name: "Gate" }], HEROES, "bravely", "playtest.fault.tactic"],
])("a plan that cannot be played is rejected: %#", async (scenes, heroes, tactic, key) => {
  await expect(playtest({ ...(await createPlan(scenes, heroes)), tactic })).rejects.toMatchObject({ reason: { key } });
});
