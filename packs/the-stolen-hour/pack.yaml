game: espresso
name: The Stolen Hour
description: >-
  Steampunk. Every mill in Sootherby works by the Great Clock, and lately the days feel longer. The one woman who knows
  why has vanished, and the Inspector of Weights and Hours lands at dawn.
icon: cog
currency: { one: shilling, other: shillings }

heroes:
  - name: Hester Crank
    icon: miner
    corpus: 6
    celeritas: 2
    animus: 2
    items: [Rivet hammer, Boiler apron]
    background: A boilermaker who speaks for the night shift, and can be heard over it.
    secretAim: >-
      The mills will strike if they see proof. Get it to the crowd, and not to an Inspector who will file it away.
  - name: Jem Flue
    icon: rogue
    corpus: 3
    celeritas: 5
    animus: 2
    items: [Spring pistol, Sweep’s line]
    background: A chimney sweep who has been inside every great house in town, and never by the door.
    secretAim: >-
      Your sister is bound to Thrale’s mill for nine more years. Find something that he wants badly, and trade it for
      her.
  - name: Doctor Nandy
    icon: inventor
    corpus: 2
    celeritas: 2
    animus: 6
    items: [Galvanic coil, Smelling salts, Whalebone waistcoat]
    background: She holds eleven patents, and has apologised for four of them.
    secretAim: >-
      Last spring you cut an oval wheel for a client, and asked no questions. Your mark is on it. Nobody must see that
      mark.
  - name: Ambrose Finch
    icon: detective
    corpus: 3
    celeritas: 4
    animus: 3
    items: [Umbrella gun, Jeweller’s lens]
    background: A detective, dismissed from the force for arresting the right man.
    secretAim: >-
      One lawful conviction would win back your badge. Hand the Inspector the culprit alive and the evidence untouched.

items:
  # Weapons. One with two Attitudes serves both in melee and at range.
  - { name: Lead pipe, icon: club, attitude: corpus, bonus: 1, price: 3 }
  - { name: Rivet hammer, icon: hammer, attitude: corpus, bonus: 2, price: 7 }
  - { name: Piston gauntlet, icon: gauntlet, attitude: corpus, bonus: 3, price: 18 }
  - { name: Spring pistol, icon: pistol, attitude: celeritas, bonus: 2, price: 7 }
  - { name: Umbrella gun, icon: umbrella, attitude: [corpus, celeritas], bonus: 2, price: 11 }
  - { name: Bayonet carbine, icon: rifle, attitude: [corpus, celeritas], bonus: 3, price: 24 }
  # Armour
  - { name: Boiler apron, icon: coat, armour: 2, price: 3 }
  - { name: Whalebone waistcoat, icon: armour, armour: 3, price: 8 }
  - { name: Diving suit, icon: diver, armour: 6, price: 25 }
  # Tools
  - { name: Sweep’s line, icon: hook, attitude: celeritas, bonus: 2, purpose: climbing, price: 3 }
  - { name: Ratchet picks, icon: lockpicks, attitude: celeritas, bonus: 2, purpose: picking locks, price: 6 }
  - { name: Jeweller’s lens, icon: spyglass, attitude: animus, bonus: 2, purpose: searching, price: 4 }
  - { name: Clockmaker’s tools, icon: spanner, attitude: animus, bonus: 2, purpose: machinery, price: 5 }
  # Supplies
  - { name: Smelling salts, icon: potion, healing: 3, singleUse: true, price: 4 }
  - { name: Stoker’s tea, icon: coffee, attitude: corpus, bonus: 2, turns: 2, singleUse: true, price: 2 }
  - { name: Kettle bomb, icon: bomb, damage: 4, reach: 3, singleUse: true, price: 9 }
  # Inventions are spells, and Mana is their charge.
  - { name: Galvanic coil, icon: lightning, damage: 3, reach: 4, mana: 4, test: true, price: 18 }
  - { name: Pocket surgeon, icon: syringe, healing: 3, mana: 4, price: 15 }
  - { name: Fog engine, icon: smoke, attitude: celeritas, bonus: -2, turns: 2, reach: 4, mana: 3, price: 12 }
  # Found in play
  - { name: Overseer’s key, icon: key, forSale: false }
  - { name: Keeper’s watch, icon: watch, forSale: false }
  - { name: The oval wheel, icon: cog, forSale: false }

npcs:
  - { name: Strikebreaker, icon: brute, corpus: 4, celeritas: 3, animus: 1, items: [Lead pipe], reward: { coins: 2 } }
  - name: Overseer Grice
    icon: bandit
    corpus: 5
    celeritas: 4
    animus: 3
    items: [Spring pistol, Boiler apron, Overseer’s key]
    reward: { coins: 8, text: "Once beaten, he tells of the lever on the Bellman’s back." }
  - name: Clockwork hound
    icon: dog
    corpus: 5
    celeritas: 6
    animus: 1
    items: [{ name: Brass plating, armour: 2 }]
  - name: Mrs Oddie
    icon: lady
    corpus: 3
    celeritas: 2
    animus: 5
    reward: { text: "For a promise to bring Agnes home, she empties the tip jar.", coins: 5 }
  - { name: Constable, icon: officer, corpus: 4, celeritas: 2, animus: 2, items: [Lead pipe, Boiler apron] }
  - { name: Agnes Pym, icon: smith, corpus: 2, celeritas: 2, animus: 6, reward: { items: [Clockmaker’s tools] } }
  - { name: Oiling spider, icon: spiderbot, corpus: 3, celeritas: 5, animus: 1 }
  - name: The Bellman
    icon: automaton
    corpus: 7
    celeritas: 3
    animus: 1
    items: [{ name: Bronze shell, armour: 4 }]
  - name: Sir Lucian Thrale
    icon: gentleman
    corpus: 3
    celeritas: 4
    animus: 5
    items: [Umbrella gun, Whalebone waistcoat]
    reward: { coins: 30, items: [The oval wheel] }
  - name: Inspector Marchbanks
    icon: spy
    corpus: 2
    celeritas: 3
    animus: 7
    reward: { coins: 20, text: The Crown’s fee for a proven false measure. }

scenes:
  - name: The Late Whistle
    icon: tavern
    description: >-
      The day shift is asleep in its soup. Twelve hours never used to feel like this.


      Mrs Oddie bolts the door and lays a watch and a note on the bar. They belong to her lodger, **Agnes Pym**, keeper
      of the Great Clock, who has not been home for three nights. In the corner, a constable is trying to look like a
      customer.
    notes: >-
      **The truth.** Sir Lucian Thrale has put an oval wheel in the Clock, so that it runs slow by day and fast by
      night: an hour’s unpaid work from everyone. Tonight he will take it out, and leave Agnes to answer for the
      complaints.


      Show Agnes’s note. Each hero who buys a round or passes an Animus test gets a roll on [[Taproom talk]]. The
      constable saw Agnes taken to the gearworks, and admits it if he loses a contest of Animus. If he is threatened,
      add 1 to Alarm.


      Mrs Oddie’s lost property is the shop. Take 1 from Hours to dawn at each change of scene, and for each rest.
    grid: null
    npcs: [{ character: Mrs Oddie, side: Sootherby, hidden: false }, { character: Constable, hidden: false }]
    things: [{ item: Keeper’s watch, hidden: false }]
    handouts: [Agnes’s note]
    rollTables: [Taproom talk]

  - name: Thrale’s gearworks
    icon: factory
    description: >-
      Rain hisses on the yard. Behind the gate the lathes stand idle, but the furnace is lit, and somewhere a spanner is
      tapping on a pipe: one tap a second, perfectly in time.
    notes: >-
      Agnes is tapping, locked in the pattern store. Grice has the key. A search at C6 finds the coal hatch, which leads
      to her unseen, past a steam leak at G1.


      Add 1 to Alarm for each round with a gunshot and each failed attempt at a lock. At 2, or when a strikebreaker
      falls, reveal the hound. The strikebreakers are owed wages too, and walk out if shown the ledger at M8.


      Reveal Agnes when they reach her. She explains the oval wheel, which is the only sure proof, and insists on
      coming.
    grid:
      width: 14
      height: 9
      theme: stone
      fog: true
      start: { x: 1, y: 7 }
      floors:
        - { x: 0, y: 5, width: 4, height: 4 }
        - { x: 4, y: 1, width: 6, height: 8 }
        - { x: 10, y: 1, width: 4, height: 8 }
        - { x: 2, y: 0, width: 1, height: 5 }
        - { x: 3, y: 0, width: 9, height: 1 }
      walls:
        - { from: { x: 2, y: 5 }, to: { x: 0, y: 5 } }
        - { from: { x: 0, y: 5 }, to: { x: 0, y: 9 } }
        - { from: { x: 0, y: 9 }, to: { x: 14, y: 9 } }
        - { from: { x: 14, y: 9 }, to: { x: 14, y: 1 } }
        - { from: { x: 14, y: 1 }, to: { x: 12, y: 1 } }
        - { from: { x: 12, y: 1 }, to: { x: 12, y: 0 } }
        - { from: { x: 12, y: 0 }, to: { x: 2, y: 0 } }
        - { from: { x: 2, y: 0 }, to: { x: 2, y: 5 } }
        - { from: { x: 4, y: 5 }, to: { x: 3, y: 5 } }
        - { from: { x: 3, y: 5 }, to: { x: 3, y: 1 } }
        - { from: { x: 3, y: 1 }, to: { x: 11, y: 1 } }
        - { from: { x: 4, y: 1 }, to: { x: 4, y: 6 } }
        - { from: { x: 4, y: 8 }, to: { x: 4, y: 9 } }
        - { from: { x: 10, y: 1 }, to: { x: 10, y: 2 } }
        - { from: { x: 10, y: 3 }, to: { x: 10, y: 6 } }
        - { from: { x: 10, y: 8 }, to: { x: 10, y: 9 } }
        - { from: { x: 10, y: 5 }, to: { x: 14, y: 5 } }
        - { from: { x: 10, y: 6 }, to: { x: 10, y: 7 }, window: true }
      doors:
        - { name: Works gate, from: { x: 4, y: 6 }, to: { x: 4, y: 8 } }
        - { name: Office door, from: { x: 10, y: 7 }, to: { x: 10, y: 8 }, state: open }
        - { name: Pattern store, from: { x: 10, y: 2 }, to: { x: 10, y: 3 }, state: locked, key: Overseer’s key }
        - { name: Coal hatch, from: { x: 2, y: 5 }, to: { x: 3, y: 5 }, secret: true }
        - { from: { x: 11, y: 1 }, to: { x: 12, y: 1 }, secret: true }
      props:
        - { kind: barrel, at: { x: 0, y: 5 } }
        - { kind: barrel, at: { x: 0, y: 8 } }
        - { kind: barrel, at: { x: 9, y: 8 } }
        - { kind: crate, at: { x: 3, y: 8 } }
        - { kind: crate, at: { x: 4, y: 1 } }
        - { kind: crate, at: { x: 13, y: 1 } }
        - { kind: crate, at: { x: 13, y: 4 } }
        - { kind: fire, at: { x: 7, y: 1 } }
        - { kind: table, at: { x: 5, y: 3 } }
        - { kind: table, at: { x: 5, y: 4 } }
        - { kind: table, at: { x: 8, y: 3 } }
        - { kind: table, at: { x: 8, y: 4 } }
        - { kind: table, at: { x: 13, y: 7 } }
        - { kind: pillar, at: { x: 6, y: 6 } }
        - { kind: chair, at: { x: 13, y: 6 } }
        - { kind: bookshelf, at: { x: 13, y: 5 } }
        - { kind: bookshelf, at: { x: 10, y: 4 } }
        - { kind: rock, at: { x: 2, y: 0 } }
        - { kind: rock, at: { x: 8, y: 1 } }
    npcs:
      - { character: Strikebreaker, count: 3, at: { x: 7, y: 5 }, hidden: false }
      - { character: Overseer Grice, at: { x: 11, y: 6 }, hidden: false }
      - { character: Clockwork hound, at: { x: 5, y: 1 } }
      - { character: Agnes Pym, side: party, at: { x: 12, y: 3 } }
    things:
      - { name: Steam leak, trap: { damage: 2 }, at: { x: 6, y: 0 } }
      - name: A green ledger
        text: Two columns of hours, and they do not agree.
        at: { x: 12, y: 7 }
        hidden: false
      - { item: Kettle bomb, at: { x: 13, y: 2 }, hidden: false }
    handouts: [The green ledger]

  - name: Inside the Great Clock
    icon: tower
    description: >-
      Three hundred steps up, wheels as tall as houses turn in the moonlight. Across the pendulum’s well, **Sir Lucian
      Thrale** has just unbolted something small and oval. He sighs, and pulls a chain. The bronze giant that strikes
      the hours steps down from its bell.
    notes: >-
      Thrale first offers 50 shillings, or any one favour, to whoever will walk away. Give each player time to think
      about it.


      Roll on [[The works turn]] at the start of each round. Reveal the spiders at once if Alarm is 3 or more, and
      otherwise in round 2. From beside the Bellman, a test of Animus at −3 finds the lever that stops it.


      Thrale yields when the Bellman stops. If Hours to dawn is 0 he has already dropped the wheel down the well, and
      somebody must climb for it. Doctor Nandy’s mark is on its hub: tell only whoever examines it.
    grid:
      width: 11
      height: 10
      theme: parchment
      start: { x: 5, y: 7 }
      floors:
        - { x: 1, y: 1, width: 9, height: 2 }
        - { x: 1, y: 3, width: 3, height: 2 }
        - { x: 7, y: 3, width: 3, height: 2 }
        - { x: 1, y: 5, width: 9, height: 3 }
        - { x: 4, y: 8, width: 3, height: 2 }
      walls:
        - { from: { x: 5, y: 8 }, to: { x: 1, y: 8 } }
        - { from: { x: 1, y: 8 }, to: { x: 1, y: 1 } }
        - { from: { x: 1, y: 1 }, to: { x: 10, y: 1 } }
        - { from: { x: 10, y: 1 }, to: { x: 10, y: 8 } }
        - { from: { x: 10, y: 8 }, to: { x: 6, y: 8 } }
        - { from: { x: 4, y: 8 }, to: { x: 4, y: 10 } }
        - { from: { x: 4, y: 10 }, to: { x: 7, y: 10 } }
        - { from: { x: 7, y: 10 }, to: { x: 7, y: 8 } }
        - { from: { x: 4, y: 3 }, to: { x: 7, y: 3 }, window: true }
        - { from: { x: 7, y: 3 }, to: { x: 7, y: 5 }, window: true }
        - { from: { x: 7, y: 5 }, to: { x: 4, y: 5 }, window: true }
        - { from: { x: 4, y: 5 }, to: { x: 4, y: 3 }, window: true }
      doors:
        - { name: Stair door, from: { x: 5, y: 8 }, to: { x: 6, y: 8 }, state: open }
      props:
        - { kind: stairs, at: { x: 5, y: 9 } }
        - { kind: pillar, at: { x: 2, y: 2 } }
        - { kind: pillar, at: { x: 8, y: 2 } }
        - { kind: pillar, at: { x: 2, y: 6 } }
        - { kind: pillar, at: { x: 8, y: 6 } }
        - { kind: barrel, at: { x: 1, y: 7 } }
        - { kind: barrel, at: { x: 9, y: 7 } }
        - { kind: table, at: { x: 4, y: 1 } }
        - { kind: web, at: { x: 9, y: 1 } }
        - { kind: statue, at: { x: 1, y: 1 } }
    npcs:
      - { character: Sir Lucian Thrale, at: { x: 5, y: 1 }, hidden: false }
      - { character: The Bellman, at: { x: 2, y: 4 }, hidden: false }
      - { character: Oiling spider, count: 3, at: { x: 9, y: 3 } }
    rollTables: [The works turn]

  - name: The hearing at dawn
    icon: airship
    description: >-
      The airship *Punctual* moors to the tower on the stroke of six. **Inspector Marchbanks** sets up a folding desk,
      and allows you ten minutes. Far below, the whole day shift has stopped in the square and is looking up.
    notes: >-
      Ask who has the wheel, and what they do with it. Let the heroes argue.


      One of them then makes the case, in a contest of Animus with the Inspector: +3 for the wheel, +2 for the ledger,
      +2 for Thrale alive and +1 for Agnes’s word. Others may help. If they win, the town is paid for 200 stolen hours.
      If they lose, Agnes needs a fast airship.


      A wheel thrown to the crowd starts a strike that no verdict can stop. End by asking each player what their hero
      does with an hour to spare.
    grid: null
    npcs: [{ character: Inspector Marchbanks, side: Sootherby, hidden: false }]

handouts:
  - name: Agnes’s note
    text: >-
      My watch has not lost a second in thirty years. On Monday it agreed with the Clock at the morning whistle, and was
      **one hour ahead** at the evening one. By Tuesday morning they agreed again.


      Somebody has been at my wheels. I am going to ask at the gearworks who ordered what.


      *A. P.*
  - name: The green ledger
    text: |-
      **Private. For Sir Lucian only.**

      - Hours paid, per hand, per day: 12
      - Hours worked, per hand, per day: 13
      - Days since the improvement: 200
      - To Dr N., for one wheel: 40 shillings

      *Remove the improvement before the inspection.*

rollTables:
  - name: Taproom talk
    isPublic: true
    rows:
      - “My candle used to last the night. Now there’s an inch left over.”
      - “The gearworks has a coal hatch in the yard, behind the ivy.”
      - “Grice has a brass dog. It sleeps until it hears a bang.”
      - “Thrale’s bullies haven’t been paid since Easter.”
      - “Sir Lucian’s carriage is ordered for the tower tonight.”
      - “It’s the Moon that does it. They’ve moved it.”
  - name: The works turn
    isPublic: true
    rows:
      - { text: Tick. Tock. Nothing yet., weight: 2 }
      - The pendulum swings wide. Anyone beside the railing tests Celeritas or takes 1 damage.
      - The quarter bell rings. Nobody can hear, or help, this round.
      - A valve blows. Ranged attacks are at −2 this round.
      - A chain rattles past. One hero may ride it to any space.

counters:
  - { name: Hours to dawn, start: 4, max: 4, isPublic: true }
  - { name: Alarm, max: 4 }

translations:
  it:
    The Stolen Hour: L’ora rubata
    Sootherby: Sootherby
    ? >-
      Steampunk. Every mill in Sootherby works by the Great Clock, and lately the days feel longer. The one woman who
      knows why has vanished, and the Inspector of Weights and Hours lands at dawn.
    : >-
        Steampunk. Ogni fabbrica di Sootherby lavora al ritmo del Grande Orologio, e da qualche tempo le giornate
        sembrano più lunghe. L’unica che sa perché è sparita, e l’Ispettrice dei Pesi e delle Ore atterra all’alba.
    shilling: scellino
    shillings: scellini
    Hester Crank: Ester Manovella
    A boilermaker who speaks for the night shift, and can be heard over it.: >-
      Fa la calderaia e parla a nome del turno di notte, più forte delle macchine.
    Rivet hammer: Martello da ribattini
    Boiler apron: Grembiule da calderaio
    The mills will strike if they see proof. Get it to the crowd, and not to an Inspector who will file it away.: >-
      Le fabbriche sciopereranno, se vedono una prova. Portala alla folla, non a un’Ispettrice che la chiuderà in un
      cassetto.
    Jem Flue: Nino Cappa
    A chimney sweep who has been inside every great house in town, and never by the door.: >-
      Uno spazzacamino che è entrato in tutti i palazzi della città, e mai dalla porta.
    Spring pistol: Pistola a molla
    Sweep’s line: Fune da spazzacamino
    climbing: arrampicarsi
    ? >-
      Your sister is bound to Thrale’s mill for nine more years. Find something that he wants badly, and trade it for
      her.
    : >-
        Tua sorella è legata alla fabbrica di Thrale per altri nove anni. Trova qualcosa a cui lui tiene molto, e
        scambialo con lei.
    Doctor Nandy: Dottoressa Nandy
    She holds eleven patents, and has apologised for four of them.: >-
      Ha undici brevetti, e per quattro ha dovuto chiedere scusa.
    Galvanic coil: Bobina galvanica
    Smelling salts: Sali ammoniacali
    Whalebone waistcoat: Panciotto steccato
    ? >-
      Last spring you cut an oval wheel for a client, and asked no questions. Your mark is on it. Nobody must see that
      mark.
    : >-
        La primavera scorsa hai tagliato una ruota ovale per un cliente, senza fare domande. Sopra c’è il tuo marchio.
        Nessuno deve vederlo.
    Ambrose Finch: Ambrogio Fringuello
    A detective, dismissed from the force for arresting the right man.: >-
      Un investigatore, cacciato dalla polizia per aver arrestato l’uomo giusto.
    Umbrella gun: Ombrello a pallettoni
    Jeweller’s lens: Lente da orefice
    searching: cercare
    One lawful conviction would win back your badge. Hand the Inspector the culprit alive and the evidence untouched.: >-
      Una condanna in piena regola ti ridarebbe il distintivo. Consegna all’Ispettrice il colpevole vivo e le prove
      intatte.
    Lead pipe: Tubo di piombo
    Piston gauntlet: Guanto a pistone
    Bayonet carbine: Carabina con baionetta
    Diving suit: Scafandro
    Ratchet picks: Grimaldelli a scatto
    picking locks: scassinare
    Clockmaker’s tools: Ferri da orologiaio
    machinery: i meccanismi
    Stoker’s tea: Tè del fuochista
    Kettle bomb: Bomba a bollitore
    Pocket surgeon: Chirurgo tascabile
    Fog engine: Macchina della nebbia
    Overseer’s key: Chiave del sorvegliante
    Keeper’s watch: Orologio della custode
    The oval wheel: La ruota ovale
    Strikebreaker: Picchiatore
    Overseer Grice: Sorvegliante Grice
    Once beaten, he tells of the lever on the Bellman’s back.: >-
      Una volta battuto, rivela che il Campanaro ha una leva sulla schiena.
    Clockwork hound: Segugio a molla
    Brass plating: Piastre d’ottone
    Mrs Oddie: Signora Oddie
    For a promise to bring Agnes home, she empties the tip jar.: >-
      In cambio della promessa di riportare a casa Agnes, svuota il barattolo delle mance.
    Constable: Gendarme
    Agnes Pym: Agnes Pym
    Oiling spider: Ragno oliatore
    The Bellman: Il Campanaro
    Bronze shell: Guscio di bronzo
    Sir Lucian Thrale: Sir Lucian Thrale
    Inspector Marchbanks: Ispettrice Marchbanks
    The Crown’s fee for a proven false measure.: Il premio della Corona a chi dimostra una misura falsa.
    The Late Whistle: All’Ultimo Fischio
    ? >-
      The day shift is asleep in its soup. Twelve hours never used to feel like this.


      Mrs Oddie bolts the door and lays a watch and a note on the bar. They belong to her lodger, **Agnes Pym**, keeper
      of the Great Clock, who has not been home for three nights. In the corner, a constable is trying to look like a
      customer.
    : >-
        Quelli del turno di giorno dormono con la faccia nella minestra. Una volta dodici ore non pesavano così.


        La signora Oddie spranga la porta e posa sul bancone un orologio e un biglietto. Sono della sua inquilina,
        **Agnes Pym**, custode del Grande Orologio, che non rincasa da tre notti. In un angolo, un gendarme cerca di
        sembrare un cliente.
    ? >-
      **The truth.** Sir Lucian Thrale has put an oval wheel in the Clock, so that it runs slow by day and fast by
      night: an hour’s unpaid work from everyone. Tonight he will take it out, and leave Agnes to answer for the
      complaints.


      Show Agnes’s note. Each hero who buys a round or passes an Animus test gets a roll on [[Taproom talk]]. The
      constable saw Agnes taken to the gearworks, and admits it if he loses a contest of Animus. If he is threatened,
      add 1 to Alarm.


      Mrs Oddie’s lost property is the shop. Take 1 from Hours to dawn at each change of scene, and for each rest.
    : >-
        **La verità.** Sir Lucian Thrale ha messo nell’Orologio una ruota ovale, che lo fa rallentare di giorno e
        correre di notte: un’ora di lavoro gratis da ciascuno. Stanotte la toglierà, e lascerà che delle proteste
        risponda Agnes.


        Mostra il biglietto di Agnes. Ogni eroe che offre da bere o supera una prova di Animus ottiene un tiro su
        [[Chiacchiere da osteria]]. Il gendarme ha visto portare Agnes all’officina, e lo ammette se perde un confronto
        di Animus. Se lo minacciano, aggiungi 1 ad «Allarme».


        Gli oggetti smarriti della signora Oddie fanno da bottega. Togli 1 a «Ore all’alba» a ogni cambio di scena e per
        ogni riposo.
    Thrale’s gearworks: L’officina di Thrale
    ? >-
      Rain hisses on the yard. Behind the gate the lathes stand idle, but the furnace is lit, and somewhere a spanner is
      tapping on a pipe: one tap a second, perfectly in time.
    : >-
        La pioggia sfrigola nel cortile. Dietro il portone i torni sono fermi, ma la fornace è accesa, e da qualche
        parte una chiave inglese batte su un tubo: un colpo al secondo, perfettamente a tempo.
    ? >-
      Agnes is tapping, locked in the pattern store. Grice has the key. A search at C6 finds the coal hatch, which leads
      to her unseen, past a steam leak at G1.


      Add 1 to Alarm for each round with a gunshot and each failed attempt at a lock. At 2, or when a strikebreaker
      falls, reveal the hound. The strikebreakers are owed wages too, and walk out if shown the ledger at M8.


      Reveal Agnes when they reach her. She explains the oval wheel, which is the only sure proof, and insists on
      coming.
    : >-
        A battere è Agnes, chiusa nel deposito dei modelli. La chiave ce l’ha Grice. Chi cerca in C6 trova lo sportello
        del carbone, che porta da lei di nascosto, oltre una perdita di vapore in G1.


        Aggiungi 1 ad «Allarme» per ogni round in cui si spara e per ogni scasso fallito. A 2, o quando cade un
        picchiatore, rivela il segugio. Anche i picchiatori aspettano la paga, e se ne vanno se vedono il registro che
        sta in M8.


        Rivela Agnes quando la raggiungono. Racconta della ruota ovale, che è l’unica prova certa, e insiste per venire
        con loro.
    Works gate: Portone dell’officina
    Office door: Porta dell’ufficio
    Pattern store: Deposito dei modelli
    Coal hatch: Sportello del carbone
    Steam leak: Perdita di vapore
    A green ledger: Un registro verde
    Two columns of hours, and they do not agree.: Due colonne di ore, e i conti non tornano.
    Inside the Great Clock: Dentro il Grande Orologio
    ? >-
      Three hundred steps up, wheels as tall as houses turn in the moonlight. Across the pendulum’s well, **Sir Lucian
      Thrale** has just unbolted something small and oval. He sighs, and pulls a chain. The bronze giant that strikes
      the hours steps down from its bell.
    : >-
        In cima a trecento gradini, ruote alte come case girano al chiaro di luna. Oltre il pozzo del pendolo, **Sir
        Lucian Thrale** ha appena sbullonato qualcosa di piccolo e ovale. Sospira, e tira una catena. Il gigante di
        bronzo che batte le ore scende dalla sua campana.
    ? >-
      Thrale first offers 50 shillings, or any one favour, to whoever will walk away. Give each player time to think
      about it.


      Roll on [[The works turn]] at the start of each round. Reveal the spiders at once if Alarm is 3 or more, and
      otherwise in round 2. From beside the Bellman, a test of Animus at −3 finds the lever that stops it.


      Thrale yields when the Bellman stops. If Hours to dawn is 0 he has already dropped the wheel down the well, and
      somebody must climb for it. Doctor Nandy’s mark is on its hub: tell only whoever examines it.
    : >-
        Per prima cosa Thrale offre 50 scellini, o un favore a scelta, a chi se ne va. Lascia a ogni giocatore il tempo
        di pensarci.


        All’inizio di ogni round tira su [[Gli ingranaggi girano]]. Rivela i ragni subito se «Allarme» è a 3 o più,
        altrimenti al round 2. Chi è accanto al Campanaro trova la leva che lo ferma con una prova di Animus a −3.


        Thrale si arrende quando il Campanaro si ferma. Se «Ore all’alba» è a 0 ha già gettato la ruota nel pozzo, e
        qualcuno deve calarsi a prenderla. Sul mozzo c’è il marchio della dottoressa Nandy: dillo solo a chi la esamina.
    Stair door: Porta delle scale
    The hearing at dawn: L’udienza all’alba
    ? >-
      The airship *Punctual* moors to the tower on the stroke of six. **Inspector Marchbanks** sets up a folding desk,
      and allows you ten minutes. Far below, the whole day shift has stopped in the square and is looking up.
    : >-
        Il dirigibile *Puntuale* attracca alla torre alle sei spaccate. L’**ispettrice Marchbanks** apre una scrivania
        pieghevole e vi concede dieci minuti. Laggiù in piazza, tutto il turno di giorno si è fermato e guarda in alto.
    ? >-
      Ask who has the wheel, and what they do with it. Let the heroes argue.


      One of them then makes the case, in a contest of Animus with the Inspector: +3 for the wheel, +2 for the ledger,
      +2 for Thrale alive and +1 for Agnes’s word. Others may help. If they win, the town is paid for 200 stolen hours.
      If they lose, Agnes needs a fast airship.


      A wheel thrown to the crowd starts a strike that no verdict can stop. End by asking each player what their hero
      does with an hour to spare.
    : >-
        Chiedi chi ha la ruota, e che cosa ne fa. Lascia che gli eroi discutano.


        Poi uno di loro sostiene l’accusa, in un confronto di Animus con l’Ispettrice: +3 per la ruota, +2 per il
        registro, +2 per Thrale vivo e +1 per la parola di Agnes. Gli altri possono aiutare. Se vincono, alla città
        vengono pagate 200 ore rubate. Se perdono, ad Agnes serve un dirigibile veloce.


        Una ruota gettata alla folla fa scoppiare uno sciopero che nessuna sentenza può fermare. Per finire, chiedi a
        ogni giocatore che cosa fa il suo eroe con un’ora libera.
    ? >-
      My watch has not lost a second in thirty years. On Monday it agreed with the Clock at the morning whistle, and was
      **one hour ahead** at the evening one. By Tuesday morning they agreed again.


      Somebody has been at my wheels. I am going to ask at the gearworks who ordered what.


      *A. P.*
    : >-
        In trent’anni il mio orologio non ha perso un secondo. Lunedì, al fischio del mattino, andava d’accordo con
        quello della torre; al fischio della sera era **avanti di un’ora**. Martedì mattina erano di nuovo d’accordo.


        Qualcuno ha messo le mani nelle mie ruote. Vado all’officina a chiedere chi ha ordinato che cosa.


        *A. P.*
    Agnes’s note: Il biglietto di Agnes
    ? |-
      **Private. For Sir Lucian only.**

      - Hours paid, per hand, per day: 12
      - Hours worked, per hand, per day: 13
      - Days since the improvement: 200
      - To Dr N., for one wheel: 40 shillings

      *Remove the improvement before the inspection.*
    : |-
        **Riservato a Sir Lucian.**

        - Ore pagate al giorno, per operaio: 12
        - Ore lavorate al giorno, per operaio: 13
        - Giorni trascorsi dalla miglioria: 200
        - Alla dott.ssa N., per una ruota: 40 scellini

        *Togliere la miglioria prima dell’ispezione.*
    The green ledger: Il registro verde
    Taproom talk: Chiacchiere da osteria
    “My candle used to last the night. Now there’s an inch left over.”: >-
      «Una volta la candela mi durava giusto la notte. Adesso ne avanza un dito.»
    “The gearworks has a coal hatch in the yard, behind the ivy.”: >-
      «L’officina ha uno sportello per il carbone, in cortile, dietro l’edera.»
    “Grice has a brass dog. It sleeps until it hears a bang.”: >-
      «Grice ha un cane d’ottone. Dorme finché non sente un botto.»
    “Thrale’s bullies haven’t been paid since Easter.”: «Gli sgherri di Thrale non vedono la paga da Pasqua.»
    “Sir Lucian’s carriage is ordered for the tower tonight.”: >-
      «Stanotte la carrozza di Sir Lucian è prenotata per la torre.»
    “It’s the Moon that does it. They’ve moved it.”: «È colpa della Luna. L’hanno spostata.»
    The works turn: Gli ingranaggi girano
    Tick. Tock. Nothing yet.: Tic. Tac. Ancora niente.
    The pendulum swings wide. Anyone beside the railing tests Celeritas or takes 1 damage.: >-
      Il pendolo oscilla largo. Chi è accanto alla ringhiera supera una prova di Celeritas o subisce 1 danno.
    The quarter bell rings. Nobody can hear, or help, this round.: >-
      Suona il quarto. In questo round nessuno può sentire, né aiutare.
    A valve blows. Ranged attacks are at −2 this round.: >-
      Salta una valvola. In questo round gli attacchi a distanza sono a −2.
    A chain rattles past. One hero may ride it to any space.: >-
      Passa sferragliando una catena. Un eroe può farsi portare in qualsiasi casella.
    Hours to dawn: Ore all’alba
    Alarm: Allarme
