import { useEffect, useState } from "react";
import { fetchImage, type ImageSize } from "../../../client/api/images.ts";
import { useClientState, useTableSession } from "../table/session-context.ts";

interface ImageCacheEntry {
  urlPromise: Promise<string | null>;
  url?: string;
  referenceCount: number;
  evictionTimer?: ReturnType<typeof setTimeout>;
}

/** Long enough to survive switching tabs, and short enough to free old maps from a phone's memory. */
const EVICTION_DELAY_MS = 5 * 60_000;

/** Keyed by seat key, image id and size, so that one seat never gets an image that another fetched. */
const cache = new Map<string, ImageCacheEntry>();

function acquireImage(cacheKey: string, fetchBlob: () => Promise<Blob | null>): ImageCacheEntry {
  const entry: ImageCacheEntry = cache.get(cacheKey) ?? {
    referenceCount: 0,
    urlPromise: fetchBlob()
      .catch(() => null)
      .then((blob) => {
        if (blob) entry.url = URL.createObjectURL(blob);
        else cache.delete(cacheKey);
        return entry.url ?? null;
      }),
  };
  cache.set(cacheKey, entry);
  entry.referenceCount++;
  clearTimeout(entry.evictionTimer);
  return entry;
}

function releaseImage(cacheKey: string, entry: ImageCacheEntry): void {
  if (--entry.referenceCount > 0) return;
  entry.evictionTimer = setTimeout(() => {
    if (cache.get(cacheKey) === entry) cache.delete(cacheKey);
    void entry.urlPromise.then((url) => url && URL.revokeObjectURL(url));
  }, EVICTION_DELAY_MS);
}

/** Returns an object URL for image `id`: undefined while loading or without an `id`, and null if loading failed. */
export function useImageUrl(id: string | null | undefined, size: ImageSize = "scaled"): string | null | undefined {
  const { key: seatKey } = useTableSession().client;
  const isOnline = useClientState(({ connection }) => connection === "online");
  const cacheKey = `${seatKey}/${id}/${size}`;
  const [loadResult, setLoadResult] = useState<{ name: string; url: string | null }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a failed load is retried when `isOnline` changes
  useEffect(() => {
    if (!id) return undefined;
    const entry = acquireImage(cacheKey, () => fetchImage(seatKey, id, size));
    let isActive = true;
    void entry.urlPromise.then((url) => isActive && setLoadResult({ name: cacheKey, url }));
    return () => {
      isActive = false;
      releaseImage(cacheKey, entry);
    };
  }, [seatKey, id, size, cacheKey, isOnline]);
  return cache.get(cacheKey)?.url ?? (loadResult?.name === cacheKey && loadResult.url === null ? null : undefined);
}
