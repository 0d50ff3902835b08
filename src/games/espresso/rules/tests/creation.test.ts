import { expect, it } from "vitest";
import { getDefaultContent } from "../../../../server/packs/testing/default-content.ts";
import { fitDesignToBudget } from "../../../ars/tabletop/rules/creation.ts";
import { createPebbles, EspressoTestTable, MIRA, ROGAR, SWORD } from "../../testing/test-table.ts";
import { espresso } from "../index.ts";
import { espressoRuleset } from "../ruleset.ts";

const { heroes: HEROES } = getDefaultContent("espresso");

const buildCreateCommand = (character, fields = {}) => ({ type: "createCharacter", character, ...fields });
const buildHeroCommand = (corpus, celeritas, animus, items = []) =>
  buildCreateCommand({ name: "Hero", corpus, celeritas, animus, items });

it("gives Rogar 10 hit points, load 10, Movement 3, Range 6, 6 Mana and 10 coins", () => {
  const derived = { hitPoints: 10, load: 10, movement: 3, range: 6, mana: 6, coins: 10 };
  expect(espresso.characters.sheet(ROGAR).derived).toEqual(derived);
  expect(new EspressoTestTable().addHero(ROGAR).getSheet("Rogar")).toMatchObject({
    derived,
    hitPoints: 10,
    mana: 6,
    coins: 10,
  });
});

it("has 36 legal builds with 10 points", () => {
  const table = new EspressoTestTable();
  const values = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const builds = values.flatMap((a) => values.flatMap((b) => values.map((c) => buildHeroCommand(a, b, c))));
  expect(builds.filter((command) => !table.preview("ann", command).refused)).toHaveLength(36);
});

it("has power levels of 5, 10, 15 and 20 points", () => {
  expect(espressoRuleset.powerLevels).toEqual({ weak: 5, normal: 10, expert: 15, heroic: 20 });
});

it("keeps each Attitude from 1 to 8 even for a Heroic character", () => {
  const table = new EspressoTestTable();
  table.sendAsMagister({ type: "setOptions", options: { points: 20 } });
  expect(table.expectRefusal("ann", buildHeroCommand(9, 8, 3))).toMatch(/Corpus is 9.*from 1 to 8/);
  table.sendAs("ann", buildHeroCommand(8, 8, 4));
  expect(table.getCharacter("Hero").hitPoints).toBe(16);
});

it("reports unspent or overspent points, and lists every validation issue", () => {
  const table = new EspressoTestTable();
  expect(table.expectRefusal("ann", buildHeroCommand(3, 3, 2))).toMatch(/Spend 2 more/);
  expect(table.expectRefusal("ann", buildHeroCommand(9, 0, 2))).toMatch(/Corpus is 9.*Celeritas is 0.*Take 1 back/);
});

it("lets only the Magister grant another budget", () => {
  const table = new EspressoTestTable();
  const character = { ...MIRA, corpus: 7, points: 13 };
  expect(table.expectRefusal("ann", buildCreateCommand(character))).toMatch(/Only the Magister/);
  table.sendAsMagister(buildCreateCommand(character, { seat: "ann" }));
  expect(table.getCharacter("Mira")).toMatchObject({ corpus: 7, seat: "ann" });
});

it("lets the Magister give an NPC any values", () => {
  expect(
    new EspressoTestTable().addNpc({ name: "Dragon", corpus: 40, celeritas: 0, animus: 12 }).getCharacter("Dragon")
      .hitPoints,
  ).toBe(80);
});

it("charges for starting gear, unless the Magister grants it", () => {
  const table = new EspressoTestTable();
  expect(table.expectRefusal("ann", buildCreateCommand(ROGAR))).toMatch(/costs 20 coins, and there are only 10/);
  table.sendAs("bob", buildCreateCommand({ ...MIRA, items: [SWORD] }));
  table.sendAsMagister({ type: "setOptions", options: { freeGear: true } });
  table.sendAs("ann", buildCreateCommand(ROGAR));
  expect([table.getCharacter("Mira").coins, table.getCharacter("Rogar").coins]).toEqual([0, 10]);
});

it("refuses more starting items than the load", () => {
  expect(new EspressoTestTable().expectRefusal("ann", buildHeroCommand(1, 5, 4, createPebbles(3)))).toMatch(
    /3 items are more than the load of 2/,
  );
});

it("gives a player one living character, and a new one when that dies", () => {
  const table = new EspressoTestTable().addHero(ROGAR, "ann");
  expect(table.expectRefusal("ann", buildCreateCommand(MIRA))).toBe("You already play Rogar.");
  table.sendAsMagister({ type: "damage", who: "Rogar", amount: 10 });
  table.sendAs("ann", buildCreateCommand(MIRA));
  expect(table.getCharacter("Mira").seat).toBe("ann");
});

it("lets a player claim a hero that is free, or whose player has left, and never an NPC", () => {
  const table = new EspressoTestTable().addHero(ROGAR).addNpc(MIRA);
  const buildClaimCommand = (name) => ({ type: "claimCharacter", who: name });
  expect(table.expectRefusal("ann", buildClaimCommand("Mira"))).toMatch(/not free/);
  table.sendAs("ann", buildClaimCommand("Rogar"));
  expect(table.expectRefusal("bob", buildClaimCommand("Rogar"))).toMatch(/not free/);
  table.sendAsMagister({ type: "removeSeat", seat: "ann" });
  table.sendAs("bob", buildClaimCommand("Rogar"));
  expect(table.getCharacter("Rogar").seat).toBe("bob");
});

it.each(Object.values(HEROES))("fits $name to every budget with a valid, affordable design", (hero) => {
  for (let points = 3; points <= 24; points++) {
    for (const freeGear of [false, true]) {
      const table = new EspressoTestTable();
      table.sendAsMagister({ type: "fileHero", character: hero });
      table.sendAsMagister({ type: "setOptions", options: { points, freeGear } });
      table.sendAs("ann", buildCreateCommand(fitDesignToBudget(espressoRuleset, hero, points), { preset: hero.name }));
      const { corpus, celeritas, animus, coins, items } = table.getCharacter(hero.name);
      expect(corpus + celeritas + animus).toBe(points);
      expect(coins).toBeGreaterThanOrEqual(0);
      if (points !== 10) continue;
      expect(hero).toMatchObject({ corpus, celeritas, animus });
      expect(items[0].name).toBe(hero.items[0].name);
    }
  }
});

it.each(["Niccolò D'Amico", "Владимир", "李明", "=1+1", "<b>Bo</b>", "__proto__", "{who}"])(
  "shows the name %s as typed",
  (name) => {
    const table = new EspressoTestTable().addHero({ ...MIRA, name }, "ann");
    table.sendAction(name, "rest");
    expect(table.getLogText("bob").at(-1)).toBe(`${name} rests.`);
  },
);
