import { useEffect } from "react";
import { fetchShippedPacks } from "../../../client/api/packs.ts";
import { Observable } from "../../../client/observable.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import type { Language } from "../../../i18n/languages.ts";
import type { ShippedPackInfo } from "../../../protocol/packs.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useObservable } from "../../platform/use-observable.ts";

const packsByLanguage = new Observable<Partial<Record<Language, ShippedPackInfo[] | Refusal>>>({});

/** Fetches the list unless it is loaded. A failed request is repeated by the next call. */
async function loadShippedPacks(language: Language): Promise<void> {
  if (Array.isArray(packsByLanguage.get()[language])) return;
  const result = await fetchShippedPacks(language);
  packsByLanguage.set({ ...packsByLanguage.get(), [language]: result });
}

/**
 * Returns the shipped packs of a game, with its default pack first, or of every game.
 * There are none while they load, or after `error`.
 * A failed request is repeated when `isOnline` changes.
 */
export function useShippedPacks(gameId?: string, isOnline = true) {
  const { language } = useTranslation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a reconnection repeats a failed request
  useEffect(() => void loadShippedPacks(language), [language, isOnline]);
  const result = useObservable(packsByLanguage)[language] ?? [];
  return isRefusal(result)
    ? { packs: [], error: result.refused }
    : { packs: result.filter(({ game }) => game === (gameId ?? game)) };
}
