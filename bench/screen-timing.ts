import type { Locator } from "playwright-core";

const TIMEOUT_MS = 120_000;

/** Returns the time from a click on `control`, or from the `edit` of it, to the first frame that contains `text`, by the page's clock. */
export async function timeUntilText(control: Locator, text: string, edit?: () => Promise<void>): Promise<number> {
  const page = control.page();
  await control.waitFor();
  await page.evaluate(`window.timing = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The text did not appear within ${TIMEOUT_MS} ms: " + ${JSON.stringify(text)})), ${TIMEOUT_MS});
    addEventListener("${edit ? "input" : "click"}", ({ timeStamp }) => {
      const look = () => document.body.textContent.includes(${JSON.stringify(text)}) ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    }, { once: true, capture: true });
  }), 0`);
  await (edit ? edit() : control.click());
  return page.evaluate("window.timing");
}
