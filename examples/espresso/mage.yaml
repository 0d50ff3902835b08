game: espresso
edition: "26.11"
name: Ysolde
corpus: 1
celeritas: 1
animus: 5
powers:
  - { name: Night sight }
  - { name: Speaks with the dead, supernatural: true, secret: true }
items:
  - { name: Rowan staff, attitude: animus, bonus: 2 }
  - { name: Padded robe, armour: 3 }
background: She left the college with a staff that was not hers.
