import type { MessageKey } from "../../i18n/keys.ts";
import type { Message, Param } from "../../i18n/message.ts";

/** The fields of a log line that merging reads. */
export interface MergeableLine {
  text: Message;
  /** Consecutive lines with the same `groupKey` become that message, whose `who` lists the `who` of each. */
  groupKey?: MessageKey;
  /** The parameter that a group lists instead of `who`. Its lines must then have the same `who`. */
  groupParam?: string;
  /** Consecutive lines with the same key and `who` become the last one, whose `count` is the sum of theirs. */
  isCumulative?: true;
  private?: true;
}

/** Whether `mergeLines` makes one line of `previous` and `next`. */
export function canMergeLines(previous: MergeableLine | undefined, next: MergeableLine | undefined): boolean {
  if (!previous || !next || previous.private !== next.private) return false;
  const hasSameSubject = previous.text.params?.who === next.text.params?.who;
  if (next.groupKey) return next.groupKey === previous.groupKey && (hasSameSubject || !next.groupParam);
  return Boolean(previous.isCumulative && next.isCumulative) && previous.text.key === next.text.key && hasSameSubject;
}

/** Returns the values that `param` lists, if its line is already a merged group, and otherwise `param` alone. */
const listValues = (param: Param = "") => (typeof param === "object" && "list" in param ? param.list : [param]);

/** Returns the line that replaces `run`, whose neighbours all satisfy `canMergeLines`. */
function mergeRun<Line extends MergeableLine>(run: readonly Line[]): Line {
  const lastLine = run.at(-1) as Line;
  if (run.length === 1) return lastLine;
  const { text, groupKey, groupParam = "who" } = lastLine;
  const mergedParams = groupKey
    ? { [groupParam]: { list: run.flatMap((line) => listValues(line.text.params?.[groupParam])) } }
    : { count: run.reduce((sum, line) => sum + Number(line.text.params?.count), 0) };
  return { ...lastLine, text: { key: groupKey ?? text.key, params: { ...text.params, ...mergedParams } } };
}

/**
 * Merges the consecutive `lines` that declare it. Call it after filtering by audience: otherwise a secret line that
 * separates two public ones could be inferred.
 */
export const mergeLines = <Line extends MergeableLine>(lines: readonly Line[]): Line[] =>
  splitIntoRuns(lines, canMergeLines).map(mergeRun);

/** Splits `values` wherever `isSameRun` is false for two neighbours. */
export function splitIntoRuns<Value>(values: readonly Value[], isSameRun: (previous: Value, next: Value) => boolean) {
  const runs: Value[][] = [];
  for (const value of values) {
    const run = runs.at(-1);
    if (run && isSameRun(run.at(-1) as Value, value)) run.push(value);
    else runs.push([value]);
  }
  return runs;
}
