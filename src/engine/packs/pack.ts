import type { ContentTranslations } from "../../i18n/content-translations.ts";
import type { Language } from "../../i18n/languages.ts";
import type {
  Counter,
  HandoutView,
  LibraryHero,
  LibraryItem,
  LibraryNpc,
  PreparedScene,
  RollTable,
  World,
} from "../documents/documents.ts";

export type PackScene = Omit<PreparedScene, "createdAt" | "legacyName" | "order">;
type PackHandout = Omit<HandoutView, "isPublic">;

/** The lists of a pack. Every entry has a `name`, and an `id` that is unique in its list. */
export interface PackLists {
  heroes: LibraryHero[];
  items: LibraryItem[];
  npcs: LibraryNpc[];
  /** In order of play. */
  scenes: PackScene[];
  handouts: PackHandout[];
  rollTables: RollTable[];
  counters: Counter[];
}

/** A table's preparation, validated and with its references resolved. It holds no play and no player's data. */
export interface Pack extends PackLists {
  game: string;
  world: World;
  /** The house rules that the pack states. The others keep their defaults. */
  options: Record<string, unknown>;
  /** Keyed by the texts as the pack has them. */
  translations: Partial<Record<Language, ContentTranslations>>;
}

/** The kind of document that stores the entries of each list. */
export const PACK_LIST_KINDS = {
  heroes: "libraryHero",
  items: "libraryItem",
  npcs: "libraryNpc",
  scenes: "prepared",
  handouts: "handout",
  rollTables: "rollTable",
  counters: "counter",
} as const satisfies Record<keyof PackLists, string>;

export const isAdventure = ({ scenes }: Pack) =>
  scenes.some(({ adventure }) => adventure?.choices || adventure?.triggers);

export const PACK_LIST_NAMES = Object.keys(PACK_LIST_KINDS) as (keyof PackLists)[];
