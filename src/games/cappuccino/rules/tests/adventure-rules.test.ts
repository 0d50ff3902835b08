import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createAdventureTable } from "../../../../engine/testing/adventure-table.ts";
import { assertRandomChoicesEnd } from "../../../../engine/testing/random-choices.ts";
import { englishTranslator } from "../../../translators.ts";
import { adventureRules } from "../adventure/index.ts";

const createHero = (name, pictures, needs = []) => ({
  name,
  phrases: pictures.map((picture) => ({ name: `Use ${picture}`, picture, needs })),
});
const PACK = {
  game: "cappuccino",
  name: "Test",
  heroes: [
    createHero("Ada", ["rope", "fire", "ice", "eye", "key"], ["Bag"]),
    createHero("Bo", ["paw", "fire", "map", "gem", "book"]),
  ],
};

/** Starts an adventure with one choice, "Try". Ann plays Ada, and Bob plays Bo unless `isBoAutomatic`. */
async function startAdventure(test, { isBoAutomatic = false, effects = [] } = {}) {
  const choice = { text: "Try", effects, test, success: [{ setFlag: "yes" }], failure: [{ setFlag: "no" }] };
  const text = JSON.stringify({ ...PACK, scenes: [{ name: "Gate", choices: [choice] }] });
  const context = await createAdventureTable(text);
  const { table, send } = context;
  for (const [seat, who] of Object.entries({ ann: "Ada", ...(!isBoAutomatic && { bob: "Bo" }) })) {
    table.join(seat);
    send({ type: "claimCharacter", who }, undefined, seat);
  }
  send({ type: "startAdventure", autoplay: true });
  const [ada, bo] = table.state.characters;
  return {
    ...context,
    ada,
    bo,
    choose: (who?) => send({ type: "choose", choice: "Try", who }),
    getFlags: () => table.table.adventure.flags,
    rateHero: ({ id }) => adventureRules.rateTest(table.state, id, test),
  };
}

describe("a choice's test", () => {
  it.each([
    [4, "yes"],
    [5, "no"],
  ])("is a Fate test with the author's factors, so a roll of %i gives %s", async (face, flag) => {
    const { send, choose, getFlags, rateHero, ada } = await startAdventure({ for: 1, against: 2 });
    expect(rateHero(ada)).toBeCloseTo(0.4);
    choose();
    send({ type: "rollFate" }, [face], "ann");
    expect([getFlags(), ada.actions]).toEqual([[flag], 2]);
  });

  it("has one more factor for each of its things that any hero carries", async () => {
    const { table, choose, bo } = await startAdventure({ things: ["Bag", "Ladder"], question: "Can I?" });
    choose("Bo");
    expect(table.state.question).toEqual({ who: bo.id, question: "Can I?", factors: { for: 1, against: 0 } });
  });

  it("goes to the hero with a fitting card, which passes it for one action and cannot be vetoed", async () => {
    const { table, send, choose, getFlags, getAdventure, bo } = await startAdventure({ cards: ["paw", "bow"] });
    const { label, bestHeroId } = getAdventure().choices[0].test;
    expect([englishTranslator.tell(label), bestHeroId]).toEqual(["Ask Fate, or use a card: paw, bow", bo.id]);
    choose();
    expect(() => send({ type: "usePhrase", who: "Bo", phrase: "Use map" }, undefined, "bob")).toThrow("fateFirst");
    send({ type: "usePhrase", who: "Bo", phrase: "Use paw" }, undefined, "bob");
    expect([getFlags(), bo.actions, bo.phrases[0].rest.left, table.state.said]).toEqual([["yes"], 2, 3, []]);
  });

  it.each([
    [false, ["Ada", "Bo", "Ada", "Bo"]],
    [true, ["Ada", "Ada", "Ada", "Ada"]],
  ])("goes to equally good played heroes in rotation, with isBoAutomatic=%s", async (isBoAutomatic, expectedNames) => {
    const { table, send, choose, ada } = await startAdventure({}, { isBoAutomatic });
    const askerNames = expectedNames.map(() => {
      choose();
      const askerName = table.state.question.who === ada.id ? "Ada" : "Bo";
      send({ type: "rollFate" }, [1]);
      return askerName;
    });
    expect(askerNames).toEqual(expectedNames);
  });

  it("is labelled for each hero with a fitting card, or else with the chance", async () => {
    const { getAdventure, ada, bo } = await startAdventure({ cards: ["paw"], against: 2, things: ["Bag"] });
    const { heroLabels } = getAdventure().choices[0].test;
    const labels = [ada, bo].map(({ id }) => englishTranslator.tell(heroLabels[id]));
    expect(labels).toEqual(["Ask Fate: 4 in 10", "A card fits!"]);
  });

  it("counts a card only if it is ready on the test's turn, and its things are on", async () => {
    const { send, rateHero, ada, bo } = await startAdventure({ cards: ["fire"] });
    send({ type: "setRest", who: "Bo", phrase: "Use fire", turns: 1 });
    expect([rateHero(ada), rateHero(bo)]).toEqual([1, 1]);
    send({ type: "setRest", who: "Bo", phrase: "Use fire", turns: 2 });
    send({ type: "takeOff", who: "Ada", object: "Bag" });
    expect([rateHero(ada), rateHero(bo)]).toEqual([0.5, 0.5]);
  });

  it("has no result if the Magister drops its question", async () => {
    const { send, choose, getFlags, getAdventure } = await startAdventure({});
    choose();
    send({ type: "dropFate" });
    expect([getFlags(), getAdventure().choices.length]).toEqual([[], 1]);
  });
});

describe("the referee", () => {
  it("passes its turn to the first hero, and gives even odds to a player's own question", async () => {
    const { table, send, ada, getFlags } = await startAdventure({});
    expect(table.state.turn.who).toBe(ada.id);
    send({ type: "askFate", who: "Ada" }, undefined, "ann");
    expect(table.state.question.factors).toEqual({ for: 0, against: 0 });
    send({ type: "rollFate" }, [1], "ann");
    expect(getFlags()).toEqual([]);
  });

  it("lets the turn pass round to a player's hero, and stop there", async () => {
    const { table, send, ada } = await startAdventure({}, { isBoAutomatic: true });
    const { round } = table.state.turn;
    send({ type: "endTurn" }, undefined, "ann");
    table.tick({ playsHeroes: true });
    expect(table.state.turn).toMatchObject({ who: ada.id, round: round + 1 });
  });
});

it.each([
  [[{ harm: 2 }], "hurt"],
  [[{ harm: 9 }], "defeated"],
  [[{ harm: 9 }, { heal: 2 }], "hurt"],
  [[{ harm: 1 }, { heal: 9 }], "perfect"],
])("maps the effects %j to the health %s", async (effects, health) => {
  const { choose, bo } = await startAdventure({}, { effects: effects.map((effect) => ({ ...effect, who: "Bo" })) });
  choose();
  expect(bo.health).toBe(health);
});

it("plays random adventures to their end", async () => {
  const factor = fc.nat(20);
  await assertRandomChoicesEnd({
    pack: fc.nat(4).map((restTurns) => ({ ...PACK, options: { restTurns } })),
    test: fc.record({
      for: factor,
      against: factor,
      cards: fc.subarray(["fire", "paw", "rope", "bow"]),
      things: fc.subarray(["Bag", "Ladder"]),
    }),
    interruption: fc.constantFrom(
      { type: "askFate", who: "Ada" },
      { type: "usePhrase", who: "Ada", phrase: "Use fire" },
      { type: "takeOff", who: "Ada", object: "Bag" },
      { type: "giveTurn", who: "Bo" },
      { type: "endTurn" },
    ),
  });
});
