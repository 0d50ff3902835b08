import type { Game } from "../engine/game.ts";
import type { ContentTranslations } from "../i18n/content-translations.ts";
import type { CatalogueName, MessageKey } from "../i18n/keys.ts";
import type { Language } from "../i18n/languages.ts";
import type { Catalogue } from "../i18n/translator.ts";

/** An option that is chosen when a table is created. Its message keys must be in a `listing` catalogue. */
interface CreationOption {
  /** The key in the game's `options`. */
  key: string;
  label: MessageKey;
  /** The first is the default. `note` is one sentence on what the value changes. */
  choices: readonly { value: string; label: MessageKey; note: MessageKey }[];
}

/** A game's metadata and loaders. Every page and process loads all manifests, so one imports no code statically. */
export interface GameManifest {
  /** The name of the game's directory. */
  id: string;
  title: string;
  /** Games are listed in ascending order of this number. */
  sortOrder: number;
  /** This key and `credit` must be in a `listing` catalogue. */
  description: MessageKey;
  credit: MessageKey;
  /** The game's term for the person who runs the table. */
  magister: MessageKey;
  /** True for a live event, whose seats are the crew's and which has no dice. */
  isLive?: true;
  /** Whether an adventure's difficulty has any effect, which needs `fights.foeTactics`. */
  hasDifficulty?: true;
  /** The label of each amount that the game's `award` command can give to several characters at once. */
  awards?: { coins?: MessageKey; experience?: MessageKey };
  /** The options that the form for a new table offers, and sends as `options`. */
  creationOptions?: readonly CreationOption[];
  /** For a table game: the directory in `packs/` of the pack that a table with no world of its own is offered. */
  defaultPack?: string;
  /** The accent colour in each colour scheme. */
  accent: readonly [light: string, dark: string];
  /** The catalogues that every seat loads, besides the common ones. */
  catalogues: readonly CatalogueName[];
  /** The messages that its screens send in commands as text, such as a ready-made question or a default name. */
  storedMessages?: readonly MessageKey[];
  loadRules(): Promise<Game>;
  /** Each loads all of the game's catalogues in one language. */
  messageLoaders: Record<Language, () => Promise<Record<string, Catalogue>>>;
  /** Each loads the translations of the English texts in the game's code, such as its demo's. A pack has its own. */
  contentLoaders?: Record<Exclude<Language, "en">, () => Promise<{ translations: ContentTranslations }>>;
}
