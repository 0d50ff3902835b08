import "./ground.css";
import "./themes.css";
import { memo, useMemo } from "react";
import type { Door } from "../../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../../map/known-map.ts";
import { SceneTiles } from "../tiles/scene-tiles.tsx";
import { Doors } from "./doors.tsx";
import { Floors, Props } from "./floors.tsx";
import { FogLayer } from "./fog-layer.tsx";
import { GridLines, MapImage } from "./picture.tsx";
import { SvgLayer } from "./svg-layer.tsx";
import { Walls } from "./walls.tsx";

const NO_DOORS: Door[] = [];

/** Everything under the pieces: the picture or the drawn floors, then props, fog, walls and doors. */
export const Ground = memo(function Ground({ map }: { map: KnownMap }) {
  const { grid, fog, tiles, isPartial = false } = map;
  const { width, height, theme = "stone", doors = NO_DOORS } = grid;
  const size = { width, height };
  const picture = grid.map ?? tiles;
  const secretDoors = useMemo(() => doors.filter((door) => door.secret), [doors]);
  return (
    <div className="map-layer map-ground" data-map-theme={theme} data-partial={isPartial}>
      {picture && fog ? <SceneTiles map={map} /> : grid.map && <MapImage {...grid.map} />}
      {picture && picture.lines !== false && <GridLines x={0} y={0} step={1} {...size} />}
      <SvgLayer {...size} className="map-floors">
        {!picture && <Floors floors={grid.floors} theme={theme} {...size} />}
        <Props props={grid.props} />
      </SvgLayer>
      {fog && <FogLayer fog={fog} isOpaque={isPartial} {...size} />}
      {/* Above the fog, which would otherwise hide the outer half of every wall of an explored room. */}
      <SvgLayer {...size} className="map-barriers">
        <Walls walls={grid.walls} secretDoors={secretDoors} isOverPicture={picture !== undefined} />
        <Doors doors={doors} />
      </SvgLayer>
    </div>
  );
});
