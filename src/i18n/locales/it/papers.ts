import type { Translation } from "../../keys.ts";

export const papers: Translation<"papers"> = {
  "refusal.tabletopOnly": "Vale solo per i giochi al tavolo, e questo è un evento dal vivo.",
  "refusal.markerHidden": "Il resto del tavolo non vede quella casella.",
  "refusal.onlyLooking": "Questo schermo serve solo a guardare, e non può fare nulla al tavolo.",
  "refusal.paused": "Il tavolo è in pausa. Puoi ancora parlare e scrivere; sarà chi conduce a far riprendere il gioco.",
  "refusal.alreadyPaused": "Il tavolo è già in pausa.",
  "refusal.notPaused": "Il tavolo non è in pausa.",
  "refusal.sceneNotPrepared": "«{name}» non ha una scena preparata da cui ricominciare. Apri invece una nuova scena.",
  "refusal.sceneInPlay": "«{name}» è in gioco. Apri un’altra scena prima di buttarla.",
  "refusal.notInBinder":
    "Nel raccoglitore non c’è {shelf, select, scene {nessuna scena} npc {nessun PNG} item {nessun oggetto} hero {nessun eroe} rollTable {nessuna tabella} counter {nessun contatore} other {nessun documento}} di nome «{name}».",
  "refusal.binderFull":
    "Il raccoglitore contiene al massimo {limit, number} {shelf, select, scene {scene} npc {PNG} item {oggetti} hero {eroi} rollTable {tabelle} counter {contatori} other {documenti}}. Prima elimina qualcosa.",
  "refusal.builtIn": "«{name}» fa parte dell’ambientazione inclusa. Copiala nel raccoglitore per modificarla.",
  "refusal.inEntry": "Voce {number, number} ({name}): {reason}",
  "refusal.noItems": "In questo gioco non ci sono oggetti.",
  "refusal.notPublic": "Lo schermo condiviso mostra solo ciò che tutti possono vedere. Prima mostra «{name}» a tutti.",
  "refusal.journalClash":
    "Un altro dispositivo ha di nuovo cambiato il tuo diario. Tieni o scarta le versioni messe da parte, e questa verrà salvata.",

  "log.paused": "Qualcuno ha chiesto una pausa.",
  "log.resumed": "Il gioco riprende.",
  "log.handout": "Un documento per tutti: «{name}».",
  "log.handoutFor": "Un documento per {who}: «{name}».",

  "pause.button": "Metti in pausa il gioco, in forma anonima",
  "pause.short": "Pausa",
  "pause.title": "In pausa",
  "pause.text": "Qualcuno ha chiesto una pausa. Non serve dire chi, né perché.",
  "pause.resume": "Riprendi",
  "pause.offline": "Manca la connessione, quindi la pausa non è stata inviata.",

  "counter.all": "Contatori",
  "scene.inPlay": "in corso",
  "scene.played": "giocata",
  "papers.binder": "Raccoglitore",
  "papers.notebook": "Taccuino",
  "papers.handouts": "Documenti",
  "papers.new": "Nuovo documento: {name}",
  "papers.read": "Leggi",
  "papers.later": "Leggilo più tardi",
  "papers.private": "Non tutti ce l’hanno.",
  "papers.picture": "{name}, immagine {number}",
  "papers.takenBack": "Questo documento è stato ritirato.",

  "library.more": "Mostra altro (ancora {count, number})",
  "library.noMatch": "Nessun risultato.",

  "viewAs.button": "Guarda come {name}",
  "viewAs.title": "Stai guardando come {name}",
  "viewAs.text": "Sola lettura. Mancano il diario e tutto ciò che è segreto anche per te.",
  "viewAs.back": "Torna al mio posto",
  "screen.title": "Schermo condiviso",
  "scene.autoplay": "PNG automatici",
};
