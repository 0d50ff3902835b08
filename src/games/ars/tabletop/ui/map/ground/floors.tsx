import { memo, useId } from "react";
import { type Area, type GridSize, getGridArea, PROP_KINDS, type Prop } from "../../../../../../map/grid.ts";
import { GameIcon } from "../../../../../../web/components/game-icon.tsx";
import { formatAreas, formatMarks } from "./path-data.ts";
import { type MapTheme, TEXTURE_SIZE, TEXTURES } from "./textures.ts";

interface FloorsProps extends GridSize {
  floors: Area[] | undefined;
  theme: MapTheme;
}

/** Draws `floors` with solid ground around them, or floor everywhere if they are undefined. */
export const Floors = memo(function Floors({ floors, theme, ...size }: FloorsProps) {
  const wholeGrid = [getGridArea(size)];
  return (
    <>
      {floors && <Surface kind="solid" theme={theme} areas={wholeGrid} />}
      <Surface kind="floor" theme={theme} areas={floors ?? wholeGrid} />
    </>
  );
});

function Surface({ kind, theme, areas }: { kind: "floor" | "solid"; theme: MapTheme; areas: Area[] }) {
  const id = useId();
  const tileSize = { width: TEXTURE_SIZE, height: TEXTURE_SIZE };
  return (
    <>
      <pattern id={id} {...tileSize} patternUnits="userSpaceOnUse">
        <rect x={-1} y={-1} width={TEXTURE_SIZE + 2} height={TEXTURE_SIZE + 2} fill={`var(--${kind})`} />
        <image href={TEXTURES[theme][kind]} {...tileSize} />
      </pattern>
      <path d={formatAreas(areas)} fill={`url(#${id})`} shapeRendering="crispEdges" />
    </>
  );
}

/** Each kind is one path filled with a pattern of its icon, so the node count does not grow with the props. */
export const Props = memo(function Props({ props }: { props: Prop[] | undefined }) {
  const id = useId();
  return PROP_KINDS.map((kind) => {
    const spaces = props?.filter((prop) => prop.kind === kind).map(({ at }) => at);
    if (!spaces?.length) return null;
    return (
      <g key={kind} className="map-prop" data-kind={kind}>
        <pattern id={id + kind} width={1} height={1} patternUnits="userSpaceOnUse">
          <ellipse cx={0.5} cy={0.8} rx={0.38} ry={0.1} />
          <GameIcon name={kind} x={0.13} y={0.11} width={0.74} height={0.74} />
        </pattern>
        <path d={formatMarks(spaces, "h1v1h-1z")} fill={`url(#${id + kind})`} />
      </g>
    );
  });
});
