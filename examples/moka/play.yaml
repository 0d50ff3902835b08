# A gate, a guard and a lesson. A step is the Magister's unless it says `by`, and rolls its own dice unless it gives `dice`.
game: moka
options: { freeGear: true }
players: [Eva, Ugo]
steps:
  - do: openScene
    name: The stable gate
    description: A guard dozes before a gate of thin planks.
    grid: { width: 14, height: 4 }
    things:
      - { name: Gate, size: 5, material: wood, hollow: true, at: { x: 13, y: 2 }, hidden: false }
  - by: Eva
    do: createCharacter
    character:
      name: Elikki
      corpus: 20
      celeritas: 40
      animus: 40
      arts:
        - { verb: Melee attack, subject: knives, attitude: corpus, value: 20 }
        - { verb: Use, subject: horses, attitude: celeritas, value: 20 }
      items: [{ name: Dagger, size: 3, bonus: 5, art: { verb: Melee attack, subject: knives } }]
  - by: Ugo
    do: createCharacter
    character:
      name: Ferro
      race: Android
      size: 6
      material: iron
      corpus: 45
      celeritas: 15
      animus: 20
      arts: [{ verb: Melee attack, subject: polearms, attitude: corpus, value: 30 }]
      items: [{ name: Halberd, size: 7, bonus: 15, reach: 1, art: { verb: Melee attack, subject: polearms } }]
  - { do: place, what: Elikki, at: { x: 0, y: 1 } }
  - { do: place, what: Ferro, at: { x: 11, y: 2 } }
  - {
      do: addNpcs,
      character: { name: Guard, corpus: 40, celeritas: 30, animus: 30 },
      at: { x: 13, y: 1 },
      hidden: false,
    }
  - { do: startFight }

  # Real percentile dice can be given as they lie, or as the number that they make.
  - { by: Eva, do: run, who: Elikki, to: { x: 12, y: 1 } }
  - { do: attack, who: Guard, target: Elikki, dice: [00 and 0] }
  - { do: endTurn, who: Guard }
  - { by: Ugo, do: attack, who: Ferro, target: Gate, hands: 2, dice: [30] }
  - { by: Ugo, do: attack, who: Ferro, target: Guard, hands: 2, dice: [60 and 0] }
  - { by: Ugo, do: attack, who: Ferro, target: Guard, hands: 2, dice: [00 and 1] }
  - { by: Eva, do: attack, who: Elikki, target: Guard, dice: [20] }
  - { by: Eva, do: attack, who: Elikki, target: Guard, dice: [9] }

  # She lacks the Art that this calls for, so a related one stands in.
  - { do: askForTest, who: [Elikki], attitude: animus, art: { verb: Knowledge, subject: horses } }
  - { by: Eva, do: answer, who: Elikki, dice: [42] }

  - { do: award, who: [Elikki, Ferro], experience: 25 }
  - { by: Eva, do: teach, who: Elikki, pupil: Ferro, art: { verb: Use, subject: horses } }
  - { by: Ugo, do: learn, who: Ferro, dice: [71] }
  - { by: Ugo, do: learn, who: Ferro, dice: [12] }
  - { do: endStory }
