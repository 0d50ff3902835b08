import { getDocumentKey, getSceneOrder, listDocuments, WORLD_ID } from "../documents/documents.ts";
import type { PersonalData } from "../personal-data.ts";
import { findOwnDocument } from "./export.ts";
import type { EntryWrite } from "./merge-entries.ts";
import { PACK_LIST_KINDS, PACK_LIST_NAMES, type Pack } from "./pack.ts";

type ListedEntry = Pick<EntryWrite, "list" | "entry">;

/**
 * Converts `writes` to documents, by key. A replaced handout keeps its readers, and a replaced scene its position. New
 * scenes follow the table's.
 */
export function buildDocuments(
  personal: PersonalData,
  writes: readonly ListedEntry[],
  now: number,
): [string, object][] {
  const ownScenes = listDocuments(personal, "prepared").filter(({ isDefault }) => !isDefault);
  let lastOrder = Math.max(0, ...ownScenes.map(getSceneOrder));
  function getTableFields({ list, entry: { id } }: ListedEntry): object {
    if (list === "handouts") return { readers: findOwnDocument(personal, "handout", id)?.readers ?? [] };
    if (list !== "scenes") return {};
    const previous = findOwnDocument(personal, "prepared", id);
    if (!previous) return { createdAt: now, order: ++lastOrder, legacyName: null };
    const { name, legacyName = name, createdAt, order } = previous;
    return { createdAt, order, legacyName };
  }
  return writes.map((write) => [
    getDocumentKey(PACK_LIST_KINDS[write.list], write.entry.id),
    { ...write.entry, ...getTableFields(write) },
  ]);
}

/** Returns every document of `pack`, by key. */
export function listPackDocuments(pack: Pack): [key: string, document: object][] {
  const entries = PACK_LIST_NAMES.flatMap((list) => pack[list].map((entry) => ({ list, entry })));
  return [
    [getDocumentKey("world", WORLD_ID), pack.world],
    ...buildDocuments(new Map(), entries, 0),
    ...Object.entries(pack.translations).map(([language, texts]): [string, object] => [
      getDocumentKey("translations", language),
      { texts },
    ]),
  ];
}
