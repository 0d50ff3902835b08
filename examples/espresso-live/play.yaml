# `when` sets the clock. `at` says when something happened, if it reached the desk later.
game: espresso-live
options: { timeZone: Europe/Rome }
players: [Rita] # the referees
steps:
  - do: createCharacter
    character:
      { name: Ludvig, corpus: 3, celeritas: 2, animus: 5, items: [{ name: Glass, attitude: animus, bonus: 2 }] }
  - { do: createCharacter, character: { name: Bruno, corpus: 6, celeritas: 2, animus: 2, items: [{ name: Medal }] } }
  - {
      do: writeCard,
      design: { title: The torn letter, attitude: animus, least: 6, text: Meet me at ten., place: Library },
    }
  - { when: 2027-06-05T13:30+02:00, by: Rita, do: checkIn, who: Ludvig, weaponChecked: true, briefed: true }
  - { by: Rita, do: checkIn, who: Bruno, weaponChecked: true, briefed: true }
  - { when: 2027-06-05T13:40+02:00, do: timeIn }
  - { when: 2027-06-05T13:45+02:00, by: Rita, do: read, who: Ludvig, card: The torn letter, items: [Glass] }
  - { by: Rita, do: steal, who: Bruno, item: Medal, doer: Ludvig }
  - {
      when: 2027-06-05T14:10+02:00,
      by: Rita,
      do: contest,
      who: Ludvig,
      against: Bruno,
      attitude: corpus,
      at: 2027-06-05T13:50+02:00,
    }
  - { do: handBack, who: Bruno }
  - { when: 2027-06-05T14:30+02:00, do: timeOut }
