import { expect, test } from "vitest";
import { stage } from "../../../../simulation/scenario.ts";
import { simulate } from "../../../../simulation/simulate.ts";
import { solve } from "../../../../simulation/solve.ts";
import { BRUTE, createPartyTable2611, createTable2611, MAGE, ROGAR } from "../../testing/test-table.ts";
import { espresso } from "../index.ts";

/** Returns the command that `tactic` chooses for the active character, with its target's name. */
function chooseCommand(table, tactic = "nearest") {
  const { state } = table;
  const { who: _who, ...command } = espresso.fights.createChooser(state, new Map([[state.fight.turn, tactic]]))();
  return { ...command, target: state.characters.find(({ id }) => id === command.target)?.name };
}

const createMageTurn = () => createPartyTable2611().startFight().passTurns();

test("a mage spends enough Mana to kill on any success", () => {
  expect(chooseCommand(createMageTurn())).toEqual({ type: "cast", effect: "damage", mana: 15, target: "Brute" });
});

test("with too little Mana for all its enemies, it counts on the mean successes", () => {
  expect(chooseCommand(createMageTurn().addNpc(BRUTE))).toMatchObject({ type: "cast", mana: 12 });
});

test("it risks only 1 Mana on a third action at 40%", () => {
  expect(chooseCommand(createMageTurn().setValues("Mage", { spent: 2 }))).toMatchObject({ type: "cast", mana: 1 });
});

test("with no Mana it rests, unless its weapon is worth more", () => {
  const table = createMageTurn().setValues("Mage", { mana: 0 });
  expect(chooseCommand(table).type).toBe("rest");
  expect(chooseCommand(table.setValues("Mage", { corpus: 6 })).type).toBe("attack");
});

test("it approaches a target that is far beyond its Range", () => {
  const table = createTable2611().setGrid(20, 3).addHero(MAGE, "bob", { x: 0, y: 0 });
  table.addNpc(BRUTE, { at: { x: 12, y: 0 } }).startFight();
  expect(chooseCommand(table).type).toBe("move");
});

test("heal-when-low heals an ally at half its hit points", () => {
  const table = createMageTurn().setValues("Rogar", { hitPoints: 6 });
  expect(chooseCommand(table, "heal-when-low").effect).toBe("damage");
  table.setValues("Rogar", { hitPoints: 2 });
  expect(chooseCommand(table, "heal-when-low")).toEqual({ type: "cast", effect: "healing", mana: 5, target: "Rogar" });
});

test("a fighter never casts, nor does the tactic melee", () => {
  expect(chooseCommand(createPartyTable2611({ rogar: { items: [] } }).startFight()).type).toBe("attack");
  expect(chooseCommand(createMageTurn(), "melee").type).toBe("attack");
});

const stageDuel = (edition, first, second) =>
  stage({
    game: "espresso",
    options: { edition },
    sides: [first, second].map((member) => ({ name: member.name, tactic: "nearest", members: [member] })),
  });

test("a mage's exact duel agrees with its simulation", async () => {
  const scenario = await stageDuel("26.11", { ...MAGE, corpus: 3, items: [{ name: "Robe", armour: 2 }] }, BRUTE);
  const [{ probability }] = (await solve(scenario)).sides;
  const { sides } = await simulate(scenario, { runs: 4000, seed: 1 });
  expect(probability).toBeGreaterThan(0.7);
  expect(Math.abs(sides[0].wins / 4000 - probability)).toBeLessThan(0.02);
});

test("a duel with no mage has the same odds in both editions", async () => {
  for (const edition of ["16.08", "26.11"])
    expect((await solve(await stageDuel(edition, ROGAR, BRUTE))).sides[0].probability).toBeCloseTo(
      0.597953505711566,
      12,
    );
});
