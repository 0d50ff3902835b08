import type { Door, Grid, Prop, Wall } from "../../../../map/grid.ts";
import type { KnownMap, TileSource } from "../../../../map/known-map.ts";
import { listRuns, type SpaceSet } from "../../../../map/space-set.ts";

/** The part of the fragment "scene" that describes the grid. Under fog, `tiles` replaces its `map`. */
export interface PublicGridView {
  grid: Pick<Grid, "width" | "height" | "map" | "fog" | "theme"> | null;
  tiles?: TileSource | undefined;
}

/** The fragments of a grid's contents. Those that players receive have only what is on explored spaces. */
export interface MapViewSchema {
  explored?: SpaceSet;
  visible?: SpaceSet;
  floor?: SpaceSet;
  props?: Prop[];
  doors?: Door[];
  [key: `walls/${string}`]: Wall[];
  /** For the Magister: the whole grid without its doors, which change more often. */
  layout?: Grid;
  allDoors?: Door[];
}

/** Returns a function that repeats its last result while each of the `inputs` is identical. */
function createLastValueCache<Value>() {
  let last: { inputs: unknown[]; value: Value } | undefined;
  return (inputs: unknown[], compute: () => Value): Value => {
    if (last?.inputs.length !== inputs.length || last.inputs.some((input, index) => input !== inputs[index]))
      last = { inputs, value: compute() };
    return last.value;
  };
}

const cacheWalls = createLastValueCache<Wall[]>();
const cacheFloors = createLastValueCache<Grid["floors"]>();
const cacheGrid = createLastValueCache<Grid>();
const cacheFog = createLastValueCache<KnownMap["fog"]>();
const cacheMap = createLastValueCache<KnownMap>();

type MapFragments = MapViewSchema & { scene: PublicGridView };

function readKnownGrid(fragments: MapFragments, publicGrid: Grid): Grid {
  const { layout, allDoors, doors, props, floor } = fragments;
  if (layout) return cacheGrid([layout, allDoors], () => (allDoors ? { ...layout, doors: allDoors } : layout));
  const sectors = (Object.keys(fragments) as `walls/${string}`[])
    .filter((key) => key.startsWith("walls/"))
    .map((key) => fragments[key] as Wall[]);
  const walls = cacheWalls(sectors, () => sectors.flat());
  const floors = cacheFloors([floor], () => floor && listRuns(floor));
  const inputs = [JSON.stringify(publicGrid), walls, doors, props, floors];
  return cacheGrid(inputs, () => ({ ...publicGrid, walls, doors, props, floors }));
}

/** Assembles what a view says of the grid. The result and its parts keep their identity while they are unchanged. */
export function readKnownMap(fragments: MapFragments): KnownMap | null {
  const { scene, explored, visible, layout } = fragments;
  if (!scene.grid) return null;
  const grid = readKnownGrid(fragments, scene.grid);
  const fog = cacheFog([explored, visible], () => explored && visible && { explored, visible });
  const tiles = layout ? undefined : scene.tiles;
  return cacheMap([grid, fog, tiles?.id, tiles?.lines], () => ({ grid, fog, tiles, isPartial: !layout }));
}
