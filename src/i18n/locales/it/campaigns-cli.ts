import type { Translation } from "../../keys.ts";

export const campaignsCli: Translation<"campaignsCli"> = {
  "cli.help.export": "scrive una campagna, immagini comprese, sullo standard output",
  "cli.help.out": "scrive in questo file invece che sullo standard output",
  "cli.help.withPrivate":
    "include diari e sussurri dei giocatori, o le note private di un evento dal vivo, e avvisa il tavolo",
  "cli.help.withoutPersonal": "per un evento dal vivo: esclude anche i nomi dei giocatori e la chat",
  "cli.export.leftOut":
    "Diari, sussurri e note private dei giocatori sono esclusi. Aggiungi --with-private per tenerli.",
  "cli.help.import": "importa un file di campagna come nuovo tavolo; - è lo standard input",
  "cli.help.save": "salva anche il tavolo come file di campagna",
  "cli.help.rename": "dà un altro nome a un tavolo",
  "cli.help.archive": "mette da parte un tavolo, così che nessuno possa sedersi",
  "cli.help.restore": "riprende un tavolo archiviato",
  "cli.help.delete": "elimina per sempre un tavolo e tutto ciò che contiene",
  "cli.help.yes": "non chiede conferma",
  "cli.help.recap": "stampa la cronaca di un tavolo in Markdown",
  "cli.help.since": "comincia da questo giorno, per esempio 2027-06-05",
  "cli.help.search": "cerca parole in tutta la cronaca di un tavolo",
  "cli.help.character": "stampa un personaggio di un tavolo come file di personaggio",
  "cli.help.addCharacter": "porta a un tavolo una copia del personaggio di un file",
  "cli.help.player": "chi lo giocherà",
  "cli.help.packExport": "scrive la preparazione di un tavolo come pacchetto, senza il gioco né i dati dei giocatori",
  "cli.help.packOut": "un .zip, oppure un .yaml con le immagini in una cartella accanto",
  "cli.help.force": "sostituisce i file esistenti",
  "cli.help.packImport": "unisce a un tavolo un pacchetto (un file, o l’id di un pacchetto incluso)",
  "cli.help.dryRun": "elenca le aggiunte e i conflitti, senza cambiare nulla",
  "cli.help.onConflict": "per ogni conflitto: keep (predefinito), replace o keep-both",
  "cli.help.keep": "in questo conflitto tiene la versione del tavolo; si può ripetere",
  "cli.help.replace": "in questo conflitto prende la versione del pacchetto; si può ripetere",
  "cli.help.keepBoth": "aggiunge la versione del pacchetto con un nome numerato; si può ripetere",
  "cli.day": "Indica il giorno con anno, mese e giorno, per esempio 2027-06-05.",
  "cli.cannotWrite": "{file}: impossibile scrivere: {reason}.",
  "cli.noSuchPlayer": "A questo tavolo non ha mai giocato nessuno di nome «{name}».",
  "cli.imported":
    "«{name}» ora è il tavolo {id}. Chi ha un link ha quel posto, quindi dai ciascuno a una sola persona.",
  "cli.renamed": "Il tavolo {id} ora si chiama «{name}».",
  "cli.archived": "Il tavolo «{name}» è archiviato. Per riprenderlo: magister restore {id}",
  "cli.restored": "Il tavolo «{name}» è di nuovo aperto.",
  "cli.help.databaseUrl": "tiene i tavoli in questo database PostgreSQL, invece che in una cartella",
  "cli.help.backup": "copia tutti i tavoli in una nuova cartella, anche a server acceso",
  "cli.database.badUrl":
    "--database-url deve avere la forma postgres://utente:password@host:5432/database. Nell’utente e nella password, scrivi @ / ? # come %40 %2F %3F %23.",
  "cli.database.notFolder": "--data indica una cartella. Per PostgreSQL, usa --database-url.",
  "cli.database.unusable":
    "Impossibile usare il database {url}: {reason}. Controlla --database-url, e che PostgreSQL sia avviato.",
  "cli.database.newer":
    "I dati in {url} sono stati scritti da una versione più recente di Magister. Aggiorna Magister.",
  "cli.storeFailed": "Il database in {place} ha dato un errore: {reason}.",
  "cli.backup.done": "Backup di {count, plural, one {# tavolo} other {# tavoli}} di {source} salvato in {folder}.",
  "cli.backup.howToRestore":
    "Per ripristinarlo, ferma il server e riavvialo indicando con --data una copia di quella cartella.",
  "cli.restore.notBackup": "«restore» riapre un tavolo archiviato, e {folder} è un backup.",
  "cli.backup.nothing": "In {folder} non c’è un database di cui fare il backup.",
  "cli.backup.taken":
    "{folder} contiene già un database, e un backup non ne sovrascrive mai uno. Indica una nuova cartella.",
  "cli.backup.failed": "Impossibile salvare il backup in {folder}: {reason}.",
  "cli.backup.postgres":
    "PostgreSQL ha il proprio backup, sicuro anche a server accesi: pg_dump --format=custom --file=magister.dump URL",
  "cli.tables.archived": "{name} (archiviato)",
  "cli.delete.ask": "Eliminare «{name}», con cronaca, personaggi e immagini? Non si può annullare. Scrivi «yes»: ",
  "cli.delete.needsYes": "L’eliminazione di «{name}» non si può annullare. Aggiungi --yes per procedere.",
  "cli.delete.kept": "Non è stato eliminato nulla.",
  "cli.deleted": "Il tavolo «{name}» è stato eliminato.",
  "cli.characterAdded": "{name} ora è al tavolo «{table}».",
};
