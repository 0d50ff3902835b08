import type { Message } from "../../i18n/message.ts";
import { hashJson } from "../../util/hash-json.ts";
import { EVERYONE, MAGISTER_ONLY, type SeatId } from "../audience.ts";
import type { ViewFragment } from "../views/view-fragment.ts";
import { findBestHero, isAtRest, listOpenChoices } from "./choices.ts";
import { isSatisfied } from "./conditions.ts";
import { type Hint, isStateTrigger } from "./design.ts";
import { listAwaitedHeroIds, VOTE_TIMEOUT_MS } from "./director.ts";
import {
  type AdventureRun,
  type AdventureSource,
  filterStanding,
  findRun,
  getSceneAdventure,
  isFightInProgress,
  listHeroes,
} from "./run.ts";
import { listTriggers } from "./settle.ts";
import type { AdventureSettings, Ending } from "./state.ts";

export interface ChoiceView {
  id: string;
  text: string;
  /** The test is made by the first hero that a voter put forward, or else by the best one. */
  test?: {
    label: Message;
    /** What each standing hero would face, by id, in a game that can say. */
    heroLabels?: Record<string, Message>;
    bestHeroId: string | undefined;
    volunteerId: string | undefined;
  };
  voters: SeatId[];
}

export interface HintView extends Omit<Hint, "when"> {
  id: string;
}

/** The view fragment "adventure". With a Magister, only the Magister has it. */
export interface AdventureView extends AdventureSettings {
  /** What is in progress. Choices are open only at rest. */
  phase: "test" | "fight" | "effects" | "rest";
  choices: ChoiceView[];
  /** The time at which the votes are counted even if some are missing. Absent until the first vote. */
  voteDeadline?: number;
  /** The heroes who must act before play can go on. */
  awaitedHeroIds: string[];
  ending: Ending | null;
  /** Why the adventure cannot go on. */
  stallReason: Message | null;
  /** Whether nothing that the players could do leads on. */
  isDeadEnd: boolean;
}

export interface AdventureViewSchema {
  adventure?: AdventureView;
  /** The hints that apply now, in the author's order. */
  hints?: HintView[];
  /** Everyone's, unlike `adventure`. */
  adventureEnding?: Ending | null;
  /** The Magister's. */
  adventureFlags?: string[];
}

/** Lists the triggers that the heroes could still set off in this scene by what they do. */
const listArmedTriggers = (run: AdventureRun) =>
  listTriggers(run).filter(
    ({ trigger, isSpent }) =>
      !isSpent &&
      (trigger.on === "condition" || isSatisfied(run, trigger.when)) &&
      // A victory needs a fight, which the heroes can start by finding a foe.
      (isStateTrigger(trigger) ||
        (trigger.on === "victory" && run.rules.exploration?.chooseCommand(run.table.play, trigger))),
  );

/** Whether nothing that the players could do leads on. */
export const isDeadEnd = (run: AdventureRun, openChoices: readonly unknown[] = listOpenChoices(run)) =>
  !run.adventure.isAutoplayOnly &&
  isAtRest(run) &&
  openChoices.length === 0 &&
  listArmedTriggers(run).length === 0 &&
  run.rules.listAwaited(run.table.play).length === 0;

function buildHeroLabels(run: AdventureRun, test: object): Record<string, Message> | undefined {
  const { describeAttempt } = run.rules;
  if (!describeAttempt) return undefined;
  const heroes = filterStanding(run, listHeroes(run));
  return Object.fromEntries(heroes.map(({ id }) => [id, describeAttempt(run.table.play, id, test)]));
}

function buildChoiceViews(run: AdventureRun): ChoiceView[] {
  return listOpenChoices(run).map(({ id, choice: { text, test } }) => {
    const votes = run.adventure.votes.filter(({ choiceId }) => choiceId === id);
    const testView = test && {
      label: run.rules.describeTest(test),
      heroLabels: buildHeroLabels(run, test),
      bestHeroId: findBestHero(run, test, text)?.id,
      volunteerId: votes.find(({ actorId }) => actorId)?.actorId,
    };
    return { id, text, ...(testView && { test: testView }), voters: votes.map(({ seat }) => seat) };
  });
}

function getPhase(run: AdventureRun): AdventureView["phase"] {
  if (run.adventure.pendingTest) return "test";
  if (isFightInProgress(run)) return "fight";
  return isAtRest(run) ? "rest" : "effects";
}

export function buildAdventureFragments(source: AdventureSource): ViewFragment<AdventureViewSchema>[] {
  const run = findRun(source);
  if (!run) return [];
  const { autoplay, difficulty, ending, stallReason, flags, votes, lastEntryAt, isAutoplayOnly } = run.adventure;
  const choices = buildChoiceViews(run);
  const hints = (getSceneAdventure(run).hints ?? [])
    .filter(({ when }) => isSatisfied(run, when))
    .map(({ text, control }) => ({ id: hashJson(text), text, control }));
  return [
    {
      key: "adventure",
      audience: run.table.owner === undefined ? MAGISTER_ONLY : EVERYONE,
      value: {
        autoplay,
        difficulty,
        isAutoplayOnly,
        phase: getPhase(run),
        choices,
        ...(votes.length > 0 && { voteDeadline: lastEntryAt + VOTE_TIMEOUT_MS }),
        awaitedHeroIds: listAwaitedHeroIds(run),
        ending,
        stallReason,
        isDeadEnd: isDeadEnd(run, choices),
      },
    },
    { key: "hints", audience: EVERYONE, value: hints },
    { key: "adventureEnding", audience: EVERYONE, value: ending },
    { key: "adventureFlags", audience: MAGISTER_ONLY, value: flags },
  ];
}
