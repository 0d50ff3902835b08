import { validatePhrases } from "../../rules/creation.ts";
import { heroTemplate } from "../builder.tsx";

export const extraTemplate: typeof heroTemplate = {
  ...heroTemplate,
  validateDesign: ({ phrases }) => validatePhrases(phrases, true).map(({ message }) => message),
};
