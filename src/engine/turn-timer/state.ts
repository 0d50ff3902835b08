import type { CastState } from "../characters/handler-context.ts";
import { listChangedKeys } from "../commands/revisions.ts";
import type { Game } from "../game.ts";
import type { Entry } from "../log/entry.ts";
import { canManageTable } from "../owner.ts";
import type { TableState } from "../table-state.ts";

/** The `commandType` of the entry that a timeout produces. */
export const TIMEOUT_COMMAND_TYPE = "expireTurn";

/** The revision keys that begin a new turn, which restarts every deadline. */
export const TURN_KEYS: ReadonlySet<string> = new Set(["scene", "turn", "step"]);

/** Lists the ids of the heroes whose time is running. */
export function listTimedHeroIds(game: Game, { play }: TableState): string[] {
  const timedIds = new Set(game.tabletop?.turnTimer.listTimed(play));
  return timedIds.size === 0
    ? []
    : (play as unknown as CastState).characters.flatMap(({ id, npc }) => (!npc && timedIds.has(id) ? id : []));
}

/**
 * Updates `table.turnTimer` from `entry`, which has been applied. It depends only on the log, so a replay reproduces
 * every deadline. A player's undo restarts nothing, or it would buy time.
 */
export function updateTurnTimer(game: Game, table: TableState, entry: Entry): void {
  const { turnSeconds } = table.settings;
  const previous = table.turnTimer;
  if (!turnSeconds) {
    if (previous) delete table.turnTimer;
    return;
  }
  const isRestart =
    previous?.seconds !== turnSeconds ||
    (entry.undoes !== undefined && canManageTable(table, entry.seat)) ||
    listChangedKeys(game, entry).some((key) => TURN_KEYS.has(key));
  const isPauseChange = table.paused !== (previous?.pausedAt !== undefined);
  if (!isRestart && !isPauseChange && entry.scope === "table" && !entry.wasDue) return;

  const now = table.paused ? (previous?.pausedAt ?? entry.at) : entry.at;
  const pauseMs = now - (previous?.pausedAt ?? now);
  const deadlines = listTimedHeroIds(game, table).map((id) => {
    const deadline = isRestart ? undefined : previous?.deadlines[id];
    // A hero whom the timeout could not move on gets a new deadline, so that it does not fire in a loop.
    const isRunning = deadline !== undefined && (entry.commandType !== TIMEOUT_COMMAND_TYPE || deadline > now);
    return [id, isRunning ? deadline + pauseMs : now + 1000 * turnSeconds] as const;
  });
  table.turnTimer = {
    seconds: turnSeconds,
    deadlines: Object.fromEntries(deadlines),
    ...(table.paused && { pausedAt: now }),
  };
}

/** Returns the earliest deadline, or undefined if no hero is timed or the table is paused. */
export function getTimeoutTime({ turnTimer, paused, adventure }: TableState): number | undefined {
  const deadlines = turnTimer && !paused && !adventure?.ending ? Object.values(turnTimer.deadlines) : [];
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}
