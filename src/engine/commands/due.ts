import { createMessage } from "../../i18n/message.ts";
import type { Steps } from "../../util/steps.ts";
import { decideChoice } from "../adventure/choices.ts";
import { findTactic } from "../adventure/difficulty.ts";
import { type Direction, type DirectorOptions, findDirection } from "../adventure/director.ts";
import { planStep, type StepPlan } from "../adventure/effects.ts";
import { type AdventureRun, type AdventureSource, findRun } from "../adventure/run.ts";
import { type AdventureEvent, evolveAdventure } from "../adventure/state.ts";
import { EVERYONE, MAGISTER_ONLY } from "../audience.ts";
import type { Game, Tagged } from "../game.ts";
import { createLogLines, type Entry } from "../log/entry.ts";
import { unwrapRefusal } from "../refusal.ts";
import type { TableState } from "../table-state.ts";
import { getTimeoutTime } from "../turn-timer/state.ts";
import { applyTimeout } from "../turn-timer/timeout.ts";
import { applyChosenCommand, applyCommand, applyGameCommand, type EntryContent, finishEntry } from "./apply.ts";
import type { CommandContext } from "./command-context.ts";

export interface DueOptions extends DirectorOptions {
  /** Overrides the game's choice of an automatic action, such as with one that a worker thread found. */
  chooseCommand?(run: AdventureRun, actorId: string | null): object;
}

/** Returns the time from which `submitDueCommand` has something to submit, if the state does not change. */
export function getDueTime(source: AdventureSource, options: DirectorOptions = {}): number | undefined {
  const run = findRun(source);
  const dueTime = (run ? findDirection(run, options) : source.game.due?.(source.table.play))?.at;
  const timeoutTime = getTimeoutTime(source.table);
  return timeoutTime === undefined ? dueTime : Math.min(timeoutTime, dueTime ?? timeoutTime);
}

function planDirection(run: AdventureRun, direction: Direction, { chooseCommand }: DueOptions): StepPlan {
  switch (direction.kind) {
    case "step":
      return planStep(run, direction.step);
    case "action":
      return {
        commands: [
          chooseCommand?.(run, direction.actorId) ??
            run.rules.chooseCommand(run.table.play, direction.actorId, findTactic(run, direction.actorId)),
        ],
      };
    case "idleAction":
      return { commands: [direction.idleCommand] };
    case "choice": {
      const { event, line } = decideChoice(run, direction.openChoice, direction.actorId);
      return { events: [event], lines: [line] };
    }
    case "stall": {
      const { reason } = direction;
      return {
        events: [{ type: "adventureStalled", reason }],
        lines: [{ audience: EVERYONE, text: reason, tone: "bad" }],
      };
    }
  }
}

/**
 * Applies `direction` as the content of one entry. A refused effect is skipped, with a line for the Magister. A refused
 * action stalls the adventure, since it would be chosen again.
 */
function* applyDirection(
  run: AdventureRun,
  commandContext: CommandContext,
  direction: Direction,
  options: DueOptions,
): Steps<EntryContent> {
  const { game, table } = run;
  const { commands = [], events = [], lines = [] } = planDirection(run, direction, options);
  const content: EntryContent = { scope: "table", events: [], lines: [...lines], undoableBy: "nobody", wasDue: true };
  let adventureEvents: AdventureEvent[] = events;
  const apply = direction.kind === "step" ? applyCommand : applyChosenCommand;
  for (const command of commands)
    try {
      const result = yield* apply(game, table, commandContext, command as Tagged);
      content.scope = result.scope;
      for (const event of result.events) content.events.push(event);
      for (const logLine of result.lines) content.lines.push(logLine);
    } catch (error) {
      const { refused: reason } = unwrapRefusal(error);
      content.lines.push(...createLogLines(MAGISTER_ONLY, "adventure.log.refused", { reason }, "bad"));
      const stall = { type: "adventureStalled", reason: createMessage("adventure.stall.refused") } as const;
      adventureEvents = direction.kind === "step" ? [] : [stall];
    }
  if (direction.kind === "step") adventureEvents = [{ type: "adventureStepTaken" }, ...adventureEvents];
  for (const event of adventureEvents) {
    evolveAdventure(table, event);
    content.events.push(event);
  }
  return content;
}

/**
 * Submits the game's scheduled command, the adventure's next step or the turn timer's timeout, if one is due.
 * Returns undefined otherwise. `commandContext.seat` must be the Magister's.
 */
export function* submitDueCommand(
  game: Game,
  table: TableState,
  commandContext: CommandContext,
  options: DueOptions = {},
): Steps<Entry | undefined> {
  const run = findRun({ game, table, personal: commandContext.personal });
  const due = run ? findDirection(run, options) : game.due?.(table.play);
  if (!due || due.at > commandContext.now) {
    if ((getTimeoutTime(table) ?? Number.POSITIVE_INFINITY) > commandContext.now) return undefined;
    return finishEntry(game, table, commandContext, yield* applyTimeout(game, table, commandContext));
  }
  const content =
    "command" in due
      ? yield* applyGameCommand(game, table, commandContext, due.command)
      : yield* applyDirection(run as AdventureRun, commandContext, due, options);
  content.undoableBy = "nobody";
  content.wasDue = true;
  return finishEntry(game, table, commandContext, content);
}
