import { CloudFog, Maximize2, Minimize2, Radar } from "lucide-react";
import { useLayoutEffect, useState } from "react";
import type { Point, Space } from "../../../../../map/grid.ts";
import { isSameSpace } from "../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../map/known-map.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { openDialog, useCancelOnBack } from "../../../../../web/components/dialog/dialog.tsx";
import { openLazyDialog } from "../../../../../web/components/lazy-component.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isOnSpaces } from "../../rules/fog/state.ts";
import type { TokenView } from "../../rules/view.ts";
import { updateInteractionState, useCurrentActor, useInteractionState } from "../interaction-state.ts";
import { Board } from "../map/board.tsx";
import { type DragBehavior, isToken, type Piece, type Stack, type Zone } from "../map/pieces.ts";
import { useCommand, useScene, useThings, useTokens, useView } from "../view-hooks.ts";
import { findDoorNear, openDoorDialog } from "./doors.tsx";
import { endSpacePickOnSuccess, useMoveBehavior } from "./move-behavior.ts";
import { CrowdDialog } from "./sides.tsx";
import { useSpaceChoice } from "./space-choice.ts";
import { ThingsDialog } from "./things.tsx";
import { useTokenTap } from "./token-tap.tsx";

const openFogDialog = () =>
  openLazyDialog(() => import("../magister/fog-dialog.tsx").then(({ FogDialog }) => <FogDialog />));

const cancelAim = () => updateInteractionState({ aim: undefined });

/** The board of the current scene. */
export function TableBoard({ map }: { map: KnownMap }) {
  const { grid } = map;
  const t = useTranslation();
  const { fight } = useScene();
  const actor = useCurrentActor();
  const { aim } = useInteractionState();
  const { isMagister } = useTableSession();
  const things = useThings();
  const handleTap = useTokenTap();
  const choice = useSpaceChoice();
  useCancelOnBack(aim !== undefined, cancelAim);
  const [zonesOverride, setZonesOverride] = useState<boolean>();
  const [isLarge, setLarge] = useState(false);
  // Uses an attribute because `:has()` would restyle the whole page on each change to the board.
  useLayoutEffect(() => {
    const shell = document.querySelector(".shell");
    shell?.setAttribute("data-map", isLarge ? "large" : "normal");
    return () => shell?.removeAttribute("data-map");
  }, [isLarge]);

  const areas = actor?.token.fallen ? undefined : actor?.offers.areas;
  const showsZones = zonesOverride ?? (fight !== null && !actor?.offers.closed.move && !choice?.picked);
  const moveArea = areas?.moves[(aim?.kind === "move" && aim.as) || "move"];
  const zones: Zone[] = [];
  const getMoveBehavior = useMoveBehavior();
  const move = actor && getMoveBehavior(actor);
  // By default, do not draw a Range that covers the whole grid, or that walls may cut short.
  const isRangeLimited =
    areas && !move?.getDestinations && areas.range.width * areas.range.height < grid.width * grid.height;
  if (areas && showsZones && (isRangeLimited || zonesOverride))
    zones.push({ ...areas.range, kind: "range", label: t("ars.derived.range") });
  // Outside rounds a move has no limit to show.
  if (actor && moveArea && actor.offers.movement !== null && (showsZones || aim?.kind === "move")) {
    const spaces = move?.getDestinations?.();
    zones.push({ ...moveArea, spaces, span: actor.token.span, kind: "move", label: t("ars.derived.movement") });
  }

  function onTapGround(point: Point) {
    const door = findDoorNear(grid, point);
    if (door) void openDoorDialog(door);
  }
  function describeGround(at: Space) {
    if (!isOnSpaces(map.fog?.explored, { at }) && !isMagister) return t("map.unexplored");
    const door = findDoorNear(grid, { x: at.x + 0.5, y: at.y + 0.5 });
    return door ? t("map.door", { state: door.state }) : undefined;
  }

  function onTap({ at, pieces }: Stack) {
    const isLoot =
      !isMagister && isToken(pieces[0]) && pieces[0].fallen && things.some((thing) => isSameSpace(thing.at, at));
    if (isLoot || !isToken(pieces[0])) void openDialog(<ThingsDialog at={at} />);
    else if (pieces.length > 1) void openDialog(<CrowdDialog at={at} />);
    else handleTap(pieces[0] as TokenView);
  }
  const tools = (
    <>
      {isMagister && (
        <Button
          variant="quiet"
          icon={CloudFog}
          label={t("map.fog")}
          pressed={aim?.kind === "paint"}
          onPress={openFogDialog}
        />
      )}
      {areas && (
        <Button
          variant="quiet"
          icon={Radar}
          label={t("map.zones")}
          pressed={showsZones}
          onPress={() => setZonesOverride(!showsZones)}
        />
      )}
      <Button
        variant="quiet"
        className="map-expand"
        icon={isLarge ? Minimize2 : Maximize2}
        label={t("map.enlarge")}
        pressed={isLarge}
        onPress={() => setLarge(!isLarge)}
      />
    </>
  );
  return (
    <Board
      map={map}
      tokens={useTokens()}
      things={things}
      activeId={fight?.turn}
      actorId={actor?.id}
      zones={zones}
      choice={choice}
      getDragBehavior={useDragBehavior()}
      onTap={onTap}
      onTapGround={onTapGround}
      describeGround={describeGround}
      onCancel={cancelAim}
      tools={tools}
      isShared
    />
  );
}

/**
 * A player's drag sends `move`. The Magister's sends `move` for the active character unless limits are waived, and
 * `place` otherwise.
 */
function useDragBehavior(): (piece: Piece) => DragBehavior | undefined {
  const send = useCommand();
  const { isMagister } = useTableSession();
  const fragments = useView();
  const { fight } = useScene();
  const actor = useCurrentActor();
  const { aim, waive } = useInteractionState();
  const getMoveBehavior = useMoveBehavior();
  return (piece) => {
    const { id } = piece;
    const isMove = aim ? aim.kind === "move" && id === actor?.id : id === fight?.turn && !waive;
    if (isMagister && !isMove) return { onDrop: (at) => endSpacePickOnSuccess(send({ type: "place", what: id, at })) };
    const offers = fragments[`offers/${id}`];
    const token = piece as TokenView;
    return offers && !token.fallen ? getMoveBehavior({ id, token, offers }) : undefined;
  };
}
