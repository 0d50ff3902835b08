import { expect, it } from "vitest";
import { TrinityTestTable } from "../../testing/test-table.ts";

it("waits for every aim by default", () => {
  const table = new TrinityTestTable().sendAsGuide("startChallenge");
  expect([table.getTask("Ada"), table.getTask("Brute")]).toEqual(["declare", "declare"]);
});

it("starts every round at the assign step with skipDeclare, and accepts an aim until the dice are placed", () => {
  const table = new TrinityTestTable().sendAsGuide("startChallenge", { skipDeclare: true });
  table.sendForCharacter("Ada", "declare", { aim: "Trip him" });
  expect(table.getEntrant("Ada").aim).toBe("Trip him");
  table.sendForCharacter("Ada", "assign");
  expect(table.getCharacterRefusal("Ada", "declare", { aim: "Run" })).toMatch("The round is at the Assign step");
  table.sendForCharacter("Brute", "assign");
  expect(table.view("bob").challenge).toMatchObject({ round: 2, step: "assign", skipDeclare: true });
});

it("stops in each round if neither side has a die", () => {
  const table = new TrinityTestTable({ ada: { resources: [] }, brute: { resources: [] } });
  for (const who of ["Ada", "Brute"])
    table.sendAsGuide("set", { who, stress: { physicality: 3, intellect: 3, sociality: 1 } });
  table.sendAsGuide("startChallenge", { skipDeclare: true });
  expect(table.state.challenge).toMatchObject({ round: 1, step: "assign" });
  table.sendForCharacter("Ada", "assign");
  expect(table.state.challenge).toMatchObject({ round: 2, step: "assign" });
});
