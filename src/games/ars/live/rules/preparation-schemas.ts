import { z } from "zod";
import { secretsSchema } from "../../../../engine/characters/roster-schemas.ts";
import {
  createSubmissionFields,
  signUpCountSchema,
  signUpTextSchema,
} from "../../../../engine/characters/sign-up-schemas.ts";
import { defineCommand, nameSchema, referenceSchema } from "../../../../engine/validation/schemas.ts";
import { MAX_LIVE_CHARACTERS } from "./limits.ts";

const { factionText, goal } = secretsSchema.shape;

/** It is a key of `signUpApprovals`, where "__proto__" would not be stored. */
const idSchema = referenceSchema.refine((id) => id !== "__proto__", "desk.signUp.refusal.missing");

/** With `version`, a command is refused if the player has sent another since. */
export const signUpFields = { id: idSchema, version: referenceSchema.optional() };

/** Builds the schemas of the commands about sign-ups, factions and secret goals. */
export function createPreparationSchemas<Character extends z.ZodType<{ name: string }>>(character: Character) {
  return [
    defineCommand("configureSignUp", {
      open: z.boolean().optional(),
      message: signUpTextSchema.optional(),
      maxCount: signUpCountSchema.optional(),
      replaceLink: z.boolean().optional(),
    }),
    defineCommand("submitSignUp", {
      ...signUpFields,
      ...createSubmissionFields(character),
      fields: z.array(nameSchema).max(50).optional(),
    }),
    defineCommand("returnSignUp", { ...signUpFields, note: signUpTextSchema.min(1).nullable() }),
    defineCommand("deleteSignUp", signUpFields),
    defineCommand("writeFaction", {
      faction: referenceSchema.optional(),
      name: nameSchema.optional(),
      text: factionText,
    }),
    defineCommand("removeFaction", { faction: referenceSchema }),
    defineCommand("assignSecrets", {
      who: z.array(referenceSchema).min(1).max(MAX_LIVE_CHARACTERS),
      faction: referenceSchema.nullable().optional(),
      goal,
    }),
  ] as const;
}
