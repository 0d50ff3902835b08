import { generateDungeon } from "./dungeon-map.ts";
import { runInFreshProcess } from "./fresh-process.ts";
import { computeMedian, type Figure } from "./measure.ts";

const ROUND_COUNT = 3;
const TACTICS = ["nearest", "nearest", "focus-weakest", "keep-at-range", "heal-when-low", "melee"];
const HERO = {
  corpus: 8,
  celeritas: 5,
  animus: 3,
  items: [
    { name: "Sword", attitude: "corpus", bonus: 3 },
    { name: "Mail", armour: 20 },
  ],
};
const GOBLIN = { name: "Goblin", corpus: 4, celeritas: 4, animus: 1 };

/** @public The measured process imports it, since its JSON is too long for a command line. */
export function buildDungeonEncounter() {
  const { grid, heroPositions, npcPositions } = generateDungeon();
  const heroes = heroPositions.map((at, index) => ({ ...HERO, name: "Hero", tactic: TACTICS[index], at }));
  const sides = [
    { name: "Heroes", members: heroes },
    { name: "Goblins", tactic: "nearest", members: npcPositions.map((at) => ({ ...GOBLIN, at })) },
  ];
  return { game: "espresso", grid, sides };
}

interface Rates {
  trials: number;
  actions: number;
}

/** Simulates in a new process, and divides by its processor time. `isOpen` removes the barriers and keeps the positions. */
const measureRates = (scenario: string, runs: number, isOpen: boolean) =>
  runInFreshProcess<Rates>(`
    import { readFileSync } from "node:fs";
    import * as sim from "../dist/entries/sim-node.js";
    import { buildDungeonEncounter } from "./walled-fights.ts";
    const readExample = (name) => readFileSync("../examples/espresso/" + name, "utf8");
    const scenario = ${scenario};
    const { scene } = scenario.state;
    if (${isOpen}) scene.grid = { width: scene.grid.width, height: scene.grid.height };
    await sim.simulate(scenario, { runs: ${runs / 10}, seed: 2, workers: 1 });
    const usageBefore = process.threadCpuUsage();
    const { actions, stalemates } = await sim.simulate(scenario, { runs: ${runs}, workers: 1 });
    const { user, system } = process.threadCpuUsage(usageBefore);
    if (stalemates > ${runs / 100}) throw new Error(stalemates + " of ${runs} trials were stalemates");
    const seconds = (user + system) / 1e6;
    console.log(JSON.stringify({ trials: ${runs} / seconds, actions: actions / seconds }));`);

function compareWithOpenGround(name: string, scenario: string, runs: number): Figure[] {
  const rounds = Array.from({ length: ROUND_COUNT }, () =>
    [false, true].map((isOpen) => measureRates(scenario, runs, isOpen)),
  );
  return (["trials", "actions"] as const).map((rate) => {
    const [ours, openRate] = [0, 1].map((index) => computeMedian(rounds.map((round) => round[index][rate])));
    const peer = openRate / 2;
    return {
      name: `simulating ${name}`,
      ours,
      peer,
      peerName: "half its rate in the open",
      unit: `${rate}/s`,
      ratio: ours / peer,
    };
  });
}

export const benchmarkWalledFights = async (): Promise<Figure[]> => [
  ...compareWithOpenGround(
    "seven in two rooms",
    "(await sim.readEncounter(readExample('guardroom.yaml'), readExample)).scenario",
    20_000,
  ),
  ...compareWithOpenGround("6 against 100 among 2,400 walls", "await sim.stage(buildDungeonEncounter())", 300),
];
