import { useEffect, useRef } from "react";
import type { AdventureView } from "../../../../engine/adventure/view.ts";
import { useSetting } from "../../cast/setting.tsx";
import { selectedPanelId, showPanel } from "../../table/layout/shell.tsx";
import { STORY_PANEL_ID, useStoryBlocks } from "./use-story.ts";

/** The time for which the result of a fight or a test stays on the game's own panel. */
const RESULT_DISPLAY_MS = 2000;

/** Selects the story panel on a new scene or choice, at an ending, and when choices follow a fight or a test. */
export function useStoryFocus({ phase, choices, ending }: AdventureView): void {
  const sceneName = useSetting().name;
  const blocks = useStoryBlocks();
  const choiceId = blocks.findLast(({ kind }) => kind === "choice")?.id;
  const isResuming = useRef(phase === "fight" || phase === "test");
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs on each new scene and choice
  useEffect(() => {
    // A page that is loaded during a fight or a test opens on the game's panel.
    if (!isResuming.current) showPanel(STORY_PANEL_ID);
    isResuming.current = false;
  }, [sceneName, choiceId]);

  // With no text to read after the choice that started a fight, the game's first panel shows it from the first turn.
  const isSilentFight = phase === "fight" && blocks.findLast(({ kind }) => kind !== "result")?.kind === "choice";
  useEffect(() => {
    if (isSilentFight) selectedPanelId.set(null);
  }, [isSilentFight]);

  const hasResult = useRef(false);
  const needsStory = choices.length > 0 || ending !== null;
  const hasEnded = ending !== null;
  useEffect(() => {
    if (phase === "fight" || phase === "test" || hasEnded) hasResult.current = true;
    if (!needsStory || !hasResult.current) return;
    hasResult.current = false;
    if (selectedPanelId.get() === STORY_PANEL_ID) return;
    const timer = setTimeout(() => showPanel(STORY_PANEL_ID), RESULT_DISPLAY_MS);
    return () => clearTimeout(timer);
  }, [phase, needsStory, hasEnded]);
}
