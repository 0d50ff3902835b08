import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, Device as Socket } from "../support/device.ts";
import { browserTest, Device, LAPTOP } from "./support/fixture.ts";

browserTest("a two-scene adventure is written in the binder, and then played", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Toll", pack: null });
  const socket = await new Socket(grant).connect(port);
  await socket.sendOrThrow({ type: "fileHero", character: buildHero("Mira") });
  const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
  const selectOption = (name, label) =>
    magister.activeRoot.getByRole("combobox", { name, exact: true }).selectOption({ label });

  await magister.clickButton("Binder");
  await magister.selectRadio("Adventure");
  await magister.clickButton("Prepare a scene");
  await magister.fillField("Name", "The gate");
  await magister.clickButton("Add a choice");
  await magister.fillField("What the players read", "Climb the wall");
  await magister.clickButton("Add a condition");
  await selectOption("Only if", "A flag is not set");
  await magister.fillField("Flag", "alarm");
  await magister.clickButton("Add an effect");
  await selectOption("Scene", "A new scene…");
  await magister.fillField("Name of the new scene", "The yard");

  // The drafts of both the scene and its choice survive a reload.
  await magister.page.reload();
  await magister.clickButton("Binder", "Prepare a scene", "Add a choice");
  await magister.waitForText("If “alarm” is not set: go to The yard");
  await magister.checkScreen("adventure-choice");
  await magister.clickButton("Save", "Save in the binder");
  await magister.selectRadio("Adventure");
  await magister.waitForText("No choice or trigger leads on from it.");

  await magister.clickButton(/The yard.*Dead end/, "Add a trigger", "Add an effect");
  await selectOption("Effect 1", "Send a command");
  await magister.activeRoot.getByRole("combobox", { name: "Command" }).selectOption("addThing");
  await magister.clickButton("Add an effect");
  await magister.activeRoot.getByText("Optional fields").first().click();
  await magister.activeRoot.getByLabel("Name", { exact: true }).first().fill("A dropped purse");
  await magister.activeRoot.getByRole("combobox", { name: "Hidden" }).selectOption("No");
  await magister.fillField("Column, from 0", "west");
  await magister.waitForText("Column, from 0 must be a number");
  await magister.fillField("Column, from 0", "");
  await selectOption("Effect 2", "End the adventure");
  await magister.fillField("Name of the ending", "The bridge is free");
  await magister.clickButton("Save", "Save in the binder");
  await magister.waitForText("2 scenes · 1 ending · nothing to fix");
  await magister.checkScreen("adventure-graph");

  await magister.clickButton("Play from the start");
  const trialPage = magister.page.context().waitForEvent("page");
  await magister.clickButton(/^Try it as a player/);
  const author = new Device(await trialPage);
  await author.clickButton(/^Mira/, "Start", /^Climb the wall/);
  await author.waitForText("The bridge is free");
  await author.waitForLog(/A dropped purse/);
  expect((await socket.waitForSync()).parts.adventure).toBeUndefined();

  await magister.clickButton(/^Run it at this table/);
  await expect.poll(() => socket.parts.adventure?.choices[0]?.text).toBe("Climb the wall");
});
