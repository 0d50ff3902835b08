import { expect, it } from "vitest";
import { splitRecentSeats } from "./recent-seats.ts";

/** Each letter of `names` is a seat, the most recent first. A lower-case one is a one-shot. */
function splitNames(names: string) {
  const seats = [...names].map((name) => ({ name, isOneShot: name === name.toLowerCase() }));
  return Object.values(splitRecentSeats(seats as never)).map((list) => list.map(({ name }) => name).join(""));
}

it.each([
  ["abcD", ["abD", "c"]],
  ["abcd", ["abc", "d"]],
  ["ABCD", ["ABC", "D"]],
  ["abCDEF", ["aCDE", "bF"]],
])("splits %s into recent and older seats, with no campaign displaced by a one-shot", (names, expected) => {
  expect(splitNames(names)).toEqual(expected);
});
