import { expect } from "vitest";
import { printToPdf } from "./support/desk.ts";
import { browserTest, PHONE } from "./support/fixture.ts";

const LONG_BACKGROUND = "She rang the bells of the abbey until the river took it.\n".repeat(70);

browserTest("a player signs up, is sent back and approved, and gets a pack with their own secrets", async (fixture) => {
  const desk = await fixture.openMagister("ARS Espresso Live", { demo: true });
  await desk.clickButton("Event", /^Sign-up link/);
  await desk.fillField("Your message to players", "Bring a cloak.");
  await desk.clickButton("Open sign-ups");
  const link = await desk.activeRoot.locator(".link").innerText();
  await desk.checkScreen("sign-up-link");
  await desk.clickButton("Close");

  const phone = await fixture.openDevice(PHONE, link);
  await phone.waitForText("Bring a cloak.");
  await phone.fillField("Your real name", "Ines Riva");
  await phone.fillField("Character’s name", "Zenobia");
  for (const attitude of ["Corpus", "Celeritas"]) await phone.fillField(attitude, "3");
  await phone.fillField("Animus", "4");
  await phone.fillField("Background", "A queen.");
  await phone.page.reload();
  await phone.checkScreen("sign-up-form");
  // The server stores the first submission, but its response is lost.
  await phone.page.route("**/api/tables/*/sign-up", (route) => route.abort());
  const request = phone.page.waitForRequest((candidate) => candidate.method() === "PUT");
  await phone.clickButton("Send to the organiser");
  const sentRequest = await request;
  const sentUrl = new URL(sentRequest.url());
  await fetch(`http://127.0.0.1:${fixture.port}${sentUrl.pathname}`, {
    method: "PUT",
    headers: sentRequest.headers(),
    body: sentRequest.postData(),
  }).then((response) => expect(response.status).toBe(200));
  await phone.waitForText("The server did not answer.");
  await phone.page.unrouteAll();
  await phone.clickButton("Send to the organiser");
  await phone.waitForText("Zenobia is waiting for the organiser.");
  await desk.waitForText("Open: 1 so far");

  await desk.clickButton(/^Review and approve/, "Send back");
  await desk.fillField("Your note to Ines Riva", "No royalty.");
  await desk.clickButton("Send it back");
  const laptop = await fixture.openDevice(PHONE, await phone.page.locator(".link").innerText());
  await laptop.waitForText("No royalty.");
  expect(new URL(laptop.page.url()).hash).toBe("");
  await laptop.checkScreen("sign-up-returned");
  await laptop.clickButton("Change it");
  await laptop.fillField("Background", LONG_BACKGROUND);
  await laptop.clickButton("Send again");

  await desk.waitForText("This version arrived after you opened the list.");
  expect(await desk.activeRoot.locator("del").innerText()).toBe("A queen.");
  expect(await desk.activeRoot.getByRole("checkbox", { name: /^Zenobia/ }).isChecked()).toBe(false);
  await desk.checkScreen("sign-up-queue");
  await desk.clickButton("All", /^Approve \d/);
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await phone.waitForText("Zenobia is in the event.");

  // A namesake who is not approved yet is found at the gate.
  await phone.clickButton("Sign up someone else");
  await phone.fillField("Your real name", "Omar Said");
  await phone.fillField("Character’s name", "Zenobia");
  for (const attitude of ["Corpus", "Celeritas"]) await phone.fillField(attitude, "3");
  await phone.fillField("Animus", "4");
  await phone.clickButton("Send to the organiser");
  await desk.clickButton("Field");
  await desk.fillField("Name, player or code", "omar");
  await desk.clickButton(/^Zenobia Omar Said/);
  await desk.waitForText("Another character is called Zenobia.");
  await desk.checkScreen("sign-up-gate");
  await desk.clickButton("Approve", /^Check in/);
  await desk.waitForLog("Zenobia (2) checks in.");
  expect(await desk.page.getByLabel("Name, player or code").inputValue()).toBe("");
  await desk.clickButton(/^Undo: Zenobia/, /^Zenobia \(2\)/, "Remove", /^Yes/, "Event");

  await desk.clickButton(/^Factions and secret goals/, "Add a faction");
  await desk.fillField("Name", "The Owls");
  await desk.clickButton("Save", /^Zenobia/);
  await desk.fillField("Secret goal", "Raise the drowned bell");
  await desk.selectRadio("The Owls");
  await desk.clickButton("Save");
  await desk.checkScreen("secrets");
  await desk.clickButton("Close", /^Players’ packs/, /^Prepare/);
  await desk.fillField("Address", "192.168.1.10:4747");
  await desk.clickButton("That is the address");
  await desk.page.getByText("Raise the drowned bell").waitFor({ state: "attached" });
  const { pages } = await printToPdf(desk, "sign-up-packs");
  const ownPages = pages.slice(pages.findIndex((text) => text.includes("Zenobia")));
  expect(ownPages.length).toBeGreaterThan(1);
  for (const text of ownPages) expect(text).toContain("Zenobia · Ines Riva");
  expect(ownPages.join()).toMatch(/The Owls.*Raise the drowned bell/);
  expect(pages.slice(0, -ownPages.length).join()).not.toMatch(/Owls|drowned bell/);
});
