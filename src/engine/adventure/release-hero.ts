import type { SeatId } from "../audience.ts";
import { isPlayedBy } from "../characters/players.ts";
import { findByReference } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import { type AdventureSource, listHeroes } from "./run.ts";

/** Returns the Magister's command that removes a hero of `seat` before the start, and unassigns it afterwards. */
export function buildReleaseCommand(source: AdventureSource, seat: SeatId, who: string) {
  const { owner, paused, adventure } = source.table;
  if (owner === undefined) refuse("adventure.hasMagister");
  if (paused) refuse("refusal.paused");
  const hero = findByReference(listHeroes(source), who) ?? refuse("cast.noSuchCharacter", { name: who });
  if (!isPlayedBy(hero, seat)) refuse("cast.notYours", { who: hero.name });
  if (hero.partners) return { type: "recast", who: hero.id, removePlayers: [seat] };
  return adventure ? { type: "recast", who: hero.id, seat: null } : { type: "remove", who: hero.id };
}
