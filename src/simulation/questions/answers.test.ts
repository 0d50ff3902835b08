import { expect, it } from "vitest";
import { sumCardValues } from "../../games/arc/rules/cards.ts";
import { englishTranslator } from "../../games/translators.ts";
import { buildChartRows } from "../../odds/chart-rows.ts";
import { answer } from "./answers.ts";

const getFractions = (question) =>
  Object.fromEntries(answer(question).chances.outcomes.map(({ value, fraction }) => [value, fraction]));

it("computes a mean of 3 for a fresh ARC hand, and 0 in 14,950 of 270,725", () => {
  const { mean, outcomes } = answer({ kind: "cards", cards: 4 }).chances;
  expect([mean, outcomes[0].fraction]).toEqual([3, `${14_950 / 325}/${270_725 / 325}`]);
});

it("matches an enumeration of every two cards against every third", () => {
  const [deck, counts] = [Array.from({ length: 52 }, (_, card) => card), new Map()];
  for (const first of deck)
    for (const second of deck)
      for (const third of deck) {
        const gain = sumCardValues([first, second], "hearts") - sumCardValues([third], "hearts");
        if (new Set([first, second, third]).size === 3) counts.set(gain, (counts.get(gain) ?? 0) + 1);
      }
  const { outcomes } = answer({ kind: "cards", cards: 2, against: 1 }).chances;
  expect(new Map(outcomes.map(({ value, probability }) => [value, Math.round(probability * 52 * 51 * 50)]))).toEqual(
    counts,
  );
});

it("computes ARC's coins and hand game, and the success probability from a margin", () => {
  expect(getFractions({ kind: "coins" })).toEqual({ "-1": "1/4", 0: "1/2", 1: "1/4" });
  expect(getFractions({ kind: "signs" })).toEqual({ "-1": "1/3", 0: "1/3", 1: "1/3" });
  expect([-2, -1, 0, 1].map((margin) => answer({ kind: "coins", margin }).figures.success)).toEqual([0, 0.25, 0.75, 1]);
});

it("computes Cappuccino's Fate test", () => {
  expect(getFractions({ kind: "fate", for: 2, against: 1 })).toEqual({ 0: "2/5", 1: "3/5" });
  expect(getFractions({ kind: "fate", for: 5 })).toEqual({ 1: "1/1" });
});

it("describes the parsed Trinity pool, and is symmetric for equal pools", () => {
  const pool = { force: [6, 8], speed: [10], bonusTo: ["grace", "speed"] };
  const { title, figures } = answer({ kind: "pool", pool, against: pool });
  expect(englishTranslator.tell(title)).toContain("d6 d8 in Force and d10 in Speed (bonus dice to Grace > Speed)");
  expect(figures.win).toBeCloseTo(figures.lose, 12);
  expect(2 * figures.first + figures.together).toBeCloseTo(1, 12);
});

it("buckets several distributions into shared rows, preserving total probability", () => {
  const distributions = ["2d6", "100d20", "d1000*1000"].map((text) => answer({ kind: "dice", text }).chances.outcomes);
  const rows = buildChartRows(distributions);
  expect(rows.length).toBeLessThanOrEqual(62);
  for (const [index, outcomes] of distributions.entries()) {
    const sumProbabilityBetween = (min, max) =>
      outcomes.reduce((sum, { value, probability }) => sum + (value >= min && value <= max ? probability : 0), 0);
    for (const { low, high, exactly, atLeast, atMost } of rows) {
      const expected = [
        sumProbabilityBetween(low, high),
        sumProbabilityBetween(low, 1e9),
        sumProbabilityBetween(-1e9, high),
      ];
      expect([exactly[index], atLeast[index], atMost[index]]).toEqual(
        expected.map((chance) => expect.closeTo(chance, 12)),
      );
    }
  }
  expect(buildChartRows([[]])).toEqual([]);
});

it("rounds help up in Espresso 26.11, and adds Mana to a spell's successes", () => {
  const question = { kind: "test", game: "espresso", edition: "26.11", value: 7 } as const;
  // 70% × 4 Mana, and a mean of 2.1 successes.
  expect(answer({ ...question, mana: 4 })).toMatchObject({
    counts: "potency",
    chances: { mean: expect.closeTo(4.9) },
    figures: { success: expect.closeTo(0.7) },
  });
  // The helper's faces 1 to 9 give 20 − face successes, and a 10 gives 1 failure. The test fails only on a 10.
  const getMean = (edition) => answer({ ...question, edition, value: 12, helpers: [20] }).chances.mean;
  expect(getMean("26.11") - getMean("16.08")).toBeCloseTo(0.9 * (0.5 - 0.1));
});
