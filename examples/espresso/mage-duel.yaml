# In edition 26.11, every tactic but `melee` lets a mage improvise spells.
game: espresso
options: { edition: "26.11" }
sides:
  - name: Heroes
    tactic: nearest
    members: [mage.yaml]
  - name: Raiders
    tactic: melee
    members:
      - name: Brute
        corpus: 6
        celeritas: 2
        animus: 2
        items: [{ name: Hide, armour: 3 }]
