import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "selfsigned";
import { expect } from "vitest";
import { createTestDirectory } from "../../src/storage/testing/test-store.ts";
import { HOST } from "../support/chromium.ts";
import { countButtonTaps } from "./support/count-taps.ts";
import { importRoster, openCharacterRecord, printToPdf } from "./support/desk.ts";
import { browserTest } from "./support/fixture.ts";

browserTest(
  "a referee records a whole skirmish of Moka Live, and the survivors go on to the next event",
  async (fixture) => {
    const desk = await fixture.openMagister("ARS Moka Live", { demo: true });
    const rita = await fixture.joinPlayer(desk, "Rita");
    await rita.clickButton("Add a walk-in");
    await rita.fillField("Player’s name", "Pia");
    await rita.fillField("Character’s name", "Wren");
    await rita.clickButton("Add an Art");
    await rita.checkScreen("moka-live-arts");
    await rita.clickButton(/^Health \(legs\)/);
    await rita.checkScreen("moka-live-walk-in");
    await rita.clickButton("Add them", /^Check in/);
    await desk.waitForLog("In costume: 1 experience in all.");

    // A zone is one tap, and an attacker's Art counts.
    await openCharacterRecord(rita, "wren");
    expect(await countButtonTaps(rita, /^left arm/)).toBe(1);
    await desk.waitForLog("Wren, left arm: 1 hit point lost, unusable.");
    expect(await countButtonTaps(rita, "Struck by someone with Combat?", /^Gerda/, /^right leg/)).toBe(3);
    await desk.waitForLog("Melee 1 + Combat 1 = 2");
    await rita.checkScreen("moka-live-record");
    expect(await countButtonTaps(rita, "Get healed", /^Sister Alba/, /^right leg/)).toBe(3);
    await desk.waitForLog("Sister Alba tends Wren, right leg: 1 hit point back.");
    await rita.clickButton(/^trunk/, /^Protection/, /^Repair/, /^Sister Alba/);
    await desk.waitForLog("Sister Alba repairs Protection for Wren: 1 point back.");
    expect(await countButtonTaps(rita, /^Weapon/, /^Handed to/, /^Fenn/)).toBe(3);
    await desk.waitForLog("Wren hands Weapon to Fenn.");
    await rita.clickButton(/^Tool/, /^Stolen by/, /^Quill/, "Close");
    await desk.waitForText("Hold Tool until the recovery");

    await openCharacterRecord(rita, "fenn");
    expect(await countButtonTaps(rita, "Damage!", /^Quill/, /^right arm/)).toBe(3);
    await desk.waitForLog(/Damage 3! 10 metres!” at Quill\. Quill, right arm: 1 hit point lost/);
    expect(await countButtonTaps(rita, "Cure!", /^Quill/, "Record")).toBe(3);
    await desk.waitForLog("Quill, right arm: 1 hit point back");

    // A 30-second call has expired when the phone wakes a minute later.
    await rita.clickButton("Order", "No target");
    await rita.activeRoot.getByText("Other numbers").click();
    await rita.clickButton("Raise Seconds", "Raise Seconds");
    await rita.waitForText("Spell 1 + time 2 = 3 Mana");
    await rita.checkScreen("moka-live-call");
    await rita.clickButton("Record");
    await rita.waitForText(/^Sleep: (30|2\d) s$/);
    await rita.setOffline(true);
    await rita.page.clock.setSystemTime(Date.now() + 60_000);
    await rita.page.getByRole("timer").waitFor({ state: "detached" });
    await rita.clickButton("Close");

    await desk.clickButton("Field");
    await openCharacterRecord(desk, "fenn");
    await desk.clickButton("Set values");
    await desk.fillField("Mana", "5");
    await desk.clickButton("Record");
    expect(await countButtonTaps(desk, "Damage!", /^Wren/, "Damage 5, left leg")).toBe(3);
    await desk.clickButton("Close");
    await desk.waitForLog(/Damage 5! 10 metres!” at Wren\. Wren, left leg: .*\s+Spell 1 \+ points 2 = 3 Mana/);

    // A card is created and read before the server receives it.
    await openCharacterRecord(rita, "quill");
    await rita.clickButton("Make a card");
    await rita.selectRadio("Damage");
    await rita.fillField("Title", "Caltrops");
    await rita.clickButton("Record", "Close");
    await openCharacterRecord(rita, "gerda");
    await rita.clickButton("Read a card", /Caltrops/);
    await rita.checkScreen("moka-live-read");
    await rita.clickButton(/^left leg/, "Out of the game!");
    await rita.setOffline(false);
    await desk.waitForLog("Gerda reads “Caltrops”, and tears it. Gerda, left leg: 1 hit point lost, unusable.");
    await desk.waitForText("Out of the game: is it death?");
    await desk.checkScreen("moka-live-desk");
    await openCharacterRecord(desk, "gerda");
    await desk.checkScreen("moka-live-fate");
    await desk.clickButton("Dies", "Close");

    await rita.page.setViewportSize({ width: 360, height: 640 });
    expect(await rita.listUnreachableControls()).toEqual([]);
    await rita.clickButton("Close");
    expect(await rita.listUnreachableControls()).toEqual([]);

    await desk.clickButton(
      "Event",
      /^Award experience/,
      "Award +1 to 5 characters",
      /^Start the next event/,
      "Carry 5 into it",
    );
    await desk.page.getByRole("heading", { name: "After The Siege of Crow Ford" }).waitFor();
    await openCharacterRecord(desk, "pia");
    await desk.clickButton(/^Check in/);
    await desk.waitForLog("In costume: 3 experience in all.");
    await openCharacterRecord(desk, "pia");
    await desk.waitForText("8/8 hit points");
  },
);

browserTest(
  "30 Arts overflow to another page, and a card of 600 characters fits, on A4 and on Letter",
  async (fixture) => {
    const desk = await fixture.openMagister("ARS Moka Live", { demo: true });
    const arts = [...Array.from({ length: 29 }, (_, index) => `Use (tool ${index + 1})`), "Master Cards"];
    const buffer = Buffer.from(`Player;Character;Experience;Arts\nAda;Zed the Learned;500;${arts.join(", ")}`);
    await importRoster(desk, { name: "roster.csv", mimeType: "text/csv", buffer });
    await desk.clickButton("Import 1 character", "Cards");
    async function writeCard(title: string, text: string) {
      await desk.clickButton("Write a card");
      await desk.fillField("Title", title);
      await desk.fillField("What is inside", text);
      await desk.clickButton("Save the card");
    }
    await writeCard(
      "A long letter",
      `${"Whoever reads this must warn the miller. ".repeat(15).slice(0, 591)} The end.`,
    );
    await desk.checkScreen("moka-live-cards");
    await desk.clickButton("Event");

    for (const [paperSize, size] of Object.entries({ A4: [595, 842], Letter: [612, 792] })) {
      await desk.clickButton(/^Players’ packs/, "Prepare 6 packs", "That is the address");
      await desk.selectRadio(paperSize);
      const packs = await printToPdf(desk, `moka-live-packs-${paperSize}`);
      expect(packs.points).toEqual(size);
      const characterPages = packs.pages.slice(packs.pages.findIndex((page) => page.includes("Zed the Learned")));
      expect(characterPages.length).toBeGreaterThan(1);
      for (const art of arts) expect(characterPages.join()).toContain(art);
      expect(characterPages.join().match(/Blank Master Card/g)).toHaveLength(5);

      await desk.clickButton("Close", /^Master Cards/, "Prepare 5 cards");
      expect((await printToPdf(desk, `moka-live-cards-${paperSize}`)).pages.join()).toMatch(
        /No\. 1 .*strongbox.*No\. 5 .*The end\./,
      );
      expect(await desk.page.getByText("Too much text to fit").count()).toBe(0);
      await desk.clickButton("Close");
    }
    await desk.clickButton(/^Placement list/);
    expect((await printToPdf(desk, "moka-live-placements")).pages.join()).toMatch(/North bank 2 A humming stone/);
    await desk.clickButton("Close", /^Ledgers/);
    expect((await printToPdf(desk, "moka-live-ledgers")).pages).toEqual([
      expect.stringContaining("What happened"),
      expect.stringContaining("Zed the Learned"),
    ]);

    await desk.clickButton("Close", "Cards");
    await writeCard("A list", "One more line.\n".repeat(60));
    await desk.clickButton(/^6 ?A list/, "Print");
    await desk.waitForText("Too much text to fit, and it would be cut off: No. 6.");
  },
);

browserTest(
  "over HTTPS a referee's app reopens offline, and sends its queued commands",
  async (fixture) => {
    const directory = createTestDirectory();
    const [cert, key] = [join(directory, "cert.pem"), join(directory, "key.pem")];
    const pem = await generate([{ name: "commonName", value: HOST }]);
    writeFileSync(cert, pem.cert);
    writeFileSync(key, pem.private);
    const args = ["--tls-cert", cert, "--tls-key", key];
    await fixture.server.kill();
    fixture.address = fixture.address.replace("http:", "https:");
    await fixture.startServer({ args });

    const desk = await fixture.openMagister("ARS Moka Live", { demo: true });
    const rita = await fixture.joinPlayer(desk, "Rita");
    await rita.page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect
      .poll(() => rita.page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)))
      .toContain("keyval-store");
    await fixture.server.kill();

    await rita.page.reload();
    await openCharacterRecord(rita, "fenn");
    await rita.clickButton(/^left arm/);
    await rita.page.reload();
    await rita.waitForText("1 waiting");
    await openCharacterRecord(rita, "fenn");
    await rita.waitForText("5/6 hit points");

    await fixture.startServer({ args });
    await desk.waitForLog("Fenn, left arm: 1 hit point lost, unusable.");
  },
  // The certificate is self-signed and freshly generated, so no browser trusts it.
  ["--ignore-certificate-errors"],
);
