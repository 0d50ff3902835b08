import { memo } from "react";
import type { Segment, Wall } from "../../../../../../map/grid.ts";
import { formatSectors, formatSegments } from "./path-data.ts";

/** The strokes of a wall, from the bottom up. Each is drawn for all walls before the next, so that pieces join. */
const DRAWN_STROKES = ["shadow", "edge", "face", "detail"];
const PICTURE_STROKES = ["trace"];

interface WallsProps {
  walls: Wall[] | undefined;
  secretDoors: Segment[];
  isOverPicture: boolean;
}

export const Walls = memo(function Walls({ walls = [], secretDoors, isOverPicture }: WallsProps) {
  const sectors = formatSectors([...walls.filter((wall) => !wall.window), ...secretDoors]);
  const paths = sectors.map(([key, pathData]) => <path key={key} d={pathData} />);
  const windows = formatSegments(walls.filter((wall) => wall.window));
  return (
    <>
      <path className="window-frame" d={windows} />
      <path className="window-pane" d={windows} />
      {(isOverPicture ? PICTURE_STROKES : DRAWN_STROKES).map((stroke) => (
        <g key={stroke} className={`wall-${stroke}`}>
          {paths}
        </g>
      ))}
    </>
  );
});
