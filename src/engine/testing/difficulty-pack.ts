/**
 * An adventure that opens on the turn of the Ogre. Ada is the nearest hero and the first listed, but only Bo can hurt
 * it, and one hit kills him.
 */
export const OGRE_ADVENTURE = `game: espresso
name: Test
heroes:
  - { name: Ada, corpus: 1, celeritas: 1, animus: 8, items: [{ name: Plate, armour: 3 }] }
  - { name: Bo, corpus: 1, celeritas: 7, animus: 2, items: [{ name: Sling, attitude: celeritas, bonus: 1 }] }
scenes:
  - name: The den
    npcs:
      - { character: { name: Ogre, corpus: 8, celeritas: 9, animus: 1 }, hidden: false }
      - { character: { name: Dog, corpus: 1, celeritas: 1, animus: 1 }, hidden: false, side: party }
    triggers:
      - { on: enter, effects: [{ startFight: true }] }
`;
