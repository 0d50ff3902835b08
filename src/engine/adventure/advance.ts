import type { Entry } from "../log/entry.ts";
import { isPersonalEvent } from "../personal-data.ts";
import type { AdventureState, EntryKind } from "./state.ts";

/** Later effects in a row have no delay, so that a loop reaches its budget in seconds. */
const MAX_PACED_EFFECT_COUNT = 30;
const HANDOUT_KEY_PREFIX = "handout/";

const hasEvent = ({ events }: Entry, type: string) => events.some((event) => event.type === type);

/** Only public lines count, so that a delay leaks no secret one. */
function getEntryKind({ undoes, lines }: Entry): EntryKind {
  if (undoes) return "undo";
  const publicLines = lines.filter(({ audience }) => audience === "everyone");
  if (publicLines.some(({ tone }) => tone === "story" || tone === "heading")) return "story";
  return publicLines.some(({ dice }) => dice) ? "roll" : "plain";
}

function updateCheckpoints({ checkpoints, votes }: AdventureState, entry: Entry): void {
  const reference = { id: entry.id, sequence: entry.sequence };
  if (hasEvent(entry, "adventureStarted")) checkpoints.start = reference;
  if (hasEvent(entry, "adventureVoted")) checkpoints.firstVote ??= reference;
  if (hasEvent(entry, "adventureChosen")) checkpoints.lastChoice = (entry.wasDue && checkpoints.firstVote) || reference;
  if (votes.length === 0) delete checkpoints.firstVote;
}

/** Showing a handout has a log line only if it has a new reader. */
function recordShownHandouts({ shownHandouts }: AdventureState, { events, lines, sequence }: Entry): void {
  if (!lines.some(({ text: { key } }) => key === "log.handout" || key === "log.handoutFor")) return;
  for (const event of events.filter(isPersonalEvent))
    if (event.type === "personalKept" && event.id.startsWith(HANDOUT_KEY_PREFIX))
      shownHandouts.push({ id: event.id.slice(HANDOUT_KEY_PREFIX.length), sequence });
}

/**
 * Updates the clock, the budgets and what going back needs. Chat and documents change none of them, so they cannot delay
 * or prolong play.
 */
export function advanceAdventure(adventure: AdventureState, entry: Entry): void {
  const { at, wasDue, undoableBy, undoes } = entry;
  if (!wasDue && undoableBy === "nobody" && !undoes && !hasEvent(entry, "pauseChanged")) return;
  adventure.lastEntryAt = at;
  if (!hasEvent(entry, "adventureStepTaken")) adventure.effectSceneIds = [];
  adventure.lastEntryKind = adventure.effectSceneIds.length < MAX_PACED_EFFECT_COUNT ? getEntryKind(entry) : "plain";
  adventure.automaticEntryCount = wasDue && !hasEvent(entry, "adventureChosen") ? adventure.automaticEntryCount + 1 : 0;
  if (!wasDue && undoableBy !== "nobody") adventure.stallReason = null;
  updateCheckpoints(adventure, entry);
  if (wasDue) recordShownHandouts(adventure, entry);
}
