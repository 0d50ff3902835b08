import type { LogItem, VisibleLogLine } from "../../../../engine/log/entry.ts";
import { canMergeLines, mergeLines, splitIntoRuns } from "../../../../engine/log/merge-lines.ts";

export const isNotableLine = ({ tone }: VisibleLogLine) => tone !== "quiet" && tone !== "story" && tone !== "heading";

/** The ticker also shows headings, such as the start of a scene or a fight, but not each round. */
export const isTickerLine = (logLine: VisibleLogLine) =>
  isNotableLine(logLine) || (logLine.tone === "heading" && logLine.text.params?.round === undefined);

/**
 * Merges lines across consecutive items, such as the parts of a walk or several arrivals. The last item gets the merged
 * line, and the earlier ones are omitted. An item in `undoneIds` is never merged.
 */
export function mergeLogItems(log: readonly LogItem[], undoneIds: ReadonlySet<string | undefined>): LogItem[] {
  const canMergeItems = (previous: LogItem, next: LogItem) =>
    previous.lines.length === 1 &&
    !undoneIds.has(previous.id) &&
    !undoneIds.has(next.id) &&
    canMergeLines(previous.lines[0], next.lines[0]);
  return splitIntoRuns(log, canMergeItems).map((run) => {
    const lastItem = run.at(-1) as LogItem;
    return run.length === 1 ? lastItem : { ...lastItem, lines: mergeLines(run.flatMap(({ lines }) => lines)) };
  });
}

/** Returns the latest item that was not undone and has a line matching `predicate`. */
export function findLatestLogItem(
  log: readonly LogItem[],
  predicate: (logLine: VisibleLogLine) => boolean,
): LogItem | undefined {
  const undoneIds = new Set<string | undefined>();
  return log.findLast((item) => {
    undoneIds.add(item.undoes);
    return !undoneIds.has(item.id) && item.lines.some(predicate);
  });
}

/**
 * Shortens `lines` to the outcomes of the rolls, plus the last roll if it is the only one, has no outcome or failed.
 */
export function summarizeLines(lines: readonly VisibleLogLine[]): readonly VisibleLogLine[] {
  const rollLines = lines.filter((logLine) => logLine.dice);
  const [firstRoll, lastRoll] = [rollLines[0], rollLines.at(-1)];
  if (!firstRoll || !lastRoll) return lines;
  const includesLastRoll = firstRoll === lastRoll || lastRoll === lines.at(-1) || lastRoll.tone === "bad";
  return lines
    .slice(lines.indexOf(firstRoll))
    .filter((logLine) => !logLine.dice || (logLine === lastRoll && includesLastRoll));
}
