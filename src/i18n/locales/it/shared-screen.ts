import type { Translation } from "../../keys.ts";

export const sharedScreen: Translation<"sharedScreen"> = {
  "screen.welcome": "Magister sul grande schermo",
  "screen.askKey": "Scrivi il codice dello schermo. Chi conduce lo trova in Invita → Schermo condiviso.",
  "screen.refused":
    "Questo codice non apre nulla: è scritto male, oppure è stato sostituito. Chi conduce trova quello valido in Invita → Schermo condiviso.",
  "screen.archived": "Questo tavolo è archiviato",
  "screen.archived.text": "Nulla è andato perso. Questo schermo lo mostrerà di nuovo appena sarà ripristinato.",
  "screen.deleted": "Quel tavolo è stato eliminato. Per mostrarne un altro, scrivi il suo codice dello schermo.",
  "screen.key": "Codice dello schermo",
  "screen.show": "Mostra il tavolo",
  "screen.fill": "Schermo intero",
  "screen.theme": "Passa da chiaro a scuro e viceversa",
  "screen.lastRoll": "Ultimo tiro",
  "screen.join": "Inquadra ed entra",
  "screen.cast": "In scena",
  "screen.order": "Ordine dei turni",
  "screen.nobody": "Non c’è ancora nessuno.",
  "screen.waiting": "La storia sta per cominciare. Inquadra il codice con il telefono per prendere posto.",

  "screen.about":
    "Per un televisore o un proiettore: la scena, l’ordine dei turni, l’ultimo tiro e il codice per entrare. Mostra solo ciò che tutti i giocatori possono vedere, e non può cambiare nulla.",
  "screen.make": "Crea un link",
  "screen.renew": "Crea un nuovo link",
  "screen.renew.note": "Un nuovo link scollega tutti gli schermi che ne usano uno vecchio.",
  "screen.stop": "Disattiva",
  "screen.openHere": "Apri in una nuova finestra",
  "screen.orType": "Oppure apri {address} sul televisore, e scrivi:",
  "screen.count":
    "{count, plural, =0 {Nessuno schermo collegato} one {# schermo collegato} other {# schermi collegati}}.",
};
