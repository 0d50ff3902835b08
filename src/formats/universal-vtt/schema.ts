import { z } from "zod";

/** Far beyond any canvas, and small enough that clipping loses no precision. */
const MAX_COORDINATE = 1_000_000;

const coordinate = z.number().min(-MAX_COORDINATE).max(MAX_COORDINATE);
const point = z.object({ x: coordinate, y: coordinate });
const polylines = z.array(z.array(point)).nullish();

/** The keys of a Universal VTT file that are read. Exporters add others, which are ignored. Lengths are in spaces. */
export const universalVttSchema = z.object({
  resolution: z.object({
    map_origin: point.default({ x: 0, y: 0 }),
    map_size: z.object({ x: z.number().min(1), y: z.number().min(1) }),
  }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: z.array(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().default(true) })).nullish(),
  /** Base64 of a PNG, JPEG or WebP. */
  image: z.string().nullish(),
});

export type UniversalVttFile = z.infer<typeof universalVttSchema>;
