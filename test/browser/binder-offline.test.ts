import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { fetchJson, Device as Socket } from "../support/device.ts";
import { browserTest, LAPTOP } from "./support/fixture.ts";

browserTest("the binder's forms and lists recover from a lost connection", async (fixture) => {
  const grant = await fetchJson(fixture.port, "/api/tables", { game: "espresso", name: "Toll", pack: null });
  const socket = await new Socket(grant).connect(fixture.port);
  await socket.sendOrThrow({ type: "prepareScene", scene: { name: "The gate" } });
  const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
  await magister.page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      globalThis.lastSocket = this;
      send.call(this, data);
    };
  });
  const getFieldValue = (label) => magister.activeRoot.getByLabel(label, { exact: true }).inputValue();
  async function openBinderDialog(tab, button) {
    await magister.clickButton("Binder");
    await magister.selectRadio(tab);
    await magister.clickButton(button);
  }
  /** Unloads the page before it reconnects, so that only its stored outbox can send the command. */
  async function submitOfflineAndReload(button) {
    const url = magister.page.url();
    await magister.setOffline(true);
    await magister.clickButton(button);
    await magister.page.goto("about:blank");
    await magister.page.context().setOffline(false);
    await magister.page.goto(url);
  }

  await openBinderDialog("Items", "Paste a list");
  await magister.fillField("Your list", "Longbow, celeritas +3\nSabre, corpus, 2");
  await submitOfflineAndReload("Add 1 item");
  await openBinderDialog("Items", "Paste a list");
  await expect.poll(() => getFieldValue("Your list")).toBe("Sabre, corpus, 2");

  await magister.clickButton("Close");
  await magister.selectRadio("World");
  await magister.clickButton(/^Translations/);
  await magister.fillField("The gate", "Il cancello");
  await magister.selectRadio("English");
  await magister.fillField("The gate", "The toll gate");
  await submitOfflineAndReload("Save 2 changes");
  await openBinderDialog("World", /^Translations/);
  await expect.poll(() => getFieldValue("The gate")).toBe("Il cancello");

  // The English rows are requested while offline, and again on reconnection.
  await magister.setOffline(true);
  await magister.selectRadio("English");
  await magister.waitForText("The server cannot be reached");
  await magister.setOffline(false);
  // Closing the socket avoids waiting for the heartbeat's timeout.
  await magister.page.evaluate(() => globalThis.lastSocket.close());
  await expect.poll(() => getFieldValue("The gate")).toBe("The toll gate");
});
