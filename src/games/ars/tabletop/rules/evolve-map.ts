import { type Door, type Grid, getDoorId } from "../../../../map/grid.ts";
import { NO_SPACES, subtractSet, uniteSets } from "../../../../map/space-set.ts";
import type { ArsEvent } from "./events.ts";
import type { Scene } from "./state.ts";

type GridEvent = Extract<ArsEvent, { type: "doorChanged" | "spacesExplored" | "spacesObscured" | "sightChanged" }>;

export function replaceDoor(scene: Scene, doorId: string, update: (door: Door) => Door): Scene {
  const grid = scene.grid as Grid;
  const doors = grid.doors?.map((door) => (getDoorId(door) === doorId ? update(door) : door));
  return { ...scene, grid: { ...grid, doors } };
}

/** Returns `scene` after `event`. It is not mutated, since copies of a state share it. */
export function evolveMap(scene: Scene, event: GridEvent): Scene {
  const { explored = NO_SPACES, visible = NO_SPACES } = scene.fog ?? {};
  switch (event.type) {
    case "doorChanged":
      // Only the Magister can change a broken door, which mends it.
      return replaceDoor(scene, event.door, ({ broken: _, ...door }) => ({
        ...door,
        state: event.state,
        secret: event.secret,
      }));
    case "spacesExplored":
      return { ...scene, fog: { explored: uniteSets([explored, event.spaces]), visible } };
    case "spacesObscured":
      return {
        ...scene,
        fog: { explored: subtractSet(explored, event.spaces), visible: subtractSet(visible, event.spaces) },
      };
    case "sightChanged":
      return { ...scene, fog: { explored, visible: event.visible } };
  }
}
