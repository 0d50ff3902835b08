import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

/** Restores the optimising compilers, without which a simulation takes several times as long. */
const SIMULATION_FLAGS = ["--js-flags=--min-semi-space-size=16"];

async function checkBothViewports(device, name) {
  await device.checkScreen(`${name}-laptop`);
  await device.page.setViewportSize(PHONE);
  await device.checkScreen(`${name}-phone`);
  await device.page.setViewportSize(LAPTOP);
}

const getEndingChance = async (scope, ending) =>
  Number.parseFloat(
    (await scope.locator(".lab-outcome", { hasText: ending }).locator(".stat-value").innerText()).replace(/[<>]/, ""),
  );

browserTest(
  "a designer compares odds, builds and options in the lab, with no table",
  async (fixture) => {
    const lab = await fixture.openDevice(LAPTOP);
    const { page } = lab;
    await page.getByRole("link", { name: "Open the lab" }).click();
    await lab.fillField("Dice expression", "2d6 + d1!");
    await lab.waitForText(/never stop/);
    await lab.fillField("Dice expression", "2d6");
    await page.getByRole("row", { name: "7 16.67% 58.33% 58.33%" }).waitFor();

    await lab.clickButton("Compare with another");
    const secondQuestion = page.getByRole("region", { name: "Question B" });
    await secondQuestion.getByLabel("What to work out").selectOption("Trinity");
    await secondQuestion.getByLabel("Add a die to Speed").selectOption("d12");
    await lab.waitForText(/d10 d12 in Speed/);
    await lab.selectRadio("At least");
    await page.getByRole("row", { name: /^2 100\.00% / }).waitFor();
    await checkBothViewports(lab, "lab-odds");

    const [download] = await Promise.all([page.waitForEvent("download"), lab.clickButton("Download CSV")]);
    expect(await readFile(await download.path(), "utf8")).toMatch(/\n[^\n]*,7,0\.1666+\d*,0\.5833\d*,0\.5833\d*,1,6\r/);
    await lab.clickButton("Link");
    const restoredDevice = await fixture.openDevice(PHONE, await lab.activeRoot.locator(".link").innerText());
    await restoredDevice.waitForText(/d10 d12 in Speed/);
    expect(await restoredDevice.listUnreachableControls()).toEqual([]);
    await restoredDevice.page.goto(`${fixture.address}/lab/odds#%7B%22questions`);
    await restoredDevice.waitForText(/link is damaged/);
    await lab.clickButton("Close");

    await page.getByRole("link", { name: "Builds" }).click();
    await lab.waitForText("Mean chance to win, against all builds");
    await checkBothViewports(lab, "lab-builds");
    await page.getByLabel("Against", { exact: true }).selectOption("1/8/1");
    await page.getByLabel("Build", { exact: true }).selectOption("1/1/8");
    expect(await page.locator(".lab-stats").innerText()).toMatch(/Stalemate\s+100\.0%/);

    await page.getByRole("link", { name: "Fights" }).click();
    await lab.clickButton("Edit as a file");
    const duel = await readFile("examples/espresso/encounter.yaml", "utf8");
    await lab.fillField("The encounter, in YAML", duel.replace("corpus: 6", "corpse: 6"));
    await lab.clickButton("Use this fight");
    await lab.waitForText(/Line 15: .*corpse/);
    await lab.fillField("The encounter, in YAML", duel);
    await lab.clickButton("Use this fight");
    await lab.toggleCheckbox("Compare two sets of options");
    const [defaultOptions, modifiedOptions] = ["A", "B"].map((suffix) =>
      page.getByRole("region", { name: `Options ${suffix}` }),
    );
    await defaultOptions.getByText("exactly 59.795%").waitFor();
    await modifiedOptions
      .getByText(/exactly/)
      .first()
      .waitFor();
    expect(Math.abs((await getEndingChance(defaultOptions, "Heroes")) - 59.8)).toBeLessThan(2);
    expect(await modifiedOptions.innerText()).not.toContain("59.795%");
    await checkBothViewports(lab, "lab-fights");
    await defaultOptions.getByRole("button", { name: "Watch a fight: Victory for Raiders" }).click();
    await lab.waitForText("Victory for Raiders.");
    await lab.waitForLog(/Rogar dies/);
    await lab.checkScreen("lab-replay");
    await lab.clickButton("Close");

    await page.getByLabel("Fights to play").selectOption("1,000,000");
    await defaultOptions.getByRole("button", { name: "Stop" }).click();
    await defaultOptions.getByText(/^\d{1,3}(,\d{3})? fights, with seed 1$/).waitFor();

    await lab.toggleCheckbox("Compare two sets of options");
    await page.getByLabel("Tactic for Heroes").selectOption("Look ahead");
    await expect.poll(() => page.getByLabel("Fights to play").inputValue()).toBe("50");
    await page.getByLabel("Fights to play").selectOption("10");
    await lab.waitForText("10 fights, with seed 1");
    await lab.checkScreen("lab-lookahead");
  },
  SIMULATION_FLAGS,
);

browserTest(
  "a Magister simulates the current fight without changing the table",
  async (fixture) => {
    const magister = await fixture.openMagister("ARS Espresso", { demo: true });
    const log = await magister.getLogText();
    // The number of fights depends on the machine's speed, so this compares who takes part rather than their chances.
    const getReport = () => magister.activeRoot.innerText();
    await magister.clickButton("Test this fight");
    await expect.poll(getReport).toMatch(/Lookout.*Assassin.*fights, with seed 1/s);
    expect(await getEndingChance(magister.activeRoot, "Heroes")).toBeGreaterThan(50);
    await checkBothViewports(magister, "test-fight");
    await magister.toggleCheckbox(/hidden characters? joins? in/);
    await expect.poll(getReport).toMatch(/^(?!.*Assassin).*Lookout.*fights, with seed 1/s);
    await magister.clickButton("Close");
    expect(await magister.getLogText()).toBe(log);
    await checkBothViewports(magister, "test-fight-button");

    // If the worker fails to load, the dialog reports an error and the table is unaffected.
    await magister.page.route(/\/worker-/, (route) => route.abort());
    await magister.clickButton("Test this fight");
    await magister.waitForText("That did not work.");
    await magister.waitForStatus("Round 1");
    expect(fixture.errors.splice(0).join()).toContain("worker did not start");

    const guide = await fixture.openMagister("Trinity", { demo: true });
    await guide.clickButton("Test this fight");
    await guide.waitForText(/fights, with seed 1/);
    expect(await getEndingChance(guide.activeRoot, "Heroes")).toBeGreaterThan(50);
  },
  SIMULATION_FLAGS,
);
