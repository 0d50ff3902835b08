import type { Translation } from "../../keys.ts";

export const packFile: Translation<"packFile"> = {
  "packFile.liveGame": "{game} è un gioco dal vivo, e solo i giochi al tavolo hanno pacchetti.",
  "packFile.notAnEntry": "Ogni voce di «{list}» deve essere fatta di chiavi e valori, come «- name: Alba».",
  "packFile.repeatedEntry": "Due voci di «{list}» hanno «{value}» come {field}.",
  "packFile.noSuchEntry": "Nessuna voce di «{list}» ha «{name}» come id o come nome.",
  "packFile.ambiguousEntry": "Più voci di «{list}» si chiamano «{name}». Dai un id a ciascuna, e usa quello qui.",
  "packFile.unreachableScene": "Niente porta dalla prima scena a «{name}». Aggiungi un goTo, o togli la scena.",
  "packFile.expandsTooFar": "Gli oggetti e i PNG che il pacchetto nomina superano in tutto {megabytes} MB.",
  "packFile.picture": "«{file}»: {cause}",
  "packFile.outside":
    "Un’immagine deve stare nella cartella del pacchetto. Indica il percorso da lì, come «pictures/gate.jpg».",
  "packFile.noSuchPicture": "Il pacchetto non contiene questa immagine.",
  "packFile.unreadablePicture": "Questa immagine non si può leggere.",
  "packFile.needsZip": "L’immagine non è arrivata con il file. Metti il pacchetto e le sue immagini in un unico .zip.",
  "packFile.tooManyPictures": "Un pacchetto contiene al massimo {count} immagini e {megabytes} MB.",
  "packFile.lostPicture": "Il raccoglitore nomina un’immagine che il tavolo non ha più.",
  "packFile.textTooLarge": "Il testo di un pacchetto può essere al massimo di {megabytes} MB.",
  "packFile.notUtf8": "Questo non è né uno .zip né il testo di un pacchetto in UTF-8.",
  "packFile.damagedZip": "Lo .zip è danneggiato o incompleto.",
  "packFile.zipTooLarge": "Una volta aperto, lo .zip supera {megabytes} MB o {count} file.",
  "packFile.zipPath": "Lo .zip contiene un collegamento o un percorso che porta fuori: «{file}».",
  "packFile.zipRepeatedPath": "Lo .zip contiene due file chiamati «{file}».",
  "packFile.zipEncrypted": "Lo .zip ha una password. Rifallo senza.",
  "packFile.zipHasNoPack": "Lo .zip non contiene un file chiamato pack.yaml.",
  "packFile.zipHasSeveralPacks": "Lo .zip contiene più pacchetti: {files}. Mettine uno per ogni .zip.",
};
