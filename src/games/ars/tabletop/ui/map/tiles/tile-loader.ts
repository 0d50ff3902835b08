import type { Area, GridSize } from "../../../../../../map/grid.ts";
import type { SpaceSet } from "../../../../../../map/space-set.ts";
import { getTileArea, getTileSpaces, getTileVersion, TILE_PIXELS, TILE_SPANS } from "../../../../../../map/tiles.ts";

export interface TileRequest {
  /** The tile's `span/column/row`. */
  path: string;
  span: number;
  area: Area;
  version: string;
}

export interface TileView {
  sourceId: string;
  size: GridSize;
  /** The spaces that have pixels. Undefined if they all do. */
  mask: SpaceSet | undefined;
  /** The region on screen, in spaces. */
  visibleArea: Area;
  /** Device pixels. */
  pixelsPerSpace: number;
}

const MAX_SPAN = Math.max(...TILE_SPANS);
/** A tile may be enlarged by this factor before the next level replaces it. */
const MAX_MAGNIFICATION = 1.4;
const MAX_CONCURRENT_REQUESTS = 6;
/** Tiles that are off screen are kept up to this total, so that panning back needs no request. Each takes 1 MB. */
const MAX_RETAINED_TILES = 48;
const MIN_RETRY_DELAY_MS = 500;
const MAX_RETRY_DELAY_MS = 8000;

/** Lists the tiles of `span` that are on screen and have any pixels. */
function listTiles({ sourceId, size, mask, visibleArea }: TileView, span: number): TileRequest[] {
  const right = Math.min(size.width, visibleArea.x + visibleArea.width);
  const bottom = Math.min(size.height, visibleArea.y + visibleArea.height);
  const tiles: TileRequest[] = [];
  for (let row = Math.max(0, Math.floor(visibleArea.y / span)); row * span < bottom; row++)
    for (let column = Math.max(0, Math.floor(visibleArea.x / span)); column * span < right; column++) {
      const area = getTileArea(size, { span, column, row });
      const spaces = getTileSpaces(area, mask);
      if (spaces.length > 0)
        tiles.push({ path: `${span}/${column}/${row}`, span, area, version: getTileVersion(sourceId, area, spaces) });
    }
  return tiles;
}

/** Fetches and decodes a tile, displays it, and resolves with a function that removes it. */
export type TileRenderer = (tile: TileRequest, signal: AbortSignal) => Promise<() => void>;

/** Keeps the tiles of a `TileView` displayed. A tile is removed only once its replacement is on screen. */
export class TileLoader {
  readonly #renderTile: TileRenderer;
  /** By path, oldest first. */
  readonly #displayedTiles = new Map<string, TileRequest & { remove(): void }>();
  readonly #requests = new Map<string, { version: string; controller: AbortController }>();
  #requiredTiles: TileRequest[] = [];
  #span = MAX_SPAN;
  #mask: SpaceSet | undefined;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #retryDelayMs = MIN_RETRY_DELAY_MS;

  constructor(renderTile: TileRenderer) {
    this.#renderTile = renderTile;
  }

  setView(view: TileView): void {
    const minResolution = view.pixelsPerSpace / MAX_MAGNIFICATION;
    this.#span = TILE_SPANS.findLast((span) => TILE_PIXELS / span >= minResolution) ?? TILE_SPANS[0];
    // The coarsest level lies under the others, so that a pan or a zoom uncovers no blank.
    this.#requiredTiles = [...new Set([this.#span, MAX_SPAN])].flatMap((span) => listTiles(view, span));
    for (const [path, { area }] of this.#displayedTiles)
      if (getTileSpaces(area, view.mask).length === 0) this.#removeTile(path);
    for (const [path, { version, controller }] of this.#requests) {
      if (this.#requiredTiles.some((tile) => tile.path === path && tile.version === version)) continue;
      controller.abort();
      this.#requests.delete(path);
    }
    // A request fails if the server's mask is newer than the view, so a new mask does not wait for the retry timer.
    const isMaskChanged = view.mask !== this.#mask;
    this.#mask = view.mask;
    if (isMaskChanged) this.#retryNow();
    else this.#loadMissingTiles();
  }

  /** Requests every required tile again. After a restart, this makes the server prepare the image ahead of a move. */
  revalidateTiles(): void {
    for (const tile of this.#displayedTiles.values()) tile.version = "";
    this.#retryNow();
  }

  close(): void {
    clearTimeout(this.#retryTimer);
    this.#requiredTiles = [];
    for (const { controller } of this.#requests.values()) controller.abort();
    for (const path of this.#displayedTiles.keys()) this.#removeTile(path);
  }

  #retryNow(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    this.#loadMissingTiles();
  }

  #loadMissingTiles(): void {
    const missingTiles = this.#requiredTiles.filter(
      ({ path, version }) => this.#displayedTiles.get(path)?.version !== version,
    );
    for (const tile of this.#retryTimer ? [] : missingTiles)
      if (this.#requests.size < MAX_CONCURRENT_REQUESTS && !this.#requests.has(tile.path)) void this.#loadTile(tile);
    if (missingTiles.length > 0) return;
    for (const [path, { span }] of this.#displayedTiles) {
      if (this.#requiredTiles.some((tile) => tile.path === path)) continue;
      const isOtherLevel = span !== this.#span && span !== MAX_SPAN;
      if (isOtherLevel || this.#displayedTiles.size > MAX_RETAINED_TILES) this.#removeTile(path);
    }
  }

  async #loadTile(tile: TileRequest): Promise<void> {
    const controller = new AbortController();
    this.#requests.set(tile.path, { version: tile.version, controller });
    const remove = await this.#renderTile(tile, controller.signal).catch(() => undefined);
    if (controller.signal.aborted) return remove?.();
    this.#requests.delete(tile.path);
    if (remove) {
      this.#removeTile(tile.path);
      this.#displayedTiles.set(tile.path, { ...tile, remove });
      this.#retryDelayMs = MIN_RETRY_DELAY_MS;
    } else if (!this.#retryTimer) {
      this.#retryTimer = setTimeout(() => this.#retryNow(), this.#retryDelayMs);
      this.#retryDelayMs = Math.min(MAX_RETRY_DELAY_MS, 2 * this.#retryDelayMs);
    }
    this.#loadMissingTiles();
  }

  #removeTile(path: string): void {
    this.#displayedTiles.get(path)?.remove();
    this.#displayedTiles.delete(path);
  }
}
