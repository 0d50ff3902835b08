import { isUndoExemptCastCommand } from "../../../engine/characters/handlers.ts";
import type { Game } from "../../../engine/game.ts";
import { getById } from "../../../engine/lookup.ts";
import { adventure } from "./adventure/index.ts";
import { listCreationIssues } from "./character/creation.ts";
import { toCharacterDesign } from "./character/design.ts";
import { decide } from "./decide.ts";
import { demo } from "./demo.ts";
import type { TrinityEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { narrate } from "./narration/narrate.ts";
import { buildSheet, buildSummary } from "./narration/sheet.ts";
import { revisions } from "./revisions.ts";
import { scenes } from "./scenes.ts";
import {
  type CharacterDesign,
  characterSchema,
  commandSchema,
  optionsSchema,
  resourceSchema,
  rewardSchema,
  type TrinityCommand,
} from "./schemas.ts";
import { isIndependentEvent, revealsSecret } from "./secrecy.ts";
import { settle } from "./settle.ts";
import { createInitialState, type TrinityState } from "./state.ts";
import { fights } from "./tactics/fights.ts";
import { isTextField } from "./text-fields.ts";
import { listPrompts, viewRules } from "./view.ts";

export const trinity: Game<TrinityState, TrinityCommand, TrinityEvent, CharacterDesign> = {
  id: "trinity",
  title: "Trinity",
  magister: "seat.storyGuide",
  commands: commandSchema,
  options: optionsSchema,
  optionLabels: {
    oddConsequences: "trinity.ui.option.oddConsequences",
    bonusDice: "trinity.ui.option.bonusDice",
    spending: "trinity.ui.option.spending",
  },
  characters: { schema: characterSchema, listIssues: (design) => listCreationIssues(design, true), sheet: buildSheet },
  tabletop: {
    scenes,
    adventure,
    turnTimer: { listTimed: adventure.listAwaited, buildTimeoutCommand: (_state, who) => ({ type: "autoplay", who }) },
    getDesign: ({ characters }, characterId) => toCharacterDesign(getById(characters, characterId)),
    item: resourceSchema,
    rewards: { schema: rewardSchema, buildItemCommand: (who, resource) => ({ type: "grant", who, resource }) },
  },
  revisions,
  start: createInitialState,
  decide,
  evolve,
  settle,
  fights,
  view: viewRules,
  isTextField,
  prompts: listPrompts,
  narrate,
  summary: buildSummary,
  reveals: revealsSecret,
  standsAlone: isIndependentEvent,
  isUndoExempt: isUndoExemptCastCommand,
  demo,
};
