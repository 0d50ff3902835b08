import { type Area, type Door, getSegmentLength, type Point, type Segment } from "../../../../../../map/grid.ts";

/** In spaces. The browser skips a path that is off screen, but processes the whole of one that is partly on it. */
const SECTOR_SIZE = 16;
/** In spaces. A longer door has two leaves, and no open leaf extends further. */
const MAX_LEAF_LENGTH = 1.3;
const OPEN_ANGLE = 0.42 * Math.PI;
/** The fraction of a leaf that remains on the hinge of a broken door. */
const BROKEN_LEAF_SCALE = 0.35;

export const formatAreas = (areas: readonly Area[]) =>
  areas.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}H${x}z`).join("");

export const formatSegments = (segments: readonly Segment[]) =>
  segments.map(({ from, to }) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("");

/** Repeats `shape`, which must have only relative commands, at each of `points`. */
export const formatMarks = (points: readonly Point[], shape: string) =>
  points.map(({ x, y }) => `M${x} ${y}${shape}`).join("");

/** Returns one path for each sector in which any of `segments` starts, with the sector's key. */
export function formatSectors(segments: readonly Segment[]): [key: string, pathData: string][] {
  const paths = new Map<string, string>();
  for (const segment of segments) {
    const key = `${Math.floor(segment.from.x / SECTOR_SIZE)} ${Math.floor(segment.from.y / SECTOR_SIZE)}`;
    paths.set(key, (paths.get(key) ?? "") + formatSegments([segment]));
  }
  return [...paths];
}

export const getMidpoint = ({ from, to }: Segment): Point => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

/** Returns the leaves of `door`, each from its hinge. `openness` runs from 0 (closed) to 1 (open). */
export function listDoorLeaves(door: Door, openness: number): Segment[] {
  const { from, to } = door;
  const isDouble = getSegmentLength(door) > MAX_LEAF_LENGTH;
  const closedLength = getSegmentLength(door) / (isDouble ? 2 : 1);
  const openLength = Math.min(MAX_LEAF_LENGTH, closedLength) * (door.broken ? BROKEN_LEAF_SCALE : 1);
  const length = closedLength + (openLength - closedLength) * openness;
  const direction = Math.atan2(to.y - from.y, to.x - from.x);
  const createLeaf = (hinge: Point, angle: number) => ({
    from: hinge,
    to: { x: hinge.x + length * Math.cos(angle), y: hinge.y + length * Math.sin(angle) },
  });
  const swing = OPEN_ANGLE * openness;
  return [createLeaf(from, direction - swing), ...(isDouble ? [createLeaf(to, direction + Math.PI + swing)] : [])];
}
