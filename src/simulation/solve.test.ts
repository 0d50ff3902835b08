import { expect, it } from "vitest";
import { getDefaultContent } from "../server/packs/testing/default-content.ts";
import { listEspressoBuilds, solveBuildDuels } from "./builds.ts";
import { stage } from "./scenario.ts";
import { simulate } from "./simulate.ts";
import { solve } from "./solve.ts";
import { BRUTE, createEncounter, createMember, ELIKKI, GUARD, ROGAR, SWORD } from "./testing/encounters.ts";

const { heroes: HEROES } = getDefaultContent("trinity");

const solveEncounter = async (encounter) => solve(await stage(encounter));

it.each([
  ["Rogar beat the brute", createEncounter("espresso", ROGAR, BRUTE), 0.597953505711566],
  ["Elikki beat a 40/30/30 human", createEncounter("moka", ELIKKI, GUARD), 0.741102796252389],
])("computes the known probability that %s", async (_, encounter, chance) => {
  const { sides, stalemate } = await solveEncounter(encounter);
  expect(sides[0].probability).toBeCloseTo(chance, 13);
  expect(sides[1].probability).toBeCloseTo(1 - chance, 13);
  expect(stalemate).toBe(0);
});

const TRINKETS = [1, 2, 3, 4, 5].map((number) => ({ name: `Trinket ${number}` }));
const POTION = { name: "Potion", healing: 4, singleUse: true };
const HEX = { name: "Hex", damage: 2, mana: 4, test: true, attitude: "corpus", bonus: -2, turns: 2 };
const BOW = { name: "Bow", attitude: "celeritas", bonus: 2 };

it.each([
  ["plain blows", ROGAR, BRUTE],
  ["a sword that a wound makes its bearer drop", { ...ROGAR, items: [...TRINKETS, SWORD] }, BRUTE],
  [
    "armour dropped before the first blow",
    createMember("Mule", 3, 1, { items: [...TRINKETS, POTION, ...BRUTE.items] }),
    createMember("Rat", 3, 2),
  ],
  ["potions", { ...ROGAR, items: [SWORD, POTION, POTION], tactic: "heal-when-low" }, BRUTE],
  ["a spell with a lasting effect", createMember("Witch", 4, 3, { animus: 7, items: [HEX], tactic: "nearest" }), BRUTE],
  [
    "an archer on a grid",
    createMember("Archer", 3, 2, { items: [BOW], tactic: "keep-at-range", at: { x: 0, y: 0 } }),
    createMember("Wolf", 3, 1, { at: { x: 3, y: 0 } }),
  ],
])("agrees with the simulator on %s", async (_, first, second) => {
  const scenario = await stage(createEncounter("espresso", first, second));
  const [{ probability }] = (await solve(scenario)).sides;
  const { sides, runs } = await simulate(scenario, { runs: 4000 });
  expect(probability).toBeGreaterThan(0.02);
  expect(Math.abs(sides[0].chance - probability)).toBeLessThan(4 * Math.sqrt((probability * (1 - probability)) / runs));
});

it("drops the last-listed item first", async () => {
  const computeWinProbability = async (items) =>
    (await solveEncounter(createEncounter("espresso", { ...ROGAR, items }, BRUTE))).sides[0].probability;
  expect(await computeWinProbability([SWORD, ...TRINKETS])).toBeCloseTo(0.597953505711566, 13);
  expect(await computeWinProbability([...TRINKETS, SWORD])).toBeLessThan(0.5);
});

it("counts the probability remaining after 1,000 rounds as a stalemate, as the simulator does", async () => {
  // Corpus 2 deals one point in a turn out of ten, and Corpus 1 none.
  const post = { ...createMember("Post", 1, 1), items: [{ name: "Plate", armour: 98 }] };
  const scenario = await stage(createEncounter("espresso", createMember("Rat", 2, 2), post));
  const { stalemate } = await solve(scenario);
  // The chance of fewer than 100 hits in 1,000 tries at one in ten.
  expect(stalemate).toBeCloseTo(0.48458, 5);
  const report = await simulate(scenario, { runs: 100 });
  expect(report.stalemate.low < stalemate && stalemate < report.stalemate.high).toBe(true);
  expect(report.rounds.longest).toBeLessThanOrEqual(1000);
});

it.each([
  ["three fighters", createEncounter("espresso", ROGAR, { ...BRUTE, count: 2 }), "sim.fault.notADuel"],
  ["Trinity", createEncounter("trinity", HEROES.Halla, HEROES.Tam), "sim.fault.notADuel"],
  [
    "two giants",
    createEncounter("espresso", createMember("One", 900, 1), createMember("Other", 900, 1)),
    "sim.fault.duelBudget",
  ],
])("refuses to solve %s", async (_, encounter, key) => {
  await expect(solveEncounter(encounter)).rejects.toMatchObject({ faults: [{ message: { key } }] });
});

it("solves all 36 Espresso builds against each other, averaging the orders on a tie", async () => {
  const builds = listEspressoBuilds();
  const rows = [];
  for await (const row of solveBuildDuels()) rows.push(row);
  expect(rows.map(({ length }) => length)).toEqual(Array.from({ length: 36 }, (_, index) => index + 1));
  for (const [buildIndex, row] of rows.entries()) {
    expect(row[buildIndex].win).toBe(row[buildIndex].lose);
    for (const [opponentIndex, { stalemate }] of row.entries())
      expect(stalemate === 1).toBe(builds[buildIndex].corpus === 1 && builds[opponentIndex].corpus === 1);
  }
  const findBuildIndex = (corpus, celeritas) =>
    builds.findIndex((build) => build.corpus === corpus && build.celeritas === celeritas);
  const [five, six] = [createMember("Five", 5, 2), createMember("Six", 6, 2)];
  const [sixFirst, fiveFirst] = [
    await solveEncounter(createEncounter("espresso", six, five)),
    await solveEncounter(createEncounter("espresso", five, six)),
  ];
  expect(rows[findBuildIndex(6, 2)][findBuildIndex(5, 2)].win).toBeCloseTo(
    (sixFirst.sides[0].probability + fiveFirst.sides[1].probability) / 2,
    14,
  );
  expect(rows[findBuildIndex(6, 3)][findBuildIndex(5, 2)].win).toBeCloseTo(sixFirst.sides[0].probability, 14);
});
