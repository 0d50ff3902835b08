import type { Audience, SeatId } from "../../../engine/audience.ts";
import type { Entry } from "../../../engine/log/entry.ts";
import { mapElements } from "../../../engine/translation/text-fields.ts";
import type { FragmentChange, SerializedFragment } from "../../../engine/views/serialized-view.ts";
import type { Language } from "../../../i18n/languages.ts";
import type { ViewTranslator } from "./view-translator.ts";

/** The seats that have a device in one language. A fragment that none of them can see is not translated. */
export class ReaderGroup {
  readonly #language: Language;
  readonly #seats: ReadonlySet<SeatId>;

  constructor(language: Language, readers: readonly { seat: SeatId }[]) {
    this.#language = language;
    this.#seats = new Set(readers.map(({ seat }) => seat));
  }

  canSee({ audience }: { audience: Audience }): boolean {
    return audience === "everyone" || audience.some((seat) => this.#seats.has(seat));
  }

  /**
   * Translates an update. Returns undefined if it is the same in this language, so that its frames can be shared. The
   * group has seen the view through `previous`.
   */
  translateUpdate(
    changes: readonly FragmentChange[],
    entries: readonly Entry[],
    previous: ViewTranslator,
    current: ViewTranslator,
  ) {
    const translatedEntries = mapElements(entries, (entry) => {
      const lines = current.content.translateValue(entry.lines, this.#language);
      return lines === entry.lines ? entry : { ...entry, lines };
    });
    const translatedChanges = mapElements(changes, (change) => {
      const { key, before, after } = change;
      if (!(after && this.canSee(after))) return change;
      const translatedAfter = current.translateFragment(after, this.#language);
      if (translatedAfter === after && previous === current) return change;
      // The previous value is only compared with the new one, so a changed one need not be translated.
      const previousJson = before?.json === after.json ? previous.translateFragment(after, this.#language).json : "";
      return { key, before: before && { ...before, json: previousJson }, after: translatedAfter };
    });
    const isUnchanged = translatedChanges === changes && translatedEntries === entries && previous === current;
    return isUnchanged ? undefined : { changes: translatedChanges, entries: translatedEntries };
  }
}

/** Adds each of `fragments` that `changes` lacks as a change to itself, so that a new dictionary is applied to it. */
export function includeUnchanged(changes: readonly FragmentChange[], fragments: readonly SerializedFragment[]) {
  const changedKeys = new Set(changes.map(({ key }) => key));
  const unchanged = fragments.filter(({ key }) => !changedKeys.has(key));
  return [...changes, ...unchanged.map((fragment) => ({ key: fragment.key, before: fragment, after: fragment }))];
}
