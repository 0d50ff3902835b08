import { useEffect, useEffectEvent, useState } from "react";
import type { SeatId } from "../../../../../../engine/audience.ts";
import { isOverlapping, isSameSpace, type Segment } from "../../../../../../map/grid.ts";
import { isMarkerWithin, listMarkerSpaces, type Marker } from "../../../../../../map/markers.ts";
import { lazyComponent } from "../../../../../../web/components/lazy-component.tsx";
import { castView, listFragments, useTableSession } from "../../../../../../web/features/table/session-context.ts";
import type { ArsViewSchema } from "../../../rules/view.ts";
import type { Camera } from "../camera.ts";
import type { BoardPointerState } from "../pointer-state.ts";
import type { DisplayedMarker } from "./marker-view.tsx";

const MarkerView = lazyComponent(async () => (await import("./marker-view.tsx")).MarkerView, null);

/** A ruler also expires, since its sender may disconnect without removing it. */
const LIFETIME_MS = { ping: 4000, ruler: 10_000 };
/** A player's ruler is sent at most this often. */
const RULER_INTERVAL_MS = 100;
/** The Magister's ruler is sent only once it is at rest, since on its way to a secret it would point there. */
const MAGISTER_RULER_DELAY_MS = 700;

/** Whether the Magister's `marker` is on an unexplored space or a hidden piece. */
function isMarkerSecret(fragments: Record<string, unknown>, marker: Marker): boolean {
  const view = castView<ArsViewSchema>(fragments);
  if (!view.scene.grid || !isMarkerWithin(marker, view.scene.grid, view.explored)) return true;
  const pieces = [...listFragments(view, "token"), ...listFragments(view, "thing")];
  return listMarkerSpaces(marker).some((at) => pieces.some((piece) => piece.hidden && isOverlapping(piece, { at })));
}

let markerCount = 0;

/** Displays the table's pings and rulers. With `pointerState`, it also sends those of this device. */
export function Markers({ camera, pointerState }: { camera: Camera; pointerState?: BoardPointerState }) {
  const { client, seat: ownSeat, isMagister } = useTableSession();
  const [markers, setMarkers] = useState<DisplayedMarker[]>([]);

  /** Replaces the marker of the same seat and kind. */
  const displayMarker = useEffectEvent((seat: SeatId, marker: Marker, origin: DisplayedMarker["origin"]) => {
    const added = { id: markerCount++, seat, marker, origin };
    setMarkers((list) => [...list.filter((other) => other.seat !== seat || other.marker.kind !== marker.kind), added]);
    setTimeout(() => setMarkers((list) => list.filter((other) => other !== added)), LIFETIME_MS[marker.kind]);
  });

  const sendMarker = useEffectEvent((marker: Marker) => {
    const { fragments, connection } = client.state.get();
    const isPrivate = client.isReadOnly || connection !== "online" || (isMagister && isMarkerSecret(fragments, marker));
    displayMarker(ownSeat, marker, isPrivate ? "private" : "local");
    if (!isPrivate) void client.showMarker(marker);
    else if (marker.kind === "ruler") void client.showMarker({ kind: "ruler", line: null });
  });

  useEffect(
    () =>
      client.lastMarker.subscribe(() => {
        const message = client.lastMarker.get();
        if (message) displayMarker(message.seat, message.marker, "remote");
      }),
    [client],
  );

  useEffect(() => {
    if (!pointerState) return undefined;
    let { ping: lastPing } = pointerState.state.get();
    let line: Segment | null = null;
    let rulerTimer: ReturnType<typeof setTimeout> | undefined;
    function sendRuler() {
      rulerTimer = undefined;
      sendMarker({ kind: "ruler", line });
    }
    const unsubscribe = pointerState.state.subscribe(() => {
      const { ping, ruler } = pointerState.state.get();
      if (ping && ping !== lastPing) sendMarker({ kind: "ping", at: ping.at });
      lastPing = ping;
      const nextLine = ruler && !isSameSpace(ruler.from, ruler.to) ? ruler : null;
      if (nextLine === line) return;
      line = nextLine;
      if (isMagister) {
        clearTimeout(rulerTimer);
        rulerTimer = setTimeout(sendRuler, line ? MAGISTER_RULER_DELAY_MS : 0);
      } else rulerTimer ??= setTimeout(sendRuler, RULER_INTERVAL_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(rulerTimer);
    };
  }, [pointerState, isMagister]);

  return markers.map((marker) => <MarkerView key={marker.id} {...marker} camera={camera} />);
}
