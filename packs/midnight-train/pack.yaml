# A default pack. Stored tables hold its scene ids and its texts, which are translated by exact match.
game: moka
name: The Midnight Train
description: >-
  A night train is stopped on a mountain pass, with brigands on the line and a giant at the viaduct. Its passengers come
  in all sizes, and so does what they have to break.
icon: train

heroes:
  - name: Ottavia
    icon: guard
    corpus: 45
    celeritas: 25
    animus: 30
    arts:
      - { verb: Melee attack, subject: swords, attitude: corpus, value: 30 }
      - { verb: Climb, attitude: corpus, value: 15 }
      - { verb: Drive, subject: trains, attitude: celeritas, value: 20 }
      - { verb: Acrobatics, attitude: celeritas, value: 5 }
      - { verb: Observe, attitude: animus, value: 15 }
      - { verb: Diplomacy, attitude: animus, value: 15 }
    items: [Sword, Greatcoat]
    background: A railway guard who has never lost a parcel, and does not mean to start with a whole train.
    secretAim: >-
      One more late arrival and the line will be closed. Get the train through, and leave behind whoever slows it down.
  - name: Pell
    icon: fairy
    race: Sprite
    size: 3
    traits: [{ name: Wings }, { name: Burnt by cold iron, flaw: true, supernatural: true }]
    corpus: 10
    celeritas: 50
    animus: 30
    arts:
      - { verb: Jump, attitude: corpus, value: 10 }
      - { verb: Ranged attack, subject: darts, attitude: celeritas, value: 25 }
      - { verb: Hide, attitude: celeritas, value: 15 }
      - { verb: Use, subject: locks, attitude: celeritas, value: 10 }
      - { verb: Search, attitude: animus, value: 20 }
      - { verb: Deceive, attitude: animus, value: 10 }
    items: [Blowpipe, Lockpicks]
    background: A stowaway the size of a teapot, to whom everything is a large target.
    secretAim: The iron rails are poisoning your hill. Let the passengers get home, but let this be the last train.
  - name: Old Boiler
    icon: robot
    race: Automaton
    size: 6
    material: iron
    traits: [{ name: Clanks with every step, flaw: true }]
    corpus: 50
    celeritas: 20
    animus: 20
    arts:
      - { verb: Melee attack, subject: clubs, attitude: corpus, value: 25 }
      - { verb: Craft, subject: engines, attitude: corpus, value: 25 }
      - { verb: Use, subject: engines, attitude: celeritas, value: 20 }
      - { verb: Listen, attitude: animus, value: 20 }
    items: [Sledgehammer]
    background: Built to shovel coal. Forty years on, it has begun to have opinions.
    secretAim: You know what it is to be owned. Free anyone whom you find in chains, however long it takes.
  - name: Zelinda
    icon: witch
    corpus: 15
    celeritas: 25
    animus: 60
    arts:
      - { verb: Resist, subject: cold, attitude: corpus, value: 15 }
      - { verb: Move silently, attitude: celeritas, value: 15 }
      - { verb: Use, subject: horses, attitude: celeritas, value: 10 }
      - { verb: Knowledge, subject: magic, attitude: animus, value: 30 }
      - { verb: Language, subject: Giant, attitude: animus, value: 20 }
      - { verb: Search, attitude: animus, value: 10 }
    items: [Steam jet, Mend, Bandage]
    background: A weather witch, travelling second class to a storm that she has been invited to.
    secretAim: >-
      You sold the Baroness the spell that binds a giant. Get her watch, which holds it, before anyone reads your name
      inside.
  - name: Corvin
    icon: cat
    race: Cat folk
    traits: [{ name: Sees in the dark }, { name: Dreads water, flaw: true }]
    corpus: 25
    celeritas: 45
    animus: 30
    arts:
      - { verb: Melee attack, subject: claws, attitude: corpus, value: 15 }
      - { verb: Climb, attitude: corpus, value: 10 }
      - { verb: Ranged attack, subject: pistols, attitude: celeritas, value: 25 }
      - { verb: Pickpocket, attitude: celeritas, value: 20 }
      - { verb: Deceive, attitude: animus, value: 20 }
      - { verb: Listen, attitude: animus, value: 10 }
    items: [Pistol]
    background: A card player who always lands on his feet, usually just outside the town.
    secretAim: You owe the Baroness 300 coins. She will forget them if she gets away tonight.

items:
  # Weapons
  - { name: Dagger, icon: dagger, art: { verb: Melee attack, subject: knives }, bonus: 5, size: 3, material: iron }
  - { name: Cudgel, icon: club, art: { verb: Melee attack, subject: clubs }, bonus: 5, size: 4 }
  - { name: Sword, icon: sword, art: { verb: Melee attack, subject: swords }, bonus: 10, size: 4, material: iron }
  - { name: Boarding axe, icon: axe, art: { verb: Melee attack, subject: axes }, bonus: 15, size: 4, material: iron }
  - name: Sledgehammer
    icon: hammer
    art: { verb: Melee attack, subject: clubs }
    bonus: 10
    size: 6
    hands: 2
    material: iron
  - name: Halberd
    icon: halberd
    art: { verb: Melee attack, subject: polearms }
    bonus: 25
    reach: 1
    size: 7
    hands: 2
  - { name: Sling, icon: sling, art: { verb: Ranged attack, subject: slings }, bonus: 5, size: 3, material: leather }
  - { name: Blowpipe, icon: flute, art: { verb: Ranged attack, subject: darts }, bonus: 10, size: 2, hollow: true }
  - { name: Pistol, icon: pistol, art: { verb: Ranged attack, subject: pistols }, bonus: 15, size: 3, material: iron }
  - { name: Bow, icon: bow, art: { verb: Ranged attack, subject: bows }, bonus: 10, size: 5, hands: 2 }
  - { name: Crossbow, icon: crossbow, art: { verb: Ranged attack, subject: crossbows }, bonus: 20, size: 5, hands: 2 }
  # Armour
  - { name: Greatcoat, icon: coat, armour: 5, size: 5, material: fabric, hollow: true }
  - { name: Stoker’s apron, icon: cloth, armour: 10, size: 4, material: leather }
  - { name: Shield, icon: shield, armour: 15, size: 4 }
  - { name: Cuirass, icon: armour, armour: 30, size: 4, material: iron, hollow: true }
  # Tools
  - { name: Rope and hook, icon: hook, art: { verb: Climb }, bonus: 5, size: 4, material: fabric }
  - { name: Lockpicks, icon: lockpicks, art: { verb: Use, subject: locks }, bonus: 5, size: 3, material: iron }
  - { name: Spanner, icon: spanner, art: { verb: Craft, subject: engines }, bonus: 5, size: 3, material: iron }
  - { name: Lantern, icon: lantern, art: { verb: Search }, bonus: 5, size: 3, material: glass, hollow: true }
  - { name: Spyglass, icon: spyglass, art: { verb: Observe }, bonus: 10, size: 3, material: glass }
  - { name: Grimoire, icon: book, art: { verb: Knowledge, subject: magic }, bonus: 10, size: 3, material: leather }
  # Supplies
  - { name: Bandage, icon: bandage, healing: 10, singleUse: true, size: 2, material: fabric }
  - { name: Tonic, icon: potion, healing: 30, singleUse: true, size: 2, material: glass, hollow: true }
  - name: Ristretto
    icon: coffee
    attitude: celeritas
    bonus: 10
    turns: 2
    singleUse: true
    size: 2
    material: glass
  - { name: Blasting stick, icon: bomb, damage: 40, reach: 2, singleUse: true, size: 3 }
  # Spells
  - { name: Cinder, icon: fireball, damage: 10, reach: 1, mana: 3 }
  - name: Steam jet
    icon: smoke
    damage: 20
    reach: 1
    mana: 4
    test: true
    art: { verb: Knowledge, subject: magic }
  - name: Thunderclap
    icon: lightning
    damage: 40
    reach: 3
    mana: 8
    test: true
    art: { verb: Knowledge, subject: magic }
  - { name: Mend, icon: heart, healing: 15, mana: 4 }
  - { name: Ox heart, icon: gauntlet, attitude: corpus, bonus: 10, turns: 2, mana: 4 }
  - name: Frostbite
    icon: frost
    attitude: corpus
    bonus: -20
    turns: 2
    reach: 2
    mana: 5
    test: true
    art: { verb: Knowledge, subject: magic }
  - { name: Featherfall, icon: feather, effect: falls as slowly as a leaf, turns: 1, mana: 2 }
  # Found in play
  - { name: The Baroness’s watch, icon: watch, size: 2, material: iron, forSale: false }

npcs:
  - name: Brigand
    icon: bandit
    corpus: 30
    celeritas: 25
    animus: 15
    arts: [{ verb: Melee attack, subject: knives, attitude: corpus, value: 15 }]
    items: [Dagger]
    reward: { coins: 3, experience: 5 }
  - name: Sharpshooter
    icon: gunner
    corpus: 20
    celeritas: 35
    animus: 25
    arts:
      - { verb: Ranged attack, subject: bows, attitude: celeritas, value: 15 }
      - { verb: Hide, attitude: celeritas, value: 20 }
    items: [Bow, Blasting stick]
    reward: { coins: 5, experience: 10 }
  - name: Halberdier
    icon: pikeman
    corpus: 35
    celeritas: 20
    animus: 20
    arts: [{ verb: Melee attack, subject: polearms, attitude: corpus, value: 20 }]
    items: [Halberd, Cuirass]
  - name: Signalman
    icon: peasant
    corpus: 20
    celeritas: 20
    animus: 50
    arts: [{ verb: Language, subject: Giant, attitude: animus, value: 40 }]
  - name: Soot imp
    icon: imp
    race: Imp
    size: 2
    corpus: 20
    celeritas: 45
    animus: 10
    arts: [{ verb: Melee attack, subject: claws, attitude: corpus, value: 10 }]
    reward: { experience: 5, text: "If it is spared, it moves into the firebox and doubles the steam." }
  - name: Wolf
    icon: wolf
    race: Wolf
    size: 4
    corpus: 35
    celeritas: 50
    animus: 10
    arts:
      - { verb: Melee attack, subject: fangs, attitude: corpus, value: 15 }
      - { verb: Listen, attitude: animus, value: 10 }
  - name: Frost wraith
    icon: ghost
    race: Wraith
    material: glass
    corpus: 10
    celeritas: 30
    animus: 50
    traits: [{ name: Walks on air, supernatural: true }]
    arts: [{ verb: Knowledge, subject: magic, attitude: animus, value: 20 }]
    items: [Steam jet, Frostbite]
  - name: Baroness
    icon: queen
    corpus: 40
    celeritas: 40
    animus: 45
    arts:
      - { verb: Melee attack, subject: swords, attitude: corpus, value: 20 }
      - { verb: Deceive, attitude: animus, value: 30 }
    items: [Sword, Greatcoat]
  - name: Gargoyle
    icon: gargoyle
    race: Gargoyle
    size: 4
    material: stone
    corpus: 40
    celeritas: 15
    animus: 10
    arts: [{ verb: Melee attack, subject: claws, attitude: corpus, value: 15 }]
    reward: { experience: 10 }
  - name: Hill giant
    icon: giant
    race: Giant
    size: 8
    corpus: 65
    celeritas: 15
    animus: 15
    arts:
      - { verb: Melee attack, subject: fists, attitude: corpus, value: 20 }
      - { verb: Resist, subject: cold, attitude: corpus, value: 40 }
    reward: { experience: 30, text: "Once free, he holds up the viaduct while the train crosses." }

scenes:
  - id: builtIn.cutting
    name: The blocked cutting
    icon: mountain
    description: >-
      The night train over the pass has screamed to a halt. A barricade lies across the rails, and the people who built
      it are climbing down with knives. Something small and sooty is already making for the engine.
    notes: >-
      A sharpshooter lies in the rocks at H1. Reveal her when the first brigand falls, or let a search find her. The
      train cannot go on until the barricade is broken. The orders at B3 point to the next scene. The door of the
      brigands’ den can be picked or broken.
    grid:
      width: 11
      height: 7
      theme: cave
      fog: true
      start: { x: 3, y: 5 }
      floors:
        - { x: 2, y: 0, width: 6, height: 1 }
        - { x: 1, y: 1, width: 7, height: 5 }
        - { x: 2, y: 6, width: 5, height: 1 }
        - { x: 8, y: 2, width: 2, height: 4 }
      walls:
        - { from: { x: 2, y: 0 }, to: { x: 2, y: 1 } }
        - { from: { x: 2, y: 1 }, to: { x: 1, y: 1 } }
        - { from: { x: 1, y: 1 }, to: { x: 1, y: 6 } }
        - { from: { x: 1, y: 6 }, to: { x: 2, y: 6 } }
        - { from: { x: 2, y: 6 }, to: { x: 2, y: 7 } }
        - { from: { x: 8, y: 0 }, to: { x: 8, y: 4 } }
        - { from: { x: 8, y: 2 }, to: { x: 10, y: 2 } }
        - { from: { x: 10, y: 2 }, to: { x: 10, y: 6 } }
        - { from: { x: 10, y: 6 }, to: { x: 7, y: 6 } }
        - { from: { x: 7, y: 6 }, to: { x: 7, y: 7 } }
        - { from: { x: 8, y: 5 }, to: { x: 8, y: 6 } }
      doors:
        - { name: Door of the den, from: { x: 8, y: 4 }, to: { x: 8, y: 5 }, state: locked }
      props:
        - { kind: rock, at: { x: 6, y: 0 } }
        - { kind: rock, at: { x: 7, y: 1 } }
        - { kind: rock, at: { x: 1, y: 5 } }
        - { kind: rock, at: { x: 6, y: 6 } }
        - { kind: bush, at: { x: 1, y: 1 } }
        - { kind: bush, at: { x: 7, y: 5 } }
        - { kind: bush, at: { x: 2, y: 6 } }
        - { kind: fire, at: { x: 9, y: 3 } }
        - { kind: chest, at: { x: 9, y: 2 } }
        - { kind: bed, at: { x: 9, y: 5 } }
        - { kind: barrel, at: { x: 8, y: 5 } }
    npcs:
      - { character: Brigand, count: 2, at: { x: 3, y: 2 }, hidden: false }
      - { character: Soot imp, at: { x: 6, y: 3 }, hidden: false }
      - { character: Sharpshooter, at: { x: 7, y: 0 } }
    things:
      - { name: Barricade, size: 7, material: wood, hollow: true, at: { x: 4, y: 1 }, hidden: false }
      - name: Sealed orders
        text: “Hold the train until midnight. The giant will see to the viaduct.”
        at: { x: 1, y: 2 }
      - { item: Tonic, at: { x: 6, y: 5 }, hidden: false }
      - { item: Blasting stick, at: { x: 8, y: 2 }, hidden: false }
    handouts: [The timetable]
    rollTables: [A passenger leans out, Reinforcements for four heroes or more]

  - id: builtIn.halt
    name: The signalman’s hut
    icon: house
    description: >-
      The engine needs three hours to raise steam again. The old signalman has a stove, a pot of coffee, a locked
      strongbox that is not his, and a great deal to say about giants.
    notes: >-
      No grid here, and no fight unless the wolves smell supper. Award everyone 20 experience, the signalman too: he
      will teach Language, Giant to anyone who asks. The strongbox opens to Use, locks at −10, or to enough blows. It
      holds a blasting stick.
    grid: null
    npcs: [{ character: Signalman, side: party, hidden: false }, { character: Wolf, count: 2 }]
    things: [{ name: Strongbox, size: 4, material: iron, hollow: true, hidden: false }, { item: Blasting stick }]
    handouts: [Giant for travellers]
    rollTables: [Each hour at the hut]

  - id: builtIn.viaduct
    name: The viaduct
    icon: bridge
    description: >-
      A giant stands by the middle pier with his fists raised. Baroness Robusta, who owns the mule road and would like
      the railway gone, holds his chain and a pocket watch.
    notes: >-
      The giant reaches two spaces. He strikes the pier until someone hurts him, and if it breaks, the line is lost.
      Break his chain, or win a contest of Animus in Giant, and he changes sides. The gargoyle wakes in round 2. When
      the Baroness falls or yields, end the story in success.
    grid:
      width: 11
      height: 9
      theme: forest
      start: { x: 5, y: 6 }
      floors:
        - { x: 1, y: 1, width: 8, height: 6 }
        - { x: 9, y: 2, width: 1, height: 4 }
        - { x: 3, y: 7, width: 5, height: 1 }
        - { x: 4, y: 8, width: 3, height: 1 }
      walls:
        - { from: { x: 4, y: 9 }, to: { x: 4, y: 8 } }
        - { from: { x: 4, y: 8 }, to: { x: 3, y: 8 } }
        - { from: { x: 3, y: 8 }, to: { x: 3, y: 7 } }
        - { from: { x: 3, y: 7 }, to: { x: 1, y: 7 } }
        - { from: { x: 1, y: 7 }, to: { x: 1, y: 1 } }
        - { from: { x: 1, y: 1 }, to: { x: 9, y: 1 } }
        - { from: { x: 9, y: 1 }, to: { x: 9, y: 2 } }
        - { from: { x: 9, y: 2 }, to: { x: 10, y: 2 } }
        - { from: { x: 10, y: 2 }, to: { x: 10, y: 6 } }
        - { from: { x: 10, y: 6 }, to: { x: 9, y: 6 } }
        - { from: { x: 9, y: 6 }, to: { x: 9, y: 7 } }
        - { from: { x: 9, y: 7 }, to: { x: 8, y: 7 } }
        - { from: { x: 8, y: 7 }, to: { x: 8, y: 8 } }
        - { from: { x: 8, y: 8 }, to: { x: 7, y: 8 } }
        - { from: { x: 7, y: 8 }, to: { x: 7, y: 9 } }
      props:
        - { kind: tree, at: { x: 8, y: 1 } }
        - { kind: tree, at: { x: 1, y: 6 } }
        - { kind: tree, at: { x: 9, y: 5 } }
        - { kind: bush, at: { x: 3, y: 7 } }
        - { kind: bush, at: { x: 8, y: 6 } }
        - { kind: rock, at: { x: 2, y: 5 } }
        - { kind: rock, at: { x: 9, y: 2 } }
        - { kind: fire, at: { x: 8, y: 3 } }
        - { kind: bones, at: { x: 7, y: 7 } }
    npcs:
      - { character: Hill giant, at: { x: 4, y: 2 }, hidden: false }
      - character:
          name: Baroness Robusta
          corpus: 40
          celeritas: 40
          animus: 45
          arts:
            - { verb: Melee attack, subject: swords, attitude: corpus, value: 20 }
            - { verb: Deceive, attitude: animus, value: 30 }
          items: [Sword, Greatcoat]
        icon: queen
        at: { x: 7, y: 2 }
        hidden: false
        reward: { coins: 50, experience: 20, items: [The Baroness’s watch] }
      - { character: Gargoyle, at: { x: 1, y: 4 } }
    things:
      - { name: Middle pier, size: 9, material: stone, at: { x: 1, y: 1 }, hidden: false }
      - { name: Giant’s chain, size: 2, material: iron, at: { x: 6, y: 2 }, hidden: false }
    rollTables: [Reinforcements for four heroes or more]

handouts:
  - name: The timetable
    text: |-
      **Night service over the pass**

      - Low Town, 19:00
      - The cutting, 20:10
      - Signalman’s hut, on request
      - The viaduct, 21:00

      *When the train is late, tickets are valid on the Robusta Mule Line, for a supplement.*
  - name: Giant for travellers
    text: |-
      Speak slowly, and from a safe distance.

      - **Hoom**: good evening
      - **Hoom ba**: who did this to you?
      - **Gronna**: friend
      - **Gronna-gronna**: lunch

      *Take care not to repeat yourself.*

rollTables:
  - name: A passenger leans out
    isPublic: true
    rows:
      - A colonel shouts advice. The next hero to follow it has +10.
      - "A child points at the rocks: “Why is that lady lying down?”"
      - A nun throws a hatbox, and deals a brigand 5 damage.
      - A salesman offers the shop’s wares through the window, for after the fight.
  - name: Each hour at the hut
    rows:
      - text: >-
          A boom rolls down the valley. Add 1 to Blows to the pier: it starts the next scene with 20 damage for each.
        weight: 2
      - The signalman recalls that the giant used to wave at the trains, before he had a chain.
      - The signalman mentions that the viaduct has one more gargoyle than it was built with.
      - The sausages catch. Reveal the wolves, unless someone passes a test of Celeritas.
      - Snow, coffee and quiet. Everyone may rest.
  - name: Reinforcements for four heroes or more
    rows:
      - Two halberdiers in the Baroness’s livery ride up on mules.
      - A halberdier uncorks a flask, and a frost wraith pours out.

counters:
  - { name: Blows to the pier, max: 3 }

translations:
  it:
    The Midnight Train: Il treno di mezzanotte
    ? >-
      A night train is stopped on a mountain pass, with brigands on the line and a giant at the viaduct. Its passengers
      come in all sizes, and so does what they have to break.
    : >-
        Un treno notturno è fermo su un valico, con i briganti sui binari e un gigante al viadotto. I passeggeri sono di
        ogni taglia, e così anche le cose che dovranno rompere.
    Ottavia: Ottavia
    A railway guard who has never lost a parcel, and does not mean to start with a whole train.: >-
      Una guardia ferroviaria che non ha mai perso un pacco, e non intende cominciare con un treno intero.
    Sword: Spada
    Greatcoat: Pastrano
    One more late arrival and the line will be closed. Get the train through, and leave behind whoever slows it down.: >-
      Ancora un ritardo e la linea verrà chiusa. Fa’ passare il treno, e lascia a terra chi lo rallenta.
    Pell: Pell
    A stowaway the size of a teapot, to whom everything is a large target.: >-
      Viaggia senza biglietto ed è grande come una teiera: qualsiasi cosa è un bersaglio grosso.
    Sprite: Folletto
    Wings: Ali
    Burnt by cold iron: Il ferro freddo brucia
    Blowpipe: Cerbottana
    Lockpicks: Grimaldelli
    The iron rails are poisoning your hill. Let the passengers get home, but let this be the last train.: >-
      Le rotaie di ferro avvelenano la tua collina. Che i passeggeri tornino a casa, ma che questo sia l’ultimo treno.
    Old Boiler: Vecchia Caldaia
    Built to shovel coal. Forty years on, it has begun to have opinions.: >-
      È nata per spalare carbone. Dopo quarant’anni, ha cominciato ad avere delle opinioni.
    Automaton: Automa
    Clanks with every step: Sferraglia a ogni passo
    Sledgehammer: Mazza da fabbro
    You know what it is to be owned. Free anyone whom you find in chains, however long it takes.: >-
      Sai che cosa vuol dire avere un padrone. Libera chiunque trovi in catene, ci volesse tutta la notte.
    Zelinda: Zelinda
    A weather witch, travelling second class to a storm that she has been invited to.: >-
      Una strega del tempo, in viaggio in seconda classe verso una tempesta a cui è stata invitata.
    Steam jet: Getto di vapore
    Mend: Guarigione
    Bandage: Benda
    ? >-
      You sold the Baroness the spell that binds a giant. Get her watch, which holds it, before anyone reads your name
      inside.
    : >-
        Hai venduto tu alla baronessa l’incantesimo che lega un gigante. Sta nel suo orologio: prendilo prima che
        qualcuno ci legga dentro il tuo nome.
    Corvin: Corvino
    A card player who always lands on his feet, usually just outside the town.: >-
      Un giocatore di carte che cade sempre in piedi, di solito appena fuori città.
    Cat folk: Popolo dei gatti
    Sees in the dark: Vede al buio
    Dreads water: Ha il terrore dell’acqua
    Pistol: Pistola
    You owe the Baroness 300 coins. She will forget them if she gets away tonight.: >-
      Devi 300 denari alla baronessa. Se stanotte riesce a scappare, se ne dimenticherà.
    Dagger: Pugnale
    Cudgel: Randello
    Boarding axe: Ascia d’arrembaggio
    Halberd: Alabarda
    Sling: Fionda
    Bow: Arco
    Crossbow: Balestra
    Stoker’s apron: Grembiule da fuochista
    Shield: Scudo
    Cuirass: Corazza
    Rope and hook: Corda e rampino
    Spanner: Chiave inglese
    Lantern: Lanterna
    Spyglass: Cannocchiale
    Grimoire: Grimorio
    Tonic: Tonico
    Ristretto: Ristretto
    Blasting stick: Candelotto
    Cinder: Tizzone
    Thunderclap: Tuono
    Ox heart: Cuore di toro
    Frostbite: Morso del gelo
    Featherfall: Passo di piuma
    falls as slowly as a leaf: cade piano come una foglia
    The Baroness’s watch: Orologio della baronessa
    Brigand: Brigante
    Sharpshooter: Tiratrice scelta
    Halberdier: Alabardiere
    Signalman: Casellante
    Soot imp: Diavoletto di fuliggine
    Imp: Diavoletto
    If it is spared, it moves into the firebox and doubles the steam.: >-
      Se viene risparmiato, si trasferisce nel focolare e raddoppia il vapore.
    Wolf: Lupo
    Frost wraith: Spettro del gelo
    Wraith: Spettro
    Walks on air: Cammina sull’aria
    Baroness: Baronessa
    Gargoyle: Gargolla
    Hill giant: Gigante di collina
    Giant: Gigante
    Once free, he holds up the viaduct while the train crosses.: >-
      Una volta libero, regge il viadotto mentre passa il treno.
    The blocked cutting: La trincea sbarrata
    ? >-
      The night train over the pass has screamed to a halt. A barricade lies across the rails, and the people who built
      it are climbing down with knives. Something small and sooty is already making for the engine.
    : >-
        Il treno notturno del valico si è fermato con uno stridio. Una barricata sbarra i binari, e chi l’ha costruita
        sta scendendo con i coltelli in mano. Qualcosa di piccolo e fuligginoso punta già verso la locomotiva.
    ? >-
      A sharpshooter lies in the rocks at H1. Reveal her when the first brigand falls, or let a search find her. The
      train cannot go on until the barricade is broken. The orders at B3 point to the next scene. The door of the
      brigands’ den can be picked or broken.
    : >-
        Una tiratrice scelta è appostata tra le rocce in H1. Rivelala quando cade il primo brigante, o lascia che la
        trovi chi cerca. Il treno non riparte finché la barricata è in piedi. Gli ordini in B3 portano alla scena
        successiva. La porta del covo dei briganti si può scassinare o sfondare.
    Door of the den: Porta del covo
    Barricade: Barricata
    Sealed orders: Ordini sigillati
    “Hold the train until midnight. The giant will see to the viaduct.”: >-
      «Trattenete il treno fino a mezzanotte. Al viadotto penserà il gigante.»
    The signalman’s hut: Il casello
    ? >-
      The engine needs three hours to raise steam again. The old signalman has a stove, a pot of coffee, a locked
      strongbox that is not his, and a great deal to say about giants.
    : >-
        Alla locomotiva servono tre ore per tornare in pressione. Il vecchio casellante ha una stufa, una caffettiera,
        una cassaforte chiusa che non è sua, e moltissimo da dire sui giganti.
    ? >-
      No grid here, and no fight unless the wolves smell supper. Award everyone 20 experience, the signalman too: he
      will teach Language, Giant to anyone who asks. The strongbox opens to Use, locks at −10, or to enough blows. It
      holds a blasting stick.
    : >-
        Qui niente griglia, e niente scontri, a meno che i lupi non fiutino la cena. Assegna 20 punti esperienza a
        tutti, anche al casellante: insegnerà «Lingua, gigantese» a chi glielo chiede. La cassaforte si apre con «Usare,
        serrature» a −10, o a forza di colpi. Contiene un candelotto.
    Strongbox: Cassaforte
    The viaduct: Il viadotto
    ? >-
      A giant stands by the middle pier with his fists raised. Baroness Robusta, who owns the mule road and would like
      the railway gone, holds his chain and a pocket watch.
    : >-
        Accanto al pilone centrale c’è un gigante con i pugni alzati. La baronessa Robusta, che possiede la mulattiera e
        vorrebbe veder sparire la ferrovia, tiene in mano la sua catena e un orologio da tasca.
    ? >-
      The giant reaches two spaces. He strikes the pier until someone hurts him, and if it breaks, the line is lost.
      Break his chain, or win a contest of Animus in Giant, and he changes sides. The gargoyle wakes in round 2. When
      the Baroness falls or yields, end the story in success.
    : >-
        Il gigante arriva a due caselle. Colpisce il pilone finché qualcuno non lo ferisce, e se il pilone cede la linea
        è perduta. Chi spezza la catena, o vince un confronto di Animus in gigantese, gli fa cambiare schieramento. La
        gargolla si sveglia al round 2. Quando la baronessa cade o si arrende, chiudi la storia con una vittoria.
    Baroness Robusta: Baronessa Robusta
    Middle pier: Pilone centrale
    Giant’s chain: Catena del gigante
    ? |-
      **Night service over the pass**

      - Low Town, 19:00
      - The cutting, 20:10
      - Signalman’s hut, on request
      - The viaduct, 21:00

      *When the train is late, tickets are valid on the Robusta Mule Line, for a supplement.*
    : |-
        **Servizio notturno del valico**

        - Borgo Basso, 19:00
        - Trincea, 20:10
        - Casello, a richiesta
        - Viadotto, 21:00

        *In caso di ritardo i biglietti valgono sui Muli Robusta, con supplemento.*
    The timetable: L’orario
    ? |-
      Speak slowly, and from a safe distance.

      - **Hoom**: good evening
      - **Hoom ba**: who did this to you?
      - **Gronna**: friend
      - **Gronna-gronna**: lunch

      *Take care not to repeat yourself.*
    : |-
        Parlare lentamente, e a distanza di sicurezza.

        - **Hum**: buonasera
        - **Hum ba**: chi ti ha fatto questo?
        - **Gronna**: amico
        - **Gronna-gronna**: pranzo

        *Attenzione a non ripetersi.*
    Giant for travellers: Gigantese per viaggiatori
    A passenger leans out: Un passeggero si affaccia
    A colonel shouts advice. The next hero to follow it has +10.: >-
      Un colonnello grida consigli. Il prossimo eroe che li segue ha +10.
    "A child points at the rocks: “Why is that lady lying down?”": >-
      Un bambino indica le rocce: «Perché quella signora sta sdraiata?»
    A nun throws a hatbox, and deals a brigand 5 damage.: >-
      Una suora lancia una cappelliera, e infligge 5 danni a un brigante.
    A salesman offers the shop’s wares through the window, for after the fight.: >-
      Un commesso viaggiatore offre dal finestrino la merce della bottega, per dopo lo scontro.
    Each hour at the hut: A ogni ora nel casello
    "A boom rolls down the valley. Add 1 to Blows to the pier: it starts the next scene with 20 damage for each.": >-
      Un boato rotola per la valle. Aggiungi 1 a «Colpi al pilone»: nella prossima scena parte con 20 danni per
      ciascuno.
    The signalman recalls that the giant used to wave at the trains, before he had a chain.: >-
      Il casellante ricorda che il gigante salutava i treni, prima di avere la catena.
    The signalman mentions that the viaduct has one more gargoyle than it was built with.: >-
      Il casellante osserva che il viadotto ha una gargolla in più di quando è stato costruito.
    The sausages catch. Reveal the wolves, unless someone passes a test of Celeritas.: >-
      Le salsicce prendono fuoco. Rivela i lupi, a meno che qualcuno non superi una prova di Celeritas.
    Snow, coffee and quiet. Everyone may rest.: Neve, caffè e silenzio. Tutti possono riposare.
    Reinforcements for four heroes or more: Rinforzi per quattro o più eroi
    Two halberdiers in the Baroness’s livery ride up on mules.: >-
      Arrivano a dorso di mulo due alabardieri con la livrea della baronessa.
    A halberdier uncorks a flask, and a frost wraith pours out.: >-
      Un alabardiere stappa una fiasca, e ne esce uno spettro del gelo.
    Blows to the pier: Colpi al pilone
