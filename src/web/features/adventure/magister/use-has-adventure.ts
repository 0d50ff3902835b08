import { useViewFragments } from "../../table/session-context.ts";

/** Returns whether any scene in the binder has a choice or a trigger. */
export const useHasAdventure = () =>
  useViewFragments("prepared").some(({ adventure }) => adventure?.choices?.length || adventure?.triggers?.length);
