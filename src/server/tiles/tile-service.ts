import { hash } from "node:crypto";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { MAGISTER } from "../../engine/audience.ts";
import type { Area, GridSize } from "../../map/grid.ts";
import { NO_SPACES } from "../../map/space-set.ts";
import { getTileArea, getTileSpaces, getTileVersion, type Tile } from "../../map/tiles.ts";
import type { ImageRecord, Store } from "../../storage/store.ts";
import { createSerialQueue } from "../../util/serial-queue.ts";
import { DIST_URL } from "../dist-url.ts";
import { ByteCache } from "../images/byte-cache.ts";
import { loadSharp } from "../images/load-sharp.ts";
import { readWholeImage } from "../images/read-image.ts";
import type { AuthenticatedSeat } from "../tables/table-registry.ts";
import { cutTile } from "./cut-tile.ts";
import type { Pyramid, PyramidSource } from "./pyramid.ts";

/** docs/maps.md states these four bounds. */
const PYRAMID_CACHE_BYTES = 256 * 1024 * 1024;
const TILE_CACHE_BYTES = 32 * 1024 * 1024;
/** Longer than a fight, during which no tile may be requested. */
const PYRAMID_IDLE_TIMEOUT_MS = 6 * 3_600_000;
const TILE_IDLE_TIMEOUT_MS = 10 * 60_000;
/** Allows for the key and the objects of a cached tile. */
const TILE_OVERHEAD_BYTES = 2048;

interface TileContent {
  jpeg: Buffer;
  /** A hash of `jpeg`, so it discloses nothing more. */
  etag: string;
}

export interface TileRequest extends Tile {
  /** Requests the tile without its mask. It is ignored unless the seat is the Magister's. */
  isUnmasked: boolean;
}

const countPyramidBytes = (pyramid: Pyramid) =>
  pyramid.flatMap(({ rows }) => rows.flat()).reduce((sum, jpeg) => sum + jpeg.length, 0);

/** Serves the image of a grid with fog as masked tiles. Everything that it derives is in memory only. */
export class TileService {
  readonly #store: Store;
  readonly #pyramids = new ByteCache(PYRAMID_CACHE_BYTES, PYRAMID_IDLE_TIMEOUT_MS, countPyramidBytes);
  readonly #tiles = new ByteCache<TileContent>(
    TILE_CACHE_BYTES,
    TILE_IDLE_TIMEOUT_MS,
    ({ jpeg }) => jpeg.length + TILE_OVERHEAD_BYTES,
  );
  /** One pyramid is built at a time, which bounds the decoded pixels in memory. */
  readonly #runSerially = createSerialQueue();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Returns undefined alike if the scene has no tiles, and if `seat` may see no space of the requested one. */
  async find({ host, seat }: AuthenticatedSeat, request: TileRequest) {
    const board = await host.readBoard(seat);
    if (!board?.tiles) return undefined;
    const { size, tiles, explored = NO_SPACES } = board;
    const area = getTileArea(size, request);
    if (area.width <= 0 || area.height <= 0) return undefined;
    const spaces = getTileSpaces(area, request.isUnmasked && seat === MAGISTER ? undefined : explored);
    const tableId = host.record.id;
    const image = spaces.length > 0 && (await this.#store.findImage(tableId, tiles.map.picture));
    if (!image) return undefined;
    const pyramidKey = JSON.stringify([tableId, tiles.map, size]);
    const createContent = async (): Promise<TileContent> => {
      const pyramid = await this.#pyramids.getOrCompute(pyramidKey, () =>
        this.#runSerially(() => this.#buildPyramid(tableId, image, tiles.map, size)),
      );
      const jpeg = await cutTile(pyramid, request.span, area, spaces);
      return { jpeg, etag: `"${hash("sha256", jpeg, "base64url")}"` };
    };
    const tileKey = hash("sha256", JSON.stringify([pyramidKey, request.span, area, spaces]));
    return {
      version: getTileVersion(tiles.id, area, spaces),
      loadContent: () => this.#tiles.getOrCompute(tileKey, createContent),
    };
  }

  clearCaches(): void {
    this.#pyramids.clear();
    this.#tiles.clear();
  }

  async #buildPyramid(tableId: string, record: ImageRecord, bounds: Area, size: GridSize): Promise<Pyramid> {
    // On glibc, libvips is unloaded with the last worker thread unless the main thread has loaded it too.
    await loadSharp();
    const image = await readWholeImage(this.#store, tableId, record);
    const worker = new Worker(new URL("server/tiles/pyramid-thread.js", DIST_URL), {
      workerData: { image, bounds, size } satisfies PyramidSource,
      transferList: [image.buffer],
      // The flags of a program that embeds the server, such as `--input-type`, may be invalid for a worker.
      execArgv: [],
    });
    const result = once(worker, "message");
    worker.unref();
    return (await result)[0];
  }
}
