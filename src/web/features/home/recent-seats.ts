import type { SavedSeat } from "../../../client/persistence/saved-seats.ts";

const MAX_RECENT_SEATS = 3;

/**
 * Splits `seats`, which are sorted by recency, into those that the home page displays and those that it collapses.
 * One-shots never displace a campaign: they fill the remaining rows, and the latest is always displayed.
 */
export function splitRecentSeats(seats: readonly SavedSeat[]): { recent: SavedSeat[]; older: SavedSeat[] } {
  const campaigns = seats.filter(({ isOneShot }) => !isOneShot).slice(0, MAX_RECENT_SEATS);
  const oneShots = seats.filter(({ isOneShot }) => isOneShot).slice(0, MAX_RECENT_SEATS - campaigns.length || 1);
  const isRecent = (seat: SavedSeat) => campaigns.includes(seat) || oneShots.includes(seat);
  return { recent: seats.filter(isRecent), older: seats.filter((seat) => !isRecent(seat)) };
}
