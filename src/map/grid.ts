export interface Space {
  x: number;
  y: number;
}

/** An image under the grid. Position and size are in spaces from the grid's top left corner, and may be fractional. */
export interface GridMap {
  picture: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** False if the image already has grid lines. */
  lines?: boolean;
}

/** A position in spaces, which may be fractional. The space (x, y) has its centre at (x + 0.5, y + 0.5). */
export type Point = Space;

export interface Segment {
  from: Point;
  to: Point;
}

/** Blocks steps and, unless it is a window, sight. */
export interface Wall extends Segment {
  window?: boolean;
}

export const DOOR_STATES = ["open", "closed", "locked"] as const;

/** Acts as a wall unless it is open. A secret door is a wall in any state. */
export interface Door extends Segment {
  /** Defaults to its coordinates: see `getDoorId`. */
  id?: string;
  name?: string;
  state: (typeof DOOR_STATES)[number];
  secret: boolean;
  /** The name of the item that unlocks it. Players never receive it. */
  key?: string;
  /** Its body, and the damage that it has taken, in a ruleset that lets doors be broken. */
  size?: number;
  material?: string;
  wear?: number;
  /** Set on an open door that no character can close. */
  broken?: boolean;
}

export const PROP_KINDS = [
  ...(["table", "chair", "bed", "barrel", "crate", "chest", "bookshelf", "altar", "statue", "pillar"] as const),
  ...(["stairs", "fire", "well", "bones", "web", "rock", "tree", "bush"] as const),
] as const;

/** A decoration, which has no effect on the rules. */
export interface Prop {
  kind: (typeof PROP_KINDS)[number];
  at: Space;
}

export const MAP_THEMES = ["stone", "cave", "timber", "forest", "parchment"] as const;

export interface GridSize {
  width: number;
  height: number;
}

/** A grid is never mutated, so its lists can key caches. */
export interface Grid extends GridSize {
  map?: GridMap;
  fog?: boolean;
  /** Where the party arrives. */
  start?: Space;
  walls?: Wall[];
  doors?: Door[];
  /** The areas that are drawn as floor, with solid ground around them. If omitted, the whole grid is floor. */
  floors?: Area[];
  props?: Prop[];
  /** The style in which a grid with no `map` is drawn. */
  theme?: (typeof MAP_THEMES)[number];
}

export const hasBarriers = ({ walls, doors }: Grid) => Boolean(walls?.length || doors?.length);

export const getSegmentLength = ({ from, to }: Segment) => Math.hypot(to.x - from.x, to.y - from.y);

/** Unlike an index, the default id tells nothing about the other doors. */
export const getDoorId = ({ id, from, to }: Door) => id ?? `${from.x},${from.y}:${to.x},${to.y}`;

export const isDoorOpen = ({ state, secret }: Door) => state === "open" && !secret;

/** Returns the space that contains the middle of `segment`, or the one above or left of it if that is on a grid line. */
export const getMiddleSpace = ({ from, to }: Segment): Space => ({
  x: Math.max(0, Math.ceil((from.x + to.x) / 2) - 1),
  y: Math.max(0, Math.ceil((from.y + to.y) / 2) - 1),
});

export const MAX_GRID_SIZE = 200;
/** Maximum width of one character, in spaces. */
export const MAX_SPAN = 10;

/** A rectangle of spaces. `x` and `y` are its top left space. */
export interface Area extends Space {
  width: number;
  height: number;
}

export const getGridArea = ({ width, height }: GridSize): Area => ({ x: 0, y: 0, width, height });

/** A character or thing that covers `span` × `span` spaces, with `at` as the top left. */
export interface Placed {
  at: Space | null;
  span?: number;
}

/** Chebyshev distance: a diagonal step counts as one space. */
export function getSpaceDistance(from: Space, to: Space): number {
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}

/** Returns the distance between the nearest covered spaces: 0 if they overlap, and null if either has no position. */
export function computeGap(first: Placed, second: Placed): number | null {
  return first.at && second.at ? computeSquareGap(first.at, first.span ?? 1, second.at, second.span ?? 1) : null;
}

/** `computeGap` for two squares, each given by its top left space and its span. */
export function computeSquareGap(a: Space, aSpan: number, b: Space, bSpan: number): number {
  // No negation: a possible −0 would make the compiler use floating point here and in every caller.
  return Math.max(0, Math.max(b.x - a.x, b.y - a.y) - aSpan + 1, Math.max(a.x - b.x, a.y - b.y) - bSpan + 1);
}

export const isOverlapping = (first: Placed, second: Placed) => computeGap(first, second) === 0;

/**
 * Whether `occupant` prevents `mover` from ending at `to`. The mover blocks itself only if `to` is its current space.
 */
export function isBlocking(occupant: Placed & { id: string }, mover: Placed & { id: string }, to: Space): boolean {
  const { at, span = 1 } = occupant;
  if (!at || computeSquareGap(at, span, to, mover.span ?? 1) > 0) return false;
  return occupant.id !== mover.id || isSameSpace(at, to);
}

export function isSameSpace(first: Space | null, second: Space | null): boolean {
  return first !== null && second !== null && first.x === second.x && first.y === second.y;
}

/** Returns the largest valid coordinate of a top left space. A character larger than the grid overhangs its edge. */
const getMaxOffset = (gridLength: number, span: number) => Math.max(0, gridLength - span);

export function isOnGrid({ width, height }: GridSize, { x, y }: Space, span = 1): boolean {
  return x >= 0 && y >= 0 && x <= getMaxOffset(width, span) && y <= getMaxOffset(height, span);
}

export function clampToGrid(grid: GridSize, { x, y }: Space, span = 1): Space {
  return {
    x: Math.max(0, Math.min(getMaxOffset(grid.width, span), x)),
    y: Math.max(0, Math.min(getMaxOffset(grid.height, span), y)),
  };
}

/** Returns the area within `radius` of the spaces covered by `at` and `span`, clipped to the grid. */
export function getAreaAround(grid: GridSize, at: Space, radius: number, span = 1): Area {
  const x = Math.max(0, at.x - radius);
  const y = Math.max(0, at.y - radius);
  const width = Math.min(grid.width, at.x + span + radius) - x;
  return { x, y, width, height: Math.min(grid.height, at.y + span + radius) - y };
}

/** Returns the spaces that a character of `span` covers, with its top left at the given space. */
export const toArea = ({ x, y }: Space, span = 1): Area => ({ x, y, width: span, height: span });

/** Returns the smallest area that has both spaces. */
export const getAreaBetween = (first: Space, second: Space): Area => ({
  x: Math.min(first.x, second.x),
  y: Math.min(first.y, second.y),
  width: Math.abs(first.x - second.x) + 1,
  height: Math.abs(first.y - second.y) + 1,
});

/** Whether a square of `span` with its top left at (`x`, `y`) lies entirely inside `area`. */
export function isWithinArea(area: Area, { x, y }: Space, span = 1): boolean {
  return isOnGrid(area, { x: x - area.x, y: y - area.y }, span);
}

/** Lists the spaces of an area in row-major order. */
export function listSpaces({ x, y, width, height }: Area): Space[] {
  const spaces: Space[] = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) spaces.push({ x: column, y: row });
  return spaces;
}

/** Formats column `x` as in a spreadsheet: A to Z, then AA. */
export function formatColumnName(x: number): string {
  const toLetter = (index: number) => String.fromCharCode(65 + index);
  return `${x < 26 ? "" : toLetter(Math.floor(x / 26) - 1)}${toLetter(x % 26)}`;
}

/** Formats a space as column letters and a row number, counted from the top left. */
export const formatSpaceName = ({ x, y }: Space) => `${formatColumnName(x)}${y + 1}`;

/** Parses a case-insensitive space name. Returns undefined if it is malformed or off the grid. */
export function parseSpaceName(grid: Grid, name: string): Space | undefined {
  const [, letters, row] = /^([A-Z]{1,2}) *(\d{1,3})$/.exec(name.trim().toUpperCase()) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  const space = { x: column - 1, y: Number(row) - 1 };
  return isOnGrid(grid, space) ? space : undefined;
}

const getSpaceKey = (x: number, y: number) => y * 2 * MAX_GRID_SIZE + x;

/** Cost of a row offset relative to a column offset, so that a side fills a row first. */
const ROW_COST = 3;

/** Returns the space nearest to `requested` that overlaps no obstacle, or `requested` (clamped) if the grid is full. */
export function findNearestFreeSpace(
  grid: Grid,
  requested: Space,
  obstacles: readonly Placed[],
  span = 1,
  isUsable?: (space: Space) => boolean,
): Space {
  const blockedKeys = new Set<number>();
  for (const { at, span: obstacleSpan = 1 } of obstacles) {
    if (!at) continue;
    for (let y = at.y - span + 1; y < at.y + obstacleSpan; y++)
      for (let x = at.x - span + 1; x < at.x + obstacleSpan; x++) blockedKeys.add(getSpaceKey(x, y));
  }
  const start = clampToGrid(grid, requested, span);
  for (let cost = 0; cost < grid.width + ROW_COST * grid.height; cost++) {
    const rows = Math.floor(cost / ROW_COST);
    for (let y = Math.max(0, start.y - rows); y <= Math.min(grid.height - 1, start.y + rows); y++) {
      const columns = cost - ROW_COST * Math.abs(y - start.y);
      for (const x of [start.x - columns, start.x + columns])
        if (!blockedKeys.has(getSpaceKey(x, y)) && isOnGrid(grid, { x, y }, span) && isUsable?.({ x, y }) !== false)
          return { x, y };
    }
  }
  return start;
}

/** Returns the `spaces` that are adjacent to `searcher`, directly or transitively. */
export function listConnectedSpaces(searcher: Placed, spaces: readonly Space[]): Space[] {
  const unvisited = new Map(spaces.map((space) => [getSpaceKey(space.x, space.y), space]));
  const connectedSpaces: Space[] = [];
  const visitSpace = (x: number, y: number) => {
    const space = unvisited.get(getSpaceKey(x, y));
    if (space && unvisited.delete(getSpaceKey(x, y))) connectedSpaces.push(space);
  };
  for (const at of spaces) if ((computeGap(searcher, { at }) ?? 2) <= 1) visitSpace(at.x, at.y);
  for (const { x, y } of connectedSpaces)
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) visitSpace(x + dx, y + dy);
  return connectedSpaces;
}
