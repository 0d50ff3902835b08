import { expect, test } from "vitest";
import { createRefusal } from "../../engine/refusal.ts";
import { Outbox, shouldRetry } from "./outbox.ts";

function listRetriedRefusals(sendCount: number, isRecord: boolean) {
  const outbox = new Outbox(`${sendCount} ${isRecord}`, () => {});
  const pendingCommand = outbox.add({ type: "command", id: "one", command: {} }, isRecord, () => {});
  for (let attempt = 0; attempt < sendCount; attempt++) outbox.markSent(pendingCommand);
  return ["notSaved", "logFull", "failed"].filter((reason) =>
    shouldRetry(pendingCommand, createRefusal(`refusal.${reason}`)),
  );
}

test("does not retry a command that was not saved on its only attempt", () => {
  expect(listRetriedRefusals(1, false)).toEqual([]);
});

test("retries a resent command on notSaved, since an earlier attempt may have been stored", () => {
  expect(listRetriedRefusals(2, false)).toEqual(["notSaved"]);
});

test("retries a record of a past event on notSaved and logFull", () => {
  expect(listRetriedRefusals(1, true)).toEqual(["notSaved", "logFull"]);
});

test("retains the order of records when it corrects their timestamps, though the first was already sent", () => {
  const outbox = new Outbox("timestamps", () => {});
  const commands = [{ at: 61_000 }, { at: 62_000 }];
  const [first] = commands.map((command, index) =>
    outbox.add({ type: "command", id: `${index}`, command }, true, () => {}),
  );
  outbox.markSent(first);
  outbox.correctTimestamps((at) => at - 60_000);
  expect(outbox.pendingCommands.map(({ request }) => request.command)).toEqual([{ at: 1000 }, { at: 2000 }]);
});
