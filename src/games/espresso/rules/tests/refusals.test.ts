import { expect, it } from "vitest";
import { createPartyTable, MIRA, SWORD } from "../../testing/test-table.ts";

const attackCommand = { type: "attack", who: "Rogar", target: "Brute" };

it.each([
  [null, /is missing/],
  ["attack", /must be a set of keys/],
  [[], /must be a set of keys/],
  [{}, /type is missing/],
  [{ type: "fly" }, /type cannot be fly/],
  [{ type: "constructor" }, /type cannot be constructor/],
  [{ type: "attack", who: "Rogar" }, /target is missing/],
  [{ ...attackCommand, damage: 99 }, /“damage” is not a known key/],
  [{ ...attackCommand, kind: "psychic" }, /one of melee, ranged/],
  [{ ...attackCommand, distance: -1 }, /at least 1/],
  [{ ...attackCommand, distance: 1.5 }, /whole number/],
  [{ ...attackCommand, target: "Nobody" }, /Nobody in the scene/],
  [{ ...attackCommand, target: "Rogar" }, /someone else/],
  [{ ...attackCommand, items: ["Axe"] }, /nothing called “Axe”/],
  [{ type: "use", who: "Rogar", item: "Sword" }, /no effect of its own/],
  [{ type: "buy", who: "Rogar", item: { name: "Refund", healing: -5 } }, /at least 0/],
  [{ type: "buy", who: "Rogar", item: { name: "Charm", bonus: 1 } }, /needs an attitude/],
  [{ type: "createCharacter", character: { ...MIRA, name: "x".repeat(61) } }, /at most 60/],
  [{ type: "createCharacter", character: { ...MIRA, name: "\u001b[2J" } }, /control character/],
])("refuses the malformed %j, with the reason", (command, reason) => {
  expect(createPartyTable().startFight().expectRefusal("ann", command)).toMatch(reason);
});

const ACTIONS = [
  ["attack", { target: "Brute" }],
  ["test", { attitude: "corpus" }],
  ["contest", { attitude: "corpus", against: "Brute" }],
  ["help", { ally: "Rogar" }],
  ["give", { item: "Sword", to: "Rogar" }],
  ["unequip", { item: "Sword" }],
  ["drop", { item: "Sword" }],
  ...["search", "move", "rest", "hold", "endTurn"].map((type) => [type, {}]),
];

it.each(ACTIONS)("refuses to %s out of turn, or with another's character", (type, fields) => {
  const table = createPartyTable({ mira: { items: [SWORD] } }).startFight();
  expect(table.getActionRefusal("Mira", type, fields)).toBe("Someone else is up, so Mira must wait.");
  for (const name of ["Rogar", "Brute"]) {
    expect(table.expectRefusal("bob", { type, who: name, ...fields })).toBe(`${name} is not yours to play.`);
  }
});

it.each([
  { ...attackCommand, waive: true },
  { ...attackCommand, secret: true },
  { ...attackCommand, modifiers: [{ name: "Luck", value: 9 }] },
  { type: "createCharacter", character: MIRA, seat: "bob" },
  { type: "set", who: "Rogar", coins: 99 },
  { type: "heal", who: "Rogar", amount: 1 },
  { type: "damage", who: "Brute", amount: 1 },
  { type: "grantItem", who: "Rogar", item: SWORD },
  { type: "grantModifier", who: "Rogar", name: "Luck", value: 9 },
  { type: "addNpcs", character: MIRA },
  { type: "reveal", who: ["Brute"] },
  { type: "openScene", name: "Mine" },
  ...["remove", "hide", "playTurn", "giveTurn", "moveUp", "clearModifiers"].map((type) => ({ type, who: "Rogar" })),
  ...["startFight", "endFight", "endStory", "describeScene"].map((type) => ({ type })),
])("restricts %j to the Magister", (command) => {
  expect(createPartyTable().startFight().expectRefusal("ann", command)).toMatch(/Only the person who runs/);
});

it("rejects a name that matches two characters", () => {
  const table = createPartyTable();
  table.sendAsMagister({ type: "addNpcs", character: { ...MIRA, name: "Double" }, hidden: false });
  table.sendAsMagister({ type: "recast", who: "Double", name: "Mira" });
  expect(table.expectRefusal("ann", { ...attackCommand, target: "mira" })).toMatch(/More than one/);
});
