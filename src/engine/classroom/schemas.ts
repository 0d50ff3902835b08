import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { defineCommand, nameSchema, referenceSchema } from "../validation/schemas.ts";

const heroSchema = z.strictObject({
  /** The hero's name, which stays in the log. Defaults to that of its ready-made hero. */
  name: nameSchema.optional(),
  preset: referenceSchema.optional(),
  /** The children who play it. Their names are stored outside the log. */
  children: z.array(nameSchema).min(1).max(LIMITS.players),
  /** The seats of those of them who have already joined. */
  seats: z.array(referenceSchema).max(LIMITS.players).optional(),
});

export const addClassListCommand = defineCommand("addClassList", {
  heroes: z.array(heroSchema).min(1).max(LIMITS.players),
});

export const forgetClassListsCommand = defineCommand("forgetClassLists", {});

export type AddClassListCommand = z.output<typeof addClassListCommand>;
