import { EVERYONE, MAGISTER_ONLY } from "../../../../engine/audience.ts";
import { createSection, type ViewSection } from "../../../../engine/views/sections.ts";
import type { ViewFragment } from "../../../../engine/views/view-fragment.ts";
import {
  type Area,
  type Door,
  type Grid,
  getDoorId,
  getGridArea,
  hasBarriers,
  listSpaces,
} from "../../../../map/grid.ts";
import { listKnownWalls } from "../../../../map/known-walls.ts";
import { getFloor } from "../../../../map/regions.ts";
import { hasSpace, intersectSets, listRuns, type SpaceSet } from "../../../../map/space-set.ts";
import { listKnownDoors } from "./doors.ts";
import { getFog } from "./fog/state.ts";
import type { MapViewSchema, PublicGridView } from "./read-known-map.ts";
import type { ArsState, Scene } from "./state.ts";

type Fragment = ViewFragment<MapViewSchema>;

/** Walls are sent in squares of this many spaces on a side, so that exploring resends only those nearby. */
const SECTOR_SIZE = 16;

/** Lists the ids of the sectors that `area` overlaps. */
function listSectorIds({ x, y, width, height }: Area): string[] {
  const [left, top] = [Math.floor(x / SECTOR_SIZE), Math.floor(y / SECTOR_SIZE)];
  const [right, bottom] = [Math.ceil((x + width) / SECTOR_SIZE), Math.ceil((y + height) / SECTOR_SIZE)];
  return listSpaces({ x: left, y: top, width: right - left, height: bottom - top }).map((at) => `${at.x}-${at.y}`);
}

export const listTouchedSectorIds = (spaces: SpaceSet) => new Set(listRuns(spaces).flatMap(listSectorIds));

/** Returns the part of the grid that is the same for everyone, by allow-list. */
export function buildPublicGrid({ grid, tileSourceId }: Scene): PublicGridView {
  if (!grid) return { grid };
  const { width, height, map, fog, theme } = grid;
  if (!fog) return { grid: { width, height, map, theme } };
  const tiles = map && { id: tileSourceId ?? "", lines: map.lines !== false };
  return { grid: { width, height, fog, theme }, tiles };
}

function buildWallFragments({ scene }: ArsState, id: string): Fragment[] | undefined {
  const { grid } = scene;
  const [x, y] = id.split("-").map((index) => Number(index) * SECTOR_SIZE) as [number, number];
  if (!grid || !hasBarriers(grid) || x >= grid.width || y >= grid.height) return undefined;
  const area = { x, y, width: Math.min(SECTOR_SIZE, grid.width - x), height: Math.min(SECTOR_SIZE, grid.height - y) };
  const walls = listKnownWalls(grid, area, getFog(scene)?.explored);
  return walls.length > 0 ? [{ key: `walls/${id}`, audience: EVERYONE, value: walls }] : [];
}

/** The order is canonical, since the order of the grid's list would tell when a secret door was drawn. */
function buildDoorFragments({ scene }: ArsState): Fragment[] {
  const { grid } = scene;
  if (!grid?.doors?.length) return [];
  const doors = listKnownDoors(grid, getFog(scene)?.explored)
    .map(({ id, name, from, to, state, broken }): Door => ({ id, name, from, to, state, secret: false, broken }))
    .sort((first, second) => (getDoorId(first) < getDoorId(second) ? -1 : 1));
  return doors.length > 0 ? [{ key: "doors", audience: EVERYONE, value: doors }] : [];
}

const floorsByGrid = new WeakMap<Grid, SpaceSet>();

function buildExploredFragments({ scene }: ArsState): Fragment[] {
  const { grid } = scene;
  if (!grid) return [];
  const explored = getFog(scene)?.explored;
  const fragments: Fragment[] = explored ? [{ key: "explored", audience: EVERYONE, value: explored }] : [];
  const floor = floorsByGrid.getOrInsertComputed(grid, getFloor);
  if (explored || grid.floors?.length)
    fragments.push({ key: "floor", audience: EVERYONE, value: explored ? intersectSets(floor, explored) : floor });
  const props = grid.props?.filter(({ at }) => !explored || hasSpace(explored, at));
  if (props?.length) fragments.push({ key: "props", audience: EVERYONE, value: props });
  return fragments;
}

export function createMapSections() {
  const walls: ViewSection<ArsState> = {
    listIds: ({ scene: { grid } }) => (grid && hasBarriers(grid) ? listSectorIds(getGridArea(grid)) : []),
    build: buildWallFragments,
  };
  return {
    walls,
    doors: createSection(buildDoorFragments),
    explored: createSection(buildExploredFragments),
    visible: createSection(({ scene }: ArsState): Fragment[] => {
      const fog = getFog(scene);
      return fog ? [{ key: "visible", audience: EVERYONE, value: fog.visible }] : [];
    }),
    layout: createSection(({ scene: { grid } }: ArsState): Fragment[] =>
      grid ? [{ key: "layout", audience: MAGISTER_ONLY, value: { ...grid, doors: undefined } }] : [],
    ),
    allDoors: createSection(({ scene: { grid } }: ArsState): Fragment[] =>
      grid?.doors ? [{ key: "allDoors", audience: MAGISTER_ONLY, value: grid.doors }] : [],
    ),
  };
}
