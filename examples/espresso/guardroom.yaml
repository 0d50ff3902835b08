# A hall, a corridor and a guardroom. Everyone finds the way round, and opens doors.
game: espresso
grid:
  width: 14
  height: 10
  start: { x: 1, y: 5 } # where the first side begins
  walls:
    - { from: { x: 5, y: 0 }, to: { x: 5, y: 4 } }
    - { from: { x: 5, y: 6 }, to: { x: 5, y: 10 } }
    - { from: { x: 5, y: 4 }, to: { x: 8, y: 4 } }
    - { from: { x: 5, y: 6 }, to: { x: 8, y: 6 } }
    - { from: { x: 8, y: 0 }, to: { x: 8, y: 4 } }
    - { from: { x: 8, y: 4 }, to: { x: 8, y: 5 }, window: true }
    - { from: { x: 8, y: 6 }, to: { x: 8, y: 10 } }
  doors:
    - { name: Oak door, from: { x: 5, y: 4 }, to: { x: 5, y: 6 } }
    - { name: Grate, from: { x: 8, y: 5 }, to: { x: 8, y: 6 }, state: locked, key: Iron key }
sides:
  - name: Intruders
    tactic: focus-weakest
    members:
      - character.yaml
      - name: Tiber
        corpus: 3
        celeritas: 5
        animus: 2
        items: [{ name: Bow, attitude: celeritas, bonus: 2 }]
        tactic: keep-at-range
      - name: Odo
        corpus: 4
        celeritas: 2
        animus: 4
        items: [{ name: Mending word, healing: 3, mana: 4, reach: 3 }]
        tactic: heal-when-low
  - name: Guards
    tactic: nearest
    members:
      - { name: Jailer, corpus: 5, celeritas: 4, animus: 1, items: [{ name: Iron key }], at: { x: 11, y: 5 } }
      - { name: Guard, corpus: 5, celeritas: 4, animus: 1, count: 3 }
