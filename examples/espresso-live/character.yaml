game: espresso-live
name: Ludvig
corpus: 3
celeritas: 2
animus: 5
items: # a card is torn once used, unless it is reusable
  - { name: Magnifying glass, attitude: animus, bonus: 2 }
  - { name: Sword cane, attitude: corpus, bonus: 1, reusable: true }
  - { name: Pocket watch, stealable: false }
