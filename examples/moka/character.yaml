game: moka
name: Elikki
corpus: 20
celeritas: 40
animus: 40
race: Elf # optional, as are size, material and traits; a change is paid for out of the points
size: 5
material: organic
traits:
  - { name: Sees in the dark } # costs 10
  - { name: Cannot lie, flaw: true } # gives 10 back
arts:
  - { verb: Melee attack, subject: knives, attitude: corpus, value: 20 }
  - { verb: Use, subject: horses, attitude: celeritas, value: 20 }
  - { verb: Hide, attitude: celeritas, value: 20 }
  - { verb: Search, attitude: animus, value: 25 }
items: # equipped unless they say otherwise
  - { name: Dagger, size: 3, bonus: 5, hands: 1, art: { verb: Melee attack, subject: knives } }
  - { name: Leather coat, armour: 10, size: 4, material: leather }
