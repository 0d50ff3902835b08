import { MAGISTER, type SeatId } from "./audience.ts";
import { assertNoRefusal, createRefusal, type Refusal } from "./refusal.ts";

/** Returns the seat that manages the table's seats, undo and pause: its owner's if it has no Magister. */
export const getManagingSeat = ({ owner }: { owner?: SeatId | undefined }): SeatId => owner ?? MAGISTER;

/** `MAGISTER` qualifies at a table with an owner too, where only the server and the command line use that seat. */
export const canManageTable = (table: { owner?: SeatId | undefined }, seat: SeatId) =>
  seat === MAGISTER || seat === table.owner;

/** Returns a refusal unless `seat` can manage the table. */
export function validateManagingSeat(table: { owner?: SeatId | undefined }, seat: SeatId): Refusal | undefined {
  if (canManageTable(table, seat)) return undefined;
  return createRefusal(table.owner === undefined ? "refusal.magisterOnly" : "adventure.ownerOnly");
}

/** Whether `seat` is online while the table's owner is not. It may then do whatever play waits for the owner to do. */
export const isOwnerSubstitute = (owner: SeatId | undefined, seat: SeatId, onlineSeats: readonly SeatId[] = []) =>
  owner !== undefined && onlineSeats.includes(seat) && !onlineSeats.includes(owner);

export const assertCanManageTable = (table: { owner?: SeatId | undefined }, seat: SeatId) =>
  assertNoRefusal(validateManagingSeat(table, seat));
