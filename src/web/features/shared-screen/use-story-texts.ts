import { useTranslation } from "../../i18n/use-translation.ts";
import { listLatestNarration } from "../adventure/story/story-blocks.ts";
import { useStoryBlocks } from "../adventure/story/use-story.ts";
import { useSetting } from "../cast/setting.tsx";
import { useTableView } from "../table/session-context.ts";

/** Returns the story's texts, in reading order: the scene's description and, in an adventure, the latest narration. */
export function useStoryTexts(includesDescription: boolean, hasAdventure: boolean): string[] {
  const t = useTranslation();
  const { name, description } = useSetting();
  // A locked table shows no QR code, so the prompt to scan it is omitted.
  const { locked } = useTableView();
  const blocks = useStoryBlocks();
  const sceneText = includesDescription ? description || (name || locked ? "" : t("screen.waiting")) : "";
  const narration = hasAdventure ? listLatestNarration(blocks) : [];
  if (narration.length === 0) return sceneText ? [sceneText] : [];
  // The description has been read unless the scene opened in this passage.
  const passage = blocks.filter(({ passageId }) => passageId === narration[0]?.passageId);
  const sceneBlock = passage.findLast(({ kind }) => kind === "scene");
  return passage.flatMap((block) => {
    if (block === sceneBlock) return sceneText || [];
    return narration.includes(block) ? block.lines.map(({ text }) => t.tell(text)) : [];
  });
}
