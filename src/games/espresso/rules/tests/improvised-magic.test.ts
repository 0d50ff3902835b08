import { describe, expect, test } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { BRUTE, createPartyTable, createPartyTable2611, createTable2611, MAGE } from "../../testing/test-table.ts";

const BOLT = { mana: 4, effect: "damage", target: "Brute" };

describe("damage", () => {
  test("the mage spends 4 and rolls 3: 8 damage, and 17 Mana left", () => {
    const table = createPartyTable2611();
    table.sendAction("Mage", "cast", BOLT, 3);
    expect(table.getCharacter("Mage").mana).toBe(17);
    expect(table.getLogText("ann").slice(-3)).toEqual([
      "Mage casts a damage spell on Brute, for 4 Mana.",
      "Animus 7; rolled 3; 4 successes + 4 Mana = 8 damage",
      "Brute takes 8 damage: 3 off armour, 5 off hit points.",
    ]);
  });

  test("the mage spends 4 and rolls 8: nothing, and 17 Mana left", () => {
    const table = createPartyTable2611();
    table.sendAction("Mage", "cast", BOLT, 8);
    expect(table.getCharacter("Mage").mana).toBe(17);
    expect(table.getSheet("Brute")).toMatchObject({ hitPoints: 12, armour: 3 });
    expect(table.listPrompts()).toEqual([]);
  });

  test("it takes an action, the range penalty and the caster's best Animus weapon", () => {
    const table = createPartyTable2611({ mage: { items: [{ name: "Staff", attitude: "animus", bonus: 1 }] } });
    table.startFight().passTurns();
    table.sendAction("Mage", "cast", BOLT, 9);
    expect(table.getForecast("Mage", "cast", { ...BOLT, distance: 6 }).working).toBe(
      "Animus 7 + Staff 1 − second action 2 − beyond Range 2 = 4",
    );
  });

  test.each([
    ["a success", 6, 7],
    ["a failure", 8, 5],
  ])("help with %s raises the total damage", (_, face, expectedDamage) => {
    const table = createPartyTable2611({ rogar: { animus: 5 }, brute: { items: [] } });
    table.sendAction("Mage", "cast", BOLT, face);
    table.sendAction("Rogar", "help", { ally: "Mage" }, 2);
    expect(table.getCharacter("Brute").hitPoints).toBe(12 - expectedDamage);
  });
});

test("healing restores its potency, up to the maximum", () => {
  const table = createPartyTable2611().setValues("Rogar", { hitPoints: 2 });
  const healRogar = () => table.sendAction("Mage", "cast", { mana: 3, effect: "healing", target: "Rogar" }, 5);
  healRogar();
  expect(table.getCharacter("Rogar").hitPoints).toBe(7);
  healRogar();
  expect(table.getCharacter("Rogar").hitPoints).toBe(10);
});

describe("a bonus", () => {
  const getAttackValue = (table) => table.getForecast("Rogar", "attack", { target: "Brute" }).value;

  test("shares the cap on gear, and lasts to the end of its bearer's next turn", () => {
    const table = createPartyTable2611().startFight().passTurns();
    table.sendAction("Mage", "cast", { mana: 2, effect: "bonus", target: "Rogar" }, 5);
    expect(table.passTurns(2).getForecast("Rogar", "attack", { target: "Brute" }).working).toBe(
      "Corpus 5 + Sword 2 + Magia 4 − gear over the cap 1 = 10",
    );
    expect(getAttackValue(table.passTurns(3))).toBe(7);
  });

  test("on the caster lasts through the rest of this turn and the next", () => {
    const table = createPartyTable2611().startFight().passTurns();
    table.sendAction("Mage", "cast", { mana: 1, effect: "bonus" }, 7);
    expect(table.passTurns(3).getForecast("Mage", "cast", BOLT).value).toBe(8);
    expect(table.passTurns().getCharacter("Mage").effects).toEqual([]);
  });

  test("may be for one Attitude, and grows with help", () => {
    const table = createPartyTable2611();
    table.sendAction("Mage", "cast", { mana: 1, effect: "bonus", target: "Rogar", attitude: "celeritas" }, 7);
    table.sendAction("Rogar", "help", { ally: "Mage" }, 1);
    expect(table.getCharacter("Rogar").effects).toMatchObject([{ attitude: "celeritas", bonus: 2, turns: 1 }]);
    expect(getAttackValue(table)).toBe(7);
  });
});

describe("a described effect", () => {
  const SPELL = { mana: 1, effect: "other", description: "Frog", target: "Brute" };

  test("lasts its potency in turns", () => {
    const table = createPartyTable2611().startFight().passTurns();
    table.sendAction("Mage", "cast", SPELL, 6);
    expect(table.passTurns(4).getCharacter("Brute").effects).toMatchObject([{ name: "Frog", turns: 1 }]);
    expect(table.passTurns().getCharacter("Brute").effects).toEqual([]);
  });

  test("in metres is only logged", () => {
    const table = createPartyTable2611();
    table.sendAction("Mage", "cast", { mana: 2, effect: "other", unit: "metres", description: "Leap" }, 4);
    expect(table.getLogText().slice(-2)).toEqual([
      "Mage casts “Leap”, for 2 Mana.",
      "Animus 7; rolled 4; 3 successes + 2 Mana = 5 m",
    ]);
    expect(table.getCharacter("Mage").effects).toEqual([]);
  });
});

describe("a mishap", () => {
  test("a 10 asks the Magister, who describes it, and play goes on meanwhile", () => {
    const table = createPartyTable2611({ mage: { corpus: 2 } });
    table.sendAction("Mage", "cast", BOLT, 10);
    const [request] = table.state.requests;
    expect(table.view("bob")[`prompt/${request.id}`]).toMatchObject({ seat: MAGISTER });
    expect(table.getActionRefusal("Mage", "answer")).toContain("Nobody has asked");
    table.sendAction("Mage", "cast", BOLT, 9);
    table.expectRefusal("bob", { type: "mishap", text: "Nothing at all" });
    table.sendAsMagister({ type: "mishap", text: "Her sleeve catches fire", damage: 1 });
    expect(table.getLogText("ann").slice(-2)).toEqual([
      "Mishap for Mage: Her sleeve catches fire",
      "Mage takes 1 damage.",
    ]);
    expect(table.expectRefusal(MAGISTER, { type: "mishap", text: "Again" })).toBe("No spell is waiting for a mishap.");
  });

  test("of a secret roll is not shown to the caster's player", () => {
    const table = createPartyTable2611();
    table.sendAsMagister({ type: "cast", who: "Mage", ...BOLT, secret: true }, 10);
    expect(table.listPrompts()).toHaveLength(1);
    expect(table.serializeVisibleData("bob")).not.toMatch(/mishap/i);
  });
});

test.each([
  [{ ...BOLT, mana: 22 }, "Mage has only 21 Mana left."],
  [{ ...BOLT, mana: 0 }, "mana"],
  [{ mana: 1, effect: "damage" }, "Mage needs someone else for that."],
  [{ ...BOLT, attitude: "corpus" }, "“attitude” is only for a spell whose effect is “bonus”."],
  [{ ...BOLT, unit: "metres" }, "“unit” is only for a spell whose effect is “other”."],
])("%o is refused", (fields, reason) => {
  expect(createPartyTable2611().getActionRefusal("Mage", "cast", fields)).toContain(reason);
});

test("a spell needs sight", () => {
  const table = createTable2611();
  const walls = [{ from: { x: 2, y: 0 }, to: { x: 2, y: 4 } }];
  table.sendAsMagister({ type: "describeScene", grid: { width: 4, height: 4, walls } });
  table.addHero(MAGE, "bob", { x: 0, y: 0 }).addNpc(BRUTE, { at: { x: 3, y: 0 } });
  expect(table.getActionRefusal("Mage", "cast", BOLT)).toBe("Mage cannot see Brute from there.");
});

test("the Magister can waive the Mana, which then drops to 0", () => {
  const table = createPartyTable2611();
  table.sendAsMagister({ type: "cast", who: "Mage", ...BOLT, mana: 30, waive: true }, 7);
  expect([table.getCharacter("Mage").mana, table.getCharacter("Brute").dead]).toEqual([0, true]);
});

test("16.08 has no improvised magic", () => {
  expect(createPartyTable().getActionRefusal("Mira", "cast", BOLT)).toContain("only in edition 26.11");
});
