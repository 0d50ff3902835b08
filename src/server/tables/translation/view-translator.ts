import { dequal } from "dequal/lite";
import { findDocument, getTypedTexts, WORLD_ID } from "../../../engine/documents/documents.ts";
import type { Game } from "../../../engine/game.ts";
import type { PersonalData } from "../../../engine/personal-data.ts";
import {
  type ContentTranslator,
  createContentTranslator,
  findOwnTranslations,
  type GameTexts,
} from "../../../engine/translation/content-translator.ts";
import type { TextTransform } from "../../../engine/translation/text-mapper.ts";
import type { SerializedFragment } from "../../../engine/views/serialized-view.ts";
import { loadGameTexts } from "../../../games/texts.ts";
import { LANGUAGE_CODES, type Language } from "../../../i18n/languages.ts";
import { memoize } from "../../../util/memoize.ts";
import { loadDemo } from "../../packs/demo.ts";
import { loadDefaultPack } from "../../packs/shipped.ts";

interface HostedGameTexts extends GameTexts {
  demoName: string;
}

/** The default pack applies at a table with a world of its own too, whose characters may have come from it. */
export const loadHostedGameTexts = memoize(async (game: Game): Promise<HostedGameTexts> => {
  const gameTexts = await loadGameTexts(game, (await loadDefaultPack(game.id))?.pack.translations);
  return { ...gameTexts, demoName: (await loadDemo(game)).name };
});

interface CacheEntry {
  json: string;
  /** The distinct texts in `json` that have a translation. */
  texts: string[];
  translatedJson: Partial<Record<Language, string>>;
}

const listSourceDocuments = (personal: PersonalData) => [
  getTypedTexts(personal),
  ...LANGUAGE_CODES.map((language) => findOwnTranslations(personal, language)),
];

/** Translates a table's serialised fragments with one version of its dictionary, each once for each language. */
export class ViewTranslator {
  readonly content: ContentTranslator;
  readonly #cache = new Map<string, CacheEntry>();
  readonly #demoName: string;
  readonly #worldName: string | undefined;
  #sourceDocuments: unknown[];

  constructor(gameTexts: HostedGameTexts, personal: PersonalData) {
    this.#demoName = gameTexts.demoName;
    this.#worldName = findDocument(personal, "world", WORLD_ID)?.name;
    this.content = createContentTranslator(gameTexts, personal);
    this.#sourceDocuments = listSourceDocuments(personal);
  }

  /** Whether `personal` has the translations that this was built from. */
  isCurrent(personal: PersonalData): boolean {
    const sourceDocuments = listSourceDocuments(personal);
    if (!dequal(sourceDocuments, this.#sourceDocuments)) return false;
    // A reload creates equal documents. With these, the next comparison is by identity.
    this.#sourceDocuments = sourceDocuments;
    return true;
  }

  /** Lists the stored texts of `fragment` that have a translation. */
  listTexts(fragment: SerializedFragment): readonly string[] {
    return this.#getCacheEntry(fragment).texts;
  }

  /** Returns `fragment` itself if it is the same in `language`. */
  translateFragment(fragment: SerializedFragment, language: Language): SerializedFragment {
    const { texts, translatedJson } = this.#getCacheEntry(fragment);
    const translate = (text: string) => this.content.dictionary.translate(text, language);
    translatedJson[language] ??=
      fragment.key === "table" || texts.some((text) => translate(text) !== text)
        ? JSON.stringify(this.mapTexts(fragment, translate))
        : fragment.json;
    const json = translatedJson[language];
    return json === fragment.json ? fragment : { ...fragment, json };
  }

  /** Fills the cache. It yields after each fragment, so that the caller can pause. */
  *prepareFragments(fragments: Iterable<SerializedFragment>, language: Language): Generator<undefined> {
    for (const fragment of fragments) {
      this.translateFragment(fragment, language);
      yield;
    }
  }

  evictFragment(key: string): void {
    this.#cache.delete(key);
  }

  /** Returns the value of `fragment`, with `transform` applied to its texts. */
  mapTexts({ key, json }: SerializedFragment, transform: TextTransform): unknown {
    const { mapper } = this.content;
    const value = JSON.parse(json);
    if (key !== "table") return mapper.mapFragment(key, value, transform);
    const name = this.#findSourceName(value);
    return name === undefined ? value : mapper.mapFragment(key, { ...value, name }, transform);
  }

  /**
   * Returns the source text of a table's `name`, or undefined if somebody typed it. A demo, and a table with an `owner`,
   * are named in the language of their creator.
   */
  #findSourceName({ name, owner }: { name: string; owner?: string }): string | undefined {
    const { dictionary } = this.content;
    if (dictionary.getSource(name) === this.#demoName) return name;
    const worldName = owner === undefined ? undefined : this.#worldName;
    const isWorldName = worldName && LANGUAGE_CODES.some((code) => dictionary.translate(worldName, code) === name);
    return isWorldName ? worldName : undefined;
  }

  #getCacheEntry(fragment: SerializedFragment): CacheEntry {
    const cached = this.#cache.get(fragment.key);
    if (cached?.json === fragment.json) return cached;
    const texts = new Set<string>();
    this.mapTexts(fragment, (text) => {
      if (this.content.dictionary.has(text)) texts.add(text);
      return text;
    });
    const cacheEntry = { json: fragment.json, texts: [...texts], translatedJson: {} };
    this.#cache.set(fragment.key, cacheEntry);
    return cacheEntry;
  }
}
