import type { Steps } from "../../util/steps.ts";
import { foldCase } from "../../util/text.ts";
import { allocateName } from "../documents/copy-name.ts";
import { isSameName } from "../lookup.ts";
import { getContentKey, listDifferences } from "./entry-comparison.ts";
import { allocateCopyId, type EntryMatch, matchEntries } from "./entry-matching.ts";
import { type MergeChoices, type MergeItem, RESOLUTIONS, resolveConflict } from "./merge-report.ts";
import { PACK_LIST_NAMES, type PackLists } from "./pack.ts";
import { mapLists, mapPictures, mapSceneLinks, type PackEntry, renameEntry } from "./references.ts";

type ListName = keyof PackLists;
type IdMaps = Record<ListName, Map<string, string>>;

export interface EntryMergeInput {
  incoming: PackLists;
  own: PackLists;
  choices: MergeChoices;
  /** Maps each image id, of the pack or of the table, to the id under which the table stores that content. */
  resolvePicture(id: string): string;
  /** The scenes that have been played. Their state belongs to their id. */
  playedScenes: readonly { id: string; name: string }[];
}

/** An entry to store. Its id, name and references are those that it has in the table. */
export interface EntryWrite {
  list: ListName;
  entry: PackEntry;
  isNew: boolean;
}

interface EntryDecision extends EntryMatch {
  item: MergeItem;
  /** The id of the table's entry that stands for `incoming`. Undefined until a new entry has been given one. */
  id: string | undefined;
}

const mapLinks = (entry: PackEntry, idMaps: IdMaps): PackEntry =>
  "scene" in entry ? mapSceneLinks(entry, (list, id) => idMaps[list].get(id) ?? id) : entry;

/** Compares a pack's entries with a table's, and returns the entries to store. */
export function* planEntries(input: EntryMergeInput): Steps<{ items: MergeItem[]; writes: EntryWrite[] }> {
  const matches = mapLists((list) =>
    matchEntries(input.incoming[list], input.own[list], (entry) =>
      getContentKey(mapPictures(entry, input.resolvePicture)),
    ),
  );
  // Entries are compared by the pack's ids, so that no choice can add or remove a conflict.
  const packIds = mapLists((list) => {
    const listPairs = ({ incoming, own, copies }: EntryMatch) =>
      [...copies, ...(own ? [own] : [])].map(({ id }) => [id, incoming.id] as const);
    return new Map(matches[list].flatMap(listPairs));
  });
  const decisions = mapLists((): EntryDecision[] => []);
  for (const list of PACK_LIST_NAMES) {
    for (const match of matches[list]) {
      decisions[list].push(decideEntry(input, list, match, packIds));
      yield;
    }
    allocateIdsAndNames(input, list, decisions[list]);
  }

  const tableIds = mapLists((list) => new Map(decisions[list].map(({ incoming, id }) => [incoming.id, id as string])));
  const writes: EntryWrite[] = [];
  for (const list of PACK_LIST_NAMES)
    for (const { incoming, item, id } of decisions[list].filter(isWritten)) {
      const entry = mapLinks(mapPictures({ ...incoming, id: id as string }, input.resolvePicture), tableIds);
      writes.push({
        list,
        entry: renameEntry(entry, item.newName ?? entry.name),
        isNew: item.resolution !== "replace",
      });
      yield;
    }
  return { items: PACK_LIST_NAMES.flatMap((list) => decisions[list].map(({ item }) => item)), writes };
}

const isWritten = ({ item }: EntryDecision) => item.status !== "identical" && item.resolution !== "keep";

const isAlwaysVisible = (list: ListName, entry: PackEntry) =>
  Boolean(Reflect.get(entry, list === "counters" ? "isPublic" : "forSale"));

function decideEntry(input: EntryMergeInput, kind: ListName, match: EntryMatch, packIds: IdMaps): EntryDecision {
  const { incoming, own, copies } = match;
  const compareWith = (candidate: PackEntry) =>
    listDifferences(
      mapLinks(mapPictures(candidate, input.resolvePicture), packIds),
      mapPictures(incoming, input.resolvePicture),
    );
  const subject = { key: `${kind}/${incoming.id}`, kind, name: incoming.name };
  const differences = own && compareWith(own);
  const identicalEntry = differences?.length === 0 ? own : copies.find((copy) => compareWith(copy).length === 0);
  if (identicalEntry) return { ...match, id: identicalEntry.id, item: { ...subject, status: "identical" } };
  if (!own) return { ...match, id: undefined, item: { ...subject, status: "added" } };
  // The number in a public copy's name would leak the secret entry.
  const canKeepBoth = !isAlwaysVisible(kind, incoming) || isAlwaysVisible(kind, own);
  const item: MergeItem = {
    ...subject,
    ...resolveConflict(input.choices, subject.key, canKeepBoth ? [...RESOLUTIONS] : ["keep", "replace"]),
    tableId: own.id,
    differences,
    ...(differences?.includes("name") && { tableValue: own.name }),
  };
  return { ...match, id: item.resolution === "both" ? undefined : own.id, item };
}

/** Gives each new entry of `decisions` an id, and each written one a `newName` if its name is taken. */
function allocateIdsAndNames(input: EntryMergeInput, list: ListName, decisions: EntryDecision[]): void {
  const playedNames = new Map(list === "scenes" ? input.playedScenes.map(({ id, name }) => [id, name]) : []);
  const takenIds = new Set([
    ...[...input.own[list], ...input.incoming[list]].map(({ id }) => id),
    ...playedNames.keys(),
  ]);
  const replacedEntries = new Set(decisions.map(({ own, item }) => item.resolution === "replace" && own));
  const keptNames = new Set(
    input.own[list].flatMap((entry) => (replacedEntries.has(entry) ? [] : foldCase(entry.name))),
  );
  const takenNames = new Set([...keptNames, ...input.incoming[list].map(({ name }) => foldCase(name))]);
  for (const decision of decisions.filter(isWritten)) {
    const { own, item } = decision;
    const { id, name } = decision.incoming;
    // A new scene must not inherit the state of another that was played under its id.
    const isIdTaken = own !== undefined || (playedNames.get(id) ?? name) !== name;
    decision.id ??= isIdTaken ? allocateCopyId(id, takenIds) : id;
    const inheritsName = item.resolution === "replace" && own && isSameName(own.name, name);
    if (item.resolution === "both" || (keptNames.has(foldCase(name)) && !inheritsName))
      item.newName = allocateName(name, takenNames);
  }
}
