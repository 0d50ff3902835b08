import type { Translation } from "../../keys.ts";

export const campaigns: Translation<"campaigns"> = {
  "campaign.notOne": "Questo non è un file di campagna di Magister. Scegline uno esportato da un tavolo.",
  "campaign.utf16":
    "Questa campagna è stata risalvata in UTF-16, come fa il «>» di PowerShell. Esportala di nuovo dallo schermo, oppure con --out.",
  "campaign.truncated": "Questo file di campagna è incompleto: manca la fine. Copialo o esportalo di nuovo.",
  "campaign.altered":
    "Questo file di campagna è stato modificato o danneggiato dopo l’esportazione. Usa l’originale, oppure esportalo di nuovo.",
  "campaign.newer":
    "Questo file viene da una versione più recente di Magister: è nel formato {format}, e questa legge fino al formato {known}. Aggiorna Magister.",
  "campaign.unknownGame":
    "Questa campagna è per «{game}», un gioco che questa versione di Magister non ha. Aggiorna Magister.",
  "campaign.tooLarge": "Un file di campagna può pesare al massimo {limit, number} MB.",
  "campaign.tooManyLines": "Un file di campagna può avere al massimo {limit, number} righe.",
  "campaign.lineTooLong": "La riga {line, number} di questo file di campagna supera il limite di {limit, number} MB.",
  "campaign.tooManyPapers":
    "Una campagna può avere al massimo {limit, number} MB di note e documenti, e {people, number} giocatori tra passati e presenti.",
  "campaign.badLine": "La riga {line, number} di questo file di campagna non si può usare. {fault}",
  "campaign.fault.record": "Non è un elemento di una campagna.",
  "campaign.fault.repeated": "Ripete un elemento precedente.",
  "campaign.fault.order": "La sua voce è fuori posto.",
  "campaign.fault.unsound": "Contiene qualcosa che questa versione di Magister non sa mostrare.",
  "campaign.fault.replay": "La sua voce non è coerente con le precedenti.",
  "campaign.cannotShow": "La cronaca di questo file di campagna porta a un tavolo che non si può mostrare.",
  "campaign.tooHeavy":
    "Il controllo di questo file di campagna non è riuscito, o ha richiesto più di {minutes} minuti o di {limit, number} MB di memoria.",
  "campaign.busy": "Il server sta importando altre campagne. Aspetta un minuto e riprova.",
  "campaign.liveOnly": "Solo un evento dal vivo si può esportare senza i dati personali.",
  "campaign.conflictingOptions": "Chiedi i dati privati oppure escludi i dati personali, ma non entrambe le cose.",
  "campaign.noPersonalData": "Solo un evento dal vivo ha dati personali da cancellare.",
  "campaign.cutOff": "Il download si è interrotto e non è stato salvato nulla. Riprova.",

  "campaign.between": "Tra una serata e l’altra",
  "campaign.own": "Questa campagna",
  "campaign.export": "Esporta",
  "campaign.export.note": "Un solo file, da conservare o da portare su un altro server",
  "campaign.export.text":
    "Il file contiene la cronaca, ogni personaggio e documento e tutte le immagini. Non contiene la chiave di nessun posto.",
  "campaign.export.secrets":
    "Contiene anche i segreti del gioco, come {isLive, select, true {l’interno di ogni carta} other {i personaggi nascosti e le tue note}}. Dallo solo a qualcuno a cui li affideresti.",
  "campaign.export.personal": "Includi i nomi dei giocatori e la chat",
  "campaign.export.personal.note": "Se poi li cancelli qui, nel file restano.",
  "campaign.export.private":
    "Includi {isLive, select, true {le note private} other {i diari e i sussurri dei giocatori}}",
  "campaign.export.private.note":
    "{isLive, select, true {Note mediche, le altre colonne dell’elenco e i sussurri dello staff. Lo staff} other {E i loro tiri privati. Chi ha il file può leggerli, perciò il tavolo}} ne viene avvisato nella cronaca.",
  "campaign.export.confirm": "Scarica la campagna",
  "campaign.archive": "Archivia",
  "campaign.archive.note": "Mettila da parte, e riprendila quando vuoi",
  "campaign.archive.text":
    "Tutti lasciano «{name}» e nessuno può più entrare. Non si perde nulla, e ogni posto torna a funzionare quando riprendi il tavolo.",
  "campaign.archive.confirm": "Archivia il tavolo",
  "campaign.restore": "Riprendi il tavolo",
  "campaign.delete": "Elimina",
  "campaign.delete.note": "Toglila dal server per sempre",
  "campaign.delete.title": "Eliminare «{name}»?",
  "campaign.delete.text":
    "Cronaca, personaggi, documenti e immagini vengono cancellati dal server, e tutti lasciano il tavolo. Non si può annullare.",
  "campaign.delete.export": "Prima scarica una copia",
  "campaign.delete.sure": "Ho capito che non si potrà recuperare",
  "campaign.delete.tickFirst": "Prima spunta la casella.",
  "campaign.delete.confirm": "Elimina per sempre",
  "campaign.import.text":
    "Un file di campagna diventa un nuovo tavolo, e lo conduci tu. Ciò che è già qui non viene toccato.",
  "campaign.import.choose": "Scegli un file di campagna",
  "campaign.import.busy": "Controllo e importazione…",
  "campaign.import.nothing": "Non è stato salvato nulla.",
  "campaign.import.done": "«{name}» è qui",
  "campaign.import.players":
    "Scegli un giocatore alla volta e fai inquadrare il suo codice: ritroverà il suo posto e il suo personaggio come li aveva lasciati.",
  "campaign.import.later": "Per chi oggi non c’è: Invita, poi il telefono accanto al suo nome.",
  "campaign.import.player": "Giocatore",

  "recap.title": "Riassunto",
  "recap.note": "La storia fin qui, in Markdown",
  "recap.seat": "Dal punto di vista di",
  "recap.mine": "Contiene tutto ciò che hai saputo, tranne ciò che è stato annullato.",
  "recap.theirs":
    "Contiene ciò che ha saputo {who}, tranne ciò che è stato annullato o che a te è nascosto, come i sussurri tra giocatori.",
  "recap.since": "Da questo giorno (lascia vuoto per tutta la storia)",
  "recap.confirm": "Scarica il riassunto",
  "recap.fileName": "{name} - riassunto - {who}",
  "recap.seenBy": "Punto di vista: {who}",
  "recap.empty": "Non c’è nulla da raccontare.",

  "search.close": "Chiudi la ricerca",
  "search.hint": "Scrivi un nome o qualche parola. La ricerca copre tutta la cronaca.",
  "search.busy": "Ricerca in corso…",
  "search.count":
    "{count, plural, =0 {Nessun risultato} one {# voce trovata} other {# voci trovate}}{hasMore, select, true { finora} other {}}",
  "search.more": "Cerca voci più vecchie",

  "character.title": "File dei personaggi",
  "character.note": "Porta un personaggio a un altro tavolo, o portane uno qui",
  "character.text":
    "Un file contiene il personaggio com’è ora, riposato e senza ferite. Ogni tavolo di {game} può accoglierne una copia.",
  "character.download": "Scarica {name}",
  "character.upload": "Carica il file di un personaggio",
  "character.problems": "{file} non si può usare",
  "character.problem": "Riga {line}: {fault}",
  "character.otherGame": "Questo personaggio è per {found}, ma a questo tavolo si gioca a {game}.",
  "character.notText": "Questo file non è testo UTF-8. Salvalo di nuovo con la codifica UTF-8.",
  "character.tooLarge": "Il file di un personaggio può pesare al massimo {limit} KB.",
  "character.leftOut":
    "Questo file ha {currencyOther}, esperienza o importanza, che solo chi conduce può portare al tavolo. Se vuoi conservarli, chiedi a chi conduce di caricarlo.",
  "character.askMagister": "Chi conduce può caricarlo per te.",
  "character.veteran": "Questo personaggio è cresciuto giocando, quindi le regole di creazione non valgono.",
  "character.confirm": "Porta {name} al tavolo",

  "award.title": "Assegna",
  "award.note": "{currencyTitle}{hasExperience, select, true { ed esperienza} other {}}, a più personaggi insieme",
  "award.who": "A ciascuno di",
  "award.nothing": "Prima indica una quantità.",
  "award.confirm": "Assegna a {count, plural, one {# personaggio} other {# personaggi}}",
};
