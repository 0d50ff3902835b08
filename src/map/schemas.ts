import { z } from "zod";
import { createIntegerSchema, imageIdSchema, nameSchema } from "../engine/validation/schemas.ts";
import { DOOR_STATES, getDoorId, getSegmentLength, MAP_THEMES, MAX_GRID_SIZE, PROP_KINDS } from "./grid.ts";
import { MAP_LIMITS } from "./limits.ts";

const coordinate = createIntegerSchema(0, MAX_GRID_SIZE - 1);
export const spaceSchema = z.strictObject({ x: coordinate, y: coordinate });

const areaLength = createIntegerSchema(1, MAX_GRID_SIZE);
export const areaSchema = spaceSchema.extend({ width: areaLength, height: areaLength });

/** In spaces. The image may extend past the grid. */
const MAX_IMAGE_SIZE = 10 * MAX_GRID_SIZE;
const imageOffset = z.number().min(-MAX_IMAGE_SIZE).max(MAX_GRID_SIZE);
const imageLength = z.number().positive().max(MAX_IMAGE_SIZE);
const map = z.strictObject({
  picture: imageIdSchema,
  x: imageOffset,
  y: imageOffset,
  width: imageLength,
  height: imageLength,
  lines: z.boolean().optional(),
});

const pointCoordinate = z.number().min(0).max(MAX_GRID_SIZE);
const point = z.strictObject({ x: pointCoordinate, y: pointCoordinate });
const segmentFields = { from: point, to: point };

const walls = z
  .array(z.strictObject({ ...segmentFields, window: z.boolean().optional() }))
  .max(MAP_LIMITS.walls)
  .refine(
    (list) => list.reduce((sum, wall) => sum + getSegmentLength(wall), 0) <= MAP_LIMITS.totalWallLength,
    "fault.wallsTooLong",
  );

const MAX_DOOR_SIZE = 99;
const MAX_DOOR_WEAR = 1_000_000;

const door = z
  .strictObject({
    id: nameSchema.optional(),
    name: nameSchema.optional(),
    ...segmentFields,
    state: z.enum(DOOR_STATES).default("closed"),
    secret: z.boolean().default(false),
    key: nameSchema.optional(),
    size: createIntegerSchema(1, MAX_DOOR_SIZE).optional(),
    material: nameSchema.optional(),
    wear: createIntegerSchema(0, MAX_DOOR_WEAR).optional(),
    broken: z.boolean().optional(),
  })
  .refine((segment) => {
    const length = getSegmentLength(segment);
    return length >= MAP_LIMITS.minDoorLength && length <= MAP_LIMITS.maxDoorLength;
  }, "fault.doorLength");

const doors = z
  .array(door)
  .max(MAP_LIMITS.doors)
  .refine((list) => new Set(list.map(getDoorId)).size === list.length, "fault.duplicateDoor");

const gridLength = createIntegerSchema(2, MAX_GRID_SIZE);

export const gridSchema = z
  .strictObject({
    width: gridLength,
    height: gridLength,
    map: map.optional(),
    fog: z.boolean().optional(),
    start: spaceSchema.optional(),
    walls: walls.optional(),
    doors: doors.optional(),
    floors: z.array(areaSchema).max(MAP_LIMITS.floors).optional(),
    props: z
      .array(z.strictObject({ kind: z.enum(PROP_KINDS), at: spaceSchema }))
      .max(MAP_LIMITS.props)
      .optional(),
    theme: z.enum(MAP_THEMES).optional(),
  })
  .refine(({ width, height, start }) => !start || (start.x < width && start.y < height), {
    path: ["start"],
    error: "fault.offGrid",
  });
