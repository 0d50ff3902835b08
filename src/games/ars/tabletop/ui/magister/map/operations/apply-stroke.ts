import { createMessage, type Message } from "../../../../../../../i18n/message.ts";
import { type Area, getGridArea, getSegmentLength, MAX_GRID_SIZE, type Point } from "../../../../../../../map/grid.ts";
import { MAP_LIMITS } from "../../../../../../../map/limits.ts";
import { MAX_SCENE_NPC_GROUPS, MAX_SCENE_THINGS } from "../../../../rules/limits.ts";
import { isBlank } from "./floors.ts";
import { expandArea, getBounds, listContentPoints, listCorners, reframeLayout, type SceneLayout } from "./layout.ts";
import { addPoints } from "./segments.ts";
import { type EditPlan, type Stroke, TOOLS, type ToolContext, type ToolName } from "./tools.ts";

export interface Edit {
  layout: SceneLayout;
  /** How far the contents moved because the grid's origin did. */
  shift?: Point;
}

/** Returns `area` with a border of one space, on each side where the size limit and a fixed origin allow it. */
function addBorder(area: Area, isOriginFixed: boolean): Area {
  const bordered = expandArea(area, Math.max(area.width, area.height) + 2 <= MAX_GRID_SIZE ? 1 : 0);
  return isOriginFixed ? getBounds([{ x: 0, y: 0 }, listCorners(bordered)[1] as Point]) : bordered;
}

/** Returns the area that becomes the grid so that it contains `plan`. A blank grid is fitted to its first floor. */
function computeFrame(layout: SceneLayout, { areas = [], segment }: EditPlan, isOriginFixed: boolean): Area {
  const points = [...areas.flatMap(listCorners), ...(segment ? [segment.from, segment.to] : [])];
  if (segment) return getBounds([...points, ...listCorners(getGridArea(layout.grid))]);
  if (isBlank(layout.grid) && !isOriginFixed)
    return addBorder(getBounds([...points, ...listContentPoints(layout)]), isOriginFixed);
  const gridCorners = listCorners(getGridArea(layout.grid));
  const bordered = getBounds([...gridCorners, ...listCorners(addBorder(getBounds(points), isOriginFixed))]);
  return Math.max(bordered.width, bordered.height) <= MAX_GRID_SIZE ? bordered : getBounds([...gridCorners, ...points]);
}

/** Fits the grid to its contents. Returns undefined if it has none. */
export function trimLayout(layout: SceneLayout): Edit | undefined {
  const points = listContentPoints(layout);
  if (points.length === 0) return undefined;
  const frame = addBorder(getBounds(points), false);
  return { layout: reframeLayout(layout, frame), shift: { x: -frame.x, y: -frame.y } };
}

/**
 * Applies a stroke of `tool`, and grows a grid with no image to contain it. With `isOriginFixed` it grows only right
 * and down, so the stroke must have no negative coordinate. Returns undefined if the stroke edits nothing.
 */
export function applyStroke(context: ToolContext, tool: ToolName, stroke: Stroke, isOriginFixed = false) {
  const { planEdit, growsGrid } = TOOLS[tool];
  const plan = planEdit(context, stroke);
  if (!plan.apply) return undefined;
  if (!growsGrid || context.layout.grid.map) return { layout: plan.apply() } as Edit;
  const frame = computeFrame(context.layout, plan, isOriginFixed);
  const layout = reframeLayout(context.layout, frame);
  const shift = { x: -frame.x, y: -frame.y };
  const shiftedStroke = { ...stroke, from: addPoints(stroke.from, shift), to: addPoints(stroke.to, shift) };
  return { layout: planEdit({ ...context, layout }, shiftedStroke).apply?.() ?? layout, shift } as Edit;
}

/** Returns the first limit of the schema that `layout` exceeds, so that an edit is refused before the save is. */
export function validateLimits({ grid, npcs = [], things = [] }: SceneLayout): Message | undefined {
  const { width, height, walls = [], doors = [], floors = [], props = [] } = grid;
  const wallLength = walls.reduce((sum, wall) => sum + getSegmentLength(wall), 0);
  const checks: [what: string, value: number, limit: number][] = [
    ["size", Math.max(width, height), MAX_GRID_SIZE],
    ["walls", walls.length, MAP_LIMITS.walls],
    ["wallLength", wallLength, MAP_LIMITS.totalWallLength],
    ["doors", doors.length, MAP_LIMITS.doors],
    ["doorLength", Math.max(0, ...doors.map(getSegmentLength)), MAP_LIMITS.maxDoorLength],
    ["floors", floors.length, MAP_LIMITS.floors],
    ["props", props.length, MAP_LIMITS.props],
    ["npcs", npcs.length, MAX_SCENE_NPC_GROUPS],
    ["things", things.length, MAX_SCENE_THINGS],
  ];
  const [what, , limit] = checks.find(([, value, max]) => value > max) ?? [];
  return what && limit ? createMessage("mapEditor.limit", { what, limit }) : undefined;
}
