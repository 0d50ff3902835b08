import { useMemo } from "react";
import { useClientState } from "../../table/session-context.ts";
import { listStoryBlocks } from "./story-blocks.ts";

export const STORY_PANEL_ID = "story";

export function useStoryBlocks() {
  const log = useClientState((state) => state.log);
  return useMemo(() => listStoryBlocks(log), [log]);
}
