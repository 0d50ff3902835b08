import { useCallback, useEffect } from "react";
import { Observable } from "../../../client/observable.ts";
import type { LocalStore } from "../../../client/persistence/local-store.ts";
import { useObservable } from "../../platform/use-observable.ts";
import { useTableSession } from "../table/session-context.ts";

const readRevision = new Observable(0);

/** Returns the `items` that this seat has not opened on this device, and a function that marks them as read. */
export function useUnread<Item extends { id: string }>(readIdStore: LocalStore<string[]>, items: readonly Item[]) {
  const { table, seat, client } = useTableSession();
  const key = `${table}/${seat}${client.isReadOnly ? "/viewed" : ""}`;
  useObservable(readRevision);
  const readIds = readIdStore.get(key) ?? [];
  const unread = items.filter(({ id }) => !readIds.includes(id));
  // Drop the ids of retracted items, so that they are unread if shared again.
  useEffect(() => {
    const remainingIds = readIds.filter((id) => items.some((item) => item.id === id));
    if (remainingIds.length < readIds.length) readIdStore.put(key, remainingIds);
  });
  const markRead = useCallback(
    (...ids: string[]) => {
      readIdStore.put(key, [...new Set([...(readIdStore.get(key) ?? []), ...ids])]);
      readRevision.set(readRevision.get() + 1);
    },
    [readIdStore, key],
  );
  return { unread, markRead };
}
