import { type GridSize, isOnGrid, type Segment, type Space } from "./grid.ts";
import { hasSpace, type SpaceSet } from "./space-set.ts";

/** A transient mark on everyone's board. It is relayed, and never stored. A null `line` removes the seat's ruler. */
export type Marker = { kind: "ping"; at: Space } | { kind: "ruler"; line: Segment | null };

export const listMarkerSpaces = (marker: Marker): Space[] =>
  marker.kind === "ping" ? [marker.at] : marker.line ? [marker.line.from, marker.line.to] : [];

/**
 * Whether `marker` is on the grid and, if `mask` is defined, on its spaces. The Magister's mask is the explored set,
 * since a marker beyond it would show the players where something is.
 */
export const isMarkerWithin = (marker: Marker, size: GridSize, mask: SpaceSet | undefined) =>
  listMarkerSpaces(marker).every((space) => isOnGrid(size, space) && (!mask || hasSpace(mask, space)));
