/** Messages for the Magister's notes in play, with their roll tables and counters. */
export const sceneAids = {
  "notes.edit": "Edit the notes",
  "notes.add": "Write notes",
  "notes.hint": "Markdown works. Name a roll table as [[Rumours]] to roll it from here.",

  "rollTable.all": "Roll tables",
  "rollTable.roll": "Roll {name}",
  "rollTable.rollReal": "Roll {name} with real dice",
  "rollTable.facts":
    "d{sides} · {count, plural, one {# row} other {# rows}}{isPublic, select, true { · public} other {}}",
  "rollTable.search": "Search the roll tables",
  "rollTable.audience": "Who sees the next roll",
  "rollTable.audience.table": "As the table says",
  "rollTable.audience.magister": "Only me",
  "rollTable.audience.everyone": "Everyone",
  "rollTable.share": "Read it out",
  "rollTable.shared": "Everyone has seen this.",
  "rollTable.dismiss": "Put the result away",
  "rollTable.notRolled": "“{name}” has not been rolled yet.",
  "rollTable.rolledAgain": "“{name}” has been rolled again since. Check the new result first.",
  "rollTable.alreadyShared": "Everyone has already seen that result.",

  "counter.search": "Search the counters",
  "counter.increment": "Add 1 to {name}",
  "counter.decrement": "Take 1 from {name}",
  "counter.open": "{name}: {value}{isPublic, select, true {} other {, secret}}",
  "counter.value": "Value",
  "counter.reset": "Back to {start, number}",
  "counter.isPublic": "Everyone sees it",
  "counter.isPublic.note": "On their phones and on the shared screen. Otherwise only you know that it exists.",
  "counter.outOfRange": "“{name}” goes from {min, number} to {max, number}.",
  "counter.startAboveMax": "The start, {start, number}, is above the maximum, {max, number}.",
} as const;
