import type { ReactNode } from "react";
import type { GridSize } from "../../../../../../map/grid.ts";

/** Covers the grid with an SVG whose unit is one space. */
export function SvgLayer({
  width,
  height,
  className,
  children,
}: GridSize & { className: string; children: ReactNode }) {
  return (
    <svg className={`map-layer ${className}`} viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {children}
    </svg>
  );
}
