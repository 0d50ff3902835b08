import "./marker-view.css";
import { EyeOff, LocateFixed } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { MAGISTER, type SeatId } from "../../../../../../engine/audience.ts";
import { formatSpaceName, getSpaceDistance, type Space, toArea } from "../../../../../../map/grid.ts";
import type { Marker } from "../../../../../../map/markers.ts";
import { announceText } from "../../../../../../web/components/announcer.tsx";
import { PLAYER_COLOUR_COUNT } from "../../../../../../web/features/cast/avatar.tsx";
import {
  useTableSession,
  useTableView,
  useViewFragment,
} from "../../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import type { Camera } from "../camera.ts";
import { MeasureLine, useLengthFormatter } from "../overlays.tsx";
import { getPositionStyle } from "../viewport.tsx";

export interface DisplayedMarker {
  id: number;
  seat: SeatId;
  marker: Marker;
  /** "local" and "private" are this device's own, and the second was not sent. */
  origin: "remote" | "local" | "private";
}

export function MarkerView({ seat, marker, origin, camera }: DisplayedMarker & { camera: Camera }) {
  const t = useTranslation();
  const { game } = useTableSession();
  const people = useViewFragment("people");
  const playerIndex = useTableView().players.indexOf(seat);
  const formatLength = useLengthFormatter();
  const name = seat === MAGISTER ? t(game.magister) : (people?.[seat] ?? "");
  const colourProps = { "data-player": playerIndex < 0 ? undefined : playerIndex % PLAYER_COLOUR_COUNT };
  const line = marker.kind === "ruler" ? marker.line : null;
  const at = marker.kind === "ping" ? marker.at : line?.to;
  // The pointer overlay draws this device's own ruler.
  if (!at || (line && origin === "local")) return null;
  const label = line ? `${name}: ${formatLength(getSpaceDistance(line.from, line.to))}` : name;
  return (
    <div className="board-marker" data-origin={origin} {...colourProps} aria-hidden>
      {line && origin === "remote" && (
        <>
          <MeasureLine {...line} span={1} />
          <div className="map-cell marker-end" style={getPositionStyle(line.from)} />
          <div className="map-cell marker-end" style={getPositionStyle(line.to)} />
        </>
      )}
      {!line && <div className="map-cell marker-ping" style={getPositionStyle(at)} />}
      <MarkerLabel
        at={at}
        isPrivate={origin === "private"}
        text={origin === "private" ? t("map.marker.private") : label}
      />
      {!line && origin === "remote" && (
        <PingNotice
          {...colourProps}
          at={at}
          camera={camera}
          text={t("map.marker.ping", { name, space: formatSpaceName(at) })}
        />
      )}
    </div>
  );
}

/** Returns the rectangle that is visible on the board of `element`, in window coordinates. */
function getVisibleRect(element: Element) {
  const [frame, plane] = [".map-frame", ".map-plane"].map((selector) =>
    (element.closest(selector) as Element).getBoundingClientRect(),
  ) as [DOMRect, DOMRect];
  return {
    left: Math.max(frame.left, plane.left),
    right: Math.min(frame.right, plane.right),
    top: Math.max(frame.top, plane.top),
    bottom: Math.min(frame.bottom, plane.bottom),
  };
}

/** Allows for the coordinate labels, which cover the frame's top and left edges. */
const EDGE_MARGIN_PX = 18;

/** Renders `text` above the space `at`, or shifted as far as the board's edge requires. */
function MarkerLabel({ at, text, isPrivate }: { at: Space; text: string; isPrivate: boolean }) {
  const labelRef = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const label = labelRef.current as HTMLElement;
    const [rect, visible] = [label.getBoundingClientRect(), getVisibleRect(label)];
    const overflowLeft = Math.max(0, visible.left + EDGE_MARGIN_PX - rect.left);
    const shift = overflowLeft || Math.min(0, visible.right - rect.right);
    // A label that is entirely off screen stays with its space.
    if (Math.abs(shift) < rect.width) label.style.transform = `translateX(${shift}px)`;
    label.classList.toggle("below", rect.top < visible.top + EDGE_MARGIN_PX);
  }, []);
  return (
    <div className="map-cell marker-anchor" style={getPositionStyle(at)}>
      <span ref={labelRef} className="marker-label">
        {isPrivate && <EyeOff />}
        {text}
      </span>
    </div>
  );
}

/** Announces a ping. If its space is off screen, it also renders a button that scrolls there. */
function PingNotice({ at, camera, text, ...colourProps }: { at: Space; camera: Camera; text: string }) {
  const anchorRef = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<Element | null>(null);
  useEffect(() => {
    announceText(text);
    const anchor = anchorRef.current as HTMLElement;
    const observer = new IntersectionObserver(
      (entries) => setBoard(entries.at(-1)?.isIntersecting ? null : anchor.closest(".board")),
      { root: anchor.closest(".map-frame"), threshold: 0.5 },
    );
    observer.observe(anchor);
    return () => observer.disconnect();
  }, [text]);
  const button = (
    <button
      type="button"
      className="board-marker marker-notice"
      {...colourProps}
      // A portal's events bubble to the map's frame, which would treat them as a tap on a space.
      onPointerDown={(event) => event.stopPropagation()}
      onClick={(event) => {
        event.stopPropagation();
        camera.centreOn(toArea(at));
      }}
    >
      <LocateFixed aria-hidden />
      {text}
    </button>
  );
  return (
    <div ref={anchorRef} className="map-cell" style={getPositionStyle(at)}>
      {board && createPortal(button, board)}
    </div>
  );
}
