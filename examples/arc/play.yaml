# One page. A step is the GM's unless it says `by`. A panel is named after the character whose act it is.
game: arc
players: [Luca, Marta]
steps:
  - do: openScene
    name: The clock tower
    description: A minute to midnight, and the bell is wired to a keg of powder.
    factors: [{ name: Slick tiles, value: 1 }]
  - by: Luca
    do: createCharacter
    character:
      name: Vesna
      characteristics: [{ name: Coordination, rank: 2 }, { name: Reckless, rank: -1 }, { name: Raised in a circus }]
  - by: Marta
    do: createCharacter
    character: { name: Tobias, characteristics: [{ name: Physique, rank: 3 }, { name: Soft heart }] }
  - do: addNpcs
    character: { name: Bell-ringer, importance: Ordinary, characteristics: [{ name: Physique, rank: 2 }] }

  - by: Luca
    do: declare
    who: Vesna
    text: I run up the roof to the belfry.
    helps: [Coordination, Raised in a circus]
    hinders: [Reckless]
  - { do: rule, panel: Vesna, base: Hard, factors: [{ name: Slick tiles }] }

  # The hidden bell-ringer cuts in, so his panel is settled first.
  - { by: Marta, do: declare, who: Tobias, text: I reach for the fuse. }
  - {
      do: declare,
      who: Bell-ringer,
      text: Not so fast!,
      helps: [Physique],
      target: Tobias,
      aim: Wound,
      cutsInto: Tobias,
    }
  - { by: Marta, do: resist, panel: Bell-ringer, helps: [Physique] }
  - { do: rule, panel: Bell-ringer }
  - { do: decree, panel: Tobias, verdict: trivial }

  - { by: Luca, do: declare, who: Vesna, helps: [Coordination], target: Bell-ringer, opening: Tangled in the rope }
  - { do: rule, panel: Vesna, opposing: { helps: [Physique] }, secret: true }

  # Cards are played by their places in the hand, from 1 to 4.
  - { do: setOptions, options: { randomiser: cards } }
  - {
      by: Marta,
      do: declare,
      who: Tobias,
      text: I roar at him.,
      helps: [Physique],
      target: Bell-ringer,
      aim: Scare off,
    }
  - { do: rule, panel: Tobias, attribute: Physique, opposing: { helps: [Physique] } }
  - { by: Marta, do: playCards, panel: Tobias, cards: [1, 2, 3] }
  - { do: playCards, panel: Tobias, cards: [] }
  - { do: caption, panel: Tobias, text: Midnight passes in silence. }
