import {
  type Area,
  type Door,
  type Grid,
  getAreaBetween,
  getSegmentLength,
  isOnGrid,
  isOverlapping,
  isSameSpace,
  isWithinArea,
  type Point,
  type Prop,
  type Segment,
  type Space,
  toArea,
} from "../../../../../../../map/grid.ts";
import { MAP_LIMITS } from "../../../../../../../map/limits.ts";
import { findNearestSegment } from "../../../../../../../map/nearest-segment.ts";
import type { FieldsOf } from "../../../../rules/schemas.ts";
import type { Piece } from "../../../map/pieces.ts";
import { isBlank } from "./floors.ts";
import type { SceneLayout } from "./layout.ts";
import { type LayoutPieces, movePiece, removePiece } from "./pieces.ts";
import { addCorridor, addRoom, eraseArea, listCorridorSpaces } from "./rooms.ts";
import { cutWalls, getContainingSpace, getDistance } from "./segments.ts";
import { addDoor, addWall, bordersSolidGround, findDoorPosition, selectWallSection, snapPoint } from "./walls.ts";

/** A drag, or a tap if `from` and `to` are close. The points are in spaces, and are not snapped. */
export interface Stroke extends Segment {
  /** The axis of a corridor's first leg. */
  firstAxis: keyof Space;
}

export interface ToolOptions {
  propKind: Prop["kind"];
  trap: FieldsOf<"addThing">;
  npc: FieldsOf<"addNpcs">;
  /** If false, walls and doors may end between the corners of the grid. */
  snapsToCorners: boolean;
}

export interface ToolContext {
  layout: SceneLayout;
  pieces: LayoutPieces;
  options: ToolOptions;
}

/** What a stroke would do. The editor displays `areas` and `segment` as its preview. */
export interface EditPlan {
  areas?: Area[];
  segment?: Segment;
  /** Returns the edited layout. The grid must contain the preview. */
  apply?(): SceneLayout;
  /** Set instead of `apply` if the stroke opens the form of a door or a piece. */
  door?: Door;
  piece?: Piece;
}

type Planner = (context: ToolContext, stroke: Stroke) => EditPlan;

/** In spaces. A shorter stroke is a tap. */
const MIN_DRAG_LENGTH = 0.6;
/** In spaces. The maximum distance from a tap to the door or wall that it selects. */
const HIT_DISTANCE = 0.35;
const FINE_SUBDIVISIONS = 10;

export const isTap = ({ from, to }: Stroke) => getDistance(from, to) < MIN_DRAG_LENGTH;

const updateGrid = (layout: SceneLayout, changes: Partial<Grid>) => ({
  ...layout,
  grid: { ...layout.grid, ...changes },
});

const getStrokeArea = ({ from, to }: Stroke) => getAreaBetween(getContainingSpace(from), getContainingSpace(to));

function snapStroke({ layout, options }: ToolContext, { from, to }: Stroke): Segment {
  const subdivisions = options.snapsToCorners ? 1 : FINE_SUBDIVISIONS;
  return { from: snapPoint(layout.grid, from, subdivisions), to: snapPoint(layout.grid, to, subdivisions) };
}

export const findPiece = ({ tokens, things }: LayoutPieces, at: Space): Piece | undefined =>
  [...tokens, ...things].find((piece) => isOverlapping(piece, { at }));

const findProp = ({ props }: Grid, at: Space) => props?.find((prop) => isSameSpace(prop.at, at));

const removeProp = ({ props = [] }: Grid, at: Space) => props.filter((prop) => !isSameSpace(prop.at, at));

const planPieceForm = (piece: Piece): EditPlan => ({ areas: [toArea(piece.at as Space, piece.span)], piece });

function planDoorForm({ doors = [] }: Grid, point: Point, maxDistance: number): EditPlan | undefined {
  const door = findNearestSegment(doors, point, maxDistance);
  return door && { segment: door, door };
}

/** The first floor of a blank grid turns its fog on, and is where the party starts. */
function applyFloor(layout: SceneLayout, grid: Grid, start: Space): SceneLayout {
  return { ...layout, grid: isBlank(layout.grid) ? { ...grid, fog: grid.fog ?? true, start } : grid };
}

const planRoom: Planner = ({ layout }, stroke) => {
  const area = getStrokeArea(stroke);
  if (area.width * area.height === 1) return { areas: [area] };
  const centre = getContainingSpace({ x: area.x + area.width / 2, y: area.y + area.height / 2 });
  return { areas: [area], apply: () => applyFloor(layout, addRoom(layout.grid, area), centre) };
};

const planCorridor: Planner = ({ layout }, { from, to, firstAxis }) => {
  const first = getContainingSpace(from);
  const path = listCorridorSpaces(first, getContainingSpace(to), firstAxis);
  return {
    areas: path.map((at) => toArea(at)),
    apply: () => applyFloor(layout, addCorridor(layout.grid, path), first),
  };
};

function planWall(context: ToolContext, stroke: Stroke, fields?: { window: true }): EditPlan {
  const { layout } = context;
  const segment = snapStroke(context, stroke);
  if (getSegmentLength(segment) < MAP_LIMITS.minDoorLength) return { segment };
  return { segment, apply: () => ({ ...layout, grid: addWall(layout.grid, { ...segment, ...fields }) }) };
}

/** A tap on a wall turns one space of it into a window. */
const planWindow: Planner = (context, stroke) => {
  const { layout } = context;
  if (!isTap(stroke)) return planWall(context, stroke, { window: true });
  const wall = findNearestSegment(layout.grid.walls ?? [], stroke.to, 2 * HIT_DISTANCE);
  if (!wall) return {};
  const segment = selectWallSection(wall, stroke.to);
  return { segment, apply: () => ({ ...layout, grid: addWall(layout.grid, { ...segment, window: true }) }) };
};

const planDoor: Planner = (context, stroke) => {
  const { layout } = context;
  const form = isTap(stroke) && planDoorForm(layout.grid, stroke.to, 0.5);
  if (form) return form;
  const segment = isTap(stroke) ? findDoorPosition(layout.grid, stroke.to) : snapStroke(context, stroke);
  if (!segment || getSegmentLength(segment) < MAP_LIMITS.minDoorLength) return { segment };
  return { segment, apply: () => ({ ...layout, grid: addDoor(layout.grid, segment) }) };
};

/** Plans an edit of the space under `point`, if that is on the grid. */
function planOnSpace({ grid }: SceneLayout, point: Point, apply: (at: Space) => SceneLayout): EditPlan {
  const at = getContainingSpace(point);
  return isOnGrid(grid, at) ? { areas: [toArea(at)], apply: () => apply(at) } : {};
}

const planProp: Planner = ({ layout, options }, { to }) =>
  planOnSpace(layout, to, (at) =>
    updateGrid(layout, { props: [...removeProp(layout.grid, at), { kind: options.propKind, at }] }),
  );

const planStart: Planner = ({ layout }, { to }) => planOnSpace(layout, to, (start) => updateGrid(layout, { start }));

const planTrap: Planner = ({ layout, pieces, options }, { to }) => {
  const { things = [] } = layout;
  const trap = pieces.things.find(({ at }, index) => things[index]?.trap && isSameSpace(at, getContainingSpace(to)));
  if (trap) return planPieceForm(trap);
  return planOnSpace(layout, to, (at) => ({ ...layout, things: [...things, { ...options.trap, at }] }));
};

/** Under fog an NPC is not hidden, so it appears when the party sees it. */
const planNpc: Planner = ({ layout, pieces, options }, { to }) => {
  const token = findPiece({ ...pieces, things: [] }, getContainingSpace(to));
  if (token) return planPieceForm(token);
  const { grid, npcs = [] } = layout;
  return planOnSpace(layout, to, (at) => ({ ...layout, npcs: [...npcs, { ...options.npc, hidden: !grid.fog, at }] }));
};

/** Returns a function that moves the topmost piece, start or prop of the space `from`, if it has one. */
export function findMover({ layout, pieces }: ToolContext, from: Space): ((at: Space) => SceneLayout) | undefined {
  const { grid } = layout;
  const [piece, prop] = [findPiece(pieces, from), findProp(grid, from)];
  if (piece) return (at) => movePiece(layout, pieces, piece.id, at);
  if (isSameSpace(grid.start ?? null, from)) return (start) => updateGrid(layout, { start });
  if (!prop) return undefined;
  return (at) =>
    updateGrid(layout, { props: [...removeProp(grid, at).filter((other) => other !== prop), { ...prop, at }] });
}

const planSelect: Planner = (context, stroke) => {
  const { layout, pieces } = context;
  const from = getContainingSpace(stroke.from);
  if (!isTap(stroke)) {
    const move = findMover(context, from);
    return move ? planOnSpace(layout, stroke.to, move) : {};
  }
  const piece = findPiece(pieces, from);
  return planDoorForm(layout.grid, stroke.to, piece ? HIT_DISTANCE : 0.5) ?? (piece ? planPieceForm(piece) : {});
};

function eraseContents({ grid, npcs, things }: SceneLayout, area: Area): SceneLayout {
  const isKept = ({ at }: { at?: Space }) => !at || !isWithinArea(area, at);
  const start = isKept({ at: grid.start }) ? grid.start : undefined;
  return {
    grid: { ...eraseArea(grid, area), props: grid.props?.filter(isKept), start },
    npcs: npcs?.filter(isKept),
    things: things?.filter(isKept),
  };
}

/** A removed door leaves an opening, unless that would lead onto solid ground. */
export function removeDoor(grid: Grid, { from, to }: Door, becomesWall = bordersSolidGround(grid, { from, to })): Grid {
  const walled = addWall(grid, { from, to });
  return becomesWall ? walled : { ...walled, walls: cutWalls(walled.walls ?? [], [{ from, to }]) };
}

/** A tap erases the first of these: a door, a piece, a prop, one space of a wall, the space itself. */
function planEraseTap({ layout, pieces }: ToolContext, point: Point): EditPlan | undefined {
  const { grid } = layout;
  const { walls = [], doors = [] } = grid;
  const at = getContainingSpace(point);
  const door = findNearestSegment(doors, point, HIT_DISTANCE);
  if (door) return { segment: door, apply: () => ({ ...layout, grid: removeDoor(grid, door) }) };
  const wall = findNearestSegment(walls, point, HIT_DISTANCE);
  const piece = findPiece(pieces, at);
  const isOnWall = wall && findNearestSegment([wall], point, HIT_DISTANCE / 3);
  if (piece && !isOnWall) return { areas: [toArea(at)], apply: () => removePiece(layout, piece.id) };
  if (findProp(grid, at) && !isOnWall)
    return { areas: [toArea(at)], apply: () => updateGrid(layout, { props: removeProp(grid, at) }) };
  if (!wall) return undefined;
  const segment = selectWallSection(wall, point);
  return { segment, apply: () => updateGrid(layout, { walls: cutWalls(walls, [segment]) }) };
}

const planErase: Planner = (context, stroke) => {
  const { layout } = context;
  const tapPlan = isTap(stroke) && planEraseTap(context, stroke.to);
  if (tapPlan) return tapPlan;
  const area = getStrokeArea(stroke);
  const [x, y] = [Math.max(0, area.x), Math.max(0, area.y)];
  const clipped = { x, y, width: area.x + area.width - x, height: area.y + area.height - y };
  if (clipped.width <= 0 || clipped.height <= 0) return {};
  return { areas: [clipped], apply: () => eraseContents(layout, clipped) };
};

interface Tool {
  planEdit: Planner;
  /** Whether a tap only sets the start of a stroke, which a second tap ends. */
  needsTwoPoints?: true;
  /** Whether the grid grows to contain the stroke. */
  growsGrid?: true;
  /** Whether a tap acts on the piece under it. */
  targetsPieces?: true;
  /** Where the keyboard cursor stops: on centres by default, or on corners, or on both and the edges between. */
  cursorStops?: "corners" | "halves";
}

const TOOL_TABLE = {
  select: { planEdit: planSelect, targetsPieces: true, cursorStops: "halves" },
  room: { planEdit: planRoom, needsTwoPoints: true, growsGrid: true },
  corridor: { planEdit: planCorridor, needsTwoPoints: true, growsGrid: true },
  wall: { planEdit: planWall, needsTwoPoints: true, growsGrid: true, cursorStops: "corners" },
  door: { planEdit: planDoor, growsGrid: true, cursorStops: "halves" },
  window: { planEdit: planWindow, growsGrid: true, cursorStops: "halves" },
  prop: { planEdit: planProp },
  trap: { planEdit: planTrap, targetsPieces: true },
  npc: { planEdit: planNpc, targetsPieces: true },
  start: { planEdit: planStart },
  erase: { planEdit: planErase, targetsPieces: true, cursorStops: "halves" },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOL_TABLE;
export const TOOLS: Record<ToolName, Tool> = TOOL_TABLE;
