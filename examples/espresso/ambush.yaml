# Positions put the fight on a grid. A member can be a character file, and can have a tactic of its own.
game: espresso
grid: { width: 14, height: 10 }
sides:
  - name: Travellers
    tactic: focus-weakest
    members:
      - { file: character.yaml, at: { x: 3, y: 5 } }
      - name: Tiber
        corpus: 3
        celeritas: 5
        animus: 2
        items: [{ name: Bow, attitude: celeritas, bonus: 2 }]
        tactic: keep-at-range
        at: { x: 1, y: 5 }
      - name: Odo
        corpus: 4
        celeritas: 2
        animus: 4
        items: [{ name: Mending word, healing: 3, mana: 4, reach: 3 }]
        tactic: heal-when-low
        at: { x: 2, y: 6 }
  - name: Wolves
    tactic: nearest
    members:
      - { name: Wolf, corpus: 5, celeritas: 4, animus: 1, count: 4, at: { x: 12, y: 5 } }
