import type { BarrierIndex } from "../../../../../map/barrier-index.ts";
import { DistanceField, type Region, StepGraph } from "../../../../../map/distance-field.ts";
import { DoorCache } from "../../../../../map/door-cache.ts";
import { computeFieldOfView } from "../../../../../map/field-of-view.ts";
import {
  computeGap,
  type Door,
  type Grid,
  getAreaAround,
  hasBarriers,
  listSpaces,
  type Placed,
  type Space,
} from "../../../../../map/grid.ts";
import { hasAnySpace, uniteSets } from "../../../../../map/space-set.ts";
import { getTerrain, MAX_CACHE_SIZE, SPACE_COUNT, type Terrain } from "../../../../../map/terrain.ts";
import { hasKey } from "../commands/doors.ts";
import { canTouch, listCoveredSpaces } from "../reach.ts";
import type { ArsState, Character } from "../state.ts";

/** Once the route maps of all grids have allocated this much, they are all discarded. */
const MAX_ALLOCATED_BYTES = 48 * 2 ** 20;
/** Estimated sizes: of a graph for each space of its grid, and of a field besides its distances. */
const GRAPH_BYTES_PER_SPACE = 40;
const FIELD_OVERHEAD_BYTES = 600;

/** Whether two characters are adjacent, with no barrier between them. */
export const isInContact = (grid: Grid | null, first: Placed, second: Placed) =>
  (computeGap(first, second) ?? 1) <= 1 && canTouch(grid, first, second);

/** The fields of one region, by the key of their target. */
interface RegionFields {
  contact: Map<number, DistanceField>;
  goals: Map<string, DistanceField>;
  sight: DoorCache<Terrain, DistanceField>;
}

/**
 * The distances on a grid for characters of one span, counting the doors that they can pass as open. Opening those
 * doors does not change it, so it serves a whole fight, and every trial of a simulation.
 */
export class RouteMap {
  readonly graph: StepGraph;
  readonly #grid: Grid;
  readonly #fieldsByRegion = new Map<Region, RegionFields>();

  constructor(grid: Grid, span: number, isPassable: (door: Door) => boolean) {
    const doors = grid.doors?.map(
      (door): Door => ({ ...door, secret: false, state: isPassable(door) ? "open" : "closed" }),
    );
    this.#grid = { ...grid, doors };
    this.graph = new StepGraph(getTerrain(this.#grid), span);
    recordAllocation(GRAPH_BYTES_PER_SPACE * grid.width * grid.height);
  }

  /** Returns the steps that bring `mover` into contact with `target`, or `limit` if they are at least that many. */
  getDistance(mover: Placed, target: Placed, limit: number): number {
    return target.at ? this.getContactField(mover, target).getDistance(this.#toIndex(mover), limit) : limit;
  }

  /** Returns the distances to the spaces from which `mover` would be in contact with `target`. */
  getContactField(mover: Placed, target: Placed): DistanceField {
    const region = this.graph.getRegion(this.#toIndex(mover));
    const { contact } = this.#getFields(region);
    const key = this.#toKey(target);
    let field = contact.get(key);
    if (!field) {
      field = this.#createContactField(region, target);
      contact.set(key, field);
    }
    return field;
  }

  /** Returns the distances to the spaces that `listGoals` returns, which `key` must identify. */
  getGoalField(mover: Placed, key: string, listGoals: () => readonly Space[]): DistanceField {
    const region = this.graph.getRegion(this.#toIndex(mover));
    return this.#getFields(region).goals.getOrInsertComputed(key, () =>
      this.#createField(
        region,
        listGoals().map((at) => this.#toIndex({ at })),
      ),
    );
  }

  /** Returns the distances to the spaces from which `mover` would see `target`, with the doors as on `terrain`. */
  getSightField(terrain: Terrain, mover: Placed, target: Placed): DistanceField {
    return this.#getFields(this.graph.getRegion(this.#toIndex(mover))).sight.get(terrain, this.#toKey(target));
  }

  #toIndex({ at }: Placed): number {
    return this.graph.terrain.index.toIndex(at as Space);
  }

  #toKey(target: Placed): number {
    return (target.span ?? 1) * SPACE_COUNT + this.#toIndex(target);
  }

  #getFields(region: Region): RegionFields {
    return this.#fieldsByRegion.get(region) ?? this.#addFields(region);
  }

  #addFields(region: Region): RegionFields {
    const sight = new DoorCache(MAX_CACHE_SIZE, (terrain: Terrain, key) =>
      this.#createSightField(terrain, region, key),
    );
    const fields = { contact: new Map(), goals: new Map(), sight };
    this.#fieldsByRegion.set(region, fields);
    return fields;
  }

  #createContactField(region: Region, target: Placed): DistanceField {
    const { span } = this.graph;
    const goals = listSpaces(getAreaAround(this.#grid, target.at as Space, span, target.span))
      .map((at) => ({ at, span }))
      .filter((position) => isInContact(this.#grid, position, target))
      .map((position) => this.#toIndex(position));
    return this.#createField(region, goals);
  }

  #createSightField(terrain: Terrain, region: Region, key: number): DistanceField {
    const { index } = terrain;
    const target = { at: index.toSpace(key % SPACE_COUNT), span: Math.floor(key / SPACE_COUNT) };
    const seen = uniteSets(listCoveredSpaces(this.#grid, target).map((space) => computeFieldOfView(terrain, space)));
    const goals = region.spaces.filter((space) => hasAnySpace(seen, index.toSpace(space), this.graph.span));
    return this.#createField(region, goals);
  }

  #createField(region: Region, goals: readonly number[]): DistanceField {
    const field = new DistanceField(this.graph, region, goals);
    recordAllocation(field.byteLength + FIELD_OVERHEAD_BYTES);
    return field;
  }
}

export const hasRoute = (routeMap: RouteMap, mover: Placed, target: Placed) =>
  routeMap.getDistance(mover, target, SPACE_COUNT) < SPACE_COUNT;

/** For each geometry, by span and impassable doors. */
let routeMapsByIndex = new WeakMap<BarrierIndex, Map<string, RouteMap>>();
let allocatedBytes = 0;

/** The last grid that was asked for, with its locked doors, and by span the maps of those who have no key to them. */
let recent: { grid: Grid; lockedDoors: Door[]; keylessMaps: RouteMap[] } | undefined;

function recordAllocation(byteCount: number): void {
  allocatedBytes += byteCount;
  if (allocatedBytes <= MAX_ALLOCATED_BYTES) return;
  routeMapsByIndex = new WeakMap();
  allocatedBytes = 0;
  recent = undefined;
}

export function getRouteMap(grid: Grid, span: number, isPassable: (door: Door) => boolean): RouteMap {
  let key = `${span}`;
  grid.doors?.forEach((door, doorIndex) => {
    if (!isPassable(door)) key += ` ${doorIndex}`;
  });
  const { index } = getTerrain(grid);
  const routeMaps = routeMapsByIndex.get(index) ?? new Map<string, RouteMap>();
  if (routeMaps.size === 0) routeMapsByIndex.set(index, routeMaps);
  const routeMap = routeMaps.get(key) ?? new RouteMap(grid, span, isPassable);
  routeMaps.set(key, routeMap);
  return routeMap;
}

/** A secret door is a wall to every tactic. */
export const canOpen = (character: Character, door: Door) =>
  !door.secret && (door.state !== "locked" || hasKey(character, door));

/** Returns the map through the doors that `character` can open, or undefined if it is not among walls. */
export function findRouteMap({ scene: { grid } }: ArsState, character: Character): RouteMap | undefined {
  return grid && hasBarriers(grid) && character.at ? getOwnRouteMap(grid, character) : undefined;
}

function getOwnRouteMap(grid: Grid, character: Character): RouteMap {
  if (recent?.grid !== grid)
    recent = { grid, lockedDoors: grid.doors?.filter(({ state }) => state === "locked") ?? [], keylessMaps: [] };
  const { lockedDoors, keylessMaps } = recent;
  const { span } = character;
  const isKeyless = lockedDoors.length === 0 || !lockedDoors.some((door) => hasKey(character, door));
  const routeMap = (isKeyless && keylessMaps[span]) || getRouteMap(grid, span, (door) => canOpen(character, door));
  if (isKeyless) keylessMaps[span] = routeMap;
  return routeMap;
}
