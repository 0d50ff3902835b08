import { expect, it } from "vitest";
import { createRunningEvent, EspressoTestEvent, GLASS, LUDVIG } from "../../testing/test-event.ts";
import { espressoLive } from "../index.ts";

const createItems = (count) => Array.from({ length: count }, (_, index) => ({ name: `Thing ${index + 1}` }));

it("derives 6 hit points, 15 Mana, 4 metres and a load of 6 for Ludvig", () => {
  expect(espressoLive.characters.sheet(LUDVIG).derived).toEqual({ hitPoints: 6, mana: 15, range: 4, load: 6 });
});

it("enforces Espresso's creation points and limits", () => {
  const event = new EspressoTestEvent();
  const getCreationRefusal = (changes) =>
    event.expectRefusal("rita", { type: "createCharacter", character: { ...LUDVIG, ...changes } });
  expect(getCreationRefusal({ corpus: 4 })).toMatch("spend 11 of 10");
  expect(getCreationRefusal({ corpus: 0, animus: 8 })).toMatch("from 1 to 8");
  expect(getCreationRefusal({ items: createItems(7) })).toMatch("more than the load of 6");
  event.sendAsMagister({ type: "setOptions", options: { points: 15 } });
  expect(getCreationRefusal({})).toMatch("spend 10 of 15");
});

it("passes a declaration that is at least the value required", () => {
  const event = createRunningEvent()
    .recordDeed("declare", "Ludvig", { attitude: "animus", required: 5 })
    .recordDeed("declare", "Ludvig", { attitude: "animus", required: 6 });
  expect(event.getLogText().join("\n")).toMatch(/5 against 5, and passes[\s\S]*5 against 6, and fails/);
});

it("caps the cards' bonuses together at the Attitude", () => {
  const cards = [3, 4].map((bonus) => ({ name: `Plus ${bonus}`, attitude: "animus", bonus }));
  const event = createRunningEvent({ items: cards }).recordDeed("declare", "Ludvig", {
    attitude: "animus",
    items: ["Plus 3", "Plus 4"],
    required: 1,
  });
  expect(event.getLogText().at(-1)).toBe("Animus 5 + Plus 3 3 + Plus 4 4 − over the cap 2 = 10");
});

it("tears a card win or lose unless it is reusable, and refuses the same card twice", () => {
  const event = createRunningEvent({ items: [GLASS, { ...GLASS, name: "Lens", reusable: true }] });
  expect(event.getRefusal("declare", "Ludvig", { attitude: "animus", items: ["Lens", "Lens"], required: 1 })).toMatch(
    "nothing called",
  );
  expect(event.getRefusal("declare", "Ludvig", { attitude: "corpus", items: ["Lens"], required: 1 })).toBe(
    "Lens adds nothing to Corpus.",
  );
  event.recordDeed("declare", "Ludvig", { attitude: "animus", items: ["Glass", "Lens"], required: 20 });
  expect(event.listWhereabouts("Ludvig")).toEqual(["Glass torn", "Lens carried"]);
  expect(event.getRefusal("declare", "Ludvig", { attitude: "animus", items: ["Glass"], required: 1 })).toMatch(
    "already torn",
  );
});

it("charges a card's Mana, and refuses it without enough", () => {
  const declaration = { attitude: "animus", items: ["Glass"], required: 1 };
  const event = createRunningEvent({ items: [{ ...GLASS, mana: 8, reusable: true }] }).recordDeed(
    "declare",
    "Ludvig",
    declaration,
  );
  expect(event.getPools("Ludvig")).toEqual([6, 7]);
  expect(event.getRefusal("declare", "Ludvig", declaration)).toBe("That costs 8 Mana, and Ludvig has 7.");
});

it("limits range to Celeritas × 2 metres", () => {
  const event = createRunningEvent().recordDeed("contest", "Ludvig", {
    against: "Bruno",
    attitude: "celeritas",
    metres: 4,
  });
  expect(event.getRefusal("declare", "Ludvig", { attitude: "celeritas", required: 1, metres: 5 })).toMatch(
    "reaches 4 m",
  );
  expect(event.getRefusal("contest", "Ludvig", { against: "Bruno", attitude: "celeritas", metres: 5 })).toMatch(
    "reaches 4 m",
  );
});

it("hands a carried item to another character who has room for it", () => {
  const event = createRunningEvent({ items: createItems(6) });
  event.recordDeed("receiveItem", "Bruno", { item: "Thing 1", from: "Ludvig" });
  expect([event.listWhereabouts("Bruno"), event.listWhereabouts("Ludvig").length]).toEqual([["Thing 1 carried"], 5]);
  expect(event.getRefusal("receiveItem", "Bruno", { item: "Thing 1", from: "Bruno" })).toMatch("needs someone else");
  expect(event.getRefusal("receiveItem", "Bruno", { item: "Thing 1", from: "Ludvig" })).toMatch("has nothing called");
  event.recordDeed("wound", "Ludvig", { amount: 1 });
  expect(event.getRefusal("receiveItem", "Ludvig", { item: "Thing 1", from: "Bruno" })).toMatch("can carry only 5");
  event.recordDeed("steal", "Ludvig", { item: "Thing 2" });
  expect(event.getRefusal("receiveItem", "Bruno", { item: "Thing 2", from: "Ludvig" })).toMatch("is stolen");
});

it("deals the difference to the loser, even the attacker, and reduces the loser's load", () => {
  const event = createRunningEvent({ items: createItems(6) }).recordDeed("contest", "Ludvig", {
    against: "Bruno",
    attitude: "corpus",
  });
  expect([event.getPools("Ludvig")[0], event.getPools("Bruno")[0]]).toEqual([4, 10]);
  expect(event.listWhereabouts("Ludvig").slice(3)).toEqual(["Thing 4 carried", "Thing 5 ground", "Thing 6 ground"]);
  expect(event.getRefusal("pickUp", "Ludvig", { item: "Thing 6" })).toMatch("can carry only 4");
  event.recordDeed("drop", "Ludvig", { item: "Thing 1" }).recordDeed("pickUp", "Ludvig", { item: "Thing 6" });
  expect(event.recordDeed("pickUp", "Bruno", { item: "Thing 5", from: "Ludvig" }).listWhereabouts("Bruno")).toEqual([
    "Thing 5 carried",
  ]);
});

it("does nothing on a tie, and wounds nobody outside a fight", () => {
  const event = createRunningEvent({ celeritas: 3, animus: 4 })
    .recordDeed("contest", "Ludvig", { against: "Bruno", attitude: "celeritas" })
    .recordDeed("contest", "Ludvig", { against: "Bruno", attitude: "animus", fight: false });
  expect(event.getLogText().join("\n")).toMatch(/tie, and nothing happens[\s\S]*Ludvig beats Bruno by 2\./);
  expect([event.getPools("Ludvig")[0], event.getPools("Bruno")[0]]).toEqual([6, 10]);
});

it("requires both sides to use the same Attitude, unless the Magister waives it", () => {
  const event = createRunningEvent();
  const contest = { against: "Bruno", attitude: "animus", theirs: "celeritas" };
  expect(event.getRefusal("contest", "Ludvig", contest)).toMatch("unless the Magister allows");
  event.sendAsMagister({ type: "contest", who: "Ludvig", ...contest, waive: true });
  expect(event.getPools("Bruno")[0]).toBe(8);
});

it("counts and tears the cards of both sides in a contest", () => {
  const event = createRunningEvent();
  event.sendAsMagister({ type: "giveItem", who: "Bruno", item: { ...GLASS, bonus: 1 } });
  event.recordDeed("contest", "Ludvig", {
    against: "Bruno",
    attitude: "animus",
    items: ["Glass"],
    theirItems: ["Glass"],
  });
  expect(event.getPools("Bruno")[0]).toBe(10 - (7 - 3));
  expect([...event.listWhereabouts("Ludvig"), ...event.listWhereabouts("Bruno")]).toEqual(["Glass torn", "Glass torn"]);
});

it("kills at 0 hit points, and drops the character's items", () => {
  const event = createRunningEvent().recordDeed("wound", "Ludvig", { amount: 9 });
  expect(event.getLogText().at(-1)).toMatch("Ludvig dies.");
  expect(event.listWhereabouts("Ludvig")).toEqual(["Glass ground"]);
  expect(event.getRefusal("heal", "Ludvig", { amount: 1 })).toBe("Ludvig is dead.");
  event.sendAsMagister({ type: "adjust", who: "Ludvig", hitPoints: 2 });
  expect(event.recordDeed("heal", "Ludvig", { amount: 9 }).getPools("Ludvig")).toEqual([6, 15]);
});

it("reads a clue of Animus 6 with a +2 glass, and tears both cards", () => {
  const event = createRunningEvent();
  event.sendAsMagister({ type: "writeCard", design: { title: "Cipher", attitude: "animus", least: 6 } });
  expect(event.recordDeed("read", "Ludvig", { card: "Cipher" }).findCard("Cipher").torn).toBe(false);
  event.recordDeed("read", "Ludvig", { card: "1", items: ["Glass"] });
  expect(event.getLogText().slice(-2)).toEqual(["Ludvig reads “Cipher”, and tears it.", "Animus 5 + Glass 2 = 7"]);
  expect([event.findCard("Cipher").torn, ...event.listWhereabouts("Ludvig")]).toEqual([true, "Glass torn"]);
});

it("reads a clue of Animus 5 with no item card, and does not tear a reusable clue", () => {
  const event = createRunningEvent();
  event.sendAsMagister({ type: "writeCard", design: { title: "Sign", attitude: "animus", least: 5, reusable: true } });
  event.recordDeed("read", "Ludvig", { card: "Sign" }).recordDeed("read", "Ludvig", { card: "Sign" });
  expect(event.getLogText().at(-2)).toBe("Ludvig reads “Sign”.");
});

it("gives an item card in the field to whoever takes it, once", () => {
  const event = createRunningEvent();
  event.sendAsMagister({ type: "writeCard", design: { title: "Spare", item: GLASS } });
  expect(event.recordDeed("read", "Bruno", { card: "Spare" }).listWhereabouts("Bruno")).toEqual(["Glass carried"]);
  expect(event.getRefusal("read", "Ludvig", { card: "Spare" })).toMatch("already torn");
});

it("refuses an item card that exceeds the character's load", () => {
  const event = createRunningEvent({ items: createItems(6) });
  event.sendAsMagister({ type: "writeCard", design: { title: "Spare", item: GLASS } });
  expect(event.getRefusal("read", "Ludvig", { card: "Spare" })).toMatch("can carry only 6");
});

it("numbers cards in creation order, and never reuses a serial number", () => {
  const event = createRunningEvent();
  for (const title of ["One", "Two"]) event.sendAsMagister({ type: "writeCard", design: { title } });
  event.sendAsMagister({ type: "removeCard", card: "Two" });
  event.sendAsMagister({ type: "writeCard", design: { title: "Three" } });
  expect(Object.values(event.state.cards).map(({ serial }) => serial)).toEqual([1, 3]);
});
