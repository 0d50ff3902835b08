import type { Steps } from "../../util/steps.ts";
import { MAGISTER } from "../audience.ts";
import { getDocumentKey, getTypedTexts, TYPED_TEXTS_ID, type TypedTexts } from "../documents/documents.ts";
import type { Game } from "../game.ts";
import type { Entry } from "../log/entry.ts";
import { catchRefusal, isRefusal, type Refusal, refuse, unwrapRefusal } from "../refusal.ts";
import type { TableState } from "../table-state.ts";
import { applyCommand, applyTableDecision, createDecisionContext, finishEntry, parseGameCommand } from "./apply.ts";
import type { CommandContext } from "./command-context.ts";
import { createSourceDice } from "./dice.ts";
import { assertPreconditions, type Preconditions } from "./revisions.ts";
import { decideJoin } from "./table-commands.ts";

export interface CommandOptions {
  /** The faces of physical dice, used instead of rolling. */
  dice?: readonly number[] | undefined;
  preconditions?: Preconditions | undefined;
}

/**
 * Validates and decides an untrusted `command` and, unless it is refused, applies it to `table`. An undo entry is the
 * exception: the caller holds the history, so it must then replay. Nothing else may use `table` between the steps.
 */
export function* submitCommand(
  game: Game,
  table: TableState,
  commandContext: CommandContext,
  command: unknown,
  { dice, preconditions = {} }: CommandOptions = {},
): Steps<Entry | Refusal> {
  try {
    const { seat } = commandContext;
    if (seat !== MAGISTER && !table.players.includes(seat)) refuse("refusal.noSuchSeat");
    assertPreconditions(table, preconditions);
    return finishEntry(game, table, commandContext, yield* applyCommand(game, table, commandContext, command, dice));
  } catch (error) {
    return unwrapRefusal(error);
  }
}

/** Stores an entry with no effect under the id of a withdrawn command, so that a delayed copy of it cannot apply. */
export function recordWithdrawal(table: TableState, commandContext: CommandContext): Entry {
  return applyTableDecision(table, commandContext, {
    events: [{ type: "commandWithdrawn" }],
    lines: [],
    undoableBy: "nobody",
  });
}

/** Adds `texts` to one list of the table's `TypedTexts`, in an entry with no log line. */
export function recordTypedTexts(
  table: TableState,
  commandContext: CommandContext,
  list: keyof TypedTexts,
  texts: readonly string[],
): Entry {
  const typedTexts = getTypedTexts(commandContext.personal);
  const data = { ...typedTexts, [list]: [...new Set([...typedTexts[list], ...texts])] };
  return applyTableDecision(table, commandContext, {
    events: [{ type: "personalKept", id: getDocumentKey("typedTexts", TYPED_TEXTS_ID), data }],
    lines: [],
    undoableBy: "nobody",
  });
}

/** Adds `commandContext.seat` as a new player. */
export function joinTable(table: TableState, commandContext: CommandContext): Entry | Refusal {
  return catchRefusal(() => applyTableDecision(table, commandContext, decideJoin(table, commandContext.seat)));
}

/** A command's refusal, or the forecast that the game shows its sender. */
export type Preview<Forecast = unknown> = Refusal | { forecast: Forecast | null };

type Requester = Pick<CommandContext, "seat" | "now" | "personal">;

export function previewCommand(game: Game, table: TableState, requester: Requester, command: unknown): Preview {
  return catchRefusal(() => {
    const events = previewEvents(game, table, requester, command);
    return isRefusal(events) ? events : { forecast: game.forecast?.(table.play, events, requester.seat) ?? null };
  });
}

/** Returns the events that `command` would cause, without applying them. They may hold secrets. */
export function previewEvents(game: Game, table: TableState, requester: Requester, command: unknown) {
  return catchRefusal(() => {
    let idCount = 0;
    // Median faces trigger no critical and no extra roll.
    const rollMedian = (sides: number) => Math.ceil(sides / 2);
    const context = createDecisionContext(
      table,
      { ...requester, id: "", random: rollMedian, generateId: () => `preview${idCount++}` },
      createSourceDice(rollMedian),
    );
    return game.decide(table.play, parseGameCommand(game, table, requester.seat, command), context);
  });
}
