import type { ContentTranslations } from "../../content-translations.ts";

export const terms: ContentTranslations = {
  Player: "Giocatore",
  Character: "Personaggio",
  "Creation Points": "Punti Creazione",
  Background: "Storia",
  Experience: "Esperienza",
  Arts: "Arti",
  Faction: "Fazione",
  "Faction text": "Testo della fazione",
  "Secret goal": "Obiettivo segreto",
  Surname: "Cognome",
  Status: "Stato",
  Health: "Salute",
  "Experience earned": "Esperienza guadagnata",
  Unknown: "Sconosciuto",
  dead: "senza vita",
};
