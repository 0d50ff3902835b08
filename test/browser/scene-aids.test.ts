import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";
import { Presser } from "./support/presser.ts";

browserTest(
  "a scene with no grid has an emblem, prose, a roll table and a counter, and then a fight",
  async (fixture) => {
    const { port } = fixture;
    const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Ferry", pack: null });
    const socket = await new Socket(grant).connect(port);
    const { seat, key } = await joinTable(port, socket, "Anna");
    await socket.sendOrThrow({ type: "createCharacter", character: buildHero("Mira"), seat });
    await socket.sendOrThrow({ type: "writeCounter", name: "Alarm", max: 6 });
    const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
    const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key));

    await magister.clickButton("Binder");
    await magister.selectRadio("Scenes");
    await magister.clickButton("Prepare a scene");
    await magister.fillField("Name", "The inn");
    await magister.fillField("What everyone sees", "A **ferryman** counts his coins.");
    await magister.clickButton("Choose an icon", "Tavern", "Write a roll table");
    await magister.fillField("Name", "Rumours");
    await magister.fillField("Row 1", "3d1 wolves wait");
    await magister.clickButton("Save in the binder");
    await magister.activeRoot.getByText("Rumours", { exact: true }).waitFor();
    await magister.clickButton("Save in the binder", "Open The inn");
    await anna.page.locator(".scene-text strong", { hasText: "ferryman" }).waitFor();
    expect(await anna.page.locator(".scene-emblem use").getAttribute("href")).toContain("tavern");
    expect(await anna.page.locator(".board").count()).toBe(0);

    // The notes' draft survives a reload.
    await magister.clickButton("Write notes");
    await magister.fillField("Notes for you alone", "Ask for [[rumours]], not [[Weather]].");
    await magister.page.reload();
    await magister.clickButton("Save");
    await magister.waitForText("[[Weather]]");
    await magister.page.locator(".notes").getByRole("button", { name: "Roll Rumours" }).click();
    await magister.page.locator(".notes").getByText("3 wolves wait").waitFor();
    const presser = await Presser.attach(magister.page);
    await presser.pressTwice(await presser.locateControl(magister.getButton("Add 1 to Alarm")), 60);
    await magister.getButton("Alarm: 2 / 6, secret").waitFor();
    await magister.checkScreen("scene-notes");
    expect(await anna.getMarkup()).not.toMatch(/wolves|Rumours|Alarm/);

    await magister.clickButton("Read it out", /^Alarm: /);
    await magister.toggleCheckbox(/^Everyone sees it/);
    await anna.waitForLog("3 wolves wait");
    await anna.page.getByRole("list", { name: "Counters" }).getByText("2 / 6").waitFor();
    await anna.checkScreen("scene-no-fight");

    await socket.sendOrThrow({ type: "addNpcs", character: buildHero("Ferryman", 1), hidden: false });
    await socket.sendOrThrow({ type: "startFight" });
    await anna.waitForStatus("Your turn");
    await anna.page
      .locator(".stage")
      .getByRole("button", { name: /^Ferryman/ })
      .click();
    await anna.rollRealDice(1);
    await anna.waitForLog(/Ferryman takes \d+ damage/);
  },
);
