import type { Translation } from "../../keys.ts";

export const notebook: Translation<"notebook"> = {
  "papers.noHandouts": "Qui troverai le lettere, le immagini e gli indizi che ricevi.",
  "papers.unread": "nuovo",
  "journal.title": "Diario",
  "journal.mine": "Il tuo diario",
  "journal.example": "Nomi, sospetti, debiti…",
  "journal.readers":
    "Arriva solo al tuo posto: non lo vedono né gli altri giocatori né chi conduce. È salvato sul server, quindi chi lo ha in mano, o sposta il tuo posto, potrebbe arrivarci. Se viene esportato, la cronaca te lo dice.",
  "journal.withheld": "Il diario è solo di chi lo scrive, quindi qui non compare.",
  "journal.saved": "Salvato",
  "journal.saving": "Resta su questo dispositivo finché non arriva al server…",
  "journal.full": "Il diario è pieno: contiene {limit, number} caratteri.",
  "journal.setAside": "Nel frattempo un altro tuo dispositivo ha scritto questo",
  "journal.keepBoth": "Aggiungilo al diario",
  "journal.discard": "Scartalo",
};
