import { isRefusal } from "../../../../engine/refusal.ts";
import type { Message } from "../../../../i18n/message.ts";
import type { LiveRuleset } from "./ruleset.ts";
import { type FieldEntry, findSubject, getOwnProperty, type LiveState } from "./state.ts";
import { compareMoments, getValueBefore, judgeEntry } from "./timeline.ts";

/** Bounds the cost of explaining one clash. */
const MAX_EARLIER_ENTRIES = 50;

const isClash = ({ verdict }: FieldEntry) => "clash" in verdict;

/** Returns the entries before `entry` that share a subject with it, the latest first. */
function listEarlierEntries(state: LiveState, entry: FieldEntry): FieldEntry[] {
  const earlierEntries = entry.subjects
    .flatMap((id) => findSubject(state, id)?.history ?? [])
    .flatMap((step) => getOwnProperty(state.entries, step.entry ?? "") ?? [])
    .filter((earlierEntry) => compareMoments(earlierEntry, entry) < 0);
  return [...new Set(earlierEntries)].sort((left, right) => compareMoments(right, left));
}

/** Returns the latest accepted entry just before which `entry` is not refused with `clash`. */
function findAcceptedCause(ruleset: LiveRuleset, state: LiveState, entry: FieldEntry, clash: Message) {
  const candidates = listEarlierEntries(state, entry).filter((earlierEntry) => !isClash(earlierEntry));
  let cause: FieldEntry | undefined;
  for (const earlierEntry of candidates.slice(0, MAX_EARLIER_ENTRIES)) {
    const result = judgeEntry(ruleset, state, entry, (id) => getValueBefore(state, id, earlierEntry));
    if (!isRefusal(result)) return cause ?? earlierEntry;
    if (result.refused.key !== clash.key) cause ??= earlierEntry;
  }
  return undefined;
}

/** Returns the earlier clashes that share a subject with `entry`, directly or through one another, the oldest first. */
function listUpstreamClashes(state: LiveState, entry: FieldEntry): FieldEntry[] {
  const visitedEntries = new Set([entry]);
  for (const laterEntry of visitedEntries) {
    if (visitedEntries.size > MAX_EARLIER_ENTRIES) break;
    for (const earlierEntry of listEarlierEntries(state, laterEntry).filter(isClash)) visitedEntries.add(earlierEntry);
  }
  return [...visitedEntries].slice(1, MAX_EARLIER_ENTRIES + 1).sort(compareMoments);
}

/** Applies the upstream clashes as if they counted, and returns the one after which `clash` no longer refuses `entry`. */
function findClashingCause(ruleset: LiveRuleset, state: LiveState, entry: FieldEntry, clash: Message) {
  const assumedValues = new Map<string, unknown>();
  for (const earlierClash of listUpstreamClashes(state, entry)) {
    const getValue = (id: string) => assumedValues.get(id) ?? getValueBefore(state, id, earlierClash);
    const isStillRefused = () => {
      const result = judgeEntry(ruleset, state, entry, getValue);
      return isRefusal(result) && result.refused.key === clash.key;
    };
    const judgement = judgeEntry(ruleset, state, { ...earlierClash, waived: true }, getValue);
    if (isRefusal(judgement)) continue;
    const wasRefused = isStillRefused();
    for (const [id, value] of judgement.after) assumedValues.set(id, value);
    if (wasRefused && !isStillRefused()) return earlierClash;
  }
  return undefined;
}

/**
 * Returns the earlier entry that caused `clash`: one that was accepted, or else another clash whose effect `entry`
 * needs. There is none if `entry` was never legal, as when a character lacks an Art.
 */
export function findConflictingEntry(
  ruleset: LiveRuleset,
  state: LiveState,
  entry: FieldEntry,
  clash: Message,
): FieldEntry | undefined {
  return findAcceptedCause(ruleset, state, entry, clash) ?? findClashingCause(ruleset, state, entry, clash);
}
