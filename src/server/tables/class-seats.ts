import { listCast } from "../../engine/adventure/run.ts";
import { MAGISTER, type SeatId } from "../../engine/audience.ts";
import { listChildren } from "../../engine/classroom/class-lists.ts";
import type { Game } from "../../engine/game.ts";
import { foldCase } from "../../util/text.ts";
import { generateId } from "../auth/keys.ts";
import { type CommandEnvelope, createCommandEnvelope } from "./command-envelope.ts";
import type { CachedTable } from "./table-cache.ts";

const listTableChildren = (game: Game, state: CachedTable) =>
  game.tabletop ? listChildren(state.personal, listCast({ ...state, game })) : [];

/** Lists the names on the class lists that have no seat. A locked table discloses none. */
export function listUnseatedChildren(game: Game, state: CachedTable): string[] {
  const { table, people } = state;
  if (table.settings.locked) return [];
  const seatedNames = new Set(table.players.map((seat) => foldCase(people[seat] ?? "")));
  return listTableChildren(game, state).flatMap(({ name }) => (seatedNames.has(foldCase(name)) ? [] : name));
}

/** Returns the envelope that gives the new `seat` its hero, or undefined if `name` is on no class list. */
export function createClassSeatEnvelope(
  game: Game,
  state: CachedTable,
  seat: SeatId,
  name: string,
): CommandEnvelope | undefined {
  const child = listTableChildren(game, state).find((candidate) => foldCase(candidate.name) === foldCase(name));
  if (!child) return undefined;
  const command = { type: "recast", who: child.heroId, addPlayers: [seat] };
  const envelope = createCommandEnvelope(game, MAGISTER, generateId(), command);
  return {
    ...envelope,
    decide: (table, context, people) => envelope.decide(table, { ...context, isJoining: true }, people),
  };
}
