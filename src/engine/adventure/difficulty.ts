import { type AdventureRun, listCast } from "./run.ts";

/**
 * Returns the tactic that the adventure's difficulty gives `actorId`, if it fights on a side with no hero. Undefined
 * stands for the game's default, so that a difficulty never changes how the heroes and their allies play.
 */
export function findTactic(run: AdventureRun, actorId: string | null): string | undefined {
  const { game, table, adventure } = run;
  const { fights } = game;
  const cast = listCast(run);
  if (!fights?.foeTactics || !cast.some(({ id, npc }) => npc && id === actorId)) return undefined;
  const fighters = fights.listFighters(table.play, table.play);
  const side = fighters.find(({ id }) => id === actorId)?.side;
  const heroIds = new Set(cast.filter(({ npc }) => !npc).map(({ id }) => id));
  const isFoe = side !== undefined && !fighters.some((fighter) => fighter.side === side && heroIds.has(fighter.id));
  return isFoe ? fights.foeTactics[adventure.difficulty] : undefined;
}
