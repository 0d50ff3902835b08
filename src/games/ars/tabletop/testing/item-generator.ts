import type { Random } from "../../../../engine/testing/random.ts";
import type { ItemDesign } from "../rules/state.ts";
import { listAllGear, type RulesetFixture } from "./ruleset-fixture.ts";

/** Returns one of the fixture's items, at times with a price, a purpose or two Attitudes, if the ruleset allows them. */
export function generateItem(fixture: RulesetFixture, random: Random): ItemDesign {
  const item = random.pick(listAllGear(fixture));
  const variation = random.pick([
    {},
    { price: random.pickInteger(0, 3) },
    { purpose: random.pick(["climbing", "listening"]) },
    { attitude: ["corpus", "celeritas"] },
  ]);
  return fixture.game.tabletop.item.safeParse({ ...item, ...variation }).data ?? item;
}
