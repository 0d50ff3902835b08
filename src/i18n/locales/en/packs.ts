/** Choosing, importing and exporting a pack. */
export const packs = {
  "pack.kind":
    "{kind, select, heroes {Hero} items {Item} npcs {NPC} scenes {Scene} handouts {Handout} rollTables {Roll table} counters {Counter} world {World} currency {Currency} options {House rule} other {Translations}}",
  "pack.kinds":
    "{kind, select, heroes {Heroes} items {Items} npcs {NPCs} scenes {Scenes} handouts {Handouts} rollTables {Roll tables} counters {Counters} world {World} currency {Currency} options {House rules} pictures {Pictures} other {Translations}}",
  "pack.otherGame": "This pack is for {found}, and the table plays {game}.",
  "pack.noSuchPack": "No pack called “{name}” comes with Magister.",
  "pack.withDemo": "A demo has its own world, and cannot take a pack.",
  "pack.tooLarge": "A pack can be at most {limit} MB.",
  "pack.tooHeavy": "The pack needs more than {minutes} minutes or {limit} MB of memory.",
  "pack.busy": "The server is busy with other packs. Try again in a moment.",
  "pack.lostPicture": "{kind} “{name}” has a picture that this table lacks. Remove or replace it, then export again.",
  "pack.line": "Line {line}",
  "pack.problems": "{count, plural, one {One problem} other {# problems}}. Nothing was stored.",
  "pack.file": "A pack file",
  "pack.file.note": "A .zip or .yaml, of your own or from a friend",
  "pack.file.choose": "Choose a file",
  "pack.file.change": "Choose another file",
  "pack.file.busy": "Reading the pack…",
  "pack.file.changed": "The file has changed or moved since you chose it. Choose it again.",
  "pack.file.missing": "Choose a file first.",

  "newTable.world": "World",
  "newTable.standard": "The standard world",
  "newTable.empty": "An empty world",
  "newTable.empty.note": "Make your own heroes, shop and scenes in the binder.",
  "newTable.fixed": "This world is written for it.",
  "newTable.fromFile": "Unless you choose, the file decides.",

  "pack.import.text": "You will see what it changes first. Nothing of yours is replaced unless you choose so.",
  "pack.import.shipped": "Worlds that come with Magister",
  "pack.import.confirm": "Import",
  "pack.import.done": "“{name}” is in your binder.",
  "pack.import.nothing": "With these choices nothing would change.",
  "pack.import.same": "Your table already has everything in this pack.",
  "pack.import.added": "New to this table",
  "pack.import.more": "{names} and {count} more",
  "pack.import.identical": "{count, plural, one {# part is} other {# parts are}} here already, just as in the pack.",
  "pack.import.dropsDefaults":
    "The built-in heroes, shop and scenes will no longer be offered. What you made, and everyone in play, stays.",
  "pack.import.noUndo": "Undo cannot take an import back.",
  "pack.import.conflicts": "Different from yours ({count})",
  "pack.import.all": "For all of them",
  "pack.import.search": "Search by name",
  "pack.resolution": "{resolution, select, keep {Keep mine} replace {Replace} other {Keep both}}",

  "pack.export.text": "One .zip with your world, its house rules and these:",
  "pack.export.empty": "The binder has nothing of your own yet, so the pack holds only a name and your house rules.",
  "pack.export.leftOut":
    "It has no play and nothing of the players: no characters, log, journals or private notes. It does have your scenes’ notes and the secret aims, so keep it from them.",
  "pack.export.problems": "Fix these first, or the pack cannot be imported:",
  "pack.export.confirm": "Download the pack",
} as const;
