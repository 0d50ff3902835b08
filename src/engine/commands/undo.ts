import { createMessage } from "../../i18n/message.ts";
import { type Audience, EVERYONE, type SeatId } from "../audience.ts";
import { FEATURED_HANDOUT_ID, findDocument, getDocumentKey, getFeaturedSceneId } from "../documents/documents.ts";
import type { EntryReference, LogLine } from "../log/entry.ts";
import { canManageTable } from "../owner.ts";
import type { PersonalData, PersonalEvent } from "../personal-data.ts";
import { refuse } from "../refusal.ts";
import type { TableState } from "../table-state.ts";
import type { TableDecision } from "./table-decision.ts";

interface UndoSource {
  table: TableState;
  personal: PersonalData;
}

/** Documents are outside the state, so a replay would leave visible the handouts shown after `sequence`. */
function withdrawHandouts({ table, personal }: UndoSource, sequence: number): PersonalEvent[] {
  const { withdrawn = [], kept = [] } = Object.groupBy(table.adventure?.shownHandouts ?? [], (shown) =>
    shown.sequence > sequence ? "withdrawn" : "kept",
  );
  if (withdrawn.length === 0) return [];
  const events = withdrawn.flatMap(({ id }): PersonalEvent[] => {
    const handout = findDocument(personal, "handout", id);
    return handout
      ? [
          { type: "personalKept", id: getDocumentKey("handout", id), data: { ...handout, readers: [] } },
          { type: "personalDropped", id: getDocumentKey("featured", getFeaturedSceneId(id)) },
        ]
      : [];
  });
  const featuredId = findDocument(personal, "featured", FEATURED_HANDOUT_ID);
  if (!withdrawn.some(({ id }) => id === featuredId)) return events;
  const previous = kept.findLast(({ id }) => findDocument(personal, "handout", id)?.readers === "everyone");
  const id = getDocumentKey("featured", FEATURED_HANDOUT_ID);
  return [...events, previous ? { type: "personalKept", id, data: previous.id } : { type: "personalDropped", id }];
}

/** Erases the names of the class lists that were added at or after `minSequence`. */
function eraseClassLists({ table }: UndoSource, minSequence: number): PersonalEvent[] {
  return (table.classListEntries ?? [])
    .filter(({ sequence }) => sequence >= minSequence)
    .map(({ id }) => ({ type: "personalDropped", id: getDocumentKey("classList", id) }));
}

/** Creates the decision that undoes `target`, with `line` in the log. */
export function createUndoDecision(source: UndoSource, { id, sequence }: EntryReference, line: LogLine): TableDecision {
  return {
    events: [{ type: "undone" }, ...withdrawHandouts(source, sequence), ...eraseClassLists(source, sequence)],
    lines: [line],
    undoableBy: "nobody",
    undoes: { id, sequence },
  };
}

export function decideUndo(source: UndoSource, actor: SeatId, entryId: string | undefined): TableDecision {
  const { table } = source;
  const isManager = canManageTable(table, actor);
  if (table.paused && !isManager) refuse("refusal.paused");
  const target = isManager
    ? (table.last ?? refuse("refusal.nothingToUndo"))
    : (table.offers.find(({ seat, overtaken }) => seat === actor && !overtaken) ?? refuse("refusal.cannotUndo"));
  if (entryId !== undefined && entryId !== target.id) refuse("refusal.undoOvertaken");
  const audience: Audience = actor === table.owner ? EVERYONE : target.audience;
  const text = createMessage("log.undone", { who: { seat: actor } });
  return createUndoDecision(source, target, { audience, text, tone: "quiet" });
}
