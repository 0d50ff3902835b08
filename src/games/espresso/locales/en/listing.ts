export const listing = {
  "game.espresso": "Three numbers and one ten-sided die. Make a hero in a minute, and be in a fight the next.",
  "espresso.edition": "Edition",
  "espresso.edition.1608": "16.08",
  "espresso.edition.1608.note": "The classic rules: spells are items, and actions can be held.",
  "espresso.edition.2611": "26.11",
  "espresso.edition.2611.note": "The author’s current rules: improvised magic, powers, and distances in metres.",
};
