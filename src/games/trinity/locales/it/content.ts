import type { ContentTranslations } from "../../../../i18n/content-translations.ts";

export const translations: ContentTranslations = {
  Hurt: "Ferita",
  Rattled: "Confusione",
  Shamed: "Vergogna",
  "An advantage": "Un vantaggio",
  "Clear the gangplank": "Sgombrare la passerella",
};
