import type { KeyboardEvent, MouseEvent, PointerEvent } from "react";
import type { Observable } from "../../../../../../../client/observable.ts";
import type { Area, Point, Space } from "../../../../../../../map/grid.ts";
import { ARROWS, getClientPoint, trackDrag } from "../../../map/gestures.ts";
import { ZOOM_STEP } from "../../../map/viewport.tsx";
import { addPoints, getContainingSpace } from "../operations/segments.ts";
import { findMover, type Stroke, TOOLS, type ToolContext, type ToolName } from "../operations/tools.ts";
import type { EditorView } from "./use-editor-view.ts";

/** The stroke in progress, in the grid's coordinates. It is outside React's state, so a drag renders only its preview. */
export interface StrokeState {
  /** The position of the mouse, the finger or the keyboard cursor. */
  cursor?: Point | undefined;
  /** The start of the stroke. */
  anchor?: Point | undefined;
  firstAxis?: keyof Space | undefined;
  isKeyboardActive?: boolean;
}

export const toStroke = ({ anchor, firstAxis = "x" }: StrokeState, to: Point): Stroke => ({
  from: anchor ?? to,
  to,
  firstAxis,
});

export interface InputContext {
  tool: ToolName;
  toolContext: ToolContext;
  view: EditorView;
  strokeState: Observable<StrokeState>;
  /** Returns how far the edit moved the contents, or undefined if there was no edit. */
  onStroke(stroke: Stroke): Point | undefined;
}

/** Spaces moved by an arrow key with Shift. */
const SHIFT_STEP_SPACES = 5;
/** In spaces. It keeps a point on the plane's far edge inside the last space. */
const EDGE_INSET = 1e-6;

const clampToArea = ({ x, y, width, height }: Area, point: Point): Point => ({
  x: Math.max(x, Math.min(x + width - EDGE_INSET, point.x)),
  y: Math.max(y, Math.min(y + height - EDGE_INSET, point.y)),
});

/** A corridor's first leg follows the axis on which the cursor last was in line with the anchor. */
function findFirstAxis({ anchor, firstAxis }: StrokeState, cursor: Point): keyof Space | undefined {
  if (!anchor) return undefined;
  const [from, to] = [getContainingSpace(anchor), getContainingSpace(cursor)];
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (dx === 0 && dy === 0) return undefined;
  return (dx > 0 && dy > 0 && firstAxis) || (dx >= dy ? "x" : "y");
}

/** Returns the point nearest to `point` at which the keyboard cursor stops for `tool`. */
function snapCursor(tool: ToolName, { x, y }: Point): Point {
  const { cursorStops } = TOOLS[tool];
  const snap = (value: number) =>
    cursorStops === "halves" ? Math.round(2 * value) / 2 : cursorStops ? Math.round(value) : Math.floor(value) + 0.5;
  return { x: snap(x), y: snap(y) };
}

/** Creates the pointer and keyboard handlers of the editor's frame. A second finger cancels a stroke, and pinches. */
export function createInputHandlers({ tool, toolContext, view, strokeState, onStroke }: InputContext) {
  const { camera, plane } = view;
  const updateState = (changes: StrokeState) => strokeState.set({ ...strokeState.get(), ...changes });
  const toPoint = (clientPoint: Point) => clampToArea(plane, view.toGridPoint(clientPoint));

  function moveCursor(cursor: Point, isKeyboardActive = false) {
    const state = strokeState.get();
    if (cursor.x === state.cursor?.x && cursor.y === state.cursor.y && isKeyboardActive === state.isKeyboardActive)
      return;
    updateState({ cursor, isKeyboardActive, firstAxis: findFirstAxis(state, cursor) });
  }

  function finishStroke(point: Point, continuesWall = false) {
    const state = strokeState.get();
    const shift = onStroke(toStroke({ ...state, firstAxis: findFirstAxis(state, point) }, point));
    const end = shift ? addPoints(point, shift) : point;
    const { isKeyboardActive } = state;
    const anchor = continuesWall && shift ? end : undefined;
    strokeState.set({ anchor, cursor: anchor ?? (isKeyboardActive ? end : undefined), isKeyboardActive });
  }

  /** Each tap of the wall tool ends one wall and starts the next, until the same corner is tapped again. */
  function handleTap(point: Point) {
    if (TOOLS[tool].needsTwoPoints && !strokeState.get().anchor) updateState({ anchor: point, cursor: point });
    else finishStroke(point, tool === "wall");
  }

  function startPan(press: globalThis.PointerEvent) {
    let lastPoint = getClientPoint(press);
    trackDrag(press, {
      onMove(to) {
        camera.pan(lastPoint.x - to.x, lastPoint.y - to.y);
        lastPoint = to;
      },
    });
  }

  function onPointerDown({ nativeEvent: press, isPrimary, button }: PointerEvent) {
    if (!isPrimary) return;
    const anchor = toPoint(getClientPoint(press));
    if (button !== 0 || (tool === "select" && !findMover(toolContext, getContainingSpace(anchor))))
      return startPan(press);
    trackDrag(press, {
      onMove(clientPoint) {
        if (strokeState.get().anchor !== anchor) strokeState.set({ anchor });
        camera.scrollAtEdge(clientPoint);
        moveCursor(toPoint(clientPoint));
      },
      onEnd: (clientPoint) => (clientPoint ? finishStroke(toPoint(clientPoint)) : strokeState.set({})),
    });
  }

  function getKeyHandlers(cursor: Point): Partial<Record<string, () => unknown>> {
    const { anchor } = strokeState.get();
    return {
      enter: () => handleTap(cursor),
      " ": () => (anchor ? finishStroke(cursor) : updateState({ anchor: cursor })),
      escape: anchor && (() => updateState({ anchor: undefined })),
      f: () => camera.fitToFrame(),
      "+": () => camera.zoomBy(ZOOM_STEP),
      "=": () => camera.zoomBy(ZOOM_STEP),
      "-": () => camera.zoomBy(1 / ZOOM_STEP),
    };
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const { grid } = toolContext.layout;
    const { cursor: lastCursor = grid.start ?? { x: 0, y: 0 } } = strokeState.get();
    const cursor = clampToArea(plane, snapCursor(tool, lastCursor));
    function stepCursor({ x, y }: Point) {
      const length = shiftKey ? SHIFT_STEP_SPACES : TOOLS[tool].cursorStops === "halves" ? 0.5 : 1;
      const requested = clampToArea(plane, addPoints(cursor, { x: length * x, y: length * y }));
      const next = clampToArea(plane, snapCursor(tool, requested));
      moveCursor(next, true);
      camera.scrollIntoView(view.toPlaneArea({ ...next, width: 0, height: 0 }));
    }
    const arrow = ARROWS[key];
    const keyHandler = arrow ? () => stepCursor(arrow) : getKeyHandlers(cursor)[key.toLowerCase()];
    if (!keyHandler || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    moveCursor(cursor, true);
    keyHandler();
  }

  return {
    onPointerDown,
    onKeyDown,
    onPointerMove: (event: PointerEvent) => event.buttons === 0 && moveCursor(toPoint(getClientPoint(event))),
    onPointerLeave() {
      const { anchor, isKeyboardActive } = strokeState.get();
      if (!anchor && !isKeyboardActive) strokeState.set({});
    },
    onClick(event: MouseEvent) {
      // A screen reader's click has no coordinates.
      const point = event.detail === 0 ? strokeState.get().cursor : toPoint(getClientPoint(event));
      if (point) handleTap(point);
    },
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
  };
}
