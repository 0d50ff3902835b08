import { MAGISTER } from "../../engine/audience.ts";
import { translatorFor } from "../../games/translators.ts";
import { createTestDirectory } from "../../storage/testing/test-store.ts";
import { generateId } from "../auth/keys.ts";
import { TableRegistry } from "../tables/table-registry.ts";
import { createTestDependencies } from "./hosted-table.ts";
import { getRefusalText, MessageRecorder } from "./message-recorder.ts";

/** Subscribes a device that reads and writes in `language`. */
export async function connectReader(host, { seat, key }, language, subscriberFields = {}) {
  const recorder = new MessageRecorder();
  const subscriber = { seat, language, send: (text) => recorder.receive(text), dismiss() {}, ...subscriberFields };
  await host.subscribe(subscriber, key, null);
  const { tell } = translatorFor(language ?? "en");
  const send = (command) => host.submitCommand(seat, generateId(), command, { language });
  return Object.assign(recorder, {
    send,
    async sendOrThrow(...commands) {
      for (const command of commands) {
        const refusalText = getRefusalText(await send(command));
        if (refusalText) throw new Error(`${JSON.stringify(command)} was refused: ${refusalText}`);
      }
    },
    readLog: () =>
      recorder.log
        .flatMap(({ lines }) => lines.flatMap(({ text, working }) => (working ? [text, working] : [text])))
        .map(tell)
        .join("\n"),
  });
}

/** Creates a hosted table with a player, whom it connects in both languages, as it does the Magister. */
export async function createBilingualTable(game, request = {}) {
  const dependencies = await createTestDependencies(createTestDirectory());
  const registry = new TableRegistry(dependencies);
  const { key } = await registry.create({ game, name: "Quay", ...request });
  const { host } = await registry.findSeatByKey(key);
  const grants = { magister: { seat: MAGISTER, key }, player: await host.addPlayer("Anna") };
  const connectSeat = async (grant) => ({
    en: await connectReader(host, grant, "en"),
    it: await connectReader(host, grant, "it"),
  });
  return {
    dependencies,
    host,
    grants,
    magister: await connectSeat(grants.magister),
    player: await connectSeat(grants.player),
    readPlay: () => host.readState((_, { play }) => structuredClone(play)),
  };
}

export const buildWriteTranslations = (translations, language = "it") => ({
  type: "writeTranslations",
  language,
  texts: Object.entries(translations).map(([text, translation]) => ({ text, translation })),
});
