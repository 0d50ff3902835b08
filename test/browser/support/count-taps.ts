import type { Device } from "./fixture.ts";

/** Returns the number of pointer presses that the page of `device` receives while `action` runs. */
export async function countTaps({ page }: Device, action: () => Promise<unknown>): Promise<number> {
  const counter = await page.evaluateHandle(() => {
    const state = { tapCount: 0, controller: new AbortController() };
    addEventListener("pointerdown", () => state.tapCount++, { capture: true, signal: state.controller.signal });
    return state;
  });
  await action();
  return counter.evaluate(({ tapCount, controller }) => {
    controller.abort();
    return tapCount;
  });
}

/** Presses the named buttons in order, and returns the number of presses that the page received. */
export const countButtonTaps = (device: Device, ...names: (string | RegExp)[]) =>
  countTaps(device, () => device.clickButton(...names));
