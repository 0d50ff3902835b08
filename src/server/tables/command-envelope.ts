import type { Difficulty } from "../../engine/adventure/rules.ts";
import type { AdventureSource } from "../../engine/adventure/run.ts";
import { ANYONE, MAGISTER, type SeatId } from "../../engine/audience.ts";
import { applyTableDecision } from "../../engine/commands/apply.ts";
import type { CommandContext } from "../../engine/commands/command-context.ts";
import { type DueOptions, submitDueCommand } from "../../engine/commands/due.ts";
import type { CommandOptions } from "../../engine/commands/submit.ts";
import { joinTable, recordWithdrawal, submitCommand } from "../../engine/commands/submit.ts";
import { decideOwnership, isAnonymousCommand } from "../../engine/commands/table-commands.ts";
import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/log/entry.ts";
import { isSameName } from "../../engine/lookup.ts";
import { isPersonalEvent, type PersonalData } from "../../engine/personal-data.ts";
import { createRefusal, type Refusal } from "../../engine/refusal.ts";
import type { TableEvent, TableState } from "../../engine/table-state.ts";
import type { PeopleView } from "../../protocol/messages.ts";
import type { Change } from "../../storage/store.ts";
import { createStep, type Steps } from "../../util/steps.ts";
import { deriveId, generateId } from "../auth/keys.ts";
import type { HostDependencies } from "./host-dependencies.ts";

/** A request that appends one entry to a table's log if it is accepted. */
export interface CommandEnvelope {
  /** The entry id. It is stable across retries, and no other seat can produce it. */
  id: string;
  seat: SeatId;
  decide(table: TableState, commandContext: CommandContext, people: PeopleView): Steps<Entry | Refusal>;
  newPlayer?: { name: string; keyHash: string };
  /** The hash of the seat request that this envelope approves. It is deleted in the same commit. */
  seatRequest?: string;
  /** The images that are stored in the same commit. `decide` may set them. */
  images?: Change["images"];
  /** Runs before each call to `decide`, to check a precondition that is in the store rather than the log. */
  validate?(): Promise<Refusal | null>;
}

export function createCommandEnvelope(
  game: Game,
  seat: SeatId,
  id: string,
  command: unknown,
  options?: CommandOptions,
): CommandEnvelope {
  return {
    id: deriveId(`${isAnonymousCommand(command) ? ANYONE : seat} ${id}`),
    seat,
    decide: (table, commandContext) => submitCommand(game, table, commandContext, command, options),
  };
}

/** Claims the entry id of the command `id`. Whichever of the two is stored first excludes the other. */
export function createWithdrawalEnvelope(game: Game, seat: SeatId, id: string): CommandEnvelope {
  return {
    ...createCommandEnvelope(game, seat, id, undefined),
    decide: (table, commandContext) => createStep(() => recordWithdrawal(table, commandContext)),
  };
}

/**
 * Refused when nothing is due, so any server can submit it at any time. An adventure does not run while `getOptions`
 * returns undefined.
 */
export function createDueEnvelope(
  game: Game,
  getOptions: (source: AdventureSource) => DueOptions | undefined,
): CommandEnvelope {
  return {
    id: generateId(),
    seat: MAGISTER,
    *decide(table, commandContext) {
      const options = getOptions({ game, table, personal: commandContext.personal });
      const entry =
        table.adventure && !options ? undefined : yield* submitDueCommand(game, table, commandContext, options);
      return entry ?? createRefusal("refusal.notDue");
    },
  };
}

export function createJoinEnvelope(seat: SeatId, name: string, keyHash: string): CommandEnvelope {
  return {
    id: deriveId(keyHash),
    seat,
    newPlayer: { name, keyHash },
    decide: (table, commandContext, people) =>
      createStep(() => {
        const takenNames = [MAGISTER, ...table.players.map((player) => people[player] ?? "")];
        const isTaken = !table.settings.locked && takenNames.some((takenName) => isSameName(takenName, name));
        return isTaken ? createRefusal("refusal.nameTaken", { name }) : joinTable(table, commandContext);
      }),
  };
}

export function createOwnershipEnvelope(seat: SeatId, difficulty: Difficulty): CommandEnvelope {
  return {
    id: generateId(),
    seat,
    decide: (table, commandContext) =>
      createStep(() => applyTableDecision(table, commandContext, decideOwnership(seat, difficulty))),
  };
}

/** Thrown from `decide`, which cannot wait for the store, so that the caller can load the entry at `sequence` and retry. */
export class EntryNotLoadedError extends Error {
  override name = "EntryNotLoadedError";
  readonly sequence: number;

  constructor(sequence: number) {
    super(`The log entry with sequence=${sequence} is not loaded`);
    this.sequence = sequence;
  }
}

export function createCommandContext(
  { id, seat }: CommandEnvelope,
  { getTime, dice, generateId }: HostDependencies,
  personal: PersonalData,
  loadedEntry?: Entry,
): CommandContext {
  function readEntry(sequence: number): Entry {
    if (loadedEntry?.sequence !== sequence) throw new EntryNotLoadedError(sequence);
    return loadedEntry;
  }
  return { id, seat, now: getTime(), random: dice, generateId, personal, readEntry };
}

export interface AcceptedCommand {
  envelope: CommandEnvelope;
  entry: Entry;
}

/** Builds the store change for `accepted`: the entries, and the rows stored outside the log. */
export function buildChange(accepted: readonly AcceptedCommand[], personal: PersonalData): Change {
  const entries = accepted.map(({ entry }) => entry);
  // Most commands store nothing outside the log.
  if (entries.every(({ scope, events }) => scope === "game" && !events.some(isPersonalEvent))) return { entries };
  const events = entries.flatMap(({ scope, events }) => (scope === "table" ? (events as TableEvent[]) : []));
  const newPlayers = accepted.flatMap(({ envelope: { seat, newPlayer } }) =>
    newPlayer ? [{ seat, ...newPlayer }] : [],
  );
  const personalEvents = entries.flatMap((entry) => entry.events.filter(isPersonalEvent));
  const changedIds = new Set(personalEvents.flatMap((event) => ("id" in event ? [event.id] : [])));
  const images = accepted.flatMap(({ envelope }) => envelope.images ?? []);
  return {
    entries,
    ...(images.length > 0 && { images }),
    erases: personalEvents.some(({ type }) => type === "personalErased"),
    personal: [...changedIds].map((id) => ({ id, data: personal.get(id) })),
    renamed: events.findLast((event) => event.type === "settingsChanged")?.settings.name,
    staleFrom: entries.at(-1)?.undoes?.sequence,
    people: newPlayers.map(({ seat, name }) => ({ seat, name })),
    keys: newPlayers.map(({ seat, keyHash }) => ({ seat, hash: keyHash })),
    resolvedSeatRequests: accepted.flatMap(({ envelope }) => envelope.seatRequest ?? []),
    revoked: events.flatMap((event) => (event.type === "seatRemoved" ? [event.seat] : [])),
  };
}
