game: moka
sides:
  - name: Heroes
    tactic: melee
    members:
      - character.yaml
  - name: Watch
    tactic: melee
    members:
      - { name: Guard, corpus: 40, celeritas: 30, animus: 30 }
