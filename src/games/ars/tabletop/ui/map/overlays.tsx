import "./overlays.css";
import { Search } from "lucide-react";
import { memo, type Ref, useId, useLayoutEffect, useRef } from "react";
import type { Space } from "../../../../../map/grid.ts";
import {
  computeGap,
  formatSpaceName,
  getSpaceDistance,
  isOverlapping,
  isSameSpace,
  toArea,
} from "../../../../../map/grid.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useObservable } from "../../../../../web/platform/use-observable.ts";
import { useArsAdapter, useRulesetText } from "../adapter.ts";
import { formatFacts } from "../facts.ts";
import { describeToken } from "../token.tsx";
import { type DragBehavior, isToken, listStacksAt, type Piece, type SpaceChoice, type Stack } from "./pieces.ts";
import type { BoardPointerState, DraggedPiece } from "./pointer-state.ts";
import { StackFaces } from "./stack.tsx";
import { getPositionStyle } from "./viewport.tsx";
import { ReachableZone } from "./zones.tsx";

export function SelectableSpaces({ choice: { spaces, picked, onPick } }: { choice: SpaceChoice }) {
  return spaces.map((space) => {
    const isPicked = picked?.some((other) => isSameSpace(other, space));
    return (
      <button
        key={formatSpaceName(space)}
        type="button"
        tabIndex={-1}
        className="map-cell selectable"
        style={getPositionStyle(space)}
        aria-label={formatSpaceName(space)}
        aria-pressed={isPicked}
        onClick={() => onPick(space)}
      >
        {isPicked && <Search aria-hidden />}
      </button>
    );
  });
}

/** Renders the cursor, which is the board's only tab stop, and the drag and ruler overlays. */
export function PointerOverlay({
  pointerState,
  homeSpace,
  ref,
}: {
  pointerState: BoardPointerState;
  homeSpace: Space;
  ref: Ref<HTMLDivElement>;
}) {
  const t = useTranslation();
  const helpId = useId();
  const { cursor = homeSpace, dragged, ruler, selection } = useObservable(pointerState.state);
  return (
    <>
      {dragged && <DragOverlay pointerState={pointerState} dragged={dragged} />}
      {selection && <div className="map-cell drop-target" style={getPositionStyle(selection)} />}
      {ruler && (
        <>
          <div className="map-cell drop-target" style={getPositionStyle(ruler.from)} />
          <div className="map-cell drop-target" style={getPositionStyle(ruler.to)} />
          <MeasureLine {...ruler} span={1} />
        </>
      )}
      <div
        ref={ref}
        role="application"
        tabIndex={0}
        className="map-cell cursor"
        style={getPositionStyle(cursor)}
        aria-label={t("map.cursor")}
        aria-describedby={helpId}
        onFocus={({ target }) => pointerState.update({ isKeyboardActive: target.matches(":focus-visible") })}
        onBlur={() => {
          pointerState.update({ isKeyboardActive: false });
          if (!pointerState.dragPosition.get() && !dragged?.isDropped) pointerState.releasePiece();
        }}
      />
      <span id={helpId} hidden>
        {t("map.keys")}
      </span>
    </>
  );
}

function DragOverlay({ pointerState, dragged }: { pointerState: BoardPointerState; dragged: DraggedPiece }) {
  const { piece, dragBehavior, from, to, isDropped } = dragged;
  const { span = 1 } = piece;
  const ghost = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function updateGhost() {
      const { x, y } = pointerState.dragPosition.get() ?? to;
      if (ghost.current) ghost.current.style.transform = `translate(${(100 * x) / span}%, ${(100 * y) / span}%)`;
    }
    updateGhost();
    return pointerState.dragPosition.subscribe(updateGhost);
  }, [pointerState, to, span]);
  const route = dragBehavior.findRoute?.(to);
  const isRefused = !isSameSpace(from, to) && dragBehavior.validateDrop?.(to);
  return (
    <>
      {!isDropped && <AllowedZone dragBehavior={dragBehavior} span={span} />}
      <div
        className={`map-cell drop-target ${isRefused ? "refused" : ""}`}
        style={getPositionStyle(toArea(to, span))}
      />
      {route ? <RouteLine spaces={[from, ...route]} span={span} /> : <MeasureLine from={from} to={to} span={span} />}
      <div
        ref={ghost}
        className={`map-cell ghost ${isToken(piece) ? "piece" : "item-stack"}`}
        style={getPositionStyle(toArea(from, span))}
      >
        <StackFaces stack={{ pieces: [piece] }} />
      </div>
    </>
  );
}

const AllowedZone = memo(function AllowedZone({ dragBehavior, span }: { dragBehavior: DragBehavior; span: number }) {
  const { allowedArea, getDestinations } = dragBehavior;
  if (getDestinations) return <ReachableZone spaces={getDestinations()} span={span} />;
  return allowedArea && <div className="map-cell zone move lit" style={getPositionStyle(allowedArea)} />;
});

function RouteLine({ spaces, span }: { spaces: Space[]; span: number }) {
  const points = spaces.map(({ x, y }) => `${x + span / 2},${y + span / 2}`).join(" ");
  return (
    <svg className="map-cell route-line" style={getPositionStyle({ x: 0, y: 0 })} viewBox="0 0 1 1" aria-hidden>
      <polyline points={points} />
      <polyline points={points} />
    </svg>
  );
}

export function MeasureLine({ from, to, span }: { from: Space; to: Space; span: number }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const transform = [
    `translate(calc(${from.x + span / 2} * var(--cell)), calc(${from.y + span / 2} * var(--cell)))`,
    `rotate(${Math.atan2(dy, dx)}rad)`,
    `scaleX(${Math.hypot(dx, dy)})`,
  ];
  return <div className="measure-line" style={{ transform: transform.join(" ") }} />;
}

/** Returns a function that formats a number of spaces, with metres if the ruleset has a scale. */
export function useLengthFormatter() {
  const t = useTranslation();
  const formatText = useRulesetText();
  const { metresPerSpace } = useArsAdapter().ruleset;
  return (count: number) =>
    metresPerSpace
      ? t("map.metres", { count, metres: count * metresPerSpace })
      : formatText("ars.ui.spaces", { count });
}

interface ReadoutProps {
  pointerState: BoardPointerState;
  stacks: Stack[];
  actorToken: Piece | undefined;
  choice: SpaceChoice | undefined;
  isMeasuring: boolean;
  isShared: boolean | undefined;
  describeGround?: ((at: Space) => string | undefined) | undefined;
}

/** Reports the cursor's space, its contents and its distance, visually and to screen readers. */
export function Readout({
  pointerState,
  stacks,
  actorToken,
  choice,
  isMeasuring,
  isShared,
  describeGround,
}: ReadoutProps) {
  const t = useTranslation();
  const formatLength = useLengthFormatter();
  const { cursor, dragged, ruler, isKeyboardActive } = useObservable(pointerState.state);

  function describeDrag({ piece, dragBehavior, from, to }: DraggedPiece) {
    if (isSameSpace(from, to)) return [t("map.pickedUp", { name: piece.name })];
    const dropError = dragBehavior.validateDrop?.(to);
    const destinationText = t(dragBehavior.allowedArea ? "map.moveTo" : "map.placeOn", {
      name: piece.name,
      space: formatSpaceName(to),
    });
    return [
      destinationText,
      formatLength(dragBehavior.findRoute?.(to)?.length ?? getSpaceDistance(from, to)),
      dropError,
    ];
  }
  function describeSpace(at: Space) {
    const pieces = listStacksAt(stacks, at).flatMap((stack) => stack.pieces);
    const isInSpaces = (spaces: Space[] = []) => spaces.some((space) => isSameSpace(space, at));
    return [
      formatSpaceName(at),
      describeGround?.(at),
      ...pieces.map((piece) =>
        isToken(piece)
          ? describeToken(t, { ...piece, at: null })
          : [piece.name, piece.hidden ? t("ars.hidden") : []].flat().join(", "),
      ),
      actorToken?.at &&
        !isOverlapping(actorToken, { at }) &&
        t("map.from", { length: formatLength(computeGap(actorToken, { at }) ?? 0), name: actorToken.name }),
      isInSpaces(choice?.picked) ? t("map.picked") : isInSpaces(choice?.spaces) && t("map.open"),
    ];
  }
  function listFacts() {
    if (dragged) return describeDrag(dragged);
    if (ruler)
      return [
        t("map.between", { from: formatSpaceName(ruler.from), to: formatSpaceName(ruler.to) }),
        formatLength(getSpaceDistance(ruler.from, ruler.to)),
      ];
    if (isMeasuring) return [t("map.measure.how"), isShared && t("map.marker.how")];
    return cursor ? describeSpace(cursor) : [];
  }
  const isShown = dragged || isMeasuring || (isKeyboardActive && cursor);
  return (
    <p className={isShown ? "map-readout" : "map-readout clipped"} aria-live="polite" aria-atomic>
      {formatFacts(t, ...listFacts())}
    </p>
  );
}

export function KeyHelp({ pointerState }: { pointerState: BoardPointerState }) {
  const t = useTranslation();
  const { isKeyboardActive, cursor } = useObservable(pointerState.state);
  if (!isKeyboardActive) return null;
  return (
    <p className={cursor ? "map-key-help text-muted" : "map-key-help text-muted initial"} aria-hidden>
      {t("map.keys")}
    </p>
  );
}
