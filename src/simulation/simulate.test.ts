import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createTrialDice } from "../dice/sources.ts";
import { MAGISTER } from "../engine/audience.ts";
import { MemoryTable } from "../engine/memory-table.ts";
import { games } from "../games/all.ts";
import { englishTranslator } from "../games/translators.ts";
import { getDefaultContent, getDemoCommands } from "../server/packs/testing/default-content.ts";
import { cloneAsJson } from "../util/json-clone.ts";
import { replay } from "./replay.ts";
import { stage, stageScene } from "./scenario.ts";
import { simulate } from "./simulate.ts";
import { BRUTE, createEncounter, createMember, listFastTactics, ROGAR } from "./testing/encounters.ts";
import { createTrialRunner } from "./trial.ts";

const FIGHTING_GAME_IDS = ["espresso", "moka", "trinity"];

function createEncounterArbitrary(game) {
  const { sides } = games[game].fights;
  const { heroes, npcs } = getDefaultContent(game);
  const member = fc
    .tuple(
      fc.constantFrom(...Object.values({ ...heroes, ...npcs })),
      fc.constantFrom(...listFastTactics(games[game].fights)),
      fc.integer({ min: 1, max: 2 }),
    )
    .map(([character, tactic, count]) => ({ ...character, tactic, count }));
  const grid = fc.record({ width: fc.integer({ min: 4, max: 12 }), height: fc.integer({ min: 4, max: 12 }) });
  const options = game === "espresso" ? fc.record({ edition: fc.constantFrom("16.08", "26.11") }) : fc.constant({});
  return fc
    .tuple(
      fc.array(fc.array(member, { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: Math.min(3, sides.max) }),
      game === "trinity" ? fc.constant({}) : fc.record({ grid, options }, { requiredKeys: ["options"] }),
    )
    .map(([members, extraFields]) => ({ ...createEncounter(game, ...members), ...extraFields }));
}

const translateLines = ({ lines }) => lines.map(({ text }) => englishTranslator.tell(text));

it.each(FIGHTING_GAME_IDS)("plays any %s encounter exactly as a table would, given the same commands and dice", (id) =>
  fc.assert(
    fc.asyncProperty(createEncounterArbitrary(id), fc.integer({ min: 1, max: 1000 }), async (encounter, trial) => {
      const scenario = await stage(encounter);
      const replayLines = translateLines(await replay(scenario, trial, 7));
      const { fights } = games[id];
      const table = new MemoryTable(games[id], { dice: createTrialDice(7, trial) });
      table.table.play = cloneAsJson(scenario.state);
      const tableLines = [];
      while (fights.getRound(table.state) > 0 && tableLines.length < Math.min(replayLines.length, 400))
        tableLines.push(...translateLines(table.send(MAGISTER, fights.createChooser(table.state, scenario.tactics)())));
      expect(replayLines.slice(0, tableLines.length)).toEqual(tableLines);
      expect(tableLines.length).toBeGreaterThan(0);

      const stateBefore = JSON.stringify(scenario.state);
      const { sides, stalemates } = await simulate(scenario, { runs: 5 });
      expect(sides.reduce((sum, { wins }) => sum + wins, stalemates)).toBe(5);
      expect(JSON.stringify(scenario.state)).toBe(stateBefore);
    }),
    { seed: 5, numRuns: 25 * Number(process.env.PROPERTY_EFFORT ?? 1) },
  ),
);

function freezeDeep(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freezeDeep);
  return value;
}

it.each(FIGHTING_GAME_IDS)("ends an unobserved %s trial as an observed one, and mutates no shared state", (id) =>
  fc.assert(
    fc.asyncProperty(createEncounterArbitrary(id), async (encounter) => {
      const scenario = await stage(encounter);
      const { fights } = games[id];
      // A later copy is of a trial's own state, for the stalemate check.
      const copyState = (state) => fights.copyState(fights.getRound(state) === 1 ? freezeDeep(state) : state);
      const runUnobserved = createTrialRunner({ ...games[id], fights: { ...fights, copyState } }, scenario);
      const runObserved = createTrialRunner(games[id], scenario, () => {});
      // Only an observed trial has open tests and requests for mishaps.
      const omitTests = (result) =>
        cloneAsJson({ ...result, state: { ...result.state, tests: undefined, requests: undefined } });
      for (const trial of [1, 2]) expect(omitTests(runUnobserved(7, trial))).toEqual(omitTests(runObserved(7, trial)));
    }),
    { seed: 6, numRuns: 20 * Number(process.env.PROPERTY_EFFORT ?? 1) },
  ),
);

it("uses an independent dice stream per trial, so that a replay reproduces it", async () => {
  const scenario = await stage(createEncounter("espresso", ROGAR, BRUTE));
  const report = await simulate(scenario, { runs: 40, seed: 9 });
  const replays = await Promise.all(Array.from({ length: 40 }, (_, index) => replay(scenario, index + 1, 9)));
  for (const { name, wins, example, members } of report.sides) {
    const wonReplays = replays.filter(({ winners }) => winners[0] === name);
    expect([wonReplays.length, wonReplays[0].trial, members[0].falls]).toEqual([wins, example, 40 - wins]);
  }
  const lengths = replays.map(
    (trialReplay) => 1 + translateLines(trialReplay).filter((line) => /^Round \d/.test(line)).length,
  );
  expect(report.rounds.mean).toBeCloseTo(lengths.reduce((sum, length) => sum + length) / 40, 12);
  expect(report.actions).toBe(replays.flatMap(({ lines }) => lines.filter(({ dice }) => dice)).length);
  expect((await simulate(scenario, { runs: 40, seed: 10 })).actions).not.toBe(report.actions);
});

it("rolls uniform, independent first dice in adjacent trials", () => {
  const pairs = Array(100).fill(0);
  for (let trial = 1; trial <= 50_000; trial++)
    pairs[10 * (createTrialDice(1, trial)(10) - 1) + createTrialDice(1, trial + 1)(10) - 1]++;
  // With 99 degrees of freedom, chi-squared exceeds 150 with a probability below 0.001.
  expect(pairs.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(150);
});

it("detects a non-terminating fight early, and counts it as a stalemate", async () => {
  const report = await simulate(
    await stage(createEncounter("espresso", createMember("One", 1, 2), createMember("Other", 1, 1))),
    { runs: 50 },
  );
  expect(report).toMatchObject({ stalemates: 50, rounds: null, sides: [{ wins: 0 }, { wins: 0 }] });
  expect(report.actions).toBeLessThan(50 * 200);
});

it("reports progress, and resolves with a partial report when aborted", async () => {
  const [controller, runCounts] = [new AbortController(), []];
  const scenario = await stage(createEncounter("espresso", ROGAR, BRUTE));
  const onProgress = ({ runs }) => runCounts.push(runs) === 4 && controller.abort();
  const { seconds: _, ...partialReport } = await simulate(scenario, {
    runs: 1e9,
    onProgress,
    signal: controller.signal,
  });
  expect(runCounts).toHaveLength(4);
  expect(await simulate(scenario, { runs: runCounts[3] })).toMatchObject(partialReport);
});

it("adds a member count above LIMITS.npcsAtOnce", async () => {
  const { sides } = await simulate(await stage(createEncounter("espresso", ROGAR, { ...BRUTE, count: 120 })), {
    runs: 2,
  });
  expect(new Set(sides[1].members.map(({ name }) => name)).size).toBe(120);
});

it.each(FIGHTING_GAME_IDS)("stages %s's current scene from the Magister's view", async (id) => {
  const game = games[id];
  const table = new MemoryTable(game, { dice: createTrialDice(3, 1) });
  for (const command of getDemoCommands(game.id)) table.send(MAGISTER, command);
  for (const command of game.fights.buildStartCommands(table.state)) table.send(MAGISTER, command);
  const tactics = new Map(table.state.characters.map(({ id }) => [id, game.fights.tactics[1]]));
  for (let step = 0; step < 17; step++) table.send(MAGISTER, game.fights.createChooser(table.state, tactics)());

  const sides = [...new Set(table.state.characters.map(({ side }) => side))].map((key) => ({
    key,
    name: key,
    tactic: game.fights.tactics[1],
  }));
  const scenario = await stageScene({ game: id, fragments: table.view(MAGISTER), revealed: [], sides });
  const directScenario = { ...scenario, state: cloneAsJson(table.state) };
  const [viewReport, directReport] = [
    await simulate(scenario, { runs: 60 }),
    await simulate(directScenario, { runs: 60 }),
  ];
  const getFalls = ({ sides }) =>
    Object.fromEntries(sides.flatMap(({ members }) => members.map(({ name, falls }) => [name, falls])));
  expect([viewReport.actions, getFalls(viewReport)]).toEqual([directReport.actions, getFalls(directReport)]);
});
