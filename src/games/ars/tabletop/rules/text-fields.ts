import { acceptTextFields } from "../../../../engine/translation/text-fields.ts";
import { FOES, PARTY } from "./state.ts";

const isAccepted = acceptTextFields("effects reason groupName power");

/** The two standard sides are identifiers. Any other side is a name that an author chose. */
export const isArsTextField = (field: string, text: string) =>
  field === "side" ? text !== PARTY && text !== FOES : isAccepted(field);
