# Edition 26.11: improvised spells, a mishap, a rest that mends armour, and a search by radius.
game: espresso
options: { edition: "26.11" }
players: [Luca, Marta]
steps:
  - do: openScene
    name: The crypt
    grid: { width: 6, height: 6 }
    things:
      - { name: A hollow flagstone, text: A silver key lies under it., at: { x: 2, y: 3 } }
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
      name: Ysolde
      corpus: 1
      celeritas: 2
      animus: 5
      powers: [{ name: Speaks with the dead, supernatural: true, secret: true }]
      items: [{ name: Rowan staff, attitude: animus, bonus: 2 }, { name: Padded robe, armour: 3 }]
  - do: addNpcs
    character: { name: Ghoul, corpus: 6, celeritas: 1, animus: 1, powers: [{ name: Claws }] }
    at: { x: 1, y: 3 }
    hidden: false
  - { do: startFight }

  - { by: Luca, do: endTurn, who: Rogar }
  - { by: Marta, do: cast, who: Ysolde, mana: 4, effect: damage, target: Ghoul, dice: [3] }
  - { by: Marta, do: cast, who: Ysolde, mana: 1, effect: bonus, target: Rogar, description: Bear strength, dice: [3] }
  - { by: Marta, do: cast, who: Ysolde, mana: 1, effect: other, description: Blinding light, target: Ghoul, dice: [10] }
  - { do: mishap, text: The light scorches her robe., damage: 2 }
  - { do: endTurn, who: Ghoul }
  - { by: Luca, do: attack, who: Rogar, target: Ghoul, dice: [4] }

  - { by: Marta, do: rest, who: Ysolde }
  - { by: Marta, do: search, who: Ysolde, dice: [2] }
  - { by: Marta, do: revealPower, who: Ysolde, power: Speaks with the dead }
  - { do: endStory }
