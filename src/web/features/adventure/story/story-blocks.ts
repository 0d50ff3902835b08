import type { LogItem, VisibleLogLine } from "../../../../engine/log/entry.ts";
import { isNotableLine } from "../../table/log/log-summary.ts";

/** Of consecutive results, such as a fight's, only the last few are part of the story. */
const MAX_CONSECUTIVE_RESULTS = 3;
/** A longer interval between two log items starts a new passage. It exceeds the pace of automatic actions. */
const PASSAGE_GAP_MS = 2500;

const SCENE_HEADING_KEYS = new Set(["plain", "scene.log.opened"]);
/** Chat, calls for a randomiser and moves on a map are not part of the story, and an ending has its own display. */
const OMITTED_KEYS = new Set([
  "log.said",
  "log.whispered",
  "adventure.log.ended",
  "adventure.log.defeated",
  "arc.log.called",
  "ars.log.moved",
  "ars.log.movedFreely",
]);

/** Consecutive lines of one log item that have the same role in the story. */
export interface StoryBlock extends Pick<LogItem, "id" | "at" | "lines"> {
  kind: "scene" | "narration" | "choice" | "handout" | "result";
  /** The id of the first block of its passage: a run of blocks that a reader receives at once. */
  passageId: string;
}

type ItemBlock = Omit<StoryBlock, "passageId">;

function classifyLine(line: VisibleLogLine): StoryBlock["kind"] | undefined {
  const { tone, text } = line;
  if (tone === "heading" && SCENE_HEADING_KEYS.has(text.key)) return "scene";
  if (tone === "story") return "narration";
  if (text.key === "adventure.log.chosen") return "choice";
  if (text.key === "log.handout") return "handout";
  return isNotableLine(line) && !OMITTED_KEYS.has(text.key) ? "result" : undefined;
}

function splitItem({ id, at, lines }: LogItem): ItemBlock[] {
  const blocks: ItemBlock[] = [];
  for (const [lineIndex, line] of lines.entries()) {
    const kind = classifyLine(line);
    const lastBlock = blocks.at(-1);
    const isDescription = kind === "narration" && lastBlock?.kind === "scene";
    if (lastBlock && (lastBlock.kind === kind || isDescription)) lastBlock.lines.push(line);
    else if (kind) blocks.push({ id: `${id}/${lineIndex}`, at, kind, lines: [line] });
  }
  return blocks;
}

/** Whether `block` only repeats the choice before it, as the title of that choice's test. */
function isChoiceHeading(block: ItemBlock, previousBlock: ItemBlock | undefined): boolean {
  const getText = ({ lines }: ItemBlock) => lines.at(-1)?.text.params?.text;
  return block.kind === "scene" && previousBlock?.kind === "choice" && getText(block) === getText(previousBlock);
}

/** Reduces `log` to its scenes, narration, choices and results, without the items that were undone. */
export function listStoryBlocks(log: readonly LogItem[]): StoryBlock[] {
  const undoneIds = new Set(log.map(({ undoes }) => undoes));
  const allBlocks = log.filter(({ id, undoes }) => !undoes && !undoneIds.has(id)).flatMap(splitItem);
  // What precedes the first text is the heroes' arrival.
  const startIndex = allBlocks.findIndex(({ kind }) => kind !== "result");
  const blocks = allBlocks.filter((block, index) => {
    if (index < startIndex || isChoiceHeading(block, allBlocks[index - 1])) return false;
    const run = allBlocks.slice(index, index + MAX_CONSECUTIVE_RESULTS + 1);
    return run.length <= MAX_CONSECUTIVE_RESULTS || run.some(({ kind }) => kind !== "result");
  });
  let passageId = "";
  return blocks.map((block, index) => {
    const previousAt = blocks[index - 1]?.at ?? Number.NEGATIVE_INFINITY;
    if (block.kind === "choice" || block.at - previousAt > PASSAGE_GAP_MS) passageId = block.id;
    return { ...block, passageId };
  });
}

/** Returns the block from which to read on: the latest passage's first text, or the roll or choice just before it. */
export function findReadingStart(blocks: readonly StoryBlock[]): StoryBlock | undefined {
  const passageId = blocks.findLast(({ kind }) => kind !== "result")?.passageId;
  const passage = blocks.filter((block) => block.passageId === passageId);
  const textIndex = passage.findIndex(({ kind }) => kind !== "result" && kind !== "choice");
  return passage[Math.max(0, textIndex - 1)];
}

/** Returns the narration of the latest passage that has any text, apart from the descriptions of scenes. */
export function listLatestNarration(blocks: readonly StoryBlock[]): StoryBlock[] {
  const passageId = blocks.findLast(({ kind }) => kind !== "result")?.passageId;
  return blocks.filter((block) => block.passageId === passageId && block.kind === "narration");
}
