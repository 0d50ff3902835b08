import type { Translation } from "../../keys.ts";

export const pastedList: Translation<"pastedList"> = {
  "list.title":
    "{kind, select, item {Incolla un elenco di oggetti} npc {Incolla un elenco di PNG} other {Incolla le righe}}",
  "list.field": "Il tuo elenco",
  "list.help": "Righe di un foglio di calcolo, CSV, una tabella Markdown, o una voce per riga come nell’esempio.",
  "list.columns": "Intestazioni ed etichette",
  "list.add":
    "{count, plural, =0 {Aggiungi} other {{kind, select, item {{count, plural, one {Aggiungi # oggetto} other {Aggiungi # oggetti}}} npc {{count, plural, one {Aggiungi # PNG} other {Aggiungi # PNG}}} other {{count, plural, one {Aggiungi # riga} other {Aggiungi # righe}}}}}}",
  "list.nothingToAdd": "Non c’è ancora nulla da aggiungere.",
  "list.added": "Voci aggiunte: {count, number}.",
  "list.addedSome": "Voci aggiunte: {count, number}. Ciò che resta va corretto.",
  "list.issues":
    "{count, plural, one {Una riga resterà qui, da correggere.} other {# righe resteranno qui, da correggere.}}",
  "list.preview": "Che cosa diventa",
  "list.secret": "Segreto",
  "list.line": "Riga {number, number}",
  "list.kind.title": "Titolo",
  "list.kind.header": "Intestazioni",
  "list.replace": "Sostituisci le voci con lo stesso nome",
  "list.replaces": "Sostituisce la voce del raccoglitore.",
  "list.tooLong": "Un elenco può avere al massimo {limit, number} righe. Incollalo in più parti.",
  "list.rollExample": "1-3 Non succede nulla\n4-5 Una ronda di 1d4 guardie\n6 Il ponte cede",
  "list.weight": "× {weight, number}",

  "list.expected.integer": "un numero intero, senza separatori",
  "list.expected.text": "un testo",
  "list.expected.flag": "sì o no",
  "list.expected.choice": "uno di questi: {choices}",
  "list.expected.icon": "il nome di un’icona",
  "list.expected.items": "un elenco di oggetti del raccoglitore",
  "list.expected.like": "nella forma «{example}»",

  "list.badValue": "{column} vale «{found}», ma deve essere {expected}.",
  "list.repeated": "{column} compare due volte.",
  "list.tooManyValues":
    "Non è chiaro che cosa {count, plural, one {sia} other {siano}} {found}. Metti un’etichetta prima di ogni valore.",
  "list.ambiguousValues":
    "{count, plural, one {{found} può essere uno di questi: {columns}. Mettigli davanti l’etichetta.} other {{found} non bastano per {columns}. Indica tutti i valori, o metti un’etichetta davanti a ciascuno.}}",
  "list.ambiguousName":
    "«{found}» potrebbe far parte del nome. Metti una virgola dove finisce il nome, o il nome tra virgolette.",
  "list.notUnderstood":
    "«{found}» non si capisce. Controlla com’è scritto, o mettigli davanti un’etichetta e i due punti.",
  "list.noHeading": "«{found}» non ha un’intestazione. Se una cella contiene il separatore, mettila tra virgolette.",
  "list.noName": "Manca il nome. Senza intestazioni, il nome va per primo.",
  "list.unclosedQuote": "Le virgolette aperte non si chiudono su questa riga.",
  "list.unknownColumns":
    "{count, plural, one {Questa colonna non viene letta} other {Queste colonne non vengono lette}}: {headings}.{hasSuggestion, select, true { Intendevi {suggestion}?} other {}}",
  "list.nameTaken": "Nel raccoglitore c’è già «{name}».",
  "list.nameRepeated": "«{name}» è già alla riga {number, number}.",

  "list.noText": "Manca il testo.",
  "list.noRange": "Le altre righe cominciano con un numero, e questa no.",
  "list.badRange": "«{found}» non è un numero né un intervallo come 1-3.",
  "list.rangeOutOfOrder": "Comincia da {found}, ma qui tocca a {expected}.",
  "list.badWeight": "Il peso vale «{found}», ma deve essere un numero intero.",
  "list.dice": "Questi numeri sono totali di {dice}, quindi ogni riga mantiene la probabilità che ha con quei dadi.",
};
