# A default pack. Stored tables hold its scene ids and its texts, which are translated by exact match.
game: espresso
name: The Last Coffee
description: >-
  Fantasy. Somebody has stolen all the coffee in the city, and the city wakes at six. Follow the beans from the quay to
  the cellars, past smugglers, a very large doorman and a witch.
icon: coffee

heroes:
  - name: Brenna
    icon: swordswoman
    corpus: 6
    celeritas: 2
    animus: 2
    items: [Cudgel, Leather coat, Rope]
    background: A dock porter who has never started a brawl, or lost one.
    secretAim: >-
      The smugglers are porters who lost their jobs, and one is your brother. See that none of them ends up before a
      judge.
  - name: Tiber
    icon: archer
    corpus: 2
    celeritas: 4
    animus: 4
    items: [Bow, Lantern, Bandage]
    background: A poacher with a steady hand and a long list of excuses.
    secretAim: The sheriff will forget about the deer if you bring in the whole gang, alive.
  - name: Isaura
    icon: witch
    corpus: 2
    celeritas: 2
    animus: 6
    items: [Spark, Scald, Healing potion]
    background: A lamplighter who found that flames will listen, if asked politely.
    secretAim: The captain’s witch taught you all that you know. Get her away safely, even if the coffee burns.
  - name: Brother Odo
    icon: monk
    corpus: 4
    celeritas: 1
    animus: 5
    items: [Mend, Bandage, Cudgel]
    background: A monastery cook, slow on his feet and quick with a remedy.
    secretAim: The abbot has sold the chapel roof to pay for that cargo. All forty sacks must come back.
  - name: Nix
    icon: rogue
    corpus: 3
    celeritas: 5
    animus: 2
    items: [Sling, Lockpicks, Rope]
    background: A courier who knows every roof in the city, and most of the cellars.
    secretAim: You carried the thieves’ messages, unread. Make five sacks vanish, and you need never carry another.

items:
  # Weapons
  - { name: Dagger, icon: dagger, attitude: corpus, bonus: 1 }
  - { name: Cudgel, icon: club, attitude: corpus, bonus: 1 }
  - { name: Sword, icon: sword, attitude: corpus, bonus: 2 }
  - { name: Spear, icon: spear, attitude: corpus, bonus: 1, reach: 1 }
  - { name: Great axe, icon: axe, attitude: corpus, bonus: 3 }
  - { name: Sling, icon: sling, attitude: celeritas, bonus: 1 }
  - { name: Bow, icon: bow, attitude: celeritas, bonus: 2 }
  - { name: Crossbow, icon: crossbow, attitude: celeritas, bonus: 3 }
  - { name: Javelin, icon: spear, attitude: celeritas, bonus: 2, singleUse: true }
  # Armour
  - { name: Buckler, icon: shield, armour: 1 }
  - { name: Padded jack, icon: coat, armour: 2 }
  - { name: Leather coat, icon: coat, armour: 3 }
  - { name: Mail shirt, icon: armour, armour: 5 }
  # Tools
  - { name: Crowbar, icon: crowbar, attitude: corpus, bonus: 1, tool: true }
  - { name: Lockpicks, icon: lockpicks, attitude: celeritas, bonus: 1, tool: true }
  - { name: Lantern, icon: lantern, attitude: animus, bonus: 1, tool: true }
  - { name: Almanac, icon: book, attitude: animus, bonus: 2, tool: true }
  - { name: Rope, icon: rope }
  # Supplies
  - { name: Bandage, icon: bandage, healing: 1, singleUse: true }
  - { name: Healing potion, icon: potion, healing: 3, singleUse: true }
  - { name: Double shot, icon: coffee, attitude: celeritas, bonus: 1, turns: 2, singleUse: true }
  - { name: Fire flask, icon: bomb, damage: 3, reach: 2, singleUse: true }
  # Spells
  - { name: Spark, icon: lightning, damage: 1, reach: 2, mana: 2 }
  - { name: Scald, icon: smoke, damage: 3, mana: 4, test: true }
  - { name: Fire dart, icon: fireball, damage: 3, reach: 4, mana: 4, test: true }
  - { name: Mend, icon: heart, healing: 2, mana: 3 }
  - { name: Vigour, icon: gauntlet, attitude: corpus, bonus: 1, turns: 2, mana: 3 }
  - { name: Leaden limbs, icon: chain, attitude: corpus, bonus: -2, turns: 2, reach: 2, mana: 4, test: true }
  - { name: Glow, icon: spell, effect: sheds a warm light, turns: 1, mana: 1 }
  # Found in play
  - { name: Iron key, icon: key, forSale: false }

npcs:
  - { name: Guard, icon: guard, corpus: 3, celeritas: 2, animus: 2, items: [Spear, Buckler] }
  - { name: Smuggler, icon: bandit, corpus: 3, celeritas: 3, animus: 1, items: [Dagger], reward: { coins: 3 } }
  - { name: Lookout, icon: archer, corpus: 2, celeritas: 3, animus: 2, items: [Sling] }
  - { name: Brute, icon: brute, corpus: 6, celeritas: 2, animus: 2, items: [{ name: Hide, armour: 3 }] }
  - name: Assassin
    icon: rogue
    corpus: 3
    celeritas: 6
    animus: 3
    items: [Sword, Fire flask]
    reward: { coins: 10, text: "Her contract is signed “C.”, and smells of chicory." }
  - name: Hedge witch
    icon: witch
    corpus: 2
    celeritas: 2
    animus: 6
    items: [Fire dart, Leaden limbs]
    reward: { items: [Almanac] }
  - { name: Captain, icon: captain, corpus: 5, celeritas: 4, animus: 4, items: [Sword, Leather coat] }
  - { name: Cellar rat, icon: rat, corpus: 1, celeritas: 4, animus: 1 }
  - { name: Wolf, icon: wolf, corpus: 4, celeritas: 5, animus: 1 }
  - { name: Ogre, icon: ogre, corpus: 9, celeritas: 1, animus: 1, items: [Cudgel], reward: { coins: 15 } }

scenes:
  - id: builtIn.quay
    name: The quay at midnight
    icon: harbour
    description: >-
      The last coffee in the city was stolen tonight, all forty sacks. A trail of beans leads to the quay, where two
      smugglers are loading a boat and a lookout has just seen you.
    notes: >-
      An assassin waits behind the crates at G3. Reveal her when the first smuggler falls, or let a search find her. The
      tally at B4 points to the next scene; a captured smuggler will say the same. In the warehouse, a search at I4
      finds a secret door.
    grid:
      width: 10
      height: 7
      theme: timber
      fog: true
      start: { x: 3, y: 5 }
      floors:
        - { x: 0, y: 2, width: 7, height: 5 }
        - { x: 2, y: 0, width: 4, height: 1 }
        - { x: 3, y: 1, width: 2, height: 1 }
        - { x: 7, y: 0, width: 3, height: 7 }
      walls:
        - { from: { x: 0, y: 2 }, to: { x: 3, y: 2 }, window: true }
        - { from: { x: 3, y: 2 }, to: { x: 3, y: 1 }, window: true }
        - { from: { x: 3, y: 1 }, to: { x: 2, y: 1 }, window: true }
        - { from: { x: 2, y: 1 }, to: { x: 2, y: 0 }, window: true }
        - { from: { x: 6, y: 0 }, to: { x: 6, y: 1 }, window: true }
        - { from: { x: 6, y: 1 }, to: { x: 5, y: 1 }, window: true }
        - { from: { x: 5, y: 1 }, to: { x: 5, y: 2 }, window: true }
        - { from: { x: 5, y: 2 }, to: { x: 7, y: 2 }, window: true }
        - { from: { x: 7, y: 4 }, to: { x: 7, y: 0 } }
        - { from: { x: 7, y: 0 }, to: { x: 10, y: 0 } }
        - { from: { x: 10, y: 0 }, to: { x: 10, y: 7 } }
        - { from: { x: 10, y: 7 }, to: { x: 7, y: 7 } }
        - { from: { x: 7, y: 7 }, to: { x: 7, y: 5 } }
        - { from: { x: 7, y: 3 }, to: { x: 8, y: 3 } }
        - { from: { x: 9, y: 3 }, to: { x: 10, y: 3 } }
      doors:
        - { name: Warehouse door, from: { x: 7, y: 4 }, to: { x: 7, y: 5 } }
        - { from: { x: 8, y: 3 }, to: { x: 9, y: 3 }, secret: true }
      props:
        - { kind: crate, at: { x: 2, y: 0 } }
        - { kind: crate, at: { x: 6, y: 3 } }
        - { kind: crate, at: { x: 5, y: 2 } }
        - { kind: crate, at: { x: 9, y: 6 } }
        - { kind: crate, at: { x: 8, y: 6 } }
        - { kind: crate, at: { x: 9, y: 5 } }
        - { kind: barrel, at: { x: 0, y: 2 } }
        - { kind: barrel, at: { x: 0, y: 6 } }
        - { kind: barrel, at: { x: 1, y: 6 } }
        - { kind: barrel, at: { x: 6, y: 6 } }
        - { kind: barrel, at: { x: 9, y: 3 } }
        - { kind: table, at: { x: 7, y: 6 } }
        - { kind: chest, at: { x: 8, y: 0 } }
        - { kind: web, at: { x: 9, y: 0 } }
        - { kind: bones, at: { x: 7, y: 1 } }
    npcs:
      - { character: Smuggler, count: 2, at: { x: 3, y: 2 }, hidden: false }
      - { character: Lookout, at: { x: 5, y: 0 }, hidden: false }
      - { character: Assassin, at: { x: 6, y: 2 } }
    things:
      - { name: A torn tally, text: "“Forty sacks for the old roastery. Knock twice, then once.”", at: { x: 1, y: 3 } }
      - { item: Healing potion, at: { x: 6, y: 5 }, hidden: false }
      - { item: Bandage, at: { x: 8, y: 5 }, hidden: false }
      - { item: Fire flask, at: { x: 8, y: 1 }, hidden: false }
    handouts: [The coffee sellers’ notice]
    rollTables: [In a smuggler’s pocket, Reinforcements for four heroes or more]

  - id: builtIn.door
    name: The roastery door
    icon: factory
    description: >-
      The old roastery has been shut for years, yet its chimney smokes. A very large doorman fills the doorway.
    notes: >-
      No grid here. The right knock gets the party in. So does a contest of Animus with the doorman, or a Celeritas test
      at −2 to climb to the loft. If it comes to blows, reveal the guards. Let the party rest and shop before they go
      down.
    grid: null
    npcs:
      - character: { name: Doorman, corpus: 6, celeritas: 2, animus: 2, items: [{ name: Hide, armour: 3 }] }
        icon: brute
        hidden: false
        reward: { coins: 5, items: [Double shot] }
      - { character: Guard, count: 2 }
    things: [{ name: A loose loft shutter, text: "It would open from outside, for anyone who could climb that high." }]
    rollTables: [The doorman’s questions]

  - id: builtIn.cellar
    name: The cellar of sacks
    icon: cellar
    description: >-
      Sacks are stacked to the vault. Captain Cicoria means to burn them all, and sell the city her chicory instead. Her
      witch is already lighting the furnace.
    notes: >-
      The rats burst out of the sacks in round 2. If the witch falls, the captain will yield to a contest of Animus. She
      has the key to the armoury. A secret door at F9 leads there too, past a tripwire. When the coffee is safe, end the
      story in success.
    grid:
      width: 13
      height: 10
      theme: stone
      fog: true
      start: { x: 4, y: 6 }
      floors:
        - { x: 1, y: 1, width: 7, height: 6 }
        - { x: 3, y: 7, width: 3, height: 2 }
        - { x: 8, y: 2, width: 1, height: 1 }
        - { x: 9, y: 1, width: 3, height: 4 }
        - { x: 6, y: 8, width: 5, height: 1 }
        - { x: 10, y: 5, width: 1, height: 3 }
      walls:
        - { from: { x: 6, y: 8 }, to: { x: 6, y: 7 } }
        - { from: { x: 6, y: 7 }, to: { x: 8, y: 7 } }
        - { from: { x: 8, y: 7 }, to: { x: 8, y: 3 } }
        - { from: { x: 8, y: 3 }, to: { x: 9, y: 3 } }
        - { from: { x: 9, y: 3 }, to: { x: 9, y: 5 } }
        - { from: { x: 9, y: 5 }, to: { x: 10, y: 5 } }
        - { from: { x: 10, y: 5 }, to: { x: 10, y: 8 } }
        - { from: { x: 10, y: 8 }, to: { x: 6, y: 8 } }
        - { from: { x: 8, y: 2 }, to: { x: 8, y: 1 } }
        - { from: { x: 8, y: 1 }, to: { x: 1, y: 1 } }
        - { from: { x: 1, y: 1 }, to: { x: 1, y: 7 } }
        - { from: { x: 1, y: 7 }, to: { x: 3, y: 7 } }
        - { from: { x: 3, y: 7 }, to: { x: 3, y: 9 } }
        - { from: { x: 3, y: 9 }, to: { x: 11, y: 9 } }
        - { from: { x: 11, y: 9 }, to: { x: 11, y: 5 } }
        - { from: { x: 11, y: 5 }, to: { x: 12, y: 5 } }
        - { from: { x: 12, y: 5 }, to: { x: 12, y: 1 } }
        - { from: { x: 12, y: 1 }, to: { x: 9, y: 1 } }
        - { from: { x: 9, y: 1 }, to: { x: 9, y: 2 } }
        - { from: { x: 9, y: 2 }, to: { x: 8, y: 2 } }
      doors:
        - { name: Armoury door, from: { x: 8, y: 2 }, to: { x: 8, y: 3 }, state: locked, key: Iron key }
        - { from: { x: 6, y: 8 }, to: { x: 6, y: 9 }, secret: true }
        - { from: { x: 10, y: 5 }, to: { x: 11, y: 5 } }
      props:
        - { kind: fire, at: { x: 7, y: 1 } }
        - { kind: pillar, at: { x: 3, y: 4 } }
        - { kind: pillar, at: { x: 6, y: 4 } }
        - { kind: crate, at: { x: 1, y: 1 } }
        - { kind: crate, at: { x: 2, y: 1 } }
        - { kind: crate, at: { x: 1, y: 2 } }
        - { kind: crate, at: { x: 1, y: 6 } }
        - { kind: crate, at: { x: 7, y: 6 } }
        - { kind: barrel, at: { x: 2, y: 6 } }
        - { kind: barrel, at: { x: 7, y: 5 } }
        - { kind: barrel, at: { x: 9, y: 4 } }
        - { kind: stairs, at: { x: 4, y: 8 } }
        - { kind: chest, at: { x: 11, y: 1 } }
        - { kind: bookshelf, at: { x: 9, y: 1 } }
        - { kind: web, at: { x: 10, y: 8 } }
        - { kind: bones, at: { x: 10, y: 6 } }
    npcs:
      - character: { name: Captain Cicoria, corpus: 5, celeritas: 4, animus: 4, items: [Sword, Leather coat, Iron key] }
        icon: captain
        at: { x: 4, y: 2 }
        hidden: false
        reward: { coins: 40, text: "Free coffee for life, at every counter in the city." }
      - { character: Hedge witch, at: { x: 6, y: 1 }, hidden: false }
      - { character: Cellar rat, count: 3, at: { x: 1, y: 4 } }
    things:
      - { item: Crossbow, at: { x: 11, y: 2 }, hidden: false }
      - { name: Tripwire, trap: { damage: 2 }, at: { x: 9, y: 8 } }
    handouts: [Tomorrow’s poster]
    rollTables: [Each round in the cellar, Reinforcements for four heroes or more]

handouts:
  - name: The coffee sellers’ notice
    text: >-
      **Stolen: forty sacks of coffee.**


      The Guild of Coffee Sellers will pay **one coin for each sack** that is back by dawn. The next ship is due in
      spring.


      Citizens are asked to remain calm while they still can.
  - name: Tomorrow’s poster
    text: |-
      **No coffee? No matter!**

      Try *Captain Cicoria’s Morning Root*. It is hot. It is brown. It is all that there is.

      Only nine coins a cup.

rollTables:
  - name: In a smuggler’s pocket
    isPublic: true
    rows:
      - { text: "A handful of beans, kept back for breakfast.", weight: 2 }
      - A sketch of a cellar, with a cross on the wall by the stairs.
      - "A note: “The doorman is fond of his mother and of riddles.”"
      - A week’s wages, paid in chicory.
      - Two coins and a loaded die.
  - name: The doorman’s questions
    isPublic: true
    rows:
      - “Who sent you, and what colour is her hat?”
      - “If you’re the new porters, where’s your sack?”
      - “Green when it’s young, brown when it’s burnt, and black when it’s drunk. What is it?”
      - “Does anyone here know what to get a mother for her birthday?”
  - name: Each round in the cellar
    rows:
      - { text: "If the witch stands, the furnace roars. Add 3 to Sacks burnt.", weight: 3 }
      - A spark reaches the stack. Add 5 to Sacks burnt, unless a hero spends an action on it.
      - A sack splits. Whoever moves next tests Celeritas, or slips on the beans.
      - The smell of roasting fills the vault. Everyone has +1 Celeritas this round.
  - name: Reinforcements for four heroes or more
    rows:
      - A brute puts down the two sacks that he was carrying.
      - Three guards arrive. They have been paid, and not by the city.
      - Somebody unchains two wolves.

counters:
  - { name: Sacks burnt, max: 40 }

translations:
  it:
    The Last Coffee: L’ultimo caffè
    ? >-
      Fantasy. Somebody has stolen all the coffee in the city, and the city wakes at six. Follow the beans from the quay
      to the cellars, past smugglers, a very large doorman and a witch.
    : >-
        Fantasy. Qualcuno ha rubato tutto il caffè della città, e la città si sveglia alle sei. Seguite i chicchi dal
        molo alle cantine, tra contrabbandieri, un buttafuori enorme e una fattucchiera.
    Brenna: Brenna
    A dock porter who has never started a brawl, or lost one.: >-
      Scarica navi al porto. Non ha mai cominciato una rissa, e non ne ha mai persa una.
    Cudgel: Randello
    Leather coat: Giaco di cuoio
    Rope: Corda
    ? >-
      The smugglers are porters who lost their jobs, and one is your brother. See that none of them ends up before a
      judge.
    : >-
        I contrabbandieri sono facchini rimasti senza lavoro, e uno è tuo fratello. Fa’ in modo che nessuno di loro
        finisca davanti a un giudice.
    Tiber: Tiberio
    A poacher with a steady hand and a long list of excuses.: >-
      Un bracconiere con la mano ferma e una lunga lista di scuse.
    Bow: Arco
    Lantern: Lanterna
    Bandage: Benda
    The sheriff will forget about the deer if you bring in the whole gang, alive.: >-
      Il bargello dimenticherà la faccenda dei cervi, se gli consegni tutta la banda, viva.
    Isaura: Isaura
    A lamplighter who found that flames will listen, if asked politely.: >-
      Accende i lampioni, e ha scoperto che le fiamme danno retta, se glielo chiedi con garbo.
    Spark: Scintilla
    Scald: Ustione
    Healing potion: Pozione curativa
    The captain’s witch taught you all that you know. Get her away safely, even if the coffee burns.: >-
      La fattucchiera della capitana ti ha insegnato tutto quello che sai. Portala in salvo, anche a costo di lasciar
      bruciare il caffè.
    Brother Odo: Fra Oddo
    A monastery cook, slow on his feet and quick with a remedy.: >-
      Il cuoco di un monastero, lento di gamba e svelto con i rimedi.
    Mend: Guarigione
    The abbot has sold the chapel roof to pay for that cargo. All forty sacks must come back.: >-
      L’abate ha venduto il tetto della cappella per pagare quel carico. Devono tornare tutti e quaranta i sacchi.
    Nix: Nix
    A courier who knows every roof in the city, and most of the cellars.: >-
      Fa consegne, e conosce ogni tetto della città e quasi tutte le cantine.
    Sling: Fionda
    Lockpicks: Grimaldelli
    You carried the thieves’ messages, unread. Make five sacks vanish, and you need never carry another.: >-
      Hai portato tu i messaggi dei ladri, senza leggerli. Fa’ sparire cinque sacchi, e non dovrai più fare consegne.
    Dagger: Pugnale
    Sword: Spada
    Spear: Lancia
    Great axe: Ascia bipenne
    Crossbow: Balestra
    Javelin: Giavellotto
    Buckler: Brocchiero
    Padded jack: Giubba imbottita
    Mail shirt: Cotta di maglia
    Crowbar: Piede di porco
    Almanac: Almanacco
    Double shot: Caffè doppio
    Fire flask: Fiasca incendiaria
    Fire dart: Dardo di fuoco
    Vigour: Vigore
    Leaden limbs: Membra di piombo
    Glow: Bagliore
    sheds a warm light: diffonde una luce calda
    Iron key: Chiave di ferro
    Guard: Guardia
    Smuggler: Contrabbandiere
    Lookout: Vedetta
    Brute: Bruto
    Hide: Pellaccia
    Assassin: Assassina
    Her contract is signed “C.”, and smells of chicory.: Il suo contratto è firmato «C.», e sa di cicoria.
    Hedge witch: Fattucchiera
    Captain: Capitano
    Cellar rat: Ratto di cantina
    Wolf: Lupo
    Ogre: Orco
    The quay at midnight: Il molo a mezzanotte
    ? >-
      The last coffee in the city was stolen tonight, all forty sacks. A trail of beans leads to the quay, where two
      smugglers are loading a boat and a lookout has just seen you.
    : >-
        Stanotte hanno rubato l’ultimo caffè della città, tutti e quaranta i sacchi. Una scia di chicchi porta al molo,
        dove due contrabbandieri stanno caricando una barca e una vedetta vi ha appena visti.
    ? >-
      An assassin waits behind the crates at G3. Reveal her when the first smuggler falls, or let a search find her. The
      tally at B4 points to the next scene; a captured smuggler will say the same. In the warehouse, a search at I4
      finds a secret door.
    : >-
        Un’assassina aspetta dietro le casse in G3. Rivelala quando cade il primo contrabbandiere, o lascia che la trovi
        chi cerca. La bolla in B4 porta alla scena successiva; un contrabbandiere catturato dirà lo stesso. Nel
        magazzino, chi cerca in I4 trova una porta segreta.
    Warehouse door: Porta del magazzino
    A torn tally: Una bolla strappata
    “Forty sacks for the old roastery. Knock twice, then once.”: >-
      «Quaranta sacchi per la vecchia torrefazione. Bussare due volte, poi una.»
    The roastery door: La porta della torrefazione
    The old roastery has been shut for years, yet its chimney smokes. A very large doorman fills the doorway.: >-
      La vecchia torrefazione è chiusa da anni, eppure il camino fuma. Un enorme buttafuori riempie il vano della porta.
    ? >-
      No grid here. The right knock gets the party in. So does a contest of Animus with the doorman, or a Celeritas test
      at −2 to climb to the loft. If it comes to blows, reveal the guards. Let the party rest and shop before they go
      down.
    : >-
        Qui niente griglia. Il gruppo entra se bussa nel modo giusto, se vince un confronto di Animus con il buttafuori,
        o con una prova di Celeritas a −2 per arrampicarsi in soffitta. Se si viene alle mani, rivela le guardie. Prima
        di scendere, lascia che il gruppo riposi e faccia acquisti.
    Doorman: Buttafuori
    A loose loft shutter: Un’imposta allentata in soffitta
    It would open from outside, for anyone who could climb that high.: >-
      Si aprirebbe da fuori, per chi riuscisse ad arrampicarsi fin lassù.
    The cellar of sacks: La cantina dei sacchi
    ? >-
      Sacks are stacked to the vault. Captain Cicoria means to burn them all, and sell the city her chicory instead. Her
      witch is already lighting the furnace.
    : >-
        I sacchi sono impilati fino alla volta. La capitana Cicoria vuole bruciarli tutti, e vendere alla città il suo
        surrogato. La sua fattucchiera sta già accendendo la fornace.
    ? >-
      The rats burst out of the sacks in round 2. If the witch falls, the captain will yield to a contest of Animus. She
      has the key to the armoury. A secret door at F9 leads there too, past a tripwire. When the coffee is safe, end the
      story in success.
    : >-
        I ratti sbucano dai sacchi al round 2. Se la fattucchiera cade, la capitana si arrende a un confronto di Animus.
        Ha lei la chiave dell’armeria. Ci si arriva anche da una porta segreta in F9, oltre un filo teso. Quando il
        caffè è in salvo, chiudi la storia con una vittoria.
    Armoury door: Porta dell’armeria
    Captain Cicoria: Capitana Cicoria
    Free coffee for life, at every counter in the city.: Caffè pagato a vita, in ogni bar della città.
    Tripwire: Filo teso
    ? >-
      **Stolen: forty sacks of coffee.**


      The Guild of Coffee Sellers will pay **one coin for each sack** that is back by dawn. The next ship is due in
      spring.


      Citizens are asked to remain calm while they still can.
    : >-
        **Rubati quaranta sacchi di caffè.**


        La Gilda dei Caffettieri pagherà **un denaro per ogni sacco** restituito entro l’alba. La prossima nave è attesa
        in primavera.


        Si pregano i cittadini di mantenere la calma, finché ci riescono.
    The coffee sellers’ notice: L’avviso dei caffettieri
    ? |-
      **No coffee? No matter!**

      Try *Captain Cicoria’s Morning Root*. It is hot. It is brown. It is all that there is.

      Only nine coins a cup.
    : |-
        **Niente caffè? Niente paura!**

        Provate la *Radice del Mattino della capitana Cicoria*. È calda. È marrone. È l’unica che c’è.

        Solo nove denari la tazza.
    Tomorrow’s poster: Il manifesto di domani
    In a smuggler’s pocket: In tasca a un contrabbandiere
    A handful of beans, kept back for breakfast.: Una manciata di chicchi, messa da parte per colazione.
    A sketch of a cellar, with a cross on the wall by the stairs.: >-
      Lo schizzo di una cantina, con una croce sul muro accanto alle scale.
    "A note: “The doorman is fond of his mother and of riddles.”": >-
      Un appunto: «Il buttafuori vuol bene alla mamma e agli indovinelli.»
    A week’s wages, paid in chicory.: Una settimana di paga, in cicoria.
    Two coins and a loaded die.: Due denari e un dado truccato.
    The doorman’s questions: Le domande del buttafuori
    “Who sent you, and what colour is her hat?”: «Chi vi manda, e di che colore ha il cappello?»
    “If you’re the new porters, where’s your sack?”: «Se siete i nuovi facchini, dov’è il sacco?»
    “Green when it’s young, brown when it’s burnt, and black when it’s drunk. What is it?”: >-
      «Verde da giovane, bruno sul fuoco, nero in tazza. Che cos’è?»
    “Does anyone here know what to get a mother for her birthday?”: >-
      «Qualcuno di voi sa che cosa si regala a una mamma per il compleanno?»
    Each round in the cellar: A ogni round in cantina
    If the witch stands, the furnace roars. Add 3 to Sacks burnt.: >-
      Se la fattucchiera è in piedi, la fornace ruggisce. Aggiungi 3 a «Sacchi bruciati».
    A spark reaches the stack. Add 5 to Sacks burnt, unless a hero spends an action on it.: >-
      Una scintilla raggiunge la catasta. Aggiungi 5 a «Sacchi bruciati», a meno che un eroe non spenda un’azione per
      spegnerla.
    A sack splits. Whoever moves next tests Celeritas, or slips on the beans.: >-
      Un sacco si squarcia. Il prossimo che si muove supera una prova di Celeritas, o scivola sui chicchi.
    The smell of roasting fills the vault. Everyone has +1 Celeritas this round.: >-
      Il profumo di tostatura riempie la volta. In questo round tutti hanno +1 a Celeritas.
    Reinforcements for four heroes or more: Rinforzi per quattro o più eroi
    A brute puts down the two sacks that he was carrying.: Un bruto posa i due sacchi che stava portando.
    Three guards arrive. They have been paid, and not by the city.: >-
      Arrivano tre guardie. Sono state pagate, e non dalla città.
    Somebody unchains two wolves.: Qualcuno scioglie due lupi.
    Sacks burnt: Sacchi bruciati
