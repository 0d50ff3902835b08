import { isSameJson, mergeDraft } from "../../../../../../../client/drafts/merge-draft.ts";
import {
  type Area,
  type Door,
  type Grid,
  type GridSize,
  getDoorId,
  type Point,
  toArea,
} from "../../../../../../../map/grid.ts";
import type { FieldsOf } from "../../../../rules/schemas.ts";
import { roundCoordinate } from "./segments.ts";

/** What the map editor edits: a grid, and the NPCs and things to add with it. */
export interface SceneLayout extends Pick<FieldsOf<"openScene">, "npcs" | "things"> {
  grid: Grid;
}

/** A grid with its doors by id, since `mergeDraft` merges objects by property and takes a list as one value. */
export type KeyedGrid = Omit<Grid, "doors"> & { doors: Record<string, Door> };

export const toKeyedGrid = (grid: Grid): KeyedGrid => ({
  ...grid,
  doors: Object.fromEntries((grid.doors ?? []).map((door) => [getDoorId(door), door])),
});

export function fromKeyedGrid({ doors, ...grid }: KeyedGrid): Grid {
  const list = Object.values(doors ?? {});
  return list.length > 0 ? { ...grid, doors: list } : grid;
}

/** Applies the change from `before` to `after` onto `current`, in which a player may have worked a door. */
export function rebaseEdit(before: SceneLayout, after: SceneLayout, current: SceneLayout): SceneLayout {
  const toKeyed = (layout: SceneLayout) => ({ ...layout, grid: toKeyedGrid(layout.grid) });
  const { value } = mergeDraft(toKeyed(before), toKeyed(after), toKeyed(current));
  return { ...value, grid: fromKeyedGrid(value.grid) };
}

/** Lists the ids of the doors of `grid` whose state and secrecy are as in `savedGrid`. */
export function listUnchangedDoorIds(grid: Grid | null, savedGrid: Grid | null): string[] {
  const getStatus = (door: Door | undefined) => [door?.state, door?.secret];
  const savedDoors = savedGrid ? toKeyedGrid(savedGrid).doors : {};
  return (grid?.doors ?? [])
    .filter((door) => isSameJson(getStatus(door), getStatus(savedDoors[getDoorId(door)])))
    .map(getDoorId);
}

/** Returns the smallest area of whole spaces that contains `points`. */
export function getBounds(points: readonly Point[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  const [x, y] = [Math.floor(left), Math.floor(top)];
  return { x, y, width: Math.ceil(right) - x, height: Math.ceil(bottom) - y };
}

export const listCorners = ({ x, y, width, height }: Area): Point[] => [
  { x, y },
  { x: x + width, y: y + height },
];

export const expandArea = ({ x, y, width, height }: Area, margin: number): Area => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** Lists points whose bounds contain everything in `layout`. */
export function listContentPoints({ grid, npcs = [], things = [] }: SceneLayout): Point[] {
  const { walls = [], doors = [], floors = [], props = [], start } = grid;
  const spaces = [start, ...[...props, ...npcs, ...things].map(({ at }) => at)].filter((at) => at !== undefined);
  return [
    ...[...walls, ...doors].flatMap(({ from, to }) => [from, to]),
    ...[...floors, ...spaces.map((at) => toArea(at))].flatMap(listCorners),
  ];
}

/** Makes `area` the grid, and moves the contents so that its top left is the origin. `area` must contain them. */
export function reframeLayout(layout: SceneLayout, { x, y, width, height }: Area): SceneLayout {
  const { grid, npcs, things } = layout;
  if (x === 0 && y === 0) return { ...layout, grid: { ...grid, width, height } };
  const movePoint = (point: Point) => ({ x: roundCoordinate(point.x - x), y: roundCoordinate(point.y - y) });
  const moveSegment = <Item extends { from: Point; to: Point }>(item: Item) => ({
    ...item,
    from: movePoint(item.from),
    to: movePoint(item.to),
  });
  const movePiece = <Item extends { at?: Point }>(item: Item) => ({ ...item, at: item.at && movePoint(item.at) });
  return {
    grid: {
      ...grid,
      width,
      height,
      start: grid.start && movePoint(grid.start),
      walls: grid.walls?.map(moveSegment),
      doors: grid.doors?.map(moveSegment),
      floors: grid.floors?.map((area) => ({ ...area, ...movePoint(area) })),
      props: grid.props?.map((prop) => ({ ...prop, at: movePoint(prop.at) })),
    },
    npcs: npcs?.map(movePiece),
    things: things?.map(movePiece),
  };
}

/** Returns the smallest size that cuts off nothing of `layout`, or the current size if that already does. */
export function getMinGridSize(layout: SceneLayout): GridSize {
  const { width, height } = getBounds([{ x: 0, y: 0 }, { x: 2, y: 2 }, ...listContentPoints(layout)]);
  return { width: Math.min(width, layout.grid.width), height: Math.min(height, layout.grid.height) };
}
