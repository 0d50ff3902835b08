import { type Audience, EVERYONE, MAGISTER_ONLY } from "../../../../../engine/audience.ts";
import { getMember } from "../../../../../engine/characters/cast-index.ts";
import { createLogLines, type LogLine } from "../../../../../engine/log/entry.ts";
import { formatSpaceName, type Grid, getMiddleSpace, type Space } from "../../../../../map/grid.ts";
import { findPlacementProblem } from "../../../../../map/regions.ts";
import { describeDoor, getDoorById, isDoorWithin } from "../doors.ts";
import type { ArsEvent } from "../events.ts";
import { getFog, isExplorer, isOnSpaces } from "../fog/state.ts";
import { type ArsState, isCharacter, type Target } from "../state.ts";

type EventOf<Type extends ArsEvent["type"]> = Extract<ArsEvent, { type: Type }>;

/** Returns who may be told that `piece` goes to `at`. The players are not told where it goes in the fog. */
export function getArrivalAudience({ scene }: ArsState, piece: Target, at: Space | null): Audience {
  if (piece.hidden) return MAGISTER_ONLY;
  if (isCharacter(piece) && isExplorer(piece)) return EVERYONE;
  const spaces = getFog(scene)?.[isCharacter(piece) ? "visible" : "explored"];
  return isOnSpaces(spaces, { at, span: piece.span }) ? EVERYONE : MAGISTER_ONLY;
}

/** Warns the Magister of a hero that is put inside a wall or sealed in. */
export function narratePlacementProblem({ scene: { grid } }: ArsState, piece: Target, at: Space | null): LogLine[] {
  const problem = grid && at && isCharacter(piece) && !piece.npc && findPlacementProblem(grid, at, piece.span);
  if (!problem) return [];
  return createLogLines(MAGISTER_ONLY, `ars.log.${problem}`, { who: piece.name, space: formatSpaceName(at) }, "bad");
}

/** Under fog, only a change of size is told to the players, since any other may be in what they have not explored. */
export function narrateGridChange({ scene }: ArsState, { grid }: EventOf<"gridSet">): LogLine[] {
  if (!grid) return createLogLines(EVERYONE, "ars.log.gridRemoved", {}, "quiet");
  const { width, height } = grid;
  if (width !== scene.grid?.width || height !== scene.grid.height)
    return createLogLines(EVERYONE, "ars.log.gridSet", { width, height }, "quiet");
  const mayBeSecret = [grid, scene.grid].some(({ fog, doors }) => fog || doors?.some(({ secret }) => secret));
  return createLogLines(mayBeSecret ? MAGISTER_ONLY : EVERYONE, "ars.log.mapChanged", { width, height }, "quiet");
}

export function narrateDoorChange({ scene, characters }: ArsState, event: EventOf<"doorChanged">): LogLine[] {
  const door = getDoorById(scene.grid, event.door);
  const isSeen = !event.secret && isDoorWithin(scene.grid as Grid, door, getFog(scene)?.visible);
  const audience = isSeen ? EVERYONE : MAGISTER_ONLY;
  const params = { door: describeDoor(door), state: event.state, space: formatSpaceName(getMiddleSpace(door)) };
  const actor = event.by === undefined ? undefined : getMember(characters, event.by);
  const lines: LogLine[] = [];
  if (event.secret !== door.secret)
    lines.push(...createLogLines(audience, event.secret ? "ars.log.doorHidden" : "ars.log.doorFound", params, "good"));
  if (actor)
    lines.push(
      ...createLogLines(actor.hidden ? MAGISTER_ONLY : audience, "ars.log.doorWorked", { ...params, who: actor.name }),
    );
  if (actor ? actor.hidden && isSeen : event.state !== door.state)
    lines.push(...createLogLines(audience, "ars.log.doorChanged", params));
  return lines;
}
