import { expect, it } from "vitest";
import type { AvailableDie, Placement } from "../../rules/challenge/pool.ts";
import type { Approach } from "../../rules/state.ts";
import { carryOverPool } from "./carry-over-pool.ts";

const CAPS = { force: 2, grace: 1, speed: 1 };

const createPlacement = (key: string, kind: AvailableDie["kind"], approach: Approach): Placement => ({
  die: { key, source: key, name: key, label: key, kind, sides: 6 },
  approach,
});
const physicality = createPlacement("physicality", "attribute", "grace");
const intellect = createPlacement("intellect", "attribute", "force");
const sword = createPlacement("sword", "material", "force");
const fog = createPlacement("fog", "situational", "speed");
const hurt = createPlacement("hurt", "consequence", "force");

it("keeps the player's additions, removals and lanes, but not a Determination die", () => {
  const placed = [physicality, fog, createPlacement("determination", "determination", "force")];
  const suggested = [{ ...physicality, approach: "force" as const }, sword];
  expect(carryOverPool(CAPS, { placed, suggestedKeys: ["physicality", "sword"] }, suggested)).toEqual([
    physicality,
    fog,
  ]);
});

it("adds a newly suggested die if it fits", () => {
  const previous = { placed: [physicality, fog], suggestedKeys: ["physicality"] };
  expect(carryOverPool(CAPS, previous, [physicality, hurt])).toEqual([physicality, fog, hurt]);
  expect(carryOverPool({ ...CAPS, force: 0 }, previous, [physicality, hurt])).toEqual([physicality, fog]);
});

it("replaces an attribute that stress has weakened or removed", () => {
  const suggestedKeys = ["physicality"];
  expect(carryOverPool(CAPS, { placed: [physicality], suggestedKeys }, [intellect])).toEqual([
    { ...intellect, approach: "grace" },
  ]);
  expect(carryOverPool(CAPS, { placed: [fog], suggestedKeys }, [intellect])).toEqual([fog, intellect]);
});
