import { expect, test, vi } from "vitest";
import { createHostedTable } from "../../testing/hosted-table.ts";
import { LogMeter } from "./log-meter.ts";

test("measures the log periodically, and each entry only once", async () => {
  const { dependencies, grant, sendOrThrow } = await createHostedTable();
  const sizeSpy = vi.spyOn(dependencies.store, "getLogBytes");
  const meter = new LogMeter(dependencies, grant.table, new AbortController().signal);
  for (let round = 1; round <= 2; round++) {
    await sendOrThrow({ type: "say", text: "x".repeat(2000) });
    const entries = await dependencies.store.listEntriesAfter(grant.table, 0);
    const size = entries.reduce((sum, entry) => sum + JSON.stringify(entry).length, 0);
    for (let commandIndex = 0; commandIndex < 500; commandIndex++)
      expect(meter.admitCommand(false, 100, size - 1)).toBe(true);
    await expect.poll(() => meter.admitCommand(false, 0, size - 1), { timeout: 15_000 }).toBe(false);
    expect(sizeSpy).toHaveBeenCalledTimes(round);
    const results = [meter.admitCommand(false, 0, size), meter.admitCommand(true, 0, size - 1)];
    expect(results).toEqual([true, true]);
  }
});
