import { Axe, DoorClosed, DoorOpen, Footprints, KeyRound, LockKeyholeOpen } from "lucide-react";
import { isRefusal } from "../../../../../engine/refusal.ts";
import {
  DOOR_STATES,
  type Door,
  formatSpaceName,
  getDoorId,
  getMiddleSpace,
  isDoorOpen,
  type Space,
} from "../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../map/known-map.ts";
import { listSpacesBesideDoor } from "../../../../../map/terrain.ts";
import { RowButton } from "../../../../../web/components/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Toggle } from "../../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { usePreviews } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isBesideDoor } from "../../rules/doors.ts";
import { ATTACK_ATTITUDES } from "../../rules/state.ts";
import type { TokenView } from "../../rules/view.ts";
import { useActionDraftId } from "../actions/draft-id.ts";
import { RollDialog } from "../actions/roll-dialog.tsx";
import { useArsAdapter } from "../adapter.ts";
import { useActionFields, useCurrentActor } from "../interaction-state.ts";
import { type Actor, useCommand, useFinalCommand, useKnownMap, withActor } from "../view-hooks.ts";
import { useMoveBehavior } from "./move-behavior.ts";

/** Offers what this device's character can do with a door, and lets the Magister change it. */
export function DoorDialog({ doorId }: { doorId: string }) {
  const t = useTranslation();
  const { isMagister } = useTableSession();
  const map = useKnownMap();
  const actor = useCurrentActor();
  const door = map?.grid.doors?.find((candidate) => getDoorId(candidate) === doorId);
  if (!map || !door) return <Dialog title={t("dungeon.door")}>{t("dungeon.door.gone")}</Dialog>;
  const isBroken = door.broken && isDoorOpen(door);
  return (
    <Dialog title={door.name ?? t("dungeon.door.at", { space: formatSpaceName(getMiddleSpace(door)) })}>
      <div className="stack">
        {(isBroken || !isMagister) && (
          <p>{isBroken ? t("dungeon.door.broken") : t("dungeon.door.is", { state: door.state })}</p>
        )}
        {isMagister && <DoorSettings door={door} />}
        {actor && !actor.token.fallen && !door.secret && !isBroken && (
          <div className="stack gap-small">
            <DoorActions actor={actor} map={map} door={door} />
            <BreakButton actor={actor} map={map} door={door} />
          </div>
        )}
      </div>
    </Dialog>
  );
}

function DoorSettings({ door }: { door: Door }) {
  const t = useTranslation();
  const send = useCommand();
  const command = { type: "setDoor", door: getDoorId(door) } as const;
  return (
    <>
      <SegmentedControl
        label={t("dungeon.door")}
        isLabelHidden
        value={door.state}
        options={DOOR_STATES.map((state) => ({ value: state, label: t("dungeon.door.state", { state }) }))}
        onChange={(state) => void send({ ...command, state })}
      />
      {door.key && <p className="text-muted">{t("dungeon.door.key", { key: door.key })}</p>}
      <Toggle
        label={t("dungeon.door.secret")}
        note={t("dungeon.door.secret.note")}
        value={door.secret}
        onChange={(secret) => void send({ ...command, secret })}
      />
    </>
  );
}

interface DoorActionProps {
  actor: Actor;
  map: KnownMap;
  door: Door;
}

function DoorActions({ actor, map, door }: DoorActionProps) {
  const t = useTranslation();
  const send = useFinalCommand();
  const close = useCloseDialog();
  const { actionFields, closed } = useActionFields(actor);
  const isOpen = isDoorOpen(door);
  const command = { type: isOpen ? "closeDoor" : "openDoor", ...actionFields, door: getDoorId(door) } as const;
  const [preview] = usePreviews([command]);
  const disabledReason = isRefusal(preview) ? preview.refused : closed.handle;
  if (!isBesideDoor(map.grid, door, actor.token)) return <ApproachButton actor={actor} map={map} door={door} />;
  const Icon = isOpen ? DoorClosed : door.state === "locked" ? KeyRound : DoorOpen;
  function startPicking() {
    close();
    void openDialog(<PickLockDialog characterId={actor.id} doorId={getDoorId(door)} />);
  }
  return (
    <>
      <RowButton
        before={<Icon aria-hidden />}
        title={t("dungeon.door.work", { state: door.state })}
        note={disabledReason ? t.tell(disabledReason) : actor.token.name}
        disabledReason={disabledReason}
        onPress={() => send(command)}
      />
      {door.state === "locked" && (
        <RowButton
          before={<LockKeyholeOpen aria-hidden />}
          title={t("command.pickLock")}
          note={t("dungeon.door.pick.note")}
          disabledReason={closed.handle}
          onPress={startPicking}
        />
      )}
    </>
  );
}

function BreakButton({ actor, map, door }: DoorActionProps) {
  const t = useTranslation();
  const close = useCloseDialog();
  const { ruleset } = useArsAdapter();
  const { closed } = useActionFields(actor);
  if (!ruleset.hasBreakableDoors || isDoorOpen(door)) return null;
  function startBreaking() {
    const kind = isBesideDoor(map.grid, door, actor.token) ? "melee" : "ranged";
    close();
    void openDialog(<BreakDoorDialog characterId={actor.id} doorId={getDoorId(door)} initialKind={kind} />);
  }
  return (
    <RowButton
      before={<Axe aria-hidden />}
      title={t("dungeon.door.break")}
      note={t("dungeon.door.break.note")}
      disabledReason={closed.melee}
      onPress={startBreaking}
    />
  );
}

/** Walks to the nearest space beside the door. Outside a fight, it then opens a door that is only closed. */
function ApproachButton({ actor, map: { grid }, door }: DoorActionProps) {
  const t = useTranslation();
  const send = useCommand();
  const close = useCloseDialog();
  const { client } = useTableSession();
  const { actionFields } = useActionFields(actor);
  const move = useMoveBehavior()(actor);
  const { name, span } = actor.token;
  const countSteps = (to: Space) => move?.findRoute?.(to)?.length ?? Number.POSITIVE_INFINITY;
  const candidates = listSpacesBesideDoor(grid, grid.doors?.indexOf(door) ?? -1)
    .flatMap(({ x, y }) => [0, span - 1].flatMap((dx) => [0, span - 1].map((dy) => ({ x: x - dx, y: y - dy }))))
    .filter(({ x, y }) => x >= 0 && y >= 0)
    .map((space) => ({ space, stepCount: countSteps(space), error: move?.validateDrop(space) }))
    .sort((first, second) => first.stepCount - second.stepCount);
  const destination = candidates.find(({ error }) => !error) ?? candidates[0];
  if (!destination) return null;
  const opens = door.state === "closed" && actor.offers.movement === null;

  async function approach(to: Space) {
    close();
    if (!(await send({ type: "move", ...actionFields, to })) || !opens) return;
    // A foe or a trap may have cut the move short.
    const token = client.state.get().fragments[`token/${actor.id}`] as TokenView | undefined;
    if (token && isBesideDoor(grid, door, token))
      await send({ type: "openDoor", who: actor.id, door: getDoorId(door) });
  }
  return (
    <RowButton
      before={<Footprints aria-hidden />}
      title={t(opens ? "dungeon.door.goAndOpen" : "dungeon.door.go")}
      note={destination.error ? `${name}: ${t.tell(destination.error)}` : name}
      disabledReason={destination.error}
      onPress={() => approach(destination.space)}
    />
  );
}

const PickLockDialog = withActor<{ doorId: string }>(({ actor, doorId }) => {
  const t = useTranslation();
  return (
    <RollDialog
      actor={actor}
      draftId={useActionDraftId("pickLock", actor, { doorId })}
      title={t("command.pickLock")}
      ruleHeading="Doors"
      command={{ type: "pickLock", ...useActionFields(actor).actionFields, door: doorId }}
      attitude="celeritas"
    />
  );
});

const ATTACK_KINDS = ["melee", "ranged"] as const;

const BreakDoorDialog = withActor<{ doorId: string; initialKind: (typeof ATTACK_KINDS)[number] }>(
  ({ actor, doorId, initialKind }) => {
    const t = useTranslation();
    const draftId = useActionDraftId("attack", actor, { doorId, initialKind });
    const [kind, setKind] = useDraft(`${draftId}/kind`, initialKind);
    const options = ATTACK_KINDS.map((value) => ({ value, label: t(`ars.ui.${value}`) }));
    return (
      <RollDialog
        actor={actor}
        draftId={draftId}
        title={t("dungeon.door.break")}
        ruleHeading="Doors"
        command={{ type: "attack", ...useActionFields(actor).actionFields, kind, target: doorId }}
        attitude={ATTACK_ATTITUDES[kind]}
      >
        <SegmentedControl label={t("ars.ui.attack")} isLabelHidden value={kind} options={options} onChange={setKind} />
      </RollDialog>
    );
  },
);
