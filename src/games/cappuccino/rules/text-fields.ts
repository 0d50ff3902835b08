import { EVERYONE } from "../../../engine/audience.ts";
import { acceptTextFields } from "../../../engine/translation/text-fields.ts";

const isAccepted = acceptTextFields("words question");

export function isTextField(field: string, text: string): boolean {
  // `to` is where a character moves. The other commands that have it take a random id, or `everyone`.
  if (field === "to") return text !== EVERYONE;
  // `outcome` is what a phrase brings about. An adventure's ending has an enum of that name.
  return field === "outcome" ? !["good", "bad", "defeat"].includes(text) : isAccepted(field);
}
