game: trinity
name: Halla
force: 4
grace: 2
speed: 3
physicality: d10
intellect: d6
sociality: d8
determination: 3 # optional
resources:
  - { name: Dockside brawler, kind: experience, die: d10 }
  - { name: Built like a door, kind: personal, die: d8 }
  - { name: Boathook, kind: material, force: d6, grace: d6, purpose: to wound }
  - { name: Flask of brandy, kind: material, die: d6, uses: 2 }
hindrances: # at least one trouble
  - { name: Never backs down, kind: trouble, die: d8 }
