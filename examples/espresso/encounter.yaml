game: espresso
sides:
  - name: Heroes
    tactic: melee
    members:
      - name: Rogar
        corpus: 5
        celeritas: 3
        animus: 2
        items: [{ name: Sword, attitude: corpus, bonus: 2 }]
  - name: Raiders
    tactic: melee
    members:
      - name: Brute
        corpus: 6
        celeritas: 2
        animus: 2
        items: [{ name: Hide, armour: 3 }]
