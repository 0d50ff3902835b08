import { expect, it } from "vitest";
import { translatorFor } from "../../games/translators.ts";
import { createMessage } from "../../i18n/message.ts";
import { type Audience, EVERYONE, MAGISTER, MAGISTER_ONLY } from "../audience.ts";
import { createGroupedLogLines, type Entry, type LogLine, toLogItem } from "./entry.ts";

const createArrival = (who: string, audience = EVERYONE) =>
  createGroupedLogLines(audience, ["cast.log.arrived", "cast.log.arrived.many"], who);

const createMove = (who: string, count: number, space: string, audience: Audience = EVERYONE): LogLine[] => [
  { audience, text: createMessage("ars.log.moved", { who, count, space }), isCumulative: true },
];

const formatLines = (seat: string, ...lines: LogLine[][]) =>
  toLogItem({ lines: lines.flat() } as Entry, seat)?.lines.map(({ text }) => translatorFor("en").tell(text));

it("merges consecutive arrivals into one line", () => {
  expect(formatLines("ann", createArrival("Ada"), createArrival("Bo"), createArrival("Cy"))).toEqual([
    expect.stringMatching(/^Ada, Bo,? and Cy enter the scene\.$/),
  ]);
});

it("lists the consecutive drops of one character only", () => {
  const createDrop = (who: string, item: string): LogLine[] => [
    {
      audience: EVERYONE,
      text: createMessage("ars.log.dropped", { who, item }),
      groupKey: "ars.log.dropped",
      groupParam: "item",
    },
  ];
  expect(formatLines("ann", createDrop("Orc", "Axe"), createDrop("Orc", "Key"), createDrop("Imp", "Fork"))).toEqual([
    "Orc drops Axe and Key.",
    "Imp drops Fork.",
  ]);
});

it("sums the consecutive moves of one character only", () => {
  const moves = [createMove("Orc", 4, "E1"), createMove("Orc", 3, "H1"), createMove("Imp", 1, "A2")];
  expect(formatLines("ann", ...moves)).toEqual(["Orc moves 7 spaces to H1.", "Imp moves 1 space to A2."]);
});

it("gives a player the same lines with or without a secret line between them", () => {
  const lines = [createArrival("Ada"), createArrival("Spy", MAGISTER_ONLY), createArrival("Bo")];
  expect(formatLines("ann", ...lines)).toEqual(["Ada and Bo enter the scene."]);
  expect(formatLines(MAGISTER, ...lines)).toHaveLength(3);
  const moves = [createMove("Orc", 4, "E1", MAGISTER_ONLY), createMove("Orc", 3, "H1")];
  expect(formatLines("ann", ...moves)).toEqual(["Orc moves 3 spaces to H1."]);
});
