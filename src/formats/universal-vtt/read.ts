import { fromBase64 } from "@exodus/bytes/base64.js";
import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Path, validateInput } from "../../engine/validation/issues.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { roundPoint } from "../../map/geometry.ts";
import {
  type Door,
  type GridSize,
  getDoorId,
  getSegmentLength,
  MAX_GRID_SIZE,
  type Point,
  type Segment,
  type Wall,
} from "../../map/grid.ts";
import { MAP_LIMITS } from "../../map/limits.ts";
import { decodeUtf8 } from "../../util/utf8.ts";
import { clipSegment } from "./clip.ts";
import { parseJson } from "./parse-json.ts";
import { type UniversalVttFile, universalVttSchema } from "./schema.ts";

export interface MapFile {
  grid: GridSize & { walls: Wall[]; doors: Door[] };
  /** Its top left is the grid's. Its size is in spaces, and may be fractional. */
  image?: GridSize & { bytes: Uint8Array<ArrayBuffer>; mediaType: string };
}

/** Converts a segment of the file to the grid's coordinates, and clips it. */
type Clip = (from: Point, to: Point) => Segment | undefined;

const IMAGE_SIGNATURES = { "image/png": /^\x89PNG/, "image/jpeg": /^\xff\xd8\xff/, "image/webp": /^RIFF.{4}WEBP/s };

function refuseAt(path: Path, fault: Message): never {
  const segments = path.map((segment) => (typeof segment === "number" ? `[${segment}]` : `.${String(segment)}`));
  return refuse("mapFile.invalid", { path: segments.join("").slice(1), fault });
}

function parseFile(bytes: Uint8Array): UniversalVttFile {
  const text = decodeUtf8(bytes);
  if (text?.trim() === "") refuse("mapFile.empty");
  if (!text?.trimStart().startsWith("{")) refuse("mapFile.otherFormat");
  const result = validateInput(universalVttSchema, parseJson(text));
  if ("value" in result) return result.value;
  const [issue] = result.faults;
  return issue ? refuseAt(issue.path, issue.message) : refuse("mapFile.otherFormat");
}

/** A partial space at the edge counts if its centre is on the map. Otherwise it would lead around the walls' ends. */
function computeGridSize({ x, y }: Point): GridSize {
  const [width, height] = [Math.max(2, Math.round(x)), Math.max(2, Math.round(y))];
  if (Math.max(width, height) > MAX_GRID_SIZE)
    refuseAt(
      ["resolution", "map_size"],
      createMessage("mapFile.tooManySpaces", { width, height, limit: MAX_GRID_SIZE }),
    );
  return { width, height };
}

function readWalls(file: UniversalVttFile, clip: Clip): Wall[] {
  const walls: Wall[] = [];
  let totalLength = 0;
  for (const key of ["line_of_sight", "objects_line_of_sight"] as const) {
    for (const [polylineIndex, points] of (file[key] ?? []).entries()) {
      for (let index = 1; index < points.length; index++) {
        const wall = clip(points[index - 1] as Point, points[index] as Point);
        if (!wall) continue;
        const path = [key, polylineIndex, index];
        if (walls.push(wall) > MAP_LIMITS.walls)
          refuseAt(path, createMessage("mapFile.tooManyWalls", { limit: MAP_LIMITS.walls }));
        totalLength += getSegmentLength(wall);
        if (totalLength > MAP_LIMITS.totalWallLength)
          refuseAt(path, createMessage("mapFile.wallsTooLong", { limit: MAP_LIMITS.totalWallLength }));
      }
    }
  }
  return walls;
}

/** Portals with the same ends become one door, which is closed if any of them is. */
function readDoors({ portals }: UniversalVttFile, clip: Clip): Door[] {
  const doorsById = new Map<string, Door>();
  for (const [index, { bounds, closed }] of (portals ?? []).entries()) {
    const segment = clip(...bounds);
    if (!segment || getSegmentLength(segment) < MAP_LIMITS.minDoorLength) continue;
    if (getSegmentLength(segment) > MAP_LIMITS.maxDoorLength)
      refuseAt(["portals", index, "bounds"], createMessage("mapFile.doorTooLong", { limit: MAP_LIMITS.maxDoorLength }));
    const door: Door = { ...segment, state: closed ? "closed" : "open", secret: false };
    const reversed = { ...door, from: door.to, to: door.from };
    const duplicate = doorsById.get(getDoorId(door)) ?? doorsById.get(getDoorId(reversed));
    if (!duplicate) doorsById.set(getDoorId(door), door);
    else if (closed) duplicate.state = "closed";
    if (doorsById.size > MAP_LIMITS.doors)
      refuseAt(["portals", index], createMessage("mapFile.tooManyDoors", { limit: MAP_LIMITS.doors }));
  }
  return [...doorsById.values()];
}

function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  try {
    return fromBase64(base64.replace(/^data:[^,]*,/, "").replace(/\s+/g, "")) as Uint8Array<ArrayBuffer>;
  } catch {
    return refuseAt(["image"], createMessage("mapFile.notBase64"));
  }
}

function readImage(base64: string) {
  const bytes = decodeBase64(base64);
  const header = String.fromCharCode(...bytes.subarray(0, 12));
  const [mediaType] = Object.entries(IMAGE_SIGNATURES).find(([, signature]) => signature.test(header)) ?? [];
  return mediaType ? { bytes, mediaType } : refuseAt(["image"], createMessage("mapFile.notImage"));
}

export function assertMapFileSize(byteCount: number): void {
  if (byteCount > LIMITS.mapFileBytes) refuse("mapFile.tooLarge", { limit: toMegabytes(LIMITS.mapFileBytes) });
}

/** Reads a Universal VTT file (.dd2vtt, .uvtt or .df2vtt). Throws a refusal with the cause and its location. */
export function readUniversalVtt(bytes: Uint8Array): MapFile {
  const file = parseFile(bytes);
  const { map_origin: origin, map_size: mapSize } = file.resolution;
  const size = computeGridSize(mapSize);
  // Rounded before clipping, or subtracting a fractional origin could move a wall on the border just outside it.
  const translate = ({ x, y }: Point) => roundPoint({ x: x - origin.x, y: y - origin.y });
  const clip: Clip = (from, to) => clipSegment({ from: translate(from), to: translate(to) }, size);
  const grid = { ...size, walls: readWalls(file, clip), doors: readDoors(file, clip) };
  return file.image ? { grid, image: { ...readImage(file.image), width: mapSize.x, height: mapSize.y } } : { grid };
}
