import { createContext, use, useMemo } from "react";
import { translateContent } from "../../i18n/content-translations.ts";
import type { Currency } from "../../i18n/currency.ts";
import type { MessageKey } from "../../i18n/keys.ts";
import { createTranslator, type Translator } from "../../i18n/translator.ts";
import { useObservable } from "../platform/use-observable.ts";
import { translationState } from "./language.ts";

/** Maps a shared message key to the game-specific key that overrides it. */
export type MessageOverrides = Partial<Record<MessageKey, MessageKey>>;

export const TranslatorContext = createContext(createTranslator("en", {}));

export const useTranslation = () => use(TranslatorContext);

/**
 * Creates the value for `TranslatorContext`, updated when this device's language changes. With `variant`, a
 * message `key.variant` replaces the message `key`.
 */
export function useDeviceTranslator(
  getSeatName?: (seat: string) => string,
  messageOverrides?: MessageOverrides,
  currency?: Currency,
  variant?: string,
): Translator {
  const { language, catalogue } = useObservable(translationState);
  return useMemo(() => {
    const patterns = { ...catalogue };
    for (const [key, pattern] of variant ? Object.entries(catalogue) : [])
      if (key.endsWith(`.${variant}`)) Object.assign(patterns, { [key.slice(0, key.lastIndexOf("."))]: pattern });
    // A variant of the overridden message takes precedence. Otherwise the override's own variant applies.
    const overrideEntries = Object.entries(messageOverrides ?? {})
      .filter(([key]) => !(`${key}.${variant}` in catalogue))
      .map(([key, overrideKey]) => [key, patterns[overrideKey]]);
    return createTranslator(language, { ...patterns, ...Object.fromEntries(overrideEntries) }, getSeatName, currency);
  }, [language, catalogue, getSeatName, messageOverrides, currency, variant]);
}

/**
 * Returns built-in `content` in this device's language. Once selected, the translated text is treated as user input.
 */
export function useTranslatedContent<Content>(content: Content): Content {
  const { contentTranslations } = useObservable(translationState);
  return useMemo(() => translateContent(content, contentTranslations), [content, contentTranslations]);
}
