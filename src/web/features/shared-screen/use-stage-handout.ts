import { useState } from "react";
import { useFeaturedHandout } from "../documents/use-featured-handout.ts";
import { useViewFragment } from "../table/session-context.ts";
import type { StageLayout } from "./shared-screen-view.ts";
import { useIsRecent } from "./use-is-recent.ts";

/** Returns the handout to display. One that was featured before `layout` became "action" is hidden while that lasts. */
export function useStageHandout(layout: StageLayout) {
  const { id, isCurrent } = useFeaturedHandout();
  const handout = useViewFragment(`handout/${id}`);
  const isRecent = useIsRecent(id);
  const isAction = layout === "action";
  const [previous, setPrevious] = useState({ id, isAction, isHidden: false });
  if (previous.id !== id || previous.isAction !== isAction)
    setPrevious({ id, isAction, isHidden: isAction && previous.id === id });
  return (isCurrent && !previous.isHidden) || isRecent ? handout : undefined;
}
