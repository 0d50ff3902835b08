import { DoorClosed, DoorOpen, KeyRound } from "lucide-react";
import { type Door, type Grid, getDoorId, isDoorOpen, type Point } from "../../../../../map/grid.ts";
import { findNearestSegment } from "../../../../../map/nearest-segment.ts";
import { openLazyDialog } from "../../../../../web/components/lazy-component.tsx";
import { withCatalogues } from "../../../../../web/i18n/language.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isBesideDoor } from "../../rules/doors.ts";
import type { Action } from "../adapter.ts";
import { useActionFields } from "../interaction-state.ts";
import { type Actor, useCommand, useKnownMap } from "../view-hooks.ts";

/** A tap this near a door, in spaces, is on it. It includes the centres of the spaces on each side. */
const TAP_RADIUS = 0.6;

export const findDoorNear = ({ doors = [] }: Grid, point: Point) => findNearestSegment(doors, point, TAP_RADIUS);

export const openDoorDialog = (door: Door) =>
  openLazyDialog(async () => {
    const { DoorDialog } = await withCatalogues(import("./door-dialog.tsx"), "dungeon");
    return <DoorDialog doorId={getDoorId(door)} />;
  });

/** Returns the action on a door beside `actor`, if there is one. A door that is not open comes first. */
export function useDoorAction(actor: Actor): (Action & { isClosing: boolean }) | undefined {
  const t = useTranslation();
  const send = useCommand();
  const grid = useKnownMap()?.grid;
  const { actionFields } = useActionFields(actor);
  const doors = grid?.doors?.filter((door) => !door.secret && isBesideDoor(grid, door, actor.token)) ?? [];
  const door = doors.find((candidate) => !isDoorOpen(candidate)) ?? doors[0];
  if (!door) return undefined;
  const { state } = door;
  const type = state === "open" ? "closeDoor" : "openDoor";
  return {
    icon: { open: DoorClosed, closed: DoorOpen, locked: KeyRound }[state],
    label: t("map.door.action", { state }),
    note: door.name ?? "",
    isClosing: state === "open",
    perform: () => (state === "locked" ? openDoorDialog(door) : send({ type, ...actionFields, door: getDoorId(door) })),
  };
}
