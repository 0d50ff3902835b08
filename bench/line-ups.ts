import { createTrialDice, type DieSource } from "../src/dice/sources.ts";

export const RULESETS = {
  "Espresso 16.08": { game: "espresso", options: { edition: "16.08" } },
  "Espresso 26.11": { game: "espresso", options: { edition: "26.11" } },
  Moka: { game: "moka", options: {} },
};

type Ruleset = (typeof RULESETS)[keyof typeof RULESETS];

const GRID_SIZE = 12;
const ROLES = {
  fighter: { attitude: "corpus", weapon: "Sword", art: { verb: "Melee attack", subject: "swords" } },
  archer: { attitude: "celeritas", weapon: "Bow", art: { verb: "Ranged attack", subject: "bows" } },
  mage: { attitude: "animus", weapon: undefined, art: undefined },
};

/** Generates a character of 10 Creation Points in Espresso, or 100 in Moka, with random gear for a random role. */
function generateMember({ game, options }: Ruleset, rollDie: DieSource, index: number) {
  const scale = game === "moka" ? 10 : 1;
  const [role, { attitude, weapon, art }] = Object.entries(ROLES)[rollDie(3) - 1];
  const attitudes = { corpus: 2, celeritas: 1, animus: 1 };
  attitudes[attitude] = 4 + rollDie(2);
  const otherAttitudes = Object.keys(attitudes).filter((other) => other !== attitude);
  while (attitudes.corpus + attitudes.celeritas + attitudes.animus < 10) attitudes[otherAttitudes[rollDie(2) - 1]]++;

  const items: object[] = [];
  if (weapon) items.push({ name: weapon, bonus: rollDie(3), attitude });
  if (weapon && game === "moka") items[0] = { name: weapon, bonus: 5 * rollDie(3), size: 4, art };
  if (!weapon && !("edition" in options && options.edition === "26.11"))
    items.push({ name: "Bolt", damage: (1 + rollDie(2)) * scale, mana: 3, reach: 2 + rollDie(3), test: true });
  if (rollDie(2) === 1) items.push({ name: "Mail", armour: rollDie(4) * scale });
  if (rollDie(3) === 1) items.push({ name: "Potion", healing: (2 + rollDie(2)) * scale, singleUse: true });
  return {
    name: `${role} ${index + 1}`,
    ...Object.fromEntries(Object.entries(attitudes).map(([name, value]) => [name, value * scale])),
    ...(game === "moka" && art && { arts: [{ ...art, attitude, value: 10 + 5 * rollDie(2) }] }),
    items,
  };
}

/** Generates a wall across the middle of the grid, with one door and one gap. */
function generateBarriers(rollDie: DieSource) {
  const createSegment = (fromX: number, toX: number) => ({
    from: { x: fromX, y: GRID_SIZE / 2 },
    to: { x: toX, y: GRID_SIZE / 2 },
  });
  const doorX = 1 + rollDie(5);
  return {
    walls: [createSegment(0, doorX), createSegment(doorX + 1, GRID_SIZE - 2)],
    doors: [{ ...createSegment(doorX, doorX + 1), state: rollDie(2) === 1 ? "open" : "closed", secret: false }],
  };
}

/**
 * Generates the encounter `seed`: two to four characters against their copies, in mirrored positions. One in three has a
 * wall. The first side wins ties in initiative.
 */
export function generateMirroredEncounter(ruleset: Ruleset, seed: number, tactics: readonly string[]) {
  const rollDie = createTrialDice(seed, 0);
  const members = Array.from({ length: 1 + rollDie(3) }, (_, index) => ({
    ...generateMember(ruleset, rollDie, index),
    at: { x: 3 * index + rollDie(3) - 1, y: rollDie(3) - 1 },
  }));
  const grid = { width: GRID_SIZE, height: GRID_SIZE, ...(rollDie(3) === 1 && generateBarriers(rollDie)) };
  const mirroredMembers = members.map(({ at, ...member }) => ({ ...member, at: { ...at, y: GRID_SIZE - 1 - at.y } }));
  const sides = [members, mirroredMembers].map((sideMembers, index) => ({
    name: ["North", "South"][index],
    tactic: tactics[index],
    members: sideMembers,
  }));
  return { ...ruleset, grid, sides };
}
