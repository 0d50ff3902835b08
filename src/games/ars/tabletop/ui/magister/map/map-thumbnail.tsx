import { type Grid, hasBarriers } from "../../../../../../map/grid.ts";

/** Returns a miniature plan of the walls of `grid`, or undefined if it has none. */
export function renderMapThumbnail(grid: Grid) {
  if (!hasBarriers(grid)) return undefined;
  const path = [...(grid.walls ?? []), ...(grid.doors ?? [])]
    .map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`)
    .join("");
  return (
    <svg className="binder-plan" viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden>
      <rect width={grid.width} height={grid.height} />
      <path d={path} />
    </svg>
  );
}
