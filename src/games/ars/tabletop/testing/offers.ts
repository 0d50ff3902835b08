import { expect } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import type { Random } from "../../../../engine/testing/random.ts";
import type { TestTable } from "../../../../engine/testing/test-table.ts";
import { validateHelp } from "../rules/help.ts";
import type { ArsState } from "../rules/state.ts";
import type { RulesetFixture } from "./ruleset-fixture.ts";

/** Refusals that depend on the chosen target or item, which an offer cannot predict. */
const TARGET_SPECIFIC_REFUSAL = /\.(noMana|noRoom|occupied|notAdjacent|noSight|barrier)$/;

/** Previews a minimal command of each kind for one character, and compares the results with its offers. */
export function checkOffers({ getOfferCommands }: RulesetFixture, table: TestTable<ArsState>, random: Random): void {
  const visibleCharacters = table.state.characters.filter(({ hidden }) => !hidden);
  const actor = random.pick(visibleCharacters);
  const target = visibleCharacters.find((other) => other !== actor && !other.dead);
  if (!target) return;
  const seat = actor.seat ?? MAGISTER;
  const offers = table.view(seat)[`offers/${actor.id}`];
  const previewCommand = (command) => table.preview(seat, { who: actor.id, ...command });
  const usableItem = actor.items.find((item) => item.healing || item.damage || item.turns);
  const [item] = actor.items;

  const commands = {
    melee: { type: "attack", target: target.id },
    ranged: { type: "attack", kind: "ranged", target: target.id },
    move: { type: "move", to: actor.at ?? undefined },
    search: { type: "search" },
    test: { type: "test", attitude: "corpus" },
    contest: { type: "contest", attitude: "corpus", against: target.id },
    use: usableItem && { type: "use", item: usableItem.id },
    handle: item && { type: item.equipped ? "unequip" : "equip", item: item.id },
    rest: { type: "rest" },
    ...getOfferCommands(actor),
    // The Magister may end any turn, whatever is offered.
    endTurn: seat !== MAGISTER && { type: "endTurn" },
    // `shopOnly` refuses a player this item, which is not for sale.
    buy: (seat === MAGISTER || !table.state.options.shopOnly) && { type: "buy", item: { name: "Pebble" } },
  };
  for (const [name, command] of Object.entries(commands)) {
    if (!command) continue;
    const { refused, forecast } = previewCommand(command);
    const generalRefusal = refused && !TARGET_SPECIFIC_REFUSAL.test(refused.key) ? refused : undefined;
    expect(generalRefusal, name).toEqual(offers.closed[name]);
    const isTargetIndependent = name === "search" || (!actor.at && actor.size === target.size);
    if (forecast && isTargetIndependent && name in offers.prospects)
      expect(forecast).toMatchObject(offers.prospects[name]);
  }
  const helpable = table.state.tests.filter(({ id }) => !previewCommand({ type: "help", test: id }).refused);
  const view = table.view(seat);
  const helpableOnScreen = table.state.tests.filter(
    ({ id, who }) =>
      !offers.closed.help &&
      !validateHelp(view[`token/${actor.id}`], view[`token/${who}`], view[`test/${id}`], view.scene.fight),
  );
  expect(helpableOnScreen).toEqual(helpable);
  expect(offers.holdable).toHaveLength(
    [1, 2, 3].filter((actions) => !previewCommand({ type: "hold", actions }).refused).length,
  );
}
