import { z } from "zod";
import { LANGUAGE_CODES } from "../../i18n/languages.ts";

/** The request parameters that select the seat to read `as` and the `language` of the response. */
export const readerSchema = z.object({
  as: z.string().max(200).optional(),
  language: z.enum(LANGUAGE_CODES).default("en"),
});

/** The request parameter of a route that answers with texts as they are stored unless it is given a `language`. */
export const contentLanguageSchema = z.object({ language: z.enum(LANGUAGE_CODES).optional() });
