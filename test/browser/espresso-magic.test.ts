import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { countButtonTaps } from "./support/count-taps.ts";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

browserTest("a player builds a mage of edition 26.11 on a phone, and casts", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Crypt" });
  const socket = await new Socket(grant).connect(port);
  await socket.sendOrThrow({ type: "setOptions", options: { edition: "26.11" } });
  const { seat, key } = await joinTable(port, socket, "Anna");
  const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key));
  const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));

  await anna.fillField("Character’s name", "Ysolde");
  await anna.fillField("Animus", "6");
  await anna.clickButton("Add a power");
  await anna.fillField("Name", "Second sight");
  await anna.selectRadio(/secret/);
  await anna.checkScreen("edition-power");
  await anna.clickButton("Take it");
  await anna.waitForText("0 points left");
  await anna.checkScreen("edition-builder");
  await anna.clickButton("Play as Ysolde");
  await magister.waitForLog("Ysolde enters the scene.");

  const character = { name: "Ghoul", corpus: 6, celeritas: 1, animus: 1 };
  await socket.sendOrThrow({ type: "addNpcs", character, hidden: false });
  await socket.sendOrThrow({ type: "startFight" });
  await anna.waitForStatus("Your turn");
  await anna.clickButton(/^Cast 18 Mana/);
  await anna.fillField("Mana to spend", "4");
  await anna.waitForText("3.9 damage on average");
  await anna.checkScreen("edition-cast");
  await anna.rollRealDice(2);
  await magister.waitForLog("4 successes + 4 Mana = 8 damage");

  await anna.clickButton(/^Cast 14 Mana/);
  await anna.selectRadio("Bonus");
  await anna.checkScreen("edition-cast-bonus");
  await anna.rollRealDice(10);
  await magister.waitForText("The spell of Ysolde goes wrong.");
  await magister.checkScreen("edition-mishap-prompt");
  await magister.clickButton("Describe the mishap");
  await magister.fillField("What happens", "Her hair turns blue.");
  await magister.clickButton("Tell the table");
  await anna.waitForLog("Mishap for Ysolde: Her hair turns blue.");
  expect(await anna.getMarkup()).not.toContain("goes wrong");

  await socket.sendOrThrow({
    type: "addNpcs",
    character: { ...character, name: "Mule" },
    side: "party",
    hidden: false,
  });
  expect(await countButtonTaps(anna, /^Mule,/, "Cast a healing spell", "Roll")).toBe(3);
  await anna.waitForLog("a healing spell on Mule");

  // Cast has the position of Use in a mage's dock.
  await socket.sendOrThrow({ type: "endFight" });
  for (const name of ["Tonic", "Salve"])
    await socket.sendOrThrow({ type: "grantItem", who: "Ysolde", item: { name, healing: 1 } });
  expect(await countButtonTaps(anna, "More", /^Use Salve/, "Use Salve")).toBe(3);
  await anna.waitForLog("Ysolde uses Salve.");
});
