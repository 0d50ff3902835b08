import { z } from "zod";
import { TOKEN_ICON_NAMES } from "../characters/token-icons.ts";
import { LIMITS } from "../limits.ts";

// Control characters and direction overrides could rewrite a terminal or the text around them.
const SINGLE_LINE_PATTERN = /^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u;
const MULTILINE_PATTERN = /^[\P{Cc}\n\r\t]*$/u;

const createSingleLineSchema = (maxLength: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .refine((text) => SINGLE_LINE_PATTERN.test(text), "fault.controlCharacters");

export const createMultilineSchema = (maxLength: number) =>
  z
    .string()
    .max(maxLength)
    .refine((text) => MULTILINE_PATTERN.test(text), "fault.controlCharacters");

const DATE_AND_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?(Z|[+-]\d\d:\d\d)$/;

/**
 * Returns NaN for a date or time that does not exist. Browsers, which may lack Temporal, never call it: they send
 * numbers.
 */
function parseInstant(text: string): number {
  try {
    return Temporal.Instant.from(text).epochMilliseconds;
  } catch (error) {
    if (error instanceof RangeError) return Number.NaN;
    throw error;
  }
}

export const nameSchema = createSingleLineSchema(LIMITS.nameLength);
export const phraseSchema = createSingleLineSchema(LIMITS.phraseLength);
export const proseSchema = createMultilineSchema(LIMITS.proseLength);

/** Pairs of heading and text. A heading may be as long as a form's question. */
export const notesSchema = z.array(z.tuple([createSingleLineSchema(LIMITS.proseLength), proseSchema])).max(100);

/** An entity's id or, as in scripts, its name. */
export const referenceSchema = createSingleLineSchema(LIMITS.phraseLength);

/** The id that an upload returns. Any seat whose view contains it may fetch the image. */
export const imageIdSchema = z.string().refine((id) => /^[0-9a-f]{32}$/.test(id), "fault.picture");

export const createIntegerSchema = (min: number, max: number) => z.int().min(min).max(max);

/** Milliseconds since the Unix epoch, or a date and time with its offset: 2027-06-05T13:50+02:00. */
export const instantSchema = z.union([createIntegerSchema(0, 8e15), z.string()]).transform((input, context) => {
  if (typeof input === "number") return input;
  const isWellFormed = DATE_AND_TIME.test(input);
  const milliseconds = isWellFormed ? parseInstant(input) : Number.NaN;
  if (milliseconds >= 0) return milliseconds;
  context.issues.push({
    code: "custom",
    input,
    message: isWellFormed ? "fault.noSuchInstant" : "fault.instant",
  });
  return z.NEVER;
});

/** Creates the schema of one command. Unknown keys are rejected, since ignoring them would hide mistakes. */
export function defineCommand<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const iconSchema = z.enum(TOKEN_ICON_NAMES);
