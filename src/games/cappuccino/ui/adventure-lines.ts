import type { VisibleLogLine } from "../../../engine/log/entry.ts";
import type { StoryBlock } from "../../../web/features/adventure/story/story-blocks.ts";

const MAX_LINE_COUNT = 4;

/** Excludes the engine's lines, such as arrivals and counters, which the shared screen's side panel reflects. */
const isGameLine = ({ text }: VisibleLogLine) => text.key.startsWith("cappuccino.log.");

/**
 * Returns the last lines of an adventure's latest choice and its results: questions, answers, phrases, harm and objects.
 * Fate's answer repeats its question, so it replaces that line.
 */
export function listLinesSinceChoice(blocks: readonly Pick<StoryBlock, "kind" | "lines">[]): VisibleLogLine[] {
  const choiceIndex = blocks.findLastIndex(({ kind }) => kind === "choice");
  return blocks
    .slice(Math.max(0, choiceIndex))
    .flatMap(({ kind, lines }) => (kind === "choice" ? lines : lines.filter(isGameLine)))
    .filter(({ text }, index, lines) => !(text.key.startsWith("cappuccino.log.asked") && lines[index + 1]?.dice))
    .slice(-MAX_LINE_COUNT);
}
