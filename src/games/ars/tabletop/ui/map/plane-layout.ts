import { Observable } from "../../../../../client/observable.ts";
import { MIN_DETAIL_CELL_PX, TOUCH_CELL_PX } from "./cell-sizes.ts";
import type { Box, Point, Size } from "./geometry.ts";

const SETTLE_MS = 150;

/** A zoom that has not been laid out yet. Points are in window coordinates. */
interface ZoomGesture {
  view: Box;
  /** The plane's top left corner: `from` as laid out, and `corner` as displayed. */
  from: Point;
  corner: Point;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Applies a zoom and a position to a plane's elements. Panning uses the frame's native scrolling, which has momentum and
 * runs no script. Zooming applies a CSS transform, and lays the plane out again once the gesture is idle.
 */
export class PlaneLayout {
  /** Pixels per space at which the plane is laid out. */
  readonly cellSize = new Observable(TOUCH_CELL_PX);
  readonly #size: Size;
  #elements: Record<"frame" | "sheet" | "floor" | "plane", HTMLElement> | undefined;
  #zoom = TOUCH_CELL_PX;
  #gesture: ZoomGesture | undefined;

  constructor(size: Size) {
    this.#size = size;
  }

  /** Expects nested last children: frame, sheet, floor, plane. */
  attach(frame: HTMLElement): void {
    const sheet = frame.lastElementChild as HTMLElement;
    const floor = sheet.lastElementChild as HTMLElement;
    this.#elements = { frame, sheet, floor, plane: floor.lastElementChild as HTMLElement };
  }

  detach(): void {
    this.commitZoom();
    this.#elements = undefined;
  }

  /** False while detached or in a hidden panel, when nothing can be measured. */
  get isVisible(): boolean {
    return this.#gesture !== undefined || Boolean(this.#elements?.frame.clientWidth);
  }

  /** Pixels per space as displayed. It differs from `cellSize` during a gesture. */
  get zoom(): number {
    return this.#zoom;
  }

  /** The window rectangle available to the plane: the frame minus the rulers. */
  get view(): Box {
    if (this.#gesture) return this.#gesture.view;
    if (!this.#elements) return { x: 0, y: 0, width: 0, height: 0 };
    const { frame, sheet } = this.#elements;
    const { x, y } = frame.getBoundingClientRect();
    const { gridTemplateColumns, gridTemplateRows } = getComputedStyle(sheet);
    const [left, top] = [Number.parseFloat(gridTemplateColumns), Number.parseFloat(gridTemplateRows)];
    return { x: x + left, y: y + top, width: frame.clientWidth - left, height: frame.clientHeight - top };
  }

  /** The plane's top left corner, in window coordinates. */
  get corner(): Point {
    return this.#gesture?.corner ?? this.#elements?.floor.getBoundingClientRect() ?? { x: 0, y: 0 };
  }

  pan(dx: number, dy: number): void {
    this.commitZoom();
    this.#elements?.frame.scrollBy(dx, dy);
  }

  /** Displays the plane at `zoom`, with the plane point `anchor` as near to the window point `to` as its edges allow. */
  previewZoom(zoom: number, to: Point, anchor: Point): void {
    if (!this.#elements) return;
    const { view } = this;
    const { from = this.corner, timer } = this.#gesture ?? {};
    const corner = {
      x: clampPlaneOffset(to.x - anchor.x * zoom, this.#size.width * zoom, view.x, view.width),
      y: clampPlaneOffset(to.y - anchor.y * zoom, this.#size.height * zoom, view.y, view.height),
    };
    const { sheet, plane } = this.#elements;
    plane.style.transform = `translate(${corner.x - from.x}px, ${corner.y - from.y}px) scale(${zoom / this.cellSize.get()})`;
    sheet.toggleAttribute("data-zooming", true);
    clearTimeout(timer);
    // Queued input is dispatched before the next frame, so a busy page does not lay the plane out in mid-gesture.
    const commitIfIdle = () => requestAnimationFrame(() => this.#gesture?.corner === corner && this.commitZoom());
    this.#gesture = { view, from, corner, timer: setTimeout(commitIfIdle, SETTLE_MS) };
    this.#zoom = zoom;
  }

  /** Lays the plane out at the gesture's zoom and position. */
  commitZoom(): void {
    if (!this.#elements || !this.#gesture) return;
    const { frame, sheet, floor, plane } = this.#elements;
    const { view, corner, timer } = this.#gesture;
    clearTimeout(timer);
    this.#gesture = undefined;
    floor.style.width = `${this.#zoom * this.#size.width}px`;
    floor.style.height = `${this.#zoom * this.#size.height}px`;
    plane.style.setProperty("--cell", `${this.#zoom}px`);
    plane.toggleAttribute("data-low-detail", this.#zoom < MIN_DETAIL_CELL_PX);
    plane.style.transform = "";
    sheet.toggleAttribute("data-zooming", false);
    frame.scrollTo(view.x - corner.x, view.y - corner.y);
    this.cellSize.set(this.#zoom);
  }
}

/** Returns the plane's offset on one axis: centred if it is shorter than the view, else clamped to leave no gap. */
function clampPlaneOffset(requested: number, length: number, start: number, viewLength: number): number {
  const spareLength = viewLength - length;
  return spareLength >= 0 ? start + spareLength / 2 : Math.max(start + spareLength, Math.min(start, requested));
}
