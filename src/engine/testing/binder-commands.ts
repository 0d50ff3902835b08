import { getDefaultContent } from "../../server/packs/testing/default-content.ts";
import { MAGISTER } from "../audience.ts";
import type { GameState } from "../game.ts";
import type { Move } from "./property-config.ts";
import type { Random } from "./random.ts";
import type { TestTable } from "./test-table.ts";

/** Generates a move that changes the world, the library or the order of the prepared scenes. */
export function generateBinderMove({ game }: TestTable<GameState>, random: Random): Move {
  const { items, npcs } = getDefaultContent(game.id);
  const pickId = () => random.pick(["east", "west"]);
  const createItemEntry = () => ({ id: pickId(), item: random.pick(Object.values(items)), forSale: random.isOneIn(2) });
  const command = random.pick([
    { type: "describeWorld", name: "Marches", currency: random.pickOptional("crowns") },
    {
      type: "fileEntries",
      npcs: [{ id: pickId(), character: random.pick(Object.values(npcs)) }],
      items: game.tabletop.item && [createItemEntry(), createItemEntry()],
    },
    { type: "moveScene", scene: pickId(), before: random.pickOptional(pickId()) },
    { type: "throwAway", kind: random.pick(["item", "npc"]), paper: [pickId(), pickId()] },
  ]);
  return { seat: MAGISTER, command };
}
