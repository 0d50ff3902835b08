/** Messages for a player's notebook, which load with it. */
export const notebook = {
  "papers.noHandouts": "Letters, pictures and clues that you are handed will be kept here.",
  "papers.unread": "new",
  "journal.title": "Journal",
  "journal.mine": "Your journal",
  "journal.example": "Names, suspicions, debts…",
  "journal.readers":
    "Only your seat is sent this: no other player sees it, nor does the person who runs the table. It is stored on the server, so whoever holds that, or moves your seat, could get at it. If it is ever exported, the log tells you.",
  "journal.withheld": "A player’s journal is theirs alone, so it is not shown here.",
  "journal.saved": "Saved",
  "journal.saving": "Kept on this device until the server has it…",
  "journal.full": "The journal is full: it holds {limit, number} characters.",
  "journal.setAside": "Another of your devices wrote this meanwhile",
  "journal.keepBoth": "Add it to my journal",
  "journal.discard": "Discard it",
} as const;
