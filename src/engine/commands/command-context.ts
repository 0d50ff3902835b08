import type { DieSource } from "../../dice/sources.ts";
import type { SeatId } from "../audience.ts";
import type { Entry } from "../log/entry.ts";
import type { PersonalData } from "../personal-data.ts";

/** The sender and time of a command, and its sources of randomness and ids. */
export interface CommandContext {
  /** Becomes the entry's id. */
  id: string;
  seat: SeatId;
  now: number;
  random: DieSource;
  generateId(): string;
  personal: PersonalData;
  /** Lists the seats that have a connected device. Only a hosted table has it. */
  listOnlineSeats?(): readonly SeatId[];
  /** Set when the server gives a player who has just joined the hero that a class list reserves for that name. */
  isJoining?: boolean;
  /** Set in a playtest whose log nobody reads. The engine then skips the narration, parsing and copying that change no result. */
  isUnobserved?: boolean;
  /**
   * Reads an earlier entry of the log. It may throw until the host has loaded the entry, so call it before any change.
   */
  readEntry(sequence: number): Entry;
}
