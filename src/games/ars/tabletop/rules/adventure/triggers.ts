import { listEffects, type SceneAdventure, type Trigger } from "../../../../../engine/adventure/design.ts";
import { isSameName } from "../../../../../engine/lookup.ts";
import type { ValidationIssue } from "../../../../../engine/validation/issues.ts";
import { createMessage } from "../../../../../i18n/message.ts";
import { type Area, type Door, type Grid, isDoorOpen, isOnGrid, type Space } from "../../../../../map/grid.ts";
import { isBesideDoor } from "../doors.ts";
import type { ArsEvent } from "../events.ts";
import { getFog } from "../fog/state.ts";
import { findRoute } from "../routes.ts";
import type { FieldsOf } from "../schemas.ts";
import type { ArsState, Character } from "../state.ts";
import { isInContact } from "../tactics/route-map.ts";

type Match = { actorId?: string } | undefined;

export const isStandingHero = ({ npc, dead }: Character) => !npc && !dead;

export const toTriggerArea = ({ x, y, width = 1, height = 1 }: NonNullable<Trigger["at"]>): Area => ({
  x,
  y,
  width,
  height,
});

/** Whether a character of `span` whose top left is `at` covers a space of `area`. */
const isInArea = ({ x, y, width, height }: Area, at: Space, span: number) =>
  at.x < x + width && at.x + span > x && at.y < y + height && at.y + span > y;

export const isDoorNamed = ({ name, id }: Pick<Door, "name" | "id">, reference: string) =>
  id === reference || (name !== undefined && isSameName(name, reference));

const toMatch = (hero: Character | undefined): Match => hero && { actorId: hero.id };

/** Whether `event` is a move of `hero` whose route crosses `area`. Any event with `from` and `to` is a move. */
function isMoveThrough(state: ArsState, hero: Character, area: Area, event: ArsEvent): boolean {
  if (!("from" in event) || event.who !== hero.id || !event.from || !event.to) return false;
  const knowledge = { grid: state.scene.grid as Grid, explored: getFog(state.scene)?.explored, things: state.things };
  const mover = { at: event.from, span: hero.span, npc: false };
  const route = findRoute(knowledge, mover, event.to, event.spaces ?? undefined);
  return route?.some((at) => isInArea(area, at, hero.span)) ?? false;
}

function matchArea(state: ArsState, area: Area, events: readonly ArsEvent[]): Match {
  return toMatch(
    state.characters.find(
      (hero) =>
        isStandingHero(hero) &&
        hero.at &&
        (isInArea(area, hero.at, hero.span) || events.some((event) => isMoveThrough(state, hero, area, event))),
    ),
  );
}

function matchDoor({ scene: { grid }, characters }: ArsState, name: string, events: readonly ArsEvent[]): Match {
  const door = grid?.doors?.find((candidate) => isDoorOpen(candidate) && isDoorNamed(candidate, name));
  if (!grid || !door) return undefined;
  const heroes = characters.filter(isStandingHero);
  const opener = heroes.find(({ id }) => events.some((event) => event.type === "doorChanged" && event.by === id));
  return toMatch(opener ?? heroes.find((hero) => isBesideDoor(grid, door, hero))) ?? {};
}

/** An item is found when a hero carries it. Any other thing is found by a search, or when a hero is in contact with it. */
function matchThing({ scene, characters, things }: ArsState, name: string, events: readonly ArsEvent[]): Match {
  const thing = things.find((other) => !other.hidden && !other.item && isSameName(other.name, name));
  const hasFound = (hero: Character) =>
    thing
      ? isInContact(scene.grid, hero, thing) ||
        (events.some((event) => event.type === "spacesExamined" && event.who === hero.id) &&
          events.some((event) => event.type === "thingRevealed" && event.thing === thing.id))
      : hero.items.some((item) => isSameName(item.name, name));
  return toMatch(characters.find((hero) => isStandingHero(hero) && hasFound(hero)));
}

export function matchTrigger(state: ArsState, { at, door, thing }: Trigger, events: readonly ArsEvent[]): Match {
  if (at) return matchArea(state, toTriggerArea(at), events);
  if (door !== undefined) return matchDoor(state, door, events);
  return thing === undefined ? undefined : matchThing(state, thing, events);
}

type SceneFields = FieldsOf<"openScene"> & SceneAdventure;

/** Lists the names by which `find` can match in `scene`: its things, its NPCs' items, and those that its effects add. */
function listThingNames(scene: SceneFields): (string | undefined)[] {
  const effects = Array.from(listEffects(scene), ({ effect }) => effect);
  const things = [
    ...(scene.things ?? []),
    ...effects.flatMap(({ command }) => (command?.type === "addThing" ? (command as FieldsOf<"addThing">) : [])),
  ];
  const groups = [...(scene.npcs ?? []), ...effects.flatMap(({ addNpcs }) => (addNpcs as FieldsOf<"addNpcs">) ?? [])];
  return [
    ...things.map(({ name, item }) => item?.name ?? name),
    ...groups.flatMap(({ character }) => character?.items?.map(({ name }) => name) ?? []),
    ...effects.flatMap(({ reward }) => reward?.items?.map((item) => (item as { name: string }).name) ?? []),
  ];
}

/** Returns an issue, with a path relative to the trigger, if `scene` lacks the trigger's area, door or thing. */
export function validateTrigger(scene: SceneFields, { at, door, thing }: Trigger): ValidationIssue | undefined {
  const { grid } = scene;
  if (at) {
    const { x, y, width, height } = toTriggerArea(at);
    if (!grid || !isOnGrid(grid, { x: x + width - 1, y: y + height - 1 }))
      return { path: ["at"], message: createMessage("ars.fault.triggerArea") };
  }
  if (door !== undefined && !grid?.doors?.some((candidate) => isDoorNamed(candidate, door)))
    return { path: ["door"], message: createMessage("ars.fault.triggerDoor", { name: door }) };
  if (thing !== undefined && !listThingNames(scene).some((name) => name !== undefined && isSameName(name, thing)))
    return { path: ["thing"], message: createMessage("ars.fault.triggerThing", { name: thing }) };
  return undefined;
}
