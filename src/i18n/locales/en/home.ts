/** Home page messages, which a player who joins by QR code does not need. */
export const home = {
  "home.tagline": "Sit at one table, play from your phones, and let the rules run themselves.",
  "home.join": "Join a table",
  "home.myTables": "My tables",
  "home.older": "Older ({count})",
  "home.import": "Import a campaign",
  "home.carryOn": "Carry on",
  "home.carryOn.text": "Bring back a backup, or a campaign that was played on another server.",
  "home.archived": "Archived ({count})",
  "home.run": "Run a game",
  "home.create": "Create {isLive, select, true {an event} other {a table}}",
  "home.demo": "Try a demo",
  "home.newTable": "A new {game} {isLive, select, true {event} other {table}}",
  "home.defaultName": "{game} {isLive, select, true {event} other {night}}",
  "home.open": "Open the {isLive, select, true {event} other {table}}",
  "home.lab": "The lab",
  "home.lab.open": "Open the lab",
  "home.lab.text": "Exact odds, solved duels and simulated fights, from the rules that the tables play.",

  "owner.title": "This server has an owner",
  "owner.text":
    "When Magister starts, it prints the owner’s link. Open that here, or paste it or its key below, and this browser will keep it.",
  "owner.notice":
    "You can join any table from here. Opening a new one is for the owner, on the computer that runs Magister or with their key.",
  "owner.enter": "I have the owner’s key",
  "owner.accepted": "This browser can now open tables.",
  "owner.key": "Owner’s key",
  "owner.continue": "Continue",
  "home.play": "Play",
  "home.adventures": "Adventures",
  "home.play.text":
    "An adventure that runs itself and teaches you the game, in about twenty minutes. Alone, or with friends.",
  "home.play.choose": "Choose an adventure",
} as const;
