import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { countButtonTaps, countTaps } from "./support/count-taps.ts";
import { type BrowserFixture, browserTest, PHONE } from "./support/fixture.ts";

const ITEMS = [
  { name: "Tonic", healing: 1 },
  { name: "Salve", healing: 1 },
  { name: "Dart", damage: 1 },
  { name: "Flask", damage: 1 },
];

/** Seats Anna as Mira, who carries `ITEMS`, with an ally and a foe. `scale` multiplies the Attitudes. */
async function openTable(fixture: BrowserFixture, game: string, scale: number) {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game, name: "Crypt" });
  const socket = await new Socket(grant).connect(port);
  const { seat, key } = await joinTable(port, socket, "Anna");
  const buildDesign = (name: string, celeritas: number) => ({
    name,
    corpus: 4 * scale,
    celeritas: celeritas * scale,
    animus: 2 * scale,
  });
  await socket.sendOrThrow({ type: "createCharacter", character: buildDesign("Mira", 4), seat, waive: true });
  await socket.sendOrThrow({ type: "createCharacter", character: buildDesign("Odo", 2), waive: true });
  await socket.sendOrThrow({ type: "addNpcs", character: buildDesign("Ghoul", 1), hidden: false });
  for (const item of ITEMS) await socket.sendOrThrow({ type: "grantItem", who: "Mira", item });
  return { socket, anna: await fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key)) };
}

for (const [game, scale] of Object.entries({ espresso: 1, moka: 10 }))
  browserTest(`in ${game}, any item on anyone and any test take three taps in a fight`, async (fixture) => {
    const { socket, anna } = await openTable(fixture, game, scale);
    await socket.sendOrThrow({ type: "startFight" });
    await anna.waitForStatus("Your turn");
    await anna.waitForLog("Mira, Odo and Ghoul enter the scene.");

    expect(await countButtonTaps(anna, /^Odo,/, /^Use Salve/, "Use Salve")).toBe(3);
    await anna.waitForLog("Mira uses Salve on Odo.");

    const throwFlask = async () => {
      await anna.clickButton(/^Ghoul,/);
      await anna.selectRadio(/^Flask/);
      await anna.clickButton("Use Flask");
    };
    expect(await countTaps(anna, throwFlask)).toBe(3);
    await anna.waitForLog("Mira uses Flask on Ghoul.");

    expect(await countButtonTaps(anna, "More", /Animus: make a test/, "Roll")).toBe(3);
    await anna.waitForLog("Mira tests Animus");

    await socket.sendOrThrow({ type: "damage", who: "Mira", amount: 50 * scale });
    await anna.waitForText("Mira is dead.");
  });

browserTest("an item's dialog moves towards a target that one move does not reach", async (fixture) => {
  const { socket, anna } = await openTable(fixture, "espresso", 1);
  await socket.sendOrThrow({ type: "describeScene", grid: { width: 12, height: 2 } });
  for (const [what, x] of Object.entries({ Ghoul: 11, Odo: 10, Mira: 2 }))
    await socket.sendOrThrow({ type: "place", what, at: { x, y: 0 } });
  await socket.sendOrThrow({ type: "startFight" });
  await anna.waitForStatus("Your turn");
  await anna.clickButton("Show the whole map", /^Odo,/, /^Use Tonic/, "Move towards Odo");
  await anna.waitForLog("Mira moves 4 spaces to G1.");
  await anna.clickButton("Move next to Odo", "Use Tonic");
  await anna.waitForLog("Mira uses Tonic on Odo.");
});
