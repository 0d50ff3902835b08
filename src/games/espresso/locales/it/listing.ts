import type { Translation } from "../../../../i18n/keys.ts";

export const listing: Translation<"espressoListing"> = {
  "game.espresso":
    "Tre numeri e un dado a dieci facce. Un minuto per creare un eroe, e quello dopo stai già combattendo.",
  "espresso.edition": "Edizione",
  "espresso.edition.1608": "16.08",
  "espresso.edition.1608.note": "Le regole classiche: gli incantesimi sono oggetti, e le azioni si possono trattenere.",
  "espresso.edition.2611": "26.11",
  "espresso.edition.2611.note": "Le regole attuali dell’autore: magia improvvisata, poteri e distanze in metri.",
};
