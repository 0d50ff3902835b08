import type { EncounterMember, FightRules } from "../../../../engine/fights.ts";
import type { Game } from "../../../../engine/game.ts";
import type { Space } from "../../../../map/grid.ts";
import { gridSchema, spaceSchema } from "../../../../map/schemas.ts";
import { copyState } from "./copy-state.ts";
import { solveDuel } from "./duel.ts";
import { getEncounterGrid, getStartingSpace, omitFogAndImage } from "./encounter-grid.ts";
import type { ArsEvent } from "./events.ts";
import { isNameKnown } from "./fog/state.ts";
import { readKnownMap } from "./read-known-map.ts";
import { isArmedTrap } from "./routes.ts";
import { resolveRuleset, type TableRuleset } from "./ruleset.ts";
import type { ArsCommand } from "./schemas.ts";
import {
  type ArsState,
  type Character,
  type CharacterDesign,
  createInitialState,
  type Options,
  type Thing,
} from "./state.ts";
import { createChooser } from "./tactics/chooser.ts";
import { SEARCH_TACTIC_NAMES, TACTIC_NAMES } from "./tactics/names.ts";
import { isInTurnOrder } from "./turn-order.ts";
import type { ArsViewSchema, BackstageView, SheetView, ThingView, TokenView } from "./view.ts";

type Member = EncounterMember & CharacterDesign & { at?: Space };

const MAX_SIDES = 12;

/** Builds the scene without its fog. Those whom the party has never seen stay hidden, and the others are shown. */
function buildStateFromView(fragments: Record<string, unknown>): ArsState {
  const view = fragments as unknown as ArsViewSchema;
  const { scene, unseenTurn: fight = scene.fight } = view;
  const { order } = view.backstage as BackstageView;
  const characters = order.map((id, index): Character => {
    const {
      derived: _derived,
      armour: _armour,
      groupName: _groupName,
      unseen,
      ...sheet
    } = view[`sheet/${id}`] as SheetView;
    const hasActed = fight !== null && index <= order.indexOf(fight.turn ?? "");
    return {
      ...sheet,
      hidden: !isNameKnown({ hidden: sheet.hidden, unseen }),
      background: "",
      at: (view[`token/${id}`] as TokenView).at,
      turnTaken: hasActed ? fight.round : 0,
    };
  });
  const things = Object.keys(view)
    .flatMap((key) => (key.startsWith("thing/") ? (fragments[key] as ThingView) : []))
    .filter(isArmedTrap)
    .map(
      ({ id, name, at, span, hidden, unseen, trap }): Thing => ({
        id,
        name,
        at,
        span,
        hidden: hidden && !unseen,
        trap,
      }),
    );
  const grid = readKnownMap(view)?.grid;
  const state = createInitialState(fragments.options as Options);
  return { ...state, scene: { ...state.scene, grid: grid ? omitFogAndImage(grid) : null }, characters, things, fight };
}

function isIdle(event: ArsEvent): boolean {
  if (event.type === "turnEnded") return event.effects.length === 0;
  if (event.type === "actionSpent") return !event.held;
  return event.type === "tested" || event.type === "turnStarted" || event.type === "roundStarted";
}

export function createFightRules(
  ruleset: TableRuleset,
  rules: Pick<Game<ArsState, ArsCommand, ArsEvent>, "decide" | "evolve" | "settle">,
): FightRules<ArsState, ArsCommand, ArsEvent> {
  return {
    tactics: TACTIC_NAMES,
    searchTactics: SEARCH_TACTIC_NAMES,
    foeTactics: { easy: "careless", normal: "nearest", hard: "lookahead" },
    sides: { min: 2, max: MAX_SIDES },
    fields: {
      encounter: { grid: gridSchema.optional() },
      side: {},
      member: { at: spaceSchema.optional() },
    },
    buildSetupCommands: (encounter) => [{ type: "describeScene", grid: getEncounterGrid(encounter) }],
    buildAddMemberCommand(encounter, sideIndex, member) {
      const { count, at, ...character } = member as Member;
      const side = encounter.sides[sideIndex]?.name;
      return {
        type: "addNpcs",
        character,
        count,
        side,
        hidden: false,
        at: at ?? getStartingSpace(encounter, sideIndex),
      };
    },
    buildStartCommands: ({ fight }) => (fight ? [] : [{ type: "startFight" }]),
    getSideId: ({ sides }, sideIndex) => sides[sideIndex]?.name ?? "",
    buildStateFromView,

    copyState,
    createChooser: (state, tactics) => createChooser(resolveRuleset(ruleset, state.options), state, tactics),
    getRound: ({ fight }) => fight?.round ?? 0,
    listFighters: ({ characters }, start) =>
      characters
        .filter((_, index) => isInTurnOrder(start.characters[index] as Character))
        .map(({ id, name, side, dead }) => ({ id, name, side, hasFallen: dead })),
    listWinners({ characters }) {
      const side = characters.find(isInTurnOrder)?.side;
      return side !== undefined && characters.every((character) => character.side === side || !isInTurnOrder(character))
        ? [side]
        : [];
    },
    stalemateDetection: { bestFace: 1, isIdle },
    solve(state, tactics) {
      const variant = resolveRuleset(ruleset, state.options);
      return solveDuel(variant, rules, state, (currentState) => createChooser(variant, currentState, tactics)());
    },
  };
}
