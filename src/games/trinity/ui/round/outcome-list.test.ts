import { expect, it } from "vitest";
import type { OutcomeDesign } from "../../rules/schemas.ts";
import { addOutcome } from "./outcome-list.ts";

const getCost = (outcome: OutcomeDesign) => (outcome.kind === "remove" ? 3 : outcome.successes);
const createOutcome = (cost: number | "remove"): OutcomeDesign =>
  cost === "remove" ? { kind: "remove", target: "Ada", consequence: "Hurt" } : { kind: "resource", successes: cost };

it.for([
  { earlier: [2], added: 2, budget: 4, expected: [2, 2] },
  { earlier: [4], added: 1, budget: 4, expected: [3, 1] },
  { earlier: [3, 2], added: "remove", budget: 6, expected: [2, 1, 3] },
  { earlier: [2, "remove"], added: 1, budget: 5, expected: [1, 3, 1] },
  { earlier: [1], added: 1, budget: 1, expected: [1, 1] },
] as const)("adds $added to $earlier with a budget of $budget", ({ earlier, added, budget, expected }) => {
  expect(addOutcome(earlier.map(createOutcome), createOutcome(added), budget, getCost).map(getCost)).toEqual(expected);
});
