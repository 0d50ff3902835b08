import type { KnownMap } from "../../../../../../map/known-map.ts";
import { lazyComponent } from "../../../../../../web/components/lazy-component.tsx";
import { useViewFragment } from "../../view-hooks.ts";

const TileLayer = lazyComponent(async () => (await import("./tile-layer.tsx")).TileLayer, null);

/** The image of the current scene's grid, if that has fog. Only the Magister's `grid` has a `map`, and is unmasked. */
export function SceneTiles({ map: { grid, fog } }: { map: KnownMap }) {
  const { tiles } = useViewFragment("scene");
  const { width, height } = grid;
  const mask = grid.map ? undefined : fog?.explored;
  // The tiles of another image or size must not remain under the new ones.
  const key = `${tiles?.id} ${width} ${height}`;
  return tiles && <TileLayer key={key} sourceId={tiles.id} mask={mask} width={width} height={height} />;
}
