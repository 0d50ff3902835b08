import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { fetchJson } from "../support/device.ts";
import { browserTest, PHONE } from "./support/fixture.ts";

const ITEM_LIST = `# The smith's stock
- Longbow, celeritas +3, 3
- Mail shirt, armour 2, 4 crowns
- Crown jewels, 900, secret
- Sabre, corpus, 2`;

browserTest("a world is made in the binder on a phone, from pasted lists", async (fixture) => {
  const { table, seat, key } = await fetchJson(fixture.port, "/api/tables", { game: "espresso", name: "Marches" });
  const magister = await fixture.openDevice(PHONE, formatSeatLink("", table, seat, key));
  const listRowTitles = () => magister.activeRoot.locator(".list-option strong").allTextContents();

  await magister.clickButton("Binder");
  await magister.selectRadio("World");
  await magister.checkScreen("binder-world");
  await magister.clickButton(/^Start from nothing/);
  await magister.fillField("Currency, plural", "crowns");
  await magister.clickButton("Save in the binder");

  await magister.selectRadio("Items");
  await magister.clickButton("Paste a list");
  await magister.fillField("Your list", ITEM_LIST);
  await magister.waitForText("2 could be any of these");
  await magister.checkScreen("binder-paste");
  await magister.clickButton("Add 3 items");
  // The line that was not read survives a reload.
  await expect.poll(() => magister.activeRoot.getByLabel("Your list").inputValue()).toBe("- Sabre, corpus, 2");
  await magister.page.reload();
  await magister.clickButton("Binder");
  await magister.selectRadio("Items");
  await magister.clickButton("Paste a list");
  await magister.waitForText("Line 1: - Sabre");
  await magister.fillField("Your list", "Sabre, corpus +2");
  await magister.clickButton("Add 1 item");
  await expect.poll(listRowTitles).toEqual(["Crown jewels", "Longbow", "Mail shirt", "Sabre"]);
  expect(await magister.activeRoot.getByRole("button", { name: /in the shop$/, pressed: true }).count()).toBe(3);
  await magister.checkScreen("binder-items");
  expect(await magister.listUnreachableControls()).toEqual([]);

  await magister.selectRadio("Roll tables");
  await magister.clickButton("Write a roll table");
  await magister.fillField("Name", "Road");
  await magister.clickButton("Paste a list");
  await magister.fillField("Your list", "1-5 Nothing happens\n6 Wolves");
  await magister.clickButton("Add 2 rows");
  await magister.waitForText("1–5");
  await magister.clickButton("Save in the binder");

  await magister.selectRadio("Handouts");
  await magister.clickButton("Write a handout");
  await magister.fillField("Title", "Notice");
  const buffer = await createSolidImage(900, 600).png().toBuffer();
  await magister.activeRoot.locator("[type=file]").setInputFiles({ name: "notice.png", mimeType: "image/png", buffer });
  await magister.getButton("Remove the picture").waitFor();
  const thumbnailResponse = magister.page.waitForResponse(/thumbnail=true/);
  await magister.clickButton("Save in the binder");
  expect((await thumbnailResponse).status()).toBe(200);
});
