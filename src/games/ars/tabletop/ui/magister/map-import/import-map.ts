import { wrap } from "comlink";
import { uploadImage } from "../../../../../../client/api/upload-image.ts";
import { createRefusal, isRefusal, type Refusal } from "../../../../../../engine/refusal.ts";
import type { Grid } from "../../../../../../map/grid.ts";
import type { MapWorkerApi } from "./worker.ts";

export interface ImportProgress {
  stage: "reading" | "scaling" | "uploading";
  /** From 0 to 1. Only an upload has one. */
  fraction?: number;
}

interface ImportOptions {
  seatKey: string;
  signal: AbortSignal;
  onProgress(progress: ImportProgress): void;
}

/**
 * Reads a Universal VTT file in a worker, uploads its image, and returns its grid. Nothing is uploaded from an invalid
 * file. The promise may never settle once `signal` is aborted.
 */
export async function importMap(file: File, { seatKey, signal, onProgress }: ImportOptions): Promise<Grid | Refusal> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  signal.addEventListener("abort", () => worker.terminate());
  const workerApi = wrap<MapWorkerApi>(worker);

  async function runStages(): Promise<Grid | Refusal> {
    onProgress({ stage: "reading" });
    const result = await workerApi.readFile(file);
    if (isRefusal(result)) return result;
    const { grid, image } = result;
    if (!image || !grid.map) return grid;
    onProgress({ stage: "scaling" });
    const scaledImage = await workerApi.scaleImage(image, grid.map);
    onProgress({ stage: "uploading", fraction: 0 });
    const response = await uploadImage(seatKey, scaledImage, {
      signal,
      onProgress: (fraction) => onProgress({ stage: "uploading", fraction }),
    });
    return isRefusal(response) ? response : { ...grid, map: { ...grid.map, picture: response.id } };
  }
  const loadFailure = new Promise<Refusal>((resolve) =>
    worker.addEventListener("error", () => resolve(createRefusal("app.unreachable"))),
  );
  return Promise.race([runStages(), loadFailure])
    .catch(() => createRefusal("mapFile.unreadable"))
    .finally(() => worker.terminate());
}
