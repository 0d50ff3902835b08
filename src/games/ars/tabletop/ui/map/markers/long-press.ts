import { DRAG_THRESHOLD_PX, suppressNextClick } from "../gestures.ts";

const LONG_PRESS_MS = 550;

/**
 * Calls `onLongPress` once a press has rested for `LONG_PRESS_MS`, and suppresses its click. With `waitsForRelease` it
 * is called on release instead, so that a press may pause before it becomes a drag.
 */
export function trackLongPress(pressEvent: PointerEvent, waitsForRelease: boolean, onLongPress: () => void): void {
  const controller = new AbortController();
  const options = { signal: controller.signal, capture: true };
  let isLong = false;
  const timer = setTimeout(() => {
    isLong = true;
    if (!waitsForRelease) onLongPress();
  }, LONG_PRESS_MS);
  function stopTracking() {
    clearTimeout(timer);
    controller.abort();
  }
  function handlePointerMove({ clientX, clientY }: PointerEvent) {
    if (Math.hypot(clientX - pressEvent.clientX, clientY - pressEvent.clientY) > DRAG_THRESHOLD_PX) stopTracking();
  }
  function handlePointerUp() {
    stopTracking();
    if (!isLong) return;
    suppressNextClick();
    if (waitsForRelease) onLongPress();
  }
  addEventListener("pointermove", handlePointerMove, options);
  addEventListener("pointerup", handlePointerUp, options);
  addEventListener("pointerdown", stopTracking, options);
  addEventListener("pointercancel", stopTracking, options);
  // Android opens its context menu on a long press.
  addEventListener("contextmenu", (event) => event.preventDefault(), options);
}
