import { refuse } from "../../../../../engine/refusal.ts";
import { isTouching, joinCentres } from "../../../../../map/geometry.ts";
import {
  clampToGrid,
  findNearestFreeSpace,
  type Grid,
  hasBarriers,
  isOnGrid,
  isOverlapping,
  isSameSpace,
  type Placed,
  type Space,
} from "../../../../../map/grid.ts";
import { findNearestReachable } from "../../../../../map/paths.ts";
import { findMainSpace, getPartyStart } from "../../../../../map/regions.ts";
import { getTerrain } from "../../../../../map/terrain.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { type Character, PARTY, type Thing } from "../state.ts";

/**
 * Allocates grid spaces to new characters: the party at the grid's start, and all others along the top edge. Among
 * walls, a group spreads by steps, so that it stays in its room.
 */
export class Placement {
  readonly grid: Grid | null;
  readonly #occupants: (Placed & { hidden: boolean; unseen?: string })[];
  /** Among walls, a late member of the party joins a hero, wherever the party has got to. */
  readonly #heroSpace: Space | undefined;

  constructor(grid: Grid | null, characters: readonly Character[], things: readonly Omit<Thing, "item">[]) {
    this.grid = grid;
    this.#occupants = [...characters.filter(({ dead }) => !dead), ...things.filter(({ solid }) => solid)];
    const hero =
      grid && (hasBarriers(grid) || grid.fog) ? characters.find(({ npc, dead }) => !npc && !dead) : undefined;
    this.#heroSpace = hero?.at ?? undefined;
  }

  allocateSpace({ side, span, hidden }: Pick<Character, "side" | "span" | "hidden">, requested?: Space): Space | null {
    const { grid } = this;
    if (!grid) return null;
    if (requested && !isOnGrid(grid, requested)) refuse("ars.refusal.offGrid");
    const origin = requested ?? (side === PARTY ? (this.#heroSpace ?? getPartyStart(grid)) : getFoeStart(grid));
    // Avoiding a hidden occupant would leak its position. One that only the fog conceals is in plain sight from there.
    const obstacles = this.#occupants.filter((other) => hidden || !other.hidden || other.unseen);
    const at = (hasBarriers(grid) ? findSpaceAmongWalls : findNearestFreeSpace)(grid, origin, obstacles, span);
    this.#occupants.push({ at, span, hidden });
    return at;
  }
}

function getFoeStart(grid: Grid): Space {
  const top = { x: Math.floor((grid.width - 1) / 2), y: Math.min(1, grid.height - 2) };
  return hasBarriers(grid) ? findMainSpace(grid, top) : top;
}

/** If the room is full, the character shares a space rather than appearing beyond a wall. */
function findSpaceAmongWalls(grid: Grid, requested: Space, obstacles: readonly Placed[], span: number): Space {
  const terrain = getTerrain(grid);
  const hasRoom = (at: Space, size: number) => isOnGrid(grid, at, size) && terrain.hasRoom(at, size);
  const centre = joinCentres(requested, requested);
  const isBeyondOtherBarrier = (at: Space) =>
    terrain.index.isBlocked(
      joinCentres(requested, at),
      (barrier) => terrain.blocksSteps(barrier) && !isTouching(barrier, centre),
    );
  const origin = findNearestFreeSpace(grid, requested, [], 1, (at) => hasRoom(at, 1) && !isBeyondOtherBarrier(at));
  const isFree = (at: Space) => hasRoom(at, span) && !obstacles.some((other) => isOverlapping(other, { at, span }));
  return findNearestReachable(terrain, origin, isFree) ?? clampToGrid(grid, origin, span);
}

/** Moves `character` if, at the larger `span`, it would overlap an occupant or the grid's edge. */
export function repositionForSpan(context: ArsHandlerContext, character: Character, span: number): void {
  if (!character.at || span <= character.span) return;
  const { scene, characters, things } = context.state;
  const others = characters.filter((other) => other !== character);
  const at = new Placement(scene.grid, others, things).allocateSpace({ ...character, span }, character.at);
  if (!isSameSpace(at, character.at)) context.emit({ type: "placed", what: character.id, at });
}
