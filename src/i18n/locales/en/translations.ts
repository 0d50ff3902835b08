export const translations = {
  "refusal.translationsFull":
    "One language’s translations may have at most {limit, number} characters, counting the texts that they translate.",
  "translations.title": "Translations",
  "translations.language": "Translate into",
  "translations.progress": "Translated: {count, number} of {total, number}. The rest is shown as written.",
  "translations.search": "Find a text",
  "translations.noMatch": "No text matches.",
  "translations.empty": "Nothing to translate yet. What you add to the binder appears here.",
  "translations.section":
    "{section, select, world {World} options {House rules} heroes {Hero} items {Item} npcs {NPC} scenes {Scene} handouts {Handout} rollTables {Roll table} other {Counter}}",
  "translations.unsaved": "Not saved",
  "translations.typed": "Someone at the table typed this same text, so it is shown untranslated.",
  "translations.typed.apply": "Translate it",
  "translations.save": "{count, plural, =0 {Save} one {Save # change} other {Save # changes}}",
  "translations.nothingToSave": "Write or change a translation first.",
} as const;
