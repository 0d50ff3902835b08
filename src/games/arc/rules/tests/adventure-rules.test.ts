import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededDice } from "../../../../dice/sources.ts";
import { MAGISTER } from "../../../../engine/audience.ts";
import { createAdventureTable } from "../../../../engine/testing/adventure-table.ts";
import { assertRandomChoicesEnd } from "../../../../engine/testing/random-choices.ts";
import { formatNumber } from "../../../../i18n/message.ts";
import { englishTranslator } from "../../../translators.ts";
import { adventureRules } from "../adventure/index.ts";
import { getCardValue } from "../cards.ts";
import { RANDOMISERS } from "../options.ts";
import { findHand } from "../pack.ts";
import { sumTerms } from "../scoring.ts";

const createDesign = (name, ranks, importance?) => ({
  name,
  characteristics: Object.entries(ranks).map(([name, rank]) => ({ name, rank })),
  importance,
});
const PACK = {
  game: "arc",
  name: "Test",
  heroes: [
    createDesign("Ada", { Physique: 2, Intellect: -1, Sailor: undefined, Fencing: 3 }),
    createDesign("Bo", { Intellect: 2 }),
  ],
};
const SCENE = {
  factors: [{ name: "Fog", value: 1 }],
  npcs: [
    { character: createDesign("Thug", { Physique: 1 }, "Goon"), count: 2, hidden: false },
    { character: createDesign("Duke", { Presence: 1, Fencing: 2 }, "Major"), hidden: false },
  ],
};

/** Starts an adventure with one choice, "Try". Ann plays Ada, and nobody plays Bo. */
async function startAdventure(test, { randomiser = "none", effects = [], seed = 1 } = {}) {
  const choice = { text: "Try", effects, test, success: [{ setFlag: "yes" }], failure: [{ setFlag: "no" }] };
  const pack = { ...PACK, options: { randomiser }, scenes: [{ ...SCENE, name: "Dock", choices: [choice] }] };
  const context = await createAdventureTable(JSON.stringify(pack), { dice: seededDice(seed) });
  const { table, send } = context;
  table.join("ann");
  send({ type: "claimCharacter", who: "Ada" }, undefined, "ann");
  send({ type: "startAdventure", autoplay: true });
  const [ada, bo] = table.state.characters;
  const getPanel = () => table.state.panels.at(-1);
  return {
    ...context,
    ada,
    bo,
    getPanel,
    listParts: () => Object.fromEntries(getPanel().test.parts.map(({ name, value }) => [name, value])),
    choose: (who?) => send({ type: "choose", choice: "Try", who }),
    declare: (fields) => send({ type: "declare", who: "Ada", ...fields }, undefined, "ann"),
    getFlags: () => table.table.adventure.flags,
    getLabel: ({ id }) => englishTranslator.tell(context.getAdventure().choices[0].test.heroLabels[id]),
    rateHero: ({ id }) => adventureRules.rateTest(table.state, id, test),
  };
}

describe("a choice's test", () => {
  it("goes to the hero with the best score, and counts a negative rank against", async () => {
    const test = { helps: ["Intellect", "Sailor"], difficulty: 2 };
    const { choose, getFlags, getPanel, getAdventure, bo } = await startAdventure(test);
    const { label, bestHeroId } = getAdventure().choices[0].test;
    expect([englishTranslator.tell(label), bestHeroId]).toEqual(["Intellect, Sailor · Base difficulty +2", bo.id]);
    choose("Ada");
    expect([getFlags(), getPanel().result.margin]).toEqual([["no"], -2]);
    choose();
    expect([getFlags(), getPanel().result.margin]).toEqual([["no", "yes"], 0]);
  });

  it("adds its factors, aim and opposition, and leaves a condition on the first of a group", async () => {
    const { table, choose, listParts } = await startAdventure({
      helps: ["Fencing"],
      difficulty: 1,
      factors: [{ name: "Fog" }],
      target: "Thug",
      aim: "Wound",
      opposing: { helps: ["Physique"] },
    });
    choose();
    expect(listParts()).toEqual({ Hard: 1, Wound: 1, Goon: -2, Fog: 1, Physique: 1 });
    expect(table.state.characters[2].conditions).toEqual([{ name: "Wounded", final: false }]);
  });

  it("is labelled with each hero's totals, and with none of their parts", async () => {
    const test = { helps: ["Fencing"], factors: [{ name: "Fog" }], target: "Duke", opposing: { helps: ["Fencing"] } };
    const { send, getLabel, ada, bo } = await startAdventure(test);
    send({ type: "addCondition", who: "Bo", name: "Wounded" });
    expect([getLabel(ada), getLabel(bo)]).toEqual(["Fencing: 3 against 5", "Fencing: 0 against 6"]);
    send({ type: "hide", who: "Duke" });
    expect(getLabel(ada)).toBe("Fencing: 3 against 1");
    send({ type: "setOptions", options: { secretDifficulties: true } });
    expect(getLabel(ada)).toBe("Fencing: 3 against ?");
  });

  it.each([
    ["none", 1],
    ["coins", 3 / 4],
    ["scissors", 2 / 3],
  ])("has the exact chance of a margin of 0 under the randomiser %s", async (randomiser, chance) => {
    const { rateHero, ada } = await startAdventure({ helps: ["Physique"], difficulty: 2 }, { randomiser });
    expect(rateHero(ada)).toBeCloseTo(chance);
  });

  it("awaits the player's cards, after the referee has laid the scoring cards of its own hand", async () => {
    const { table, send, choose, getPanel, getFlags, ada } = await startAdventure(
      { helps: ["Physique"], difficulty: 6 },
      { randomiser: "cards" },
    );
    choose("Ada");
    const places = findHand(table.state.pack, MAGISTER).flatMap((card, position) =>
      getCardValue(card, "spades") > 0 ? position : [],
    );
    expect(places).not.toEqual([]);
    expect(getPanel().test.sides[1].choice).toEqual({ places });
    expect(adventureRules.listAwaited(table.state)).toEqual([ada.id]);
    send({ type: "playCards", panel: "Ada", cards: [] }, undefined, "ann");
    expect(getFlags()).toEqual(["no"]);
  });

  it("is rated without reading any hand", async () => {
    const rateWithSeed = async (seed) => {
      const { rateHero, ada } = await startAdventure({ helps: ["Physique"] }, { randomiser: "cards", seed });
      return rateHero(ada);
    };
    expect(await rateWithSeed(1)).toBe(await rateWithSeed(2));
  });

  it("has no result if the GM withdraws its panel", async () => {
    const { send, choose, getFlags, getAdventure } = await startAdventure({}, { randomiser: "coins" });
    choose("Ada");
    send({ type: "withdraw", panel: "Ada" });
    expect([getFlags(), getAdventure().choices.length]).toEqual([[], 1]);
  });
});

describe("a declaration that the adventure did not foresee", () => {
  it("keeps its two best characteristics, against the scene's factors and the foe's best rank", async () => {
    const { declare, getPanel, listParts } = await startAdventure({});
    declare({ helps: ["Sailor", "Physique", "Fencing"], hinders: ["Intellect"], target: "Duke", aim: "Disarm" });
    expect(getPanel().ticks.map(({ name }) => name)).toEqual(["Fencing", "Physique", "Intellect"]);
    expect(listParts()).toEqual({ Average: 0, Disarm: 0, Major: 2, Fog: 1, Fencing: 2 });
  });

  it("can kill a goon, but not a major NPC", async () => {
    const { declare, getPanel } = await startAdventure({});
    declare({ helps: ["Fencing"], target: "Duke", aim: "Kill" });
    expect(getPanel().result).toMatchObject({ verdict: "mustFail" });
    declare({ helps: ["Fencing"], target: "Thug 1", aim: "Kill" });
    expect(getPanel().result).toMatchObject({ verdict: null, grade: "success" });
  });

  it("makes at most one opening in a foe", async () => {
    const { table, declare } = await startAdventure({});
    for (const opening of ["Dazed", "Tripped"]) declare({ helps: ["Fencing"], target: "Thug 1", opening });
    expect(table.state.characters[2].openings).toEqual([{ name: "Dazed", value: -1 }]);
  });

  it("awaits the defence of a hero that it targets", async () => {
    const { table, send, getPanel, ada } = await startAdventure({});
    send({ type: "declare", who: "Duke", target: "Ada", aim: "Disarm" });
    expect(adventureRules.listAwaited(table.state)).toEqual([ada.id]);
    table.tick({ playsHeroes: true });
    expect(getPanel()).toMatchObject({ defence: { ticks: [{ name: "Fencing" }] }, result: { margin: -4 } });
  });
});

describe("harm", () => {
  it.each([
    [[{ harm: 2 }], ["Wounded", "Badly wounded"]],
    [[{ harm: 9 }], ["Wounded", "Badly wounded", "Out of action"]],
    [[{ harm: 9 }, { heal: 2 }], ["Wounded"]],
    [[{ harm: 1 }, { heal: 9 }], []],
  ])("maps the effects %j to the conditions %j", async (effects, expectedNames) => {
    const { choose, bo } = await startAdventure({}, { effects: effects.map((effect) => ({ ...effect, who: "Bo" })) });
    choose();
    expect(bo.conditions.map(({ name }) => name)).toEqual(expectedNames);
  });

  it("adds 1 to the difficulty for each condition", async () => {
    const { choose, listParts } = await startAdventure({}, { effects: [{ harm: 2 }] });
    choose();
    expect(listParts()).toEqual({ Average: 0, Wounded: 1, "Badly wounded": 1 });
  });
});

const names = fc.subarray(["Physique", "Intellect", "Sailor", "Fencing", "Unknown"]);
const testArbitrary = fc.record(
  {
    difficulty: fc.integer({ min: -3, max: 7 }),
    helps: names,
    hinders: names,
    factors: fc.subarray([{ name: "Fog" }, { name: "Wounded", value: 2 }, { name: "Unknown" }]),
    target: fc.constantFrom("Thug", "Duke", "Bo", "Unknown"),
    aim: fc.constantFrom("Wound", "Kill", "Unknown"),
    opposing: fc.record({ helps: names, hinders: names }),
  },
  { requiredKeys: [] },
);

it("rates and labels any test as it is then resolved, if there is no randomiser", async () => {
  await fc.assert(
    fc.asyncProperty(testArbitrary, async (test) => {
      const { choose, rateHero, getFlags, getLabel, getPanel, ada } = await startAdventure(test);
      const [chance, label] = [rateHero(ada), getLabel(ada)];
      choose("Ada");
      const [score, difficulty] = [getPanel().ticks, getPanel().test.parts].map((terms) =>
        formatNumber(sumTerms(terms)),
      );
      expect(label.split(": ").at(-1)).toBe(`${score} against ${difficulty}`);
      expect(getFlags()).toEqual([chance === 1 ? "yes" : "no"]);
    }),
    { numRuns: 40 },
  );
});

it("plays random adventures to their end", async () => {
  await assertRandomChoicesEnd({
    pack: fc.constantFrom(...RANDOMISERS).map((randomiser) => ({ ...PACK, options: { randomiser } })),
    scene: SCENE,
    test: testArbitrary,
    interruption: fc.record({
      type: fc.constant("declare"),
      who: fc.constantFrom("Ada", "Bo", "Duke"),
      target: fc.constantFrom("Ada", "Bo", "Thug 1"),
      aim: fc.constantFrom("Disarm", "Kill"),
    }),
  });
});
