import { dequal } from "dequal/lite";
import { findByReference } from "../../../../../engine/lookup.ts";
import { assertNoRefusal, refuse } from "../../../../../engine/refusal.ts";
import { EMPTY_SETTING, hasSettingChanges, mergeSetting } from "../../../../../engine/scenes/setting.ts";
import type { Grid, Space } from "../../../../../map/grid.ts";
import { clampToGrid, getDoorId, hasBarriers, isOnGrid, type Placed } from "../../../../../map/grid.ts";
import { getTerrain } from "../../../../../map/terrain.ts";
import { getFog, isOnSpaces } from "../fog/state.ts";
import { validateStoryActive } from "../guards.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { createItem } from "../items.ts";
import { MAX_THINGS } from "../limits.ts";
import { isCompanion } from "../scenes.ts";
import type { CommandOf, FieldsOf } from "../schemas.ts";
import type { Character, Scene, Thing } from "../state.ts";
import { addNpcsToCast } from "./cast.ts";
import { Placement } from "./placement.ts";

/** Carries the living party into the new scene. All other characters and things stay in the old one. */
export function openScene(context: ArsHandlerContext, command: CommandOf<"openScene">): void {
  const { grid = null, npcs = [], things = [] } = command;
  const { fight, characters } = context.state;
  assertDoorsSupported(context, grid);
  if (fight) context.emit({ type: "fightEnded" });
  const cast = characters.filter((character) => !character.npc || isCompanion(character));
  context.emit({
    type: "sceneOpened",
    scene: { ...mergeSetting(EMPTY_SETTING, command), grid, tileSourceId: getTileSourceId(context, grid) },
    cast: cast.map(({ id }) => id),
  });

  const newThings = things.map((thing) => buildThing(context, thing, grid));
  const placement = new Placement(grid, [], newThings);
  for (const character of cast)
    context.emit({
      type: "placed",
      what: character.id,
      at: character.dead ? null : placement.allocateSpace(character),
    });
  for (const group of npcs) addNpcsToCast(context, group, cast, placement);
  for (const thing of newThings) context.emit({ type: "thingAdded", thing });
}

/** Changes the setting and the grid, and adds `npcs` and `things`. */
export function describeScene(context: ArsHandlerContext, command: CommandOf<"describeScene">): void {
  const { scene, characters, things } = context.state;
  const { npcs = [], keepDoors } = command;
  const grid = command.grid === undefined ? scene.grid : keepDoorStates(command.grid, scene.grid, keepDoors);
  assertDoorsSupported(context, command.grid);
  if (hasSettingChanges(scene, command))
    context.emit({ type: "sceneDescribed", setting: mergeSetting(scene, command) });
  const newThings = (command.things ?? []).map((thing) => buildThing(context, thing, grid));
  assertRoomForThings(context, newThings.length);
  const placement = dequal(grid, scene.grid)
    ? new Placement(grid, characters, [...things, ...newThings])
    : replaceGrid(context, grid, newThings, command.restart);
  const cast = [...characters];
  for (const group of npcs) addNpcsToCast(context, group, cast, placement);
  for (const thing of newThings) context.emit({ type: "thingAdded", thing });
}

/** Refuses a door whose material the ruleset does not know. */
function assertDoorsSupported(context: ArsHandlerContext, grid: Grid | null | undefined): void {
  for (const door of grid?.doors ?? [])
    if (door.material !== undefined) context.assertSupported(context.ruleset.objects?.getDoorFields(door) ?? {});
}

/** A player may work a door between the Magister's last view of it and the arrival of `grid`. */
function keepDoorStates(grid: Grid | null, playedGrid: Grid | null, doorIds: readonly string[] = []): Grid | null {
  if (!grid?.doors || doorIds.length === 0) return grid;
  const keptIds = new Set(doorIds);
  const playedDoors = new Map(playedGrid?.doors?.map((door) => [getDoorId(door), door]));
  const doors = grid.doors.map((door) => {
    const playedDoor = keptIds.has(getDoorId(door)) && playedDoors.get(getDoorId(door));
    if (!playedDoor) return door;
    const { state, secret, wear, broken } = playedDoor;
    const { wear: _wear, broken: _broken, ...design } = door;
    return { ...design, state, secret, ...(wear && { wear }), ...(broken && { broken }) };
  });
  return { ...grid, doors };
}

function hasCommonWall(first: Grid | null, second: Grid | null): boolean {
  const firstWalls = new Set(first?.walls?.map((wall) => JSON.stringify(wall)));
  return second?.walls?.some((wall) => firstWalls.has(JSON.stringify(wall))) ?? false;
}

/** Sets `grid`, and moves the pieces that it has no room for. Returns the placement of the result. */
function replaceGrid(
  context: ArsHandlerContext,
  grid: Grid | null,
  newThings: readonly Thing[],
  restart = false,
): Placement {
  const { scene, characters, things } = context.state;
  context.emit({ type: "gridSet", grid, tileSourceId: getTileSourceId(context, grid, scene) });
  const isOtherImage = grid?.map?.picture !== scene.grid?.map?.picture;
  const hasOtherStart = grid?.start !== undefined && !dequal(grid.start, scene.grid?.start);
  const isOtherMap = restart || (hasOtherStart && (isOtherImage || !hasCommonWall(grid, scene.grid)));
  // What was explored of another map would uncover the same part of this one.
  if ((isOtherMap || isOtherImage || !grid) && scene.fog?.explored.length)
    context.emit({ type: "spacesObscured", spaces: scene.fog.explored });

  const isWalled = grid !== null && hasBarriers(grid);
  const isInsideGrid = ({ at, span }: Placed) => grid !== null && at !== null && isOnGrid(grid, at, span);
  const isRestarting = (character: Character) => !isInsideGrid(character) || (isOtherMap && isCompanion(character));
  const isStaying = (character: Character) =>
    !isRestarting(character) && !(isWalled && !getTerrain(grid).hasRoom(character.at as Space, character.span));
  const placement = new Placement(grid, characters.filter(isStaying), [...things.filter(isInsideGrid), ...newThings]);
  for (const character of characters) {
    const requested = isRestarting(character) ? undefined : (character.at as Space);
    if (!isStaying(character))
      context.emit({ type: "placed", what: character.id, at: placement.allocateSpace(character, requested) });
    // A hero that stays is placed again, so that the Magister is warned if it is now sealed in.
    else if (isWalled && !character.npc) context.emit({ type: "placed", what: character.id, at: character.at });
  }
  for (const thing of things)
    if (thing.at && !isInsideGrid(thing)) context.emit({ type: "placed", what: thing.id, at: null });
  return placement;
}

/** Keeps the id of the `previous` scene while the image and its position are unchanged. */
function getTileSourceId(context: ArsHandlerContext, grid: Grid | null, previous?: Scene): string | undefined {
  if (!grid?.fog || !grid.map) return undefined;
  return (dequal(grid.map, previous?.grid?.map) && previous?.tileSourceId) || context.decision.generateId();
}

export function handlePlace(context: ArsHandlerContext, { what, at }: CommandOf<"place">): void {
  const { scene, characters } = context.state;
  const piece: Placed & { id: string } = findByReference(characters, what) ?? context.requireThing(what);
  context.emit({ type: "placed", what: piece.id, at: requireOnGrid(scene.grid, at, piece.span), byHand: true });
}

function requireOnGrid(grid: Grid | null, space: Space, span?: number): Space {
  if (!grid) refuse("ars.refusal.noGrid");
  return isOnGrid(grid, space, span) ? space : refuse("ars.refusal.offGrid");
}

function assertRoomForThings({ state }: ArsHandlerContext, count: number): void {
  if (count > 0 && state.things.length + count > MAX_THINGS)
    refuse("ars.refusal.tooMany", { what: "things", limit: MAX_THINGS });
}

export function addThing(context: ArsHandlerContext, command: CommandOf<"addThing">): void {
  assertRoomForThings(context, 1);
  context.emit({ type: "thingAdded", thing: buildThing(context, command, context.state.scene.grid) });
}

function buildThing(
  context: ArsHandlerContext,
  { icon, text, item: design, trap, at, hidden = true, ...thing }: FieldsOf<"addThing">,
  grid: Grid | null,
): Thing {
  const name = thing.name ?? design?.name ?? refuse("fault.missing", { field: "name" });
  context.assertSupported(thing);
  if (design) context.assertSupported(design);
  const id = context.decision.generateId();
  const item = design && createItem(design, id);
  const footprint = context.ruleset.getFootprint?.({ ...thing, item });
  if (at) requireOnGrid(grid, at);
  const corner = at && grid ? clampToGrid(grid, at, footprint?.span) : null;
  return {
    id,
    name,
    ...(icon && { icon }),
    text,
    item,
    trap,
    hidden,
    // Under fog it is added unseen, and `settleFog` shows it if its space is explored.
    ...(!hidden && corner && grid?.fog && { hidden: true, unseen: "unexplored" }),
    at: corner,
    ...footprint,
    ...context.ruleset.objects?.buildExtraFields(thing),
  };
}

export function revealThing(context: ArsHandlerContext, command: CommandOf<"revealThing">): void {
  const thing = context.requireThing(command.thing);
  if (!thing.hidden) refuse("cast.notHidden", { name: thing.name });
  const isExplored = isOnSpaces(getFog(context.state.scene)?.explored, thing);
  if (thing.unseen && !isExplored) refuse("ars.refusal.outOfSight", { name: thing.name });
  context.emit({ type: isExplored ? "thingRevealed" : "thingConcealed", thing: thing.id });
}

export function removeThing(context: ArsHandlerContext, command: CommandOf<"removeThing">): void {
  context.emit({ type: "thingRemoved", thing: context.requireThing(command.thing).id });
}

export function endStory(context: ArsHandlerContext): void {
  assertNoRefusal(validateStoryActive(context.state));
  if (context.state.fight) context.emit({ type: "fightEnded" });
  context.emit({ type: "storyEnded", ending: "success" });
}

export function resumeStory(context: ArsHandlerContext): void {
  if (context.state.ending !== "success") refuse("ars.refusal.cannotResume");
  context.emit({ type: "storyResumed" });
}
