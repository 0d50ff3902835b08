import { useEffect, useState } from "react";
import { requestJson } from "../../../client/api/http.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import type { Language } from "../../../i18n/languages.ts";
import type { TranslationRow } from "../../../protocol/translations.ts";
import { useClientState, useTableSession } from "../table/session-context.ts";

/** Fetches the binder's texts with their translations into `language`. The result is undefined while it first loads. */
export function useTranslationRows(language: Language) {
  const { client } = useTableSession();
  const [loaded, setLoaded] = useState<{ language: Language; result: TranslationRow[] | Refusal }>();
  const [requestCount, setRequestCount] = useState(0);
  const isOnline = useClientState(({ connection }) => connection === "online");
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a reconnection repeats a failed request
  useEffect(() => {
    if (isOnline && isRefusal(loaded?.result)) setRequestCount((count) => count + 1);
  }, [isOnline]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of `requestCount` requests the rows again
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void requestJson<TranslationRow[]>(`translations?language=${language}`, { key: client.key, signal }).then(
      (result) => signal.aborted || setLoaded({ language, result }),
    );
    return () => controller.abort();
  }, [client, language, requestCount]);
  return {
    result: loaded?.language === language ? loaded.result : undefined,
    reload: () => setRequestCount((count) => count + 1),
  };
}
