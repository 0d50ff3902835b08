import type { Trigger } from "../../../../../engine/adventure/design.ts";
import { isNamedAfter } from "../../../../../engine/characters/naming.ts";
import { isSameName } from "../../../../../engine/lookup.ts";
import type { DistanceField } from "../../../../../map/distance-field.ts";
import { type Door, type Grid, isDoorOpen, listSpaces, type Space } from "../../../../../map/grid.ts";
import { listSpacesBeside } from "../doors.ts";
import { type ArsState, type Character, PARTY, type Thing } from "../state.ts";
import type { RouteMap } from "../tactics/route-map.ts";
import { isDoorNamed, toTriggerArea } from "./triggers.ts";

/** Where a hero must go, and the door or thing to act on there. */
export interface Goal {
  getField(routeMap: RouteMap, hero: Character): DistanceField;
  door?: Door;
  thing?: Thing;
}

/** Whether only a search reveals `target`. */
export const needsSearch = ({ hidden, unseen }: Thing | Character) => hidden && !unseen;

/** A hero stands on a hidden thing, since an automatic search examines the searcher's own space first. */
export function createThingGoal(thing: Thing): Goal {
  const at = thing.at as Space;
  const getField: Goal["getField"] = (routeMap, hero) =>
    needsSearch(thing)
      ? routeMap.getGoalField(hero, `space ${at.x} ${at.y}`, () => [at])
      : routeMap.getContactField(hero, thing);
  return { thing, getField };
}

export const findThing = ({ things }: ArsState, name: string) =>
  things.find((thing) => isSameName(thing.item?.name ?? thing.name, name));

/** Lists the goals that can set off `trigger`. For a victory or a defeat, those are foes under fog. */
export function listGoals(state: ArsState, { on, at, door: doorName, thing: thingName, who }: Trigger): Goal[] {
  const grid = state.scene.grid as Grid;
  if (at) {
    const area = toTriggerArea(at);
    area.width = Math.min(area.width, grid.width - area.x);
    area.height = Math.min(area.height, grid.height - area.y);
    if (area.width <= 0 || area.height <= 0) return [];
    const key = `area ${area.x} ${area.y} ${area.width} ${area.height}`;
    return [{ getField: (routeMap, hero) => routeMap.getGoalField(hero, key, () => listSpaces(area)) }];
  }
  if (doorName !== undefined)
    return (grid.doors ?? [])
      .filter((door) => !isDoorOpen(door) && isDoorNamed(door, doorName))
      .map((door) => ({
        door,
        getField: (routeMap, hero) =>
          routeMap.getGoalField(hero, `door ${door.from.x} ${door.from.y} ${door.to.x} ${door.to.y}`, () =>
            listSpacesBeside(grid, door),
          ),
      }));
  if (thingName !== undefined) {
    const thing = findThing(state, thingName);
    return thing?.at ? [createThingGoal(thing)] : [];
  }
  if (!grid.fog || (on !== "victory" && who === undefined)) return [];
  return state.characters
    .filter((foe) => foe.side !== PARTY && !foe.dead && foe.at && !needsSearch(foe))
    .filter(({ name }) => who === undefined || isSameName(name, who) || isNamedAfter(name, who))
    .map((foe) => ({ getField: (routeMap, hero) => routeMap.getContactField(hero, foe) }));
}
