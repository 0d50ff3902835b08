import * as fc from "fast-check";
import { expect, it } from "vitest";
import { type AvailableDie, type Placement, validatePlacement } from "../../rules/challenge/pool.ts";
import { APPROACHES } from "../../rules/state.ts";
import { addToPool } from "./add-to-pool.ts";

const createDie = (source: string, kind: AvailableDie["kind"], only?: AvailableDie["only"]): AvailableDie => ({
  key: source,
  source,
  name: source,
  label: source,
  kind,
  sides: 6,
  only,
});
const CAPS = { force: 1, grace: 3, speed: 2 };
const [physicality, intellect] = [createDie("physicality", "attribute"), createDie("intellect", "attribute")];
const [tall, sword] = [createDie("tall", "personal"), createDie("sword", "material", "force")];

it("adds a die to the approach with the most free slots, and a tied die to its own", () => {
  expect(addToPool(CAPS, [], tall)).toEqual([{ die: tall, approach: "grace" }]);
  expect(addToPool(CAPS, [], sword)).toEqual([{ die: sword, approach: "force" }]);
});

it("replaces the attribute in its approach, unless limits are waived", () => {
  const placements: Placement[] = [{ die: physicality, approach: "force" }];
  expect(addToPool(CAPS, placements, intellect)).toEqual([{ die: intellect, approach: "force" }]);
  expect(addToPool(CAPS, placements, intellect, true)).toHaveLength(2);
});

it("refuses a tied die whose approach is full", () => {
  expect(addToPool(CAPS, [{ die: tall, approach: "force" }], sword)).toMatchObject({
    refused: { key: "trinity.refusal.full" },
  });
});

it("builds only legal pools", async () => {
  const score = fc.nat(3);
  const dieFields = fc.tuple(
    fc.constantFrom("attribute", "experience", "material"),
    fc.constantFrom(undefined, ...APPROACHES),
  );
  await fc.assert(
    fc.property(fc.record({ force: score, grace: score, speed: score }), fc.array(dieFields), (caps, dice) => {
      let placements: Placement[] = [];
      for (const [index, [kind, only]] of dice.entries()) {
        const result = addToPool(caps, placements, createDie(`${index}`, kind, only));
        if (Array.isArray(result)) placements = result;
      }
      for (const [index, placement] of placements.entries())
        expect(validatePlacement(caps, placements.slice(0, index), placement)).toBeUndefined();
    }),
  );
});
