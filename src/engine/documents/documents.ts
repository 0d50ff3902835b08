import type { ContentTranslations } from "../../i18n/content-translations.ts";
import type { SceneAdventure } from "../adventure/design.ts";
import { type Audience, EVERYONE, MAGISTER, MAGISTER_ONLY, type SeatId } from "../audience.ts";
import type { TokenIcon } from "../characters/token-icons.ts";
import type { PersonalData } from "../personal-data.ts";
import type { RollResult } from "../roll-tables/results.ts";
import type { ViewFragment } from "../views/view-fragment.ts";
import type { CounterFields, Reward, RollTableFields, WorldFields } from "./design-schemas.ts";
import { hasSecretEntries, maskSecretEntries } from "./secret-entries.ts";

// Documents are the Magister's binder and each player's journal. They are stored outside the log and the state, so
// their number does not affect the cost of snapshots, undo or the game's view.

interface BinderDocument {
  /** Marks a document of the game's default pack, which a table with no world of its own is offered. It is not stored. */
  isDefault?: true;
}

interface NamedDocument extends BinderDocument {
  id: string;
  name: string;
}

/** The view fragment "world/main": the setting that the table's heroes, shop and scenes belong to. */
export interface World extends WorldFields, BinderDocument {}

/** The view fragments "prepared/<id>". `scene` has the fields of the game's `openScene`. */
export interface PreparedScene<Scene = object> extends NamedDocument {
  scene: Scene;
  /** The ids of the handouts linked to the scene. Some may since have been deleted. */
  clues: string[];
  /** The ids of the roll tables linked to the scene. Some may since have been deleted. */
  rollTables?: string[];
  adventure?: SceneAdventure;
  createdAt: number;
  /** Scenes are listed in ascending order of this number, which defaults to `createdAt`. */
  order?: number;
  /**
   * The scene's name in format 1, which identified the current scene by name, or null for a newer scene. Absent while
   * it equals `name`.
   */
  legacyName?: string | null;
}

export interface LibraryEntry<Design = object> extends NamedDocument {
  design: Design;
  portrait?: string;
  icon?: TokenIcon;
}

/** A ready-made hero. Everyone receives "libraryHero/<id>" without `secretAim`, which is the Magister's "heroAim/<id>". */
export interface LibraryHero<Design = object> extends LibraryEntry<Design> {
  secretAim?: string;
  /** Marks a design that breaks the game's creation rules, which the Magister waived. */
  waive?: true;
}

/** The view fragments "libraryNpc/<id>". */
export interface LibraryNpc<Design = object> extends LibraryEntry<Design> {
  reward?: Reward;
}

/** The view fragments "libraryItem/<id>". Everyone receives those that are `forSale`, which make up the shop. */
export interface LibraryItem<Design = object> extends LibraryEntry<Design> {
  forSale?: true;
}

/** The view fragments "rollTable/<id>". */
export interface RollTable extends NamedDocument, RollTableFields {}

/** The view fragments "counter/<id>": a counter's design. Its current value is part of the play. */
export interface Counter extends NamedDocument, CounterFields {}

/** The translations of the table's texts into one language, keyed by the texts as they are stored. */
interface Translations extends BinderDocument {
  texts: ContentTranslations;
}

/** Texts that someone typed, which have a translation only by coincidence or by a guess. */
export interface TypedTexts {
  /** Keys of the table's own translations that a player sent without having seen them. Those are not applied. */
  guesses: string[];
  /** Names of characters that their author would have seen changed. No translation is applied to them. */
  names: string[];
}

/** The view fragments "handout/<id>". */
export interface HandoutView extends NamedDocument {
  /** Markdown. */
  text: string;
  pictures: string[];
  isPublic: boolean;
}

/** The Magister's view fragments "readers/<id>": the players who may read a handout. */
export type Readers = "everyone" | SeatId[];

interface Handout extends Omit<HandoutView, "isPublic"> {
  readers: Readers;
}

/** The view fragment "journal/<seat>". */
export interface Journal {
  text: string;
  revision: number;
  /** The id of the device that wrote it last. */
  device: string;
  /** Texts that a conflicting write from another device overwrote. */
  setAside: string[];
}

/** The view fragments "classList/<id>": the names of one pasted list, which are as public as those of seats. */
export interface ClassList {
  teams: { heroId: string; children: string[] }[];
}

interface DocumentsByKind {
  /** Keyed by the id of the entry that added its heroes. */
  classList: ClassList;
  prepared: PreparedScene;
  libraryHero: LibraryHero;
  libraryNpc: LibraryNpc;
  libraryItem: LibraryItem;
  rollTable: RollTable;
  counter: Counter;
  /** Its only key is `WORLD_ID`. */
  world: World;
  /** Keyed by language. */
  translations: Translations;
  /** Its only key is `TYPED_TEXTS_ID`. */
  typedTexts: TypedTexts;
  handout: Handout;
  /** Keyed by character id. */
  privateNote: string;
  /** Keyed by seat. */
  journal: Journal;
  /**
   * Under `FEATURED_HANDOUT_ID`, the id of the handout on the shared screen. Under `getFeaturedSceneId`, the revision of
   * the scene in which a handout was last featured: it is displayed only during that scene.
   */
  featured: string;
}

export type DocumentKind = keyof DocumentsByKind;
export type TableDocument<Kind extends DocumentKind> = DocumentsByKind[Kind];

export const FEATURED_HANDOUT_ID = "screen";
export const getFeaturedSceneId = (handoutId: string) => `scene-${handoutId}`;
export const TYPED_TEXTS_ID = "main";
export const WORLD_ID = "main";

export const getSceneOrder = ({ order, createdAt }: PreparedScene) => order ?? createdAt;

/** Returns `scenes` in order of play. The name and then the id break a tie, identically on the server and in a browser. */
export const sortScenes = <Scene extends PreparedScene>(scenes: readonly Scene[]): Scene[] =>
  scenes.toSorted(
    (left, right) =>
      getSceneOrder(left) - getSceneOrder(right) ||
      (`${left.name}\n${left.id}` < `${right.name}\n${right.id}` ? -1 : 1),
  );

export const getDocumentKey = (kind: DocumentKind, id: string) => `${kind}/${id}`;

export const findDocument = <Kind extends DocumentKind>(personal: PersonalData, kind: Kind, id: string) =>
  personal.get(getDocumentKey(kind, id)) as TableDocument<Kind> | undefined;

export const getTypedTexts = (personal: PersonalData): TypedTexts =>
  findDocument(personal, "typedTexts", TYPED_TEXTS_ID) ?? { guesses: [], names: [] };

export const findCurrency = (personal: PersonalData) => findDocument(personal, "world", WORLD_ID)?.currency;

export function listDocuments<Kind extends DocumentKind>(personal: PersonalData, kind: Kind): TableDocument<Kind>[] {
  const documents: TableDocument<Kind>[] = [];
  for (const [key, tableDocument] of personal)
    if (key.startsWith(`${kind}/`)) documents.push(tableDocument as TableDocument<Kind>);
  return documents;
}

const toReaderAudience = (readers: Readers): Audience => (readers === "everyone" ? EVERYONE : [MAGISTER, ...readers]);

/** Builds the view fragments of the document at `key`, or returns undefined if there is none. */
export function buildDocumentFragments(personal: PersonalData, key: string): ViewFragment[] | undefined {
  const value = personal.get(key);
  if (value === undefined) return undefined;
  const slashIndex = key.indexOf("/");
  const id = key.slice(slashIndex + 1);
  switch (key.slice(0, slashIndex) as DocumentKind) {
    case "prepared":
    case "libraryNpc":
    case "privateNote":
      return [{ key, audience: MAGISTER_ONLY, value }];
    case "rollTable":
      return [
        { key, audience: MAGISTER_ONLY, value },
        { key: `rollTableAlias/${id}`, audience: MAGISTER_ONLY, value: { id, alias: (value as RollTable).name } },
      ];
    case "libraryItem":
      return [{ key, audience: (value as LibraryItem).forSale ? EVERYONE : MAGISTER_ONLY, value }];
    case "counter":
      return [{ key, audience: (value as Counter).isPublic ? EVERYONE : MAGISTER_ONLY, value }];
    case "libraryHero":
      return buildHeroFragments(id, value as LibraryHero<{ name: string }>);
    case "journal":
      return [{ key, audience: [id], value }];
    case "world":
    case "classList":
    case "featured":
      return [{ key, audience: EVERYONE, value }];
    case "handout":
      return buildHandoutFragments(id, value as Handout);
    default:
      return [];
  }
}

function buildHeroFragments(
  id: string,
  { secretAim, ...hero }: LibraryHero<{ name: string }>,
): ViewFragment<DocumentViewSchema>[] {
  const { design } = hero;
  const value = { ...hero, design: maskSecretEntries(design) };
  const fragments: ViewFragment<DocumentViewSchema>[] = [{ key: `libraryHero/${id}`, audience: EVERYONE, value }];
  if (hasSecretEntries(design))
    fragments.push({ key: `libraryHeroDesign/${id}`, audience: MAGISTER_ONLY, value: design });
  if (secretAim) fragments.push({ key: `heroAim/${id}`, audience: MAGISTER_ONLY, value: secretAim });
  return fragments;
}

/** The list of readers is a separate fragment, visible only to the Magister. */
function buildHandoutFragments(id: string, handout: Handout): ViewFragment<DocumentViewSchema>[] {
  const { name, text, pictures, readers, isDefault } = handout;
  const value: HandoutView = { id, name, text, pictures, isPublic: readers === "everyone" };
  if (isDefault) value.isDefault = true;
  return [
    { key: `handout/${id}`, audience: toReaderAudience(readers), value },
    { key: `readers/${id}`, audience: MAGISTER_ONLY, value: readers },
  ];
}

/** The Magister's view fragment "scenes". */
export interface ScenesView {
  currentId: string | null;
  /** In order of suspension. */
  suspended: { id: string; name: string }[];
}

/** The keys that the engine produces for a game that has `tabletop` rules. */
export interface DocumentViewSchema {
  scenes?: ScenesView;
  [key: `prepared/${string}`]: PreparedScene;
  [key: `world/${string}`]: World;
  [key: `libraryHero/${string}`]: LibraryEntry<{ name: string }>;
  /** For the Magister: the unmasked design of a ready-made hero that has secret entries. */
  [key: `libraryHeroDesign/${string}`]: { name: string };
  [key: `heroAim/${string}`]: string;
  [key: `libraryNpc/${string}`]: LibraryNpc<{ name: string }>;
  [key: `libraryItem/${string}`]: LibraryItem<{ name: string }>;
  [key: `rollTable/${string}`]: RollTable;
  /** A roll table's stored name, which is never translated, so that untranslated notes can refer to it. */
  [key: `rollTableAlias/${string}`]: { id: string; alias: string };
  [key: `rollResult/${string}`]: RollResult;
  [key: `counter/${string}`]: Counter;
  [key: `counterValue/${string}`]: number;
  [key: `handout/${string}`]: HandoutView;
  [key: `readers/${string}`]: Readers;
  [key: `privateNote/${string}`]: string;
  [key: `journal/${string}`]: Journal;
  [key: `classList/${string}`]: ClassList;
  [key: `featured/${string}`]: string;
}
