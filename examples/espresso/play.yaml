# A short fight. A step is the Magister's unless it says `by`, and rolls its own dice unless it gives `dice`.
game: espresso
options: { freeGear: true }
players: [Luca, Marta]
steps:
  - do: openScene
    name: The toll bridge
    description: A brute sits on the parapet, counting other people's coins.
    grid: { width: 6, height: 6 }
    things:
      - { name: A loose plank, text: The toll box is underneath., at: { x: 1, y: 3 } }
  - by: Luca
    do: createCharacter
    character:
      name: Rogar
      corpus: 5
      celeritas: 3
      animus: 2
      items: [{ name: Sword, attitude: corpus, bonus: 2 }]
  - by: Marta
    do: createCharacter
    character:
      name: Isaura
      corpus: 2
      celeritas: 2
      animus: 6
      items: [{ name: Fire dart, damage: 3, reach: 4, mana: 4, test: true }]
  - do: addNpcs
    character: { name: Brute, corpus: 6, celeritas: 2, animus: 2, items: [{ name: Hide, armour: 3 }] }
    at: { x: 2, y: 3 }
  - { do: reveal, who: [Brute] }
  - { do: startFight }

  - { by: Luca, do: attack, who: Rogar, target: Brute, dice: [2] }
  - { by: Luca, do: hold, who: Rogar }
  - { by: Marta, do: help, who: Isaura, ally: Rogar, attitude: animus, dice: [2] }
  - { by: Marta, do: use, who: Isaura, item: Fire dart, target: Brute, dice: [3] }
  - { by: Marta, do: endTurn, who: Isaura }
  - { do: attack, who: Brute, target: Rogar, dice: [3] }
  # Rogar spends what he held, in the brute's own turn.
  - { by: Luca, do: attack, who: Rogar, target: Brute, dice: [2] }
  - { by: Luca, do: attack, who: Rogar, target: Brute, dice: [1] }

  - { by: Marta, do: search, who: Isaura, dice: [4] }
  - { by: Marta, do: examine, who: Isaura, spaces: [{ x: 1, y: 3 }, { x: 0, y: 3 }] }
  - { do: endStory }
