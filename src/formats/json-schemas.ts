import { z } from "zod";
import type { Game } from "../engine/game.ts";
import { getEncounterSchemas } from "../simulation/encounter-schemas.ts";
import { requireSimulatable } from "../simulation/scenario.ts";
import { createCharacterFileSchema } from "./character/character-file.ts";
import { getPackSchemas, toPackJsonSchema } from "./pack/schemas.ts";
import { createScriptSchema, createStepSchemas } from "./script/script-file.ts";
import { universalVttSchema } from "./universal-vtt/schema.ts";

export const FILE_KINDS = ["character", "script", "encounter", "map", "pack"] as const;

/** Builds a JSON Schema for editors from the zod schemas that validate the files. */
export function buildJsonSchema(game: Game, kind: (typeof FILE_KINDS)[number]): object {
  if (kind === "map") return z.toJSONSchema(universalVttSchema, { io: "input", reused: "ref" });
  const headerShape = { game: z.literal(game.id), $schema: z.string().optional() };
  // Inlined, the nested conditions of an adventure would take 2 MB.
  if (kind === "pack")
    return toPackJsonSchema(game, z.strictObject({ ...headerShape, ...getPackSchemas(game).file.shape }), "ref");
  const steps = [...createStepSchemas(game).values()];
  const bodyShape = {
    character: () => (createCharacterFileSchema(game) as z.ZodObject).shape,
    script: () => ({ ...createScriptSchema(game).shape, steps: z.array(z.union(steps)) }),
    encounter: () => getEncounterSchemas(requireSimulatable(game)).file.shape,
  }[kind]();
  return z.toJSONSchema(z.strictObject({ ...headerShape, ...bodyShape }), { io: "input", reused: "ref" });
}
