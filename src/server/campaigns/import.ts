import { generateCode } from "../../engine/codes.ts";
import type { Game } from "../../engine/game.ts";
import { getManagingSeat } from "../../engine/owner.ts";
import { refuse } from "../../engine/refusal.ts";
import { loadGame } from "../../games/index.ts";
import type { ImportedTable } from "../../protocol/campaigns.ts";
import { type Change, ConflictError, type ImageRecord, type TableRecord } from "../../storage/store.ts";
import { createSerialQueue } from "../../util/serial-queue.ts";
import { generateId, generateKey, hashKey } from "../auth/keys.ts";
import type { HostDependencies } from "../tables/host-dependencies.ts";
import { TableHistory } from "../tables/log/history.ts";
import { createRulesGuard } from "../tables/watchdog.ts";
import type { CampaignSummary } from "./inspect.ts";
import { inspectInSubprocess } from "./inspect-in-subprocess.ts";
import type { ByteStream } from "./line-reader.ts";
import { type ParsedRecord, readCampaign } from "./record-reader.ts";
import { readFileChunks, spoolToTempFile } from "./spool.ts";

/** Limits of one commit, low enough not to delay other tables. */
const MAX_COMMIT_RECORDS = 200;
const MAX_COMMIT_BYTES = 512 * 1024;
const MAX_CONCURRENT_IMPORTS = 3;

/** A campaign file that has been fully read and validated. */
interface ValidatedCampaign {
  summary: CampaignSummary;
  bytes: ByteStream;
}

const runSerially = createSerialQueue();
let activeImportCount = 0;

/**
 * Validates all of `source`, then calls `use`. Files are received concurrently and processed serially. Rejects with a
 * refusal.
 */
export async function withValidatedCampaign<Result>(
  source: ByteStream,
  use: (campaign: ValidatedCampaign) => Promise<Result>,
  { inspect = inspectInSubprocess, signal }: { inspect?: typeof inspectInSubprocess; signal?: AbortSignal } = {},
): Promise<Result> {
  if (activeImportCount >= MAX_CONCURRENT_IMPORTS) refuse("campaign.busy");
  activeImportCount++;
  try {
    const file = await spoolToTempFile(source);
    const result = runSerially(async () =>
      use({ summary: await inspect(file.fd, signal), bytes: readFileChunks(file.fd) }),
    );
    return await result.finally(() => file.close());
  } finally {
    activeImportCount--;
  }
}

/** Stores the campaign as a new table, which no query returns until the last commit opens it. */
export async function importValidatedCampaign(
  dependencies: HostDependencies,
  { summary, bytes }: ValidatedCampaign,
  signal?: AbortSignal,
): Promise<ImportedTable> {
  const { store, build, getTime } = dependencies;
  const record = await createImportingTable(dependencies, summary);
  const { id, name, game } = record;
  try {
    const batch: ParsedRecord[] = [];
    let batchBytes = 0;
    for await (const fileRecord of readCampaign(bytes)) {
      signal?.throwIfAborted();
      batchBytes += fileRecord.size;
      if (batch.push(fileRecord) < MAX_COMMIT_RECORDS && batchBytes < MAX_COMMIT_BYTES) continue;
      await store.commit(id, buildChange(batch.splice(0), summary));
      batchBytes = 0;
    }
    await store.commit(id, buildChange(batch, summary));
    await new TableHistory(
      store,
      id,
      (await loadGame(game)) as Game,
      build,
      createRulesGuard(record, getTime),
    ).refreshSnapshots();

    const key = generateKey();
    const seat = getManagingSeat(summary);
    const players = summary.players.flatMap((player) =>
      player.seat === seat ? [] : { ...player, key: generateKey() },
    );
    const keys = [{ seat, key }, ...players].map((grant) => ({ seat: grant.seat, hash: hashKey(grant.key) }));
    await store.commit(id, { entries: [], keys, status: "open" });
    return { table: id, name, game, seat, key, players };
  } catch (error) {
    await store.deleteTable(id).catch(dependencies.reportError);
    throw error;
  }
}

async function createImportingTable(dependencies: HostDependencies, summary: CampaignSummary): Promise<TableRecord> {
  const { store, dice, getTime } = dependencies;
  const { game, name } = summary;
  const record = {
    id: generateId(),
    game,
    code: generateCode(dice),
    name,
    createdAt: getTime(),
    imported: true,
  } as const;
  try {
    await store.commit(record.id, { entries: [], created: record, status: "arriving" });
    return record;
  } catch (error) {
    if (error instanceof ConflictError) return createImportingTable(dependencies, summary);
    throw error;
  }
}

function buildChange(batch: readonly ParsedRecord[], { images }: CampaignSummary): Change {
  const getImageRecord = (id: string) => images.find((image) => image.id === id) as ImageRecord;
  return {
    entries: batch.flatMap((fileRecord) => ("entry" in fileRecord ? [fileRecord.entry] : [])),
    people: batch.flatMap((fileRecord) => ("person" in fileRecord ? [fileRecord.person] : [])),
    personal: batch.flatMap((fileRecord) => ("personal" in fileRecord ? [fileRecord.personal] : [])),
    images: batch.flatMap((fileRecord) =>
      "picture" in fileRecord ? [{ ...getImageRecord(fileRecord.picture.id), ...fileRecord.picture }] : [],
    ),
  };
}
