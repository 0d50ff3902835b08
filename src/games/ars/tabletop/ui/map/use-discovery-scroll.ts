import { useEffect, useEffectEvent, useRef } from "react";
import { getAreaAround, type Placed } from "../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../map/known-map.ts";
import { intersectSets, NO_SPACES, subtractSet, toSpaceSet } from "../../../../../map/space-set.ts";
import type { Camera } from "./camera.ts";

/** In spaces. With the camera's margin, the area still fits the width of a phone. */
const RADIUS = 2;

/** Scrolls to show the surroundings of `actor` when any of them is newly explored, as when it opens a door. */
export function useDiscoveryScroll(camera: Camera, { grid, fog }: KnownMap, actor: Placed | undefined): void {
  const explored = fog?.explored ?? NO_SPACES;
  const previousExplored = useRef(explored);
  const scrollToSurroundings = useEffectEvent(() => {
    const area = actor?.at && getAreaAround(grid, actor.at, RADIUS, actor.span);
    const discovered = subtractSet(explored, previousExplored.current);
    if (area && intersectSets(discovered, toSpaceSet(area)).length > 0) camera.scrollIntoView(area);
  });
  useEffect(() => {
    scrollToSurroundings();
    previousExplored.current = explored;
  }, [explored]);
}
