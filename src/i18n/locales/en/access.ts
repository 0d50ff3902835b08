/** Access control messages for the server and for seats. */
export const access = {
  "refusal.unknownHost":
    "This Magister server does not answer to the name “{host}”. Open it by its IP address, which it prints when it starts. If you run it and the name is yours, start it with --public-url and the address that people will open.",
  "seatRequest.waiting": "Waiting to be let in",
  "seatRequest.waiting.text":
    "{isLive, select, true {The organiser} other {The person who runs the table}} has been asked to let {name} in. This page will carry on by itself.",
  "seatRequest.yourNumber": "If they ask, your number is",
  "seatRequest.closed": "You have not been let in",
  "seatRequest.closed.text":
    "The request for {name} was declined, or waited too long. Have a word with {isLive, select, true {the organiser} other {the person who runs the table}}.",

  "table.unknownKey": "This link opens no seat",
  "table.unknownKey.text":
    "If you play here, scan the table’s code again and give your name. If you run the table, run “magister tables” on the server’s machine for a new link.",
  "table.forget": "Take it off my tables",
  "table.archived": "This table is archived",
  "table.archived.text":
    "It has been put away, with nothing lost. This page will return to it as soon as it is brought back.",
  "table.deleted": "This table has been deleted",
  "table.deleted.text": "The person who ran it removed it from the server, with all that it held.",
  "table.removed": "You have left the table",
  "table.removed.text": "The person who runs the table removed your seat.",
  "table.revoked": "This link has been replaced",
  "table.revoked.text": "There is a new link for running this table. Open that one here to carry on.",
  "table.moved": "Your seat has moved",
  "table.moved.text": "It now belongs to another device. Carry on there.",

  "owner.link": "To create or import tables from another device, open the owner’s link there. Keep it to yourself:",
} as const;
