import { buildCurrencyArguments, type Currency } from "./currency.ts";
import type { MessageKey } from "./keys.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import type { Param, Params } from "./message.ts";
import { formatPattern, hasArguments, type Pattern } from "./pattern.ts";

export type Catalogue = Partial<Record<MessageKey, Pattern>>;

/**
 * Formats messages in one language. Calling it formats the pattern for `key` with `params`. An unknown key is returned
 * unchanged.
 */
export interface Translator {
  (key: MessageKey, params?: Params): string;
  /** Formats a message, or any message parameter, as text. */
  tell(param: Param): string;
  /** The language of the output. */
  language: Language;
  /** The locale for `Intl`: dates, times, numbers and sorting. */
  locale: string;
}

export function createTranslator(
  language: Language,
  catalogue: Catalogue,
  getSeatName: (seat: string) => string = (seat) => seat,
  currency?: Currency,
): Translator {
  const { locale } = LANGUAGES[language];
  const ambientArguments = buildCurrencyArguments(language, currency);
  let listFormat: Intl.ListFormat | undefined;

  function translateKey(key: MessageKey, params: Params = {}): string {
    const pattern = catalogue[key] ?? key;
    if (!hasArguments(pattern)) return pattern as string;
    const values = Object.entries(params).map(([name, param]) => [
      name,
      typeof param === "number" ? param : formatParam(param),
    ]);
    return formatPattern(pattern, locale, Object.assign(Object.fromEntries(values), ambientArguments));
  }

  function formatParam(param: Param): string {
    if (typeof param !== "object") return String(param);
    if ("key" in param) return translateKey(param.key, param.params);
    if ("en" in param) return param[language];
    if ("seat" in param) return getSeatName(param.seat);
    if ("words" in param) return param.words.map(formatParam).join(param.separator ?? " ");
    if ("template" in param)
      return param.substitutions.reduce(
        (text, [search, replacement]) => text.replace(search, () => replacement),
        param.template,
      );
    listFormat ??= new Intl.ListFormat(locale);
    return listFormat.format(param.list.map(formatParam));
  }

  return Object.assign(translateKey, { tell: formatParam, language, locale });
}

/**
 * Creates a translator over the merged `catalogues` of one language, which names the Magister's seat with `game`'s
 * term.
 */
export function createMergedTranslator(
  language: Language,
  catalogues: Record<string, Catalogue>,
  game?: { magister: MessageKey },
  getPlayerName = (seat: string) => seat,
  currency?: Currency,
): Translator {
  const translator: Translator = createTranslator(
    language,
    Object.assign({}, ...Object.values(catalogues)),
    (seat) => (seat === "magister" ? translator(game?.magister ?? "seat.magister") : getPlayerName(seat)),
    currency,
  );
  return translator;
}
