import { stringify } from "yaml";
import { getDemoCommands } from "../src/server/packs/testing/default-content.ts";
import { runInFreshProcess } from "./fresh-process.ts";
import { compareAtBothSizes, type Figure } from "./measure.ts";
import { buildAdventureText, buildCharacter, buildEncounter, buildExpression, buildScript } from "./samples.ts";

const toLiteral = JSON.stringify;

/** Returns source code that sets up a game's demo with its cast multiplied by `scale`. */
const buildDemoSource = (game: string, scale: number) => `
  const table = new lib.MemoryTable(lib.games[${toLiteral(game)}]);
  const sendOrThrow = (command) => { const entry = table.send(lib.MAGISTER, command); if (lib.isRefusal(entry)) throw new Error(entry.refused.key); };
  ${toLiteral(getDemoCommands(game))}.forEach(sendOrThrow);
  const cast = table.state.characters.filter(({ isPool }) => !isPool).map(({ id }) => table.game.tabletop.getDesign(table.state, id));
  for (let copy = 1; copy < ${scale}; copy++)
    for (const design of cast) sendOrThrow({ type: "addNpcs", character: { ...design, name: design.name + " of " + copy }, hidden: false });`;

interface BenchmarkCall {
  setUp?: string;
  call: string;
}

const CALLS: Record<string, { budget: number; growth?: number; buildCall(scale: number): BenchmarkCall }> = {
  roll: { budget: 0.1, buildCall: (scale) => ({ call: `roll(${toLiteral(buildExpression(scale))}).working` }) },
  // Ten times the dice give ten times the outcomes, each with a fraction ten times as long.
  odds: {
    budget: 10,
    growth: 100,
    buildCall: (scale) => ({
      call: `odds(${toLiteral(buildExpression(scale))}).outcomes.map(({ fraction }) => fraction)`,
    }),
  },
  readCharacter: {
    budget: 10,
    buildCall: (scale) => ({ call: `await lib.readCharacter(${toLiteral(stringify(buildCharacter(scale)))})` }),
  },
  playScript: {
    budget: 100,
    buildCall: (scale) => ({
      call: `await lib.playScript(${toLiteral(stringify(buildScript(scale), { aliasDuplicateObjects: false }))})`,
    }),
  },
  // Ten times the fighters take ten times the actions, and each picks its target from ten times as many.
  simulate: {
    budget: 100,
    growth: 100,
    buildCall: (scale) => ({
      setUp: `const scenario = await sim.stage(${toLiteral(buildEncounter(scale))});`,
      call: "await sim.simulate(scenario, { runs: 200, workers: 1 })",
    }),
  },
  readPackText: {
    budget: 100,
    buildCall: (scale) => ({ call: `await sim.readPackText(${toLiteral(buildAdventureText(scale))})` }),
  },
  playtest: {
    budget: 500,
    buildCall: (scale) => ({
      setUp: `const pack = await sim.readPackText(${toLiteral(buildAdventureText(scale))});`,
      call: "await sim.playtest({ pack }, { runs: 100, workers: 1 })",
    }),
  },
  ...Object.fromEntries(
    ["espresso", "moka", "cappuccino", "trinity", "arc"].map((game) => [
      `a whole view of ${game}`,
      {
        budget: 1,
        buildCall: (scale: number) => ({ setUp: buildDemoSource(game, scale), call: "table.view(lib.MAGISTER)" }),
      },
    ]),
  ),
};

/** Returns the mean time of `call` over 0.3 s, after a warm-up of the same length. */
const timeCall = ({ setUp = "", call }: BenchmarkCall) =>
  runInFreshProcess<number>(`
    import * as lib from "../dist/index.js";
    import { roll } from "../dist/dice/index.js";
    import { odds } from "../dist/odds/index.js";
    import * as sim from "../dist/entries/sim-node.js";
    ${setUp}
    async function measureMeanMs() {
      let [count, startTime] = [0, performance.now()];
      for (; performance.now() - startTime < 300; count++) ${call};
      return (performance.now() - startTime) / count;
    }
    await measureMeanMs();
    console.log(await measureMeanMs());`);

export const benchmarkLibrary = (): Figure[] =>
  Object.entries(CALLS).flatMap(([name, { budget, growth, buildCall }]) =>
    compareAtBothSizes(`the library: ${name}`, [timeCall(buildCall(1)), timeCall(buildCall(10))], budget, growth),
  );
