import type { SeatId } from "../../engine/audience.ts";

/** How long a disconnected player is still waited for, so that a reload or a sleeping phone does not lose a turn. */
export const ABSENCE_GRACE_MS = 20_000;

/** Tracks which players are absent. Time during which nobody is connected does not count towards their grace period. */
export class Attendance {
  /** The time at which each offline player becomes absent. */
  #absenceTimes = new Map<SeatId, number>();
  #attendedSince: number | undefined;
  #unattendedSince = Number.NEGATIVE_INFINITY;

  /** The time since which some seat has been connected without a break. Undefined while none is. */
  get attendedSince(): number | undefined {
    return this.#attendedSince;
  }

  update(players: readonly SeatId[], onlineSeats: readonly SeatId[], now: number): void {
    const wasAttended = this.#attendedSince !== undefined;
    const getAbsenceTime = (seat: SeatId) => {
      const time = this.#absenceTimes.get(seat);
      return time !== undefined && (wasAttended || time <= this.#unattendedSince) ? time : now + ABSENCE_GRACE_MS;
    };
    const offlinePlayers = players.filter((seat) => !onlineSeats.includes(seat));
    this.#absenceTimes = new Map(offlinePlayers.map((seat) => [seat, getAbsenceTime(seat)]));
    if (onlineSeats.length > 0) this.#attendedSince ??= now;
    else if (wasAttended) [this.#attendedSince, this.#unattendedSince] = [undefined, now];
  }

  listAbsentSeats(now: number): SeatId[] {
    return [...this.#absenceTimes].flatMap(([seat, time]) => (time <= now ? seat : []));
  }

  /** Returns the first time after `now` at which a player becomes absent, or Infinity. */
  getNextAbsenceTime(now: number): number {
    return Math.min(...this.#absenceTimes.values().filter((time) => time > now));
  }
}
