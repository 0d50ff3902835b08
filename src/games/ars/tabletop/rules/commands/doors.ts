import { findByReference, isSameName } from "../../../../../engine/lookup.ts";
import { createRefusal, refuse } from "../../../../../engine/refusal.ts";
import { createMessage } from "../../../../../i18n/message.ts";
import {
  type Door,
  formatSpaceName,
  type Grid,
  getDoorId,
  getMiddleSpace,
  isDoorOpen,
} from "../../../../../map/grid.ts";
import { getTerrain, getTerrainWith } from "../../../../../map/terrain.ts";
import { createDoorEvent, describeDoor, isBesideDoor, listKnownDoors } from "../doors.ts";
import { getFog } from "../fog/state.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import type { Task } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import type { Character } from "../state.ts";
import { ACTION_KEYWORDS } from "../tool-purpose.ts";
import { resolveMeans, rollTest } from "./roll-test.ts";

/**
 * Finds a door that the sender knows of, by id or name. One with no name answers to that of its space. Among doors of
 * one name, it prefers the one beside `actor`.
 */
export function findDoor(context: ArsHandlerContext, reference: string, actor?: Character): Door | undefined {
  const { scene } = context.state;
  const { grid } = scene;
  if (!grid?.doors) return undefined;
  const doors = context.isMagister ? grid.doors : listKnownDoors(grid, getFog(scene)?.explored);
  const findAmong = (candidates: Door[]) =>
    findByReference(
      candidates.map((door) => ({
        door,
        id: getDoorId(door),
        name: door.name ?? formatSpaceName(getMiddleSpace(door)),
      })),
      reference,
    )?.door;
  return (
    doors.find((door) => getDoorId(door) === reference) ??
    findAmong(doors.filter((door) => actor && isBesideDoor(grid, door, actor))) ??
    findAmong(doors)
  );
}

const requireDoor = (context: ArsHandlerContext, reference: string, actor?: Character): Door =>
  findDoor(context, reference, actor) ?? refuse("ars.refusal.noSuchDoor", { name: reference });

/** Checks that the character can work the door, and spends its action. */
function beginDoorAction(context: ArsHandlerContext, command: CommandOf<"openDoor" | "closeDoor" | "pickLock">) {
  const character = context.requireActor(command.who);
  const door = requireDoor(context, command.door, character);
  const params = { who: character.name, door: describeDoor(door) };
  const isApplicable =
    command.type === "pickLock" ? door.state === "locked" : isDoorOpen(door) === (command.type === "closeDoor");
  if (!isApplicable) refuse("ars.refusal.doorState", { ...params, state: door.state });
  if (door.broken && command.type === "closeDoor") refuse("ars.refusal.doorBroken");
  const action = context.spendAction(character, command.held);
  if (!isBesideDoor(context.state.scene.grid as Grid, door, character))
    context.enforceLimit(character, createRefusal("ars.refusal.notBesideDoor", params));
  return { character, door, action };
}

export const hasKey = ({ items }: Character, { key }: Door) =>
  key !== undefined && items.some(({ name }) => isSameName(name, key));

export function openDoor(context: ArsHandlerContext, command: CommandOf<"openDoor">): void {
  const { character, door } = beginDoorAction(context, command);
  if (door.state === "locked" && !hasKey(character, door))
    context.enforceLimit(character, createRefusal("ars.refusal.locked", { who: character.name }));
  context.emit(createDoorEvent(door, "open", false, character.id));
}

export function closeDoor(context: ArsHandlerContext, command: CommandOf<"closeDoor">): void {
  const { character, door } = beginDoorAction(context, command);
  const grid = context.state.scene.grid as Grid;
  const [before, after] = [getTerrain(grid), getTerrainWith(grid, (other) => other !== door && isDoorOpen(other))];
  const obstacle = context.state.characters.find(
    ({ at, span, dead, hidden }) => at && !dead && !hidden && !after.hasRoom(at, span) && before.hasRoom(at, span),
  );
  if (obstacle) context.enforceLimit(character, createRefusal("ars.refusal.occupied", { name: obstacle.name }));
  context.emit(createDoorEvent(door, "closed", false, character.id));
}

/** Rolls a Celeritas test, which opens the door if it succeeds. */
export function pickLock(context: ArsHandlerContext, command: CommandOf<"pickLock">): void {
  const { character, door, action } = beginDoorAction(context, command);
  const task: Task = { kind: "plain", attitude: "celeritas", distance: 1, keywords: ACTION_KEYWORDS.pickLock };
  const { outcome } = rollTest(context, character, {
    task,
    means: resolveMeans(context, character, task, command),
    purpose: { kind: "plain", reason: createMessage("ars.door.pickingLock"), alone: true },
    action,
    modifiers: command.modifiers,
  });
  if (outcome.succeeded) context.emit(createDoorEvent(door, "open", false, character.id));
}

export function setDoor(context: ArsHandlerContext, command: CommandOf<"setDoor">): void {
  const door = requireDoor(context, command.door);
  // Opening a secret door reveals it, and concealing an open one closes it.
  const { secret = door.secret && command.state !== "open" } = command;
  const { state = secret && door.state === "open" ? "closed" : door.state } = command;
  if (state !== door.state || secret !== door.secret) context.emit(createDoorEvent(door, state, secret));
}
