import type { SeatId } from "../../engine/audience.ts";
import type { Game } from "../../engine/game.ts";
import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import type { Entry } from "../../engine/log/entry.ts";
import { createActiveEntryFilter, replayEntries } from "../../engine/log/replay.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import { assertNoRefusal, RefusalError, refuse } from "../../engine/refusal.ts";
import { createEmptyTable, type TableState } from "../../engine/table-state.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import { loadGame } from "../../games/index.ts";
import { createMessage } from "../../i18n/message.ts";
import type { ImageRecord } from "../../storage/store.ts";
import { parseImage } from "../images/image-content.ts";
import { validateImageQuota } from "../images/image-service.ts";
import { createWatchdog } from "../tables/watchdog.ts";
import type { ByteStream } from "./line-reader.ts";
import { readCampaign, refuseLine } from "./record-reader.ts";
import {
  assertValidEntry,
  assertValidPersonalData,
  assertValidSuspendedScenes,
  assertValidTable,
} from "./validation.ts";

/** Metadata of a campaign file that passed validation. */
export interface CampaignSummary {
  game: string;
  name: string;
  /** The players who have a seat at the end of the log. */
  players: { seat: SeatId; name: string }[];
  /** The player who runs the table, if it has no Magister. */
  owner?: SeatId | undefined;
  images: ImageRecord[];
}

const REPLAY_BATCH_SIZE = 400;
const REPLAY_BATCH_BYTES = 256 * 1024;

function assertValidLine(lineNumber: number, validate: () => void): void {
  try {
    validate();
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    refuseLine(lineNumber, createMessage("campaign.fault.unsound"));
  }
}

/** First pass: runs every check except the replay, which needs the set of undone sequences. */
async function scanCampaign(source: ByteStream) {
  const people = new Map<SeatId, string>();
  const personal: PersonalData = new Map();
  const images: ImageRecord[] = [];
  const undoneSequences = new Set<number>();
  const seenIds = new Set<string>();
  let game!: Game;
  let entryCount = 0;
  let personalBytes = 0;

  for await (const record of readCampaign(source)) {
    const { line: lineNumber, size } = record;
    const assertUnique = (kind: string, id: string) =>
      seenIds.has(`${kind} ${id}`)
        ? refuseLine(lineNumber, createMessage("campaign.fault.repeated"))
        : seenIds.add(`${kind} ${id}`);
    if ("head" in record) {
      game =
        (await loadGame(record.head.game)) ?? refuse("campaign.unknownGame", { game: formatExcerpt(record.head.game) });
    } else if ("entry" in record) {
      const { entry } = record;
      assertUnique("entry", entry.id);
      if (entry.sequence !== ++entryCount || (entry.undoes?.sequence ?? 0) >= entryCount)
        refuseLine(lineNumber, createMessage("campaign.fault.order"));
      if (entry.undoes) undoneSequences.add(entry.undoes.sequence);
      assertValidLine(lineNumber, () => assertValidEntry(game, entry));
    } else if ("picture" in record) {
      const { id, seat } = record.picture;
      assertUnique("picture", id);
      const { type, width, height } = await parseImage(record.picture.bytes).catch((error) => {
        throw error instanceof RefusalError ? refuseLine(lineNumber, error.refusal.refused) : error;
      });
      images.push({ id, seat, type, width, height, size });
      assertNoRefusal(validateImageQuota(images));
    } else {
      // These records stay in memory while the table is open.
      personalBytes += size;
      if (personalBytes > LIMITS.campaignPapersBytes || people.size > LIMITS.campaignPeople)
        refuse("campaign.tooManyPapers", {
          limit: toMegabytes(LIMITS.campaignPapersBytes),
          people: LIMITS.campaignPeople,
        });
      if ("person" in record) {
        assertUnique("person", record.person.seat);
        people.set(record.person.seat, record.person.name);
      } else {
        const { id, data } = record.personal;
        assertUnique("personal", id);
        assertValidLine(lineNumber, () => assertValidPersonalData(game, id, data));
        personal.set(id, data);
      }
    }
  }
  return { game, people, personal, images, undone: undoneSequences };
}

/** Replays the log under the same timeout as the `TableHost` that will open it. */
async function replayCampaign(
  source: ByteStream,
  game: Game,
  undoneSequences: ReadonlySet<number>,
): Promise<TableState> {
  const guard = createWatchdog(Date.now);
  const [table, isEffective] = [createEmptyTable(game), createActiveEntryFilter(undoneSequences)];
  const batch: { line: number; entry: Entry }[] = [];
  let batchBytes = 0;
  function applyBatch(): void {
    let currentLineNumber = 0;
    try {
      guard(() => {
        for (const { line: lineNumber, entry } of batch.splice(0)) {
          currentLineNumber = lineNumber;
          assertValidSuspendedScenes(game, table, entry);
          replayEntries(game, table, [entry]);
        }
      });
    } catch {
      refuseLine(currentLineNumber, createMessage("campaign.fault.replay"));
    }
    batchBytes = 0;
  }
  for await (const record of readCampaign(source)) {
    if (!("entry" in record) || !isEffective(record.entry)) continue;
    batchBytes += record.size;
    if (batch.push(record) === REPLAY_BATCH_SIZE || batchBytes > REPLAY_BATCH_BYTES) applyBatch();
  }
  applyBatch();
  return table;
}

/** Lists the properties of shared built-ins, to detect prototype pollution by an event. */
const snapshotBuiltIns = () =>
  [Object, Object.prototype, Array.prototype, Function.prototype].flatMap((builtIn) =>
    Object.entries(Object.getOwnPropertyDescriptors(builtIn)).flatMap(([key, { value }]) => [key, value]),
  );

/**
 * Reads, replays and renders a campaign file. Rejects with a refusal. The log is untrusted, so the server calls this
 * through `inspectInSubprocess`.
 */
export async function inspectCampaign(openSource: () => ByteStream): Promise<CampaignSummary> {
  const { game, people, personal, images, undone: undoneSequences } = await scanCampaign(openSource());
  const before = snapshotBuiltIns();
  const table = await replayCampaign(openSource(), game, undoneSequences);
  try {
    createWatchdog(Date.now, LIMITS.inspectionMs / 10)(() => assertValidTable(game, table, personal));
  } catch {
    refuse("campaign.cannotShow");
  }
  const after = snapshotBuiltIns();
  if (after.length !== before.length || after.some((value, index) => value !== before[index]))
    refuse("campaign.cannotShow");
  const players = table.players.map((seat) => ({ seat, name: people.get(seat) ?? refuse("campaign.cannotShow") }));
  if (new Set(table.players).size < players.length) refuse("campaign.cannotShow");
  return { game: game.id, name: table.settings.name, players, owner: table.owner, images };
}
