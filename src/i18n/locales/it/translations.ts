import type { Translation } from "../../keys.ts";

export const translations: Translation<"translations"> = {
  "refusal.translationsFull":
    "Le traduzioni in una lingua possono avere al massimo {limit, number} caratteri, contando i testi che traducono.",
  "translations.title": "Traduzioni",
  "translations.language": "Traduci in",
  "translations.progress": "Testi tradotti: {count, number} su {total, number}. Il resto appare com’è scritto.",
  "translations.search": "Cerca un testo",
  "translations.noMatch": "Nessun testo corrisponde.",
  "translations.empty": "Non c’è ancora niente da tradurre. Ciò che aggiungi al raccoglitore appare qui.",
  "translations.section":
    "{section, select, world {Mondo} options {Regole della casa} heroes {Eroe} items {Oggetto} npcs {PNG} scenes {Scena} handouts {Documento} rollTables {Tabella} other {Contatore}}",
  "translations.unsaved": "Da salvare",
  "translations.typed": "Al tavolo qualcuno ha scritto questo stesso testo, che quindi appare senza traduzione.",
  "translations.typed.apply": "Traducilo",
  "translations.save": "{count, plural, =0 {Salva} one {Salva # modifica} other {Salva # modifiche}}",
  "translations.nothingToSave": "Prima scrivi o cambia una traduzione.",
};
