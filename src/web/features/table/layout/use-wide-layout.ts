import { useSyncExternalStore } from "react";

/** The breakpoint of the three-column layout in shell.css. */
const WIDE_LAYOUT_QUERY = "(min-width: 1000px)";

function subscribeToLayout(onChange: () => void): () => void {
  const queryList = matchMedia(WIDE_LAYOUT_QUERY);
  queryList.addEventListener("change", onChange);
  return () => queryList.removeEventListener("change", onChange);
}

/** Whether the side panels are stacked in one column, instead of each having a tab. */
export const useIsWideLayout = () =>
  useSyncExternalStore(subscribeToLayout, () => matchMedia(WIDE_LAYOUT_QUERY).matches);
