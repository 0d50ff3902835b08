import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { getDemoCommands } from "../../server/packs/testing/default-content.ts";
import { MAGISTER } from "../audience.ts";
import { TestTable } from "../testing/test-table.ts";

describe.each(Object.values(games).filter(({ tabletop }) => tabletop))("a reserved hero in $id", (game) => {
  const { character } = getDemoCommands(game.id).find(({ type }) => type === "createCharacter");
  const heroName = character.name;
  const claimCommand = { type: "claimCharacter", who: heroName };
  function createTableWithHero(seat) {
    const table = new TestTable(game, ["ann", "bob"]);
    table.sendAsMagister({ type: "createCharacter", character, seat });
    return table;
  }

  it("cannot be claimed by a player until the Magister releases it", () => {
    const table = createTableWithHero(MAGISTER);
    expect(table.expectRefusal("ann", claimCommand)).toMatch("is not free to take");
    table.sendAsMagister({ type: "recast", who: heroName, seat: null });
    expect(table.getLogText("ann").at(-1)).toBe(`${heroName} is free for a player to take.`);
    table.sendAs("ann", claimCommand);
    expect(table.state.characters).toMatchObject([{ seat: "ann" }]);
  });

  it("can be reassigned to its player, and becomes claimable if that seat is removed", () => {
    const table = createTableWithHero("ann");
    table.sendAsMagister({ type: "recast", who: heroName, seat: MAGISTER });
    expect(table.expectRefusal("bob", claimCommand)).toMatch("is not free to take");
    table.sendAsMagister({ type: "recast", who: heroName, seat: "ann" });
    table.sendAsMagister({ type: "removeSeat", seat: "ann" });
    table.sendAs("bob", claimCommand);
  });
});
