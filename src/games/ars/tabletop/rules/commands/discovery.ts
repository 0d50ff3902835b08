import { computeGap, type Grid, type Space } from "../../../../../map/grid.ts";
import { createDoorEvent, listSpacesBeside } from "../doors.ts";
import type { ArsEvent } from "../events.ts";
import { getFog, isExplorer, isOnSpaces } from "../fog/state.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { canSee, listCoveredSpaces } from "../reach.ts";
import type { ArsState, Character, Target } from "../state.ts";

/** Whether `searcher` has sight of the space `at`, which must also be explored if `searcher` is in the party. */
export const canExamine = ({ scene }: ArsState, searcher: Character, at: Space) =>
  canSee(scene.grid, searcher, { at }) && (!isExplorer(searcher) || isOnSpaces(getFog(scene)?.explored, { at }));

/** Returns one event for each hidden door, thing and character on a space for which `isExamined` is true. */
export function listDiscoveries(state: ArsState, grid: Grid, isExamined: (at: Space) => boolean): ArsEvent[] {
  const visibleSpaces = getFog(state.scene)?.visible;
  const isFound = (placed: Target) =>
    placed.hidden &&
    !placed.unseen &&
    listCoveredSpaces(grid, placed).some((at) => isExamined(at) && isOnSpaces(visibleSpaces, { at }));
  return [
    ...(grid.doors ?? [])
      .filter((door) => door.secret && listSpacesBeside(grid, door).some(isExamined))
      .map((door) => createDoorEvent(door, door.state, false)),
    ...state.things.filter(isFound).map(({ id }): ArsEvent => ({ type: "thingRevealed", thing: id })),
    ...state.characters.filter(isFound).map(({ id }): ArsEvent => ({ type: "characterRevealed", who: id })),
  ];
}

/** Reveals all that is hidden within `radius` spaces of `searcher`. Without a grid, the Magister reveals it. */
export function searchRadius(context: ArsHandlerContext, searcher: Character, radius: number): void {
  const { state } = context;
  const { grid } = state.scene;
  if (!grid || !searcher.at || searcher.hidden) return;
  const isExamined = (at: Space) =>
    (computeGap(searcher, { at }) as number) <= radius && canExamine(state, searcher, at);
  const discoveries = listDiscoveries(state, grid, isExamined);
  context.emit({ type: "spacesExamined", who: searcher.id, spaces: [], radius, found: discoveries.length });
  for (const event of discoveries) context.emit(event);
}
