import { listSpaces } from "../../../../../map/grid.ts";
import { hasSpace, listRuns, type SpaceSet, toSpaceSet, uniteSets } from "../../../../../map/space-set.ts";
import type { Zone } from "./pieces.ts";
import { getPositionStyle } from "./viewport.tsx";

export function Zones({ zones }: { zones: readonly Zone[] }) {
  return zones.map(({ kind, label, spaces, span, ...area }) =>
    spaces ? (
      <ReachableZone key={kind} spaces={spaces} span={span} />
    ) : (
      <div key={kind} className={`map-cell zone ${kind}`} style={getPositionStyle(area)} data-name={label} />
    ),
  );
}

/** Each side of a space: the offset of the neighbour beyond it, and its path from the space's top left corner. */
const SIDES = [
  [0, -1, "h1"],
  [0, 1, "m0 1h1"],
  [-1, 0, "v1"],
  [1, 0, "m1 0v1"],
] as const;

/** Outlines what a character of `span` can cover, given the top left `spaces` that it can reach. */
export function ReachableZone({ spaces, span = 1 }: { spaces: SpaceSet; span?: number | undefined }) {
  const covered = uniteSets(
    listRuns(spaces).map((run) => toSpaceSet({ ...run, width: run.width + span - 1, height: span })),
  );
  const runs = listRuns(covered);
  const outline = runs
    .flatMap(listSpaces)
    .flatMap(({ x, y }) =>
      SIDES.map(([dx, dy, side]) => (hasSpace(covered, { x: x + dx, y: y + dy }) ? "" : `M${x} ${y}${side}`)),
    )
    .join("");
  return (
    <svg className="map-cell reachable-zone" style={getPositionStyle({ x: 0, y: 0 })} viewBox="0 0 1 1" aria-hidden>
      <path d={runs.map(({ x, y, width }) => `M${x} ${y}h${width}v1H${x}z`).join("")} />
      <path d={outline} />
      <path d={outline} />
    </svg>
  );
}
