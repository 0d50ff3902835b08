import { expect, it } from "vitest";
import { EVERYONE } from "../../../../engine/audience.ts";
import { createGroupedLogLines } from "../../../../engine/log/entry.ts";
import { mergeLines } from "../../../../engine/log/merge-lines.ts";
import { translatorFor } from "../../../../games/translators.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { isTickerLine, mergeLogItems, summarizeLines } from "./log-summary.ts";

const createLogLine = (text: string, overrides = {}) => ({ text: createMessage("plain", { text }), ...overrides });
const dice = [{ sides: 10, face: 5 }];
const LINE_FACTORIES = {
  hit: () => createLogLine("hit", { dice, tone: "good" }),
  miss: () => createLogLine("miss", { dice, tone: "bad" }),
  wound: () => createLogLine("wound"),
  move: () => createLogLine("move"),
};

it.each([
  ["move move", "move move"],
  ["move move hit wound", "hit wound"],
  ["miss hit wound hit wound", "wound wound"],
  ["hit wound miss miss", "wound miss"],
  ["miss miss move", "miss move"],
])("summarizes the turn “%s” as “%s”", (turn, expected) => {
  const lines = turn.split(" ").map((kind) => LINE_FACTORIES[kind]());
  expect(summarizeLines(lines).map(({ text }) => text.params?.text)).toEqual(expected.split(" "));
});

it("shows the start of a fight in the ticker, but not the start of a round", () => {
  const headings = [createMessage("ars.log.fightStarted"), createMessage("ars.round", { round: 2 })];
  expect(headings.map((text) => isTickerLine({ text, tone: "heading" }))).toEqual([true, false]);
});

it("joins a walk of several commands, except for an undone one", () => {
  const log = [2, 3, 4].map((count) => ({
    id: `move${count}`,
    at: 0,
    lines: [{ text: createMessage("ars.log.moved", { who: "Orc", count }), isCumulative: true as const }],
  }));
  const listCounts = (...undoneIds: string[]) =>
    mergeLogItems(log, new Set(undoneIds)).map(({ lines }) => lines[0]?.text.params?.count);
  expect([listCounts(), listCounts("move4")]).toEqual([[9], [5, 4]]);
});

it("merges the arrivals of several commands, up to an undone one or another line", () => {
  const createArrival = (...names: string[]) => ({
    id: names.join(),
    at: 0,
    lines: mergeLines(
      names.flatMap((name) => createGroupedLogLines(EVERYONE, ["cast.log.arrived", "cast.log.arrived.many"], name)),
    ),
  });
  const chat = { id: "chat", at: 0, lines: [createLogLine("Hello")] };
  const log = [createArrival("Ada", "Bo"), createArrival("Cy"), createArrival("Di"), chat, createArrival("Ed")];
  const listTexts = (...undoneIds: string[]) =>
    mergeLogItems(log, new Set(undoneIds)).flatMap(({ lines }) =>
      lines.map(({ text }) => translatorFor("en").tell(text)),
    );
  expect(listTexts()).toEqual(["Ada, Bo, Cy and Di enter the scene.", "Hello", "Ed enters the scene."]);
  expect(listTexts("Di").slice(0, 2)).toEqual(["Ada, Bo and Cy enter the scene.", "Di enters the scene."]);
});
