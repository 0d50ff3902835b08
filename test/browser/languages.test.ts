import { expect } from "vitest";
import { browserTest, Device, LAPTOP, PHONE } from "./support/fixture.ts";

browserTest("an Italian and an English phone play Moka at one table, each in its own language", async (fixture) => {
  async function openItalianDevice(viewport, address) {
    const page = await fixture.browser.newPage({ viewport, locale: "it-CH", reducedMotion: "reduce" });
    page.on("pageerror", (error) => fixture.errors.push(error.message));
    await page.goto(address);
    return new Device(page);
  }
  const getPageLanguage = ({ page }) => page.locator("html").getAttribute("lang");
  /** Returns the source of every script that the page has loaded. */
  const getLoadedScripts = ({ page }) =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
      return (await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()))).join();
    });

  const magister = await openItalianDevice(LAPTOP, fixture.address);
  await magister.page.getByRole("listitem", { name: "ARS Moka", exact: true }).getByText("Prova la demo").click();
  await magister.waitForText("La trincea sbarrata");
  expect(await magister.page.title()).toBe("Il treno di mezzanotte · Magister");
  await magister.clickButton(/qui · Invita$/);
  const link = await magister.activeRoot.locator(".link").innerText();

  const giulia = await openItalianDevice(PHONE, link);
  await giulia.fillField("Il tuo nome", "Giulia");
  await giulia.checkScreen("italian-join");
  await giulia.clickButton("Prendi posto", "Gioca come Pell");
  const sam = await fixture.openDevice(PHONE, link);
  await sam.fillField("Your name", "Sam");
  await sam.clickButton("Take a seat", /^Corvin/, "Play as Corvin");
  expect([await getPageLanguage(giulia), await getPageLanguage(sam)]).toEqual(["it", "en"]);

  // Each device renders the roll in its own language.
  await magister.clickButton("Chiudi", "Termina lo scontro");
  await giulia.clickButton(/^Cerca/);
  await giulia.checkScreen("italian-search");
  await giulia.clickButton("Tira");
  await giulia.waitForLog(/Animus 30 \+ Cercare 20 = 50; esce \d+/);
  await sam.waitForLog(/Animus 30 \+ Search 20 = 50; rolled \d+/);
  await sam.waitForLog("Brigand 1");
  await giulia.waitForLog("Brigante 1");

  const [italianScripts, englishScripts] = [await getLoadedScripts(giulia), await getLoadedScripts(sam)];
  const phrases = ["Tocca a te", "Cerbottana", "Your turn", "Frasi chiave", "Key phrases", "Fattucchiera"];
  expect(phrases.filter((phrase) => italianScripts.includes(phrase))).toEqual(["Tocca a te"]);
  expect(phrases.filter((phrase) => englishScripts.includes(phrase))).toEqual(["Your turn"]);

  // Switching language re-renders the whole log, persists, and does not affect other devices.
  await sam.clickButton("Settings");
  await sam.activeRoot.getByRole("radio", { name: "Italiano" }).click();
  await sam.waitForLog("Cercare 20");
  await sam.waitForLog("Brigante 1");
  await sam.selectRadio("Scuri");
  await sam.clickButton("Regole: Opzioni");
  await expect.poll(() => sam.page.locator(".highlighted").innerText()).toBe("Opzioni");
  await sam.waitForText("Successi minimi di una prova riuscita");
  await giulia.page.goto(fixture.address);
  await giulia.activeRoot.getByRole("radio", { name: "English" }).click();
  await giulia.waitForText("My tables");
  await Promise.all([sam.page.reload(), giulia.page.reload()]);
  await sam.waitForLog("Cercare 20");
  await giulia.waitForText("My tables");
  const getBackgroundColor = ({ page }) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect([await getBackgroundColor(sam), await getBackgroundColor(giulia)]).toEqual([
    "rgb(26, 18, 13)",
    "rgb(245, 236, 220)",
  ]);
  expect([await getPageLanguage(giulia), await getPageLanguage(sam), await getPageLanguage(magister)]).toEqual([
    "en",
    "it",
    "it",
  ]);
});
