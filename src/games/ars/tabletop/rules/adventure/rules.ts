import type { AdventureRules } from "../../../../../engine/adventure/rules.ts";
import { getMember } from "../../../../../engine/characters/cast-index.ts";
import type { ArsEvent } from "../events.ts";
import { resolveRuleset, type TableRuleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState } from "../state.ts";
import { chooseAwaitedCommand, listAwaited } from "./awaited.ts";
import { type ChoiceTest, createChoiceTestRules } from "./choice-tests.ts";
import { chooseExplorationCommand } from "./explorer.ts";
import { hasOpposingSides, readFightResult } from "./fights.ts";
import { chooseIdleCommand } from "./followers.ts";
import { matchTrigger, validateTrigger } from "./triggers.ts";

export function createAdventureRules(baseRuleset: TableRuleset): AdventureRules<ArsState, ChoiceTest, ArsEvent> {
  const getRuleset = ({ options }: ArsState) => resolveRuleset(baseRuleset, options);
  return {
    ...createChoiceTestRules(baseRuleset),

    isStanding: ({ characters }, { id }) => !getMember(characters, id).dead,
    listItemNames: ({ characters }, { id }) => getMember(characters, id).items.map(({ name }) => name),
    buildHarmCommands: (_state, { id: who }, amount): ArsCommand[] => [
      amount > 0 ? { type: "damage", who, amount } : { type: "heal", who, amount: -amount },
    ],

    fights: {
      buildStartCommands: (state): ArsCommand[] =>
        !state.fight && hasOpposingSides(state) ? [{ type: "startFight" }] : [],
      isInProgress: ({ fight }) => fight !== null,
      readResult: readFightResult,
    },

    exploration: {
      match: matchTrigger,
      validateTrigger,
      chooseIdleCommand: (state, memberId, leaderIds) =>
        chooseIdleCommand(getRuleset(state), state, memberId, leaderIds),
      chooseCommand: (state, trigger) => chooseExplorationCommand(getRuleset(state), state, trigger),
    },

    listAwaited: (state) => listAwaited(getRuleset(state), state),
    chooseCommand: (state, actorId, tactic) => chooseAwaitedCommand(getRuleset(state), state, actorId, tactic),
  };
}
