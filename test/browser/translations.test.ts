import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { browserTest, IS_EXHAUSTIVE, LAPTOP, PHONE } from "./support/fixture.ts";

const DESCRIPTION = "The gate is shut, and the toll has doubled since spring. Two sentries play at dice in its shadow.";

browserTest("the Magister translates a scene, which two phones read in their own languages", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Bridge" });
  const socket = await new Socket(grant).connect(port);
  const npcs = [{ character: buildHero("Gatekeeper"), count: 2, hidden: false }];
  const rows = Array.from({ length: 1000 }, (_, index) => ({ text: `Rumour number ${index} is false` }));
  await socket.sendOrThrow({ type: "describeWorld", name: "The Toll Bridge" });
  await socket.sendOrThrow({ type: "prepareScene", scene: { name: "The gate", description: DESCRIPTION, npcs } });
  await socket.sendOrThrow({ type: "writeRollTable", name: "Rumours", rows });
  await socket.sendOrThrow({ type: "openPrepared", scene: "The gate" });
  async function openPhone(name: string) {
    const { seat, key } = await joinTable(port, socket, name);
    await socket.sendOrThrow({ type: "createCharacter", character: buildHero(`${name}’s hero`), seat });
    return fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key));
  }
  const [sam, giulia] = [await openPhone("Sam"), await openPhone("Giulia")];
  const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
  for (const device of [giulia, magister]) {
    await device.clickButton("Settings");
    await device.activeRoot.getByRole("radio", { name: "Italiano" }).click();
    await device.clickButton("Chiudi");
  }
  async function openEditor() {
    await magister.clickButton("Raccoglitore");
    await magister.selectRadio("Mondo");
    await magister.clickButton(/^Traduzioni/);
  }

  await openEditor();
  await magister.fillField("The gate", "Il cancello");
  await magister.fillField("Gatekeeper", "Portinaio");
  await magister.page.reload();
  await openEditor();
  await magister.waitForText("Testi tradotti: 2 su 1005");
  await magister.checkScreen("translations-editor");
  await magister.clickButton("Salva 2 modifiche");
  await giulia.waitForText("Il cancello");
  await giulia.waitForText("Portinaio 2");
  await giulia.checkScreen("translations-italian-phone");
  await sam.waitForText("Gatekeeper 2");
  expect(await sam.getMarkup()).not.toContain("Portinaio");

  // The editor lists stored texts, although the rest of this Magister's screen is now translated.
  await magister.clickButton(/^Traduzioni/);
  await magister.fillField("Cerca un testo", "cancello");
  await expect.poll(() => magister.activeRoot.getByLabel("The gate", { exact: true }).inputValue()).toBe("Il cancello");
  await expect.poll(() => magister.activeRoot.locator("textarea").count()).toBe(1);

  // Untranslated notes still find a roll table whose name is translated.
  await socket.sendOrThrow({ type: "describeScene", notes: "Roll [[Rumours]]." });
  await socket.sendOrThrow({
    type: "writeTranslations",
    language: "it",
    texts: [{ text: "Rumours", translation: "Voci" }],
  });
  await expect.poll(() => magister.page.locator(".notes .roll-button").textContent()).toBe("Voci");
  if (!IS_EXHAUSTIVE) return;
  await magister.page.setViewportSize(PHONE);
  await magister.fillField("Cerca un testo", "gate");
  await magister.checkScreen("translations-editor-phone");
});
