import { createRefusal, type Refusal, refuse } from "../../../../../engine/refusal.ts";
import { type Grid, getSpaceDistance, hasBarriers, isOnGrid, type Space } from "../../../../../map/grid.ts";
import { getFog, isExplorer } from "../fog/state.ts";
import { isInRounds } from "../guards.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { findObstacle } from "../obstacles.ts";
import { findRoute, isArmedTrap, isFullyExplored } from "../routes.ts";
import { getDerivedValue } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import type { Character } from "../state.ts";
import { walkPath } from "./walk.ts";

/** A kind of move: the shared one, or a ruleset's own. */
interface MoveRules {
  /** Applies only in rounds. */
  maxSpaces: number;
  createTooFarRefusal(spaces: number): Refusal;
  emitMove(to: Space | null, spaces: number | null): void;
}

/** Returns the `from` of a move's event. */
export const getOrigin = ({ npc, at }: Character) => (npc ? undefined : (at ?? undefined));

export function handleMove(context: ArsHandlerContext, command: CommandOf<"move">): void {
  const character = context.requireActor(command.who);
  context.spendAction(character, command.held);
  const movement = getDerivedValue(context.ruleset, character, "movement");
  performMove(context, character, command.to, {
    maxSpaces: movement,
    createTooFarRefusal: (spaces) => createRefusal("ars.refusal.tooFar", { who: character.name, spaces, movement }),
    emitMove: (to, spaces) =>
      context.emit({ type: "moved", who: character.id, from: getOrigin(character), to, spaces }),
  });
}

/** Validates a move, and emits it with whatever happens on the way. */
export function performMove(context: ArsHandlerContext, mover: Character, to: Space | undefined, rules: MoveRules) {
  const { state } = context;
  const { grid } = state.scene;
  if (!grid || !mover.at) return to ? refuse("ars.refusal.noGrid") : rules.emitMove(null, null);
  if (!to) refuse("ars.refusal.whereTo");
  if (!isOnGrid(grid, to, mover.span)) refuse("ars.refusal.offGrid");
  const explored = grid.fog && isExplorer(mover) && !context.isAutomatic ? getFog(state.scene)?.explored : undefined;
  const isUnexplored = !isFullyExplored(explored, to, mover.span);
  if (isUnexplored) context.enforceLimit(mover, createRefusal("ars.refusal.unexplored"));
  const obstacle = findObstacle(state, mover, to);
  if (obstacle) context.enforceLimit(mover, createRefusal("ars.refusal.occupied", { name: obstacle.name }));

  const maxSpaces = isInRounds(state, mover) ? rules.maxSpaces : undefined;
  let path: Space[] | undefined;
  if (needsPath(context, grid, mover)) {
    const knowledge = { grid, explored: isUnexplored ? undefined : explored, things: state.things };
    path = findRoute(knowledge, mover, to, maxSpaces);
    if (!path) context.enforceLimit(mover, createRefusal("ars.refusal.noPath", { who: mover.name }));
  }
  const spaces = path?.length ?? getSpaceDistance(mover.at, to);
  if (maxSpaces !== undefined && spaces > maxSpaces) context.enforceLimit(mover, rules.createTooFarRefusal(spaces));
  return path?.length ? walkPath(context, mover, path, rules.emitMove) : rules.emitMove(to, spaces);
}

const needsPath = ({ state }: ArsHandlerContext, grid: Grid, mover: Character) =>
  hasBarriers(grid) || grid.fog || (!mover.npc && state.things.some(isArmedTrap));
