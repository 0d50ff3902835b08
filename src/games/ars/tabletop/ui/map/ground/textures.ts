import type { Grid } from "../../../../../../map/grid.ts";
import canopy from "./textures/canopy.svg?no-inline";
import caveFloor from "./textures/cave-floor.svg?no-inline";
import forestFloor from "./textures/forest-floor.svg?no-inline";
import hatching from "./textures/hatching.svg?no-inline";
import parchmentFloor from "./textures/parchment-floor.svg?no-inline";
import rock from "./textures/rock.svg?no-inline";
import stoneFloor from "./textures/stone-floor.svg?no-inline";
import timberFloor from "./textures/timber-floor.svg?no-inline";
import water from "./textures/water.svg?no-inline";

export type MapTheme = NonNullable<Grid["theme"]>;

/** The side of every texture, in spaces. */
export const TEXTURE_SIZE = 4;

/** The URLs of each theme's textures. They are translucent, so that themes.css sets the colours for light and dark. */
export const TEXTURES: Record<MapTheme, Record<"floor" | "solid", string>> = {
  stone: { floor: stoneFloor, solid: rock },
  cave: { floor: caveFloor, solid: rock },
  timber: { floor: timberFloor, solid: water },
  forest: { floor: forestFloor, solid: canopy },
  parchment: { floor: parchmentFloor, solid: hatching },
};
