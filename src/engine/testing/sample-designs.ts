const RANKS = ["signature", "master", "skilled", "skilled", "beginner"];

/** For each tabletop game: a valid hero, and an item if the game has items. */
export const SAMPLE_DESIGNS = {
  espresso: {
    hero: { name: "Ada", corpus: 5, celeritas: 3, animus: 2 },
    item: { name: "Ruby", attitude: "animus", bonus: 1 },
  },
  moka: {
    hero: {
      ...{ name: "Ada", corpus: 45, celeritas: 25, animus: 30 },
      arts: [
        { verb: "Climb", attitude: "corpus", value: 45 },
        { verb: "Acrobatics", attitude: "celeritas", value: 25 },
        { verb: "Observe", attitude: "animus", value: 30 },
      ],
    },
    item: { name: "Ruby", armour: 1 },
  },
  cappuccino: {
    hero: { name: "Ada", phrases: RANKS.map((rank, index) => ({ name: `I can do trick ${index}`, rank })) },
    item: { name: "Ruby" },
  },
  trinity: {
    hero: {
      ...{ name: "Ada", force: 4, grace: 2, speed: 3, physicality: "d10", intellect: "d6", sociality: "d8" },
      resources: [
        { name: "Brawler", kind: "experience", die: "d10" },
        { name: "Sailor", kind: "experience", die: "d6" },
      ],
      hindrances: [{ name: "Stubborn", kind: "trouble", die: "d8" }],
    },
    item: { name: "Ruby", kind: "material", die: "d6" },
  },
  arc: { hero: { name: "Ada", characteristics: [{ name: "Physique", rank: 1 }] }, item: undefined },
};
