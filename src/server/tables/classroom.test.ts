import { afterEach, expect, test, vi } from "vitest";
import { createHostedTable } from "../testing/hosted-table.ts";
import { buildHero } from "../testing/message-recorder.ts";

afterEach(() => void vi.useRealTimers());

async function createClassTable() {
  const hostedTable = await createHostedTable();
  await hostedTable.sendOrThrow({
    type: "addClassList",
    heroes: [{ name: "Reds", children: ["Anna", "Marco", "Sara"] }],
  });
  return hostedTable;
}

test("a listed child who joins gets the team's hero, and that name then gives no seat", async () => {
  const { host, subscribe, createHost } = await createClassTable();
  const [anna, marco] = await Promise.all([host.addPlayer("anna"), host.addPlayer("Marco")]);
  await host.addPlayer("Stranger");
  expect(await host.addPlayer("Anna")).toMatchObject({ refused: { key: "refusal.nameTaken" } });
  expect((await subscribe(marco)).findFragment("sheet", "Reds")).toMatchObject({
    seat: anna.seat,
    partners: [marco.seat],
  });
  const restarted = await createHost();
  expect(await restarted.host.listUnseatedChildren()).toEqual(["Sara"]);
  await restarted.sendOrThrow({ type: "removeSeat", seat: anna.seat });
  expect(await restarted.host.listUnseatedChildren()).toEqual(["Anna", "Sara"]);
  await restarted.sendOrThrow({ type: "configure", locked: true });
  expect(await restarted.host.listUnseatedChildren()).toEqual([]);
});

test("undoing a class list deletes its names from the store", async () => {
  const { sendOrThrow, createHost } = await createClassTable();
  await sendOrThrow({ type: "undo" });
  const { parts } = await (await createHost()).subscribe();
  expect(JSON.stringify(parts)).not.toContain("Marco");
});

test("undo skips a child's join, and reverts the action before it", async () => {
  const { host, sendOrThrow, createHost } = await createClassTable();
  await sendOrThrow({ type: "recast", who: "Reds", name: "Foxes" });
  const anna = await host.addPlayer("Anna");
  await sendOrThrow({ type: "undo" });
  expect((await (await createHost()).subscribe(anna)).findFragment("sheet", "Reds").seat).toBe(anna.seat);
  await sendOrThrow({ type: "undo" });
  expect((await (await createHost()).subscribe(anna)).findFragment("token", "Reds")).toBeUndefined();
});

test("a turn's deadline survives a restart, and fires while someone is connected", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  const { createHost } = await createHostedTable();
  const [first, second] = [await createHost({ getTime: Date.now }), await createHost({ getTime: Date.now })];
  await first.sendOrThrow({ type: "addNpcs", character: { ...buildHero("Foe"), celeritas: 1 }, hidden: false });
  await first.sendOrThrow({ type: "configure", turnSeconds: 30 });
  await first.sendOrThrow({ type: "startFight" });
  const deadline = Date.now() + 30_000;
  await first.host.close();
  await vi.advanceTimersByTimeAsync(20_000);
  const magister = await second.subscribe();
  expect(magister.parts.turnTimer).toEqual({ deadline });
  await second.host.readState(() => {});
  await vi.advanceTimersByTimeAsync(10_000);
  await vi.waitFor(() => expect(magister.logTexts).toContain("Time is up for Rogar."));
  expect(magister.parts.turnTimer).toBeUndefined();
});
