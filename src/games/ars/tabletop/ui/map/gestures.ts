import type { Camera } from "./camera.ts";
import type { Point } from "./geometry.ts";

/** A press that moves less than this many pixels is a tap. */
export const DRAG_THRESHOLD_PX = 6;

export const getClientPoint = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => ({
  x: clientX,
  y: clientY,
});

interface DragListener {
  /** Called on every animation frame, so that a stationary pointer can keep scrolling the map. */
  onMove(to: Point): void;
  /** `at` is undefined if Escape, a second pointer or the browser cancelled the drag. */
  onEnd?(at: Point | undefined): void;
}

/** Tracks a press. Past `DRAG_THRESHOLD_PX` it becomes a drag, and its click is suppressed. */
export function trackDrag(pressEvent: PointerEvent, listener: DragListener): void {
  const controller = new AbortController();
  const options = { signal: controller.signal, capture: true };
  let point = getClientPoint(pressEvent);
  let frameId = 0;
  function emitFrame() {
    frameId = requestAnimationFrame(emitFrame);
    listener.onMove(point);
  }
  function stopTracking(at?: Point) {
    controller.abort();
    if (frameId === 0) return;
    cancelAnimationFrame(frameId);
    suppressNextClick();
    listener.onEnd?.(at);
  }
  function handlePointerMove(event: PointerEvent) {
    if (event.pointerId !== pressEvent.pointerId) return;
    point = getClientPoint(event);
    if (frameId !== 0 || Math.hypot(point.x - pressEvent.clientX, point.y - pressEvent.clientY) <= DRAG_THRESHOLD_PX)
      return;
    // Pointer capture avoids a hit test on every move.
    const pressedElement = pressEvent.target as Element;
    if (pressedElement.isConnected) pressedElement.setPointerCapture(pressEvent.pointerId);
    emitFrame();
  }
  function handlePointerUp(event: PointerEvent) {
    if (frameId !== 0) listener.onMove(getClientPoint(event));
    stopTracking(getClientPoint(event));
  }
  function cancelOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    stopTracking();
  }
  addEventListener("pointermove", handlePointerMove, options);
  addEventListener("pointerup", handlePointerUp, options);
  addEventListener("pointerdown", () => stopTracking(), options);
  addEventListener("pointercancel", () => stopTracking(), options);
  addEventListener("keydown", cancelOnEscape, options);
}

/** Suppresses the click caused by releasing this press, but not that of a later press or key. */
export function suppressNextClick(): void {
  const controller = new AbortController();
  const options = { signal: controller.signal, capture: true };
  addEventListener("click", (event) => event.detail > 0 && event.stopPropagation(), options);
  addEventListener("pointerdown", () => controller.abort(), options);
  addEventListener("pointerup", () => setTimeout(() => controller.abort()), options);
  setTimeout(() => controller.abort(), 1000);
}

/** Pans the map with a mouse drag. Touch is ignored, since it scrolls the frame natively. */
export function trackPan(pressEvent: PointerEvent, camera: Camera): void {
  if (pressEvent.pointerType === "touch") return;
  let lastPoint = getClientPoint(pressEvent);
  trackDrag(pressEvent, {
    onMove(to) {
      camera.pan(lastPoint.x - to.x, lastPoint.y - to.y);
      lastPoint = to;
    },
  });
}

/** Zooms around the pointer on wheel and pinch events. Returns a function that removes the listeners. */
export function listenForZoom(frame: HTMLElement, camera: Camera): () => void {
  const controller = new AbortController();
  const options = { signal: controller.signal, passive: false };
  let pinch: { spread: number; anchor: Point } | undefined;

  function handleWheel(event: WheelEvent) {
    // A sideways swipe on a trackpad pans.
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 32 * event.deltaY;
    // A trackpad pinch arrives as a wheel event with `ctrlKey` and much smaller deltas.
    const logZoom = Math.max(-0.4, Math.min(0.4, -pixels / (event.ctrlKey ? 100 : 500)));
    const hasZoomed = camera.zoomBy(Math.exp(logZoom), getClientPoint(event));
    // At minimum zoom, let the wheel scroll the page.
    if (hasZoomed || event.ctrlKey || logZoom > 0) event.preventDefault();
  }
  function handleTouch(event: TouchEvent) {
    const [first, second] = [...event.touches].map(getClientPoint);
    if (!first || !second) {
      pinch = undefined;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    const spread = Math.max(1, Math.hypot(first.x - second.x, first.y - second.y));
    if (pinch) camera.zoomBy(spread / pinch.spread, middle, pinch.anchor);
    pinch = { spread, anchor: pinch?.anchor ?? camera.toPlanePoint(middle) };
  }
  frame.addEventListener("wheel", handleWheel, options);
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const)
    frame.addEventListener(type, handleTouch, options);
  return () => controller.abort();
}

export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
