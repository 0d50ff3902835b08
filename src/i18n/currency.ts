import { LANGUAGES, type Language } from "./languages.ts";

/** The name of a world's money: one for any amount, or one for a single unit and one for the rest. */
export type Currency = string | { one: string; other: string };

const DEFAULT_CURRENCIES: Record<Language, Currency> = {
  en: { one: "coin", other: "coins" },
  it: { one: "denaro", other: "denari" },
};

/** Returns the arguments that any pattern may use, although its message does not pass them. */
export function buildCurrencyArguments(language: Language, currency: Currency | undefined) {
  const names = currency ?? DEFAULT_CURRENCIES[language];
  const { one, other } = typeof names === "string" ? { one: names, other: names } : names;
  return {
    currencyOne: one,
    currencyOther: other,
    /** For the start of a label or a sentence. */
    currencyTitle: other.replace(/^./u, (initial) => initial.toLocaleUpperCase(LANGUAGES[language].locale)),
    /** Selects a wording that agrees with a name of any gender and number. */
    hasCurrency: String(currency !== undefined),
  };
}
