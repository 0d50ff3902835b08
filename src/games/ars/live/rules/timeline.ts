import { dequal } from "dequal/lite";
import type { Refusal } from "../../../../engine/refusal.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { findPartitionPoint } from "../../../../util/binary-search.ts";
import { cloneAsJson } from "../../../../util/json-clone.ts";
import type { Steps } from "../../../../util/steps.ts";
import { isInPlay } from "./clock.ts";
import type { LiveEvent } from "./events.ts";
import { findFormerBuild, getBuildAt } from "./former-builds.ts";
import { type Judgement, judgeDeed } from "./judging/judge-deed.ts";
import { computeRecoveredCondition } from "./recovery.ts";
import type { LiveRuleset } from "./ruleset.ts";
import {
  type CardCondition,
  type Condition,
  createHistory,
  type FieldEntry,
  findSubject,
  getOwnProperty,
  type LiveState,
  type Moment,
  RECOVERY_ORDER,
  type Step,
  type Verdict,
} from "./state.ts";

/** An entry that has no verdict yet. */
export type UnjudgedEntry = Omit<FieldEntry, "verdict">;

type History = readonly Step<unknown>[];

/** A card has no stored history while the entry that creates it is judged. */
const NEW_CARD_HISTORY: History = createHistory(null);

export const toRecoveryMoment = (at: number): Moment => ({ at, order: RECOVERY_ORDER });

export const compareMoments = (left: Moment, right: Moment) => left.at - right.at || left.order - right.order;

const countStepsBefore = (history: History, moment: Moment) =>
  findPartitionPoint(history, (step) => compareMoments(step, moment) < 0);

export const countStepsThrough = (history: History, moment: Moment) =>
  findPartitionPoint(history, (step) => compareMoments(step, moment) <= 0);

const findStepBefore = (history: History, moment: Moment) => history[countStepsBefore(history, moment) - 1];

export const findStepAfter = (history: History, moment: Moment) => history[countStepsThrough(history, moment)];

/** Returns the condition of the character or card `id` just before `moment`. */
export function getValueBefore(state: LiveState, id: string, moment: Moment): unknown {
  return findStepBefore(findSubject(state, id)?.history ?? [], moment)?.value;
}

function findSnapshot(state: LiveState, id: string, moment: Moment, condition: unknown) {
  const character = getOwnProperty(state.characters, id);
  return character && { id, build: getBuildAt(character, moment), condition: condition as Condition };
}

/** Judges `entry` with its subjects in the conditions that `getValue` returns. */
export function judgeEntry(
  ruleset: LiveRuleset,
  state: LiveState,
  entry: UnjudgedEntry,
  getValue: (id: string) => unknown,
): Judgement | Refusal {
  const { at, deed, subjects, options, waived } = entry;
  return judgeDeed(ruleset, deed, {
    at,
    options,
    waived,
    isInPlay: isInPlay(state.clock.periods, at),
    findCharacter: (id) => (subjects.includes(id) ? findSnapshot(state, id, entry, getValue(id)) : undefined),
    findCard: (id) => getValue(id) as CardCondition | undefined,
  });
}

type ReplayTask = Moment & ({ entry: UnjudgedEntry } | { recoveringId: string });

/**
 * Recomputes characters and cards from a given moment. It follows a subject only while its value differs from the
 * stored one, so its cost is proportional to the entries whose inputs change.
 */
export class TimelineReplay {
  readonly #ruleset: LiveRuleset;
  readonly #state: LiveState;
  /** Copies of the histories that differ from the stored ones, by subject id. They share their unchanged steps. */
  readonly #histories = new Map<string, History>();
  /** Ids of the entries that are queued or removed. */
  readonly #visitedEntryIds = new Set<string>();
  readonly #queue: ReplayTask[] = [];
  readonly #verdicts = new Map<UnjudgedEntry, Verdict>();

  constructor(ruleset: LiveRuleset, state: LiveState) {
    this.#ruleset = ruleset;
    this.#state = state;
  }

  /** Queues a new entry, or a modified existing one, for judging. */
  addEntry(entry: UnjudgedEntry): this {
    this.#visitedEntryIds.add(entry.id);
    this.#scheduleTask({ at: entry.at, order: entry.order, entry });
    return this;
  }

  /** Replays the subjects of `entry` without it. */
  removeEntry(entry: FieldEntry): this {
    this.#visitedEntryIds.add(entry.id);
    for (const id of entry.subjects) {
      this.#replaceStep(id, entry, undefined);
      this.#propagateChange(id, entry, true);
    }
    return this;
  }

  /** Queues the recovery at the time `at` for the character `id`. */
  addRecovery(id: string, at: number): void {
    this.#scheduleTask({ at, order: RECOVERY_ORDER, recoveringId: id });
  }

  /** Returns the verdicts, and the events that correct the affected histories and earlier verdicts. */
  *run(): Steps<{ verdicts: Map<UnjudgedEntry, Verdict>; corrections: LiveEvent[] }> {
    // The queue grows during iteration, but only after the current index.
    for (const task of this.#queue) {
      if ("entry" in task) this.#replayEntry(task.entry);
      else this.#replayRecovery(task.recoveringId, task);
      yield;
    }
    const corrections: LiveEvent[] = [];
    for (const [{ id, waived }, verdict] of this.#verdicts) {
      const storedEntry = getOwnProperty(this.#state.entries, id);
      const isSame =
        !storedEntry || (storedEntry.waived === waived && dequal(storedEntry.verdict, cloneAsJson(verdict)));
      if (!isSame) corrections.push({ type: "entryRejudged", entry: id, verdict, waived });
    }
    for (const [subject, history] of this.#histories) {
      const storedHistory = this.#getStoredHistory(subject);
      let keep = 0;
      while (keep < history.length && history[keep] === storedHistory[keep]) keep++;
      corrections.push({ type: "historyChanged", subject, keep, steps: history.slice(keep) });
    }
    return { verdicts: this.#verdicts, corrections };
  }

  #scheduleTask(task: ReplayTask): void {
    const index = findPartitionPoint(this.#queue, (queuedTask) => compareMoments(queuedTask, task) <= 0);
    this.#queue.splice(index, 0, task);
  }

  #getStoredHistory(id: string): History {
    return findSubject(this.#state, id)?.history ?? NEW_CARD_HISTORY;
  }

  #getHistory(id: string): History {
    return this.#histories.get(id) ?? this.#getStoredHistory(id);
  }

  #getValueBefore(id: string, moment: Moment): unknown {
    return findStepBefore(this.#getHistory(id), moment)?.value;
  }

  /** Sets the step of the subject `id` at `moment`, or deletes it if `step` is undefined. */
  #replaceStep(id: string, moment: Moment, step: Step<unknown> | undefined): void {
    const history = this.#getHistory(id);
    const [start, end] = [countStepsBefore(history, moment), countStepsThrough(history, moment)];
    if (dequal(start < end ? history[start] : undefined, step)) return;
    this.#histories.set(id, history.toSpliced(start, end - start, ...(step ? [step] : [])));
  }

  /**
   * Queues what follows `moment` for the subject `id`, unless its value is now the stored one. `mayRecover` is false
   * after a recovery that had no effect, since those after it have none either until the next step or edit.
   */
  #propagateChange(id: string, moment: Moment, mayRecover: boolean): void {
    const [history, storedHistory] = [this.#getHistory(id), this.#getStoredHistory(id)];
    if (history === storedHistory) return;
    const nextIndex = countStepsThrough(history, moment);
    const nextStep = history[nextIndex];
    const recoveryAt = mayRecover && this.#findRecoveryAfter(id, moment);
    if (!nextStep && !recoveryAt) return;
    const storedStep = storedHistory[countStepsThrough(storedHistory, moment) - 1];
    if (dequal(history[nextIndex - 1]?.value, storedStep?.value)) return;

    const isRecoveryNext = recoveryAt && !(nextStep && nextStep.at < recoveryAt);
    const { at, entry } = isRecoveryNext ? { at: recoveryAt, entry: undefined } : (nextStep as Step<unknown>);
    // Comparing the times ends the replay even of an imported history that is not sorted.
    if (!entry && at > moment.at) this.addRecovery(id, at);
    if (entry && !this.#visitedEntryIds.has(entry)) this.addEntry(this.#state.entries[entry] as FieldEntry);
  }

  #findRecoveryAfter(id: string, moment: Moment): number | undefined {
    const { characters, recoveries } = this.#state;
    if (!Object.hasOwn(characters, id)) return undefined;
    return recoveries[findPartitionPoint(recoveries, (at) => at <= moment.at)];
  }

  #replayEntry(entry: UnjudgedEntry): void {
    const { id, at, order, subjects } = entry;
    const result = judgeEntry(this.#ruleset, this.#state, entry, (subject) => this.#getValueBefore(subject, entry));
    this.#verdicts.set(entry, isRefusal(result) ? { clash: result.refused } : { told: result.told });
    // A clash stays in each history, since an earlier entry may still arrive and make it valid.
    for (const subject of subjects) {
      const changedValue = isRefusal(result) ? undefined : result.after.get(subject);
      const value = changedValue ? cloneAsJson(changedValue) : this.#getValueBefore(subject, entry);
      this.#replaceStep(subject, entry, { at, order, entry: id, value });
      this.#propagateChange(subject, entry, true);
    }
  }

  #replayRecovery(id: string, moment: Moment): void {
    const character = findSnapshot(this.#state, id, moment, this.#getValueBefore(id, moment));
    const value = character && computeRecoveredCondition(this.#ruleset, character, this.#state.options);
    const hasEffect = !dequal(value, character?.condition);
    this.#replaceStep(id, moment, hasEffect ? { at: moment.at, order: moment.order, value } : undefined);
    const storedCharacter = getOwnProperty(this.#state.characters, id);
    const isRevisedLater = storedCharacter !== undefined && findFormerBuild(storedCharacter, moment) !== undefined;
    this.#propagateChange(id, moment, hasEffect || isRevisedLater);
  }
}
