import { expect } from "vitest";
import { type BrowserFixture, browserTest, PHONE } from "./support/fixture.ts";

async function openDemoWithPlayer(fixture: BrowserFixture, name = "Anna") {
  const magister = await fixture.openMagister("ARS Espresso", { demo: true });
  const player = await fixture.joinPlayer(magister, name);
  await player.clickButton(/^Play as Tiber/);
  return { magister, player };
}

browserTest("an offline phone shows its status, queues commands, and resynchronises automatically", async (fixture) => {
  const { magister, player } = await openDemoWithPlayer(fixture);
  await player.setOffline(true);
  await player.waitForText("Offline. Reconnecting…");
  await player.clickButton("End turn");
  await player.waitForText("1 waiting");
  // The settings dialog's chunk has not been loaded yet.
  await player.clickButton("Settings");
  await player.waitForText("The server cannot be reached.");
  await magister.clickButton("Reveal A torn tally");
  expect(await player.getLogText()).not.toContain("Knock twice");

  await player.setOffline(false);
  await player.waitForLog("Knock twice, then once.");
  await magister.waitForStatus("Smuggler 1 is up");
  expect(await player.getStatusText()).not.toContain("Offline");
  await player.clickButton("Settings");
  await player.waitForText(/My seat’s link|This needs a reload/);
});

browserTest("a background being typed survives a change of hit points, an undo and a refresh", async (fixture) => {
  const { magister, player } = await openDemoWithPlayer(fixture);
  await player.clickButton("Sheet");
  const background = player.page.getByLabel("Background");
  await background.fill("Born under a bridge, ");
  await magister.clickButton("Harm or heal", "Deal 1");
  await player.waitForText("3/4");
  await player.page.keyboard.type("raised by herons.");
  await magister.clickButton("Sheet of Tiber");
  await expect
    .poll(() => magister.activeRoot.getByLabel("Background").inputValue())
    .toBe("Born under a bridge, raised by herons.");

  await magister.clickButton("Close", /^Undo/);
  await player.page.reload();
  await player.clickButton("Sheet");
  await player.waitForText("4/4");
  expect(await background.inputValue()).toBe("Born under a bridge, raised by herons.");
});

browserTest(
  "every control can be reached on a small screen, in both orientations, with the longest names",
  async (fixture) => {
    const name = "<b>Bo</b>".padEnd(60, "W");
    const magister = await fixture.openMagister("ARS Espresso", { demo: true, viewport: { width: 360, height: 640 } });
    const player = await fixture.joinPlayer(magister, name, { width: 360, height: 640 });
    await player.clickButton(/^Nix/);
    await player.fillField("Character’s name", name);
    await player.clickButton(`Play as ${name}`);
    await magister.clickButton("Cast", `Sheet of ${name}`, "Give the turn", "Scene");
    await player.waitForLog(`${name} enters the scene.`);

    for (const [orientation, viewport] of Object.entries({
      upright: { width: 360, height: 640 },
      sideways: { width: 640, height: 360 },
    })) {
      for (const [role, device] of Object.entries({ player, magister })) {
        await device.page.setViewportSize(viewport);
        for (const tab of await device.page.getByRole("navigation").getByRole("button").allInnerTexts()) {
          await device.page.getByRole("navigation").getByRole("button", { name: tab }).click();
          const isDialog = tab === "Binder" || tab === "Notebook";
          if (isDialog) await device.page.getByRole("dialog").waitFor();
          expect(await device.listUnreachableControls(), `${role}, ${orientation}, ${tab}`).toEqual([]);
          if (isDialog) await device.clickButton("Close");
        }
        await device.clickButton("Scene");
        await device.checkScreen(`small-${role}-${orientation}`);
        await device.clickButton(/^Ranged/);
        expect(await device.listUnreachableControls(), `${role}, ${orientation}, attack`).toEqual([]);
        await device.checkScreen(`small-${role}-${orientation}-attack`);
        await device.clickButton("Close");
      }
    }
  },
);

browserTest("whispers are visible only to sender and recipient, and older entries load on demand", async (fixture) => {
  const { magister, player } = await openDemoWithPlayer(fixture);
  const otherPlayer = await fixture.joinPlayer(magister, "Ugo");
  await player.clickButton("Log");
  await player.page.getByLabel("Who hears it").selectOption("Magister");
  await player.fillField("Message", "I pocket the beans.");
  await player.clickButton("Send");
  await magister.waitForLog("Anna whispers to Magister: I pocket the beans.");
  const unread = otherPlayer.page.locator("[data-unread=true]");
  expect(await unread.count()).toBe(0);
  for (let lineNumber = 1; lineNumber <= 55; lineNumber++) {
    await magister.fillField("Message", `Line ${lineNumber}.`);
    await magister.page.keyboard.press("Enter");
  }
  await otherPlayer.waitForLog("Magister: Line 55.");
  expect(await unread.innerText()).toBe("Log");

  await otherPlayer.page.reload();
  await otherPlayer.clickButton("Log");
  expect(await otherPlayer.getLogText()).not.toContain("Line 1.");
  await otherPlayer.clickButton("Load older entries");
  await otherPlayer.waitForLog(/^The quay at midnight[\s\S]*Line 1\.[\s\S]*Line 55\.$/);
  expect(await otherPlayer.getLogText()).not.toContain("pocket");
});

browserTest("dice notation is rolled from the chat, in the open or in secret", async (fixture) => {
  const { magister, player } = await openDemoWithPlayer(fixture);
  await magister.fillField("Message", "/s 1d20 ambush");
  await magister.clickButton("Send");
  await magister.waitForLog(/Magister rolls 1d20 \(ambush\): \d+/);
  await player.clickButton("Log");
  for (const text of ["/R 6d10!>=9>=8", "/r 4d6 k3 + 2 dex save", "/r 2d6+"]) {
    await player.fillField("Message", text);
    await player.clickButton("Send");
  }
  await player.waitForText("At character 8: a number, a die or a bracket should come here.");
  expect(await player.page.getByLabel("Message", { exact: true }).inputValue()).toBe("/r 2d6+");
  await magister.waitForLog(/Anna rolls 4d6 k3 \+ 2 \(dex save\): \d+\n.*keeping the 3 highest.*dropped/);
  expect(await player.getLogText()).not.toContain("ambush");
  await player.clickButton("Roll some dice", "Add a d6", "Add a d20", "Add a d6");
  await player.fillField("Modifier", "9999");
  await player.getButton("Raise Modifier").click({ force: true });
  await player.waitForText("It goes no higher than");
  await player.fillField("Modifier", "0");
  await player.clickButton("Lower Modifier");
  await player.checkScreen("dice-tray");
  await player.rollRealDice(2, 5, 20);
  await magister.waitForLog("Anna rolls 2d6+1d20−1: 26");
  const getAnimationName = () =>
    player.page
      .locator(".log .die.rolling")
      .last()
      .evaluate((die) => getComputedStyle(die).animationName);
  expect(await getAnimationName()).toBe("none");
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await getAnimationName()).toBe("spin-in");
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.checkScreen("free-roll-phone");
  await magister.checkScreen("free-roll");
});

browserTest("a seat is joined by code, cannot be taken by its name, and can be moved or removed", async (fixture) => {
  const { magister, player } = await openDemoWithPlayer(fixture);
  expect(player.page.url()).not.toContain("#");
  const code = (await fixture.getInvitationLink(magister)).split("/").at(-1) ?? "";
  const secondDevice = await fixture.openDevice(PHONE);
  await secondDevice.fillField("Table code", "AAAAAA");
  await secondDevice.clickButton("Join");
  await secondDevice.waitForText("No table has that code.");
  await secondDevice.fillField("Table code", code.toLowerCase());
  await secondDevice.clickButton("Join");
  await secondDevice.fillField("Your name", "anna");
  await secondDevice.clickButton("Take a seat");
  await secondDevice.waitForText("Someone here is already called anna.");
  await secondDevice.checkScreen("join");

  await magister.clickButton(/here · Invite$/);
  await magister.clickButton("Copy the link");
  await secondDevice.activeRoot.getByLabel("Your name").selectText();
  await secondDevice.page.keyboard.press("ControlOrMeta+V");
  expect(await secondDevice.activeRoot.getByLabel("Your name").inputValue()).toBe(`${fixture.address}/join/${code}`);
  await magister.toggleCheckbox(/^Lock the table/);
  await magister.checkScreen("people");
  await secondDevice.fillField("Your name", "Ugo");
  await secondDevice.clickButton("Take a seat");
  await secondDevice.waitForText("This table is locked.");
  await secondDevice.page.reload();
  await secondDevice.getButton("I already have a seat here").waitFor();
  expect(await secondDevice.page.getByText(/You are invited|Take a seat/).count()).toBe(0);

  await magister.clickButton("Move Anna to a new phone", "Make the link");
  await player.waitForText("Your seat has moved");
  await secondDevice.page.goto(await magister.activeRoot.locator(".link").innerText());
  await secondDevice.waitForStatus("Your turn");
  expect(secondDevice.page.url()).not.toContain("#");

  await magister.clickButton("Close", "Remove Anna", "Remove the seat");
  await secondDevice.waitForText("You have left the table");
  await secondDevice.checkScreen("shut-out");
});
