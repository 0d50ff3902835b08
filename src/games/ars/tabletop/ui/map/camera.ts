import { type Area, getGridArea } from "../../../../../map/grid.ts";
import {
  getMinUsableCellSize,
  MAX_CELL_PX,
  MAX_FIT_CELL_PX,
  MIN_FOLLOW_CELL_PX,
  MIN_TOUCH_CELL_PX,
  TOUCH_CELL_PX,
} from "./cell-sizes.ts";
import { getCentre, joinBoxes, type Point, type Size } from "./geometry.ts";
import { PlaneLayout } from "./plane-layout.ts";
import { computeEdgeDelta, computeRevealDelta } from "./scroll-deltas.ts";

/** Decides which region of a plane is visible, and at what zoom. `PlaneLayout` applies that to the elements. */
export class Camera {
  readonly #layout: PlaneLayout;
  readonly #size: Size;
  readonly #fillsFrame: boolean;
  #isFitted = true;
  #framedArea: Area | undefined;
  #contentArea: Area;
  /** The areas that stay in view after a resize, until the user pans or zooms. */
  #followedAreas: Area[] = [];
  /** The zoom from which `followAreas` zoomed out. */
  #preferredZoom: number | undefined;

  /** With `fillsFrame`, the fitted size of a space has no upper limit. */
  constructor(size: Size, fillsFrame = false) {
    this.#layout = new PlaneLayout(size);
    this.#size = size;
    this.#contentArea = getGridArea(size);
    this.#fillsFrame = fillsFrame;
  }

  get cellSize() {
    return this.#layout.cellSize;
  }

  /** Calls `onOpen` once the frame has a width. */
  mount(frame: HTMLElement, onOpen: () => void): () => void {
    const layout = this.#layout;
    layout.attach(frame);
    let isOpen = false;
    const handleResize = () => {
      if (frame.clientWidth === 0) return;
      layout.commitZoom();
      // A prompt or a longer ticker shortens the frame. The board then pans, rather than shrink below a touch target.
      const keepsTouchSize = isOpen && !this.#fillsFrame && layout.zoom >= getMinUsableCellSize();
      if (this.#framedArea) this.frameArea(this.#framedArea);
      else if (this.#isFitted && keepsTouchSize && this.#getFitZoom(this.#contentArea) < getMinUsableCellSize())
        this.#zoomTo(TOUCH_CELL_PX);
      else if (this.#isFitted || layout.zoom < this.#getFitZoom(this.#size)) this.fitToFrame();
      if (!isOpen) onOpen();
      isOpen = true;
      this.followAreas(this.#followedAreas);
    };
    for (const type of ["pointerdown", "wheel"]) frame.addEventListener(type, this.#stopFollowing, { passive: true });
    const observer = new ResizeObserver(handleResize);
    observer.observe(frame);
    handleResize();
    return () => {
      observer.disconnect();
      layout.detach();
    };
  }

  readonly #stopFollowing = () => {
    this.#followedAreas = [];
  };

  #getFitZoom(size: Size): number {
    const { width, height } = this.#layout.view;
    const fitZoom = Math.min(width / size.width, height / size.height);
    return this.#fillsFrame ? fitZoom : Math.min(MAX_FIT_CELL_PX, fitZoom);
  }

  /** Converts a window point to plane coordinates, in spaces. */
  toPlanePoint({ x, y }: Point): Point {
    const { corner, zoom } = this.#layout;
    return { x: (x - corner.x) / zoom, y: (y - corner.y) / zoom };
  }

  /** Zooms so that the plane point `anchor` lies under the window point `to`. Returns whether the zoom changed. */
  zoomBy(factor: number, to = getCentre(this.#layout.view), anchor = this.toPlanePoint(to)): boolean {
    const [previousZoom, minZoom] = [this.#layout.zoom, this.#getFitZoom(this.#size)];
    if (!this.#layout.isVisible || minZoom <= 0) return false;
    const zoom = Math.max(minZoom, Math.min(MAX_CELL_PX, previousZoom * factor));
    this.#layout.previewZoom(zoom, to, anchor);
    this.#preferredZoom = undefined;
    this.#isFitted = zoom === minZoom;
    return zoom !== previousZoom;
  }

  /** Centres on `area`, if there is one. */
  #zoomTo(zoom: number, area?: Area): void {
    this.zoomBy(zoom / this.#layout.zoom, undefined, area && getCentre(area));
    this.#layout.commitZoom();
  }

  fitToFrame(): void {
    this.#zoomTo(this.#getFitZoom(this.#contentArea), this.#contentArea);
    this.#isFitted = true;
  }

  /**
   * Sets the area that `fitToFrame` shows. A fitted view follows its changes for as long as it stays usable, and then
   * shows as much as fits at touch size. A hidden view is fitted when it reappears.
   */
  setContentArea(area = getGridArea(this.#size)): void {
    if (JSON.stringify(area) === JSON.stringify(this.#contentArea)) return;
    this.#contentArea = area;
    if (!this.#layout.isVisible || !this.#isFitted) return;
    const { zoom } = this.#layout;
    if (this.#getFitZoom(area) >= Math.min(zoom, getMinUsableCellSize())) this.fitToFrame();
    else this.#zoomTo(Math.min(zoom, TOUCH_CELL_PX));
  }

  /** Fills the frame with `area`, now and after each resize. */
  frameArea(area: Area): void {
    this.#framedArea = area;
    this.#zoomTo(this.#getFitZoom(area), area);
  }

  /** Centres `area`, zooming in to touch size if necessary. */
  centreOn(area: Area): void {
    const { zoom } = this.#layout;
    this.#zoomTo(zoom < MIN_TOUCH_CELL_PX ? TOUCH_CELL_PX : zoom, area);
  }

  /** Shows all `areas`, zooming out as far as `MIN_FOLLOW_CELL_PX`. If they do not fit, it shows the first. */
  followAreas(areas: Area[]): void {
    this.#followedAreas = areas;
    const [firstArea] = areas;
    if (!firstArea || !this.#layout.isVisible) return;
    const bounds = areas.reduce(joinBoxes);
    const preferredZoom = this.#preferredZoom ?? this.#layout.zoom;
    const fittingZoom = Math.min(preferredZoom, this.#getFitZoom(bounds));
    const canFit = fittingZoom >= Math.min(preferredZoom, MIN_FOLLOW_CELL_PX);
    const zoom = canFit ? fittingZoom : preferredZoom;
    if (zoom !== this.#layout.zoom) this.#zoomTo(zoom);
    this.#preferredZoom = zoom < preferredZoom ? preferredZoom : undefined;
    this.scrollIntoView(canFit ? bounds : firstArea);
    // The margin has priority in `scrollIntoView`, and may have displaced the far edge.
    if (canFit) this.scrollIntoView(bounds, 0);
  }

  pan(dx: number, dy: number): void {
    this.#layout.pan(dx, dy);
  }

  /** Scrolls the minimum distance that shows the area with `margin` spaces around it. */
  scrollIntoView({ x, y, width, height }: Area, margin = 1): void {
    this.#layout.commitZoom();
    const { view, corner, zoom } = this.#layout;
    const target = {
      x: corner.x + (x - margin) * zoom,
      y: corner.y + (y - margin) * zoom,
      width: (width + 2 * margin) * zoom,
      height: (height + 2 * margin) * zoom,
    };
    const delta = computeRevealDelta(target, view);
    this.pan(delta.x, delta.y);
  }

  /** Scrolls one step toward a pointer at the frame's edge. */
  scrollAtEdge(pointer: Point): void {
    const delta = computeEdgeDelta(pointer, this.#layout.view);
    this.pan(delta.x, delta.y);
  }
}
