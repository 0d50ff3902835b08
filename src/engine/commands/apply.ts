import { cloneAsJson } from "../../util/json-clone.ts";
import type { Steps } from "../../util/steps.ts";
import { buildReleaseCommand } from "../adventure/release-hero.ts";
import { findRun } from "../adventure/run.ts";
import { settleAdventure } from "../adventure/settle.ts";
import { MAGISTER, type SeatId } from "../audience.ts";
import { decideGrantReward, isGrantRewardCommand } from "../characters/grant-reward.ts";
import { createClassListEvent, decideClassList, isAddClassListCommand } from "../classroom/decide.ts";
import type { DecisionContext, Dice, Game, Tagged } from "../game.ts";
import { ENTRY_FORMAT, type Entry, type LogLine } from "../log/entry.ts";
import { isDisclosure } from "../log/retraction.ts";
import { extractPersonalData } from "../personal-data.ts";
import { isRefusal, type Refusal, RefusalError, refuse } from "../refusal.ts";
import { decideSceneCommand, isSceneCommand } from "../scenes/decide.ts";
import type { PlayState } from "../scenes/resume.ts";
import { evolveScenes, isSceneEvent, narrateScenes } from "../scenes/state.ts";
import { advanceToEntry, evolveTable, type TableState } from "../table-state.ts";
import { updateTurnTimer } from "../turn-timer/state.ts";
import { parseInput } from "../validation/issues.ts";
import type { CommandContext } from "./command-context.ts";
import { createManualDice, createSourceDice } from "./dice.ts";
import { updateRevisions } from "./revisions.ts";
import {
  assertNotPaused,
  decideTableCommand,
  isPlayCommand,
  type PlayCommand,
  TABLE_COMMAND_TYPES,
  type TableCommand,
  tableCommands,
} from "./table-commands.ts";
import type { TableDecision } from "./table-decision.ts";
import { applyUnobserved, parseRecurringCommand } from "./unobserved.ts";

/** Parses a game command. Throws a refusal if it is invalid, or if a pause blocks `seat`. */
export function parseGameCommand(game: Game, table: TableState, seat: SeatId, command: unknown): Tagged {
  const gameCommand = parseInput(game.commands, command);
  if (!game.isUndoExempt?.(gameCommand)) assertNotPaused(table, seat);
  return gameCommand;
}

export function createDecisionContext(
  table: TableState,
  { seat, now, random, generateId, personal }: Omit<CommandContext, "readEntry">,
  dice: Dice,
): DecisionContext {
  const allowsSeveralHeroes = table.owner !== undefined;
  return { actor: seat, players: table.players, allowsSeveralHeroes, now, dice, random, generateId, personal };
}

/** Applies the events of `decision` to `table` and to the personal data. */
function applyDecision(table: TableState, { personal }: CommandContext, decision: TableDecision): EntryContent {
  const events = cloneAsJson(decision.events).map((event) => extractPersonalData(personal, event));
  for (const event of cloneAsJson(events)) evolveTable(table, event);
  return { scope: "table", ...decision, events };
}

/** Applies a `decision` that no command made, and returns its entry. */
export const applyTableDecision = (table: TableState, commandContext: CommandContext, decision: TableDecision): Entry =>
  recordEntry(table, commandContext, applyDecision(table, commandContext, decision));

function applyTableCommand(
  game: Game,
  table: TableState,
  commandContext: CommandContext,
  command: Exclude<TableCommand, PlayCommand>,
  faces?: readonly number[],
): EntryContent {
  const dice = createDice(table, commandContext, faces);
  const decision = decideTableCommand(game, table, command, commandContext, dice);
  assertFacesUsed(dice, faces);
  const isRetraction = decision.undoes && isDisclosure(game, commandContext.readEntry(decision.undoes.sequence));
  return applyDecision(table, commandContext, {
    ...decision,
    ...getRealDiceFlag(faces),
    ...(isRetraction && { retracts: true }),
  });
}

/** Validates and decides an untrusted `command`, and applies its events. Throws a refusal before any change. */
export function* applyCommand(
  game: Game,
  table: TableState,
  commandContext: CommandContext,
  command: unknown,
  faces?: readonly number[],
): Steps<EntryContent> {
  const isTableCommand = TABLE_COMMAND_TYPES.has((command as Partial<Tagged> | null)?.type);
  const tableCommand = isTableCommand ? parseInput(tableCommands, command) : undefined;
  if (tableCommand && !isPlayCommand(tableCommand))
    return applyTableCommand(game, table, commandContext, tableCommand, faces);
  if (tableCommand?.type === "releaseHero") {
    const { seat, personal } = commandContext;
    const release = buildReleaseCommand({ game, table, personal }, seat, tableCommand.who);
    const content = yield* applyGameCommand(game, table, { ...commandContext, seat: MAGISTER }, release, faces);
    return content.commandType ? { ...content, commandType: tableCommand.type } : content;
  }
  if (tableCommand?.type === "addClassList") {
    const content = yield* applyGameCommand(game, table, commandContext, tableCommand, faces);
    const listEvent = createClassListEvent(commandContext.id, tableCommand, content.events);
    return { ...content, events: [...content.events, extractPersonalData(commandContext.personal, listEvent)] };
  }
  const gameCommand =
    tableCommand ??
    (commandContext.isUnobserved
      ? parseRecurringCommand(game, command)
      : parseGameCommand(game, table, commandContext.seat, command));
  return yield* applyGameCommand(game, table, commandContext, gameCommand, faces);
}

/**
 * Like `applyCommand`, for a command that the game's own rules chose. An unobserved one is not parsed, and a game that
 * the simulator plays needs no copy of its events.
 */
export function* applyChosenCommand(
  game: Game,
  table: TableState,
  commandContext: CommandContext,
  command: Tagged,
): Steps<EntryContent> {
  if (!commandContext.isUnobserved || TABLE_COMMAND_TYPES.has(command.type) || isSceneCommand(command))
    return yield* applyCommand(game, table, commandContext, command);
  const context = createDecisionContext(table, commandContext, createSourceDice(commandContext.random));
  const events = game.decide(table.play, command, context);
  if (isRefusal(events)) throw new RefusalError(events);
  return applyUnobserved(game, table, context, events, game.fights ? (event) => event : cloneAsJson);
}

/** Returns generated dice, or the real `faces`. */
function createDice(table: TableState, { seat, random }: CommandContext, faces: readonly number[] | undefined) {
  if (faces?.length && !table.settings.realDice && seat !== MAGISTER) refuse("refusal.realDiceOff");
  return faces ? createManualDice(faces) : createSourceDice(random);
}

function assertFacesUsed({ rollCount }: { rollCount: number }, faces: readonly number[] | undefined): void {
  if (faces && faces.length > rollCount) refuse("refusal.tooManyDice", { given: faces.length, used: rollCount });
}

/** A command with more events than this may be paused between them. */
const MAX_EVENTS_PER_STEP = 50;

/**
 * Undo skips a change of a hero's players, as it skips a new seat, when a listed child joins or in an adventure with no
 * Magister. It would otherwise leave a player with no hero.
 */
const isHeroHandover = ({ owner, adventure }: TableState, { isJoining }: CommandContext, events: readonly Tagged[]) =>
  (isJoining || (owner !== undefined && adventure !== undefined)) &&
  events.every(({ type }) => type === "characterSeated");

const getRealDiceFlag = (faces?: readonly number[]) => (faces?.length ? { realDice: true as const } : {});

export function* applyGameCommand(
  game: Game,
  table: TableState,
  commandContext: CommandContext,
  command: Tagged,
  faces?: readonly number[],
): Steps<EntryContent> {
  const dice = createDice(table, commandContext, faces);
  const context = createDecisionContext(table, commandContext, dice);
  let newEvents: Tagged[] | Refusal;
  if (isSceneCommand(command)) newEvents = decideSceneCommand(game, table, commandContext, command, context);
  else if (isGrantRewardCommand(command))
    newEvents = decideGrantReward(game, table.play as PlayState, command, context);
  else if (isAddClassListCommand(command)) newEvents = decideClassList(game, table.play as PlayState, command, context);
  else if (game.decideInSteps) newEvents = yield* game.decideInSteps(table.play, command, context);
  else newEvents = game.decide(table.play, command, context);
  if (isRefusal(newEvents)) throw new RefusalError(newEvents);
  assertFacesUsed(dice, faces);
  if (commandContext.isUnobserved) return applyUnobserved(game, table, context, newEvents, cloneAsJson);

  const events: Tagged[] = [];
  const logLines: LogLine[] = [];
  let standsAlone = true;
  for (; newEvents.length > 0; newEvents = game.settle(table.play, context, newEvents)) {
    const mayPause = newEvents.length > MAX_EVENTS_PER_STEP;
    const firstIndex = events.length;
    // New events may share objects with the state, and the state may retain and mutate those that it is given.
    for (const event of newEvents) {
      events.push(cloneAsJson(extractPersonalData(commandContext.personal, event)));
      if (mayPause) yield;
    }
    for (const storedEvent of events.slice(firstIndex)) {
      if (mayPause) yield;
      const event = cloneAsJson(storedEvent);
      if (isSceneEvent(event)) {
        logLines.push(...cloneAsJson(narrateScenes(event)));
        evolveScenes(game, table, event, table.sequence + 1);
        continue;
      }
      const eventLines = game.narrate(table.play, event);
      if (eventLines.length > 0) logLines.push(...cloneAsJson(eventLines));
      standsAlone &&= game.standsAlone?.(table.play, event) ?? false;
      game.evolve(table.play, event);
    }
  }

  const isIrreversibleByPlayer = dice.rollCount > 0 || events.some((event) => game.reveals(event));
  const isUndoExempt =
    events.length === 0 || game.isUndoExempt?.(command) || isHeroHandover(table, commandContext, events);
  const undoableBy = isUndoExempt ? "nobody" : isIrreversibleByPlayer ? "magister" : "sender";
  return {
    scope: "game",
    events,
    lines: logLines,
    undoableBy,
    ...(isUndoExempt ? {} : { commandType: command.type }),
    ...(standsAlone ? { standsAlone } : {}),
    ...getRealDiceFlag(faces),
  };
}

/** `seat` replaces the sender's. */
export type EntryContent = Omit<Entry, "format" | "sequence" | "id" | "seat" | "at"> & { seat?: SeatId };

function recordEntry(table: TableState, { id, seat, now }: CommandContext, content: EntryContent): Entry {
  const entry: Entry = { format: ENTRY_FORMAT, sequence: table.sequence + 1, id, seat, at: now, ...content };
  advanceToEntry(table, entry);
  return entry;
}

/** Adds to `content`, which has been applied, what follows from it in the table's adventure, and returns its entry. */
export function finishEntry(
  game: Game,
  table: TableState,
  commandContext: CommandContext,
  content: EntryContent,
): Entry {
  // An entry that undo skips must apply to any state, so it cannot set off a trigger.
  const isPlay = content.undoableBy !== "nobody" || content.wasDue;
  const run = isPlay && findRun({ game, table, personal: commandContext.personal });
  if (run) {
    const { events, lines } = settleAdventure(run, content.events);
    for (const event of events) content.events.push(commandContext.isUnobserved ? event : cloneAsJson(event));
    for (const logLine of lines) content.lines.push(logLine);
  }
  const entry = recordEntry(table, commandContext, content);
  if (!commandContext.isUnobserved) updateRevisions(game, table, entry);
  updateTurnTimer(game, table, entry);
  return entry;
}
