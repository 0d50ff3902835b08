import { expect, test } from "vitest";
import { findReadingStart, listLatestNarration, listStoryBlocks } from "./story-blocks.ts";

const createLine = (text, tone?, key = "plain") => ({ text: { key, params: { text } }, tone });
const createItem = (id, at, ...lines) => ({ id, at, lines });
const listTexts = (blocks) => blocks.flatMap(({ lines }) => lines.map(({ text }) => text.params.text));

test("the story omits arrivals, chat, quiet lines and undone items", () => {
  const log = [
    createItem("arrival", 0, createLine("Ada enters.")),
    createItem("a", 0, createLine("Gate", "heading"), createLine("It rains.", "story")),
    createItem("b", 1, createLine("Hello", "speech", "log.said"), createLine("Saved", "quiet")),
    createItem("c", 2, createLine("A dog barks.", "story")),
    { ...createItem("d", 3, createLine("Undone")), undoes: "c" },
  ];
  expect(listStoryBlocks(log)).toMatchObject([{ kind: "scene", lines: log[1].lines }]);
});

test("a handout is a block of its own, and moves are omitted", () => {
  const blocks = listStoryBlocks([
    createItem("a", 0, createLine("A letter lies here.", "story")),
    createItem("b", 1, createLine("Ada moves 2 spaces.", undefined, "ars.log.moved")),
    createItem("c", 2, createLine("The letter", undefined, "log.handout")),
  ]);
  expect(blocks.map(({ kind }) => kind)).toEqual(["narration", "handout"]);
});

test("only the last three of consecutive results remain", () => {
  const results = [1, 2, 3, 4, 5].map((index) => createItem(`hit${index}`, index, createLine(`Hit ${index}`)));
  const blocks = listStoryBlocks([
    createItem("start", 0, createLine("Fight!", "story")),
    ...results,
    createItem("end", 6, createLine("Silence.", "story")),
  ]);
  expect(listTexts(blocks)).toEqual(["Fight!", "Hit 3", "Hit 4", "Hit 5", "Silence."]);
});

test("the latest narration includes the text that led into the scene, and outlasts later results", () => {
  const blocks = listStoryBlocks([
    createItem("a", 0, createLine("Earlier.", "story")),
    createItem("b", 100, createLine("Climb", "speech", "adventure.log.chosen")),
    createItem("c", 200, createLine("You drop down.", "story")),
    createItem("d", 300, createLine("Yard", "heading"), createLine("It is dark.", "story")),
    createItem("e", 9000, createLine("Ada moves.")),
  ]);
  expect(listTexts(listLatestNarration(blocks))).toEqual(["You drop down."]);
  expect(findReadingStart(blocks)?.kind).toBe("choice");
});
