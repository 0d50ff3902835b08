import { isVisibleTo, type SeatId } from "../audience.ts";
import type { CastState } from "../characters/handler-context.ts";
import { isPlayedBy, listSeats } from "../characters/players.ts";
import type { Game, RevisionKey } from "../game.ts";
import type { Entry } from "../log/entry.ts";
import type { TableState } from "../table-state.ts";

// The revision "partner/<seat>" is the last command that another player of that seat's shared hero sent. Of two
// concurrent commands for the hero, the second is therefore stale, while one player's own commands never conflict.

const KEY_PREFIX = "partner/";

export const getPartnerKey = (seat: SeatId): RevisionKey => KEY_PREFIX + seat;

/** Returns the seat of a partner revision, or undefined if `key` is of another kind. */
export const parsePartnerKey = (key: RevisionKey) =>
  key.startsWith(KEY_PREFIX) ? key.slice(KEY_PREFIX.length) : undefined;

/** Lists the partner revisions that `entry` changes. A seat that cannot see `entry` keeps its revision. */
export function listChangedPartnerKeys(game: Game, table: TableState, entry: Entry): RevisionKey[] {
  if (!game.tabletop || entry.scope !== "game" || entry.undoableBy === "nobody") return [];
  return (table.play as unknown as CastState).characters
    .filter((member) => member.partners && isPlayedBy(member, entry.seat))
    .flatMap(listSeats)
    .filter((seat) => seat !== entry.seat && entry.lines.some(({ audience }) => isVisibleTo(audience, seat)))
    .map(getPartnerKey);
}

/** Lists the partner revisions that are still at `entry`. Later entries may have changed who shares a hero. */
export const listPartnerKeysSetBy = ({ revisions }: TableState, entry: Entry): RevisionKey[] =>
  Object.keys(revisions).filter((key) => revisions[key] === entry.id && parsePartnerKey(key));
