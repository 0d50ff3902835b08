game: espresso
name: Moths in the Lighthouse
description: >-
  Science fiction, for edition 26.11. The beacon that guides ships through the rings of Ombra has gone dark, and a liner
  with three thousand sleepers is five hours out. Yours is the only tug in range.
icon: planet
currency: { one: litre, other: litres }
options: { edition: "26.11", points: 12 }

heroes:
  - name: Ilse Marangoz
    icon: pilot
    corpus: 3
    celeritas: 5
    animus: 3
    powers: [{ name: Long limbs of the orbit-born }]
    items: [Bolt pistol, Patched suit]
    background: She owns the tug, apart from the nine tenths that the bank owns.
    secretAim: >-
      A collector has heard that something lives in the rings. One live egg would pay off the tug. Bring one home.
  - name: Tally
    icon: android
    corpus: 6
    celeritas: 2
    animus: 2
    powers: [{ name: Needs no air }, { name: Magnetic feet }]
    items: [Cargo hook, Patched suit]
    background: A cargo android that bought its own contract, and keeps the receipt.
    secretAim: The keeper taught you to read. Whatever he has done, see that the Company never learns of it.
  - name: Doctor Adeyemi
    icon: psychic
    corpus: 2
    celeritas: 2
    animus: 6
    powers: [{ name: Hears other minds, supernatural: true, secret: true }]
    items: [Mesh vest, Wound foam, Hand scanner]
    background: A ship’s doctor who asked for the emptiest route there is, and sleeps badly even here.
    secretAim: >-
      For a week you have heard hundreds of small minds dreaming in the lighthouse. Not one of them must be harmed or
      taken.
  - name: Rusk
    icon: cyborg
    corpus: 4
    celeritas: 4
    animus: 3
    powers: [{ name: Infrared eye }]
    items: [Cutting torch, Patched suit]
    background: He used to strip wrecks, and does not say how they came to be wrecks.
    secretAim: Your daughter is asleep aboard the liner. The lamp must be lit, whatever burns.

items:
  # Weapons. One with two Attitudes serves both in melee and at range.
  - { name: Cargo hook, icon: hook, attitude: corpus, bonus: 2, price: 1 }
  - { name: Shock baton, icon: club, attitude: corpus, bonus: 3, price: 3 }
  - { name: Bolt pistol, icon: pistol, attitude: celeritas, bonus: 2, price: 2 }
  - { name: Pulse rifle, icon: blaster, attitude: celeritas, bonus: 4, price: 6 }
  - { name: Cutting torch, icon: fireball, attitude: [corpus, celeritas], bonus: 2, price: 2 }
  - { name: Ice harpoon, icon: spear, attitude: [corpus, celeritas], bonus: 3, price: 5 }
  # Armour
  - { name: Patched suit, icon: astronaut, armour: 2, price: 1 }
  - { name: Mesh vest, icon: armour, armour: 3, price: 3 }
  - { name: Hard suit, icon: spacesuit, armour: 6, price: 7 }
  # Tools
  - { name: Hand scanner, icon: scanner, attitude: animus, bonus: 2, purpose: searching, price: 2 }
  - { name: Lock spoofer, icon: chip, attitude: celeritas, bonus: 2, purpose: picking locks, price: 2 }
  - { name: Thruster pack, icon: jetpack, attitude: celeritas, bonus: 3, purpose: spacewalking, price: 3 }
  - { name: Multitool, icon: spanner, attitude: animus, bonus: 2, purpose: repairs, price: 1 }
  - { name: Signal lamp, icon: lantern, attitude: animus, bonus: 2, purpose: signalling, price: 1 }
  # Supplies
  - { name: Wound foam, icon: syringe, healing: 4, singleUse: true, price: 1 }
  - { name: Real coffee, icon: coffee, attitude: celeritas, bonus: 2, turns: 3, singleUse: true, price: 4 }
  - { name: Mining charge, icon: bomb, damage: 5, reach: 3, singleUse: true, price: 3 }
  # Found in play
  - { name: Keeper’s pass, icon: key, forSale: false }
  - { name: Moth egg, icon: gem, forSale: false }

npcs:
  - { name: Wrecker, icon: astronaut, corpus: 4, celeritas: 3, animus: 2, items: [Cargo hook], reward: { coins: 1 } }
  - name: Captain Sorrel
    icon: captain
    corpus: 4
    celeritas: 4
    animus: 4
    items: [Cutting torch, Mesh vest, Keeper’s pass]
    reward: { coins: 4, items: [Thruster pack] }
  - { name: Sentry gun, icon: turret, corpus: 2, celeritas: 5, animus: 1 }
  - name: Dispatcher Quaye
    icon: officer
    corpus: 2
    celeritas: 2
    animus: 5
    reward: { coins: 10, text: "The Company’s fee, if the liner gets through." }
  - { name: Till, icon: drone, corpus: 1, celeritas: 4, animus: 4 }
  - { name: Keeper Osei, icon: monk, corpus: 2, celeritas: 2, animus: 6, reward: { items: [Signal lamp] } }
  - { name: Ring moth, icon: crawler, corpus: 5, celeritas: 5, animus: 1, powers: [{ name: Flies in vacuum }] }
  - name: Moth mother
    icon: alien
    corpus: 8
    celeritas: 4
    animus: 5
    powers: [{ name: Flies in vacuum }, { name: Shines like a star, supernatural: true, secret: true }]
    reward: { text: "If her brood is safe, she will fly ahead of the liner." }
  - name: Hygiene unit
    icon: mech
    corpus: 7
    celeritas: 5
    animus: 1
    items: [Cutting torch, Hard suit]
    reward: { text: Its power cell would light the lamp for an hour. }

scenes:
  - name: Aboard the Second Opinion
    icon: spaceship
    description: >-
      The alarm goes off in the middle of dinner. **Dispatcher Quaye** flickers above the table: Farthing Light is dark,
      its keeper does not answer, and the liner *Halcyon* cannot stop.


      Till, the tug’s vending drone, unfolds its shelves hopefully. Ahead, the rings of Ombra fill the window like a
      frozen sea.
    notes: >-
      **The truth.** Ring moths have laid their eggs on the lamp, and the keeper switched it off to spare them. Wreckers
      have since locked him up, and are waiting for the crash.


      Show the work order. A contest of Animus with Quaye gets 2 litres each in advance, and the keeper’s last message,
      which she was told to withhold. Till is the shop.


      Then roll twice on [[Crossing the rings]], for a different hero each time. Take 1 from Hours to the Halcyon for
      each failure, each change of scene and each rest. In this setting, magic is nanotechnology or a gift of the mind.
    grid: null
    npcs:
      - { character: Dispatcher Quaye, side: Ombra, hidden: false }
      - { character: Till, side: Ombra, hidden: false }
    handouts: [Work order, The keeper’s last message]
    rollTables: [Crossing the rings]

  - name: The keeper’s deck
    icon: station
    description: >-
      Another ship is already docked, with its name burnt off. Inside the airlock it is cold and smells of tomato
      plants. Somebody beyond the hatch is playing cards, and betting with things that belong to the *Halcyon*’s
      passengers.
    notes: >-
      Sorrel knows Rusk, and offers a third of the salvage for doing nothing. If she is refused, reveal the sentry gun.
      A test of Animus at the console at I2 turns it off. The wreckers give up when she falls.


      Her pass opens the greenhouse, where the keeper is. So does a duct that a search at B7 finds, with a live cable at
      F10.


      Reveal Osei when they reach him. He comes along, begs them to look before they light the lamp, and teaches them
      his signals: add 1 to The moths’ trust.
    grid:
      width: 14
      height: 10
      theme: stone
      fog: true
      start: { x: 1, y: 5 }
      floors:
        - { x: 0, y: 4, width: 3, height: 3 }
        - { x: 3, y: 1, width: 7, height: 7 }
        - { x: 10, y: 1, width: 3, height: 3 }
        - { x: 10, y: 4, width: 4, height: 4 }
        - { x: 1, y: 7, width: 1, height: 3 }
        - { x: 2, y: 9, width: 10, height: 1 }
        - { x: 11, y: 8, width: 1, height: 1 }
      walls:
        - { from: { x: 1, y: 7 }, to: { x: 0, y: 7 } }
        - { from: { x: 0, y: 7 }, to: { x: 0, y: 4 } }
        - { from: { x: 0, y: 4 }, to: { x: 3, y: 4 } }
        - { from: { x: 3, y: 5 }, to: { x: 3, y: 1 } }
        - { from: { x: 3, y: 1 }, to: { x: 13, y: 1 } }
        - { from: { x: 13, y: 1 }, to: { x: 13, y: 4 } }
        - { from: { x: 10, y: 4 }, to: { x: 14, y: 4 } }
        - { from: { x: 14, y: 4 }, to: { x: 14, y: 8 } }
        - { from: { x: 14, y: 8 }, to: { x: 12, y: 8 } }
        - { from: { x: 12, y: 8 }, to: { x: 12, y: 10 } }
        - { from: { x: 12, y: 10 }, to: { x: 1, y: 10 } }
        - { from: { x: 1, y: 10 }, to: { x: 1, y: 7 } }
        - { from: { x: 3, y: 6 }, to: { x: 3, y: 8 } }
        - { from: { x: 3, y: 8 }, to: { x: 11, y: 8 } }
        - { from: { x: 11, y: 8 }, to: { x: 11, y: 9 } }
        - { from: { x: 11, y: 9 }, to: { x: 2, y: 9 } }
        - { from: { x: 2, y: 9 }, to: { x: 2, y: 7 } }
        - { from: { x: 2, y: 7 }, to: { x: 3, y: 7 } }
        - { from: { x: 10, y: 1 }, to: { x: 10, y: 2 } }
        - { from: { x: 10, y: 3 }, to: { x: 10, y: 5 } }
        - { from: { x: 10, y: 7 }, to: { x: 10, y: 8 } }
        - { from: { x: 10, y: 6 }, to: { x: 10, y: 7 }, window: true }
      doors:
        - { name: Inner hatch, from: { x: 3, y: 5 }, to: { x: 3, y: 6 } }
        - { name: Lift to the lamp, from: { x: 10, y: 2 }, to: { x: 10, y: 3 } }
        - { name: Greenhouse, from: { x: 10, y: 5 }, to: { x: 10, y: 6 }, state: locked, key: Keeper’s pass }
        - { name: Air duct, from: { x: 1, y: 7 }, to: { x: 2, y: 7 }, secret: true }
        - { from: { x: 11, y: 8 }, to: { x: 12, y: 8 }, secret: true }
      props:
        - { kind: crate, at: { x: 0, y: 4 } }
        - { kind: crate, at: { x: 3, y: 7 } }
        - { kind: crate, at: { x: 4, y: 7 } }
        - { kind: crate, at: { x: 9, y: 7 } }
        - { kind: bed, at: { x: 3, y: 1 } }
        - { kind: bookshelf, at: { x: 4, y: 1 } }
        - { kind: table, at: { x: 6, y: 4 } }
        - { kind: table, at: { x: 8, y: 1 } }
        - { kind: chair, at: { x: 5, y: 4 } }
        - { kind: barrel, at: { x: 9, y: 1 } }
        - { kind: stairs, at: { x: 12, y: 2 } }
        - { kind: bush, at: { x: 11, y: 4 } }
        - { kind: bush, at: { x: 12, y: 4 } }
        - { kind: bush, at: { x: 13, y: 4 } }
        - { kind: bush, at: { x: 13, y: 7 } }
        - { kind: tree, at: { x: 13, y: 5 } }
    npcs:
      - { character: Wrecker, count: 3, at: { x: 6, y: 3 }, hidden: false }
      - { character: Captain Sorrel, at: { x: 8, y: 4 }, hidden: false }
      - { character: Sentry gun, at: { x: 9, y: 3 } }
      - { character: Keeper Osei, side: party, at: { x: 12, y: 6 } }
    things:
      - { name: Live cable, trap: { damage: 2 }, at: { x: 5, y: 9 } }
      - { item: Wound foam, at: { x: 12, y: 5 }, hidden: false }
      - { item: Mining charge, at: { x: 5, y: 7 }, hidden: false }

  - name: The lamp room
    icon: lantern
    description: >-
      The great lens is furred with **eggs**, hundreds of them, each with a spark inside. Wings as wide as sails open
      above it, and flash: long, short, long.


      Behind you, two lockers light up. “Contamination detected,” they say pleasantly. “Please stand clear.”
    notes: >-
      Reveal the hygiene units. They make for the eggs, and fight whoever is in their way. The heroes can fight them, or
      stand aside and fight the moths. The moths only defend themselves and the lens.


      Add 1 to The moths’ trust for answering the flashes with a test of Animus, for shielding the eggs, and for
      stopping the units. Take 2 off for a stolen egg or a wounded moth. Roll on [[The moths answer]] whenever somebody
      signals.


      The switch at F2 lights the lamp, and burns the brood. At a trust of 3, the mother offers her own light instead.
    grid:
      width: 11
      height: 11
      theme: stone
      start: { x: 5, y: 7 }
      floors:
        - { x: 3, y: 1, width: 5, height: 1 }
        - { x: 2, y: 2, width: 7, height: 1 }
        - { x: 1, y: 3, width: 9, height: 4 }
        - { x: 2, y: 7, width: 7, height: 1 }
        - { x: 3, y: 8, width: 5, height: 1 }
        - { x: 4, y: 9, width: 3, height: 2 }
      walls:
        - { from: { x: 5, y: 9 }, to: { x: 3, y: 9 } }
        - { from: { x: 3, y: 9 }, to: { x: 3, y: 8 } }
        - { from: { x: 3, y: 8 }, to: { x: 2, y: 8 } }
        - { from: { x: 2, y: 8 }, to: { x: 2, y: 7 } }
        - { from: { x: 2, y: 7 }, to: { x: 1, y: 7 } }
        - { from: { x: 6, y: 9 }, to: { x: 8, y: 9 } }
        - { from: { x: 8, y: 9 }, to: { x: 8, y: 8 } }
        - { from: { x: 8, y: 8 }, to: { x: 9, y: 8 } }
        - { from: { x: 9, y: 8 }, to: { x: 9, y: 7 } }
        - { from: { x: 9, y: 7 }, to: { x: 10, y: 7 } }
        - { from: { x: 4, y: 9 }, to: { x: 4, y: 11 } }
        - { from: { x: 4, y: 11 }, to: { x: 7, y: 11 } }
        - { from: { x: 7, y: 11 }, to: { x: 7, y: 9 } }
        - { from: { x: 1, y: 7 }, to: { x: 1, y: 3 }, window: true }
        - { from: { x: 1, y: 3 }, to: { x: 2, y: 3 }, window: true }
        - { from: { x: 2, y: 3 }, to: { x: 2, y: 2 }, window: true }
        - { from: { x: 2, y: 2 }, to: { x: 3, y: 2 }, window: true }
        - { from: { x: 3, y: 2 }, to: { x: 3, y: 1 }, window: true }
        - { from: { x: 3, y: 1 }, to: { x: 8, y: 1 }, window: true }
        - { from: { x: 8, y: 1 }, to: { x: 8, y: 2 }, window: true }
        - { from: { x: 8, y: 2 }, to: { x: 9, y: 2 }, window: true }
        - { from: { x: 9, y: 2 }, to: { x: 9, y: 3 }, window: true }
        - { from: { x: 9, y: 3 }, to: { x: 10, y: 3 }, window: true }
        - { from: { x: 10, y: 3 }, to: { x: 10, y: 7 }, window: true }
      doors:
        - { name: Lift door, from: { x: 5, y: 9 }, to: { x: 6, y: 9 }, state: open }
      props:
        - { kind: altar, at: { x: 5, y: 4 } }
        - { kind: web, at: { x: 4, y: 4 } }
        - { kind: web, at: { x: 6, y: 4 } }
        - { kind: web, at: { x: 5, y: 5 } }
        - { kind: barrel, at: { x: 1, y: 6 } }
        - { kind: barrel, at: { x: 9, y: 6 } }
        - { kind: crate, at: { x: 2, y: 7 } }
        - { kind: crate, at: { x: 8, y: 7 } }
        - { kind: table, at: { x: 5, y: 1 } }
        - { kind: stairs, at: { x: 5, y: 10 } }
    npcs:
      - { character: Moth mother, at: { x: 5, y: 3 }, hidden: false }
      - { character: Ring moth, count: 2, at: { x: 3, y: 3 }, hidden: false }
      - { character: Ring moth, count: 2, at: { x: 7, y: 3 }, hidden: false }
      - { character: Hygiene unit, side: Ombra, count: 2, at: { x: 8, y: 7 } }
    things: [{ item: Moth egg, at: { x: 6, y: 4 }, hidden: false }]
    rollTables: [The moths answer]

  - name: The Halcyon comes in
    icon: planet
    description: >-
      A star detaches itself from the others, and grows into two kilometres of ship. Her autopilot asks, on every
      channel and for the ninth time, where the gap in the rings is.
    notes: >-
      Each hero says how they help, and makes one test. The liner needs two to succeed. Give +5 if the lamp is lit, +3
      if the moths fly ahead, and +1 for each hour left. With no light and no hours, the tests are at −3.


      If fewer succeed, she still gets through, provided that the tug rams the last iceberg. Ask who stays at the helm.


      Then Quaye calls for a report. Ask what they tell her of the keeper, and what is in their pockets.
    grid: null
    npcs: [{ character: Dispatcher Quaye, side: Ombra, hidden: false }]

handouts:
  - name: Work order
    text: >-
      **Ombra Lights Company. Urgent.**


      1. Relight Farthing Light.

      2. Report whoever is at fault.

      3. Leave any contamination to the hygiene units.


      Fee: **10 litres** each. The Company reminds you that there is no life in the rings, as that would void its
      licence.
  - name: The keeper’s last message
    text: >-
      Osei here. Third request. Please hold all traffic for **two days**.


      I flashed the test pattern last night, long, short, long, and something flashed it back. Then it flashed the
      *next* one.


      There is a ship at the dock. That was quick. Thank you for…

rollTables:
  - name: Crossing the rings
    isPublic: true
    rows:
      - Two icebergs are closing like a door. Test Celeritas to slip between them.
      - A pebble holes the galley. Test Corpus to hold the patch on.
      - A false beacon calls from the wrong side. Test Animus to see through it.
      - Frost jams a thruster. Test Celeritas to spacewalk out to it.
      - The reactor coughs. Test Animus to repair it.
      - Clear space. Something with wings keeps pace for a while, and copies your lights.
  - name: The moths answer
    isPublic: true
    rows:
      - { text: "They repeat the signal, very slowly, as if to a child.", weight: 2 }
      - Their wings show a map of the rings, with the gap marked.
      - They show the keeper’s face, and then a question.
      - They count the eggs aloud in light. It takes some time.
      - One lands on the signaller, and is surprisingly warm.

counters:
  - { name: Hours to the Halcyon, start: 5, max: 5, isPublic: true }
  - { name: The moths’ trust, max: 4 }

translations:
  it:
    Moths in the Lighthouse: Falene nel faro
    ? >-
      Science fiction, for edition 26.11. The beacon that guides ships through the rings of Ombra has gone dark, and a
      liner with three thousand sleepers is five hours out. Yours is the only tug in range.
    : >-
        Fantascienza, per l’edizione 26.11. Il faro che guida le navi tra gli anelli di Ombra si è spento, e
        un’astronave di linea con tremila dormienti è a cinque ore di distanza. Il vostro è l’unico rimorchiatore nei
        paraggi.
    litre: litro
    litres: litri
    Ilse Marangoz: Ilse Marangoz
    She owns the tug, apart from the nine tenths that the bank owns.: >-
      Il rimorchiatore è suo, a parte i nove decimi che sono della banca.
    Long limbs of the orbit-born: Arti lunghi di chi nasce in orbita
    Bolt pistol: Sparabulloni
    Patched suit: Tuta rattoppata
    A collector has heard that something lives in the rings. One live egg would pay off the tug. Bring one home.: >-
      Un collezionista ha saputo che negli anelli vive qualcosa. Un solo uovo vivo ripagherebbe il rimorchiatore.
      Portane a casa uno.
    Tally: Tacca
    A cargo android that bought its own contract, and keeps the receipt.: >-
      Un androide da carico che si è ricomprato il contratto, e conserva la ricevuta.
    Needs no air: Non respira
    Magnetic feet: Piedi magnetici
    Cargo hook: Gancio da carico
    The keeper taught you to read. Whatever he has done, see that the Company never learns of it.: >-
      Il guardiano ti ha insegnato a leggere. Qualunque cosa abbia fatto, la Compagnia non deve venirlo a sapere.
    Doctor Adeyemi: Dottor Adeyemi
    A ship’s doctor who asked for the emptiest route there is, and sleeps badly even here.: >-
      Un medico di bordo che ha chiesto la rotta più deserta che ci sia, e dorme male anche qui.
    Hears other minds: Sente le menti altrui
    Mesh vest: Corpetto in fibra
    Wound foam: Schiuma medica
    Hand scanner: Scanner portatile
    searching: cercare
    ? >-
      For a week you have heard hundreds of small minds dreaming in the lighthouse. Not one of them must be harmed or
      taken.
    : >-
        Da una settimana senti centinaia di piccole menti che sognano nel faro. Nemmeno una deve essere ferita o portata
        via.
    Rusk: Rusk
    He used to strip wrecks, and does not say how they came to be wrecks.: >-
      Un tempo spolpava relitti, e non racconta come diventavano relitti.
    Infrared eye: Occhio a infrarossi
    Cutting torch: Cannello da taglio
    Your daughter is asleep aboard the liner. The lamp must be lit, whatever burns.: >-
      Tua figlia dorme a bordo dell’Alcione. La lampada va accesa, qualunque cosa bruci.
    Shock baton: Manganello elettrico
    Pulse rifle: Fucile a impulsi
    Ice harpoon: Arpione da ghiaccio
    Hard suit: Tuta corazzata
    Lock spoofer: Ingannaserrature
    picking locks: scassinare
    Thruster pack: Zaino a getto
    spacewalking: volare nel vuoto
    Multitool: Multiattrezzo
    repairs: riparare
    Signal lamp: Lampada da segnali
    signalling: segnalare
    Real coffee: Caffè vero
    Mining charge: Carica da miniera
    Keeper’s pass: Tessera del guardiano
    Moth egg: Uovo di falena
    Wrecker: Sciacallo
    Captain Sorrel: Capitana Sorrel
    Sentry gun: Torretta automatica
    Dispatcher Quaye: Operatrice Quaye
    The Company’s fee, if the liner gets through.: Il compenso della Compagnia, se l’Alcione passa.
    Till: Cassa
    Keeper Osei: Guardiano Osei
    Ring moth: Falena degli anelli
    Flies in vacuum: Vola nel vuoto
    Moth mother: Madre delle falene
    Shines like a star: Splende come una stella
    If her brood is safe, she will fly ahead of the liner.: Se la covata è salva, volerà davanti all’Alcione.
    Hygiene unit: Unità di igiene
    Ombra: Ombra
    Its power cell would light the lamp for an hour.: La sua batteria terrebbe accesa la lampada per un’ora.
    Aboard the Second Opinion: A bordo del Secondo Parere
    ? >-
      The alarm goes off in the middle of dinner. **Dispatcher Quaye** flickers above the table: Farthing Light is dark,
      its keeper does not answer, and the liner *Halcyon* cannot stop.


      Till, the tug’s vending drone, unfolds its shelves hopefully. Ahead, the rings of Ombra fill the window like a
      frozen sea.
    : >-
        L’allarme suona a metà della cena. L’**operatrice Quaye** tremola sopra il tavolo: il Faro del Soldo è spento,
        il guardiano non risponde, e l’astronave *Alcione* non può fermarsi.


        Cassa, il drone distributore di bordo, apre speranzoso i suoi scaffali. Davanti a voi gli anelli di Ombra
        riempiono l’oblò come un mare gelato.
    ? >-
      **The truth.** Ring moths have laid their eggs on the lamp, and the keeper switched it off to spare them. Wreckers
      have since locked him up, and are waiting for the crash.


      Show the work order. A contest of Animus with Quaye gets 2 litres each in advance, and the keeper’s last message,
      which she was told to withhold. Till is the shop.


      Then roll twice on [[Crossing the rings]], for a different hero each time. Take 1 from Hours to the Halcyon for
      each failure, each change of scene and each rest. In this setting, magic is nanotechnology or a gift of the mind.
    : >-
        **La verità.** Le falene degli anelli hanno deposto le uova sulla lampada, e il guardiano l’ha spenta per
        risparmiarle. Poi gli sciacalli lo hanno rinchiuso, e ora aspettano lo schianto.


        Mostra l’ordine di servizio. Chi vince un confronto di Animus con Quaye ottiene 2 litri di anticipo a testa e
        l’ultimo messaggio del guardiano, che lei aveva ordine di tacere. Cassa fa da bottega.


        Poi tira due volte su [[Attraverso gli anelli]], ogni volta per un eroe diverso. Togli 1 a «Ore all’arrivo
        dell’Alcione» per ogni fallimento, cambio di scena o riposo. In questa ambientazione la magia è nanotecnologia,
        o un dono della mente.
    The keeper’s deck: Il ponte del guardiano
    ? >-
      Another ship is already docked, with its name burnt off. Inside the airlock it is cold and smells of tomato
      plants. Somebody beyond the hatch is playing cards, and betting with things that belong to the *Halcyon*’s
      passengers.
    : >-
        C’è già un’altra nave attraccata, con il nome cancellato a fuoco. Nella camera stagna fa freddo e c’è odore di
        piante di pomodoro. Oltre il portello qualcuno gioca a carte, e punta cose che appartengono ai passeggeri
        dell’*Alcione*.
    ? >-
      Sorrel knows Rusk, and offers a third of the salvage for doing nothing. If she is refused, reveal the sentry gun.
      A test of Animus at the console at I2 turns it off. The wreckers give up when she falls.


      Her pass opens the greenhouse, where the keeper is. So does a duct that a search at B7 finds, with a live cable at
      F10.


      Reveal Osei when they reach him. He comes along, begs them to look before they light the lamp, and teaches them
      his signals: add 1 to The moths’ trust.
    : >-
        Sorrel conosce Rusk, e offre un terzo del bottino a chi resta a guardare. Se rifiutano, rivela la torretta. La
        spegne una prova di Animus alla console in I2. Gli sciacalli si arrendono quando lei cade.


        La sua tessera apre la serra, dove si trova il guardiano. Ci si arriva anche da un condotto, che trova chi cerca
        in B7, con un cavo scoperto in F10.


        Rivela Osei quando lo raggiungono. Va con loro, li supplica di guardare prima di accendere la lampada, e insegna
        loro i suoi segnali: aggiungi 1 a «Fiducia delle falene».
    Inner hatch: Portello interno
    Lift to the lamp: Ascensore della lampada
    Greenhouse: Serra
    Air duct: Condotto dell’aria
    Live cable: Cavo scoperto
    The lamp room: La sala della lampada
    ? >-
      The great lens is furred with **eggs**, hundreds of them, each with a spark inside. Wings as wide as sails open
      above it, and flash: long, short, long.


      Behind you, two lockers light up. “Contamination detected,” they say pleasantly. “Please stand clear.”
    : >-
        La grande lente è coperta di **uova**, a centinaia, ognuna con una scintilla dentro. Là sopra si aprono ali
        larghe come vele, e lampeggiano: lungo, corto, lungo.


        Alle vostre spalle si illuminano due armadi. «Rilevata contaminazione», dicono con garbo. «Si prega di
        allontanarsi.»
    ? >-
      Reveal the hygiene units. They make for the eggs, and fight whoever is in their way. The heroes can fight them, or
      stand aside and fight the moths. The moths only defend themselves and the lens.


      Add 1 to The moths’ trust for answering the flashes with a test of Animus, for shielding the eggs, and for
      stopping the units. Take 2 off for a stolen egg or a wounded moth. Roll on [[The moths answer]] whenever somebody
      signals.


      The switch at F2 lights the lamp, and burns the brood. At a trust of 3, the mother offers her own light instead.
    : >-
        Rivela le unità di igiene. Puntano alle uova, e combattono chiunque sbarri loro la strada. Gli eroi possono
        affrontarle, oppure farsi da parte e combattere le falene. Le falene difendono solo se stesse e la lente.


        Aggiungi 1 a «Fiducia delle falene» se rispondono ai lampi con una prova di Animus, se proteggono le uova e se
        fermano le unità. Togli 2 per un uovo rubato o una falena ferita. Tira su [[Le falene rispondono]] ogni volta
        che qualcuno fa un segnale.


        L’interruttore in F2 accende la lampada, e brucia la covata. Con la fiducia a 3, la madre offre invece la
        propria luce.
    Lift door: Porta dell’ascensore
    The Halcyon comes in: L’arrivo dell’Alcione
    ? >-
      A star detaches itself from the others, and grows into two kilometres of ship. Her autopilot asks, on every
      channel and for the ninth time, where the gap in the rings is.
    : >-
        Una stella si stacca dalle altre, e cresce fino a diventare due chilometri di nave. Il pilota automatico chiede,
        su tutti i canali e per la nona volta, dov’è il varco tra gli anelli.
    ? >-
      Each hero says how they help, and makes one test. The liner needs two to succeed. Give +5 if the lamp is lit, +3
      if the moths fly ahead, and +1 for each hour left. With no light and no hours, the tests are at −3.


      If fewer succeed, she still gets through, provided that the tug rams the last iceberg. Ask who stays at the helm.


      Then Quaye calls for a report. Ask what they tell her of the keeper, and what is in their pockets.
    : >-
        Ogni eroe dice come aiuta, e fa una prova. All’Alcione servono due prove riuscite. Dai +5 se la lampada è
        accesa, +3 se le falene volano davanti, e +1 per ogni ora rimasta. Senza luce e senza ore, le prove sono a −3.


        Se ne riescono meno la nave passa lo stesso, purché il rimorchiatore speroni l’ultimo blocco di ghiaccio. Chiedi
        chi resta al timone.


        Poi Quaye chiama per il rapporto. Chiedi che cosa le dicono del guardiano, e che cosa hanno in tasca.
    ? >-
      **Ombra Lights Company. Urgent.**


      1. Relight Farthing Light.

      2. Report whoever is at fault.

      3. Leave any contamination to the hygiene units.


      Fee: **10 litres** each. The Company reminds you that there is no life in the rings, as that would void its
      licence.
    : >-
        **Compagnia dei Fari di Ombra. Urgente.**


        1. Riaccendere il Faro del Soldo.

        2. Denunciare il responsabile.

        3. Lasciare ogni contaminazione alle unità di igiene.


        Compenso: **10 litri** a testa. La Compagnia ricorda che negli anelli non c’è vita, perché altrimenti perderebbe
        la concessione.
    Work order: Ordine di servizio
    ? >-
      Osei here. Third request. Please hold all traffic for **two days**.


      I flashed the test pattern last night, long, short, long, and something flashed it back. Then it flashed the
      *next* one.


      There is a ship at the dock. That was quick. Thank you for…
    : >-
        Qui Osei. Terza richiesta. Per favore, fermate il traffico per **due giorni**.


        Ieri notte ho trasmesso la sequenza di prova, lungo, corto, lungo, e qualcosa l’ha ripetuta. Poi ha trasmesso
        quella *successiva*.


        C’è una nave all’attracco. Avete fatto presto. Grazie per…
    The keeper’s last message: L’ultimo messaggio del guardiano
    Crossing the rings: Attraverso gli anelli
    Two icebergs are closing like a door. Test Celeritas to slip between them.: >-
      Due blocchi di ghiaccio si chiudono come una porta. Prova di Celeritas per passarci in mezzo.
    A pebble holes the galley. Test Corpus to hold the patch on.: >-
      Un sassolino buca la cambusa. Prova di Corpus per tenere ferma la toppa.
    A false beacon calls from the wrong side. Test Animus to see through it.: >-
      Un falso radiofaro chiama dalla parte sbagliata. Prova di Animus per non cascarci.
    Frost jams a thruster. Test Celeritas to spacewalk out to it.: >-
      La brina blocca un propulsore. Prova di Celeritas per raggiungerlo volando nel vuoto.
    The reactor coughs. Test Animus to repair it.: Il reattore tossisce. Prova di Animus per ripararlo.
    Clear space. Something with wings keeps pace for a while, and copies your lights.: >-
      Via libera. Qualcosa con le ali vi affianca per un po’, e imita le vostre luci.
    The moths answer: Le falene rispondono
    They repeat the signal, very slowly, as if to a child.: Ripetono il segnale, molto piano, come si fa con un bambino.
    Their wings show a map of the rings, with the gap marked.: >-
      Sulle ali compare una mappa degli anelli, con il varco segnato.
    They show the keeper’s face, and then a question.: Mostrano il volto del guardiano, e poi una domanda.
    They count the eggs aloud in light. It takes some time.: Contano le uova a lampi di luce. Ci vuole un po’.
    One lands on the signaller, and is surprisingly warm.: >-
      Una si posa su chi ha fatto il segnale, ed è sorprendentemente calda.
    Hours to the Halcyon: Ore all’arrivo dell’Alcione
    The moths’ trust: Fiducia delle falene
