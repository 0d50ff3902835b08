import { expect, it } from "vitest";
import { games } from "../games/all.ts";
import { getDefaultContent } from "../server/packs/testing/default-content.ts";
import { replay } from "./replay.ts";
import { stage } from "./scenario.ts";
import { simulate } from "./simulate.ts";
import { createEncounter, createMember } from "./testing/encounters.ts";

const { heroes: HEROES, npcs: NPCS } = getDefaultContent("trinity");

/** Returns the next command of the first side's first member, with ids replaced by names. `mutateState` runs first. */
async function getNextCommand(encounter, mutateState = () => {}) {
  const { state, tactics } = await stage(encounter);
  mutateState(state, Object.fromEntries(state.characters.map((character) => [character.name, character])));
  const entities = [...state.characters, ...state.characters.flatMap(({ items }) => items)];
  const command = games.espresso.fights.createChooser(state, tactics)();
  return JSON.parse(JSON.stringify(command), (_, value) => entities.find(({ id }) => id === value)?.name ?? value);
}

const createHero = (tactic, overrides = {}) => createMember("Hero", 5, 5, { tactic, ...overrides });
const FOES = [
  createMember("Far", 6, 1, { at: { x: 9, y: 0 } }),
  createMember("Near", 5, 1, { at: { x: 1, y: 0 } }),
  createMember("Weak", 2, 1, { at: { x: 0, y: 8 } }),
];
const HOME = { at: { x: 0, y: 0 } };
const unpositionedFoes = FOES.map(({ at: _, ...foe }) => foe);

it("melee strikes the first enemy listed who still stands, and walks to one who is far", async () => {
  expect(await getNextCommand(createEncounter("espresso", createHero("melee"), unpositionedFoes))).toMatchObject({
    type: "attack",
    target: "Far",
  });
  const killFarFoe = (_, { Far }) => Object.assign(Far, { dead: true, hitPoints: 0, items: [] });
  expect(
    await getNextCommand(createEncounter("espresso", createHero("melee"), unpositionedFoes), killFarFoe),
  ).toMatchObject({ target: "Near" });
  expect(await getNextCommand(createEncounter("espresso", createHero("melee", HOME), FOES))).toMatchObject({
    type: "move",
    to: { x: 5, y: 0 },
  });
});

it("nearest strikes whoever is closest, with what hurts most", async () => {
  expect(await getNextCommand(createEncounter("espresso", createHero("nearest", HOME), FOES))).toMatchObject({
    kind: "melee",
    target: "Near",
  });
  const armedHero = createHero("nearest", { ...HOME, items: [{ name: "Bolt", damage: 4, mana: 9 }] });
  expect(await getNextCommand(createEncounter("espresso", armedHero, FOES))).toMatchObject({
    type: "use",
    item: "Bolt",
  });
  expect(
    await getNextCommand(createEncounter("espresso", armedHero, FOES), (_, { Hero }) => Hero.mana--),
  ).toMatchObject({ type: "attack" });
});

it("focus-weakest counts armour as well as hit points", async () => {
  expect(
    await getNextCommand(createEncounter("espresso", createHero("focus-weakest"), unpositionedFoes)),
  ).toMatchObject({ target: "Weak" });
  const armouredFoes = unpositionedFoes.with(2, { ...unpositionedFoes[2], items: [{ name: "Plate", armour: 9 }] });
  expect(await getNextCommand(createEncounter("espresso", createHero("focus-weakest"), armouredFoes))).toMatchObject({
    target: "Near",
  });
});

it("keep-at-range shoots twice, and then backs away", async () => {
  const encounter = createEncounter("espresso", createHero("keep-at-range", { at: { x: 2, y: 0 } }), FOES[1]);
  expect(await getNextCommand(encounter)).toMatchObject({ type: "attack", kind: "ranged" });
  expect(await getNextCommand(encounter, ({ fight }) => Object.assign(fight, { spent: 2 }))).toMatchObject({
    type: "move",
    to: { x: 7, y: 0 },
  });
});

it("heal-when-low heals the worst off at half or less, and otherwise fights", async () => {
  const items = [2, 5].map((healing) => ({ name: `Salve ${healing}`, healing }));
  const encounter = createEncounter(
    "espresso",
    [createHero("heal-when-low", { items }), createMember("Ally", 5, 1)],
    unpositionedFoes,
  );
  const createHitPointSetter =
    (heroHitPoints, allyHitPoints) =>
    (_, { Hero, Ally }) => {
      [Hero.hitPoints, Ally.hitPoints] = [heroHitPoints, allyHitPoints];
    };
  expect(await getNextCommand(encounter, createHitPointSetter(6, 6))).toMatchObject({ type: "attack" });
  expect(await getNextCommand(encounter, createHitPointSetter(5, 6))).toMatchObject({
    type: "use",
    item: "Salve 5",
    target: "Hero",
  });
  expect(await getNextCommand(encounter, createHitPointSetter(5, 3))).toMatchObject({ type: "use", target: "Ally" });
});

it("in Trinity, all-in never cancels, and thrifty spends nothing", async () => {
  async function collectMessageKeys(tactic) {
    const scenario = await stage(
      createEncounter("trinity", { ...HEROES.Halla, tactic }, { ...NPCS.Thug, count: 3, tactic }),
    );
    const replays = await Promise.all([1, 2, 3, 4, 5, 6].map((trial) => replay(scenario, trial)));
    return replays.flatMap(({ lines }) => lines.map(({ text }) => text.key)).join(" ");
  }
  const [balanced, allIn, thrifty] = await Promise.all(["balanced", "all-in", "thrifty"].map(collectMessageKeys));
  const [CANCEL, SPEND] = [/trinity\.log\.cancel(s|led)?\b/, /trinity\.log\.(spent|determination)/];
  expect([balanced, allIn].map((keys) => CANCEL.test(keys))).toEqual([true, false]);
  expect([allIn, thrifty].map((keys) => SPEND.test(keys))).toEqual([true, false]);
});

it("in Trinity, a lone side works toward its goal against the clock and the story guide's pools", async () => {
  const task = {
    game: "trinity",
    rounds: 1,
    sides: [{ name: "A", goal: { kind: "progress", die: "d8" }, members: [HEROES.Tam] }],
  };
  const soloReport = await simulate(await stage(task), { runs: 300 });
  expect([soloReport.sides[0].wins > 0, soloReport.stalemates > 0, soloReport.rounds.longest]).toEqual([true, true, 1]);
  const stormEncounter = {
    ...task,
    pools: [{ name: "Storm", dice: ["d12", "d12", "d12", "d12", "d12", "d12"] }],
    sides: [...task.sides, { name: "B" }],
  };
  expect((await simulate(await stage(stormEncounter), { runs: 300 })).sides[0].wins).toBeLessThan(
    soloReport.sides[0].wins,
  );
});
