import type { Translation } from "../../keys.ts";

export const merge: Translation<"merge"> = {
  "merge.unchanged": "Il tavolo ha già tutto ciò che è in questo pacchetto.",
  "merge.misfit": "{kind} «{name}» non si accorda con le regole della casa di questo tavolo: {reason}",
  "merge.overflow": "{kind}: il raccoglitore arriverebbe a {count}, e il limite è {limit}.",
  "merge.noLoader": "Uno script con un pacchetto va eseguito con «magister play».",
  "merge.noSuchScriptPack":
    "«{name}» non è né un file accanto allo script né l’id di un pacchetto di «magister pack list».",
  "merge.flag": "{isOn, select, true {sì} other {no}}",
  "merge.defaultCurrency": "{currencyOther}",
  "merge.tableHas": "Al tavolo è «{value}».",
  "merge.values": "Al tavolo è {own}, nel pacchetto {incoming}.",
  "merge.optionDiffers": "Il pacchetto la imposta diversamente.",
  "merge.worldDiffers": "Cambia la descrizione, l’icona o la lingua.",
  "merge.translationsDiffer": "{count, plural, one {# testo è tradotto} other {# testi sono tradotti}} diversamente.",
  "merge.differs": "Differenze: {aspects}.",
  "merge.aspect":
    "{difference, select, name {nome} text {testo} looks {immagine o icona} visibility {visibilità} links {collegamenti} map {mappa} reward {ricompensa} other {dati di gioco}}",
  "merge.isShown": "È in mano ai giocatori, che vedrebbero subito quello del pacchetto.",

  "cli.pack.imported": "«{name}» ora fa parte di «{table}».",
  "cli.pack.dryRun": "Non è cambiato nulla. Ecco che cosa accadrebbe unendo «{name}» a «{table}»:",
  "cli.pack.unchanged": "«{name}» non cambia nulla in «{table}».",
  "cli.pack.added": "Aggiunte",
  "cli.pack.identical": "Già presenti: {count}",
  "cli.pack.conflicts": "Conflitti",
  "cli.pack.resolution":
    "{resolution, select, keep {resta la tua versione} replace {vale quella del pacchetto} other {restano entrambe}}",
  "cli.pack.howToResolve":
    "Per decidere diversamente usa --on-conflict, oppure --replace, --keep-both o --keep con una chiave.",
  "cli.pack.unknownKey": "«{key}» non è la chiave di un conflitto. --dry-run le elenca.",
  "cli.pack.notOffered": "«{key}» non si può risolvere così. {note}",
  "cli.pack.contradictory": "«{key}» compare in più di uno tra --keep, --replace e --keep-both.",
  "cli.pack.nothingStored": "Non è stato salvato nulla.",
  "cli.pack.extension": "--out deve finire in .zip, .yaml o .yml.",
  "cli.pack.exists": "{file} esiste già. Indica un altro file, o aggiungi --force per sostituirlo.",
  "cli.pack.exported": "«{name}» è ora in {file}.",
  "cli.pack.exportProblems": "Il pacchetto ha problemi che ne impediranno l’importazione:",
};
