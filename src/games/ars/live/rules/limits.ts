export const MAX_LIVE_CHARACTERS = 5000;
export const MAX_FACTIONS = 200;
export const MAX_CARDS = 20_000;
/** Per command. A longer roster is sent as several commands. */
export const MAX_IMPORT_ROWS = 1000;
export const MAX_CARD_TEXT_LENGTH = 2000;
/** The entries that a character's record lists. They are most of a first view, so a large event lists fewer. */
export const MAX_RECENT_ENTRIES = 8;
export const MAX_RECENT_ENTRIES_IN_LARGE_EVENT = 5;
export const LARGE_EVENT_ENTRIES = 5000;
