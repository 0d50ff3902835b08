import { expect, it } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { ArcTestTable } from "../../testing/test-table.ts";

const startTest = (randomiser) => new ArcTestTable({ randomiser }).declareAction().ruleOnPanel();
const FLIP_COMMAND = { type: "flipCoin", panel: "Vera" };

it.each([
  ["scissors", "paper"],
  ["paper", "stone"],
  ["stone", "scissors"],
])("gives 1 to whoever shows %s against %s, and nothing for a draw", (winner, loser) => {
  const computeGains = (playerChoice, gmChoice) => {
    const table = startTest("scissors");
    table.sendAs("ann", { type: "showSign", panel: "Vera", sign: playerChoice });
    table.sendAsMagister({ type: "showSign", panel: "Vera", sign: gmChoice });
    return [...table.result.shown.map(({ gain }) => gain), table.result.margin];
  };
  expect(computeGains(winner, loser)).toEqual([1, 0, 1]);
  expect(computeGains(loser, winner)).toEqual([0, 1, -1]);
  expect(computeGains(winner, winner)).toEqual([0, 0, 0]);
});

it("names the acting character, not the GM, when the GM shows its sign", () => {
  const table = new ArcTestTable({ randomiser: "scissors" }).declareAction({}, "Brute").ruleOnPanel({}, "Brute");
  table.sendAsMagister({ type: "showSign", panel: "Brute", sign: "stone" });
  expect(table.getLogText("ann")).toContainEqual(
    expect.stringMatching(/^Together, Brute shows Stone and the other side/),
  );
});

it("hides a sign from the GM until both are shown", () => {
  const table = startTest("scissors");
  table.sendAs("ann", { type: "showSign", panel: "Vera", sign: "stone" });
  expect([
    table.serializeVisibleData("ann").includes("stone"),
    table.serializeVisibleData(MAGISTER).includes("stone"),
  ]).toEqual([true, false]);
});

it("has the GM stand in with a random sign, which the GM does not see", () => {
  const table = new ArcTestTable({ randomiser: "scissors" });
  const chosenSigns = new Set();
  for (let attempt = 0; attempt < 30; attempt++) {
    const entry = table.declareAction().ruleOnPanel().sendAsMagister({ type: "standIn", panel: "Vera", seat: "ann" });
    expect(JSON.stringify([entry.lines, table.view(MAGISTER)])).not.toMatch(/"sign"/);
    chosenSigns.add(table.findPanel().test.sides[0].choice.sign);
    table.sendAsMagister({ type: "withdraw", panel: "Vera" });
  }
  expect(chosenSigns.size).toBe(3);
});

it("moves the score by +1, 0, 0 and −1 over the four equal ways that two coins fall", () => {
  const computeGains = (playerChoice, gmChoice) => {
    const table = startTest("coins");
    table.sendAs("ann", FLIP_COMMAND, playerChoice);
    table.sendAsMagister(FLIP_COMMAND, gmChoice);
    return table.result.shown.map(({ gain }) => gain).join();
  };
  expect([computeGains(1, 1), computeGains(1, 2), computeGains(2, 1), computeGains(2, 2)]).toEqual([
    "1,0",
    "0,0",
    "0,0",
    "-1,0",
  ]);
});

it("flips a two-sided coin once, publicly, and refuses to undo it", () => {
  const table = startTest("coins");
  expect(table.expectRefusal("ann", FLIP_COMMAND, 3)).toMatch("A d2 has no 3");
  table.sendAs("ann", FLIP_COMMAND, 2);
  expect(table.getLogText("bob").at(-1)).toBe("ann flips tails.");
  expect(table.expectRefusal("ann", FLIP_COMMAND)).toMatch("already played");
  expect(table.expectRefusal("ann", { type: "undo" })).toMatch("rolled and revealed nothing");
});

it("prompts the GM for one coin at a time when the GM flips both", () => {
  const table = new ArcTestTable({ randomiser: "coins" }).declareAction({}, "Brute").ruleOnPanel({}, "Brute");
  expect(table.listPrompts()).toHaveLength(1);
  table.sendAsMagister({ ...FLIP_COMMAND, panel: "Brute" }, 1);
  expect(table.listPrompts()).toHaveLength(1);
});

it("lets the GM flip for a player who is away, and flip both for an NPC", () => {
  const table = startTest("coins").declareAction({}, "Brute").ruleOnPanel({}, "Brute");
  table.sendAsMagister({ type: "standIn", panel: "Vera", seat: "ann" }, 1);
  for (const panel of ["Vera", "Brute", "Brute"]) table.sendAsMagister({ ...FLIP_COMMAND, panel }, 1);
  expect([table.result.margin, table.findPanel("Brute").result.margin]).toEqual([1, 1]);
});
