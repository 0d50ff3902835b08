import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

const AIM = "Open the gate at midnight";

browserTest("a world's hero brings a secret aim, its NPC a reward, and the lab keeps them private", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Toll" });
  const socket = await new Socket(grant).connect(port);
  const createHero = (name: string, background: string) => ({ ...buildHero(name), background });
  const reward = { coins: 5, text: "A map is sewn into his cloak.", items: [{ name: "Toll key" }] };
  const brute = { character: buildHero("Brute"), icon: "brute", reward };
  await socket.sendOrThrow({ type: "describeWorld", name: "The Toll Bridge", currency: "crowns" });
  await socket.sendOrThrow({
    type: "fileEntries",
    heroes: [
      { character: createHero("Ada", "She kept the bridge before the toll."), icon: "archer", secretAim: AIM },
      { character: createHero("Bram", "A ferryman with no ferry.") },
    ],
    npcs: [brute],
  });
  await socket.sendOrThrow({ type: "prepareScene", scene: { name: "The gate", npcs: [{ ...brute, hidden: false }] } });
  async function openPlayer(name: string) {
    const { seat, key } = await joinTable(port, socket, name);
    return fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key));
  }
  const [anna, luca] = [await openPlayer("Anna"), await openPlayer("Luca")];
  const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
  await magister.checkScreen("cast-first-scene");
  await magister.clickButton(/^Begin with “The gate”/);

  await luca.clickButton(/^Ada/);
  await anna.clickButton(/^Ada/);
  await anna.checkScreen("cast-builder");
  await anna.fillField("Character’s name", "Adele");
  await anna.clickButton("Play as Adele");
  await luca.waitForText("Ada is not free to take.");
  await luca.clickButton(/^Bram/, "Play as Bram");
  await anna.waitForText("Adele has a secret aim");
  await anna.checkScreen("cast-aim-notice");
  await anna.clickButton("Read");
  await anna.waitForText(AIM);
  await anna.checkScreen("cast-aim");
  await anna.clickButton("Close");
  await luca.waitForLog("Adele");
  expect(await luca.getMarkup()).not.toMatch(/midnight|secret aim|cloak/);

  await socket.sendOrThrow({ type: "damage", who: "Brute", amount: 99 });
  await magister.getButton(/^Brute’s reward/).waitFor();
  await magister.checkScreen("cast-pending-reward");
  await magister.clickButton(/^Brute’s reward/);
  await magister.waitForText("5 of 5");
  await magister.checkScreen("cast-reward");
  await magister.clickButton("Hand it out");
  await luca.waitForLog(reward.text);
  await anna.waitForLog(/Adele .*3 crowns/);
  await anna.waitForLog(/Adele .*Toll key/);

  // The button is offered only while a foe is alive.
  expect(await magister.getButton("Test this fight").count()).toBe(0);
  await socket.sendOrThrow({ type: "addNpcs", character: buildHero("Imp") });
  await magister.clickButton("Test this fight", "Try other fights in the lab");
  await magister.getButton(/^Brute/).waitFor();
  await magister.page.reload();
  await magister.getButton(/^Adele/).waitFor();
  await magister.checkScreen("cast-lab");
  await magister.clickButton("Link");
  expect(magister.page.url()).toMatch(/\/lab\/fights#private$/);
  expect(await magister.getMarkup()).not.toContain("%22Brute");
  await magister.clickButton("Make the link");
  expect(await magister.getMarkup()).toContain("%22Brute");
});
