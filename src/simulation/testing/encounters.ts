export const SWORD = { name: "Sword", attitude: "corpus", bonus: 2 };
export const ROGAR = { name: "Rogar", corpus: 5, celeritas: 3, animus: 2, items: [SWORD] };
export const BRUTE = { name: "Brute", corpus: 6, celeritas: 2, animus: 2, items: [{ name: "Hide", armour: 3 }] };

const KNIVES = { verb: "Melee attack", subject: "knives" };
export const ELIKKI = {
  name: "Elikki",
  corpus: 20,
  celeritas: 40,
  animus: 40,
  arts: [{ ...KNIVES, attitude: "corpus", value: 20 }],
  items: [{ name: "Dagger", size: 3, bonus: 5, art: KNIVES }],
};
export const GUARD = { name: "Guard", corpus: 40, celeritas: 30, animus: 30 };

/** Creates an encounter whose sides are named A, B and so on. Each of `sides` is a member or an array of members. */
export const createEncounter = (game, ...sides) => ({
  game,
  sides: sides.map((members, index) => ({ name: "ABCD"[index], members: [members].flat() })),
});

export const createMember = (name, corpus, celeritas, overrides = {}) => ({
  name,
  corpus,
  celeritas,
  animus: 3,
  ...overrides,
});

/** Lists the tactics that are fast enough for a property test. lookahead.test.ts covers the others. */
export const listFastTactics = ({ tactics, searchTactics = [] }) =>
  tactics.filter((tactic) => !searchTactics.includes(tactic));
