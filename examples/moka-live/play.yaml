# `when` sets the clock. `at` says when something happened, if it reached the desk later.
game: moka-live
options: { timeZone: Europe/Rome }
players: [Rita] # the referees
steps:
  - { do: createCharacter, character: { name: Lois, experience: 1, arts: [Magic] } }
  - { do: createCharacter, character: { name: Quill, experience: 3, arts: [Master Cards, Combat (bows)] } }
  - { when: 2027-06-05T13:30+02:00, by: Rita, do: checkIn, who: Lois, weaponChecked: true, briefed: true }
  - { by: Rita, do: checkIn, who: Quill, weaponChecked: true, briefed: true }
  - { when: 2027-06-05T13:40+02:00, do: timeIn }
  - { by: Rita, do: makeCard, who: Quill, title: A green flask, effect: healing, place: The bridge }
  - { by: Rita, do: hit, who: Lois, zone: leftArm, ranged: true, doer: Quill, weapon: bows }
  - { by: Rita, do: call, who: Lois, call: { kind: order, order: Sleep, seconds: 20 }, target: Quill }
  - { by: Rita, do: read, who: Lois, card: A green flask, zone: leftArm }
  - { when: 2027-06-05T14:10+02:00, by: Rita, do: hit, who: Quill, zone: rightLeg, at: 2027-06-05T13:50+02:00 }
  - { when: 2027-06-05T14:30+02:00, do: timeOut }
  - { do: award, who: Lois, also: [Quill], amount: 1 }
