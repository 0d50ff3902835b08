import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { browserTest, type Device, LAPTOP } from "./support/fixture.ts";

async function downloadFile(device: Device, button: string | RegExp) {
  const [file] = await Promise.all([device.page.waitForEvent("download"), device.getButton(button).click()]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: readFileSync(await file.path()) };
}

const uploadFile = (device: Device, label: string, file) => device.activeRoot.getByLabel(label).setInputFiles(file);

browserTest(
  "a campaign's session is closed, and it is moved to a second server and deleted from the first",
  async (fixture) => {
    const magister = await fixture.openMagister("ARS Espresso", { demo: true });
    const anna = await fixture.joinPlayer(magister, "Niccolò");
    await anna.activeRoot
      .getByRole("button", { name: /^Play as/ })
      .first()
      .click();
    await anna.page.getByText("Make your character").waitFor({ state: "detached" });

    await magister.clickButton("Settings");
    await magister.getButton(/^Award/).waitFor();
    await magister.checkScreen("campaign-settings");
    await magister.clickButton(/^Award/);
    await magister.fillField("Coins", "25");
    await magister.clickButton(/^Award to/);
    await anna.waitForLog(/gains 25 coins/);

    await anna.clickButton("Log", "Search the log");
    await anna.fillField("Search the log", "NICCOLO");
    await anna.waitForText("2 entries found");
    await anna.checkScreen("campaign-search");
    await anna.page.keyboard.press("Escape");
    await anna.clickButton("Settings", /^Recap/);
    expect(String((await downloadFile(anna, "Download the recap")).buffer)).toContain("- Niccolò joins the table.");
    await anna.clickButton(/^Character files/);
    const characterFile = await downloadFile(anna, /^Download /);
    await uploadFile(anna, "Upload a character file", {
      ...characterFile,
      buffer: Buffer.from("game: espresso\nname: Bo\ncorpsu: 5"),
    });
    await anna.waitForText(/Line 3: .*Did you mean “corpus”/);
    await anna.checkScreen("campaign-character-faults");

    await magister.clickButton("Settings", /^Character files/);
    await uploadFile(magister, "Upload a character file", characterFile);
    await magister.clickButton(/^Bring .* 2 to the table/);
    await magister.waitForLog(/ 2 enters the scene/);
    await magister.clickButton("Settings", /^Export/);
    const campaignFile = await downloadFile(magister, "Download the campaign");

    const secondFixture = await fixture.createSecondFixture();
    const host = await secondFixture.openDevice(LAPTOP);
    await host.clickButton("Import a campaign");
    await uploadFile(host, "Choose a campaign file", {
      ...campaignFile,
      buffer: campaignFile.buffer.subarray(0, -200),
    });
    await host.waitForText(/is cut short.*Nothing was stored/);
    await uploadFile(host, "Choose a campaign file", campaignFile);
    await host.selectRadio("Niccolò");
    await host.checkScreen("campaign-imported");
    const movedPlayer = await secondFixture.openDevice(
      { width: 360, height: 740 },
      await host.activeRoot.locator(".link").innerText(),
    );
    await host.clickButton("Open the table");
    await expect.poll(() => host.getLogText()).toBe(await magister.getLogText());
    await expect.poll(() => movedPlayer.getLogText()).toBe(await anna.getLogText());
    await movedPlayer.clickButton("Settings", /^Character files/);
    expect((await downloadFile(movedPlayer, /^Download /)).buffer).toEqual(characterFile.buffer);

    await magister.clickButton("Close");
    const screen = await fixture.openSharedScreen(magister);
    await magister.clickButton("Settings", /^Archive/, "Archive the table");
    for (const device of [anna, screen]) await device.waitForText("This table is archived");
    await magister.clickButton("Bring the table back");
    await magister.clickButton("Settings", /^Delete/);
    for (const { page } of [anna, screen]) await page.getByRole("status").waitFor();
    await magister.toggleCheckbox(/^I understand/);
    await magister.clickButton("Delete for good");
    await magister.waitForText("Run a game");
    await anna.waitForText("This table has been deleted");
    await screen.waitForText("That table has been deleted");
    await anna.page.getByRole("link", { name: "Home" }).click();
    await anna.waitForText("Import a campaign");
    expect(await anna.page.getByText("My tables").count()).toBe(0);
  },
);
