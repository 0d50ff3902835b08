import { ok } from "node:assert";
import { MAGISTER } from "../../../engine/audience.ts";
import type { PropertyTestConfig } from "../../../engine/testing/property-config.ts";
import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import { validateCanRule } from "../rules/guards.ts";
import { arc } from "../rules/index.ts";
import { ARC_LIMITS, RANDOMISERS } from "../rules/options.ts";
import { type ArcState, isFallen, isOpen, listPanelCharacters } from "../rules/state.ts";
import { generateMove, PLAYERS } from "./command-generators.ts";
import { checkHandsAreSecret, secrets } from "./secrets.ts";
import { isPackComplete } from "./test-table.ts";

const { heroes: HEROES, scenes: SCENES } = getDefaultContent("arc");

export const propertyConfig: PropertyTestConfig<ArcState> = {
  game: arc,
  players: PLAYERS,
  generateMove,
  secrets,
  properties: { "never reveals another seat's hand or the deck, even in a preview": checkHandsAreSecret },

  setUp(table, random) {
    table.sendAsMagister({ type: "setOptions", options: { randomiser: random.pick(["cards", ...RANDOMISERS]) } });
    table.sendAsMagister({ type: "openScene", ...random.pick(SCENES) });
    table.sendAsMagister({ type: "createCharacter", character: HEROES.Vesna, seat: "ann" });
    table.sendAsMagister({ type: "createCharacter", character: HEROES.Tobias, seat: "bob" });
    table.sendAsMagister({ type: "createCharacter", character: HEROES["Doctor Quill"] });
  },

  getSituation({ panels, pack }, { seat, command }) {
    const panel = panels.find(({ id }) => id === command.panel);
    if (!panel || command.type === "caption") return null;
    const { text, ticks, target, aim, test, defence } = panel;
    const hand = pack.hands.find((candidate) => candidate.seat === seat)?.cards;
    return [
      [text, ticks, target?.id, aim, test?.parts],
      command.type === "rule" && defence,
      command.type === "playCards" && hand,
    ];
  },

  getProgressMove(state) {
    const createGmMove = (command) => ({ seat: MAGISTER, command });
    const openPanels = state.panels.filter(isOpen);
    const ruledPanel = openPanels.find(({ test }) => test);
    if (ruledPanel)
      return createGmMove({
        type: "standIn",
        panel: ruledPanel.id,
        seat: ruledPanel.test.sides.find(({ choice }) => !choice).seat,
      });
    const panel = openPanels.find((candidate) => !validateCanRule(state, candidate))?.id;
    if (openPanels.length > 0) return createGmMove({ type: "rule", panel, attribute: "Physique" });
    const who = state.characters.find((candidate) => !isFallen(candidate))?.id;
    return createGmMove(who ? { type: "declare", who } : { type: "createCharacter", character: HEROES.Inés });
  },

  clearOnSceneChange({ panels }) {
    for (const side of panels.filter(isOpen).flatMap(({ test }) => test?.sides ?? []))
      if (side.seat && side.choice?.places) side.choice = null;
  },

  checkInvariants({ pack, panels, characters }) {
    ok(isPackComplete(pack), "every card is in exactly one pile or hand");
    ok(
      pack.hands.every(({ cards }) => cards.length === 4),
      "every hand has four cards",
    );
    ok(panels.filter((panel) => !isOpen(panel)).length <= ARC_LIMITS.finishedPanels, "the page is bounded");
    const openPanels = panels.filter(isOpen);
    for (const { id, name } of openPanels.flatMap(listPanelCharacters))
      ok(
        characters.some((character) => character.id === id && character.name === name && !character.hidden),
        "open panels reference only visible characters",
      );
    const laidCards = openPanels
      .flatMap(({ test }) => test?.sides ?? [])
      .flatMap(({ seat, choice }) => choice?.places?.map((position) => `${seat} ${position}`) ?? []);
    ok(new Set(laidCards).size === laidCards.length, "no card is laid twice");
  },
};
