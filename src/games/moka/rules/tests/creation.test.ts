import { expect, it } from "vitest";
import { getDefaultContent } from "../../../../server/packs/testing/default-content.ts";
import { fitDesignToBudget } from "../../../ars/tabletop/rules/creation.ts";
import { englishTranslator } from "../../../translators.ts";
import { BRUNO, createArt, createPartyTable, DAGGER, ELIKKI, KNIVES, MokaTestTable } from "../../testing/test-table.ts";
import { moka } from "../index.ts";
import { mokaRuleset } from "../ruleset.ts";

const { heroes: HEROES } = getDefaultContent("moka");

const buildCreateCommand = (character) => ({ type: "createCharacter", character });
const getCreationRefusal = (changes) =>
  new MokaTestTable().expectRefusal("ann", buildCreateCommand({ ...ELIKKI, ...changes }));
const SWIM = { verb: "Swim" };

it("gives Elikki 100 hit points, Movement 4, Range 8, 20 coins and 12 Mana, and no load", () => {
  const derived = { hitPoints: 100, movement: 4, range: 8, coins: 20, mana: 12 };
  expect(moka.characters.sheet(ELIKKI).derived).toEqual(derived);
  expect(createPartyTable().getSheet("Elikki").derived).toEqual(derived);
});

it("rounds each derived value down", () => {
  const { derived } = moka.characters.sheet({ ...BRUNO, celeritas: 39, animus: 29 });
  expect(derived).toMatchObject({ movement: 3, range: 7, coins: 14, mana: 8 });
});

it("has power levels of 50, 100, 150 and 200, and Attitudes from 10 to 80 at each", () => {
  expect(mokaRuleset.powerLevels).toEqual({ weak: 50, normal: 100, expert: 150, heroic: 200 });
  expect(getCreationRefusal({ celeritas: 71, animus: 9 })).toMatch(
    "Animus is 9, but an Attitude must be from 10 to 80",
  );
  const heroicTable = new MokaTestTable().setOptions({ points: 200 });
  expect(
    heroicTable.expectRefusal("ann", buildCreateCommand({ ...BRUNO, corpus: 81, celeritas: 60, animus: 59 })),
  ).toMatch("Corpus is 81");
});

it("leaves an iron android of size 6 with 80 points for Attitudes, and 210 hit points", () => {
  const android = { ...ELIKKI, size: 6, material: "Iron" };
  expect(getCreationRefusal(android)).toMatch("spend 100 of 80 Creation Points");
  const table = new MokaTestTable();
  table.sendAs("ann", buildCreateCommand({ ...android, animus: 20 }));
  expect(table.getSheet("Elikki")).toMatchObject({ hitPoints: 210, material: "iron" });
});

it.each([
  ["a natural ability", { traits: [{ name: "Gills" }] }, 90],
  ["a supernatural power", { traits: [{ name: "Telepathy", supernatural: true }] }, 80],
  ["a natural flaw", { traits: [{ name: "A limp", flaw: true }] }, 110],
  ["a supernatural flaw", { traits: [{ name: "Cursed", flaw: true, supernatural: true }] }, 120],
  ["a weaker material", { material: "fabric" }, 90],
  ["two sizes down", { size: 3 }, 80],
  ["three sizes up", { size: 8 }, 70],
])("leaves, after %s, the rest for Attitudes", (_name, race, points) => {
  expect(getCreationRefusal(race)).toMatch(`spend 100 of ${points} Creation Points`);
  new MokaTestTable().sendAs("ann", buildCreateCommand({ ...ELIKKI, ...race, animus: points - 60 }));
});

it("needs each Art to be at least 5", () => {
  expect(getCreationRefusal({ arts: [createArt(SWIM, "corpus", 4)] })).toBe(
    "Swim is 4, but an Art starts at 5 or more.",
  );
  new MokaTestTable().sendAs("ann", buildCreateCommand({ ...ELIKKI, arts: [createArt(SWIM, "corpus", 5)] }));
});

it("keeps the Arts of an Attitude within it, at no cost in Creation Points", () => {
  const arts = [
    createArt(KNIVES, "corpus", 15),
    createArt(SWIM, "corpus", 6),
    createArt({ verb: "Listen" }, "animus", 40),
  ];
  expect(getCreationRefusal({ arts })).toBe("The Arts of Corpus total 21, which is more than Corpus 20. Take 1 back.");
});

it("refuses an Art listed twice, whatever its letter case", () => {
  expect(
    getCreationRefusal({ arts: [createArt(SWIM, "corpus", 5), createArt({ verb: "SWIM" }, "corpus", 5)] }),
  ).toMatch("listed twice");
});

it.each(["cheese", "constructor", "__proto__"])("refuses the material %s, even for an NPC or an item", (material) => {
  const table = createPartyTable();
  const commands = [
    { type: "addNpcs", character: { ...BRUNO, material } },
    { type: "addNpcs", character: { ...BRUNO, items: [{ ...DAGGER, material }] } },
    { type: "grantItem", who: "Bruno", item: { ...DAGGER, material } },
    { type: "buy", who: "Bruno", item: { ...DAGGER, material } },
    { type: "changeItem", who: "Elikki", item: "Dagger", to: { ...DAGGER, material } },
    { type: "addThing", name: "Door", material },
    { type: "addThing", item: { ...DAGGER, material } },
    { type: "reshape", who: "Bruno", material },
  ];
  for (const command of commands) expect(table.expectRefusal("magister", command)).toMatch("These are: fabric, glass");
});

it("lists every validation issue of a character from a file", () => {
  const issues = moka.characters.listIssues({
    ...ELIKKI,
    material: "tin",
    arts: [createArt(SWIM, "corpus", 30), createArt(KNIVES, "corpus", 1)],
  });
  expect(issues.map(({ path }) => path.join())).toEqual(["material", "corpus", "arts,1,value", "arts"]);
});

it("shows race, Arts and the hit point breakdown on a sheet", () => {
  const rows = moka.characters
    .sheet(HEROES["Old Boiler"])
    .sections.flatMap(({ rows }) => rows.map((row) => row.map(englishTranslator.tell).join(": ")));
  expect(rows).toEqual(
    expect.arrayContaining([
      "Hit points: 210 (size 6 × iron 35)",
      "Size: size 6 (large) · 2 m across, reach 1 m",
      "Clanks with every step: natural flaw",
      "Craft, engines: 25 (Corpus, beginner)",
      "Sledgehammer: +10 Melee attack, clubs · size 6, 2 hands",
    ]),
  );
});

it("has affordable pregenerated heroes that fit every power level", () => {
  for (const hero of Object.values(HEROES)) {
    expect(fitDesignToBudget(mokaRuleset, hero, 100).arts).toEqual(hero.arts);
    expect(fitDesignToBudget(mokaRuleset, hero, 100).items[0]).toEqual(hero.items[0]);
    for (const points of [50, 100, 150, 200]) {
      const table = new MokaTestTable();
      table.sendAsMagister({ type: "fileHero", character: hero });
      table.setOptions({ points });
      table.sendAs("ann", { ...buildCreateCommand(fitDesignToBudget(mokaRuleset, hero, points)), preset: hero.name });
    }
  }
});

it("lets starting gear cost every starting coin, and not one more", () => {
  const buildCommandWithArmour = (armour) => ({
    type: "createCharacter",
    character: { ...ELIKKI, items: [{ name: "Vest", armour }] },
  });
  const table = new MokaTestTable();
  expect(table.expectRefusal("ann", buildCommandWithArmour(21))).toMatch("costs 21 coins, and there are only 20");
  table.sendAs("ann", buildCommandWithArmour(20));
  expect(table.getCharacter("Elikki").coins).toBe(0);
});
