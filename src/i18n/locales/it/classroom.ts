import type { Translation } from "../../keys.ts";

export const classroom: Translation<"classroom"> = {
  "classList.title": "Incolla l’elenco della classe",
  "classList.help":
    "Un nome per riga, nomi separati da virgole, o colonne di un foglio di calcolo. Per tenere le tue squadre, scrivi sopra ognuna una riga come “Squadra rossa”.",
  "classList.example": "Anna Rossi\nMarco Bianchi\nSara Khan",
  "classList.add": "{count, plural, =0 {Aggiungi gli eroi} one {Aggiungi # eroe} other {Aggiungi # eroi}}",
  "classList.grouping": "Eroi",
  "classList.grouping.single": "Un eroe a testa",
  "classList.grouping.teams": "Squadre",
  "classList.grouping.listed": "Come in elenco",
  "classList.teamCount": "Squadre",
  "classList.teamSize": "Massimo per squadra",
  "classList.team": "Squadra {number}",
  "classList.rename": "Dai a ogni eroe il nome {grouping, select, single {di chi lo interpreta} other {della squadra}}",
  "classList.rename.note": "Il nome di un eroe resta nella cronaca finché non elimini il tavolo.",
  "classList.surnameFirst": "Prima il cognome",
  "classList.namesake":
    "Questo nome compare due volte: il secondo diventa {name}. Aggiungi un’iniziale per distinguerli.",
  "classList.repeated": "{name} è già in elenco o in gioco. Se è un’altra persona, aggiungi un’iniziale.",
  "classList.notName": "“{found}” non sembra un nome.",
  "classList.longName": "Un nome può avere al massimo {limit, number} caratteri. Scrivi un nome per riga.",
  "classList.noName": "Manca il nome.",
  "classList.needsHeader":
    "Non è chiaro quale colonna abbia il nome. Aggiungi una prima riga come Nome, Cognome, Squadra.",
  "classList.tooMany": "Gli elenchi di un tavolo possono avere al massimo {limit, number} nomi.",
  "classList.noPresets": "Questo tavolo non ha eroi pronti da copiare. Prima aggiungine uno al raccoglitore.",
  "classList.none": "Questo tavolo non ha un elenco della classe.",
  "classList.backToNames": "Torna ai nomi",
  "classList.pickName": "Tocca il tuo nome",
  "classList.confirmName": "Sono {name}",
};
