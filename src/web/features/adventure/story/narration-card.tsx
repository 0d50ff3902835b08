import "./story.css";
import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { listLatestNarration } from "./story-blocks.ts";
import { BlockContent } from "./story-panel.tsx";
import { useStoryBlocks } from "./use-story.ts";

/** A press within this time of the narration's arrival does not dismiss it, since it cannot have been read. */
const MIN_DISPLAY_MS = 3000;

/**
 * Displays the narration that arrives while another panel covers the story, as during a fight or on a map. Pressing one
 * of the dock's controls dismisses it.
 */
export function NarrationCard({ isStoryShown }: { isStoryShown: boolean }) {
  const t = useTranslation();
  const allBlocks = useStoryBlocks();
  const blocks = listLatestNarration(allBlocks);
  const latestId = blocks.at(-1)?.id;
  const [lastReadId, setLastReadId] = useState(latestId);
  if (isStoryShown && lastReadId !== latestId) setLastReadId(latestId);
  useEffect(() => {
    function handleClick({ target }: Event) {
      if ((target as Element).closest(".dock button[data-control]")) setLastReadId(latestId);
    }
    const timer = setTimeout(() => document.addEventListener("click", handleClick, true), MIN_DISPLAY_MS);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("click", handleClick, true);
    };
  }, [latestId]);
  const unreadBlocks = blocks.slice(blocks.findIndex(({ id }) => id === lastReadId) + 1);
  if (unreadBlocks.length === 0) return null;
  const latestPassageId = allBlocks.at(-1)?.passageId;
  const hasRecentRoll = allBlocks.some(
    ({ passageId, lines }) => passageId === latestPassageId && lines.some(({ dice }) => dice),
  );
  return (
    <div className="narration-card row" data-hides-ticker={!hasRecentRoll}>
      <div className="grow stack gap-small" tabIndex={0}>
        {unreadBlocks.map((block) => (
          <BlockContent key={block.id} block={block} />
        ))}
      </div>
      <Button variant="quiet" icon={X} label={t("adventure.ui.dismiss")} onPress={() => setLastReadId(latestId)} />
    </div>
  );
}
