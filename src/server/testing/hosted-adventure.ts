import { onTestFinished } from "vitest";
import { TOLL_BRIDGE } from "../../engine/testing/owned-table.ts";
import { readPack } from "../../formats/pack/read.ts";
import { createTestDirectory } from "../../storage/testing/test-store.ts";
import { generateId } from "../auth/keys.ts";
import { createTableWithWorld } from "../packs/new-world.ts";
import { sanitizePack } from "../packs/pack-images.ts";
import { TableRegistry } from "../tables/table-registry.ts";
import { createTestDependencies } from "./hosted-table.ts";
import { MessageRecorder } from "./message-recorder.ts";

/** Creates a table with no Magister on SQLite, for the pack in `text`. Anna is its owner, and Luca a player. */
export async function createHostedAdventure(text = TOLL_BRIDGE, overrides = {}) {
  const dependencies = await createTestDependencies(createTestDirectory(), overrides);
  const registry = new TableRegistry(dependencies);
  onTestFinished(() => registry.close());
  const upload = await sanitizePack(await readPack({ text, findFile: async () => undefined }));
  const anna = await createTableWithWorld(registry, { owner: { name: "Anna" } }, upload);
  const { host } = await registry.findSeatByKey(anna.key);
  const luca = await host.addPlayer("Luca");

  async function connect({ seat, key }, language?) {
    const recorder = new MessageRecorder();
    const subscriber = { seat, language, send: (message) => recorder.receive(message), dismiss: () => {} };
    await host.subscribe(subscriber, key, null);
    return Object.assign(recorder, { leave: () => host.unsubscribe(subscriber) });
  }
  const send = ({ seat }, command, id = generateId()) => host.submitCommand(seat, id, command);
  return { dependencies, host, anna, luca, connect, send };
}
