import { FEATURED_HANDOUT_ID, getFeaturedSceneId } from "../../../engine/documents/documents.ts";
import { useViewFragment } from "../table/session-context.ts";

/** Returns the id of the handout that was last featured, and whether that was in the current scene. */
export function useFeaturedHandout(): { id: string | undefined; isCurrent: boolean } {
  const id = useViewFragment(`featured/${FEATURED_HANDOUT_ID}`);
  const sceneRevision = useViewFragment("revision/scene") ?? "";
  const featuredRevision = useViewFragment(`featured/${getFeaturedSceneId(id ?? "")}`);
  return { id, isCurrent: featuredRevision === sceneRevision };
}
