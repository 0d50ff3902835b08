import { acceptTextFields } from "../../../engine/translation/text-fields.ts";

const isAccepted = acceptTextFields("label note aim narration reason");

/** A `key` identifies a die of a pool. */
export const isTextField = (field: string) => field !== "key" && isAccepted(field);
