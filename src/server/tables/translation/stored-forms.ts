import type { SerializedFragment } from "../../../engine/views/serialized-view.ts";
import { LANGUAGE_CODES, type Language } from "../../../i18n/languages.ts";
import type { ViewTranslator } from "./view-translator.ts";

/** A stored text in a fragment of the sender's view. */
interface Occurrence {
  stored: string;
  fragment: SerializedFragment;
}

type Fields = Record<string, unknown>;

const BINDER_KEY_PATTERN = /^(library\w+|prepared|heroAim|world)\//;

const getSubjectId = ({ key }: SerializedFragment) => key.slice(key.indexOf("/") + 1);
const isShopEntry = ({ key, audience }: SerializedFragment) =>
  key.startsWith("libraryItem/") && audience === "everyone";

/** Returns the first element whose scores are the highest, compared in order. */
function findBest<Element>(elements: readonly Element[], getScores: (element: Element) => (number | boolean)[]) {
  const scored = elements.map((element) => ({ element, scores: getScores(element).map(Number) }));
  const compareScores = (a: number[], b: number[]) =>
    a.map((score, index) => score - (b[index] ?? 0)).find(Boolean) ?? 0;
  return scored.reduce((best, next) => (compareScores(next.scores, best.scores) > 0 ? next : best)).element;
}

/** A text of a command, and the object that holds it. */
interface CommandText {
  command: Fields;
  parent: Fields;
  text: string;
}

const isMentioned = ({ command }: CommandText, fragment: SerializedFragment) =>
  Object.values(command).includes(getSubjectId(fragment));

/**
 * Finds the stored text behind a text of a command. Only the sender's view and the built-in texts are searched, so the
 * result discloses nothing.
 */
export class StoredFormIndex {
  readonly #translator: ViewTranslator;
  readonly #language: Language;
  /** Keyed by the trimmed text that the sender sees, since a form may trim it. */
  readonly #byDisplayedText = new Map<string, Occurrence[]>();
  /** Keyed by the text in the other languages, which a draft or a queued command may have been written in. */
  readonly #byOtherForm = new Map<string, Occurrence[]>();
  readonly #parentsByFragment = new Map<SerializedFragment, Map<string, Fields[]>>();

  constructor(translator: ViewTranslator, view: readonly SerializedFragment[], language: Language) {
    this.#translator = translator;
    this.#language = language;
    for (const fragment of view)
      for (const stored of translator.listTexts(fragment))
        for (const code of LANGUAGE_CODES) {
          const index = code === language ? this.#byDisplayedText : this.#byOtherForm;
          index
            .getOrInsert(translator.content.dictionary.translate(stored, code).trim(), [])
            .push({ stored, fragment });
        }
  }

  /**
   * Returns the stored forms that a text may stand for, most likely first. There are several if
   * the table holds one text in two languages.
   */
  listStoredForms(commandText: CommandText): string[] {
    const { command, text } = commandText;
    const { dictionary } = this.#translator.content;
    const trimmedText = text.trim();
    const occurrences = this.#byDisplayedText.get(trimmedText) ?? this.#byOtherForm.get(trimmedText);
    if (!occurrences) {
      const source = dictionary.getSource(trimmedText);
      return [source !== trimmedText && dictionary.translate(source, this.#language) === trimmedText ? source : text];
    }
    if (occurrences.every(({ stored }) => stored === occurrences[0]?.stored)) return [occurrences[0]?.stored ?? text];
    const equivalents = this.#selectBySource(occurrences, commandText);
    // The rules compare an item with the shop's entry, and other names with those that are in play.
    const { stored } = findBest(equivalents, ({ fragment }) => [
      getSubjectId(fragment) === command.id,
      isShopEntry(fragment),
      isMentioned(commandText, fragment),
      !BINDER_KEY_PATTERN.test(fragment.key),
    ]);
    return [...new Set([stored, ...equivalents.map((occurrence) => occurrence.stored)])];
  }

  /** Two texts may have one translation. Keeps the occurrences of the one whose object is most like `parent`. */
  #selectBySource(occurrences: Occurrence[], commandText: CommandText): Occurrence[] {
    const { command, parent } = commandText;
    const getSource = ({ stored }: Occurrence) => this.#translator.content.dictionary.getSource(stored);
    const bySource = Map.groupBy(occurrences, getSource);
    if (bySource.size === 1) return occurrences;
    const best = findBest(occurrences, (occurrence) => [
      getSubjectId(occurrence.fragment) === command.id,
      this.#measureSimilarity(occurrence, parent),
      isMentioned(commandText, occurrence.fragment),
      !BINDER_KEY_PATTERN.test(occurrence.fragment.key),
    ]);
    return bySource.get(getSource(best)) ?? occurrences;
  }

  /** Counts the scalar fields that `parent` shares with the most similar object that holds the occurrence. */
  #measureSimilarity({ stored, fragment }: Occurrence, parent: Fields): number {
    const { dictionary } = this.#translator.content;
    const isShared = ([key, value]: [string, unknown]) =>
      parent[key] === value ||
      (typeof value === "string" && parent[key] === dictionary.translate(value, this.#language));
    const storedParents = this.#parentsByFragment.getOrInsertComputed(fragment, () => this.#listParents(fragment));
    return Math.max(
      0,
      ...(storedParents.get(stored) ?? []).map((fields) => Object.entries(fields).filter(isShared).length),
    );
  }

  #listParents(fragment: SerializedFragment): Map<string, Fields[]> {
    const parentsByText = new Map<string, Fields[]>();
    this.#translator.mapTexts(fragment, (text, parent) => {
      if (parent) parentsByText.getOrInsert(text, []).push(parent as Fields);
      return text;
    });
    return parentsByText;
  }
}
