import { MAGISTER } from "../audience.ts";
import { refuse } from "../refusal.ts";
import type { CastHandlerContext } from "./handler-context.ts";
import type { CastMember, Role } from "./member.ts";
import { listSeats, toPlayers } from "./players.ts";
import type { CastCommand } from "./schemas.ts";

type HandlerContext = Pick<CastHandlerContext, "decision" | "requirePlayerSeat" | "resolveRole">;
type RoleChange = Pick<Extract<CastCommand, { type: "recast" }>, "seat" | "addPlayers" | "removePlayers">;

export const isSameRole = (a: Role, b: Role) =>
  a.reserved === b.reserved && listSeats(a).join() === listSeats(b).join();

/**
 * Returns the role of `member` after a `recast`. `seat` replaces all its players. A hero that loses its last player to
 * `removePlayers` is reserved for the Magister.
 */
export function resolveRecastRole(
  context: HandlerContext,
  member: CastMember,
  { seat, addPlayers = [], removePlayers = [] }: RoleChange,
): Role {
  const role = seat === undefined ? member : context.resolveRole(seat, !member.npc);
  if (addPlayers.length + removePlayers.length === 0) return role;
  const seats = new Set(listSeats(role).filter((player) => context.decision.players.includes(player)));
  for (const player of addPlayers) seats.add(context.requirePlayerSeat(player));
  for (const player of removePlayers)
    if (!seats.delete(context.requirePlayerSeat(player)))
      refuse("cast.notPlayer", { who: member.name, player: { seat: player } });
  return seats.size > 0 ? toPlayers([...seats]) : context.resolveRole(MAGISTER, !member.npc);
}
