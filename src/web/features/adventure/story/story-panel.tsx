import "./story.css";
import { ArrowDown } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "../../../components/button.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useObservable } from "../../../platform/use-observable.ts";
import { IllustratedSetting, useSetting } from "../../cast/setting.tsx";
import { Prose } from "../../documents/prose.tsx";
import { selectedPanelId } from "../../table/layout/shell.tsx";
import { LogEntry } from "../../table/log/log-entry.tsx";
import { useViewFragments } from "../../table/session-context.ts";
import { findReadingStart, type StoryBlock } from "./story-blocks.ts";
import { StoryHandout } from "./story-handout.tsx";
import { STORY_PANEL_ID, useStoryBlocks } from "./use-story.ts";

const SCROLL_FRACTION = 0.75;

/**
 * Scrolls the latest passage to the top of the panel. It repeats that until the reader's first input, since a longer text
 * or a shorter panel allows more scrolling. Returns a cancel function.
 */
function scrollToReadingStart(container: HTMLElement): () => void {
  const panel = container.parentElement as HTMLElement;
  const observer = new ResizeObserver(() =>
    container.querySelector("[data-latest=true]")?.scrollIntoView({ block: "start" }),
  );
  for (const element of [container, panel]) observer.observe(element);
  const controller = new AbortController();
  const { signal } = controller;
  signal.addEventListener("abort", () => observer.disconnect());
  for (const type of ["pointerdown", "wheel", "keydown"])
    panel.addEventListener(type, () => controller.abort(), { signal, passive: true });
  return () => controller.abort();
}

/** The story so far, as continuous text. It scrolls to the start of each new passage. */
export function StoryPanel() {
  const blocks = useStoryBlocks();
  const { name } = useSetting();
  const isShown = useObservable(selectedPanelId) === STORY_PANEL_ID;
  const handouts = useViewFragments("handout");
  const containerRef = useRef<HTMLDivElement>(null);
  const currentScene = blocks.findLast(({ kind, lines }) => kind === "scene" && lines[0]?.text.params?.text === name);
  const latestText = blocks.findLast(({ kind }) => kind !== "result");
  const readingStart = findReadingStart(blocks);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new text restarts the scrolling
  useEffect(
    () => (isShown ? scrollToReadingStart(containerRef.current as HTMLElement) : undefined),
    [isShown, latestText?.id],
  );

  function renderBlock(block: StoryBlock) {
    if (block === currentScene) return <CurrentScene />;
    const handoutName = block.kind === "handout" && block.lines[0]?.text.params?.name;
    const handout = handouts.find((candidate) => candidate.name === handoutName);
    return handout ? <StoryHandout handout={handout} isShown={isShown} /> : <BlockContent block={block} />;
  }
  return (
    <div ref={containerRef} className="story-text">
      {/* The log that is loaded may begin after the scene's opening. */}
      {!currentScene && <CurrentScene />}
      {blocks.map((block) => (
        <div key={block.id} data-kind={block.kind} data-latest={block === readingStart}>
          {renderBlock(block)}
        </div>
      ))}
      <ReadOnButton />
    </div>
  );
}

/** Appears while the end of the story is below the fold, and scrolls by most of a screen. */
function ReadOnButton() {
  const t = useTranslation();
  const markerRef = useRef<HTMLDivElement>(null);
  const [isEndVisible, setEndVisible] = useState(true);
  useEffect(() => {
    const marker = markerRef.current as HTMLDivElement;
    const observer = new IntersectionObserver((entries) => setEndVisible(entries.at(-1)?.isIntersecting ?? true));
    observer.observe(marker);
    return () => observer.disconnect();
  }, []);
  function scrollPanel() {
    const panel = markerRef.current?.closest(".panel");
    panel?.scrollBy({ top: panel.clientHeight * SCROLL_FRACTION });
  }
  return (
    <>
      <div ref={markerRef} className="story-end" />
      <div className="story-read-on">
        {!isEndVisible && (
          <Button
            variant="primary"
            icon={ArrowDown}
            label={t("adventure.ui.readOn")}
            repeatable
            onPress={scrollPanel}
          />
        )}
      </div>
    </>
  );
}

function CurrentScene() {
  return (
    <div className="story-scene">
      <IllustratedSetting />
    </div>
  );
}

export function BlockContent({ block }: { block: StoryBlock }) {
  const t = useTranslation();
  if (block.kind === "result")
    return (
      <ul>
        <LogEntry item={block} isUndone={false} isLatest />
      </ul>
    );
  return block.lines.map(({ text, tone }, index) => {
    if (tone === "story") return <Prose key={index} className="scene-text" text={t.tell(text)} />;
    const Tag = tone === "heading" ? "h2" : "p";
    return <Tag key={index}>{t.tell(text)}</Tag>;
  });
}
