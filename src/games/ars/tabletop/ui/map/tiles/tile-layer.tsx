import "./tile-layer.css";
import { useEffect, useRef, useState } from "react";
import { fetchApi } from "../../../../../../client/api/http.ts";
import type { GridSize } from "../../../../../../map/grid.ts";
import type { SpaceSet } from "../../../../../../map/space-set.ts";
import { useClientState, useTableSession } from "../../../../../../web/features/table/session-context.ts";
import { TileLoader, type TileRenderer } from "./tile-loader.ts";

/** A denser screen gets this many image pixels per CSS pixel, since more would cost a phone memory for no visible gain. */
const MAX_PIXEL_RATIO = 2;
/** Tiles this near to the frame are loaded too, in CSS pixels. */
const PRELOAD_MARGIN_PX = 64;

function createTileRenderer(layer: HTMLElement, key: string, isUnmasked: boolean): TileRenderer {
  return async ({ path, span, area, version }, signal) => {
    const response = await fetchApi(`tiles/${path}?version=${version}&unmasked=${isUnmasked}`, { key, signal });
    if (!response.ok) throw new Error(`The request for tile ${path} returned status ${response.status}`);
    const image = Object.assign(new Image(), { alt: "", src: URL.createObjectURL(await response.blob()) });
    function removeImage() {
      image.remove();
      URL.revokeObjectURL(image.src);
    }
    await image.decode().catch((error) => {
      removeImage();
      throw error;
    });
    image.className = "map-cell";
    image.style.cssText = `--x:${area.x};--y:${area.y};--w:${area.width};--h:${area.height};z-index:${-span}`;
    layer.append(image);
    return removeImage;
  };
}

export interface TileLayerProps extends GridSize {
  sourceId: string;
  /** The explored spaces, or undefined for the Magister's unmasked tiles. */
  mask: SpaceSet | undefined;
}

/** Shows the current scene's image as tiles. They are outside React, so that scrolling renders no component. */
export function TileLayer({ sourceId, mask, width, height }: TileLayerProps) {
  const { key } = useTableSession().client;
  const isOnline = useClientState(({ connection }) => connection === "online");
  const layerRef = useRef<HTMLDivElement>(null);
  const [loader, setLoader] = useState<TileLoader>();
  const isUnmasked = mask === undefined;

  useEffect(() => {
    const newLoader = new TileLoader(createTileRenderer(layerRef.current as HTMLElement, key, isUnmasked));
    setLoader(newLoader);
    return () => newLoader.close();
  }, [key, isUnmasked]);

  useEffect(() => {
    const layer = layerRef.current as HTMLElement;
    const frame = layer.closest(".map-frame") as HTMLElement;
    function updateView() {
      const [plane, view] = [layer.getBoundingClientRect(), frame.getBoundingClientRect()];
      const cellSize = plane.width / width;
      if (cellSize === 0) return;
      const visibleArea = {
        x: (view.x - plane.x - PRELOAD_MARGIN_PX) / cellSize,
        y: (view.y - plane.y - PRELOAD_MARGIN_PX) / cellSize,
        width: (view.width + 2 * PRELOAD_MARGIN_PX) / cellSize,
        height: (view.height + 2 * PRELOAD_MARGIN_PX) / cellSize,
      };
      const pixelsPerSpace = cellSize * Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
      loader?.setView({ sourceId, size: { width, height }, mask, visibleArea, pixelsPerSpace });
    }
    // The layer is resized when a zoom ends.
    const observer = new ResizeObserver(updateView);
    observer.observe(layer);
    observer.observe(frame);
    frame.addEventListener("scroll", updateView, { passive: true });
    updateView();
    return () => {
      observer.disconnect();
      frame.removeEventListener("scroll", updateView);
    };
  }, [loader, sourceId, mask, width, height]);

  useEffect(() => {
    if (isOnline) loader?.revalidateTiles();
  }, [loader, isOnline]);

  return <div ref={layerRef} className="map-layer map-tiles" />;
}
