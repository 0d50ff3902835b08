import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SCREEN } from "../../engine/audience.ts";
import { TOLL_BRIDGE } from "../../engine/testing/owned-table.ts";
import { createHostedAdventure } from "../testing/hosted-adventure.ts";
import { ABSENCE_GRACE_MS } from "./attendance.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

const TICK_MS = 100;

/** Anna plays Ada, and Luca plays Bo. Both are connected, and the first scene is open. */
async function startAdventure(text?) {
  const context = await createHostedAdventure(text, { getTime: () => Date.now() });
  const { host, anna, luca, connect, send } = context;
  const readSequence = () => host.readState((_game, { sequence }) => sequence);
  /** Advances the clock, and waits for each step's commit. Returns the number of new entries. */
  async function advanceClock(durationMs: number) {
    const firstSequence = await readSequence();
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += TICK_MS) {
      vi.advanceTimersByTime(TICK_MS);
      await readSequence();
    }
    return (await readSequence()) - firstSequence;
  }
  const devices = { anna: await connect(anna), luca: await connect(luca) };
  await send(anna, { type: "createCharacter", preset: "Ada" });
  await send(luca, { type: "createCharacter", preset: "Bo" });
  await send(anna, { type: "startAdventure" });
  await advanceClock(3000);
  const choose = async (choice) => {
    for (const grant of [anna, luca]) await send(grant, { type: "choose", choice });
  };
  return { ...context, devices, advanceClock, choose };
}

test("a foe's actions are at least 600 ms apart, and a player's turn waits", async () => {
  const { devices, advanceClock, choose } = await startAdventure();
  await choose("Enter the yard");
  await advanceClock(15_000);
  const strikes = devices.anna.log.filter(({ lines }) => lines.some(({ dice }) => dice));
  expect(strikes.length).toBeGreaterThanOrEqual(3);
  for (const [index, { at }] of strikes.slice(1).entries()) expect(at - strikes[index].at).toBeGreaterThanOrEqual(600);
  expect(devices.anna.logTexts.at(-1)).toBe("Bo is up.");
  expect(await advanceClock(2 * ABSENCE_GRACE_MS)).toBe(0);
});

test("a disconnected player's hero is played after the grace period, which a reconnection restarts", async () => {
  const { luca, devices, connect, advanceClock, choose } = await startAdventure();
  await choose("Enter the yard");
  await advanceClock(15_000);
  devices.luca.leave();
  expect(await advanceClock(ABSENCE_GRACE_MS - 1000)).toBe(0);
  (await connect(luca)).leave();
  expect(await advanceClock(ABSENCE_GRACE_MS - 1000)).toBe(0);
  expect(await advanceClock(2000)).toBeGreaterThan(0);
  expect(devices.anna.logTexts.join()).toContain("Bo strikes");
});

test("an absent player's vote is not awaited", async () => {
  const { anna, devices, send, advanceClock } = await startAdventure();
  devices.luca.leave();
  await advanceClock(ABSENCE_GRACE_MS);
  await send(anna, { type: "choose", choice: "Go home" });
  await advanceClock(500);
  expect(devices.anna.parts.adventure.ending).toMatchObject({ outcome: "bad" });
});

test("a player can end a pause, and go back from an ending, only while the owner is offline", async () => {
  const { host, luca, devices, advanceClock, choose } = await startAdventure();
  let commandCount = 0;
  const send = async (type) => (await host.submitCommand(luca.seat, `c${commandCount++}`, { type }))?.refused.key;
  await choose("Go home");
  await advanceClock(2000);
  await send("pauseTable");
  expect([await send("resumeTable"), await send("goBack")]).toEqual(["adventure.ownerOnly", "adventure.ownerOnly"]);
  devices.anna.leave();
  expect([await send("resumeTable"), await send("goBack")]).toEqual([undefined, undefined]);
  expect(devices.luca.parts.adventure.ending).toBeNull();
  for (const type of ["goBack", "restartAdventure", "configure"]) expect(await send(type)).toBe("adventure.ownerOnly");
});

test("nothing runs during a pause or with only a shared screen, and that time is not part of a grace period", async () => {
  const { host, anna, luca, devices, connect, send, advanceClock, choose } = await startAdventure();
  await choose("Enter the yard");
  await send(luca, { type: "pauseTable" });
  expect(await advanceClock(5000)).toBe(0);
  await connect({ seat: SCREEN, ...(await host.keys.shareScreen(anna.seat, { action: "renew" })) });
  for (const device of Object.values(devices)) device.leave();
  await send(anna, { type: "resumeTable" });
  expect(await advanceClock(2 * ABSENCE_GRACE_MS)).toBe(0);

  const reconnected = await connect(anna);
  await advanceClock(ABSENCE_GRACE_MS - 1000);
  expect(reconnected.logTexts.at(-1)).toBe("Bo is up.");
});

test("a loop of narration is named within a minute", async () => {
  const scenes = "scenes: [{ name: Hall, triggers: [{ on: enter, effects: [{ narrate: Again }, { goTo: Hall }] }] }]";
  const { devices, advanceClock } = await startAdventure(TOLL_BRIDGE.replace(/scenes:[\s\S]*/, scenes));
  await advanceClock(57_000);
  expect(devices.anna.logTexts.at(-1)).toMatch(/loop through Hall/);
});
