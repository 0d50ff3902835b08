import { createMessage } from "../../i18n/message.ts";
import { hashJson } from "../../util/hash-json.ts";
import { memoize } from "../../util/memoize.ts";
import { EVERYONE } from "../audience.ts";
import type { CastMember } from "../characters/member.ts";
import type { LogLine } from "../log/entry.ts";
import { isSatisfied } from "./conditions.ts";
import { type Choice, type Effect, getPartKey } from "./design.ts";
import { type AdventureRun, filterStanding, getSceneAdventure, isFightInProgress, listHeroes } from "./run.ts";
import type { AdventureEvent, Step, Vote } from "./state.ts";

export interface OpenChoice {
  /** Derived from its text, since its index would leak the choices that are closed. */
  id: string;
  name: string;
  /** Identifies it in the adventure. */
  key: string;
  choice: Choice;
}

/** Whether the adventure is between events: no effect, test or fight is in progress, and it has not ended. */
export function isAtRest(run: AdventureRun): boolean {
  const { queue, pendingTest, ending, stallReason } = run.adventure;
  if (run.rules.isBlocked?.(run.table.play)) return false;
  return queue.length === 0 && !pendingTest && !ending && !stallReason && !isFightInProgress(run);
}

const getChoiceId = memoize<string, string>(hashJson);

export function listOpenChoices(run: AdventureRun): OpenChoice[] {
  if (!isAtRest(run)) return [];
  const { sceneId, spentKeys } = run.adventure;
  return (getSceneAdventure(run).choices ?? []).flatMap((choice, index) => {
    const key = getPartKey(sceneId, "choices", index);
    const isOpen = !spentKeys.includes(key) && isSatisfied(run, choice.when);
    return isOpen ? { id: getChoiceId(choice.text), name: choice.text, key, choice } : [];
  });
}

/**
 * Returns the standing hero with the best chance in `test`. A tie goes to the played hero whose last test is the
 * oldest, so that the players take turns, or else to the first.
 */
export function findBestHero(run: AdventureRun, test: object, reason: string): CastMember | undefined {
  const heroes = filterStanding(run, listHeroes(run));
  const ratings = heroes.map(({ id }) => run.rules.rateTest(run.table.play, id, test, reason));
  const maxRating = Math.max(...ratings);
  const bestHeroes = heroes.filter((_, index) => ratings[index] === maxRating);
  const getRecency = ({ id }: CastMember) => run.adventure.testedHeroIds?.indexOf(id) ?? -1;
  const playedHeroes = bestHeroes.filter(({ seat }) => seat !== null);
  return playedHeroes.sort((left, right) => getRecency(left) - getRecency(right))[0] ?? bestHeroes[0];
}

export const toSteps = (effects: readonly Effect[] = [], actorId?: string): Step[] =>
  effects.map((effect) => ({ effect, actorId }));

/** `requestedActorId` is ignored unless it is a standing hero's. The best hero then makes the test. */
export function decideChoice(
  run: AdventureRun,
  { key, choice }: OpenChoice,
  requestedActorId?: string,
): { event: AdventureEvent; line: LogLine } {
  const { text, once, effects, test, success, failure } = choice;
  const requestedHero = filterStanding(run, listHeroes(run)).find(({ id }) => id === requestedActorId);
  const actorId = (requestedHero ?? (test && findBestHero(run, test, text)))?.id;
  const testSteps = test && actorId ? [{ text, test, success, failure, actorId }] : [];
  return {
    event: {
      type: "adventureChosen",
      key,
      steps: [...toSteps(effects, actorId), ...testSteps],
      spentKey: once ? key : undefined,
    },
    line: { audience: EVERYONE, text: createMessage("adventure.log.chosen", { text }), tone: "speech" },
  };
}

/** Returns the open choice with the most votes, and those votes. Among equals, the one that was voted for first wins. */
export function tallyVotes(run: AdventureRun): { openChoice: OpenChoice; votes: Vote[] } | undefined {
  const openChoices = listOpenChoices(run);
  const validVotes = run.adventure.votes.filter(({ seat }) => run.table.players.includes(seat));
  const tallies = [...Map.groupBy(validVotes, ({ choiceId }) => choiceId)].flatMap(([choiceId, votes]) => {
    const openChoice = openChoices.find(({ id }) => id === choiceId);
    return openChoice ? { openChoice, votes } : [];
  });
  return tallies.sort((left, right) => right.votes.length - left.votes.length)[0];
}
