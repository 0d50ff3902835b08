import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { browserTest, type Device, LAPTOP, PHONE } from "./support/fixture.ts";

/** A shared screen cannot be scrolled, so nothing may be clipped. */
async function expectNothingClipped({ page }: Device) {
  const listClippedElements = () =>
    page
      .locator("html, .screen, .screen-side, .screen-roll, .fit")
      .evaluateAll((boxes) =>
        boxes
          .filter((box) =>
            box.matches(".fit")
              ? box.firstElementChild.getBoundingClientRect().height > box.getBoundingClientRect().height + 1
              : box.scrollHeight > box.clientHeight + 1,
          )
          .map((box) => box.className),
      );
  await expect.poll(listClippedElements).toEqual([]);
}

async function uploadSvgAsPng(device: Device, field: string, svg: string, width: number, height: number) {
  const drawing = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${svg}</svg>`,
  );
  const buffer = await createSolidImage(width, height, "#c9b48a")
    .composite([{ input: drawing }])
    .png()
    .toBuffer();
  const group = device.activeRoot.getByRole("group", { name: field, exact: true });
  await group.locator("input[type=file]").setInputFiles({ name: "picture.png", mimeType: "image/png", buffer });
  await device.page.getByRole("img", { name: field, exact: true, includeHidden: true }).waitFor();
}

const CELLAR_SVG = `<path d="M0 0h1200v700H0zM50 50v600h1100V50H700v200H600V50z" fill="#4a3b2f" fill-rule="evenodd"/><circle cx="950" cy="450" r="120" fill="#5d8fa3"/>`;
const SEAL_SVG = `<circle cx="300" cy="150" r="110" fill="#8f2a35"/><path d="M300 70l50 130-120-80h140l-120 80z" fill="#e8c9a0"/>`;
const HANDOUT_MARKDOWN = `# To the harbourmaster\n\nCome **alone**, at low tide.\n\n- Bring the ledger\n- Tell nobody\n\n<img src=x onerror="throw 1"> ![a](http://127.0.0.1:9/a.png) [b](javascript:alert(1))`;

browserTest(
  "a scene is prepared in private, revealed, played on a map with a shared screen, and moved to a second server",
  async (fixture) => {
    const magister = await fixture.openMagister("ARS Espresso", { demo: true });
    const luca = await fixture.joinPlayer(magister, "Luca");
    await luca.activeRoot
      .getByRole("button", { name: /^Play as / })
      .first()
      .click();
    const screen = await fixture.openSharedScreen(magister);

    await magister.clickButton("Binder");
    await magister.selectRadio("NPCs");
    await magister.clickButton("Build an NPC");
    await magister.fillField("Character’s name", "Eel-man");
    await magister.clickButton("Save");
    await magister.selectRadio("Scenes");
    await magister.clickButton("Prepare a scene");
    await magister.fillField("Name", "The flooded cellar");
    await magister.activeRoot
      .locator("textarea")
      .first()
      .fill("Black water laps at the casks. Something has been dragged this way.");
    await magister.activeRoot.locator("textarea").nth(1).fill("The ledger is a forgery.");
    // The draft survives a reload.
    await magister.page.reload();
    await magister.clickButton("Binder", "Prepare a scene");
    await magister.waitForText("is not saved yet");
    await uploadSvgAsPng(magister, "Map", CELLAR_SVG, 1200, 700);
    await magister.clickButton(/^Use \d+ ×/);
    await magister.clickButton("Add NPCs", /^Eel-man/, "Raise How many", /^Add Eel-man/);
    await magister.clickButton("Add a clue");
    await magister.fillField("Name", "Wet ledger");
    await magister.fillField("Space", "D4");
    await magister.clickButton("Put it in the scene", "Write a handout");
    await magister.fillField("Title", "A sealed letter");
    await magister.fillField("Text", HANDOUT_MARKDOWN);
    await uploadSvgAsPng(magister, "Picture 1", SEAL_SVG, 600, 300);
    await magister.checkScreen("binder-handout-editor");
    await magister.clickButton("Save in the binder");
    await magister.clickButton("Save in the binder");
    for (const { page } of [luca, screen]) expect(await page.content()).not.toMatch(/flooded|Eel-man|sealed letter/);

    await magister.clickButton("Open The flooded cellar");
    await screen.waitForText("Black water laps");
    await screen.page.locator(".board img").waitFor();
    for (const { page } of [luca, screen]) expect(await page.content()).not.toMatch(/Eel-man|forgery|Wet ledger/);
    await magister.clickButton("Reveal all", "Start a fight");
    await screen.waitForStatus("Round 1");
    await screen.waitForText("Eel-man 2");

    // Neither a handout nor a pause interrupts typing in the journal.
    await luca.clickButton("Notebook");
    await luca.activeRoot.getByLabel("Your journal").pressSequentially("I trust ");
    await magister.clickButton(/^A sealed letter/, "Show to everyone");
    await magister.clickButton("Close", /^Pause the game/);
    await screen.waitForText("Nobody needs to say who");
    await luca.page.locator(".pause-banner").waitFor();
    await luca.page.keyboard.type("nobody.");
    await luca.waitForText(/^Saved$/);
    await luca.checkScreen("journal-paused");
    await luca.page.reload();
    await luca.waitForText("New handout: A sealed letter");
    await magister.clickButton("Resume");
    await luca.clickButton("Read");
    await luca.activeRoot.locator("strong", { hasText: "alone" }).waitFor();
    expect(await luca.activeRoot.locator(".markdown").locator("img, a, script").count()).toBe(0);
    await luca.checkScreen("phone-handout");
    await luca.clickButton("Close", "Notebook");
    await luca.selectRadio("Journal");
    expect(await luca.activeRoot.getByLabel("Your journal").inputValue()).toBe("I trust nobody.");
    await luca.clickButton("Close");

    await magister.clickButton(/^Ranged/);
    await magister.rollRealDice(3);
    await screen.page
      .getByRole("region", { name: "Last roll" })
      .getByText(/Tiber.*Eel-man/)
      .first()
      .waitFor();
    await expectNothingClipped(screen);
    await screen.checkScreen("screen-espresso-handout");

    await magister.clickButton(/here · Invite$/, "View as Luca");
    await magister.waitForText("Viewing as Luca");
    await magister.checkScreen("view-as");
    expect(await magister.page.content()).not.toMatch(/forgery|Wet ledger/);
    await magister.clickButton("Notebook");
    await magister.selectRadio("Journal");
    await magister.waitForText("theirs alone");
    await magister.clickButton("Close", "Back to my seat", /^Sheet of Brenna/);
    await magister.activeRoot.getByLabel(/^Private notes/).fill("Owes the eel-men");
    await magister.clickButton("Save to the library", "Close", "Settings", /^Export/);
    await magister.toggleCheckbox(/^Include players’ journals/);
    const [file] = await Promise.all([
      magister.page.waitForEvent("download"),
      magister.clickButton("Download the campaign"),
    ]);

    const secondFixture = await fixture.createSecondFixture();
    const host = await secondFixture.openDevice(LAPTOP);
    await host.clickButton("Import a campaign");
    const campaign = { name: "campaign.json", mimeType: "text/plain", buffer: readFileSync(await file.path()) };
    await host.activeRoot.getByLabel("Choose a campaign file").setInputFiles(campaign);
    await host.selectRadio("Luca");
    const movedPlayer = await secondFixture.openDevice(PHONE, await host.activeRoot.locator(".link").innerText());
    await host.clickButton("Open the table", /^Sheet of Brenna/);
    expect(await host.activeRoot.getByLabel(/^Private notes/).inputValue()).toBe("Owes the eel-men");
    await host.clickButton("Close");
    await movedPlayer.clickButton("Notebook");
    await movedPlayer.selectRadio("Journal");
    expect(await movedPlayer.activeRoot.getByLabel("Your journal").inputValue()).toBe("I trust nobody.");

    const newScreen = await secondFixture.openSharedScreen(host);
    await newScreen.page.locator(".screen-handout img").waitFor();
    await newScreen.page.locator(".board img").waitFor();
    await host.clickButton(/^A sealed letter/, "Take it back", "Close");
    await expect.poll(() => newScreen.page.content()).not.toContain("harbourmaster");
    await newScreen.page.goto(`${secondFixture.address}/screen${new URL(screen.page.url()).hash}`);
    await newScreen.waitForText("opens nothing");

    await host.page.setViewportSize(PHONE);
    await host.clickButton("Binder", /^The flooded cellar/);
    await host.checkScreen("binder-scene-editor-phone");
  },
);

browserTest("every other game prepares a scene, and shows it on a shared screen", async (fixture) => {
  for (const game of ["ARS Moka", "ARS Cappuccino", "Trinity", "ARC"]) {
    const magister = await fixture.openMagister(game, { demo: true });
    const screen = await fixture.openSharedScreen(magister);
    if (game === "ARS Cappuccino") {
      await magister.fillField("Message", "/r 3d6");
      await magister.clickButton("Send");
      await screen.waitForText(/3d6/);
    }
    await expectNothingClipped(screen);
    await screen.checkScreen(`screen-${game}`);

    await magister.clickButton("Binder", "Prepare a scene");
    await magister.fillField("Name", "The lighthouse");
    await magister.clickButton(/^Add (NPCs|extras)$/);
    await magister.toggleCheckbox("Hidden");
    await magister.activeRoot.locator(".dialog-footer .primary").click();
    const npc = await magister.activeRoot.locator(".binder-row strong").innerText();
    if (game === "ARS Moka") {
      await magister.clickButton("Add a breakable object");
      await magister.getButton("Put it in the scene").waitFor();
      await magister.fillField("Name", "Lamp glass");
      await magister.clickButton("Put it in the scene");
    }
    await magister.clickButton("Save in the binder", "Open The lighthouse");
    await screen.waitForText("The lighthouse");
    await screen.page.locator(".screen-order").getByText(npc).first().waitFor();
    for (const { page } of [magister, screen]) await page.context().close();
  }
});
