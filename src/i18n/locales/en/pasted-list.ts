/** Messages for the dialog that makes entries from a pasted list. */
export const pastedList = {
  "list.title": "{kind, select, item {Paste a list of items} npc {Paste a list of NPCs} other {Paste the rows}}",
  "list.field": "Your list",
  "list.help": "Rows from a spreadsheet, CSV, a Markdown table, or one to a line as in the example.",
  "list.columns": "Headings and labels",
  "list.add":
    "{count, plural, =0 {Add them} other {{kind, select, item {{count, plural, one {Add # item} other {Add # items}}} npc {{count, plural, one {Add # NPC} other {Add # NPCs}}} other {{count, plural, one {Add # row} other {Add # rows}}}}}}",
  "list.nothingToAdd": "There is nothing to add yet.",
  "list.added": "{count, number} added.",
  "list.addedSome": "{count, number} added. What is left needs correcting.",
  "list.issues":
    "{count, plural, one {One line will stay here, to be corrected.} other {# lines will stay here, to be corrected.}}",
  "list.preview": "What it becomes",
  "list.secret": "Secret",
  "list.line": "Line {number, number}",
  "list.kind.title": "Title",
  "list.kind.header": "Headings",
  "list.replace": "Replace those that have the same name",
  "list.replaces": "It replaces the one in the binder.",
  "list.tooLong": "A list can have at most {limit, number} lines. Paste it in parts.",
  "list.rollExample": "1-3 Nothing happens\n4-5 A patrol of 1d4 guards\n6 The bridge gives way",
  "list.weight": "× {weight, number}",

  "list.expected.integer": "a whole number, with no separator",
  "list.expected.text": "text",
  "list.expected.flag": "yes or no",
  "list.expected.choice": "one of these: {choices}",
  "list.expected.icon": "the name of an icon",
  "list.expected.items": "the names of items in the binder",
  "list.expected.like": "written like “{example}”",

  "list.badValue": "{column} is “{found}”, but must be {expected}.",
  "list.repeated": "{column} is given twice.",
  "list.tooManyValues":
    "It is not clear what {found} {count, plural, one {is} other {are}}. Put a label before each value.",
  "list.ambiguousValues":
    "{count, plural, one {{found} could be any of these: {columns}. Put its label before it.} other {{found} are too few values for {columns}. Give them all, or put a label before each.}}",
  "list.ambiguousName": "“{found}” could be part of the name. Put a comma where the name ends, or the name in quotes.",
  "list.notUnderstood": "“{found}” is not understood. Check its spelling, or put a label and a colon before it.",
  "list.noHeading": "“{found}” is under no heading. If a cell contains the separator, put that cell in quotes.",
  "list.noName": "It has no name. Without headings, the name comes first.",
  "list.unclosedQuote": "Its opening quote is not closed on this line.",
  "list.unknownColumns":
    "{count, plural, one {This column is} other {These columns are}} not read: {headings}.{hasSuggestion, select, true { Did you mean {suggestion}?} other {}}",
  "list.nameTaken": "The binder already has “{name}”.",
  "list.nameRepeated": "“{name}” is already on line {number, number}.",

  "list.noText": "It has no text.",
  "list.noRange": "The other lines begin with a number, and this one does not.",
  "list.badRange": "“{found}” is not a number or a range such as 1-3.",
  "list.rangeOutOfOrder": "It begins at {found}, but {expected} comes next.",
  "list.badWeight": "Its weight is “{found}”, but must be a whole number.",
  "list.dice": "These numbers are totals of {dice}, so each row keeps its chance with those dice.",
} as const;
