import type { Translation } from "../../keys.ts";

export const home: Translation<"home"> = {
  "home.tagline": "Tutti allo stesso tavolo, ognuno col suo telefono, e le regole vanno da sé.",
  "home.join": "Unisciti a un tavolo",
  "home.myTables": "I miei tavoli",
  "home.older": "Meno recenti ({count})",
  "home.import": "Importa una campagna",
  "home.carryOn": "Riprendi",
  "home.carryOn.text": "Recupera un backup, o una campagna giocata su un altro server.",
  "home.archived": "Archiviati ({count})",
  "home.run": "Conduci una partita",
  "home.create": "Crea un {isLive, select, true {evento} other {tavolo}}",
  "home.demo": "Prova la demo",
  "home.newTable": "Nuovo {isLive, select, true {evento} other {tavolo}} di {game}",
  "home.defaultName": "{isLive, select, true {Evento} other {Serata}} {game}",
  "home.open": "Apri {isLive, select, true {l’evento} other {il tavolo}}",
  "home.lab": "Il laboratorio",
  "home.lab.open": "Apri il laboratorio",
  "home.lab.text": "Probabilità esatte, duelli risolti e scontri simulati, con le stesse regole dei tavoli.",

  "owner.title": "Questo server ha un proprietario",
  "owner.text":
    "All’avvio, Magister mostra il link del proprietario. Aprilo qui, oppure incolla qui sotto il link o la sua chiave, e questo browser la terrà.",
  "owner.notice":
    "Da qui puoi unirti a qualsiasi tavolo. Aprirne uno nuovo spetta al proprietario, dal computer su cui gira Magister o con la sua chiave.",
  "owner.enter": "Ho la chiave del proprietario",
  "owner.accepted": "Ora questo browser può aprire tavoli.",
  "owner.key": "Chiave del proprietario",
  "owner.continue": "Continua",
  "home.play": "Gioca",
  "home.adventures": "Avventure",
  "home.play.text":
    "Un’avventura che si conduce da sé e ti insegna il gioco, in una ventina di minuti. Da soli, o con gli amici.",
  "home.play.choose": "Scegli un’avventura",
};
