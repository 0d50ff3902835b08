import { z } from "zod";
import { LIMITS } from "../../../../engine/limits.ts";
import { getById } from "../../../../engine/lookup.ts";
import { createIntegerSchema } from "../../../../engine/validation/schemas.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { computeProbabilityAtLeast } from "../../../../odds/probability.ts";
import { memoize } from "../../../../util/memoize.ts";
import { type DicePool, groupSidesByApproach } from "../challenge/pool.ts";
import { buildBonusRule } from "../challenge/rolls.ts";
import { DIE_NAMES, formatLevel, getDieLevel } from "../dice.ts";
import { computeSuccessOdds } from "../odds/odds.ts";
import type { TrinityCommand } from "../schemas.ts";
import { createEntrant, type TrinityState } from "../state.ts";
import { suggestPool } from "../tactics/choose-pool.ts";

/** A task: one hero must build up as many successes as the level of `die` within `rounds`, which defaults to 1. */
export const testSchema = z.strictObject({
  die: z.enum(DIE_NAMES),
  rounds: createIntegerSchema(1, 9).optional(),
  /** Prefers a hero who has a player to one who plays itself. */
  forPlayers: z.boolean().optional(),
});

export type Test = z.output<typeof testSchema>;

export function describeTest({ die, rounds = 1 }: Test) {
  const level = getDieLevel(die);
  return createMessage("trinity.test", { level, die: formatLevel(level), rounds });
}

export function buildTestCommands(
  _state: TrinityState,
  heroId: string,
  { die, rounds = 1 }: Test,
  reason: string,
): TrinityCommand[] {
  // A truncated name would not match its translation.
  const name = reason.length <= LIMITS.nameLength ? reason : undefined;
  return [{ type: "startChallenge", name, who: [heroId], goals: [{ kind: "progress", die }], rounds }];
}

/** Returns the chance of `level` successes in `rounds` rolls of `pool`. The key is the JSON of these three. */
const computePassChance = memoize((key: string): number => {
  const [pool, level, rounds] = JSON.parse(key) as [DicePool, number, number];
  const odds = computeSuccessOdds(pool);
  if (rounds === 1) return computeProbabilityAtLeast(odds, level);
  let chance = 0;
  for (const { value, probability } of odds.outcomes)
    chance += probability * (value >= level ? 1 : computePassChance(JSON.stringify([pool, level - value, rounds - 1])));
  return Math.min(1, chance);
});

/** Above any chance, and equal for all played heroes, so that they take turns. */
const PLAYED_HERO_RATING = 2;

/**
 * Returns the exact chance that the hero passes with the suggested pool, if it spends nothing. With `forPlayers`, a
 * played hero has `PLAYED_HERO_RATING` instead.
 */
export function rateTest(state: TrinityState, heroId: string, { die, rounds = 1, forPlayers }: Test): number {
  const character = getById(state.characters, heroId);
  if (forPlayers && character.seat !== null) return PLAYED_HERO_RATING;
  const entrant = createEntrant(heroId);
  const participants = [{ character, entrant }];
  const placements = suggestPool(
    {
      state,
      challenge: { name: "", goals: [], rounds, round: 1, step: "assign", entrants: [entrant] },
      cast: state.characters,
      participants,
      activeParticipants: participants,
      isOpposed: false,
    },
    { character, entrant },
  );
  const pool = { ...groupSidesByApproach(placements), ...buildBonusRule(state.options, character.scores) };
  // Rounded, so that heroes with the same dice in other lanes tie.
  return Number(computePassChance(JSON.stringify([pool, getDieLevel(die), rounds])).toFixed(12));
}
