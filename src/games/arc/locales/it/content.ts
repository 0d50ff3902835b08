import type { ContentTranslations } from "../../../../i18n/content-translations.ts";
import { terms } from "./terms.ts";

export const translations: ContentTranslations = {
  ...terms,
  "Henchman 1": "Scagnozzo 1",
  "Henchman 2": "Scagnozzo 2",
  "I drop from the signal gantry onto the last carriage!":
    "Mi lascio cadere dal ponte dei segnali sull’ultima carrozza!",
  "One flask of fog, coming up…": "Una fiala di nebbia in arrivo…",
  "I throw my cudgel at the flask.": "Tiro il randello contro la fiala.",
  "The fog is left a mile behind.": "La nebbia resta un chilometro indietro.",
  "I tear off a ventilator and roar.": "Strappo una presa d’aria e ruggisco.",
};
