import { expect, it } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { ArcTestTable } from "../../testing/test-table.ts";
import { listSortedBases, STANDARD_OPTIONS } from "../options.ts";

const createSpecialisedAttributes = (...names) =>
  STANDARD_OPTIONS.attributes.with(3, { name: "Presence", suit: "hearts", specialised: names });

it("uses no randomiser by default", () => {
  const table = new ArcTestTable().declareAction().ruleOnPanel();
  expect([table.result.shown, table.state.pack.hands]).toEqual([[], []]);
  expect(table.expectRefusal("ann", { type: "deal" })).toMatch("does not use cards");
});

it("makes rulings secret by default with secretDifficulties", () => {
  const table = new ArcTestTable({ secretDifficulties: true });
  expect(table.declareAction().ruleOnPanel().declareAction().decreeResult().serializeVisibleData("ann")).not.toMatch(
    /margin|trivial/,
  );
  expect(table.declareAction().ruleOnPanel({ secret: false }).getLogText("ann").at(-1)).toMatch("Margin 0");
});

it("accepts custom base difficulties, and defaults to the one nearest 0", () => {
  const table = new ArcTestTable({
    difficulties: [
      { name: "Grim", value: 5 },
      { name: "Fair", value: 1 },
    ],
  });
  expect([
    table.declareAction().ruleOnPanel({ base: "Grim" }).result.margin,
    table.declareAction().ruleOnPanel().result.margin,
  ]).toEqual([-5, -1]);
});

it("lists an appended base difficulty in order of value", () => {
  const difficulties = [...STANDARD_OPTIONS.difficulties, { name: "Grim", value: 3 }];
  expect(listSortedBases({ ...STANDARD_OPTIONS, difficulties }).map(({ value }) => value)).toEqual([
    -2, -1, 0, 1, 2, 3, 4, 6,
  ]);
});

it("accepts custom result margins", () => {
  const table = new ArcTestTable({ results: { criticalFailure: -1, success: 1, criticalSuccess: 2 } });
  const grades = ["Hard", "Average", "Easy", "Very easy"].map(
    (base) => table.declareAction().ruleOnPanel({ base }).result.grade,
  );
  expect(grades).toEqual(["criticalFailure", "failure", "success", "criticalSuccess"]);
});

it("accepts custom aims, importances and opening value", () => {
  const aims = [{ name: "Banish", value: 4, condition: "Banished", final: true }];
  const table = new ArcTestTable({ aims, importances: [{ name: "Extra", value: -3 }], opening: -2 });
  table.sendAsMagister({ type: "editSheet", who: "Brute", importance: "Extra" });
  table
    .declareAction({ target: "Brute", opening: "Named" })
    .ruleOnPanel()
    .declareAction({ target: "Brute", aim: "Banish" })
    .ruleOnPanel();
  expect([table.result.margin, table.findCharacter("Brute").conditions]).toEqual([
    1,
    [{ name: "Banished", final: true }],
  ]);
});

it("gives a specialised attribute its base's suit", () => {
  const table = new ArcTestTable({
    randomiser: "cards",
    attributes: createSpecialisedAttributes("Charm", "Nerve", "Wit", "Looks"),
  });
  expect(table.declareAction().ruleOnPanel({ attribute: "Nerve" }).findPanel().test.attribute).toEqual({
    name: "Nerve",
    suit: "hearts",
  });
});

it("accepts a custom twoDecksFrom threshold", () => {
  expect(new ArcTestTable({ randomiser: "cards", twoDecksFrom: 3 }).state.pack.decks).toBe(2);
});

it.each([
  [{ difficulties: [] }, "at least 1 entry"],
  [
    {
      importances: [
        { name: "Goon", value: 1 },
        { name: "goon", value: 2 },
      ],
    },
    "Two importances have the same name",
  ],
  [{ results: { criticalFailure: 0, success: 0, criticalSuccess: 3 } }, "lower margin"],
  [{ attributes: STANDARD_OPTIONS.attributes.slice(1) }, "one for each suit"],
  [{ attributes: createSpecialisedAttributes("Physique") }, "Two attributes have the same name"],
  [{ randomiser: "cards", attributes: createSpecialisedAttributes("Charm") }, "a multiple of four"],
  [{ randomiser: "dice" }, "must be one of none, cards, scissors, coins"],
])("refuses the options %j", (options, reason) => {
  expect(new ArcTestTable().expectRefusal(MAGISTER, { type: "setOptions", options })).toMatch(reason);
});

it("preserves a set difficulty's parts and randomiser when the options change", () => {
  const table = new ArcTestTable({ randomiser: "cards" })
    .declareAction()
    .ruleOnPanel({ base: "Hard", attribute: "Physique" });
  table.setOptions({ randomiser: "none", difficulties: [{ name: "Hard", value: 9 }] });
  expect(table.playCards("ann", []).playCards(MAGISTER, []).result.margin).toBe(-1);
});
