import { useLayoutEffect, useRef } from "react";
import type { GridSize } from "../../../../../../map/grid.ts";
import type { Fog } from "../../../../../../map/known-map.ts";
import { clearFog } from "./fog-mask.ts";

/** The bitmap is small, and the browser's interpolation smooths it as it is scaled up, so no filter is needed. */
const MAX_BITMAP_PX = 800;
const MAX_RESOLUTION = 16;

/** The fog's RGBA over unexplored spaces, and its alpha over explored ones that are out of sight. */
const PLAYER_FOG = { colour: [18, 14, 12, 255], exploredAlpha: 135 } as const;
const MAGISTER_FOG = { colour: [14, 16, 36, 125], exploredAlpha: 60 } as const;

export function FogLayer({ fog, width, height, isOpaque }: GridSize & { fog: Fog; isOpaque: boolean }) {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const resolution = Math.min(MAX_RESOLUTION, Math.floor(MAX_BITMAP_PX / Math.max(width, height)));
  useLayoutEffect(() => {
    const { colour, exploredAlpha } = isOpaque ? PLAYER_FOG : MAGISTER_FOG;
    const bitmap = new ImageData(width * resolution, height * resolution);
    new Uint32Array(bitmap.data.buffer).fill(new Uint32Array(Uint8Array.from(colour).buffer)[0] as number);
    clearFog(bitmap.data, { width, height }, resolution, fog.explored, colour[3] - exploredAlpha);
    clearFog(bitmap.data, { width, height }, resolution, fog.visible, exploredAlpha);
    canvasRef.current?.getContext("2d")?.putImageData(bitmap, 0, 0);
  }, [fog, width, height, resolution, isOpaque]);
  return (
    <canvas ref={canvasRef} className="map-layer map-fog" width={width * resolution} height={height * resolution} />
  );
}
