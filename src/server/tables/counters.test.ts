import { expect, test } from "vitest";
import { exportPack } from "../../engine/packs/export.ts";
import { exportCampaign } from "../campaigns/export.ts";
import { importText, wholeText } from "../testing/campaign.ts";
import { createHostedTable } from "../testing/hosted-table.ts";
import { TableRegistry } from "./table-registry.ts";

const ALARM = { id: "alarm", name: "Alarm", start: 1, max: 6 };
const INCREMENT = { type: "changeCounter", counter: "alarm", amount: 1 };

test("keeps a counter's value after a restart and in an imported campaign, and leaves it out of a pack", async () => {
  const { sendOrThrow, createHost, dependencies, grant, host } = await createHostedTable();
  await sendOrThrow({ type: "writeCounter", ...ALARM });
  await Promise.all([sendOrThrow(INCREMENT), sendOrThrow(INCREMENT)]);

  const restarted = await createHost();
  const recorder = await restarted.subscribe();
  expect(recorder.parts["counterValue/alarm"]).toBe(3);
  const personal = await dependencies.store.getPersonalData(grant.table);
  const pack = await host.readState((game, table) => exportPack({ game, table, personal }));
  expect(pack.counters).toEqual([ALARM]);

  const record = await dependencies.store.findTable(grant.table);
  const imported = await importText(dependencies, await wholeText(exportCampaign(dependencies.store, record)));
  const registry = new TableRegistry(dependencies);
  const { host: importedHost } = await registry.findSeatByKey(imported.key);
  expect(await importedHost.readState((_game, table) => table.counterValues)).toEqual({ "counter/alarm": 3 });
  await registry.close();

  await restarted.sendOrThrow({ type: "undo" });
  expect(recorder.parts["counterValue/alarm"]).toBe(2);
});
