import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { browserTest, PHONE } from "./support/fixture.ts";
import { Presser } from "./support/presser.ts";

const SHOP_ITEMS = [
  { name: "Longbow", attitude: "celeritas", bonus: 3, price: 3 },
  { name: "Rope", attitude: "corpus", bonus: 1, purpose: "climbing", price: 1 },
  ...Array.from({ length: 997 }, (_, index) => ({ name: `Trinket ${index + 1}`, price: 50 })),
];

browserTest("a player on a phone buys from a large shop, in the builder and in play", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Bridge" });
  const socket = await new Socket(grant).connect(port);
  const { seat, key } = await joinTable(port, socket, "Anna");
  await socket.sendOrThrow({ type: "describeWorld", name: "Toll", currency: { one: "crown", other: "crowns" } });
  await socket.sendOrThrow({ type: "setOptions", options: { shopOnly: true } });
  const heirloom = { name: "Heirloom", armour: 4, price: 2 };
  await socket.sendOrThrow({
    type: "fileHero",
    character: { name: "Ada", corpus: 5, celeritas: 3, animus: 2, items: [heirloom] },
  });
  const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key));

  await anna.clickButton(/^Ada/, "Add gear");
  await anna.waitForText("Ask the Magister to stock the shop.");
  const items = [...SHOP_ITEMS.map((item) => ({ item, forSale: true })), { item: { name: "Crown jewels" } }];
  await socket.sendOrThrow({ type: "fileEntries", items });
  await anna.clickButton(/^Longbow/);
  await anna.activeRoot.getByText("5 crowns left").waitFor();
  expect(await anna.activeRoot.locator(".segment").allInnerTexts()).toEqual(["All", "Weapons", "Tools", "Other"]);
  expect(await anna.activeRoot.locator(".list-option").count()).toBeLessThan(100);
  expect(await anna.getButton("Design an item").count()).toBe(0);
  await anna.clickButton("Done", "Play as Ada", "Gear", "Buy gear");

  await anna.fillField("Search the shop", "jewels");
  await anna.waitForText("Nothing matches that.");
  await anna.fillField("Search the shop", "trinket 997");
  await anna.clickButton(/^Trinket 997/);
  await anna.waitForText("Trinket 997 costs 50 crowns, and the purse holds 5.");
  await anna.fillField("Search the shop", "climb");
  const presser = await Presser.attach(anna.page);
  const point = await presser.locateControl(anna.getButton(/^Rope/));
  await presser.pressOnce(point, 150);
  // The second tap follows the server's reply, so only the press guard can drop it.
  await anna.waitForText("Bought: Rope");
  await presser.pressOnce(point);
  await anna.checkScreen("shop");
  await anna.clickButton("Done");
  await anna.waitForText("3 of 10 items · 4 crowns");
  await anna.waitForLog("Ada buys Rope (+1 Corpus · for climbing) for 1 crown.");
});
