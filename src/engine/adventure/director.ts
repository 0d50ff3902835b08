import { createMessage, type Message } from "../../i18n/message.ts";
import { MAGISTER, type SeatId } from "../audience.ts";
import { getControllingSeat } from "../characters/member.ts";
import { listSeats } from "../characters/players.ts";
import { findDocument } from "../documents/documents.ts";
import { LIMITS } from "../limits.ts";
import { type OpenChoice, tallyVotes } from "./choices.ts";
import { type AdventureRun, listCast, listHeroes } from "./run.ts";
import type { EntryKind, Step } from "./state.ts";

/** The time after the last vote at which the others are no longer awaited. */
export const VOTE_TIMEOUT_MS = 20_000;

/** The time without play after which a player may have another's hero played once. */
export const IDLE_TIMEOUT_MS = 20_000;

/** The delay before an effect or an action, in multiples of `paceMs`, by what the last entry showed. */
const DELAY_FACTORS: Record<EntryKind, { step: number; action: number }> = {
  plain: { step: 0, action: 0.6 },
  roll: { step: 1, action: 1 },
  story: { step: 1.5, action: 1.5 },
  // Long enough to undo again.
  undo: { step: 5, action: 5 },
};

/** The share of an action's delay that precedes an idle action, so that followers keep up. */
const IDLE_ACTION_DELAY_FACTOR = 0.25;

/** What the table's state does not tell about the people at it. */
export interface DirectorOptions {
  /** The unit of the delays before effects and automatic actions, so that people can follow. Defaults to 0. */
  paceMs?: number;
  /** The seats whose votes are not awaited and, at a table with no Magister, whose heroes act by themselves. */
  absentSeats?: readonly SeatId[];
  /** Whether every hero acts by itself, as in a playtest. */
  playsHeroes?: boolean;
}

/** What the adventure does next by itself, and from when. */
export type Direction = { at: number } & (
  | { kind: "step"; step: Step }
  | { kind: "action"; actorId: string | null }
  | { kind: "idleAction"; idleCommand: object }
  | { kind: "choice"; openChoice: OpenChoice; actorId: string | undefined }
  | { kind: "stall"; reason: Message }
);

function isAutomatic(
  run: AdventureRun,
  actorId: string | null,
  { absentSeats, playsHeroes }: DirectorOptions,
): boolean {
  const { table, adventure } = run;
  if (playsHeroes || (actorId !== null && actorId === adventure.autoplayedHeroId)) return true;
  const member = listCast(run).find(({ id }) => id === actorId);
  const seat = member ? getControllingSeat(member, table.players) : MAGISTER;
  const isAbsent = (player: SeatId) => !table.players.includes(player) || absentSeats?.includes(player);
  if (table.owner !== undefined) return !member || listSeats(member).every(isAbsent);
  return adventure.autoplay && seat === MAGISTER && (member?.npc ?? true);
}

/** Lists the heroes who must act before play can go on. */
export function listAwaitedHeroIds(run: AdventureRun): string[] {
  const awaitedIds = run.adventure.ending ? [] : run.rules.listAwaited(run.table.play);
  return listHeroes(run).flatMap(({ id }) => (awaitedIds.includes(id) ? id : []));
}

/** Returns the next command of the first character that plays itself and has something to do between events. */
function findIdleCommand(run: AdventureRun, options: DirectorOptions): object | undefined {
  const { rules, table, adventure } = run;
  if (!rules.exploration || adventure.pendingTest || adventure.automaticEntryCount >= LIMITS.adventureActions)
    return undefined;
  const leaderIds = listHeroes(run).flatMap(({ id }) => (isAutomatic(run, id, options) ? [] : id));
  for (const { id } of listCast(run)) {
    const command = isAutomatic(run, id, options) && rules.exploration.chooseIdleCommand(table.play, id, leaderIds);
    if (command) return command;
  }
  return undefined;
}

/** Names the scenes of the most recent effects, in the order in which they recur. */
function describeLoop({ adventure, personal }: AdventureRun): Message {
  const sceneIds = new Set(adventure.effectSceneIds.slice(-LIMITS.adventureEffects / 2).filter((id) => id !== null));
  const names = [...sceneIds].map((id) => findDocument(personal, "prepared", id)?.name ?? id);
  return createMessage("adventure.stall.loop", { scenes: { list: names }, limit: LIMITS.adventureEffects });
}

/** Returns undefined if the adventure waits for a person. */
export function findDirection(run: AdventureRun, options: DirectorOptions): Direction | undefined {
  const { adventure, table, rules } = run;
  const { lastEntryAt: at, lastEntryKind, queue, pendingTest } = adventure;
  const getDelay = (kind: "step" | "action") => (options.paceMs ?? 0) * DELAY_FACTORS[lastEntryKind][kind];
  if (table.paused || adventure.ending || adventure.stallReason) return undefined;
  const [step] = pendingTest || rules.isBlocked?.(table.play) ? [] : queue;
  if (step && adventure.effectSceneIds.length >= LIMITS.adventureEffects)
    return { at, kind: "stall", reason: describeLoop(run) };
  if (step) return { at: at + getDelay("step"), kind: "step", step };

  const actorId = rules.listAwaited(table.play).find((id) => isAutomatic(run, id, options));
  if (actorId !== undefined && adventure.automaticEntryCount >= LIMITS.adventureActions)
    return { at, kind: "stall", reason: createMessage("adventure.stall.endless", { limit: LIMITS.adventureActions }) };
  if (actorId !== undefined) {
    const isImmediate = options.paceMs && lastEntryKind !== "undo" && rules.isRoutine?.(table.play, actorId);
    return { at: at + (isImmediate ? 0 : getDelay("action")), kind: "action", actorId };
  }

  const command = findIdleCommand(run, options);
  if (command) {
    const delayFactor = lastEntryKind === "undo" ? 1 : IDLE_ACTION_DELAY_FACTOR;
    return { at: at + delayFactor * getDelay("action"), kind: "idleAction", idleCommand: command };
  }

  const leader = adventure.votes.length > 0 && tallyVotes(run);
  if (!leader) return undefined;
  const votedSeats = adventure.votes.map(({ seat }) => seat);
  const voters = table.players.filter((seat) => votedSeats.includes(seat) || !options.absentSeats?.includes(seat));
  const isDecided = 2 * leader.votes.length > voters.length || voters.every((seat) => votedSeats.includes(seat));
  const volunteerId = leader.votes.find((vote) => vote.actorId)?.actorId;
  return {
    at: at + (isDecided ? getDelay("step") : VOTE_TIMEOUT_MS),
    kind: "choice",
    openChoice: leader.openChoice,
    actorId: volunteerId,
  };
}
