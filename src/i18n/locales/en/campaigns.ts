/** Messages for campaign files, recaps, log search and character files. */
export const campaigns = {
  "campaign.notOne": "This is not a Magister campaign file. Pick one that was exported from a table.",
  "campaign.utf16":
    "This campaign was saved again as UTF-16, as PowerShell’s “>” does. Export it again from the screen, or with --out.",
  "campaign.truncated": "This campaign file is cut short: its end is missing. Copy or export it again.",
  "campaign.altered":
    "This campaign file has been changed or damaged since it was exported. Use the original, or export it again.",
  "campaign.newer":
    "A newer version of Magister wrote this file, in format {format}, and this one reads up to format {known}. Update Magister.",
  "campaign.unknownGame": "This campaign is for “{game}”, a game that this version of Magister lacks. Update Magister.",
  "campaign.tooLarge": "A campaign file can be at most {limit, number} MB.",
  "campaign.tooManyLines": "A campaign file can have at most {limit, number} lines.",
  "campaign.lineTooLong": "Line {line, number} of this campaign file is longer than the limit of {limit, number} MB.",
  "campaign.tooManyPapers":
    "A campaign can have at most {limit, number} MB of notes and papers, and {people, number} past and present players.",
  "campaign.badLine": "Line {line, number} of this campaign file cannot be used. {fault}",
  "campaign.fault.record": "It is not a record of a campaign.",
  "campaign.fault.repeated": "It repeats an earlier record.",
  "campaign.fault.order": "Its entry is out of order.",
  "campaign.fault.unsound": "It holds something that this version of Magister cannot show.",
  "campaign.fault.replay": "Its entry does not follow from those before it.",
  "campaign.cannotShow": "The log in this campaign file leads to a table that cannot be shown.",
  "campaign.tooHeavy":
    "Checking this campaign file failed, or took more than {minutes} minutes or {limit, number} MB of memory.",
  "campaign.busy": "The server is importing other campaigns. Wait a minute, then try again.",
  "campaign.liveOnly": "Only a live event can be exported without its personal data.",
  "campaign.conflictingOptions": "Ask for the private data or leave the personal data out, but not both.",
  "campaign.noPersonalData": "Only a live event has personal data to erase.",
  "campaign.cutOff": "The download was cut off, and nothing was saved. Try again.",

  "campaign.between": "Between game nights",
  "campaign.own": "This campaign",
  "campaign.export": "Export",
  "campaign.export.note": "One file, to keep or to take to another server",
  "campaign.export.text":
    "The file holds the log, every character and paper, and all the pictures. It holds no key to any seat.",
  "campaign.export.secrets":
    "It also holds the game’s secrets, such as {isLive, select, true {what is inside each card} other {hidden characters and your notes}}. Give it only to someone you would trust with them.",
  "campaign.export.personal": "Include players’ names and chat",
  "campaign.export.personal.note": "Erasing them here later does not reach the file.",
  "campaign.export.private": "Include {isLive, select, true {private notes} other {players’ journals and whispers}}",
  "campaign.export.private.note":
    "{isLive, select, true {Medical notes, the roster’s other columns, and whispers among the crew. The crew is} other {And their private rolls. Anyone with the file can read them, so the table is}} told of it in the log.",
  "campaign.export.confirm": "Download the campaign",
  "campaign.archive": "Archive",
  "campaign.archive.note": "Put it away, and bring it back when you like",
  "campaign.archive.text":
    "Everyone is sent away from “{name}”, and nobody can join it. Nothing is lost, and every seat works again once you bring it back.",
  "campaign.archive.confirm": "Archive the table",
  "campaign.restore": "Bring the table back",
  "campaign.delete": "Delete",
  "campaign.delete.note": "Remove it from the server for good",
  "campaign.delete.title": "Delete “{name}”?",
  "campaign.delete.text":
    "Its log, characters, papers and pictures are wiped from the server, and everyone is sent away. This cannot be undone.",
  "campaign.delete.export": "Download a copy first",
  "campaign.delete.sure": "I understand that it cannot be brought back",
  "campaign.delete.tickFirst": "Tick the box first.",
  "campaign.delete.confirm": "Delete for good",
  "campaign.import.text":
    "A campaign file becomes a new table here, and you run it. Nothing that is here already is touched.",
  "campaign.import.choose": "Choose a campaign file",
  "campaign.import.busy": "Checking and importing…",
  "campaign.import.nothing": "Nothing was stored.",
  "campaign.import.done": "“{name}” is here",
  "campaign.import.players":
    "Pick each player in turn, and let them scan their code. It seats them with their character, as they left it.",
  "campaign.import.later": "For anyone who is away today: Invite, then the phone beside their name.",
  "campaign.import.player": "Player",

  "recap.title": "Recap",
  "recap.note": "The story so far, in Markdown",
  "recap.seat": "As seen by",
  "recap.mine": "It holds all that you were told, without what was undone.",
  "recap.theirs":
    "It holds what {who} was told, without what was undone or kept from you, such as whispers between players.",
  "recap.since": "From this day (leave it empty for the whole story)",
  "recap.confirm": "Download the recap",
  "recap.fileName": "{name} - recap - {who}",
  "recap.seenBy": "Point of view: {who}",
  "recap.empty": "There is nothing to tell.",

  "search.close": "Close the search",
  "search.hint": "Type a name or a few words. The whole log is searched.",
  "search.busy": "Searching…",
  "search.count":
    "{count, plural, =0 {Nothing found} one {# entry found} other {# entries found}}{hasMore, select, true { so far} other {}}",
  "search.more": "Find older entries",

  "character.title": "Character files",
  "character.note": "Take a character to another table, or bring one here",
  "character.text": "A file holds a character as they are now, rested and unhurt. Any table of {game} can take a copy.",
  "character.download": "Download {name}",
  "character.upload": "Upload a character file",
  "character.problems": "{file} cannot be used",
  "character.problem": "Line {line}: {fault}",
  "character.otherGame": "This character is for {found}, and this table plays {game}.",
  "character.notText": "This file is not UTF-8 text. Save it again with the encoding UTF-8.",
  "character.tooLarge": "A character file can be at most {limit} KB.",
  "character.leftOut":
    "This file has {currencyOther}, experience or importance, which only the person who runs the table can bring in. Ask them to upload it if you want those kept.",
  "character.askMagister": "The person who runs the table can upload it for you.",
  "character.veteran": "This character has grown in play, so the rules of creation do not apply.",
  "character.confirm": "Bring {name} to the table",

  "award.title": "Award",
  "award.note":
    "{currencyTitle}{hasExperience, select, true { and experience} other {}}, to several characters at once",
  "award.who": "To each of",
  "award.nothing": "Set an amount first.",
  "award.confirm": "Award to {count, plural, one {# character} other {# characters}}",
} as const;
