import type { Grid, Segment } from "../../../../../../map/grid.ts";
import { useImageUrl } from "../../../../../../web/features/images/use-image-url.ts";

const formatPath = (segments: readonly Segment[]) =>
  segments.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("");

/** Shows the whole of `grid` at once, so that the Magister can check that the walls fit the image. */
export function MapPreview({ grid, label }: { grid: Grid; label: string }) {
  const { width, height, map, start, walls = [], doors = [] } = grid;
  const imageUrl = useImageUrl(map?.picture);
  return (
    <div className="map-preview" style={{ aspectRatio: width / height, maxWidth: `${(44 * width) / height}dvh` }}>
      {map && imageUrl && (
        <img
          src={imageUrl}
          alt=""
          decoding="async"
          style={{ width: `${(100 * map.width) / width}%`, height: `${(100 * map.height) / height}%` }}
        />
      )}
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        <path className="map-preview-outline" d={formatPath([...walls, ...doors])} />
        <path className="map-preview-walls" d={formatPath(walls)} />
        <path className="map-preview-doors" d={formatPath(doors.filter(({ secret }) => !secret))} />
        <path className="map-preview-doors secret" d={formatPath(doors.filter(({ secret }) => secret))} />
        {start && <circle cx={start.x + 0.5} cy={start.y + 0.5} r={Math.max(0.4, width / 60, height / 60)} />}
      </svg>
    </div>
  );
}
