import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { compareWithBudget, computeMedian, computePercentile, type Figure } from "./measure.ts";

const CPU_SLOWDOWN = 4;
const STEP_COUNT = 180;
const STEP_MS = 12;
/** One frame at 60 Hz and at 30 Hz, each with a margin for timer rounding. */
const [FRAME_MS, SLOW_FRAME_MS] = [17, 34];

interface Point {
  x: number;
  y: number;
}

/** Returns the position at `step` on a circle through the given point. */
const getCirclePoint = ({ x, y }: Point, step: number, radius = 60): Point => ({
  x: x + radius * Math.sin(step / 10),
  y: y + radius * (Math.cos(step / 10) - 1),
});

/** Measures frame intervals while `runStep` is called `STEP_COUNT` times. */
export async function measureFrames(
  page: Page,
  name: string,
  runStep: (step: number) => Promise<unknown>,
): Promise<Figure[]> {
  await page.evaluate(`window.stamps = []; window.timing = requestAnimationFrame(function tick(now) {
    stamps.push(now); window.timing = requestAnimationFrame(tick) })`);
  // Real input does not wait for the page, so the steps are not awaited.
  const steps: Promise<unknown>[] = [];
  for (let step = 1; step <= STEP_COUNT; step++) {
    steps.push(runStep(step));
    await sleep(STEP_MS);
  }
  await Promise.all(steps);
  const timestamps = await page.evaluate<number[]>("cancelAnimationFrame(timing), stamps");
  const times = timestamps.slice(1).map((timestamp, frame) => timestamp - (timestamps[frame] ?? 0));
  return [
    compareWithBudget(`${name}, median frame`, computeMedian(times), FRAME_MS, "ms"),
    compareWithBudget(`${name}, 95th percentile`, computePercentile(times, 95), SLOW_FRAME_MS, "ms"),
  ];
}

/**
 * Slows the processor of `page`, and returns a function that measures a drag from `offset` pixels right of the device's
 * own hero.
 */
export async function createDragMeter(page: Page, prefix: string, isPhone: boolean) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const dispatchPointer = (phase: "down" | "move" | "up", position: Point) =>
    isPhone
      ? session.send("Input.dispatchTouchEvent", {
          type: ({ down: "touchStart", move: "touchMove", up: "touchCancel" } as const)[phase],
          touchPoints: phase === "up" ? [] : [position],
        })
      : page.mouse.move(position.x, position.y).then(() => phase !== "move" && page.mouse[phase]());
  const hero = page.locator(".map-cell.own");
  async function getHeroCenter() {
    const { x = 0, y = 0, width = 0, height = 0 } = (await hero.boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  }
  return async function measureDrag(name: string, offset: number, target: "token" | "map") {
    await page.waitForTimeout(500);
    const start = await getHeroCenter();
    const from = { x: start.x + offset, y: start.y };
    await dispatchPointer("down", from);
    const figures = await measureFrames(page, `${prefix}, ${name}`, (step) =>
      dispatchPointer("move", getCirclePoint(from, step)),
    );
    const hasMoved =
      target === "token" ? await page.locator(".ghost").isVisible() : (await getHeroCenter()).x !== start.x;
    if (!hasMoved) throw new Error(`The ${target} was not dragged`);
    await page.keyboard.press("Escape");
    await dispatchPointer("up", from);
    return figures;
  };
}
