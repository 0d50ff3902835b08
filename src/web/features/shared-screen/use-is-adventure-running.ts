import { useViewFragment } from "../table/session-context.ts";

/** Reads "hints", which every seat has during an adventure. With a Magister, only the Magister has "adventure". */
export const useIsAdventureRunning = () => useViewFragment("hints") !== undefined;
