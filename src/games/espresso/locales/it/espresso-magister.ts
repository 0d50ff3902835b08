import type { Translation } from "../../../../i18n/keys.ts";

export const espressoMagister: Translation<"espressoMagister"> = {
  "espresso.edition.fixed":
    "{isFixed, select, true {Questo tavolo ha dei personaggi, quindi l’edizione non può cambiare.} other {Può cambiare finché il tavolo non ha il suo primo personaggio.}}",
  "espresso.powers.of": "Poteri di {name}",
  "espresso.mishap": "Contraccolpo",
  "espresso.mishap.describe": "Descrivilo",
  "espresso.mishap.skip": "Salta",
  "espresso.mishap.text": "Cosa succede",
  "espresso.mishap.example": "L’incantesimo dà fuoco alle tende",
  "espresso.mishap.damage": "Danni a chi lancia",
  "espresso.mishap.needText": "Prima scrivi cosa succede.",
  "espresso.mishap.announce": "Annuncia al tavolo",
};
