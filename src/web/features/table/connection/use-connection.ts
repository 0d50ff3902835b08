import { useEffect, useState } from "react";
import { connectToTable, type TableClient } from "../../../../client/connection/table-client.ts";
import type { SeatId } from "../../../../engine/audience.ts";
import { showToast } from "../../../components/toasts.tsx";
import { translationState } from "../../../i18n/language.ts";

/** Opens a connection to the table while `key` is defined, and closes it on unmount. */
export function useConnection(key: string | undefined, viewAsSeat?: SeatId): TableClient | undefined {
  const [client, setClient] = useState<TableClient>();
  useEffect(() => {
    if (!key) return undefined;
    const newClient = connectToTable(key, ({ refused }) => showToast(refused), viewAsSeat);
    const syncLanguage = () => newClient.setLanguage(translationState.get().language);
    syncLanguage();
    const unsubscribe = translationState.subscribe(syncLanguage);
    setClient(newClient);
    return () => {
      unsubscribe();
      newClient.close();
      setClient(undefined);
    };
  }, [key, viewAsSeat]);
  return client;
}
