import { isUndoExemptCastCommand } from "../../../../engine/characters/handlers.ts";
import type { Game } from "../../../../engine/game.ts";
import { getById } from "../../../../engine/lookup.ts";
import { createAdventureRules } from "./adventure/rules.ts";
import { validateCreation } from "./creation.ts";
import { createDecide } from "./decide.ts";
import { MAGISTER_ONLY_FIELDS, toCharacterDesign } from "./design.ts";
import type { ArsEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { createFightRules } from "./fights.ts";
import { narrate } from "./narration/narrate.ts";
import { buildSheetSections, buildSummary } from "./narration/sheet.ts";
import { listPrompts } from "./prompts.ts";
import { revisionRules } from "./revisions.ts";
import { expandDesign, resolveRuleset, type TableRuleset } from "./ruleset.ts";
import { createSceneRules } from "./scenes.ts";
import { type ArsCommand, createCommandSchema, createRulesetRewardSchema } from "./schemas.ts";
import { isIndependentEvent, isRevealingEvent } from "./secrecy.ts";
import { settle } from "./settle.ts";
import { type ArsState, type CharacterDesign, createInitialState } from "./state.ts";
import { buildForecast, createViewRules } from "./view.ts";

export type ArsGame = Game<ArsState, ArsCommand, ArsEvent, CharacterDesign>;

/** Builds a complete tabletop game from `ruleset`. */
export function createTabletopGame(
  ruleset: TableRuleset,
  metadata: Pick<ArsGame, "id" | "title" | "demo" | "fixedOptions" | "optionLabels" | "isTextField">,
): ArsGame {
  const { character, item, options } = ruleset.schemas;
  /** A character file has no table, so it is validated against the default options of its own variant. */
  const defaultOptions = options.parse({});
  const rules = { decide: createDecide(ruleset), evolve: ruleset.evolve ?? evolve, settle };
  const getRuleset = (state: ArsState) => resolveRuleset(ruleset, state.options);
  let commands: ArsGame["commands"] | undefined;
  return {
    ...metadata,
    magister: "seat.magister",
    // Built lazily: it is the most expensive part of loading the game, and rendering a sheet does not need it.
    get commands() {
      commands ??= createCommandSchema(ruleset);
      return commands;
    },
    options,
    optionLabels: {
      points: "ars.ui.points",
      freeGear: "ars.ui.freeGear",
      shopOnly: "ars.ui.shopOnly",
      actionPenalties: "ars.ui.penalties",
      fewestSuccesses: "ars.ui.fewest",
      ...metadata.optionLabels,
    },
    characters: {
      schema: character,
      listIssues(design) {
        const variant = resolveRuleset(ruleset, design);
        return [
          ...(variant.validateSupported?.(design, defaultOptions) ?? []),
          ...validateCreation(variant, design, design.points ?? variant.powerLevels.normal),
        ];
      },
      sheet(design, tableOptions?: object) {
        const variant = resolveRuleset(ruleset, tableOptions ?? design);
        const fullDesign = expandDesign(variant, design, defaultOptions);
        return { derived: variant.computeDerived(fullDesign), sections: buildSheetSections(variant, fullDesign) };
      },
    },
    tabletop: {
      scenes: createSceneRules(ruleset),
      getDesign: (state, characterId) => toCharacterDesign(getRuleset(state), getById(state.characters, characterId)),
      item,
      rewards: {
        schema: createRulesetRewardSchema(ruleset),
        buildItemCommand: (who, design) => ({ type: "grantItem", who, item: design }),
      },
      adventure: createAdventureRules(ruleset),
      turnTimer: {
        listTimed: ({ fight, ending }) => (fight?.turn && !ending ? [fight.turn] : []),
        buildTimeoutCommand: (_state, [who]) => ({ type: "endTurn", who }),
      },
      grantedOnly: MAGISTER_ONLY_FIELDS,
    },
    revisions: revisionRules,
    start: createInitialState,
    ...rules,
    fights: createFightRules(ruleset, rules),
    view: createViewRules(ruleset),
    prompts: (state) => listPrompts(getRuleset(state), state),
    narrate: ruleset.narrate ?? ((state, event) => narrate(getRuleset(state), state, event)),
    forecast: buildForecast,
    summary: (state) => buildSummary(getRuleset(state), state),
    reveals: isRevealingEvent,
    standsAlone: isIndependentEvent,
    isUndoExempt: isUndoExemptCastCommand,
  };
}
