game: trinity
situations:
  - { name: Stacked crates, die: d8 }
sides:
  - name: Heroes
    tactic: balanced
    goal: { kind: consequence, die: d8 } # every opponent has a d8 consequence
    members:
      - character.yaml
  - name: Collectors
    tactic: all-in
    goal: { kind: consequence, die: d8 }
    members:
      - name: Thug
        count: 2
        force: 2
        grace: 1
        speed: 1
        physicality: d6
        intellect: d4
        sociality: d4
        resources:
          - { name: Leg-breaker, kind: experience, die: d6 }
          - { name: Cudgel, kind: material, force: d6 }
