import type { TokenIcon } from "../../../../engine/characters/token-icons.ts";

/** The English and Italian words that suggest each icon. "Orco" is an ogre, as in the built-in content. */
const KEYWORDS: Partial<Record<TokenIcon, string>> = {
  swordsman: "swordsman warrior fighter mercenary spadaccino guerriero mercenario",
  swordswoman: "swordswoman amazon spadaccina guerriera mercenaria amazzone",
  knight: "knight paladin sir cavaliere paladino paladina",
  barbarian: "barbarian berserker barbaro barbara",
  archer:
    "archer bowman ranger hunter poacher lookout scout arciere arciera cacciatore cacciatrice vedetta esploratore",
  gunner: "gunner sharpshooter musketeer sniper tiratore tiratrice moschettiere cecchino",
  guard: "guard soldier sentry watchman sergeant guardia soldato sentinella sergente",
  pikeman: "pikeman halberdier spearman picchiere alabardiere lanciere",
  rogue: "rogue thief assassin spy ladro ladra assassino assassina spia",
  bandit: "bandit brigand smuggler robber outlaw bandito brigante contrabbandiere predone fuorilegge",
  brute: "brute thug doorman executioner jailer bruto sgherro buttafuori boia carceriere",
  captain: "captain pirate corsair capitano capitana pirata corsaro",
  wizard: "wizard mage sorcerer warlock necromancer mago stregone negromante",
  witch: "witch hag sorceress strega fattucchiera maga",
  monk: "monk friar brother priest cleric monaco frate fra prete sacerdote chierico",
  nun: "nun sister priestess suora suor monaca sacerdotessa",
  cultist: "cultist acolyte cultista accolito",
  bard: "bard minstrel bardo menestrello",
  smith: "smith blacksmith fabbro",
  peasant: "peasant farmer villager signalman contadino contadina paesano casellante",
  king: "king prince duke baron lord re principe duca barone",
  queen: "queen princess duchess baroness lady regina principessa duchessa baronessa",
  stranger: "stranger straniero straniera",
  elf: "elf elfo elfa",
  dwarf: "dwarf gnome nano nana gnomo",
  fairy: "fairy pixie sprite fata folletto",
  robot: "robot automaton automa",
  goblin: "goblin hobgoblin kobold coboldo",
  orc: "orc orchetto",
  ogre: "ogre orco orchessa",
  troll: "troll",
  giant: "giant cyclops gigante gigantessa ciclope",
  golem: "golem elemental elementale",
  gargoyle: "gargoyle gargolla",
  imp: "imp diavoletto",
  demon: "demon devil fiend demone demonio diavolo",
  minotaur: "minotaur minotauro",
  lizard: "lizard lizardman lucertola lucertoloide",
  dragon: "dragon drake wyvern drago viverna",
  skeleton: "skeleton lich scheletro",
  zombie: "zombie ghoul zombi",
  mummy: "mummy mummia",
  ghost: "ghost wraith spectre specter spirit fantasma spettro spirito",
  vampire: "vampire vampiro vampira",
  slime: "slime ooze melma",
  wolf: "wolf werewolf warg lupo lupa",
  dog: "dog hound mastiff cane segugio mastino",
  cat: "cat gatto gatta",
  bear: "bear orso orsa",
  boar: "boar cinghiale",
  horse: "horse pony cavallo",
  rat: "rat mouse ratto topo",
  bat: "bat pipistrello",
  bird: "bird raven crow uccello corvo",
  snake: "snake serpent viper serpente vipera",
  spider: "spider ragno",
};

/** A built-in hero becomes an ordinary character when it is picked, so it too is known only by its name. */
const HERO_KEYWORDS: Partial<Record<TokenIcon, string>> = {
  swordswoman: "brenna",
  archer: "tiber tiberio",
  witch: "isaura zelinda",
  rogue: "nix",
  guard: "ottavia",
  fairy: "pell",
  robot: "boiler caldaia",
  cat: "corvin corvino",
};

/** Icons whose words also qualify another creature: a giant rat is a rat, and a goblin archer is a goblin. */
const QUALIFIER_ICONS = new Set<TokenIcon>(["giant", "king", "queen", "captain", "guard", "archer", "swordsman"]);

const iconByWord = new Map(
  [KEYWORDS, HERO_KEYWORDS]
    .flatMap((keywords) => Object.entries(keywords))
    .flatMap(([icon, words]) => words.split(" ").map((word) => [word, icon as TokenIcon])),
);

/** Returns the icon that `name` suggests. It depends on nothing else, so it discloses nothing of a sheet. */
export function findDefaultIcon(name: string): TokenIcon | undefined {
  const icons = name
    .toLowerCase()
    .split(/\P{L}+/u)
    .flatMap((word) => iconByWord.get(word) ?? []);
  return icons.find((icon) => !QUALIFIER_ICONS.has(icon)) ?? icons[0];
}
