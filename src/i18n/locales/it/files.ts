import type { Translation } from "../../keys.ts";

export const files: Translation<"files"> = {
  "file.syntax": "Questo non è YAML o JSON valido: {detail}.",
  "file.tab": "Questa riga è rientrata con una tabulazione, che YAML non ammette. Usa degli spazi in tutto il file.",
  "file.needsQuotes":
    "Un testo su questa riga contiene un segno che in YAML ha un significato. Mettilo tra virgolette.",
  "file.needsQuotes.example":
    "Questo testo contiene un segno che in YAML ha un significato. Mettilo tra virgolette: {example}",
  "file.unclosedQuote": "Su questa riga si aprono delle virgolette che non si chiudono. Aggiungi quelle di chiusura.",
  "file.backslash": "Tra virgolette doppie, la barra rovesciata inizia un codice. Scrivila due volte, o usa gli apici.",
  "file.missingColon": "Su questa riga servono i due punti e uno spazio dopo la chiave, come in «name: Alba».",
  "file.indentation":
    "Questa riga non è allineata con le vicine. Dai lo stesso rientro alle chiavi di uno stesso gruppo.",
  "file.tooDeep": "Liste e chiavi sono annidate oltre il limite di {limit}.",
  "file.tooManyAliases": "Il file supera il limite di {limit} alias. Scrivi per esteso alcuni valori.",
  "file.unknownAlias": "«*{name}» non rimanda a nessuna ancora precedente. Se è del testo, mettilo tra virgolette.",
  "file.secondDocument": "Qui comincia un secondo documento. Mettilo in un file a parte.",
  "file.moreProblems": "{count, plural, one {C’è un altro problema} other {Ci sono altri # problemi}}.",
  "file.empty": "Il file è vuoto.",
  "file.notKeys": "Il file deve essere fatto di chiavi e valori, e cominciare con una riga come «game: espresso».",
  "file.otherKind":
    "Il file contiene {found, select, campaign {una campagna, per «magister import»} script {uno script, per «magister play»} encounter {uno scontro, per «magister sim»} pack {un pacchetto, per «magister pack»} other {un personaggio, per «magister sheet»}}, e non {wanted, select, script {uno script} encounter {uno scontro} pack {un pacchetto} other {un personaggio}}.",
  "file.noGame":
    "Il file non dice per quale gioco è. Aggiungi una riga come «game: espresso». I giochi sono {choices}.",
  "file.misspeltKey": "«{key}» non è una chiave prevista. Intendevi «{meant}»?",
  "file.unknownKey": "«{key}» non è una chiave prevista. Qui le chiavi sono {known}.",
  "file.repeatedKey": "«{key}» compare due volte.",
  "file.clockGoesBack":
    "Il «when» di questo passo viene prima del precedente. Per qualcosa registrato in ritardo, dai al passo un «at».",
  "fault.wallsTooLong": "{field}: la lunghezza totale supera il limite di 40.000 caselle.",
  "fault.doorLength": "{field} deve avere una lunghezza tra 0,01 e 40 caselle.",
  "fault.duplicateDoor": "{field}: due porte hanno lo stesso id o gli stessi estremi.",
  "fault.offGrid": "{field} è fuori dalla griglia.",
  "fault.noSuchInstant":
    "{field} non è una data e ora esistente dal 1970 in poi. Controlla il mese, il giorno e l’ora.",
  "file.clockLeaps": "Il «when» di questo passo è più di 31 giorni dopo il precedente.",
  "file.noCommand": "A un passo serve «do», con il nome di un comando.",
  "file.misspeltCommand": "Non c’è un comando «{name}». Intendevi «{meant}»?",
  "file.unknownCommand": "Non c’è un comando «{name}».",
  "file.unknownPlayer": "«{name}» non è tra i giocatori dello script.",
};
