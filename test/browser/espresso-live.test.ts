import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { buildRosterFile } from "../support/roster.ts";
import { countButtonTaps } from "./support/count-taps.ts";
import { importRoster, openCharacterRecord, printToPdf } from "./support/desk.ts";
import { browserTest, PHONE } from "./support/fixture.ts";

const MINUTE_MS = 60_000;
const NICCOLO_ROW = "Anna,Niccolò D'Amico,3,2,5,marzipan";

browserTest(
  "with 200 players and two referees offline across a recovery, the desk converges with one clash",
  async (fixture) => {
    const desk = await fixture.openMagister("ARS Espresso Live");
    await desk.checkScreen("live-new-event");
    await importRoster(desk, buildRosterFile(201, NICCOLO_ROW, "Bo,Ælin,5,3,2,", "Cy,Strong,8,3,2,"));
    await desk.waitForText("Row 4: The Attitudes spend 13 of 10");
    await desk.waitForText("200 new, 0 changed, 0 the same");
    await desk.checkScreen("live-import");
    await desk.clickButton("Import 200 characters");
    await importRoster(desk, buildRosterFile(201, NICCOLO_ROW, "Bo,Ælin,5,3,2,", "Cy,Strong,8,3,2,"));
    await desk.waitForText("0 new, 0 changed, 200 the same");
    await desk.clickButton("Import 200 characters", /^Review and approve/);
    await desk.checkScreen("live-approve");
    await desk.clickButton("Approve 200", /^Hand out an item card/, /^Magnifying glass/, "Use this", "None");
    await desk.fillField("Name, player or code", "niccolo");
    await desk.toggleCheckbox(/^Niccolò/);
    await desk.clickButton("Give it to 1", "Settings");
    await desk.toggleCheckbox(/^Recovery comes on the clock hour/);
    await desk.clickButton("Save the house rules");

    await desk.clickButton("Cards", "Write a card");
    await desk.fillField("Title", "The cipher");
    await desk.fillField("Least value", "8");
    await desk.waitForText("No character in this event can meet that condition");
    await desk.checkScreen("live-card-editor");
    await desk.fillField("Least value", "7");
    await desk.clickButton("Save the card");

    const rita = await fixture.joinPlayer(desk, "Rita");
    const ugo = await fixture.joinPlayer(desk, "Ugo");
    // Ugo's clock is three days behind.
    const setClocks = (minutes: number, ugoOffsetMinutes = 0) =>
      Promise.all([
        rita.page.clock.setSystemTime(Date.now() + minutes * MINUTE_MS),
        ugo.page.clock.setSystemTime(Date.now() + (minutes + ugoOffsetMinutes - 3 * 24 * 60) * MINUTE_MS),
      ]);
    await setClocks(0);
    await ugo.page.reload();
    await rita.checkScreen("live-field");
    expect(await rita.page.getByRole("navigation").innerText()).not.toContain("Event");

    // A check-in is two taps, leaves the gate ready for the next player, and can be undone, offline too.
    const searchBox = rita.page.getByLabel("Name, player or code");
    for (const isOffline of [true, false]) {
      await rita.setOffline(isOffline);
      await expect.poll(async () => (await rita.getStatusText()).includes("Offline")).toBe(isOffline);
      await searchBox.fill("aelin");
      expect(await countButtonTaps(rita, /^Ælin/, /^Check in/)).toBe(2);
      await rita.waitForText("199 still to come");
      expect(await searchBox.and(rita.page.locator(":focus")).inputValue()).toBe("");
      expect(await rita.page.getByRole("radio", { name: "To come 199" }).isChecked()).toBe(true);
      if (!isOffline) await desk.waitForLog("Weapons checked; briefed.");
      await rita.checkScreen("live-gate-next");
      await rita.clickButton("Undo: Ælin checks in.");
      await rita.waitForText("To come 200");
    }
    for (const query of ["niccolo", "aelin"]) {
      await openCharacterRecord(rita, query);
      await rita.toggleCheckbox("Briefed on safety");
      await rita.checkScreen("live-gate");
      await rita.clickButton("Check in weapons checked · NOT briefed");
    }
    await desk.waitForLog(/Niccolò D'Amico checks in\.\s+Weapons checked; not briefed\./);
    await openCharacterRecord(ugo, "anna");
    await ugo.clickButton("Record the checks briefed", "Close");
    await desk.clickButton("Time in!");
    for (const device of [desk, rita, ugo]) await device.waitForStatus("Recovery in 60 min 2");

    for (const referee of [rita, ugo]) await referee.setOffline(true);
    for (const referee of [rita, ugo]) await referee.waitForText("Offline. Reconnecting…");

    // Before the recovery, Rita records that Niccolò loses a fight, and both referees record a use of his single-use
    // glass.
    await setClocks(10);
    await openCharacterRecord(rita, "niccolo");
    const tapCount = await countButtonTaps(rita, "Contest", /^Ælin/);
    await rita.checkScreen("live-contest");
    expect(tapCount + (await countButtonTaps(rita, "Corpus"))).toBe(3);
    await rita.waitForText("Ælin beats Niccolò D'Amico, who loses 2 hit points.");
    expect(await countButtonTaps(rita, "Read a card", /The cipher/, /^Record with Magnifying glass/)).toBe(3);
    // While offline, Ugo also moves his clock forward two hours.
    await setClocks(20, 120);
    await openCharacterRecord(ugo, "niccolo");
    expect(await countButtonTaps(ugo, "Wound or heal", "Wound 3")).toBe(2);
    await ugo.clickButton("Declare");
    await ugo.toggleCheckbox(/^Magnifying glass/);
    expect(await ugo.activeRoot.getByRole("radio", { name: "Animus 5" }).isChecked()).toBe(true);
    await ugo.clickButton("against 5");

    // After the recovery time, Rita's device has applied the recovery locally.
    await setClocks(70, 120);
    await rita.clickButton("Dies", "Strike out: Niccolò D'Amico dies.", "Wound or heal", "Wound 1");
    await rita.waitForText("5/6 hit points");
    await rita.checkScreen("live-record");
    await rita.clickButton("Close");
    await rita.waitForText("3 waiting");
    await rita.waitForText(/Last heard from the desk at .*, (69|70) minutes ago/);
    await rita.checkScreen("live-offline");

    await fixture.server.kill();
    await fixture.startServer({ clockOffsetMs: 75 * MINUTE_MS });
    await desk.waitForLog("Recovery at");
    for (const referee of [ugo, rita]) {
      await referee.setOffline(false);
      await expect.poll(() => referee.getStatusText()).not.toContain("Offline");
    }

    // 6 − 2 − 3 = 1, then 4 after the recovery, then 3.
    await desk.waitForText("1 clash");
    await desk.waitForText("Magnifying glass, of Niccolò D'Amico, is already torn.");
    await desk.clickButton("Field");
    await desk.checkScreen("live-desk");
    await openCharacterRecord(desk, "niccolo");
    await desk.waitForText("3/6 hit points");
    await desk.waitForText("marzipan");
    await desk.checkScreen("live-record-desk");
    await desk.clickButton("Close", "Strike out");
    await desk.page.getByText("1 clash").waitFor({ state: "detached" });
    await desk.waitForText("Weapons or briefing still to do");
    expect(await rita.page.content()).not.toContain("marzipan");

    // A back-dated wound from before the recovery, which then heals it.
    await desk.clickButton("From paper");
    const backDatedTime = await desk.page.evaluate(
      (at) => new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16),
      Date.now() + 30 * MINUTE_MS,
    );
    await desk.fillField("When it happened", backDatedTime);
    await desk.clickButton(/^Record at/);
    await openCharacterRecord(desk, "aelin");
    await desk.clickButton("Wound or heal", "Wound 7");
    await desk.waitForText("8/10 hit points");
    await desk.clickButton("Close", /^Recording at/, "Back to now");

    await desk.clickButton("Time out!", "Call Time out", "Event", /^Check everyone out/, "Check them out");
    await desk.waitForStatus("Time is out 0");
    const [download] = await Promise.all([
      desk.page.waitForEvent("download"),
      desk.clickButton(/^Export CSV/, "Download"),
    ]);
    const lines = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n");
    expect([lines.length, lines.find((line) => line.startsWith("Anna"))]).toEqual([
      201,
      expect.stringMatching(/^Anna,Niccolò D'Amico,3,2,5,,,checked out,3\/6 hit points · 15\/15 Mana,[^,]+$/),
    ]);
    await desk.clickButton(/^Erase personal data/, "Erase for good");
    await expect.poll(() => rita.page.content()).not.toMatch(/Anna|Player 1/);
  },
);

browserTest(
  "a pack prints what its player may know, and its code opens the record for crew and a sheet for others",
  async (fixture) => {
    const desk = await fixture.openMagister("ARS Espresso Live");
    await importRoster(desk, buildRosterFile(4, NICCOLO_ROW, "李明,Владимир,5,3,2,", "Bo,<b>Bo</b>,4,3,3,"));
    await desk.clickButton("Import 4 characters", /^Players’ packs/, "Prepare 4 packs");
    await desk.fillField("Address", "localhost:4747");
    await desk.getButton("That is the address").click({ force: true });
    await desk.waitForText("Give an address that a phone could open");
    await desk.fillField("Address", fixture.address);
    await desk.clickButton("That is the address");
    const { pages, points } = await printToPdf(desk, "espresso-live-packs");
    expect([pages.length, points]).toEqual([4, [612, 792]]);
    expect(pages.join()).toMatch(/<b>Bo<\/b>.*Niccolò D'Amico Played by Anna.*Out of the game!.*Владимир/);
    expect(pages.join()).not.toContain("marzipan");
    await desk.checkScreen("print-packs");
    const code = await desk.page
      .locator(".print-page", { hasText: "Niccolò" })
      .locator(".pack-code strong")
      .textContent();
    await desk.clickButton("Close");

    const path = `/sheet/${new URL(desk.page.url()).pathname.split("/")[2]}/${code}`;
    const player = await fixture.openDevice(PHONE, path);
    await player.waitForText("6 of 6");
    await player.checkScreen("live-own-sheet");
    const rita = await fixture.joinPlayer(desk, "Rita");
    await rita.page.goto(fixture.address + path);
    await rita.clickButton("Out of the game!");
    await player.clickButton("Reload");
    await player.waitForText("out of the game");

    await desk.clickButton("Field");
    await openCharacterRecord(desk, code.slice(0, 4));
    await desk.clickButton("New code", "Revoke the old code");
    await player.clickButton("Reload");
    await player.waitForText("This code opens no sheet.");
  },
);
