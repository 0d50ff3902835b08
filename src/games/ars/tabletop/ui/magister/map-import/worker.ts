import { expose } from "comlink";
import { LIMITS } from "../../../../../../engine/limits.ts";
import { type Refusal, unwrapRefusal } from "../../../../../../engine/refusal.ts";
import { assertMapFileSize, readUniversalVtt } from "../../../../../../formats/universal-vtt/read.ts";
import type { Grid, GridSize } from "../../../../../../map/grid.ts";
import { getPartyStart } from "../../../../../../map/regions.ts";
import { scaleToFit } from "../../../../../../web/features/images/scale-down.ts";

const workerApi = {
  /** Returns a grid with fog and a start. If there is an `image`, the grid's `map` lacks only its id. */
  async readFile(file: Blob): Promise<{ grid: Grid; image?: Blob } | Refusal> {
    try {
      assertMapFileSize(file.size);
      const { grid: layout, image } = readUniversalVtt(new Uint8Array(await file.arrayBuffer()));
      const map = image && { picture: "", x: 0, y: 0, width: image.width, height: image.height };
      const grid = { ...layout, ...(map && { map }), fog: true };
      return {
        grid: { ...grid, start: getPartyStart(grid) },
        image: image && new Blob([image.bytes], { type: image.mediaType }),
      };
    } catch (error) {
      return unwrapRefusal(error);
    }
  },

  scaleImage(image: Blob, { width, height }: GridSize): Promise<Blob> {
    const longSide = Math.sqrt(LIMITS.displayedPicturePixels * Math.max(width / height, height / width));
    return scaleToFit(image, Math.min(Math.floor(longSide), LIMITS.pictureSide), LIMITS.pictureBytes);
  },
};

export type MapWorkerApi = typeof workerApi;

expose(workerApi);
