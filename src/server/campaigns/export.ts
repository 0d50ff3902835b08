import type { SeatId } from "../../engine/audience.ts";
import type { MemoryTable } from "../../engine/memory-table.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import type { ExportOptions } from "../../protocol/campaigns.ts";
import type { Store, TableRecord } from "../../storage/store.ts";
import { ImageReferences } from "../images/image-references.ts";
import type { CampaignImage, CampaignRecord } from "./format.ts";
import { redactEntry, redactPersonalData } from "./redaction.ts";
import { serializeCampaign } from "./serialize.ts";

const sortByKey = <Value>(pairs: Iterable<[string, Value]>) =>
  [...pairs].sort(([left], [right]) => (left < right ? -1 : 1));

function* generatePersonalRecords(people: Record<SeatId, string>, personal: PersonalData): Generator<CampaignRecord> {
  for (const [seat, name] of sortByKey(Object.entries(people))) yield { person: { seat, name } };
  for (const [id, data] of sortByKey(personal)) yield { personal: { id, data } };
}

async function* readStoredRecords(store: Store, id: string, options: ExportOptions): AsyncGenerator<CampaignRecord> {
  // Read the last sequence first: play may continue, but all data that entries up to it reference is already stored.
  const lastSequence = await store.getLastSequence(id);
  const personal = redactPersonalData(await store.getPersonalData(id), options);
  yield* generatePersonalRecords(await store.getPeople(id), personal);
  const images = await store.listImages(id);
  const imageReferences = new ImageReferences();
  imageReferences.collectFrom([...personal.values()]);
  for await (const entries of store.readLog(id, { after: 0, before: lastSequence + 1 })) {
    const redactedEntries = entries.map((entry) => redactEntry(entry, options));
    if (images.length > 0) imageReferences.collectFrom(redactedEntries);
    for (const entry of redactedEntries) yield { entry };
  }
  for (const { id: imageId, seat } of images)
    if (imageReferences.has(imageId))
      yield {
        picture: { id: imageId, seat, bytes: Buffer.concat(await Array.fromAsync(store.readImage(id, imageId))) },
      };
  if (!(await store.findTable(id))) throw new Error(`Table ${id} was deleted during its export`);
}

/**
 * Streams the campaign file of `record`. It contains no key, table id or join code, so it grants no access to the
 * source server.
 */
export function exportCampaign(store: Store, record: TableRecord, options: ExportOptions = {}): AsyncGenerator<string> {
  return serializeCampaign(record, readStoredRecords(store, record.id, options));
}

/** Streams the campaign file of a `MemoryTable`, in which each player's name is their seat id. */
export function exportMemoryTable(
  { game, table, entries, personal }: MemoryTable,
  pictures: readonly CampaignImage[] = [],
): AsyncGenerator<string> {
  const seats = entries.flatMap(({ seat, events }) => (events[0]?.type === "seatTaken" ? [[seat, seat]] : []));
  const records = [
    ...generatePersonalRecords(Object.fromEntries(seats), personal),
    ...entries.map((entry) => ({ entry })),
    ...pictures.map((picture) => ({ picture })),
  ];
  return serializeCampaign({ game: game.id, name: table.settings.name }, records);
}
