import { ok } from "node:assert";
import { expect } from "vitest";
import { MAGISTER } from "../../../engine/audience.ts";
import type { PropertyTestConfig } from "../../../engine/testing/property-config.ts";
import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import { cappuccino } from "../rules/index.ts";
import { getCardRefusal } from "../rules/offers.ts";
import { type CappuccinoState, isDefeated } from "../rules/state.ts";
import { generateMove, PLAYERS, toMagisterMove } from "./command-generators.ts";
import { readOffers } from "./test-table.ts";

const { heroes: HEROES, npcs: EXTRAS, scenes: SCENES } = getDefaultContent("cappuccino");

function createHiddenPair(
  firstCommands: object[],
  secondCommands: object[],
  disclosingTypes = ["characterRevealed", "rewardGranted"],
) {
  const isDisclosedBy = (_move, { events }) => events.some(({ type }) => disclosingTypes.includes(type));
  return {
    hiddenFrom: PLAYERS,
    firstMoves: firstCommands.map(toMagisterMove),
    secondMoves: secondCommands.map(toMagisterMove),
    isDisclosedBy,
  };
}

const findVisibleExtraId = ({ characters }: CappuccinoState) =>
  characters.find(({ npc, seat, hidden }) => npc && !seat && !hidden)?.id;

export const propertyConfig: PropertyTestConfig<CappuccinoState> = {
  game: cappuccino,
  players: PLAYERS,
  generateMove,

  setUp(table, random) {
    table.sendAsMagister({ type: "openScene", ...random.pick(SCENES) });
    for (const seat of ["ann", "bob", undefined]) {
      table.sendAsMagister({ type: "createCharacter", character: random.pick(Object.values(HEROES)), seat });
    }
    table.sendAsMagister({ type: "endTurn" });
  },

  getSituation({ turn, question, ending }, { command }) {
    if (/^(end|resume)Story$/.test(command.type)) return ending;
    if (/^(weigh|roll|drop)Fate$/.test(command.type)) return question;
    const isTurnBound = /^(usePhrase|move|take|putOn|takeOff|drop|give|askFate|veto|\w+Turn)$/.test(command.type);
    return isTurnBound && [turn.round, turn.who];
  },

  getProgressMove({ ending }) {
    if (ending === "sad") return toMagisterMove({ type: "createCharacter", character: HEROES.Pip });
    return toMagisterMove({ type: ending ? "resumeStory" : "endTurn" });
  },

  // A scene starts with the Magister's turn, which refreshes the extras carried into it.
  clearOnSceneChange({ characters }) {
    for (const character of characters)
      if (character.npc && character.seat !== null) Object.assign(character, { actions: null, phrases: null });
  },

  checkInvariants({ characters, objects, seating, turn, ending, question }) {
    const heroes = characters.filter(({ npc }) => !npc);
    expect(seating.toSorted()).toEqual(heroes.map(({ id }) => id).toSorted());
    const activeHero = heroes.find(({ id }) => id === turn.who);
    ok(
      turn.who === null || (activeHero && !isDefeated(activeHero) && activeHero.actions > 0),
      "the active hero can act",
    );
    ok(!turn.paused.includes(turn.who), "the current turn is not also paused");
    ok(
      ending === "happy" || (ending === "sad") === (heroes.length > 0 && heroes.every(isDefeated)),
      "the ending is sad exactly when all heroes are defeated",
    );
    ok(
      !question || characters.some(({ id, actions }) => id === question.who && actions > 0),
      "the asker of a pending question has an action",
    );
    const ids = [...objects, ...characters.flatMap((character) => character.objects)].map(({ id }) => id);
    ok(new Set(ids).size === ids.length, "object ids are unique");
    for (const { actions, phrases } of characters) {
      ok(actions >= 0 && phrases.every(({ rest }) => rest.left >= 0 && rest.left <= rest.of), "counts are in bounds");
    }
  },

  secrets: {
    "whether hidden extras exist": () =>
      createHiddenPair([{ type: "addNpcs", character: EXTRAS.Goblin, count: 2 }], []),
    "whether an extra hid or left": ({ state }) => {
      const extraId = findVisibleExtraId(state);
      return extraId && createHiddenPair([{ type: "hide", who: extraId }], [{ type: "remove", who: extraId }]);
    },
    "an extra's cards": ({ state }) => {
      const extraId = findVisibleExtraId(state);
      const buildSetPhrases = ({ phrases }) => [{ type: "setPhrases", who: extraId, phrases }];
      return (
        extraId &&
        createHiddenPair(buildSetPhrases(HEROES.Pip), buildSetPhrases(EXTRAS.Villager), [
          "phraseUsed",
          "characterSeated",
        ])
      );
    },
    "a secret Fate test": () => createHiddenPair([{ type: "testFate", question: "Is it a trap?", secret: true }], []),
    "the scene's notes": () => createHiddenPair([{ type: "describeScene", notes: "The owl did it" }], []),
  },

  properties: {
    "offers exactly the commands that it accepts, with the same refusals": (table, random) => {
      const actor = random.pick(table.state.characters);
      if (!actor) return;
      const seat = actor.seat ?? MAGISTER;
      const offers = readOffers(table.view(seat), actor.id);
      const getRefusal = (type: string, fields = {}) => table.preview(seat, { type, who: actor.id, ...fields }).refused;
      expect([getRefusal("move"), getRefusal("askFate")]).toEqual([offers.act, offers.askFate]);
      if (!actor.npc) expect(getRefusal("endTurn")).toEqual(offers.endTurn);
      for (const { id } of actor.phrases) {
        const remedy = offers.remedies[id];
        expect(getRefusal("usePhrase", { phrase: id })).toEqual(getCardRefusal(offers, id));
        if (remedy) expect(getRefusal(remedy.type, { object: remedy.object.id })).toBeUndefined();
      }
    },
  },
};
