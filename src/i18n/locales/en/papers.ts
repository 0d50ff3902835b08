/** Messages for handouts and the pause, which every seat loads, and the engine's binder messages. */
export const papers = {
  "refusal.tabletopOnly": "That is for games played at a table, and this is a live event.",
  "refusal.markerHidden": "The others cannot see that space.",
  "refusal.onlyLooking": "This screen only looks on, so it can do nothing at the table.",
  "refusal.paused": "The table is paused. You can still talk and write, and the person who runs it will resume play.",
  "refusal.alreadyPaused": "The table is already paused.",
  "refusal.notPaused": "The table is not paused.",
  "refusal.sceneNotPrepared": "“{name}” has no prepared scene to start afresh from. Open a new scene instead.",
  "refusal.sceneInPlay": "“{name}” is in play. Open another scene before you throw it away.",
  "refusal.notInBinder":
    "The binder has no {shelf, select, scene {scene} npc {NPC} item {item} hero {hero} rollTable {roll table} counter {counter} other {handout}} called “{name}”.",
  "refusal.binderFull":
    "The binder holds at most {limit, number} {shelf, select, scene {scenes} npc {NPCs} item {items} hero {heroes} rollTable {roll tables} counter {counters} other {handouts}}. Throw some away first.",
  "refusal.builtIn": "“{name}” is part of the built-in setting. Copy that into the binder to change it.",
  "refusal.inEntry": "Entry {number, number} ({name}): {reason}",
  "refusal.noItems": "This game has no items.",
  "refusal.notPublic": "The shared screen shows only what everyone may see. Show “{name}” to everyone first.",
  "refusal.journalClash":
    "Another device has changed your journal again. Keep or discard the versions that were set aside, and this one will be saved.",

  "log.paused": "Someone has asked for a pause.",
  "log.resumed": "Play goes on.",
  "log.handout": "A handout for everyone: “{name}”.",
  "log.handoutFor": "A handout for {who}: “{name}”.",

  "pause.button": "Pause the game, without being named",
  "pause.short": "Pause",
  "pause.title": "Paused",
  "pause.text": "Someone has asked for a pause. Nobody needs to say who, or why.",
  "pause.resume": "Resume",
  "pause.offline": "There is no connection, so the pause was not sent.",

  "counter.all": "Counters",
  "scene.inPlay": "in play",
  "scene.played": "played",
  "papers.binder": "Binder",
  "papers.notebook": "Notebook",
  "papers.handouts": "Handouts",
  "papers.new": "New handout: {name}",
  "papers.read": "Read",
  "papers.later": "Read it later",
  "papers.private": "Not everyone has this.",
  "papers.picture": "{name}, picture {number}",
  "papers.takenBack": "This handout has been taken back.",

  "library.more": "Show more ({count, number} left)",
  "library.noMatch": "Nothing matches that.",

  "viewAs.button": "View as {name}",
  "viewAs.title": "Viewing as {name}",
  "viewAs.text": "Read-only. Their journal, and whatever else is kept from you, is left out.",
  "viewAs.back": "Back to my seat",
  "screen.title": "Shared screen",
  "scene.autoplay": "Automatic NPCs",
} as const;
