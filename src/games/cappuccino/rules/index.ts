import { isRevealingCastEvent } from "../../../engine/characters/events.ts";
import { isUndoExemptCastCommand } from "../../../engine/characters/handlers.ts";
import type { Game } from "../../../engine/game.ts";
import { getById } from "../../../engine/lookup.ts";
import { adventureRules } from "./adventure/index.ts";
import { validatePhrases } from "./creation.ts";
import { decide } from "./decide.ts";
import { demo } from "./demo.ts";
import { toCharacterDesign } from "./design.ts";
import type { CappuccinoEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { narrate } from "./narration/narrate.ts";
import { buildSheet, buildSummary } from "./narration/sheet.ts";
import { revisionRules } from "./revisions.ts";
import { sceneRules } from "./scenes.ts";
import {
  type CappuccinoCommand,
  characterSchema,
  commandSchema,
  objectSchema,
  optionsSchema,
  rewardSchema,
} from "./schemas.ts";
import { isIndependentEvent } from "./secrecy.ts";
import { settle } from "./settle.ts";
import { type CappuccinoState, type CharacterDesign, createInitialState } from "./state.ts";
import { isTextField } from "./text-fields.ts";
import { turnTimerRules } from "./turn-timer.ts";
import { listPrompts, viewRules } from "./view.ts";

export const cappuccino: Game<CappuccinoState, CappuccinoCommand, CappuccinoEvent, CharacterDesign> = {
  id: "cappuccino",
  title: "ARS Cappuccino",
  magister: "seat.magister",
  commands: commandSchema,
  options: optionsSchema,
  optionLabels: { restTurns: "cappuccino.ui.restTurns" },
  characters: {
    schema: characterSchema,
    listIssues: ({ phrases }) => (phrases ? validatePhrases(phrases) : []),
    sheet: buildSheet,
  },
  tabletop: {
    scenes: sceneRules,
    getDesign: ({ characters }, characterId) => toCharacterDesign(getById(characters, characterId)),
    adventure: adventureRules,
    turnTimer: turnTimerRules,
    item: objectSchema,
    rewards: { schema: rewardSchema, buildItemCommand: (who, object) => ({ type: "addObject", who, object }) },
  },
  revisions: revisionRules,
  start: createInitialState,
  decide,
  evolve,
  settle,
  view: viewRules,
  isTextField,
  prompts: listPrompts,
  narrate,
  summary: buildSummary,
  reveals: isRevealingCastEvent,
  standsAlone: isIndependentEvent,
  isUndoExempt: isUndoExemptCastCommand,
  demo,
};
