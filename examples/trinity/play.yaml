# One round of a brawl. A step is the story guide's unless it says `by`, and rolls its own dice unless it gives `dice`.
game: trinity
players: [Ada]
steps:
  - { do: openScene, name: Lantern Wharf, situations: [{ name: River fog, die: d6 }] }
  - by: Ada
    do: createCharacter
    character:
      {
        name: Halla,
        force: 4,
        grace: 2,
        speed: 3,
        physicality: d10,
        intellect: d6,
        sociality: d8,
        resources: [{ name: Brawler, kind: experience, die: d8 }],
        hindrances: [{ name: Never backs down, kind: trouble, die: d8 }],
      }
  - do: addNpcs
    hidden: false
    character: { name: Thug, force: 2, grace: 1, speed: 1, physicality: d6, intellect: d4, sociality: d4 }
  - { do: startChallenge, name: Clear the gangplank, goals: [{ kind: consequence, die: d8 }] }

  - { by: Ada, do: declare, who: Halla, aim: Put him in the river }
  - { do: autoplay }
  - { by: Ada, do: invoke, who: Halla, hindrance: Never backs down }
  - { by: Ada, do: assign, who: Halla, force: [Physicality, Brawler], speed: [River fog] }
  - { do: assign, who: Thug, force: [Never backs down], grace: [Physicality] }
  - { do: roll, who: Thug, dice: [5, 4] }
  - { by: Ada, do: roll, who: Halla, dice: [10, 6, 1] }
  - { by: Ada, do: placeBonus, who: Halla, approach: speed, dice: [2] }
  - { by: Ada, do: spendApproach, who: Halla, approach: speed, which: 4 }
  - { by: Ada, do: keep, who: Halla }
  - { by: Ada, do: cancel, who: Halla, cancels: [{ target: Thug, with: force }] }
  - { do: cancel, who: Thug }
  - by: Ada
    do: resolve
    who: Halla
    narration: She comes out of the fog shoulder first.
    outcomes: [{ kind: consequence, target: Thug, attribute: physicality, name: Soaked, successes: 2 }]
  - { do: suffer, who: Thug, as: consequence }
  - { by: Ada, do: writeSetback, who: Halla, text: The splash brings the watch. }
