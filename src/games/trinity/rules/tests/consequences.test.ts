import { expect, it } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { TrinityTestTable } from "../../testing/test-table.ts";
import { getCurrentLevel } from "../character/consequences.ts";

function takeConsequences(table: TrinityTestTable, ...dice) {
  for (const die of dice)
    if (table.inflictConsequence("Ada", die).getTask("Ada"))
      table.sendForCharacter("Ada", "suffer", { as: "consequence" });
  return table;
}

it("puts a 2-success consequence in the d8 slot, or takes a d8 attribute down to a d4", () => {
  expect(takeConsequences(new TrinityTestTable(), "d6").listConsequences("Ada")).toEqual(["physicality 3"]);
  const table = new TrinityTestTable()
    .inflictConsequence("Ada", "d6")
    .sendForCharacter("Ada", "suffer", { as: "stress" });
  expect([getCurrentLevel(table.getCharacter("Ada"), "physicality"), table.listConsequences("Ada")]).toEqual([1, []]);
});

it("puts a d4 in the d12 slot when the d4 and d8 are taken", () => {
  expect(takeConsequences(new TrinityTestTable(), "d4", "d8", "d4").listConsequences("Ada").at(-1)).toBe(
    "physicality 5",
  );
});

it("puts a d6 or d10 in the slot below when oddConsequences is below", () => {
  expect(
    takeConsequences(new TrinityTestTable({ options: { oddConsequences: "below" } }), "d10", "d6").listConsequences(
      "Ada",
    ),
  ).toEqual(["physicality 3", "physicality 1"]);
});

it("allows stress only with levels to lose, and restores the attribute at the next scene", () => {
  const table = new TrinityTestTable({ ada: { determination: 1 } }).inflictConsequence("Ada", "d6", "sociality");
  expect(table.getCharacterRefusal("Ada", "suffer", { as: "stress" })).toMatch("has 1 to lose");
  table
    .sendForCharacter("Ada", "suffer", { as: "avoid" })
    .inflictConsequence("Ada", "d4", "sociality")
    .sendForCharacter("Ada", "suffer", { as: "stress" });
  expect([table.getCharacter("Ada").determination, table.listConsequences("Ada")]).toEqual([0, []]);
  expect(table.startSoloChallenge().getCharacterRefusal("Ada", "assign", { force: ["Sociality"] })).toMatch("below d4");
  expect(getCurrentLevel(table.sendAsGuide("openScene").getCharacter("Ada"), "sociality")).toBe(1);
});

it("takes a character with no free slot out of the scene, with a consequence under another attribute", () => {
  const table = takeConsequences(new TrinityTestTable(), "d12").inflictConsequence("Ada", "d10");
  expect(table.getCharacterRefusal("Ada", "suffer", { as: "consequence" })).toMatch("another attribute");
  table.sendForCharacter("Ada", "suffer", { as: "consequence", under: "intellect" });
  expect(table.getCharacterRefusal("Ada", "invoke", { hindrance: "Rash" })).toMatch("cannot act again");
  expect([table.sendAsGuide("openScene").getCharacter("Ada").out, table.listConsequences("Ada")]).toEqual([
    false,
    ["physicality 5", "intellect 5"],
  ]);
});

it("turns a consequence above a d12 into a lasting hindrance, which ends the challenge", () => {
  const table = new TrinityTestTable()
    .startOpposedChallenge()
    .inflictConsequence("Ada", "d10+d4")
    .sendForCharacter("Ada", "suffer", { as: "hindrance", name: "Limp" });
  expect(table.getCharacter("Ada").traits.at(-1)).toMatchObject({ name: "Limp", kind: "hindrance" });
  expect(table.state.result.winners).toEqual(["foes"]);
});

it("lets an opponent place a consequence once a round, at no cost and without lowering it", () => {
  const table = takeConsequences(new TrinityTestTable(), "d6")
    .startOpposedChallenge()
    .sendForCharacter("Brute", "assign", { force: ["Hurt"] });
  expect([
    table.getEntrant("Brute").dice[0].sides,
    table.getCharacter("Ada").determination,
    table.listConsequences("Ada"),
  ]).toEqual([8, 0, ["physicality 3"]]);
  table.sendAsGuide("addPool", { name: "Mob", dice: ["d4"] });
  expect(table.getCharacterRefusal("Mob", "assign", { force: ["Hurt"] })).toMatch("no die called");
});

it("eases a consequence a slot at a time", () => {
  const table = takeConsequences(new TrinityTestTable(), "d12");
  expect(
    [1, 2, 3].map(() => table.sendAsGuide("ease", { who: "Ada", consequence: "Hurt" }).listConsequences("Ada")),
  ).toEqual([["physicality 3"], ["physicality 1"], []]);
});

it("keeps a d12 or d8 in its own slot when oddConsequences is below", () => {
  const table = takeConsequences(new TrinityTestTable({ options: { oddConsequences: "below" } }), "d12", "d8");
  expect(table.listConsequences("Ada")).toEqual(["physicality 5", "physicality 3"]);
});

it("refuses another attribute or a hindrance while the consequence has a free slot", () => {
  const table = new TrinityTestTable().inflictConsequence("Ada", "d4");
  expect(table.getCharacterRefusal("Ada", "suffer", { as: "hindrance" })).toMatch("has a free slot");
  expect(table.getCharacterRefusal("Ada", "suffer", { as: "consequence", under: "intellect" })).toMatch(
    "has a free slot",
  );
  expect(table.getCharacterRefusal("Ada", "suffer", { as: "avoid" })).toMatch("no Determination");
});

it("rolls an attribute at its level after stress", () => {
  const table = new TrinityTestTable()
    .inflictConsequence("Ada", "d4")
    .sendForCharacter("Ada", "suffer", { as: "stress" })
    .startSoloChallenge();
  expect(table.sendForCharacter("Ada", "assign", { force: ["Physicality"] }).getEntrant("Ada").dice).toMatchObject([
    { sides: 6 },
  ]);
});

it("gives a consequence's die to opponents alone, and again in the next round", () => {
  const table = takeConsequences(new TrinityTestTable(), "d4").startOpposedChallenge();
  expect(table.getCharacterRefusal("Ada", "assign", { force: ["Hurt"] })).toMatch("no die called");
  table
    .sendForCharacter("Ada", "assign")
    .sendForCharacter("Brute", "assign", { force: ["Hurt"], roll: true }, 2)
    .sendForCharacter("Brute", "keep");
  table.sendAsGuide("moveOn").sendForCharacter("Brute", "assign", { force: ["Hurt"] });
  expect(table.getEntrant("Brute").dice).toMatchObject([{ sides: 4 }]);
});

it("lets only the story guide give away the resources of a character who is out", () => {
  const table = new TrinityTestTable().sendAsGuide("grant", {
    who: "Ada",
    resource: { name: "Rope", kind: "material", die: "d6" },
  });
  const giveFields = { who: "Ada", resource: "Rope", to: "Brute" };
  expect(table.sendAsGuide("set", { who: "Ada", out: true }).getCharacterRefusal("Ada", "give", giveFields)).toMatch(
    "cannot act again",
  );
  expect(table.sendAsGuide("give", giveFields).getCharacter("Brute").traits.at(-1).name).toBe("Rope");
});

it("accumulates stress", () => {
  const table = new TrinityTestTable();
  for (const die of ["d4", "d6"])
    table.inflictConsequence("Ada", die).sendForCharacter("Ada", "suffer", { as: "stress" });
  expect(getCurrentLevel(table.getCharacter("Ada"), "physicality")).toBe(0);
});

it("refuses to ease a consequence into an occupied slot", () => {
  const table = takeConsequences(new TrinityTestTable(), "d4").sendAsGuide("inflict", {
    who: "Ada",
    die: "d8",
    attribute: "physicality",
    name: "Cut",
  });
  table.sendForCharacter("Ada", "suffer", { as: "consequence" });
  expect(table.expectRefusal(MAGISTER, { type: "ease", who: "Ada", consequence: "Cut" })).toMatch("Ease that first");
});

it("shows an NPC's stress to the players, whether it was taken or set", () => {
  const table = new TrinityTestTable();
  table.inflictConsequence("Brute", "d6").sendForCharacter("Brute", "suffer", { as: "stress" });
  table.sendAsGuide("set", { who: "Brute", stress: { intellect: 1 } });
  const { stress } = table.view("bob")[`token/${table.getCharacter("Brute").id}`];
  expect(stress).toEqual({ physicality: 2, intellect: 1, sociality: 0 });
});
