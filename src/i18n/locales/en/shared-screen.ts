/** Messages for the shared screen and the dialog that creates its link. */
export const sharedScreen = {
  "screen.welcome": "Magister on the big screen",
  "screen.askKey": "Type the screen code. The person who runs the table finds it under Invite → Shared screen.",
  "screen.refused":
    "That screen code opens nothing: it is mistyped, or has been replaced. The person who runs the table finds the current one under Invite → Shared screen.",
  "screen.archived": "This table is archived",
  "screen.archived.text": "Nothing is lost. This screen will show it again as soon as it is brought back.",
  "screen.deleted": "That table has been deleted. To show another, type its screen code.",
  "screen.key": "Screen code",
  "screen.show": "Show the table",
  "screen.fill": "Fill the screen",
  "screen.theme": "Switch between light and dark",
  "screen.lastRoll": "Last roll",
  "screen.join": "Scan to join",
  "screen.cast": "In the scene",
  "screen.order": "Turn order",
  "screen.nobody": "Nobody is here yet.",
  "screen.waiting": "The story is about to begin. Scan the code with your phone to take a seat.",

  "screen.about":
    "For a television or a projector: the scene, the turn order, the last roll and the code to join. It shows only what every player may see, and can change nothing.",
  "screen.make": "Make a link",
  "screen.renew": "Make a new link",
  "screen.renew.note": "A new link shuts out every screen that has an older one.",
  "screen.stop": "Turn it off",
  "screen.openHere": "Open in a new window",
  "screen.orType": "Or open {address} on the television, and type:",
  "screen.count": "{count, plural, =0 {No screen is} one {# screen is} other {# screens are}} connected.",
} as const;
