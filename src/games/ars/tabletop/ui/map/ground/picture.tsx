import "./ground.css";
import type { GridMap } from "../../../../../../map/grid.ts";
import { UploadedImage } from "../../../../../../web/features/images/uploaded-image.tsx";
import type { Size } from "../geometry.ts";
import { getPositionStyle } from "../viewport.tsx";

export function MapImage({ picture, ...bounds }: GridMap) {
  return (
    <div className="map-cell map-image" style={getPositionStyle(bounds)}>
      <UploadedImage id={picture} alt="" />
    </div>
  );
}

/** Draws lines `step` apart, with an intersection at (`x`, `y`). Each is dark on light, to be visible on any image. */
export function GridLines({ x, y, step, width, height }: Size & { x: number; y: number; step: number }) {
  const listLineOffsets = (start: number, length: number) =>
    Array.from({ length: Math.ceil(length / step) + 1 }, (_, index) => (start % step) + index * step);
  const path = [
    ...listLineOffsets(x, width).map((at) => `M${at} 0V${height}`),
    ...listLineOffsets(y, height).map((at) => `M0 ${at}H${width}`),
  ];
  return (
    <svg className="map-layer lines" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <path d={path.join("")} />
      <path d={path.join("")} />
    </svg>
  );
}
