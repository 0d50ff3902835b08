import { TOKEN_ICONS } from "../engine/characters/token-icons.ts";
import type { Prop } from "./grid.ts";

// Each table maps one of our icon names to its id in @iconify-json/game-icons. The build emits one file for each name
// (scripts/game-icon-files.ts), so a screen that only displays icons imports nothing but the types.

const PROP_ICONS = {
  table: "table",
  chair: "wooden-chair",
  bed: "bed",
  barrel: "barrel",
  crate: "wooden-crate",
  chest: "chest",
  bookshelf: "bookshelf",
  altar: "star-altar",
  statue: "colombian-statue",
  pillar: "ionic-column",
  stairs: "stairs",
  fire: "campfire",
  well: "well",
  bones: "crossed-bones",
  web: "spider-web",
  rock: "stone-pile",
  tree: "oak",
  bush: "berry-bush",
} as const satisfies Record<Prop["kind"], string>;

const THING_ICONS = {
  item: "swap-bag",
  clue: "scroll-unfurled",
  object: "wooden-crate",
  "broken-object": "broken-pottery",
  trap: "mantrap",
  "sprung-trap": "spiky-pit",
} as const;

const CONDITION_ICONS = {
  poisoned: "poison-bottle",
  stunned: "knocked-out-stars",
  prone: "falling",
  frightened: "terror",
  blinded: "sight-disabled",
  restrained: "manacles",
  burning: "flame",
  asleep: "night-sleep",
  blessed: "angel-wings",
  effect: "sparkles",
} as const;

const EMBLEM_ICONS = {
  death: "death-skull",
  fight: "crossed-swords",
  scene: "compass",
  victory: "laurels-trophy",
} as const;

export const ICON_SOURCES = { ...TOKEN_ICONS, ...PROP_ICONS, ...THING_ICONS, ...CONDITION_ICONS, ...EMBLEM_ICONS };

export type IconName = keyof typeof ICON_SOURCES;
