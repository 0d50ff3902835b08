import { createMessage, type Message } from "../../i18n/message.ts";
import type { Steps } from "../../util/steps.ts";
import { EVERYONE } from "../audience.ts";
import { applyTableDecision } from "../commands/apply.ts";
import type { CommandContext } from "../commands/command-context.ts";
import { findDocument, getDocumentKey } from "../documents/documents.ts";
import { listDefaultKeys } from "../documents/world.ts";
import type { Game } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { createLogLines, type Entry } from "../log/entry.ts";
import { refuse } from "../refusal.ts";
import { getSceneRules } from "../scenes/rules.ts";
import type { TableEvent, TableState } from "../table-state.ts";
import type { ViewSource } from "../views/table-view.ts";
import { buildDocuments } from "./documents.ts";
import { listOwnEntries } from "./export.ts";
import { type EntryWrite, planEntries } from "./merge-entries.ts";
import type { MergeChoices, MergeItem, MergeReport } from "./merge-report.ts";
import { planOptions, planTranslations, planWorld } from "./merge-settings.ts";
import { validateWrites } from "./merge-validation.ts";
import { PACK_LIST_NAMES, type Pack, type PackLists } from "./pack.ts";

export interface MergeOptions {
  choices?: MergeChoices | undefined;
  /** The time at which new scenes are created. */
  now: number;
  /** Maps each image id, of the pack or of the table, to the id under which the table stores that content. */
  resolvePicture?: ((id: string) => string) | undefined;
}

export interface MergePlan {
  report: MergeReport;
  /** The events that apply the merge. They must not be applied if `report.issues` has any. */
  events: TableEvent[];
}

/** Throws a refusal that names both games, unless a pack for `packGame` suits a table of `game`. */
export function assertPackGame(game: Game, packGame: Game): void {
  if (packGame.id !== game.id) refuse("pack.otherGame", { found: packGame.title, game: game.title });
}

/** Compares `pack` with a table of the same game, and returns what a merge would do. Changes nothing. */
export function* planMerge(source: ViewSource, pack: Pack, options: MergeOptions): Steps<MergePlan> {
  const { game, table, personal } = source;
  const { choices = {}, now, resolvePicture = (id) => id } = options;
  const { current, suspended } = table.scenes;
  const currentName = getSceneRules(game).getSetting(table.play).name;
  const playedScenes = current ? [...suspended, { id: current.id, name: currentName }] : suspended;
  const own = listOwnEntries(personal);
  yield;
  const entryPlan = yield* planEntries({ incoming: pack, own, choices, resolvePicture, playedScenes });
  const worldPlan = planWorld(source, pack, choices);
  const translationPlan = planTranslations(source, pack, choices);
  const optionPlan = planOptions(source, pack, choices);
  const issues = [...optionPlan.issues, ...listOverflows(own, entryPlan.writes)];
  if (issues.length === 0)
    issues.push(
      ...(yield* validateWrites(
        { game, options: { ...table.play.options, ...optionPlan.changes } },
        pack,
        entryPlan.writes,
      )),
    );

  const documents = new Map([
    ...worldPlan.documents,
    ...translationPlan.documents,
    ...buildDocuments(personal, entryPlan.writes, now),
  ]);
  const defaultKeys = listDefaultKeys(personal).map(({ kind, id }) => getDocumentKey(kind, id));
  const events: TableEvent[] = [
    ...(Object.keys(optionPlan.changes).length > 0
      ? [{ type: "optionsChanged", options: optionPlan.changes } as const]
      : []),
    ...defaultKeys.filter((id) => !documents.has(id)).map((id) => ({ type: "personalDropped", id }) as const),
    ...[...documents].map(([id, data]) => ({ type: "personalKept", id, data }) as const),
  ];
  const markIfShown = (item: MergeItem): MergeItem => {
    const handout = item.kind === "handouts" && item.tableId && findDocument(personal, "handout", item.tableId);
    return handout && handout.readers.length > 0 ? { ...item, isShown: true } : item;
  };
  const items = [
    ...worldPlan.items,
    ...optionPlan.items,
    ...entryPlan.items.map(markIfShown),
    ...translationPlan.items,
  ];
  const dropsDefaults = defaultKeys.length > 0;
  return { report: { name: pack.world.name, items, dropsDefaults, issues, hasChanges: events.length > 0 }, events };
}

function listOverflows(own: PackLists, writes: readonly EntryWrite[]): Message[] {
  return PACK_LIST_NAMES.flatMap((list) => {
    const addedCount = writes.filter((write) => write.list === list && write.isNew).length;
    const count = own[list].length + addedCount;
    const kind = createMessage("pack.kinds", { kind: list });
    return addedCount > 0 && count > LIMITS.binderShelf
      ? createMessage("merge.overflow", { kind, count, limit: LIMITS.binderShelf })
      : [];
  });
}

/**
 * Applies a plan that has changes and no issues, as one entry that undo skips. Its only log line is for a change of the
 * house rules, which are public.
 */
export function applyMerge(table: TableState, commandContext: CommandContext, { events }: MergePlan): Entry {
  const changesOptions = events.some(({ type }) => type === "optionsChanged");
  const lines = changesOptions ? createLogLines(EVERYONE, "log.options", undefined, "quiet") : [];
  return applyTableDecision(table, commandContext, { events, lines, undoableBy: "nobody" });
}
