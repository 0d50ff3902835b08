import type { KeyboardEvent, MouseEvent, PointerEvent, SyntheticEvent } from "react";
import type { Point, Space } from "../../../../../map/grid.ts";
import { isOverlapping, toArea } from "../../../../../map/grid.ts";
import type { Camera } from "./camera.ts";
import { ARROWS, getClientPoint, trackPan } from "./gestures.ts";
import { trackLongPress } from "./markers/long-press.ts";
import { type DragBehavior, listStacksAt, type Piece, type SpaceChoice, type Stack } from "./pieces.ts";
import type { BoardPointerState } from "./pointer-state.ts";
import { ZOOM_STEP } from "./viewport.tsx";

/** The interactions that a board's parent enables. */
export interface BoardInteraction {
  /** Returns undefined if `piece` cannot be dragged. */
  getDragBehavior?(piece: Piece): DragBehavior | undefined;
  onTap?(stack: Stack): void;
  /** Called with the fractional position of a tap that is on no piece. */
  onTapGround?(point: Point): void;
  choice?: SpaceChoice | undefined;
  /** Called on Escape when no piece is being dragged. */
  onCancel?(): void;
  /** Enables pings, and shows this board's ruler to the table. */
  isShared?: boolean;
}

interface BoardControlContext extends BoardInteraction {
  camera: Camera;
  pointerState: BoardPointerState;
  stacks: Stack[];
  actorToken: Piece | undefined;
  /** Initial position of the cursor. */
  homeSpace: Space;
  isMeasuring: boolean;
  setMeasuring(isOn: boolean): void;
  focusCursor(): void;
}

/** Spaces moved by an arrow key with Shift. */
const SHIFT_STEP_SPACES = 5;

/** Creates the pointer and keyboard handlers of a board's frame. */
export function createBoardHandlers(board: BoardControlContext) {
  const { camera, pointerState, stacks, actorToken, choice, isMeasuring, setMeasuring } = board;
  function findEventStack({ target }: SyntheticEvent) {
    const key = (target as Element).closest<HTMLElement>("[data-stack]")?.dataset.stack;
    return stacks.find((stack) => stack.key === key);
  }

  /** Returns the first draggable piece, preferring this device's own character. */
  function findDraggablePiece(candidates: Stack[]): [Piece, DragBehavior] | undefined {
    const pieces = candidates.flatMap((stack) => stack.pieces);
    for (const piece of [...pieces.filter((candidate) => candidate === actorToken), ...pieces]) {
      const dragBehavior = board.getDragBehavior?.(piece);
      if (dragBehavior) return [piece, dragBehavior];
    }
    return undefined;
  }

  function onPointerDown(event: PointerEvent) {
    const { nativeEvent: press, isPrimary, button } = event;
    if (!isPrimary || button > 1) return;
    const stack = findEventStack(event);
    const draggable = button === 0 && stack && findDraggablePiece([stack]);
    if (button === 0 && board.isShared && !choice)
      trackLongPress(press, Boolean(draggable) && !isMeasuring, () =>
        pointerState.update({ ping: { at: pointerState.getSpaceAt(getClientPoint(press)) } }),
      );
    if (button === 0 && isMeasuring) pointerState.startMeasuring(press);
    else if (button === 0 && choice?.onPickArea) pointerState.startSelecting(press, choice.onPickArea);
    else if (draggable) pointerState.startDrag(press, ...draggable);
    else trackPan(press, camera);
  }

  function onClick(event: MouseEvent) {
    if (isMeasuring || (event.target as Element).closest(".selectable")) return;
    const stack = findEventStack(event);
    // A screen reader's click has no coordinates.
    const space = event.detail === 0 ? stack?.at : pointerState.getSpaceAt(getClientPoint(event));
    if (!space) return;
    pointerState.releasePiece();
    pointerState.moveCursor(space);
    if (choice) choice.onPick(space);
    else if (stack) board.onTap?.(stack);
    else board.onTapGround?.(camera.toPlanePoint(getClientPoint(event)));
  }

  function moveCursor(space: Space) {
    camera.scrollIntoView(toArea(pointerState.moveCursor(space)));
  }

  /** Moves through the stacks in reading order, wrapping around. */
  function moveToNextStack(cursor: Space, direction: 1 | -1) {
    const compareSpaces = (first: Space, second: Space) => direction * (first.y - second.y || first.x - second.x);
    const positions = stacks.map(({ at }) => at).sort(compareSpaces);
    moveCursor(positions.find((at) => compareSpaces(at, cursor) > 0) ?? positions[0] ?? cursor);
  }

  function pickUpPiece(candidates: Stack[]): Space | undefined {
    const draggable = findDraggablePiece(candidates);
    if (!draggable?.[0].at) return undefined;
    pointerState.pickUpPiece(...draggable);
    return pointerState.moveCursor(draggable[0].at);
  }

  function getKeyHandlers(cursor: Space): Partial<Record<string, () => unknown>> {
    const { dragged, ruler } = pointerState.state.get();
    const isHolding = dragged && !dragged.isDropped;
    const stacksAtCursor = listStacksAt(stacks, cursor);
    function activateCursor() {
      if (isHolding) void pointerState.dropPiece();
      else if (isMeasuring) pointerState.update({ ruler: { from: cursor, to: cursor } });
      else if (choice) choice.onPick(cursor);
      else if (stacksAtCursor[0]) board.onTap?.(stacksAtCursor[0]);
      else board.onTapGround?.({ x: cursor.x + 0.5, y: cursor.y + 0.5 });
    }
    function toggleMeasuring() {
      pointerState.releasePiece();
      setMeasuring(!isMeasuring);
      if (!isMeasuring) pointerState.update({ cursor, ruler: { from: cursor, to: cursor } });
    }
    function centreOnActor() {
      if (actorToken?.at) camera.centreOn(toArea(pointerState.moveCursor(actorToken.at), actorToken.span));
    }
    const cancelHandler = isHolding
      ? () => pointerState.releasePiece()
      : isMeasuring || ruler
        ? () => setMeasuring(false)
        : choice && board.onCancel;
    return {
      enter: activateCursor,
      " ": isHolding || isMeasuring || choice ? activateCursor : () => pickUpPiece(stacksAtCursor),
      escape: cancelHandler,
      n: () => moveToNextStack(cursor, 1),
      p: () => moveToNextStack(cursor, -1),
      m: toggleMeasuring,
      h: board.isShared ? () => pointerState.update({ ping: { at: cursor } }) : undefined,
      c: centreOnActor,
      f: () => camera.fitToFrame(),
      "+": () => camera.zoomBy(ZOOM_STEP),
      "=": () => camera.zoomBy(ZOOM_STEP),
      "-": () => camera.zoomBy(1 / ZOOM_STEP),
    };
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const isButton = (target as Element).matches("button");
    if (ctrlKey || metaKey || altKey || (isButton && (key === "Enter" || key === " "))) return;
    const focusedStack = findEventStack(event);
    const { cursor = board.homeSpace } = pointerState.state.get();
    const from = focusedStack && !isOverlapping(focusedStack, { at: cursor }) ? focusedStack.at : cursor;
    const arrow = ARROWS[key];
    function stepCursor({ x, y }: Space) {
      // An arrow key on a focused piece picks it up and moves it.
      const start = (focusedStack && !choice && !isMeasuring && pickUpPiece([focusedStack])) || from;
      const length = shiftKey ? SHIFT_STEP_SPACES : 1;
      moveCursor({ x: start.x + length * x, y: start.y + length * y });
    }
    const keyHandler = arrow ? () => stepCursor(arrow) : getKeyHandlers(from)[key.toLowerCase()];
    if (!keyHandler) return;
    event.preventDefault();
    board.focusCursor();
    pointerState.update({ isKeyboardActive: true });
    keyHandler();
  }

  return { onPointerDown, onClick, onKeyDown };
}
