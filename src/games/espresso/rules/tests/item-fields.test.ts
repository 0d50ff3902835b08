import { describe, expect, it } from "vitest";
import { describeItem } from "../../../ars/tabletop/rules/items.ts";
import { getItemPrice } from "../../../ars/tabletop/rules/ruleset.ts";
import { matchesPurpose } from "../../../ars/tabletop/rules/tool-purpose.ts";
import { englishTranslator } from "../../../translators.ts";
import { createPartyTable } from "../../testing/test-table.ts";
import { espressoRuleset } from "../ruleset.ts";

const SPEAR = { name: "Spear", attitude: ["corpus", "celeritas"], bonus: 2 };
const ROPE = { name: "Rope", attitude: "corpus", bonus: 2, purpose: "climbing" };

const createTableWithItems = (...items) => createPartyTable({ rogar: { items } });
const formatItem = (item) => englishTranslator.tell(describeItem(espressoRuleset, item));
const getGrantRefusal = (item) =>
  createPartyTable().expectRefusal("magister", { type: "grantItem", who: "Rogar", item });

describe("an item with two Attitudes", () => {
  it("is the default weapon of both kinds of attack, and aids no third Attitude", () => {
    const table = createTableWithItems(SPEAR);
    const getValue = (kind) => table.getForecast("Rogar", "attack", { target: "Brute", kind }).value;
    expect([getValue("melee"), getValue("ranged")]).toEqual([7, 5]);
    expect(table.getActionRefusal("Rogar", "test", { attitude: "animus", items: ["Spear"] })).toMatch("no bonus");
  });

  it("is used by a tactic with the better Attitude", () => {
    const table = createPartyTable({ brute: { corpus: 2, celeritas: 6, items: [SPEAR] } }).startFight();
    const { events } = table.sendAsMagister({ type: "playTurn", who: "Brute" }, 9, 9, 9);
    expect(events.find(({ type }) => type === "tested")).toMatchObject({ attitude: "celeritas", value: 8 });
  });

  it("names both, and pays for its bonus twice", () => {
    expect(formatItem(SPEAR)).toBe("+2 Corpus or Celeritas");
    expect(getItemPrice(espressoRuleset, { ...SPEAR, reach: 1 })).toBe(50);
  });

  it.each([
    [{ attitude: ["corpus", "corpus"] }, "must differ"],
    [{ attitude: ["corpus", "speed"] }, "corpus, celeritas, animus"],
    [{ attitude: "speed" }, "corpus, celeritas, animus"],
    [{ attitude: ["corpus", "celeritas", "animus"] }, "2"],
    [{ turns: 2 }, "one Attitude"],
  ])("is refused with %j", (fields, expected) => {
    expect(getGrantRefusal({ ...SPEAR, ...fields })).toMatch(expected);
  });
});

describe("a tool with a purpose", () => {
  it("is the default only in a test whose reason matches, and applies whenever it is named", () => {
    const table = createTableWithItems(ROPE);
    const getValue = (fields) => table.getForecast("Rogar", "test", { attitude: "corpus", ...fields }).value;
    expect(getValue({ reason: "Climb the wall" })).toBe(7);
    expect(getValue({ reason: "Climb the wall", items: [] })).toBe(5);
    expect([getValue({}), getValue({ reason: "Lift the gate" })]).toEqual([5, 5]);
    expect(getValue({ reason: "Lift the gate", items: ["Rope"] })).toBe(7);
    expect(table.getForecast("Rogar", "attack", { target: "Brute" }).value).toBe(5);
  });

  it("is the default in an answer to the Magister's request", () => {
    const table = createTableWithItems(ROPE);
    table.sendAsMagister({ type: "askForTest", who: ["Rogar"], attitude: "corpus", reason: "to climb" });
    expect(table.rollTest("Rogar", "answer", {}, 9).value).toBe(7);
  });

  it("is the default in the action that its purpose names", () => {
    const getSearchValue = (purpose) =>
      createTableWithItems({ name: "Lens", attitude: "animus", bonus: 1, purpose }).getForecast("Rogar", "search", {})
        .value;
    expect(["searching", "cercare", "reading"].map(getSearchValue)).toEqual([3, 3, 2]);
  });

  it("shows its purpose", () => expect(formatItem(ROPE)).toBe("+2 Corpus · for climbing"));

  it.each([
    ["picking locks", "Pick the lock", true],
    ["picking locks", "Pick a pocket", false],
    ["l’arrampicata", "arrampicarsi sul muro", true],
    ["ice", "Cross the ice", true],
    ["ice", "Roll the dice", false],
    ["…", "anything", false],
  ])("compares %s with %s", (purpose, description, expected) => {
    expect(matchesPurpose(purpose, description)).toBe(expected);
  });
});

it("takes a stated price as it is, even 0 or on a single-use item", () => {
  const prices = [{ price: 3 }, { price: 0 }, { price: 3, singleUse: true }];
  expect(prices.map((fields) => getItemPrice(espressoRuleset, { ...SPEAR, ...fields }))).toEqual([3, 0, 3]);
  expect(getGrantRefusal({ ...SPEAR, price: -1 })).toMatch("price");
});
