import "./board.css";
import { LocateFixed, Ruler } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { Area, Grid, Space } from "../../../../../map/grid.ts";
import { isOverlapping, toArea } from "../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../map/known-map.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { Camera } from "./camera.ts";
import { getMinUsableCellSize } from "./cell-sizes.ts";
import { type BoardInteraction, createBoardHandlers } from "./controls.ts";
import { getExploredArea } from "./focus-area.ts";
import { Ground } from "./ground/ground.tsx";
import { Markers } from "./markers/markers.tsx";
import { KeyHelp, PointerOverlay, Readout, SelectableSpaces } from "./overlays.tsx";
import { type BoardThing, type BoardToken, groupIntoStacks, isToken, type Stack, type Zone } from "./pieces.ts";
import { BoardPointerState } from "./pointer-state.ts";
import { Rulers } from "./rulers.tsx";
import { StackView } from "./stack.tsx";
import { useDiscoveryScroll } from "./use-discovery-scroll.ts";
import { useArrivalFollowing, usePieceFollowing } from "./use-piece-following.ts";
import { Viewport, ZoomButtons } from "./viewport.tsx";
import { Zones } from "./zones.tsx";

interface BoardContent {
  map: KnownMap;
  tokens: readonly BoardToken[];
  things: readonly BoardThing[];
  /** Id of the character whose turn it is. */
  activeId?: string | null | undefined;
}

const getGridStyle = ({ width, height }: Grid) =>
  ({ "--column-count": width, "--row-count": height, "--digits": `${height}`.length }) as CSSProperties;

/** A read-only board for the shared screen. It shows `focusArea` and fills its parent, which must have a height. */
export function StaticBoard({ map, tokens, things, activeId, focusArea }: BoardContent & { focusArea: Area }) {
  const t = useTranslation();
  const { grid } = map;
  const { width, height } = grid;
  const camera = useMemo(() => new Camera({ width, height }, true), [width, height]);
  useEffect(() => camera.frameArea(focusArea), [camera, focusArea]);
  return (
    <section className="board static" aria-label={t("map.board", { width, height })} style={getGridStyle(grid)}>
      <Viewport camera={camera} size={grid} isStatic rulers={<Rulers camera={camera} width={width} height={height} />}>
        <Ground map={map} />
        <Stacks stacks={groupIntoStacks(tokens, things)} activeId={activeId} isStatic />
        <Markers camera={camera} />
      </Viewport>
    </section>
  );
}

interface BoardProps extends BoardContent, BoardInteraction {
  /** Id of the character that this device controls. The board scrolls to keep it visible. */
  actorId?: string | undefined;
  zones?: readonly Zone[];
  /** Extra buttons for the toolbar. */
  tools?: ReactNode;
  /** Accessible label, for a board other than the current scene's. */
  label?: string;
  /** Describes what is at a space besides the pieces, for the keyboard cursor. */
  describeGround?(at: Space): string | undefined;
}

/** An interactive board. It contains no game rules: props define what can be dragged and what a drop does. */
export function Board({
  map,
  tokens,
  things,
  activeId,
  actorId,
  zones = [],
  tools,
  label,
  describeGround,
  ...interaction
}: BoardProps) {
  const t = useTranslation();
  const { grid } = map;
  const { width, height } = grid;
  const [camera, pointerState] = useMemo(() => {
    const newCamera = new Camera({ width, height });
    return [newCamera, new BoardPointerState({ width, height }, newCamera)] as const;
  }, [width, height]);
  const contentArea = useMemo(() => (map.isPartial ? getExploredArea(map, 0.5) : undefined), [map]);
  const cursor = useRef<HTMLDivElement>(null);
  const [isMeasuring, setIsMeasuring] = useState(false);
  const stacks = groupIntoStacks(tokens, things);
  const actorToken = tokens.find(({ id }) => id === actorId);
  const actorArea = actorToken?.at && toArea(actorToken.at, actorToken.span);
  const homeSpace = actorToken?.at ?? { x: 0, y: 0 };
  const { choice } = interaction;

  const focusCursor = () => cursor.current?.focus({ preventScroll: true });
  const centreOnActor = () => actorArea && camera.centreOn(actorArea);
  function setMeasuring(isOn: boolean) {
    pointerState.update({ ruler: undefined });
    setIsMeasuring(isOn);
  }

  usePieceFollowing(camera, tokens, actorToken, activeId);
  useDiscoveryScroll(camera, map, map.isPartial ? actorToken : undefined);
  useArrivalFollowing(camera, tokens, activeId ? undefined : actorToken);

  // The button that started the choice has unmounted, so move keyboard focus to the board.
  const beginChoosing = useEffectEvent(() => {
    setMeasuring(false);
    camera.scrollIntoView(toArea(pointerState.moveCursor(choice?.from.at ?? homeSpace), choice?.from.span));
    cursor.current?.closest(".map-frame")?.scrollIntoView({ block: "nearest" });
    if (!document.activeElement?.matches("input, textarea")) focusCursor();
  });
  const isChoosing = choice !== undefined;
  useEffect(() => (isChoosing ? runAfterDialogCloses(beginChoosing) : undefined), [isChoosing]);

  return (
    <section
      className="board"
      aria-label={label ?? t("map.board", { width, height })}
      style={getGridStyle(grid)}
      data-measuring={isMeasuring || choice?.onPickArea !== undefined}
    >
      <Viewport
        camera={camera}
        size={grid}
        contentArea={contentArea}
        rulers={<Rulers camera={camera} width={width} height={height} />}
        onOpen={() => camera.cellSize.get() < getMinUsableCellSize() && centreOnActor()}
        {...createBoardHandlers({
          ...interaction,
          camera,
          pointerState,
          stacks,
          actorToken,
          homeSpace,
          isMeasuring,
          setMeasuring,
          focusCursor,
        })}
      >
        <Ground map={map} />
        <Zones zones={zones} />
        <PointerOverlay ref={cursor} pointerState={pointerState} homeSpace={homeSpace} />
        <Stacks stacks={stacks} activeId={activeId} actorId={actorId} getDragBehavior={interaction.getDragBehavior} />
        {choice && <SelectableSpaces choice={choice} />}
        {interaction.isShared && <Markers camera={camera} pointerState={pointerState} />}
      </Viewport>
      <Readout
        pointerState={pointerState}
        stacks={stacks}
        actorToken={actorToken}
        choice={choice}
        isMeasuring={isMeasuring}
        isShared={interaction.isShared}
        describeGround={describeGround}
      />
      <div className="map-tools">
        <ZoomButtons camera={camera} />
        {actorArea && (
          <Button
            variant="quiet"
            icon={LocateFixed}
            label={t("map.centre", { name: actorToken.name })}
            onPress={centreOnActor}
          />
        )}
        <Button
          variant="quiet"
          icon={Ruler}
          label={t("map.measure")}
          pressed={isMeasuring}
          onPress={() => setMeasuring(!isMeasuring)}
        />
        {tools}
      </div>
      <KeyHelp pointerState={pointerState} />
    </section>
  );
}

/**
 * Runs `callback` once the closing dialog is gone, since elements behind one cannot take focus. Returns a cancel
 * function.
 */
function runAfterDialogCloses(callback: () => void): () => void {
  let frameId = 0;
  function pollDialog() {
    if (document.querySelector("dialog[open]:not(:has(.board))")) frameId = requestAnimationFrame(pollDialog);
    else callback();
  }
  pollDialog();
  return () => cancelAnimationFrame(frameId);
}

interface StacksProps
  extends Omit<BoardContent, "map" | "tokens" | "things">,
    Omit<BoardInteraction, "onTap" | "choice" | "onCancel"> {
  stacks: Stack[];
  actorId?: string | undefined;
  isStatic?: boolean;
}

function Stacks({ stacks, activeId, actorId, getDragBehavior, isStatic }: StacksProps) {
  const tokenStacks = stacks.filter(({ pieces }) => isToken(pieces[0]));
  return stacks.map((stack) => {
    const findIdInStack = (pieceId: string | null | undefined) => stack.pieces.find(({ id }) => id === pieceId)?.id;
    return (
      <StackView
        key={stack.key}
        stack={stack}
        activeId={findIdInStack(activeId)}
        actorId={findIdInStack(actorId)}
        isCovered={!isToken(stack.pieces[0]) && tokenStacks.some((other) => isOverlapping(other, stack))}
        isDraggable={stack.pieces.some((piece) => getDragBehavior?.(piece))}
        isStatic={isStatic}
      />
    );
  });
}
