import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createPartyTable, EspressoTestTable } from "../../testing/test-table.ts";

const LONGBOW = { name: "Longbow", attitude: "celeritas", bonus: 3, price: 3 };
const GILDED_DAGGER = { name: "Gilded dagger", attitude: "corpus", bonus: 1, price: 15 };
const CUDGEL = { name: "Cudgel", attitude: "corpus", bonus: 1 };
const RELIC = { name: "Relic", armour: 1, price: 1 };
const HEIRLOOM = { name: "Heirloom", attitude: "corpus", bonus: 3 };
/** Starts with 20 coins. */
const ADA = { name: "Ada", corpus: 3, celeritas: 3, animus: 4 };

function stockShop(table, options = {}) {
  table.sendAsMagister({ type: "setOptions", options });
  const items = [LONGBOW, GILDED_DAGGER, CUDGEL].map((item) => ({ item, forSale: true }));
  table.sendAsMagister({ type: "fileEntries", items: [...items, { item: RELIC }] });
  return table;
}

describe("buy", () => {
  /** Mira has 20 coins. */
  const createTable = (options?) => stockShop(createPartyTable(), options);
  function getCost(item, options?) {
    const table = createTable(options);
    table.sendAction("Mira", "buy", { item });
    return 20 - table.getCharacter("Mira").coins;
  }
  const getRefusal = (item, options?) => createTable(options).getActionRefusal("Mira", "buy", { item });

  it("charges the shop's price for its entry, given as a design or by name", () => {
    expect([LONGBOW, { ...LONGBOW, equipped: false }, "longbow", "Cudgel"].map((item) => getCost(item))).toEqual([
      3, 3, 3, 10,
    ]);
  });

  it("charges the formula's price for a design that states none", () => {
    expect(getCost({ ...GILDED_DAGGER, price: undefined })).toBe(10);
  });

  it.each([{ price: 2 }, { bonus: 4 }, { name: "Bow" }, { attitude: ["celeritas", "corpus"] }, { armour: 5 }])(
    "refuses a stated price after the change %j",
    (change) => expect(getRefusal({ ...LONGBOW, ...change })).toMatch("at that price"),
  );

  it.each([false, true])("refuses a secret item as if it did not exist, with shopOnly=%s", (shopOnly) => {
    const emptyTable = createPartyTable();
    emptyTable.sendAsMagister({ type: "setOptions", options: { shopOnly } });
    for (const item of [RELIC, "Relic"])
      expect(getRefusal(item, { shopOnly })).toBe(emptyTable.getActionRefusal("Mira", "buy", { item }));
  });

  it("under shopOnly refuses a player's own design, and charges the shop's price for a copy of an entry", () => {
    expect(getRefusal({ ...CUDGEL, name: "Stick" }, { shopOnly: true })).toMatch("buy only from the shop");
    expect(getCost({ ...GILDED_DAGGER, price: undefined }, { shopOnly: true })).toBe(15);
    expect(getCost(CUDGEL, { shopOnly: true })).toBe(10);
  });

  it("takes any price and any entry from the Magister", () => {
    const table = createTable({ shopOnly: true });
    table.sendAsMagister({ type: "buy", who: "Mira", item: { ...HEIRLOOM, price: 2 } });
    table.sendAsMagister({ type: "buy", who: "Mira", item: "Relic" });
    table.sendAsMagister({ type: "grantItem", who: "Mira", item: "Longbow" });
    expect([table.getCharacter("Mira").coins, table.listItemNames("Mira")]).toEqual([
      17,
      ["Heirloom", "Relic", "Longbow"],
    ]);
  });
});

it("charges a player the formula's price or an equal entry's, whatever the secret items are", async () => {
  const item = fc.record(
    { name: fc.constantFrom("Vest", "Mail"), armour: fc.integer({ min: 1, max: 2 }), price: fc.nat(2) },
    { requiredKeys: ["name", "armour"] },
  );
  const entries = fc.uniqueArray(item, { selector: ({ name }) => name });
  await fc.assert(
    fc.property(entries, entries, item, fc.boolean(), (shopItems, secretItems, request, shopOnly) => {
      const [outcome, outcomeWithSecrets] = [[], secretItems].map((secrets) => {
        const table = createPartyTable();
        table.sendAsMagister({ type: "setOptions", options: { shopOnly } });
        for (const secret of secrets) table.sendAsMagister({ type: "fileItem", item: secret });
        for (const shopItem of shopItems) table.sendAsMagister({ type: "fileItem", item: shopItem, forSale: true });
        const { refused } = table.send("bob", { type: "buy", who: "Mira", item: request });
        return refused ?? 20 - table.getCharacter("Mira").coins;
      });
      expect(outcomeWithSecrets).toEqual(outcome);
      const entry = shopItems.find(({ name, armour }) => name === request.name && armour === request.armour);
      const formulaPrice = 10 * request.armour;
      const shopPrice = entry && (entry.price ?? formulaPrice);
      const expectedPrice = shopOnly || request.price !== undefined ? shopPrice : formulaPrice;
      const isAccepted = expectedPrice !== undefined && (request.price ?? expectedPrice) === expectedPrice;
      expect(outcome).toEqual(isAccepted ? expectedPrice : expect.objectContaining({ key: expect.any(String) }));
    }),
  );
});

describe("createCharacter", () => {
  const buildCommand = (items, preset?) => ({ type: "createCharacter", character: items && { ...ADA, items }, preset });
  function createTable(options?, presetItems = []) {
    const table = stockShop(new EspressoTestTable(), options);
    table.sendAsMagister({ type: "fileHero", character: { ...ADA, items: presetItems } });
    return table;
  }
  function createAda(table, ...args) {
    table.sendAs("ann", buildCommand(...args));
    return table.getCharacter("Ada");
  }

  it("charges the shop's prices", () => {
    expect(createAda(createTable(), [LONGBOW, GILDED_DAGGER]).coins).toBe(2);
    expect(createAda(createTable(), [{ ...GILDED_DAGGER, price: 0 }]).coins).toBe(5);
  });

  it("drops a price that is not the shop's, as in a file from another table, and charges the formula's", () => {
    const { coins, items } = createAda(createTable(), [RELIC]);
    expect([coins, items[0].price]).toEqual([10, undefined]);
    expect(createTable().expectRefusal("ann", buildCommand([{ ...HEIRLOOM, price: 0 }]))).toMatch("costs 30 coins");
  });

  it.each([false, true])("under shopOnly names an item that is not for sale, with freeGear=%s", (freeGear) => {
    const table = createTable({ shopOnly: true, freeGear });
    expect(table.expectRefusal("ann", buildCommand([CUDGEL, RELIC]))).toMatch("does not sell Relic");
    expect(createAda(table, [CUDGEL]).coins).toBe(freeGear ? 20 : 10);
  });

  it("lets a ready-made hero keep items that are not for sale, at their stated price", () => {
    expect(createAda(createTable({ shopOnly: true }, [RELIC]), [RELIC, LONGBOW], "Ada").coins).toBe(16);
  });

  it("lets a ready-made hero keep items that it cannot afford, and leaves it no coins for more", () => {
    const table = createTable({}, [HEIRLOOM]);
    expect(table.expectRefusal("ann", buildCommand([HEIRLOOM, LONGBOW], "Ada"))).toMatch("costs 23 coins");
    expect(createAda(table, undefined, "Ada")).toMatchObject({ coins: 0, items: [HEIRLOOM] });
  });

  it("allows a ready-made hero's item once, and only with that hero", () => {
    const table = createTable({ shopOnly: true }, [RELIC]);
    expect(table.expectRefusal("ann", buildCommand([RELIC, RELIC], "Ada"))).toMatch("does not sell Relic");
    expect(table.expectRefusal("ann", buildCommand([RELIC]))).toMatch("does not sell Relic");
  });
});
