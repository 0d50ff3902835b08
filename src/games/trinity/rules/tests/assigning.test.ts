import { expect, it } from "vitest";
import { TrinityTestTable } from "../../testing/test-table.ts";

const resources = [
  { name: "Sailor", kind: "experience", die: "d10+d4" },
  { name: "Cook", kind: "experience", die: "d6" },
  { name: "Sword", kind: "material", force: "d6", grace: "d8" },
  { name: "Flare", kind: "material", die: "d6", uses: 2 },
];
const createEquippedTable = () => new TrinityTestTable({ ada: { resources } });
const rollFailures = (table: TrinityTestTable, lanes) =>
  table
    .sendForCharacter(
      "Ada",
      "assign",
      { ...lanes, roll: true },
      ...Object.values(lanes)
        .flat()
        .map(() => 2),
    )
    .sendForCharacter("Ada", "keep");

it("refuses three dice in an approach of score 2, and leaves the step open", () => {
  const table = new TrinityTestTable().startSoloChallenge();
  expect(table.getCharacterRefusal("Ada", "assign", { grace: ["A", "B", "C"] })).toMatch(
    "Grace holds at most its score: 2 dice",
  );
  expect(table.getTask("Ada")).toBe("assign");
});

it("refuses two attributes, two experiences, one die twice and a tied die elsewhere", () => {
  const table = createEquippedTable().startSoloChallenge();
  expect(table.getCharacterRefusal("Ada", "assign", { force: ["Physicality"], speed: ["Intellect"] })).toMatch(
    "one attribute",
  );
  expect(table.getCharacterRefusal("Ada", "assign", { force: ["Sailor", "Cook"] })).toMatch("one experience");
  expect(table.getCharacterRefusal("Ada", "assign", { force: ["Cook", "Cook"] })).toMatch("placed already");
  expect(table.getCharacterRefusal("Ada", "assign", { speed: ["Sword"] })).toMatch("goes in Force only");
});

it("lets only the story guide waive a limit, and logs it", () => {
  const table = new TrinityTestTable().startSoloChallenge();
  const lanes = { who: "Ada", grace: ["A", "B", "C"], waive: true };
  expect(table.getCharacterRefusal("Ada", "assign", lanes)).toMatch("Only the person");
  expect(table.sendAsGuide("assign", lanes).getLogText("bob").join()).toMatch("A limit is waived for Ada");
});

it("places the dice of one level separately, and a material's dice in their tied approaches", () => {
  const table = createEquippedTable()
    .startSoloChallenge()
    .sendForCharacter("Ada", "assign", { force: ["Sailor", "Sword"], grace: ["Sword", "Sailor"] });
  expect(table.getEntrant("Ada").dice.map(({ approach, sides }) => approach + sides)).toEqual([
    "force10",
    "force6",
    "grace8",
    "grace4",
  ]);
});

it("consumes a material resource's uses only when it is placed", () => {
  const table = createEquippedTable().startSoloChallenge();
  const remainingUses = ["Cook", "Flare", "Flare"].map(
    (name) =>
      rollFailures(table, { force: [name] })
        .getCharacter("Ada")
        .traits.find((trait) => trait.name === "Flare")?.uses,
  );
  expect(remainingUses).toEqual([2, 1, undefined]);
});

it.each([
  [{ die: "d6" }, [1, undefined]],
  [{ die: "d12", uses: 2 }, [4, undefined]],
  [{ die: "d4", uses: 5 }, [undefined]],
  [{ die: "d12", nextActionOnly: true }, [undefined]],
])("lowers the level of a situational resource of %o with each use", (situation, expectedLevels) => {
  const table = new TrinityTestTable().sendAsGuide("laySituation", { name: "Fog", ...situation }).startSoloChallenge();
  expect(expectedLevels.map(() => rollFailures(table, { force: ["Fog"] }).state.situations[0]?.level)).toEqual(
    expectedLevels,
  );
});

it("expires an unused next-action resource, and keeps the others", () => {
  const table = new TrinityTestTable().sendAsGuide("laySituation", { name: "Gap", die: "d8", nextActionOnly: true });
  rollFailures(table.sendAsGuide("laySituation", { name: "Fog", die: "d6" }).startSoloChallenge(), { force: ["A"] });
  expect(table.state.situations).toMatchObject([{ name: "Fog", level: 2 }]);
});

it("refuses a roll while an opponent is still placing dice", () => {
  const table = new TrinityTestTable().startOpposedChallenge();
  expect(table.getCharacterRefusal("Ada", "assign", { force: ["A"], roll: true })).toMatch("still placing");
  expect(table.sendForCharacter("Ada", "assign", { force: ["A"] }).getCharacterRefusal("Ada", "roll")).toMatch(
    "at the Assign step",
  );
});

it("takes one use of a resource, however many of its dice are placed", () => {
  const darts = { name: "Darts", kind: "material", force: "d6", speed: "d6", uses: 1 };
  const table = rollFailures(new TrinityTestTable({ ada: { resources: [darts] } }).startSoloChallenge(), {
    force: ["Darts"],
    speed: ["Darts"],
  });
  expect(table.getLogText().filter((line) => line.includes("no longer has"))).toHaveLength(1);
});

it("tells the others which shared dice a pool took, until the round ends", () => {
  const table = new TrinityTestTable()
    .sendAsGuide("laySituation", { name: "Fog", die: "d6" })
    .sendAsGuide("laySituation", { name: "Flash", die: "d8", nextActionOnly: true })
    .inflictConsequence("Brute", "d4")
    .sendForCharacter("Brute", "suffer", { as: "consequence" })
    .startOpposedChallenge()
    .sendForCharacter("Ada", "assign", { force: ["Fog", "Flash", "Hurt"] });
  expect(table.getEntrant("Ada").sharedDice).toEqual([
    { name: "Fog", kind: "situational", from: 2, to: 1 },
    { name: "Flash", kind: "situational", from: 3, to: 0 },
    { name: "Hurt", kind: "consequence", from: 1, to: 0 },
  ]);
  table
    .sendForCharacter("Brute", "assign")
    .sendForCharacter("Ada", "roll", {}, 2, 2, 2)
    .sendForCharacter("Ada", "keep");
  expect(table.state.challenge?.round).toBe(2);
  expect(table.getEntrant("Ada").sharedDice).toBeUndefined();
});
