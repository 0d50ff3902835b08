import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { fetchJson } from "../support/device.ts";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

const PACK = `game: espresso
name: The Toll Bridge
heroes: [{ name: Ada, corpus: 5, celeritas: 3, animus: 2 }]
scenes:
  - name: The gate
    choices:
      - { text: Knock, effects: [{ goTo: The yard }] }
      - { text: Climb the wall, test: { attitude: celeritas }, success: [{ goTo: The yard }], failure: [{ goTo: The pit }] }
      - { text: Go home, effects: [{ end: The toll stands, outcome: bad }] }
      - { text: Pay the toll, when: { carrying: Purse }, effects: [{ end: A quiet crossing }] }
  - name: The pit
    choices: [{ text: Climb out, once: true, test: { attitude: corpus }, success: [{ goTo: The yard }] }]
  - name: The yard
    npcs: [{ character: { name: Brute, corpus: 4, celeritas: 2, animus: 2 }, hidden: false }]
    triggers:
      - { on: enter, effects: [{ startFight: true }] }
      - { on: victory, effects: [{ end: The bridge is free }] }
translations:
  it: { The gate: Il cancello, The toll stands: Il pedaggio resta }
`;

browserTest("the binder playtests the table's own adventure, and narrates a run", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Toll", pack: null });
  const headers = { authorization: `Bearer ${grant.key}` };
  const response = await fetch(`http://127.0.0.1:${port}/api/pack`, { method: "POST", body: `{}\n${PACK}`, headers });
  expect(response.status).toBe(200);
  const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
  const getSection = (name: string) => magister.activeRoot.getByRole("region", { name });

  await magister.clickButton("Binder");
  await magister.selectRadio("Adventure");
  await magister.clickButton("Playtest");
  await magister.waitForText("1,000 runs, with seed 1");
  expect(await getSection("Where runs stick").innerText()).toContain("The pit");
  expect(await getSection("Where parties fall").innerText()).toContain("The yard");
  expect(await getSection("Never reached").innerText()).toMatch(/A quiet crossing.*The gate: Pay the toll/s);
  await magister.checkScreen("playtest-report");

  await magister.clickButton(/^Read run \d+: The bridge is free/);
  await magister.waitForText("The end: The bridge is free");
  await magister.checkScreen("playtest-run");
  await magister.clickButton("Close");

  // On hard, 10,000 runs take far longer than this test.
  await magister.selectRadio("Hard");
  await magister.selectRadio("10,000");
  await getSection("How runs end").waitFor();
  await magister.clickButton("Stop");
  await magister.getButton("Start again").waitFor();

  await magister.clickButton("Close", "Close", "Settings");
  await magister.activeRoot.getByRole("radio", { name: "Italiano" }).click();
  await magister.clickButton("Chiudi", "Raccoglitore");
  await magister.page.setViewportSize(PHONE);
  await magister.clickButton("Collauda");
  await magister.waitForText(/^1\.?000 partite, con seme 1/);
  await magister.checkScreen("playtest-italian");
  await magister.clickButton(/^Leggi la partita \d+: Il pedaggio resta/);
  await magister.waitForText("Fine: Il pedaggio resta");
});
