import { expect, it } from "vitest";
import { summariseLines } from "../testing/lists.ts";
import { readRollRows } from "./read-roll-rows.ts";

const readRows = (text: string) => summariseLines(readRollRows(text));
const readWeights = (text: string) => readRows(text).map((row) => (typeof row === "string" ? row : (row.weight ?? 1)));

it.each([
  "1-3 Nothing, for now\n4 2d6 wolves",
  "Encounters (d4)\n01–03: Nothing, for now\n04: 2d6 wolves",
  "- **1 to 3** Nothing, for now\n- **4** 2d6 wolves",
  "1-3\tNothing, for now\r\n\r\n4\t2d6 wolves\r\n",
  '1-3,"Nothing, for now"\n4,2d6 wolves',
  "# Road\n| d4 | Encounter |\n|:-:|---|\n| 1—3 | Nothing, for now |\n| 4 | 2d6 wolves |",
  "Strada;\nTESTO;PESO\nNothing, for now;3\n2d6 wolves;",
  'Roll,Result\n1-3,"Nothing, for now"\n4,2d6 wolves',
  "Nothing, for now\t3\n2d6 wolves\t1",
  "On the road\n\n* Nothing, for now (x3)\n* 2d6 wolves",
])("reads the weights of %j", (text) => {
  expect(readRows(text)).toEqual([{ text: "Nothing, for now", weight: 3 }, { text: "2d6 wolves" }]);
});

it.each([
  [["3 wolves", "2 bandits", "5 rats"]],
  [["2-4 wolves", "Rain", "A pedlar"]],
  [['"He lies," she says', "It is 5:30", '"Run"']],
  [["1,000 bats", "Fog"]],
])("keeps %j as text", (texts) => {
  expect(readRows(texts.join("\n"))).toEqual(texts.map((text) => ({ text })));
});

it("drops the numbers of a numbered list", () => {
  for (const text of ["1. Rain\n2. Fog", "1. Rain\n1. Fog", "1 Rain\n2 Fog"])
    expect(readRows(text)).toEqual([{ text: "Rain" }, { text: "Fog" }]);
});

it("reads 00 as 100, and keeps the odds of a table for two dice", () => {
  expect(readWeights("01-95 Calm\n96-00 Storm")).toEqual([95, 5]);
  expect(readWeights("01-99 Calm\n00 Storm")).toEqual([99, 1]);
  expect(readWeights("2 Dragon\n3-6 Wolves\n7 Nothing\n8-12 Rain")).toEqual([1, 14, 6, 15]);
});

it("says why a numbered line cannot be read", () => {
  expect(readWeights("1-3 Calm\n3-4 Rain\n6 Fog\nHail\n7+ Snow\n8.")).toEqual([
    3,
    "It begins at 3, but 4 comes next.",
    "It begins at 6, but 5 comes next.",
    "The other lines begin with a number, and this one does not.",
    "“7+” is not a number or a range such as 1-3.",
    "It has no text.",
  ]);
  expect(readWeights("Text,Weight\nCalm,50%\nRain,0")).toEqual([
    "Its weight is “50%”, but must be a whole number.",
    expect.stringMatching(/weight .*at least 1/),
  ]);
});
