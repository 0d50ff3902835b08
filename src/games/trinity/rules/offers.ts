import type { Refusal } from "../../../engine/refusal.ts";
import { createMessage, type Message } from "../../../i18n/message.ts";
import { listAvailableCancels } from "./challenge/cancelling.ts";
import {
  type ChallengeContext,
  hasUnspentCount,
  listOpponents,
  type Participant,
} from "./challenge/challenge-context.ts";
import { findProgressGoalIndex } from "./challenge/goals.ts";
import { type AvailableDie, type DicePool, listAvailableDice, type Placement } from "./challenge/pool.ts";
import {
  buildBonusRule,
  findBoostableDieIndex,
  findPendingBonusDie,
  getDiceCaps,
  listFailedDieNumbers,
  listSpendableApproaches,
  validateBonusPlacement,
  validateFreeSlot,
} from "./challenge/rolls.ts";
import { canRollImmediately, findPendingBlow, type Task } from "./challenge/tasks.ts";
import { isHindrance } from "./character/consequences.ts";
import { validateDetermination, validateInvoke } from "./character/determination.ts";
import type { OutcomeDesign } from "./schemas.ts";
import {
  APPROACHES,
  type Approach,
  type Blow,
  buildRecord,
  type Cancel,
  type Character,
  type PlacedDie,
  type Tally,
  type TrinityState,
} from "./state.ts";
import { type RankedBlowAnswer, rankBlowAnswers } from "./tactics/blow-answers.ts";
import { suggestPool } from "./tactics/choose-pool.ts";
import { chooseOutcomes } from "./tactics/tactics.ts";

/** For each approach, the reason that it is unavailable, or null if it is available. */
type ApproachRefusals = Record<Approach, Message | null>;

/** A character's pending task, with its available choices. */
export type TaskOffer =
  | { task: "declare" | "roll" }
  | { task: "assign"; spares: AvailableDie[]; suggested: Placement[]; canRoll: boolean; bonus: DicePool }
  | {
      task: "improve";
      bonus: { from: PlacedDie; closed: ApproachRefusals } | null;
      addDie: ApproachRefusals;
      /** The 1-based numbers of the dice that failed, as `reroll` takes them. */
      failed: number[];
      /** Each approach that can be spent, with the index of the die that it would turn into a success. */
      spendable: { approach: Approach; place: number }[];
      unspendable: Message | null;
    }
  | { task: "cancel"; open: Cancel[] }
  | { task: "resolve"; victims: string[]; hasTrack: boolean; suggested: OutcomeDesign[] }
  | { task: "setback"; count: number }
  | { task: "suffer"; blow: Blow; answers: RankedBlowAnswer[] };

/** The view fragment "offers/<id>". */
export interface TrinityOffers {
  due: TaskOffer | null;
  caps: Tally;
  /** Why Determination cannot be spent, or null if it can. */
  undetermined: Message | null;
  /** By trait id: why a hindrance cannot be invoked. */
  invoked: Record<string, Message>;
  suggested: string[];
  /** Whether the story guide can set this character's successes. */
  isCounted: boolean;
}

const collectRefusals = (validateApproach: (approach: Approach) => Refusal | undefined): ApproachRefusals =>
  buildRecord(APPROACHES, (approach) => validateApproach(approach)?.refused ?? null);

export function buildOffers(
  state: TrinityState,
  character: Character,
  task: Task | null,
  challengeContext?: ChallengeContext,
  participant?: Participant,
): TrinityOffers {
  const hindrances = character.traits.filter(isHindrance);
  const invoked: TrinityOffers["invoked"] = {};
  for (const trait of hindrances) {
    const violation = validateInvoke(state, trait);
    if (violation) invoked[trait.id] = violation.refused;
  }
  const blow = findPendingBlow(state, character);
  const roundOffer =
    challengeContext && participant && task && task !== "suffer"
      ? buildRoundOffer(challengeContext, participant, task)
      : null;
  return {
    due: blow ? { task: "suffer", blow, answers: rankBlowAnswers(state, character, blow) } : roundOffer,
    caps: participant ? getDiceCaps(participant) : character.scores,
    undetermined: validateDetermination(character)?.refused ?? null,
    invoked,
    isCounted:
      challengeContext !== undefined && participant !== undefined && hasUnspentCount(challengeContext, participant),
    suggested: hindrances.map(({ id }) => id).filter((id) => state.suggested.includes(id)),
  };
}

function buildRoundOffer(
  challengeContext: ChallengeContext,
  participant: Participant,
  task: Exclude<Task, "suffer">,
): TaskOffer {
  const { character, entrant } = participant;
  const { options } = challengeContext.state;
  switch (task) {
    case "assign":
      return {
        task,
        spares: listAvailableDice(challengeContext, character),
        suggested: suggestPool(challengeContext, participant),
        canRoll: canRollImmediately(challengeContext, participant),
        bonus: buildBonusRule(options, getDiceCaps(participant)),
      };
    case "improve": {
      const spendable = listSpendableApproaches(options, participant).map((approach) => ({
        approach,
        place: findBoostableDieIndex(participant, approach),
      }));
      const sourceDie = findPendingBonusDie(entrant);
      return {
        task,
        bonus: sourceDie
          ? {
              from: sourceDie,
              closed: collectRefusals((approach) => validateBonusPlacement(options, participant, sourceDie, approach)),
            }
          : null,
        addDie: collectRefusals((approach) => validateFreeSlot(options, participant, approach)),
        failed: listFailedDieNumbers(entrant),
        spendable,
        unspendable:
          spendable.length > 0
            ? null
            : createMessage(entrant.spent ? "trinity.refusal.spentAlready" : "trinity.refusal.nothingToGain", {
                who: character.name,
              }),
      };
    }
    case "cancel":
      return { task, open: listAvailableCancels(challengeContext, participant) };
    case "resolve":
      return {
        task,
        victims: listOpponents(challengeContext, character).flatMap((opponent) =>
          opponent.character.isPool ? [] : opponent.character.id,
        ),
        hasTrack: findProgressGoalIndex(challengeContext.challenge, character.side) >= 0,
        suggested: chooseOutcomes(challengeContext, participant),
      };
    case "setback":
      return { task, count: entrant.setbacks };
    default:
      return { task };
  }
}
