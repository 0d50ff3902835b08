import { createTrialDice } from "../../dice/sources.ts";
import { findTactic } from "../../engine/adventure/difficulty.ts";
import { type AdventureRun, requireRun } from "../../engine/adventure/run.ts";
import type { Ending } from "../../engine/adventure/state.ts";
import { MAGISTER } from "../../engine/audience.ts";
import { applyChosenCommand, finishEntry } from "../../engine/commands/apply.ts";
import type { CommandContext } from "../../engine/commands/command-context.ts";
import { type DueOptions, submitDueCommand } from "../../engine/commands/due.ts";
import type { Entry } from "../../engine/log/entry.ts";
import type { MemoryTable } from "../../engine/memory-table.ts";
import { catchRefusal, isRefusal } from "../../engine/refusal.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { runToCompletion } from "../../util/steps.ts";
import { PLAYTEST_STEP_LIMIT } from "../limits.ts";
import { createParty } from "./party.ts";

/** A run has either an ending, which may be a defeat, or the reason why it is stuck. */
export type RunOutcome = { ending: Ending; stuckReason?: undefined } | { ending?: undefined; stuckReason: Message };

export interface RunResult {
  outcome: RunOutcome;
  /** The table as the run left it. */
  run: AdventureRun;
  stepCount: number;
}

interface RunOptions {
  seed: number;
  runNumber: number;
  tactic: string | undefined;
  /** Whether to skip the work that only a reader of the log needs. It changes no result. */
  isUnobserved: boolean;
  onEntry(entry: Entry, run: AdventureRun): void;
}

/** The difficulty sets the foes' tactic. The party's defaults to the one that foes have on normal. */
function createDueOptions({ game, adventure }: AdventureRun, tactic: string | undefined): DueOptions {
  const foeTactics = game.fights?.foeTactics;
  const partyTactic = tactic ?? foeTactics?.normal;
  const hasOneTactic = () => foeTactics?.[adventure.difficulty] === partyTactic;
  return {
    playsHeroes: true,
    chooseCommand: (run, actorId) =>
      run.rules.chooseCommand(
        run.table.play,
        actorId,
        hasOneTactic() ? partyTactic : (findTactic(run, actorId) ?? partyTactic),
      ),
  };
}

/** Plays the run with the 1-based `runNumber` on a copy of `stagedTable`, through the engine's director and commands. */
export function playRun(
  stagedTable: MemoryTable,
  { seed, runNumber, tactic, isUnobserved, onEntry }: RunOptions,
): RunResult {
  const { game } = stagedTable;
  const table = cloneAsJson(stagedTable.table);
  const personal = new Map(stagedTable.personal);
  const run = requireRun({ game, table, personal });
  const random = createTrialDice(seed, runNumber);
  const party = createParty(random);
  const dueOptions = createDueOptions(run, tactic);
  /** Only the entries that hold a scene's snapshot are read again. Retaining the others would slow garbage collection. */
  const snapshotEntries = new Map<number, Entry>();
  let stepCount = 0;
  let idCount = 0;
  const context: CommandContext = {
    id: "",
    seat: MAGISTER,
    now: 0,
    random,
    personal,
    isUnobserved,
    generateId: () => `${context.id}.${++idCount}`,
    readEntry: (sequence) => (snapshotEntries.get(sequence) ?? stagedTable.entries[sequence - 1]) as Entry,
  };

  /** Returns undefined if the run goes on. */
  function takeStep(): RunOutcome | undefined {
    const { ending, stallReason } = run.adventure;
    if (ending) return { ending };
    if (stallReason) return { stuckReason: stallReason };
    if (stepCount >= PLAYTEST_STEP_LIMIT)
      return { stuckReason: createMessage("playtest.stuck.steps", { limit: PLAYTEST_STEP_LIMIT }) };
    context.id = `e${table.sequence + 1}`;
    idCount = 0;
    let entry = runToCompletion(submitDueCommand(game, table, context, dueOptions));
    if (!entry) {
      const command = party.chooseCommand(run);
      if (!command) return { stuckReason: createMessage("playtest.stuck.deadEnd") };
      const result = catchRefusal(() =>
        finishEntry(game, table, context, runToCompletion(applyChosenCommand(game, table, context, command))),
      );
      if (isRefusal(result))
        return { stuckReason: createMessage("playtest.stuck.refused", { reason: result.refused }) };
      entry = result;
    }
    stepCount++;
    if (table.scenes.suspended.at(-1)?.sequence === entry.sequence) snapshotEntries.set(entry.sequence, entry);
    onEntry(entry, run);
    party.observeEntry(entry);
    return undefined;
  }

  for (;;) {
    const outcome = takeStep();
    if (outcome) return { outcome, run, stepCount };
  }
}
