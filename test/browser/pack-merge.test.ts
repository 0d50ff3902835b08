import { expect } from "vitest";
import { browserTest, type Device, PHONE } from "./support/fixture.ts";

const TOLL_BRIDGE = `game: espresso
name: The Toll Bridge
currency: crowns
options: { edition: "26.11" }
items:
  - { name: Longbow, attitude: celeritas, bonus: 3 }
  - { name: Boathook, attitude: corpus, bonus: 1 }
handouts:
  - { name: The notice, text: All who cross shall pay. }
`;
const INVALID_PACK = TOLL_BRIDGE.replace("bonus: 3", "bonus: lots").replace("text:", "txet:");

async function pickFile(device: Device, text: string) {
  const file = { name: "toll.yaml", mimeType: "application/yaml", buffer: Buffer.from(text) };
  await device.activeRoot.locator("input[type=file]").setInputFiles(file);
}

browserTest(
  "a table is created from a pack's file, and a later version is merged conflict by conflict",
  async (fixture) => {
    const magister = await fixture.openDevice(PHONE);
    const card = magister.page.getByRole("listitem", { name: "ARS Espresso", exact: true });
    await card.getByRole("button", { name: "Create a table" }).click();
    await magister.activeRoot.getByRole("radio", { name: /^The Last Coffee/, checked: true }).waitFor();
    await magister.checkScreen("pack-new-table");
    await magister.selectRadio(/^A pack file/);
    await pickFile(magister, INVALID_PACK);
    await magister.clickButton("Open the table");
    await magister.waitForText("2 problems. Nothing was stored.");
    expect(await magister.activeRoot.getByRole("listitem").allTextContents()).toEqual([
      expect.stringMatching(/^Line 6 .*lots/),
      expect.stringMatching(/^Line 9 .*txet/),
    ]);
    await magister.checkScreen("pack-new-table-problems");
    await pickFile(magister, TOLL_BRIDGE);
    await magister.clickButton("Open the table");
    await magister.page.getByRole("status").waitFor();

    await magister.clickButton("Binder");
    await magister.selectRadio("World");
    await magister.waitForText("The Toll Bridge");
    await magister.clickButton(/^Import a pack/);
    await magister.activeRoot.getByRole("button", { name: /^The Last Coffee/ }).waitFor();
    await magister.checkScreen("pack-import");
    await pickFile(magister, TOLL_BRIDGE.replace("espresso", "cappuccino").replace(/options.*handouts/s, "handouts"));
    await magister.waitForText(/This pack is for .*Cappuccino, and the table plays ARS Espresso/);
    const laterVersion = `${TOLL_BRIDGE}counters: [{ name: Alarm }]`
      .replace("crowns", "marks")
      .replace("bonus: 3", "bonus: 2")
      .replace("shall pay", "pay double");
    await pickFile(magister, laterVersion);
    const chooseFor = (conflict: string, choice: string) =>
      magister.activeRoot.getByRole("group", { name: conflict }).getByRole("radio", { name: choice }).check();
    await chooseFor("Item: Longbow", "Keep both");
    await chooseFor("Handout: The notice", "Replace");
    await magister.checkScreen("pack-conflicts");

    // The choices survive Back, and a failed request.
    await magister.page.goBack();
    await magister.activeRoot.getByRole("heading", { name: "Import a pack" }).waitFor();
    await pickFile(magister, laterVersion);
    await magister.getButton("Import").waitFor();
    await magister.page.route("**/api/pack", (route) => route.abort(), { times: 1 });
    await magister.clickButton("Import");
    await magister.waitForText("The server cannot be reached");
    await magister.clickButton("Import");
    await magister.waitForText("“The Toll Bridge” is in your binder.");
    await magister.waitForText("3 items");
    await magister.selectRadio("Handouts");
    await magister.clickButton(/^The notice/);
    await magister.waitForText("All who cross pay double.");
  },
);
