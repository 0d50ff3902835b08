import { expect, test } from "vitest";
import type { VisibleLogLine } from "../../../engine/log/entry.ts";
import { createMessage } from "../../../i18n/message.ts";
import { listLinesSinceChoice } from "./adventure-lines.ts";

const CHOSEN = { text: createMessage("adventure.log.chosen") };
const CHOICE = { kind: "choice" as const, lines: [CHOSEN] };
const ASKED = { text: createMessage("cappuccino.log.asked") };
const SAID = { text: createMessage("cappuccino.log.said") };
const HARM = { text: createMessage("cappuccino.log.harm") };
const ANSWER = { text: createMessage("cappuccino.log.fate"), dice: [{ sides: 10, face: 9 }] };

const buildResult = (...lines: VisibleLogLine[]) => ({ kind: "result" as const, lines });

test("a choice, its question and its phrase are listed until the next choice, without the engine's lines", () => {
  const blocks = [CHOICE, buildResult(ASKED), buildResult(SAID, { text: createMessage("log.handout") })];
  expect(listLinesSinceChoice(blocks)).toEqual([CHOSEN, ASKED, SAID]);
  expect(listLinesSinceChoice([...blocks, CHOICE])).toEqual([CHOSEN]);
});

test("Fate's answer replaces its question", () => {
  expect(listLinesSinceChoice([CHOICE, buildResult(ASKED), buildResult(ANSWER, HARM)])).toEqual([CHOSEN, ANSWER, HARM]);
});

test("only the last four lines are listed", () => {
  expect(listLinesSinceChoice([buildResult(ASKED, SAID, SAID, SAID, HARM)])).toEqual([SAID, SAID, SAID, HARM]);
});
