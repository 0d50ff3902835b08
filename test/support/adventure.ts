import { setTimeout as sleep } from "node:timers/promises";
import { TOLL_BRIDGE } from "../../src/engine/testing/owned-table.ts";
import { Random } from "../../src/engine/testing/random.ts";
import { Device } from "./device.ts";

/** Creates a table with no Magister for the pack in `file`, and connects its owner, Anna. */
export async function createAdventure(
  port: number,
  file: string | Uint8Array = TOLL_BRIDGE,
  { difficulty = "normal", headers = {} } = {},
) {
  const body = new Blob([JSON.stringify({ owner: { name: "Anna", difficulty } }), "\n", file]);
  const response = await fetch(`http://127.0.0.1:${port}/api/tables/from-pack`, { method: "POST", body, headers });
  const grant = await response.json();
  if (!response.ok) throw new Error(`Creation was refused: ${JSON.stringify(grant)}`);
  return Object.assign(await new Device(grant).connect(port), { table: grant.table as string });
}

/** Starts the adventure of a lone `owner` with self-playing heroes, and picks random choices. Returns the ending. */
export async function playToEnding(owner: Device) {
  const random = new Random(1);
  await owner.sendOrThrow({ type: "startAdventure" });
  for (; !owner.parts.adventure.ending; await sleep(10)) {
    const { choices, voteDeadline, stallReason, isDeadEnd } = owner.parts.adventure;
    if (stallReason || isDeadEnd) throw new Error(`The adventure is stuck after: ${owner.logTexts.at(-1)}`);
    if (choices.length > 0 && !voteDeadline) await owner.send({ type: "choose", choice: random.pick(choices).id });
  }
  return owner.parts.adventure.ending;
}
