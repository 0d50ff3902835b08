import { expect, it } from "vitest";
import { seededDice } from "../../../../dice/sources.ts";
import { isVisibleTo, MAGISTER } from "../../../../engine/audience.ts";
import { Random } from "../../../../engine/testing/random.ts";
import { ArcTestTable, isPackComplete } from "../../testing/test-table.ts";
import { formatCard, getCardValue } from "../cards.ts";

const createCardTable = (setup?) => new ArcTestTable({ randomiser: "cards" }, setup);
const startCardTest = (table = createCardTable()) => table.declareAction().ruleOnPanel({ attribute: "Physique" });

it("logs the attribute's name as a parameter of its own, which each reader's language can translate", () => {
  const logLines = startCardTest()
    .log("bob")
    .flatMap(({ lines }) => lines);
  const { params } = logLines.find(({ text }) => text.key === "arc.log.called").text;
  expect(params.attribute).toEqual({ words: ["Physique", "♠"] });
});

it("deals four cards from one deck to everyone, the GM too", () => {
  const table = createCardTable();
  expect(["ann", "bob", MAGISTER].map((seat) => table.view(seat)[`hand/${seat}`].length)).toEqual([4, 4, 4]);
  expect(table.view("ann").pack).toEqual({ decks: 1, deck: 40, discards: 0 });
});

it("scores ♠ ♣ ♥ against ♠ on Physique as +3 and +2, and refills both hands, the player's first", () => {
  const table = startCardTest().stackHand("ann", "2♠", "K♣", "A♥").stackHand(MAGISTER, "9♠");
  const unplayedCard = table.getHand("ann")[3];
  const { events } = table
    .playCards(MAGISTER, [1])
    .sendAs("ann", { type: "playCards", panel: "Vera", cards: [1, 2, 3] });
  expect(table.getLogText("bob").slice(-3)).toEqual([
    "Together, ann shows 2♠ K♣ A♥ and GM shows 9♠.",
    "Vera succeeds.",
    "Score: cards 3 · Difficulty: Average 0 + cards 2 = 2 · Margin +1",
  ]);
  const draws = events.filter(({ type }) => type === "cardsDrawn");
  expect(draws.map(({ seat, cards }) => [seat, cards.length])).toEqual([
    ["ann", 3],
    [MAGISTER, 1],
  ]);
  expect([table.getHand("ann"), table.getHand(MAGISTER).includes(null)]).toEqual([
    [...draws[0].cards, unplayedCard],
    false,
  ]);
});

it.each(
  Object.entries({
    Physique: [2, 1, 0, 0],
    Coordination: [1, 2, 0, 0],
    Intellect: [0, 0, 2, 1],
    Presence: [0, 0, 1, 2],
  }),
)("values ♠ ♣ ♦ ♥ on %s at %j", (attribute, expectedValues) => {
  const getMarginForCard = (card) =>
    createCardTable()
      .stackHand("ann", card)
      .declareAction()
      .ruleOnPanel({ attribute })
      .playCards("ann", [1])
      .playCards(MAGISTER, []).result.margin;
  expect(["K♠", "2♣", "A♦", "10♥"].map(getMarginForCard)).toEqual(expectedValues);
});

it("shows on the panel a score and a difficulty that include the cards", () => {
  const table = startCardTest()
    .stackHand("ann", "2♠", "K♣")
    .stackHand(MAGISTER, "9♠")
    .playCards("ann", [1, 2])
    .playCards(MAGISTER, [1]);
  const [view, { id }] = [table.view("bob"), table.findPanel()];
  expect([view[`panel/${id}`].score, view[`ruling/${id}`].difficulty]).toEqual([3, 2]);
});

it("does not reveal a secret difficulty that a public decree has replaced", () => {
  const table = new ArcTestTable({ randomiser: "cards" }).declareAction({ helps: ["Physique"] });
  table.ruleOnPanel({ base: "Legendary", secret: true }).decreeResult();
  expect(table.view("bob")[`ruling/${table.findPanel().id}`].difficulty).toBeNull();
});

it("has the player draw before the GM even when an NPC acts", () => {
  const table = new ArcTestTable({ randomiser: "cards" }).declareAction({ target: "Vera" }, "Brute");
  table.ruleOnPanel({ attribute: "Physique" }, "Brute").playCards(MAGISTER, [1], "Brute");
  const { events } = table.sendAs("ann", { type: "playCards", panel: "Brute", cards: [1] });
  expect(events.filter(({ type }) => type === "cardsDrawn").map(({ seat }) => seat)).toEqual(["ann", MAGISTER]);
});

it("scores a fresh hand of four at a mean of +3, and at 0 in 14950 of 270725 hands", () => {
  const totals = [];
  const enumerateHands = (firstCard, remainingCount, total) => {
    if (remainingCount === 0) totals.push(total);
    else
      for (let card = firstCard; card < 52; card++)
        enumerateHands(card + 1, remainingCount - 1, total + getCardValue(card, "hearts"));
  };
  enumerateHands(0, 4, 0);
  expect([totals.filter((total) => total === 0).length, totals.length]).toEqual([14950, 270725]);
  expect(totals.reduce((sum, total) => sum + total) / totals.length).toBe(3);
});

it("takes the first ticked attribute when the GM names none, and otherwise needs one named", () => {
  const table = createCardTable()
    .declareAction({ helps: ["Sailor", "Coordination", "Physique"] })
    .ruleOnPanel()
    .declareAction({}, "Otto");
  expect(table.findPanel().test.attribute).toEqual({ name: "Coordination", suit: "clubs" });
  expect(table.expectRefusal(MAGISTER, { type: "rule", panel: "Otto" })).toMatch("names the action’s attribute");
});

it("lets both play none, and a choice be changed until the reveal", () => {
  const table = startCardTest();
  const hand = table.getHand("ann");
  table.playCards("ann", [1, 2]).playCards("ann", []);
  expect(table.listPrompts("bob")).toEqual(["magister: GM is to choose cards"]);
  expect([table.playCards(MAGISTER, []).result.margin, table.getHand("ann")]).toEqual([0, hand]);
});

it("refuses a duplicate card, a fifth card, a card laid for another panel, a non-participant and the wrong randomiser", () => {
  const table = startCardTest()
    .playCards(MAGISTER, [1])
    .declareAction({ helps: ["Physique"] }, "Otto")
    .ruleOnPanel({}, "Otto");
  const getPlayRefusal = (seat, cards) => table.expectRefusal(seat, { type: "playCards", panel: "Otto", cards });
  expect(getPlayRefusal("bob", [2, 2])).toMatch("once");
  expect(getPlayRefusal("bob", [5])).toMatch("at most 4");
  expect(getPlayRefusal(MAGISTER, [1])).toMatch("face down for another panel");
  expect(getPlayRefusal("ann", [])).toMatch("has no part");
  expect(table.expectRefusal("bob", { type: "flipCoin", panel: "Otto" })).toMatch("settled with cards");
});

it("lets the GM stand in with no cards, which reveals nothing and overrides no choice", () => {
  const standIn = { type: "standIn", panel: "Vera", seat: "ann" };
  const table = startCardTest().playCards(MAGISTER, []);
  table.sendAsMagister(standIn);
  expect(table.result.shown[0].cards).toEqual([]);
  for (const card of table.getHand("ann")) expect(table.getLogText().join(" ")).not.toContain(formatCard(card));
  expect(startCardTest(table).playCards("ann", [1]).expectRefusal(MAGISTER, standIn)).toMatch("already played");
});

it("lets the GM play only for the action when both sides are the GM's", () => {
  const table = createCardTable()
    .stackHand(MAGISTER, "4♠")
    .declareAction({ helps: ["Physique"] }, "Brute")
    .ruleOnPanel({}, "Brute");
  expect(table.playCards(MAGISTER, [1], "Brute").findPanel("Brute").result.margin).toBe(5);
});

it("lets a player undo laying cards, but not a reveal or a deal", () => {
  const table = startCardTest().playCards("ann", [1]);
  table.sendAs("ann", { type: "undo" });
  expect(table.playCards(MAGISTER, []).playCards("ann", [1]).expectRefusal("ann", { type: "undo" })).toMatch(
    "revealed nothing",
  );
  const undealtTable = new ArcTestTable().setOptions({ randomiser: "cards" });
  undealtTable.sendAs("ann", { type: "deal" });
  expect(undealtTable.expectRefusal("ann", { type: "undo" })).toMatch("revealed nothing");
});

it("draws different cards after an undo, so that an undo does not reveal the deck", () => {
  const table = startCardTest().playCards("ann", [1, 2, 3, 4]).playCards(MAGISTER, []);
  const drawnHand = table.getHand("ann");
  table.sendAsMagister({ type: "undo" });
  expect(table.playCards(MAGISTER, []).getHand("ann")).not.toEqual(drawnHand);
});

it("lets the GM redeal, which resets face-down choices", () => {
  const table = startCardTest().playCards("ann", [1]);
  const hand = table.getHand("ann");
  expect(table.expectRefusal("ann", { type: "redeal" })).toMatch("Only the person");
  table.sendAsMagister({ type: "redeal" });
  expect(table.getHand("ann")).not.toEqual(hand);
  expect(table.listPrompts()).toHaveLength(2);
});

it("resets even an empty choice after a redeal, so that it is not revealed", () => {
  const table = startCardTest().playCards("ann", []);
  table.sendAsMagister({ type: "redeal" });
  expect(table.listPrompts()).toHaveLength(2);
});

it("conserves every card over 1,000 actions, and never sends another seat's hand or the deck", () => {
  const [table, random] = [createCardTable({ dice: seededDice(7) }), new Random(7)];
  const seats = ["ann", "bob", MAGISTER];
  const pickRandomPositions = () => [1, 2, 3, 4].filter(() => random.isOneIn(2));
  const extractCardNames = (value) => JSON.stringify(value).match(/(?:10|[2-9AJQK])[♠♣♦♥]/g) ?? [];
  for (let actionIndex = 0; actionIndex < 1000; actionIndex++) {
    const firstEntryIndex = table.entries.length;
    startCardTest(table).playCards("ann", pickRandomPositions()).playCards(MAGISTER, pickRandomPositions());
    expect(isPackComplete(table.state.pack)).toBe(true);
    const shownCards = table.result.shown.flatMap(({ cards }) => cards);
    for (const seat of seats) {
      const view = table.view(seat);
      expect(Object.keys(view).filter((key) => /^(hand|choice)\//.test(key))).toEqual([`hand/${seat}`]);
      expect(Object.values(view.pack).every(Number.isInteger)).toBe(true);
      const visibleLines = table.entries
        .slice(firstEntryIndex)
        .flatMap(({ lines }) => lines.filter(({ audience }) => isVisibleTo(audience, seat)));
      const allowedNames = [...shownCards, ...table.getHand(seat)].map(formatCard);
      expect(extractCardNames(visibleLines).filter((card) => !allowedNames.includes(card))).toEqual([]);
    }
  }
  expect(table.getLogText().filter((line) => line.includes("discards are shuffled")).length).toBeGreaterThan(50);
});
