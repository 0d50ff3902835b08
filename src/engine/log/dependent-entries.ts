import { mergeAudiences } from "../audience.ts";
import type { Game } from "../game.ts";
import type { Entry, LogLine } from "./entry.ts";
import { isCheckpoint } from "./replay.ts";

const mergeLineAudiences = (lines: readonly LogLine[]) => mergeAudiences(lines.map(({ audience }) => audience));

/**
 * Records in the uncommitted `undo` the entries of an adventure that it takes back with its target, and shows its line
 * to every seat that saw one. `excluded` holds the inactive entries from that target on.
 */
export function recordRetractedEntries({ tabletop }: Game, undo: Entry, excluded: readonly Entry[]): void {
  // A live event's scheduled commands are due again at once, and disclose nothing.
  if (!tabletop) return;
  const target = excluded.find(({ sequence }) => sequence === undo.undoes?.sequence);
  // A command that was undone earlier may name what a scheduled entry before it disclosed.
  const firstIndex = target && isCheckpoint(target) ? 0 : excluded.findIndex(({ wasDue }) => wasDue);
  if (firstIndex < 0) return;
  const retractedEntries = excluded
    .slice(firstIndex)
    .filter((entry) => entry !== target && entry.lines.length > 0)
    .map(({ id, lines }) => ({ id, audience: mergeLineAudiences(lines) }));
  if (retractedEntries.length === 0) return;
  undo.retractedEntries = retractedEntries;
  for (const line of undo.lines)
    line.audience = mergeAudiences([line, ...retractedEntries].map(({ audience }) => audience));
}
