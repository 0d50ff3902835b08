import { createMessage, type Message } from "../../../../i18n/message.ts";
import {
  type Door,
  formatSpaceName,
  type Grid,
  getDoorId,
  getMiddleSpace,
  isOverlapping,
  type Placed,
} from "../../../../map/grid.ts";
import { hasSpace, type SpaceSet } from "../../../../map/space-set.ts";
import { listSpacesBesideDoor } from "../../../../map/terrain.ts";
import type { ArsEvent } from "./events.ts";

export const listSpacesBeside = (grid: Grid, door: Door) => listSpacesBesideDoor(grid, grid.doors?.indexOf(door) ?? -1);

/** Whether `placed` can work `door`, which must be one of the grid's. */
export const isBesideDoor = (grid: Grid, door: Door, placed: Placed) =>
  listSpacesBeside(grid, door).some((at) => isOverlapping(placed, { at }));

/** Whether `door` has one of `spaces` beside it. Undefined, for a grid with no fog, stands for every space. */
export const isDoorWithin = (grid: Grid, door: Door, spaces: SpaceSet | undefined) =>
  !spaces || listSpacesBeside(grid, door).some((space) => hasSpace(spaces, space));

/** Lists the doors that the players know of. */
export const listKnownDoors = (grid: Grid, explored: SpaceSet | undefined) =>
  (grid.doors ?? []).filter((door) => !door.secret && isDoorWithin(grid, door, explored));

/** Returns the door with `id`, which must come from the state or an event. */
export function getDoorById(grid: Grid | null, id: string): Door {
  const door = grid?.doors?.find((candidate) => getDoorId(candidate) === id);
  if (!door) throw new Error(`No door has the id ${id}`);
  return door;
}

export const describeDoor = (door: Door): Message | string =>
  door.name ?? createMessage("ars.door.at", { space: formatSpaceName(getMiddleSpace(door)) });

export const createDoorEvent = (door: Door, state: Door["state"], secret: boolean, by?: string): ArsEvent => ({
  type: "doorChanged",
  door: getDoorId(door),
  state,
  secret,
  wasSecret: door.secret,
  by,
});
