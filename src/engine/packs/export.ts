import { dequal } from "dequal/lite";
import { LANGUAGE_CODES } from "../../i18n/languages.ts";
import { foldCase } from "../../util/text.ts";
import {
  type DocumentKind,
  findDocument,
  listDocuments,
  type PreparedScene,
  sortScenes,
  type TableDocument,
  WORLD_ID,
} from "../documents/documents.ts";
import type { PersonalData } from "../personal-data.ts";
import type { ViewSource } from "../views/table-view.ts";
import type { Pack, PackLists, PackScene } from "./pack.ts";
import type { PackEntry } from "./references.ts";

/** Like `findDocument`, but ignores a document of the default pack. */
export function findOwnDocument<Kind extends DocumentKind>(personal: PersonalData, kind: Kind, id: string) {
  const tableDocument = findDocument(personal, kind, id);
  return tableDocument && isOwn(tableDocument) ? tableDocument : undefined;
}

const isOwn = (tableDocument: TableDocument<DocumentKind>) => !(tableDocument as { isDefault?: true }).isDefault;

/** Compares code units, since the order of a file must not depend on the machine's locale. */
const compareTexts = (left: string, right: string) => Number(left > right) - Number(left < right);

const sortByName = <Entry extends PackEntry>(entries: Entry[]) =>
  entries
    .map((entry) => ({ entry, sortKey: `${foldCase(entry.name)}\n${entry.id}` }))
    .sort((left, right) => compareTexts(left.sortKey, right.sortKey))
    .map(({ entry }) => entry);

function toPackScene(personal: PersonalData, { id, name, scene, adventure, ...links }: PreparedScene): PackScene {
  const clues = links.clues.filter((clue) => findOwnDocument(personal, "handout", clue));
  const rollTables = links.rollTables?.filter((rollTable) => findOwnDocument(personal, "rollTable", rollTable));
  return { id, name, scene, clues, ...(rollTables?.length && { rollTables }), ...(adventure && { adventure }) };
}

/** Returns the Magister's own entries, in an order that depends only on their content. They share data with `personal`. */
export function listOwnEntries(personal: PersonalData): PackLists {
  const listOwn = <Kind extends DocumentKind>(kind: Kind) => listDocuments(personal, kind).filter(isOwn);
  return {
    heroes: sortByName(listOwn("libraryHero")),
    items: sortByName(listOwn("libraryItem")),
    npcs: sortByName(listOwn("libraryNpc")),
    scenes: sortScenes(listOwn("prepared")).map((scene) => toPackScene(personal, scene)),
    handouts: sortByName(listOwn("handout").map(({ id, name, text, pictures }) => ({ id, name, text, pictures }))),
    rollTables: sortByName(listOwn("rollTable")),
    counters: sortByName(listOwn("counter")),
  };
}

/** Returns a table's preparation, and the house rules that differ from their defaults. It has no play or player's data. */
export function exportPack({ game, table, personal }: ViewSource): Pack {
  const defaults = game.options.parse({});
  const options = Object.entries(table.play.options).filter(
    ([key, value]) => !dequal(value, Reflect.get(defaults, key)),
  );
  const translations = LANGUAGE_CODES.flatMap((language) => {
    const texts = Object.entries(findOwnDocument(personal, "translations", language)?.texts ?? {});
    texts.sort(([left], [right]) => compareTexts(left, right));
    return texts.length > 0 ? [[language, Object.fromEntries(texts)]] : [];
  });
  return {
    game: game.id,
    world: findOwnDocument(personal, "world", WORLD_ID) ?? { name: table.settings.name || game.title },
    options: Object.fromEntries(options),
    ...listOwnEntries(personal),
    translations: Object.fromEntries(translations),
  };
}
