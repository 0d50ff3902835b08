import { isUndoExemptCastCommand } from "../../../engine/characters/handlers.ts";
import type { Game } from "../../../engine/game.ts";
import { getById } from "../../../engine/lookup.ts";
import { acceptTextFields } from "../../../engine/translation/text-fields.ts";
import { adventureRules } from "./adventure/index.ts";
import { validateSheet } from "./characteristics.ts";
import { decide } from "./decide.ts";
import { demo } from "./demo.ts";
import type { ArcEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { fitToOptions } from "./fit-to-options.ts";
import { narrate } from "./narration/narrate.ts";
import { buildSheet, buildSummary } from "./narration/sheet.ts";
import { revisions } from "./revisions.ts";
import { scenes } from "./scenes.ts";
import { type ArcCommand, characterSchema, commandSchema, optionsSchema, rewardSchema } from "./schemas.ts";
import { isIndependentEvent, isRevealingEvent } from "./secrecy.ts";
import { settle } from "./settle.ts";
import { type ArcState, type CharacterDesign, createInitialState } from "./state.ts";
import { computeForecast, listPrompts, viewRules } from "./view.ts";

export const arc: Game<ArcState, ArcCommand, ArcEvent, CharacterDesign> = {
  id: "arc",
  title: "ARC",
  magister: "seat.gm",
  commands: commandSchema,
  options: optionsSchema,
  optionLabels: {
    randomiser: "arc.ui.randomiser",
    secretDifficulties: "arc.ui.secretByDefault",
    difficulties: "arc.ui.table.difficulties",
    results: "arc.ui.table.results",
    aims: "arc.ui.table.aims",
    importances: "arc.ui.table.importances",
    opening: "arc.ui.openingValue",
    attributes: "arc.ui.table.attributes",
    twoDecksFrom: "arc.ui.twoDecks",
  },
  characters: { schema: characterSchema, listIssues: validateSheet, sheet: buildSheet },
  tabletop: {
    scenes,
    getDesign({ characters, options: tables }, characterId) {
      const { name, background, characteristics, importance } = getById(characters, characterId);
      return fitToOptions({ name, background, characteristics, importance: importance ?? undefined }, tables);
    },
    adventure: adventureRules,
    turnTimer: {
      listTimed: adventureRules.listAwaited,
      buildTimeoutCommand: (state, [heroId]) => adventureRules.chooseCommand(state, heroId),
    },
    rewards: { schema: rewardSchema },
    grantedOnly: ["importance"],
  },
  revisions,
  start: createInitialState,
  decide,
  evolve,
  settle,
  view: viewRules,
  isTextField: acceptTextFields("caption aim opening helps hinders base without attribute"),
  prompts: listPrompts,
  narrate,
  forecast: computeForecast,
  summary: buildSummary,
  reveals: isRevealingEvent,
  standsAlone: isIndependentEvent,
  isUndoExempt: isUndoExemptCastCommand,
  demo,
};
