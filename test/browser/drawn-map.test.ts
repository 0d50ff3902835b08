import { expect } from "vitest";
import { browserTest } from "./support/fixture.ts";

browserTest("a phone draws the demo's fog, and scrolls to the room behind a door that it opens", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso", { demo: true });
  const anna = await fixture.joinPlayer(magister, "Anna");
  await anna.clickButton(/^Play as Tiber/);
  /** Returns the fog's alpha at the centre of J5, which is in the warehouse. */
  const getFogAlpha = ({ page }) =>
    page.locator(".map-fog").evaluate((canvas: HTMLCanvasElement) => {
      const resolution = canvas.width / 10;
      return canvas.getContext("2d").getImageData(9.5 * resolution, 4.5 * resolution, 1, 1).data[3];
    });
  expect(await getFogAlpha(anna)).toBe(255);
  expect(await getFogAlpha(magister)).toSatisfy((alpha) => alpha > 0 && alpha < 255);
  expect(await Promise.all([magister, anna].map(({ page }) => page.locator(".door-secret").count()))).toEqual([1, 0]);

  await anna.page.locator(".cursor").focus();
  for (const key of ["c", "Space", "ArrowUp", ...Array(4).fill("ArrowRight"), "Space"])
    await anna.page.keyboard.press(key);
  await anna.clickButton(/^Open door/);
  await expect.poll(() => getFogAlpha(anna)).toBe(0);
  const getHiddenWidth = () =>
    anna.page.locator(".map-frame").evaluate((frame) => frame.scrollWidth - frame.clientWidth - frame.scrollLeft);
  await expect.poll(getHiddenWidth).toBeLessThan(2);
});
