# Two rooms under fog. The players learn of the second, and of its ghoul, only when the door opens.
game: espresso
players: [Luca]
steps:
  - do: openScene
    name: The crypt
    grid:
      width: 8
      height: 6
      fog: true
      start: { x: 1, y: 1 }
      walls:
        - { from: { x: 4, y: 0 }, to: { x: 4, y: 2 } }
        - { from: { x: 4, y: 3 }, to: { x: 4, y: 6 } }
      doors:
        - { name: Oak door, from: { x: 4, y: 2 }, to: { x: 4, y: 3 }, state: closed }
    npcs:
      - { character: { name: Ghoul, corpus: 4, celeritas: 2, animus: 1 }, at: { x: 7, y: 2 }, hidden: false }
    things:
      - name: Poisoned darts
        at: { x: 4, y: 2 }
        trap: { damage: 1, condition: { name: Poisoned, modifier: -1, turns: 2 } }
  - { by: Luca, do: createCharacter, character: { name: Rogar, corpus: 5, celeritas: 3, animus: 2 } }
  - { by: Luca, do: move, who: Rogar, to: { x: 3, y: 2 } }
  - { by: Luca, do: openDoor, who: Rogar, door: Oak door }
  - do: startFight
  - { by: Luca, do: move, who: Rogar, to: { x: 6, y: 2 } }
  - { by: Luca, do: endTurn, who: Rogar }
  - { do: playTurn, who: Ghoul }
