import { MAGISTER, type SeatId } from "../audience.ts";

/** The players of a character, or of a choice that is made for one. */
export interface Players {
  /** The first player. If null, the Magister controls the character. */
  seat: SeatId | null;
  /** The other players, who have the same rights as `seat`. Never empty, and never set if `seat` is null. */
  partners?: SeatId[];
}

/** Lists `seat` and `partners`. It may include seats that have been removed from the table. */
export const listSeats = ({ seat, partners = [] }: Players): SeatId[] => (seat === null ? [] : [seat, ...partners]);

/** The inverse of `listSeats`. */
export const toPlayers = ([seat, ...partners]: readonly SeatId[]): Players => ({
  seat: seat ?? null,
  ...(partners.length > 0 && { partners }),
});

/** Whether `seat` is one of the players of `subject`. Use it instead of comparing with `subject.seat`. */
export const isPlayedBy = (subject: Players | undefined, seat: SeatId) =>
  subject?.seat === seat || subject?.partners?.includes(seat) === true;

/** Returns the fields of a `Prompt` that the players of `subject` must answer, or the Magister if it has none. */
export const getPromptSeats = ({ seat, partners }: Players) => ({
  seat: seat ?? MAGISTER,
  ...(partners && { partners }),
});
