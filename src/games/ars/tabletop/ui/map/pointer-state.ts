import { Observable } from "../../../../../client/observable.ts";
import type { Grid, Space } from "../../../../../map/grid.ts";
import { type Area, clampToGrid, getAreaBetween, isSameSpace } from "../../../../../map/grid.ts";
import type { Camera } from "./camera.ts";
import type { Point } from "./geometry.ts";
import { getClientPoint, trackDrag } from "./gestures.ts";
import type { DragBehavior, Piece } from "./pieces.ts";

export interface DraggedPiece {
  piece: Piece;
  dragBehavior: DragBehavior;
  from: Space;
  to: Space;
  /** True after the drop, while the server's response is pending. */
  isDropped?: boolean;
}

interface PointerSnapshot {
  /** The space under the keyboard cursor. */
  cursor?: Space | undefined;
  /** Whether the keyboard is in use on the board. */
  isKeyboardActive?: boolean;
  dragged?: DraggedPiece | undefined;
  /** This device's last ping. Each is a new object. */
  ping?: { at: Space };
  ruler?: { from: Space; to: Space } | undefined;
  /** The rectangle being dragged out. */
  selection?: Area | undefined;
}

/** The cursor, drag and ruler state of a board. Stored outside React, so that a drag does not re-render the pieces. */
export class BoardPointerState {
  readonly state = new Observable<PointerSnapshot>({});
  /** Fractional position of the dragged piece's top left corner, in spaces. */
  readonly dragPosition = new Observable<Point | undefined>(undefined);
  readonly #grid: Grid;
  readonly #camera: Camera;

  constructor(grid: Grid, camera: Camera) {
    this.#grid = grid;
    this.#camera = camera;
  }

  update(changes: PointerSnapshot): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  getSpaceAt(point: Point): Space {
    const { x, y } = this.#camera.toPlanePoint(point);
    return clampToGrid(this.#grid, { x: Math.floor(x), y: Math.floor(y) });
  }

  pickUpPiece(piece: Piece, dragBehavior: DragBehavior): void {
    if (piece.at) this.update({ dragged: { piece, dragBehavior, from: piece.at, to: piece.at }, ruler: undefined });
  }

  /** Moves the cursor to `requested`, with any dragged piece or ruler end. Returns the clamped space. */
  moveCursor(requested: Space): Space {
    const { dragged, ruler, cursor } = this.state.get();
    const isHeld = dragged && !dragged.isDropped;
    const to = clampToGrid(this.#grid, requested, isHeld ? dragged.piece.span : 1);
    if (isSameSpace(to, cursor ?? null) && isSameSpace(to, isHeld ? dragged.to : (ruler?.to ?? to))) return to;
    this.update({ cursor: to, dragged: isHeld ? { ...dragged, to } : dragged, ruler: ruler && { ...ruler, to } });
    return to;
  }

  async dropPiece(): Promise<void> {
    const { dragged } = this.state.get();
    if (!dragged || isSameSpace(dragged.from, dragged.to)) return this.releasePiece();
    const droppedPiece = { ...dragged, isDropped: true };
    this.dragPosition.set(undefined);
    this.update({ dragged: droppedPiece });
    await dragged.dragBehavior.onDrop(dragged.to);
    if (this.state.get().dragged === droppedPiece) this.releasePiece();
  }

  releasePiece(): void {
    this.dragPosition.set(undefined);
    this.update({ dragged: undefined });
  }

  startDrag(pressEvent: PointerEvent, piece: Piece, dragBehavior: DragBehavior): void {
    const { at } = piece;
    if (!at) return;
    const startPoint = this.#camera.toPlanePoint(getClientPoint(pressEvent));
    trackDrag(pressEvent, {
      onMove: (point) => {
        if (!this.dragPosition.get()) this.pickUpPiece(piece, dragBehavior);
        const { x, y } = this.#camera.toPlanePoint(point);
        const corner = { x: at.x + x - startPoint.x, y: at.y + y - startPoint.y };
        this.#camera.scrollAtEdge(point);
        this.dragPosition.set(corner);
        this.moveCursor({ x: Math.round(corner.x), y: Math.round(corner.y) });
      },
      onEnd: (point) => (point ? void this.dropPiece() : this.releasePiece()),
    });
  }

  startSelecting(pressEvent: PointerEvent, onSelect: (area: Area) => void): void {
    const from = this.getSpaceAt(getClientPoint(pressEvent));
    trackDrag(pressEvent, {
      onMove: (point) => {
        this.#camera.scrollAtEdge(point);
        this.update({ selection: getAreaBetween(from, this.getSpaceAt(point)) });
      },
      onEnd: (point) => {
        this.update({ selection: undefined });
        if (point) onSelect(getAreaBetween(from, this.getSpaceAt(point)));
      },
    });
  }

  /** Measures between the ends of a drag, or between two taps. */
  startMeasuring(pressEvent: PointerEvent): void {
    const { ruler } = this.state.get();
    const to = this.getSpaceAt(getClientPoint(pressEvent));
    const from = ruler && isSameSpace(ruler.from, ruler.to) ? ruler.from : to;
    this.update({ cursor: to, ruler: { from, to } });
    trackDrag(pressEvent, {
      onMove: (point) => {
        const hoveredSpace = this.getSpaceAt(point);
        this.#camera.scrollAtEdge(point);
        if (!isSameSpace(this.state.get().ruler?.to ?? null, hoveredSpace))
          this.update({ cursor: hoveredSpace, ruler: { from: to, to: hoveredSpace } });
      },
    });
  }
}
