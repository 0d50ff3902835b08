# A short story. A step is the Magister's unless it says `by`, and rolls its own dice unless it gives `dice`.
game: cappuccino
players: [Ada]
steps:
  - do: openScene
    name: The airship shed
    description: A very large goose stands between you and your airship.
    objects: [{ name: Sword }]
    extras:
      - { character: { name: Goose, phrases: [{ name: "HONK!" }] }, hidden: false }
  - by: Ada
    do: createCharacter
    character:
      name: Wren
      phrases:
        - { name: "I can fly anything!", rank: signature }
        - { name: "On guard!", needs: [Sword] }
        - { name: "I can swim!" }
        - { name: "I have a plan!" }
        - { name: "Race you!" }
      objects: []
  - { do: usePhrase, who: Goose, phrase: "HONK!" }
  - { do: harm, who: Wren }
  - { do: endTurn }

  - { by: Ada, do: take, who: Wren, object: Sword }
  - { by: Ada, do: putOn, who: Wren, object: Sword }
  - { by: Ada, do: usePhrase, who: Wren, phrase: "I can swim!" }
  # There is no water here. The veto brings Wren's turn back, for one action.
  - { do: veto }
  - { by: Ada, do: usePhrase, who: Wren, phrase: "On guard!", outcome: The goose backs into a bucket. }
  - { do: endTurn }

  - { by: Ada, do: move, who: Wren, to: the airship }
  - { by: Ada, do: askFate, who: Wren, question: "Is there fuel in it?" }
  - { do: weighFate, for: 2, against: 1 }
  - { by: Ada, do: rollFate, dice: [6] }
  - { by: Ada, do: usePhrase, who: Wren, phrase: "I can fly anything!" }
  - { do: endStory }
