import { z } from "zod";
import { createMultilineSchema, nameSchema } from "../validation/schemas.ts";
import { MAX_SECRET_LENGTH } from "./roster.ts";

const secretTextSchema = createMultilineSchema(MAX_SECRET_LENGTH).optional();

/** Validates `RosterSecrets`. */
export const secretsSchema = z.strictObject({
  faction: z.literal("").or(nameSchema).optional(),
  factionText: secretTextSchema,
  goal: secretTextSchema,
});
