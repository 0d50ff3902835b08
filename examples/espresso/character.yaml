game: espresso
name: Rogar
points: 10 # optional; the Normal budget by default
corpus: 5
celeritas: 3
animus: 2
items: # equipped unless they say otherwise
  - { name: Sword, attitude: corpus, bonus: 2 }
  - { name: Leather coat, armour: 3 }
  - { name: Healing potion, healing: 3, singleUse: true }
