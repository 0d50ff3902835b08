import type { Translation } from "../../keys.ts";

export const packs: Translation<"packs"> = {
  "pack.kind":
    "{kind, select, heroes {Eroe} items {Oggetto} npcs {PNG} scenes {Scena} handouts {Documento} rollTables {Tabella} counters {Contatore} world {Mondo} currency {Valuta} options {Regola della casa} other {Traduzioni}}",
  "pack.kinds":
    "{kind, select, heroes {Eroi} items {Oggetti} npcs {PNG} scenes {Scene} handouts {Documenti} rollTables {Tabelle} counters {Contatori} world {Mondo} currency {Valuta} options {Regole della casa} pictures {Immagini} other {Traduzioni}}",
  "pack.otherGame": "Questo pacchetto è per {found}, e al tavolo si gioca a {game}.",
  "pack.noSuchPack": "Magister non include alcun pacchetto di nome «{name}».",
  "pack.withDemo": "Una demo ha già il suo mondo, e non può ricevere un pacchetto.",
  "pack.tooLarge": "Un pacchetto può arrivare al massimo a {limit} MB.",
  "pack.tooHeavy": "Il pacchetto richiede più di {minutes} minuti o di {limit} MB di memoria.",
  "pack.busy": "Il server è occupato con altri pacchetti. Riprova tra un momento.",
  "pack.lostPicture":
    "{kind} «{name}» ha un’immagine che manca a questo tavolo. Toglila o sostituiscila, poi esporta di nuovo.",
  "pack.line": "Riga {line}",
  "pack.problems": "{count, plural, one {Un problema} other {# problemi}}. Non è stato salvato nulla.",
  "pack.file": "Un pacchetto da file",
  "pack.file.note": "Un .zip o un .yaml, tuo o di altri",
  "pack.file.choose": "Scegli un file",
  "pack.file.change": "Scegli un altro file",
  "pack.file.busy": "Lettura del pacchetto…",
  "pack.file.changed": "Il file è cambiato o è stato spostato dopo la scelta. Sceglilo di nuovo.",
  "pack.file.missing": "Prima scegli un file.",

  "newTable.world": "Mondo",
  "newTable.standard": "Il mondo di base",
  "newTable.empty": "Un mondo vuoto",
  "newTable.empty.note": "Crea nel raccoglitore i tuoi eroi, la bottega e le scene.",
  "newTable.fixed": "Questo mondo è scritto così.",
  "newTable.fromFile": "Se non scegli tu, decide il file.",

  "pack.import.text": "Prima vedrai che cosa cambia. Nulla di tuo viene sostituito, se non lo scegli.",
  "pack.import.shipped": "Mondi inclusi in Magister",
  "pack.import.confirm": "Importa",
  "pack.import.done": "«{name}» è nel tuo raccoglitore.",
  "pack.import.nothing": "Con queste scelte non cambierebbe nulla.",
  "pack.import.same": "Il tuo tavolo ha già tutto ciò che è in questo pacchetto.",
  "pack.import.added": "Novità per questo tavolo",
  "pack.import.more": "{names} e ancora {count}",
  "pack.import.identical": "{count, plural, one {# parte è già qui, uguale} other {# parti sono già qui, uguali}}.",
  "pack.import.dropsDefaults":
    "Gli eroi, la bottega e le scene di base non saranno più proposti. Resta ciò che hai creato, e chi è in gioco.",
  "pack.import.noUndo": "Un’importazione non si può annullare.",
  "pack.import.conflicts": "Diverso da ciò che hai ({count})",
  "pack.import.all": "Per tutti",
  "pack.import.search": "Cerca per nome",
  "pack.resolution": "{resolution, select, keep {Tieni il mio} replace {Sostituisci} other {Entrambi}}",

  "pack.export.text": "Un solo .zip con il tuo mondo, le sue regole della casa e questo:",
  "pack.export.empty":
    "Nel raccoglitore non c’è ancora nulla di tuo: il pacchetto contiene solo un nome e le regole della casa.",
  "pack.export.leftOut":
    "Non contiene il gioco né nulla dei giocatori: niente personaggi, cronaca, diari o note private. Contiene però le note delle scene e gli scopi segreti, quindi non darlo a loro.",
  "pack.export.problems": "Prima correggi questo, o il pacchetto non si potrà importare:",
  "pack.export.confirm": "Scarica il pacchetto",
  "newTable.adventures": "Oppure conduci un’avventura pronta",
};
