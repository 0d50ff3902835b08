import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { fetchJson } from "../support/device.ts";
import { browserTest, LAPTOP } from "./support/fixture.ts";

browserTest(
  "a setting is made on screen and moved to a second table, where a phone buys from its shop",
  async (fixture) => {
    const magister = await fixture.openDevice(LAPTOP);
    const card = magister.page.getByRole("listitem", { name: "ARS Espresso", exact: true });
    await card.getByRole("button", { name: "Create a table" }).click();
    await magister.fillField("Table name", "The Toll Bridge");
    await magister.selectRadio(/^An empty world/);
    await magister.checkScreen("pack-empty-world");
    await magister.clickButton("Open the table", "Binder");
    await magister.selectRadio("World");
    await magister.clickButton(/^Describe the world/);
    await magister.fillField("Currency, plural", "crowns");
    await magister.clickButton("Save in the binder");
    await magister.selectRadio("Items");
    await magister.clickButton("Paste a list");
    await magister.fillField("Your list", "Boathook, corpus +1, 3\nCrown jewels, 900, secret");
    await magister.clickButton("Add 2 items");
    await magister.selectRadio("NPCs");
    await magister.clickButton("Paste a list");
    await magister.fillField("Your list", "Tollkeeper 6/2/2");
    await magister.clickButton("Add 1 NPC");
    await magister.selectRadio("World");
    await magister.clickButton(/^Export as a pack/);
    await magister.activeRoot.getByText("Items 2").waitFor();
    await magister.checkScreen("pack-export");
    const [download] = await Promise.all([
      magister.page.waitForEvent("download"),
      magister.clickButton("Download the pack"),
    ]);
    expect(download.suggestedFilename()).toBe("The Toll Bridge.zip");
    const zipPath = await download.path();

    const { table, seat, key } = await fetchJson(fixture.port, "/api/tables", { game: "espresso", name: "Second" });
    await magister.page.goto(formatSeatLink(fixture.address, table, seat, key));
    await magister.clickButton("Binder");
    await magister.selectRadio("World");
    await magister.clickButton(/^Import a pack/);
    await magister.activeRoot.locator("input[type=file]").setInputFiles(zipPath);
    await magister.waitForText("Boathook, Crown jewels");
    await magister.checkScreen("pack-additions");
    await magister.clickButton("Import");
    await magister.waitForText("1 NPC");
    await magister.clickButton("Close");

    const anna = await fixture.joinPlayer(magister, "Anna");
    await anna.fillField("Character’s name", "Ada");
    for (const [attitude, points] of Object.entries({ Corpus: "5", Celeritas: "3", Animus: "2" }))
      await anna.fillField(attitude, points);
    await anna.clickButton("Play as Ada", "Gear", "Buy gear");
    await anna.getButton(/^Boathook/).waitFor();
    expect(await anna.activeRoot.locator(".list-option strong").allInnerTexts()).toEqual(["Boathook"]);
    await anna.clickButton(/^Boathook/);
    await magister.waitForLog(/Ada buys Boathook .* for 3 crowns/);
    expect(await anna.getMarkup()).not.toMatch(/jewels|Tollkeeper/);
  },
);
