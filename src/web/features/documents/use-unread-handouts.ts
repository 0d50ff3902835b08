import { LocalStore } from "../../../client/persistence/local-store.ts";
import { useViewFragments } from "../table/session-context.ts";
import { useUnread } from "./use-unread.ts";

const readIdStore = new LocalStore<string[]>("handouts-read");

export const useUnreadHandouts = () => useUnread(readIdStore, useViewFragments("handout"));
