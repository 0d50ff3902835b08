import { createRefusal, refuse } from "../../../../../engine/refusal.ts";
import { type Door, type Grid, getDoorId, getMiddleSpace, isDoorOpen } from "../../../../../map/grid.ts";
import { describeDoor, isDoorWithin, listSpacesBeside } from "../doors.ts";
import { getFog } from "../fog/state.ts";
import type { Action } from "../guards.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { canSee } from "../reach.ts";
import type { Task } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import { ATTACK_ATTITUDES, type Character, type Thing } from "../state.ts";
import { findDoor } from "./doors.ts";
import { dropThrownItems, resolveMeans, rollTest } from "./roll-test.ts";

/** Finds a door that the ruleset lets `attacker` break. A character or a thing of the same name comes first. */
export function findDoorTarget(context: ArsHandlerContext, attacker: Character, reference: string): Door | undefined {
  const { ruleset, state } = context;
  if (!ruleset.hasBreakableDoors || !state.scene.grid?.doors) return undefined;
  if (context.findCharacter(reference) || context.findVisible(state.things, reference)) return undefined;
  const door = findDoor(context, reference, attacker);
  return door?.secret ? undefined : door;
}

/** Attacks `door` as an object that is one space beyond the nearest space beside it that the attacker sees. */
export function attackDoor(
  context: ArsHandlerContext,
  command: CommandOf<"attack">,
  { character, action, door }: { character: Character; action: Action | null; door: Door },
): void {
  const { kind = "melee", modifiers } = command;
  const { scene } = context.state;
  const grid = scene.grid as Grid;
  const [id, name] = [getDoorId(door), describeDoor(door)];
  if (isDoorOpen(door)) refuse("ars.refusal.doorState", { state: door.state });
  const visibleSpace = listSpacesBeside(grid, door)
    .filter((at) => canSee(grid, character, { at }))
    .sort((a, b) => context.getDistance(character, { at: a }) - context.getDistance(character, { at: b }))[0];
  if (!visibleSpace)
    context.enforceLimit(character, createRefusal("ars.refusal.noSight", { who: character.name, target: name }));

  const at = visibleSpace ?? getMiddleSpace(door);
  const { objects } = context.ruleset;
  const target: Thing = { id, name: id, at, hidden: false, ...objects?.buildExtraFields(objects.getDoorFields(door)) };
  const distance = context.getDistance(character, target) + 1;
  const task: Task = { kind, attitude: ATTACK_ATTITUDES[kind], distance, target };
  const means = resolveMeans(context, character, task, command);
  if (kind === "melee" && distance > means.reach)
    context.enforceLimit(character, createRefusal("ars.refusal.notBesideDoor", { who: character.name, door: name }));
  const secret = command.secret || !isDoorWithin(grid, door, getFog(scene)?.explored);
  rollTest(context, character, { task, means, purpose: { kind, target: id, door: name }, action, modifiers, secret });
  if (kind === "ranged") dropThrownItems(context, character, means.items, target);
}
