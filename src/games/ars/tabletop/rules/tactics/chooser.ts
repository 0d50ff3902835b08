import type { Tactics } from "../../../../../engine/fights.ts";
import type { TableRuleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState } from "../state.ts";
import { chooseByLookahead } from "./lookahead/search.ts";
import type { TACTIC_NAMES } from "./names.ts";
import { createTacticChooser } from "./tactic-chooser.ts";
import { TACTICS, type Tactic } from "./tactics.ts";

type TacticName = (typeof TACTIC_NAMES)[number];

const ALL_TACTICS: Record<TacticName, Tactic> = { ...TACTICS, lookahead: chooseByLookahead };

/** Returns the function that chooses each command of one fight, by the tactic that `tactics` names for its actor. */
export const createChooser = (ruleset: TableRuleset, state: ArsState, tactics: Tactics): (() => ArsCommand) =>
  createTacticChooser(ruleset, state, (actorId) => ALL_TACTICS[tactics.get(actorId) as TacticName]);
