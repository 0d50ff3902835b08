import { expect, it } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { getDefaultContent } from "../../../../server/packs/testing/default-content.ts";
import { createDesign, TrinityTestTable } from "../../testing/test-table.ts";
import { BLANK_HERO } from "../blank-designs.ts";
import { listCreationIssues } from "../character/creation.ts";

const { heroes: HEROES, npcs: NPCS } = getDefaultContent("trinity");

const rashHindrance = { hindrance: "Rash" };

it("accepts any values in range, but requires a trouble for a hero or a central NPC", () => {
  const table = new TrinityTestTable();
  const getCreationRefusal = (overrides) =>
    table.expectRefusal("bob", { type: "createCharacter", character: createDesign("Bo", overrides) });
  expect(getCreationRefusal({ force: 6 })).toMatch("at most 5");
  expect(getCreationRefusal({ force: 0 })).toMatch("at least 1");
  expect(getCreationRefusal({ intellect: "d20" })).toMatch("must be one of");
  expect(getCreationRefusal({ hindrances: [] })).toMatch("at least one trouble");
  expect(getCreationRefusal({ resources: [{ name: "Tall", kind: "personal", force: "d6" }] })).toMatch(
    "Only a material",
  );
  expect(
    table.expectRefusal(MAGISTER, {
      type: "addNpcs",
      character: createDesign("Boss", { central: true, hindrances: [] }),
    }),
  ).toMatch("trouble");
  for (const character of Object.values(HEROES)) table.sendAsGuide("createCharacter", { character });
  for (const character of Object.values(NPCS)) table.sendAsGuide("addNpcs", { character });
  expect(table.getCharacter("Halla").determination).toBe(3);
});

it("gives Determination for a hindrance once a round, and hands its die to the story guide", () => {
  const table = new TrinityTestTable().startOpposedChallenge().sendForCharacter("Ada", "invoke", rashHindrance);
  expect(table.getCharacterRefusal("Ada", "invoke", rashHindrance)).toMatch("next round");
  expect(table.getCharacterRefusal("Ada", "assign", { force: ["Rash"] })).toMatch("no die called");
  table
    .sendForCharacter("Ada", "assign")
    .sendForCharacter("Brute", "assign", { force: ["Rash"], roll: true }, 2)
    .sendForCharacter("Brute", "keep");
  expect(table.state.handed).toEqual([]);
  expect(table.sendForCharacter("Ada", "invoke", rashHindrance).getCharacter("Ada").determination).toBe(2);
});

it("hands a hindrance's die to another player, but not to oneself", () => {
  const table = new TrinityTestTable().sendAsGuide("createCharacter", { character: createDesign("Bo"), seat: "bob" });
  expect(table.getCharacterRefusal("Ada", "invoke", { ...rashHindrance, to: "Ada" })).toMatch("someone else");
  table
    .sendForCharacter("Ada", "invoke", { ...rashHindrance, to: "Bo" })
    .startOpposedChallenge()
    .sendForCharacter("Bo", "assign", { speed: ["Rash"] });
  expect(table.getEntrant("Bo").dice).toMatchObject([{ sides: 8 }]);
});

it("lets the owner decline a suggested hindrance", () => {
  const table = new TrinityTestTable().sendAsGuide("suggest", { who: "Ada", ...rashHindrance });
  expect(table.view("ann")[`offers/${table.getCharacter("Ada").id}`].suggested).toHaveLength(1);
  expect([
    table.sendForCharacter("Ada", "decline", rashHindrance).state.suggested,
    table.getCharacter("Ada").determination,
  ]).toEqual([[], 0]);
});

it.each(["feat", "narrate"])("spends an awarded point to %s, and logs it", (type) => {
  const table = new TrinityTestTable()
    .sendAsGuide("award", { who: "Ada" })
    .sendForCharacter("Ada", type, { text: "The gate holds" });
  expect(table.getLogText("bob").at(-1)).toMatch("The gate holds");
  expect(table.getCharacterRefusal("Ada", type, { text: "Again" })).toMatch("no Determination");
});

it("replaces a lasting hindrance, and never removes one", () => {
  const limp = { name: "Limp", kind: "hindrance", die: "d6" };
  const table = new TrinityTestTable().sendAsGuide("grant", { who: "Ada", hindrance: limp });
  expect(table.expectRefusal(MAGISTER, { type: "lose", who: "Ada", trait: "Limp" })).toMatch("never removed");
  table.sendAsGuide("grant", { who: "Ada", hindrance: { ...limp, name: "Peg leg" }, replaces: "Limp" });
  expect(
    table
      .getCharacter("Ada")
      .traits.slice(-2)
      .map(({ name }) => name),
  ).toEqual(["Rash", "Peg leg"]);
});

it("lets only a material resource be given or lost", () => {
  const table = new TrinityTestTable().sendAsGuide("grant", {
    who: "Ada",
    resource: { name: "Rope", kind: "material", die: "d6" },
  });
  expect(table.getCharacterRefusal("Ada", "give", { resource: "A", to: "Brute" })).toMatch("Only a material");
  expect(
    table.sendForCharacter("Ada", "give", { resource: "Rope", to: "Brute" }).getCharacter("Brute").traits.at(-1).name,
  ).toBe("Rope");
  expect(table.sendForCharacter("Brute", "lose", { trait: "Rope" }).getCharacter("Brute").traits.at(-1).name).toBe(
    "Rash",
  );
});

it("shows an override to those who can see what changed", () => {
  const table = new TrinityTestTable()
    .sendAsGuide("set", { who: "Ada", determination: 7 })
    .sendAsGuide("set", { who: "Brute", determination: 9 });
  expect(table.getLogText("bob").at(-1)).toBe("The story guide sets Ada: Determination 7.");
});

it("lets only its owner bring a hindrance into play, and not for another character of their own", () => {
  const table = new TrinityTestTable().sendAsGuide("addNpcs", { character: createDesign("Dog"), hidden: false });
  table.sendAsGuide("recast", { who: "Dog", seat: "ann" });
  expect(table.getCharacterRefusal("Ada", "invoke", { ...rashHindrance, to: "Dog" })).toMatch("someone else");
  expect(table.expectRefusal("bob", { type: "invoke", who: "Ada", ...rashHindrance })).toMatch("Ada");
  expect(table.getCharacter("Ada").determination).toBe(0);
});

it("refuses to remove a hero's last trouble, or to replace a trouble with another kind", () => {
  const table = new TrinityTestTable();
  const resource = { name: "Calm", kind: "personal", die: "d6" };
  expect(table.expectRefusal(MAGISTER, { type: "lose", who: "Ada", trait: "Rash" })).toMatch("at least one trouble");
  expect(table.expectRefusal(MAGISTER, { type: "grant", who: "Ada", resource, replaces: "Rash" })).toMatch(
    "of its kind",
  );
});

it("clears situational resources and handed dice when a scene opens", () => {
  const table = new TrinityTestTable()
    .sendAsGuide("laySituation", { name: "Fog", die: "d6" })
    .sendForCharacter("Ada", "invoke", rashHindrance);
  expect(table.sendAsGuide("openScene").state).toMatchObject({ situations: [], handed: [] });
});

it("reports the missing names of a blank sheet once", () => {
  expect(listCreationIssues(BLANK_HERO, true).map(({ message }) => message.key)).toEqual(["trinity.fault.unnamed"]);
});
