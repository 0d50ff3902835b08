import { z } from "zod";
import {
  createIntegerSchema,
  createMultilineSchema,
  nameSchema,
  phraseSchema,
  referenceSchema,
} from "../validation/schemas.ts";
import { SIGN_UP_LIMITS } from "./sign-up.ts";

export const signUpTextSchema = createMultilineSchema(SIGN_UP_LIMITS.textLength);
export const signUpCountSchema = createIntegerSchema(1, SIGN_UP_LIMITS.count);

export const createSubmissionFields = <Character extends z.ZodType>(character: Character) => ({
  player: nameSchema,
  contact: z.literal("").or(phraseSchema).default(""),
  remarks: signUpTextSchema.default(""),
  character,
});

/** Validates the `SignUpLink` of a campaign file. */
export const storedLinkSchema = z.looseObject({
  nonce: referenceSchema,
  isOpen: z.boolean(),
  message: signUpTextSchema,
  maxCount: signUpCountSchema,
  count: z.int().min(0),
  periodCount: z.int().min(0),
});

/** Validates a `SignUp` of a campaign file. */
export function createStoredSignUpSchema(character: z.ZodType) {
  const submissionSchema = z.looseObject({
    ...createSubmissionFields(character),
    contact: z.string(),
    remarks: signUpTextSchema,
  });
  return submissionSchema.extend({
    version: referenceSchema,
    sendCount: z.int(),
    sentAt: z.int(),
    fields: z.array(nameSchema).optional(),
    previous: submissionSchema.optional(),
    returned: z.looseObject({ version: referenceSchema, note: signUpTextSchema }).optional(),
  });
}
