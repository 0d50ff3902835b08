import { expect } from "vitest";
import { fetchWithKey } from "../support/device.ts";
import { browserTest, Device, LAPTOP, PHONE } from "./support/fixture.ts";

const waitUntilSeated = ({ page }) => page.getByRole("status").waitFor();

/** Serialises the browser's storage and cookies. */
async function dumpStorage({ page }) {
  const { cookies, origins } = await page.context().storageState({ indexedDB: true });
  return JSON.stringify([cookies, origins]);
}

const readSavedSeat = ({ page }) =>
  page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([name]) => name.startsWith("magister/seats/"))[1]));

browserTest(
  "crew need the organiser's approval, and deleting an event clears every browser's storage",
  async (fixture) => {
    const desk = await fixture.openMagister("ARS Moka Live", { demo: true });
    const rita = await fixture.openDevice(PHONE, await fixture.getInvitationLink(desk));
    await rita.fillField("Your name", "Rita");
    await rita.clickButton("Take a seat");
    await desk.clickButton("Decline: Rita");
    await rita.waitForText("You have not been let in");
    await rita.clickButton("Try again", "Take a seat");
    await rita.waitForText("Waiting to be let in");
    await fixture.server.kill();
    await fixture.startServer();
    await rita.page.reload();
    await desk.waitForText(`Their screen shows ${await rita.page.locator(".verify-code").innerText()}.`);
    await rita.checkScreen("seat-request-waiting");
    await desk.checkScreen("seat-request-notice");
    await desk.clickButton("Let in: Rita");
    await waitUntilSeated(rita);

    // Rita closes the page with a cached view, a draft and an unsent command, and is offline while the event is deleted.
    await expect.poll(() => dumpStorage(rita)).toMatch(/magister-seats.*magister\/view\//);
    const [seat, organiser] = [await readSavedSeat(rita), await readSavedSeat(desk)];
    await rita.page.getByRole("navigation").getByRole("button", { name: "Log" }).click();
    await fixture.server.kill();
    await rita.fillField("Message", "Unsent words");
    await rita.clickButton("Send");
    await rita.fillField("Message", "Drafted words");
    await expect.poll(() => dumpStorage(rita)).toMatch(/^(?=.*Unsent words)(?=.*Drafted words)/);
    await rita.page.goto("about:blank");
    await fixture.startServer();
    await desk.page.reload();
    await waitUntilSeated(desk);
    await fetchWithKey(fixture.port, organiser, "campaign", { method: "DELETE" });
    await desk.waitForText("This table has been deleted");
    await rita.page.goto(fixture.address);
    const residuePattern = new RegExp(
      [seat.table, seat.key, organiser.key, "words", "codes/", "magister-seats"].join("|"),
    );
    for (const device of [desk, rita]) await expect.poll(() => dumpStorage(device)).not.toMatch(residuePattern);
    expect(await rita.page.locator("main").innerText()).not.toMatch(/My tables|Archived/);
  },
);

browserTest(
  "a seat is restored from the cookie or by the Magister, whose own link can be replaced",
  async (fixture) => {
    const magister = await fixture.openMagister("ARS Espresso", { demo: true, viewport: PHONE });
    const anna = await fixture.joinPlayer(magister, "Anna");
    await expect.poll(() => dumpStorage(anna)).toContain("magister-seats");
    await anna.page.evaluate(() => localStorage.clear());
    await anna.page.reload();
    await waitUntilSeated(anna);

    const secondDevice = await fixture.openDevice(PHONE, await fixture.getInvitationLink(magister));
    await secondDevice.fillField("Your name", "anna");
    await secondDevice.clickButton("Take a seat");
    await secondDevice.checkScreen("name-taken");
    await secondDevice.clickButton("That is me");
    await magister.waitForText("Anna is already connected on another device.");
    await magister.checkScreen("seat-request-phone");
    await magister.clickButton(/here · Invite$/, "Let in: Anna", "Close");
    await waitUntilSeated(secondDevice);
    expect(secondDevice.page.url()).toBe(anna.page.url());

    const { key } = await readSavedSeat(magister);
    const leakedLinkDevice = await fixture.openDevice(LAPTOP, `${magister.page.url()}#${key}`);
    await waitUntilSeated(leakedLinkDevice);
    await magister.clickButton("Settings", "Replace my seat’s link", "Replace the link");
    await leakedLinkDevice.waitForText("This link has been replaced");
    await magister.waitForText("Your earlier links no longer work.");
    await magister.page.reload();
    await waitUntilSeated(magister);
  },
);

browserTest(
  "a remote client is shown how to create tables, and the Magister selects the QR code's address",
  async (fixture) => {
    const { page } = await fixture.openDevice(PHONE, "/lab");
    await page.context().setExtraHTTPHeaders({ "x-forwarded-for": "192.0.2.7" });
    await page.goto(fixture.address);
    const owner = new Device(page);
    await owner.waitForText("Opening a new one is for the owner");
    await owner.checkScreen("home-elsewhere");
    await page.goto(JSON.parse(fixture.server.getOutput().split("\n")[0]).ownerLink);
    await owner.waitForText("This browser can now open tables.");
    expect([page.url(), await owner.getButton("I have the owner’s key").count()]).toEqual([`${fixture.address}/`, 0]);

    // The test server listens only on loopback, so its address list is mocked.
    const json = { pass: "pass", addresses: ["http://192.0.2.1:4747", "http://198.51.100.1:4747"] };
    await page.route("**/api/pass", (route) => route.fulfill({ json }));
    await page.getByRole("button", { name: "Try a demo" }).first().click();
    await owner.clickButton(/here · Invite$/);
    await owner.activeRoot.getByLabel("Address in the QR code").selectOption("198.51.100.1:4747");
    await owner.checkScreen("invite-addresses");
    await page.reload();
    await owner.clickButton(/here · Invite$/);
    await owner.waitForText("http://198.51.100.1:4747/join/");
  },
);
