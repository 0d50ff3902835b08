import "./rulers.css";
import { memo } from "react";
import { formatColumnName } from "../../../../../map/grid.ts";
import { useObservable } from "../../../../../web/platform/use-observable.ts";
import type { Camera } from "./camera.ts";
import type { Size } from "./geometry.ts";

/** Minimum space for a column or row label, in pixels. */
const MIN_LABEL_PX = 22;

/** Column and row labels, pinned to the frame's edges. */
export const Rulers = memo(function Rulers({ camera, width, height }: Size & { camera: Camera }) {
  const cellSize = useObservable(camera.cellSize);
  const labelInterval = [1, 2, 5, 10].find((step) => step * cellSize >= MIN_LABEL_PX) ?? 20;
  const renderLabels = (count: number, side: "left" | "top", formatLabel: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => index)
      .filter((index) => (index + 1) % labelInterval === 0)
      .map((index) => (
        <span key={index} style={{ [side]: `${(100 * (index + 0.5)) / count}%` }} data-name={formatLabel(index)} />
      ));
  return (
    <>
      <div className="ruler columns" aria-hidden>
        {renderLabels(width, "left", formatColumnName)}
      </div>
      <div className="ruler rows" aria-hidden>
        {renderLabels(height, "top", (y) => `${y + 1}`)}
      </div>
    </>
  );
});
