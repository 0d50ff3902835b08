import { expect, it } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { TestTable } from "../../../../engine/testing/test-table.ts";
import { getDefaultContent, getDemoCommands } from "../../../../server/packs/testing/default-content.ts";
import { buildHurtOutcomes, createDesign, TrinityTestTable } from "../../testing/test-table.ts";
import { trinity } from "../index.ts";

const { scenes: SCENES } = getDefaultContent("trinity");

const goals = ["heroes", "foes"].map((side) => ({ kind: "consequence", for: side, die: "d8" }));
const THREE_SUCCESSES = { force: [5, 5, 5] };
const takeConsequence = { as: "consequence" };

it("lets both sides win when tied participants meet their goals together", () => {
  const table = new TrinityTestTable()
    .startOpposedChallenge({ goals })
    .rollPools(THREE_SUCCESSES, THREE_SUCCESSES)
    .sendForCharacter("Ada", "resolve", buildHurtOutcomes("Brute", 3));
  expect(table.state.blows).toEqual([]);
  table
    .sendForCharacter("Brute", "resolve", buildHurtOutcomes("Ada", 3))
    .sendForCharacter("Brute", "suffer", takeConsequence)
    .sendForCharacter("Ada", "suffer", takeConsequence);
  expect(table.state.result.winners).toEqual(["heroes", "foes"]);
});

it("ends on a goal before the slower participant can act", () => {
  const table = new TrinityTestTable()
    .startOpposedChallenge({ goals })
    .rollPools({ speed: [5, 5] }, THREE_SUCCESSES)
    .sendForCharacter("Ada", "cancel");
  expect(table.getCharacterRefusal("Brute", "resolve", buildHurtOutcomes("Ada", 3))).toMatch("not for Brute");
  expect(
    table
      .sendForCharacter("Ada", "resolve", buildHurtOutcomes("Brute", 2))
      .sendForCharacter("Brute", "suffer", takeConsequence).state.result.winners,
  ).toEqual(["heroes"]);
});

it("splits successes among outcomes, up to the number remaining", () => {
  const table = new TrinityTestTable()
    .sendAsGuide("laySituation", { name: "Fire", die: "d8" })
    .inflictConsequence("Ada", "d4")
    .sendForCharacter("Ada", "suffer", takeConsequence);
  table.startOpposedChallenge().rollPools({ ...THREE_SUCCESSES, grace: [5, 5] }, {});
  const outcomes = [
    { kind: "resource", name: "Ledge", successes: 2 },
    { kind: "lower", resource: "Fire", successes: 2 },
    { kind: "remove", target: "Ada", consequence: "Hurt" },
  ];
  expect(
    table.getCharacterRefusal("Ada", "resolve", { outcomes: [...outcomes, ...buildHurtOutcomes("Brute", 1).outcomes] }),
  ).toMatch("costs 6 successes, and Ada has 5");
  table.sendForCharacter("Ada", "resolve", { outcomes, narration: "She climbs." });
  expect(table.state.situations).toMatchObject([
    { name: "Fire", level: 1 },
    { name: "Ledge", level: 2 },
  ]);
  expect([table.listConsequences("Ada"), table.state.challenge.round]).toEqual([[], 2]);
  expect(table.getLogText("bob")).toContain("She climbs.");
});

it.each([
  [
    { kind: "resource", name: "Raft", die: "d8" },
    { kind: "resource", name: "raft", successes: 3 },
  ],
  [
    { kind: "cleared", name: "Fire" },
    { kind: "lower", resource: "Fire", successes: 3 },
  ],
])("ends on the goal %o", (goal, outcome) => {
  const table = new TrinityTestTable()
    .sendAsGuide("laySituation", { name: "Fire", die: "d8" })
    .startOpposedChallenge({ goals: [goal] })
    .rollPools(THREE_SUCCESSES, {});
  expect(table.sendForCharacter("Ada", "resolve", { outcomes: [outcome] }).state.result.winners).toEqual(["heroes"]);
});

it("advances an unopposed challenge with one command per round", () => {
  const table = new TrinityTestTable().startSoloChallenge({ goals: [{ kind: "progress", die: "d8" }] });
  table.sendForCharacter("Ada", "assign", { force: ["A", "B"], roll: true }, 5, 6);
  expect(table.state.challenge).toMatchObject({ round: 2, step: "assign", goals: [{ progress: 2 }] });
  expect(table.sendForCharacter("Ada", "assign", { speed: ["A"], roll: true }, 4).state.result.winners).toEqual([
    "heroes",
  ]);
});

it("lets a character with its own aim allocate unopposed successes, and ends at the round limit", () => {
  const table = new TrinityTestTable()
    .startSoloChallenge({ goals: [{ kind: "progress", die: "d4" }], rounds: 1 })
    .sendForCharacter("Ada", "declare", { aim: "Rest" });
  expect(
    table.sendForCharacter("Ada", "assign", { force: ["A"], roll: true }, 5).sendForCharacter("Ada", "resolve").state
      .result.winners,
  ).toEqual([]);
});

it("plays the story guide's pool like a player's, and removes it after the challenge", () => {
  const table = new TrinityTestTable().startOpposedChallenge({
    who: ["Ada"],
    pools: [{ name: "Storm", dice: ["d8", "d6"], force: 1 }],
  });
  expect(table.getCharacterRefusal("Storm", "assign", { force: ["Storm", "Storm"] })).toMatch("1 die");
  table
    .sendForCharacter("Ada", "assign", { force: ["A"] })
    .sendForCharacter("Storm", "assign", { force: ["Storm"], roll: true }, 5)
    .sendForCharacter("Ada", "roll", {}, 5);
  expect(table.getCharacterRefusal("Ada", "resolve", buildHurtOutcomes("Storm", 1))).toMatch("a pool of dice");
  expect(
    table
      .sendForCharacter("Ada", "resolve")
      .sendForCharacter("Storm", "resolve", buildHurtOutcomes("Ada", 1))
      .getTask("Ada"),
  ).toBe("suffer");
  expect(table.sendAsGuide("endChallenge").getCharacter("Storm")).toBeUndefined();
});

it("cancels nothing with setbacks, and lists them until someone writes them", () => {
  const table = new TrinityTestTable()
    .startOpposedChallenge()
    .rollPools({ force: [1, 1, 5] }, {})
    .sendForCharacter("Ada", "resolve", { outcomes: [{ kind: "resource", successes: 1 }] });
  table
    .sendForCharacter("Ada", "writeSetback", { text: "The rope frays" })
    .sendForCharacter("Ada", "leaveSetbacks")
    .sendAsGuide("openScene");
  expect(table.state.setbacks).toMatchObject([{ name: "Ada", count: 1 }]);
  table.sendAs("bob", { type: "writeSetback", who: "Ada", text: "A guard wakes" });
  expect(table.state.setbacks).toEqual([]);
});

it("autoplays only the NPCs, and spends no resources of an absent hero on moveOn", () => {
  const table = new TrinityTestTable({ ada: { determination: 3 } })
    .sendAsGuide("startChallenge", { goals })
    .sendAsGuide("autoplay");
  expect([table.getTask("Brute"), table.getTask("Ada")]).toEqual([null, "declare"]);
  for (let step = 0; step < 500 && table.state.challenge; step++) table.sendAsGuide("moveOn");
  expect(table.state.result.winners).not.toEqual([]);
  expect(table.getCharacter("Ada")).toMatchObject({ determination: 3, scores: table.getCharacter("Ada").approaches });
});

it("has a demo that plays to a goal", () => {
  const table = new TestTable(trinity);
  for (const command of getDemoCommands("trinity")) table.sendAsMagister(command);
  for (let step = 0; step < 500 && table.state.challenge; step++) table.sendAs(MAGISTER, { type: "moveOn" });
  expect(table.state.result.winners).not.toEqual([]);
});

it("counts only the goal's attribute, and needs one victim with anyOne", () => {
  const table = new TrinityTestTable().sendAsGuide("addNpcs", { character: createDesign("Crony"), hidden: false });
  table.startOpposedChallenge({ goals: [{ kind: "consequence", die: "d8", attribute: "intellect", anyOne: true }] });
  expect(
    table.inflictConsequence("Brute", "d8").sendForCharacter("Brute", "suffer", takeConsequence).state.result,
  ).toBeNull();
  expect(
    table.inflictConsequence("Brute", "d8", "intellect").sendForCharacter("Brute", "suffer", takeConsequence).state
      .result.winners,
  ).toEqual(["heroes"]);
});

it("skips the turn of a participant taken out by a faster one", () => {
  const table = new TrinityTestTable()
    .inflictConsequence("Brute", "d12")
    .startOpposedChallenge({ pools: [{ name: "Mob", dice: ["d4"] }] });
  table
    .sendForCharacter("Mob", "assign")
    .rollPools({ force: [5, 5], speed: [5, 5] }, THREE_SUCCESSES)
    .sendForCharacter("Ada", "cancel");
  table
    .sendForCharacter("Ada", "resolve", buildHurtOutcomes("Brute", 4))
    .sendForCharacter("Brute", "suffer", { as: "hindrance" });
  expect([table.getCharacter("Brute").out, table.state.challenge.round, table.listConsequences("Ada")]).toEqual([
    true,
    2,
    [],
  ]);
});

it("makes a character who enters after a roll wait until the next round", () => {
  const table = new TrinityTestTable()
    .startSoloChallenge()
    .sendForCharacter("Ada", "assign", { force: ["A"], roll: true }, 2)
    .sendAsGuide("enter", { who: "Brute" });
  expect([table.getTask("Brute"), table.sendForCharacter("Ada", "keep").getTask("Brute")]).toEqual([null, "declare"]);
});

it("lets the story guide set successes, and play on for a player who has left", () => {
  const table = new TrinityTestTable()
    .startOpposedChallenge()
    .rollPools({ force: [5] }, {})
    .sendAsGuide("setSuccesses", { who: "Ada", force: 3 });
  table.sendAsGuide("removeSeat", { seat: "ann" }).sendAsGuide("moveOn");
  expect(table.state.blows).toMatchObject([{ level: 3 }]);
  expect(table.getLogText().join()).toMatch("Ada buys “Hurt” for Brute (d8 Physicality)");
});

it("needs every opponent to have the consequence, at the level of its slot", () => {
  const table = new TrinityTestTable()
    .sendAsGuide("addNpcs", { character: createDesign("Crony"), hidden: false })
    .startOpposedChallenge({ goals });
  expect(
    table.inflictConsequence("Brute", "d6").sendForCharacter("Brute", "suffer", takeConsequence).state.result,
  ).toBeNull();
  expect(
    table.inflictConsequence("Crony", "d4").sendForCharacter("Crony", "suffer", takeConsequence).state.result,
  ).toBeNull();
  expect(
    table.inflictConsequence("Crony", "d4").sendForCharacter("Crony", "suffer", takeConsequence).state.result.winners,
  ).toEqual(["heroes"]);
});

it("takes as many successes to remove a consequence as its slot's level", () => {
  const table = new TrinityTestTable()
    .inflictConsequence("Ada", "d6")
    .sendForCharacter("Ada", "suffer", takeConsequence)
    .startOpposedChallenge()
    .rollPools({ force: [5, 5] }, {});
  const outcomes = [{ kind: "remove", target: "Ada", consequence: "Hurt" }];
  expect(table.getCharacterRefusal("Ada", "resolve", { outcomes })).toMatch("costs 3 successes, and Ada has 2");
});

it("refuses to lower a situational resource by more than its level", () => {
  const table = new TrinityTestTable()
    .sendAsGuide("laySituation", { name: "Fire", die: "d6" })
    .startOpposedChallenge()
    .rollPools(THREE_SUCCESSES, {});
  const outcomes = [{ kind: "lower", resource: "Fire", successes: 3 }];
  expect(table.getCharacterRefusal("Ada", "resolve", { outcomes })).toMatch("only 2 levels");
});

it("waits for everyone's aim before any dice are placed against an opponent", () => {
  const table = new TrinityTestTable()
    .sendAsGuide("startChallenge")
    .sendForCharacter("Ada", "declare", { aim: "Trip him" });
  expect(table.getCharacterRefusal("Ada", "assign", { force: ["A"] })).toMatch("at the Declare step");
  expect(table.sendForCharacter("Brute", "declare").getTask("Ada")).toBe("assign");
  expect(table.getLogText("bob")).toContain("Ada’s aim: Trip him");
});

it("waits for a victim's answer before the next participant acts", () => {
  const table = new TrinityTestTable()
    .startOpposedChallenge({ pools: [{ name: "Mob", dice: ["d8"] }] })
    .sendForCharacter("Mob", "assign", { speed: ["Mob"] });
  table
    .rollPools({ speed: [5, 5] }, {})
    .sendForCharacter("Mob", "roll", {}, 5)
    .sendForCharacter("Ada", "resolve", buildHurtOutcomes("Brute", 1));
  expect([table.getTask("Mob"), table.sendForCharacter("Brute", "suffer", takeConsequence).getTask("Mob")]).toEqual([
    null,
    "resolve",
  ]);
});

it("opposes two heroes when one is moved to the foes' side", () => {
  const table = new TrinityTestTable().sendAsGuide("createCharacter", { character: createDesign("Bo"), seat: "bob" });
  table.sendAsGuide("set", { who: "Bo", side: "foes" }).startOpposedChallenge({ who: ["Ada", "Bo"], goals });
  table.sendForCharacter("Ada", "assign").sendForCharacter("Bo", "assign", { force: ["A", "B"], roll: true }, 5, 5);
  table
    .sendForCharacter("Bo", "resolve", buildHurtOutcomes("Ada", 2))
    .sendForCharacter("Ada", "suffer", takeConsequence);
  expect(table.state.result.winners).toEqual(["foes"]);
});

it("opens each scene of the adventure, dismissing the previous scene's minor NPCs", () => {
  const table = new TestTable(trinity);
  for (const scene of SCENES) table.sendAsMagister({ type: "openScene", ...scene });
  expect(table.state.characters.map(({ name }) => name)).toEqual(["Mother Eel", "Hound", "Toll clerk", "Duellist"]);
});

it("counts a character who is out of the scene toward a consequence goal", () => {
  const table = new TrinityTestTable()
    .sendAsGuide("addNpcs", { character: createDesign("Crony"), hidden: false })
    .startOpposedChallenge({ goals });
  table
    .sendAsGuide("set", { who: "Crony", out: true })
    .inflictConsequence("Brute", "d8")
    .sendForCharacter("Brute", "suffer", takeConsequence);
  expect(table.state.result.winners).toEqual(["heroes"]);
});

it("meets a goal whose level is exceeded", () => {
  const table = new TrinityTestTable().startSoloChallenge({ goals: [{ kind: "progress", die: "d4" }] });
  expect(table.sendForCharacter("Ada", "assign", { force: ["A", "B"], roll: true }, 5, 6).state.result.winners).toEqual(
    ["heroes"],
  );
});
