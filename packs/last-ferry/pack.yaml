# A default pack. Stored tables hold its scene ids and its texts, which are translated by exact match.
game: trinity
name: The last ferry
description: >-
  One letter would cancel every debt on the wharves, if it reaches the judge tonight. Between you and him are a river, a
  weir and the woman to whom the debts are owed.
icon: ship

heroes:
  - name: Halla
    icon: swordswoman
    force: 4
    grace: 2
    speed: 3
    physicality: d10
    intellect: d6
    sociality: d8
    resources:
      - { name: Dockside brawler, kind: experience, die: d10 }
      - { name: Barge hand, kind: experience, die: d6 }
      - { name: Built like a door, kind: personal, die: d8 }
      - Boathook
    hindrances: [{ name: Never backs down, kind: trouble, die: d8 }]
    background: She hauled barges for twelve years, and has opinions about tolls.
    secretAim: >-
      Your family’s barge is in that book of debts. Get the letter to the judge, and take no bargain from anyone.
  - name: Tam
    icon: rogue
    force: 2
    grace: 3
    speed: 4
    physicality: d8
    intellect: d10
    sociality: d6
    resources:
      - { name: Rooftop courier, kind: experience, die: d10 }
      - { name: Pickpocket, kind: experience, die: d6 }
      - { name: Easy to overlook, kind: personal, die: d6 }
      - Sling
      - Smoke pellets
    hindrances: [{ name: Must know the secret, kind: trouble, die: d8 }]
    background: He carries letters over the rooftops, and reads only the interesting ones.
    secretAim: Mother Eel took you in when nobody else would. Let the debts go, but keep her out of prison.
  - name: Ottilie
    icon: lady
    force: 2
    grace: 4
    speed: 3
    physicality: d6
    intellect: d8
    sociality: d10
    resources:
      - { name: Court envoy, kind: experience, die: d10 }
      - { name: Fencing lessons, kind: experience, die: d6 }
      - { name: A voice that carries, kind: personal, die: d8 }
      - A judge’s favour
    hindrances: [{ name: Too proud to ask, kind: trouble, die: d8 }, { name: Weak lungs, kind: hindrance, die: d6 }]
    background: An envoy whose court no longer exists. She has not mentioned it to anyone.
    secretAim: >-
      The seal on the letter is your court’s, and so it is worthless. Get a good price for it before the judge looks
      closely.
  - name: Bram
    icon: doctor
    force: 3
    grace: 4
    speed: 2
    physicality: d6
    intellect: d10
    sociality: d8
    resources:
      - { name: Alchemist, kind: experience, die: d10 }
      - { name: Field surgeon, kind: experience, die: d8 }
      - { name: Forgets nothing, kind: personal, die: d6 }
      - Flash powder
    hindrances: [{ name: Has to try it and see, kind: trouble, die: d10 }]
    background: He was asked to leave the university, along with what remained of its east wing.
    secretAim: >-
      The book of debts names whoever paid for your experiment. Burn it, though the judge will want it as evidence.

items:
  - { name: Boathook, icon: hook, kind: material, force: d6, grace: d6, purpose: to wound }
  - { name: Sling, icon: sling, kind: material, speed: d8, purpose: to strike from afar }
  - { name: Cudgel, icon: club, kind: material, force: d6, purpose: to wound }
  - { name: Halberd, icon: halberd, kind: material, force: d8, purpose: to wound }
  - { name: Rapier, icon: sword, kind: material, grace: d8, speed: d6, purpose: to wound }
  - { name: Smoke pellets, icon: smoke, kind: material, die: d8, uses: 2 }
  - { name: Flash powder, icon: bomb, kind: material, force: d10, purpose: to startle, uses: 3 }
  - { name: Whistle, icon: whistle, kind: material, speed: d4 }
  - { name: Dark lantern, icon: lantern, kind: material, grace: d6, purpose: to search }
  - { name: Tow rope, icon: rope, kind: material, force: d8, purpose: to haul }
  - { name: Oilskin coat, icon: coat, kind: material, die: d6, purpose: to keep dry }
  - { name: Purse of silver, icon: coins, kind: material, grace: d10, purpose: to bribe, uses: 1 }
  # Found in play
  - { name: A judge’s favour, icon: feather, kind: material, die: d12, uses: 1, forSale: false }
  - { name: Official stamp, icon: stamp, kind: material, grace: d6, purpose: to overrule, forSale: false }
  - { name: Book of debts, icon: book, kind: material, die: d8, purpose: to threaten, forSale: false }
  - { name: The sealed letter, icon: letter, kind: material, die: d10, purpose: to persuade, forSale: false }

npcs:
  - name: Thug
    icon: brute
    force: 2
    grace: 1
    speed: 1
    physicality: d6
    intellect: d4
    sociality: d4
    resources: [{ name: Leg-breaker, kind: experience, die: d6 }, Cudgel]
    reward: { text: "He is in the book himself, and looks the other way next time." }
  - name: Watchman
    icon: guard
    force: 2
    grace: 2
    speed: 2
    physicality: d8
    intellect: d6
    sociality: d6
    resources: [{ name: Night patrol, kind: experience, die: d6 }, Halberd, Whistle]
    reward: { items: [Dark lantern] }
  - name: Hound
    icon: dog
    force: 2
    grace: 1
    speed: 3
    physicality: d8
    intellect: d4
    sociality: d4
    resources: [{ name: Keen nose, kind: personal, die: d8 }, { name: Bred to chase, kind: experience, die: d6 }]
  - name: Toll clerk
    icon: gentleman
    force: 1
    grace: 3
    speed: 2
    physicality: d4
    intellect: d8
    sociality: d6
    resources: [{ name: Knows every by-law, kind: experience, die: d10 }, Official stamp]
    reward: { items: [Official stamp] }
  - name: Duellist
    icon: swordsman
    force: 2
    grace: 4
    speed: 3
    physicality: d10
    intellect: d6
    sociality: d8
    central: true
    determination: 1
    resources: [{ name: Nine duels won, kind: experience, die: d10 }, Rapier]
    hindrances: [{ name: Plays to the crowd, kind: trouble, die: d8 }]
    reward: { text: "He salutes, and will second the winner in any duel.", items: [Rapier] }
  - name: Mother Eel
    icon: eel
    force: 3
    grace: 4
    speed: 2
    physicality: d6
    intellect: d10
    sociality: d12
    central: true
    determination: 2
    resources:
      - { name: Runs the wharves, kind: experience, die: d10 }
      - { name: Never blinks, kind: personal, die: d8 }
      - Book of debts
    hindrances: [{ name: Trusts nobody, kind: trouble, die: d8 }]
    reward: { text: "The wharves are free, and everyone there knows whom to thank.", items: [Book of debts] }

scenes:
  - id: builtIn.wharf
    name: Lantern Wharf
    icon: harbour
    description: The last ferry is casting off, and two of Mother Eel’s collectors stand on the gangplank.
    notes: >-
      The heroes carry a letter that would cancel every debt on the wharves, and the judge is across the river. Start a
      conflict to d8, and let the thugs play their own steps. Mother Eel watches unseen, and would rather talk.
    situations: [{ name: Stacked crates, die: d8 }, { name: River fog, die: d6 }]
    npcs: [{ character: Thug, count: 2, hidden: false }, { character: Mother Eel }]
    handouts: [The letter to the judge]
    rollTables: [A setback on the wharf, Reinforcements for four heroes or more]

  - id: builtIn.weir
    name: The weir
    icon: river
    description: Halfway across, somebody cuts the ferry’s cable. The current has you, and the roar ahead is growing.
    notes: >-
      Start a challenge to d12 against a pool of your own: the river, with d10, d8 and d8. If the river wins, deal each
      hero a d4 consequence, and wash them ashore. The hound has the scent of the letter: reveal it on the bank.
    situations: [{ name: The trailing cable, die: d8 }, { name: A ferryman who knows the rocks, die: d10, uses: 1 }]
    npcs: [{ character: Hound }]
    dismiss: true
    rollTables: [A setback on the river]

  - id: builtIn.tollHouse
    name: The toll house
    icon: house
    description: >-
      The judge’s lamp is lit upstairs. Downstairs are a clerk who has closed for the night, and a stranger with a
      rapier.
    notes: >-
      Talking past the clerk is a task to d8. Then reveal Mother Eel, who offers to buy the letter. Refused, she sets
      the duellist on them: a conflict to d12, in which shame counts as much as steel. Award Determination to whoever
      reaches the judge.
    situations: [{ name: A narrow stair, die: d8 }, { name: A crowd of debtors, die: d10 }]
    npcs: [{ character: Toll clerk, hidden: false }, { character: Duellist, hidden: false }]
    dismiss: true
    handouts: [Mother Eel’s offer]
    rollTables: [Reinforcements for four heroes or more]

handouts:
  - name: The letter to the judge
    text: >-
      Your Honour,


      The licence under which **Mother Eel** lends money expired eleven years ago. Every debt in her book is therefore
      void, provided that this is put into your hand before your term ends, at midnight.


      *Under the seal of a friendly court*
  - name: Mother Eel’s offer
    text: |-
      My dears,

      For one damp letter: your own debts struck out, a barge each, and my good opinion.

      Who will lend to the wharves next winter, when I am gone? **The judge?**

rollTables:
  - name: A setback on the wharf
    rows:
      - The ferry drifts a yard from the gangplank.
      - A lantern falls among the crates. The fire is a situational resource of level 2.
      - A watchman comes to see what the noise is.
      - The letter lands in a puddle. Add 1 to Damage to the letter. At 3, the judge must be told what it said.
  - name: A setback on the river
    rows:
      - { text: A wave comes over the side. Add 1 to Damage to the letter., weight: 2 }
      - A passenger goes overboard, and cannot swim.
      - Something that a hero was carrying floats away.
      - The ferry spins, and the lantern goes out.
      - On the far bank, a hound begins to bay.
  - name: Reinforcements for four heroes or more
    rows:
      - Two more thugs come out of the fog.
      - A watchman who owes Mother Eel money brings his hound.

counters:
  - { name: Damage to the letter, max: 3 }

translations:
  it:
    The last ferry: L’ultimo traghetto
    ? >-
      One letter would cancel every debt on the wharves, if it reaches the judge tonight. Between you and him are a
      river, a weir and the woman to whom the debts are owed.
    : >-
        Una lettera cancellerebbe ogni debito dei moli, se arrivasse al giudice stanotte. Tra voi e lui ci sono un
        fiume, una chiusa e la donna a cui quei debiti sono dovuti.
    Halla: Halla
    She hauled barges for twelve years, and has opinions about tolls.: >-
      Ha trainato chiatte per dodici anni, e sui pedaggi ha le sue idee.
    Dockside brawler: Risse del porto
    Barge hand: Barcaiola
    Built like a door: Un armadio
    Boathook: Arpione
    to wound: per ferire
    Never backs down: Non si tira mai indietro
    Your family’s barge is in that book of debts. Get the letter to the judge, and take no bargain from anyone.: >-
      In quel libro dei debiti c’è la chiatta della tua famiglia. Porta la lettera al giudice, e non scendere a patti
      con nessuno.
    Tam: Tam
    He carries letters over the rooftops, and reads only the interesting ones.: >-
      Porta lettere sui tetti, e legge solo quelle interessanti.
    Rooftop courier: Corriere dei tetti
    Pickpocket: Borsaiolo
    Easy to overlook: Passa inosservato
    Sling: Fionda
    to strike from afar: per colpire da lontano
    Smoke pellets: Fumogeni
    Must know the secret: Deve sapere il segreto
    Mother Eel took you in when nobody else would. Let the debts go, but keep her out of prison.: >-
      Madre Anguilla ti ha accolto quando nessuno ti voleva. Che i debiti spariscano pure, ma lei non deve finire in
      prigione.
    Ottilie: Ottilia
    An envoy whose court no longer exists. She has not mentioned it to anyone.: >-
      Ambasciatrice di una corte che non esiste più. Non ne ha fatto parola con nessuno.
    Court envoy: Inviata di corte
    Fencing lessons: Lezioni di scherma
    A voice that carries: Voce squillante
    A judge’s favour: Il favore di un giudice
    Too proud to ask: Troppo fiera per chiedere
    Weak lungs: Polmoni deboli
    ? >-
      The seal on the letter is your court’s, and so it is worthless. Get a good price for it before the judge looks
      closely.
    : >-
        Il sigillo sulla lettera è quello della tua corte, quindi non vale nulla. Vendila bene prima che il giudice la
        guardi da vicino.
    Bram: Bram
    He was asked to leave the university, along with what remained of its east wing.: >-
      Gli hanno chiesto di lasciare l’università, insieme a ciò che restava dell’ala est.
    Alchemist: Alchimista
    Field surgeon: Chirurgo da campo
    Forgets nothing: Non dimentica nulla
    Flash powder: Polvere lampo
    to startle: per spaventare
    Has to try it and see: Deve sempre provare
    The book of debts names whoever paid for your experiment. Burn it, though the judge will want it as evidence.: >-
      Il libro dei debiti dice chi ha pagato il tuo esperimento. Brucialo, anche se il giudice lo vorrà come prova.
    Cudgel: Randello
    Halberd: Alabarda
    Rapier: Stocco
    Whistle: Fischietto
    Dark lantern: Lanterna cieca
    to search: per cercare
    Tow rope: Fune da traino
    to haul: per trainare
    Oilskin coat: Cerata
    to keep dry: per restare all’asciutto
    Purse of silver: Borsa d’argento
    to bribe: per corrompere
    Official stamp: Timbro ufficiale
    to overrule: per imporsi
    Book of debts: Libro dei debiti
    to threaten: per minacciare
    The sealed letter: La lettera sigillata
    to persuade: per convincere
    Thug: Sgherro
    Leg-breaker: Spaccaossa
    He is in the book himself, and looks the other way next time.: >-
      Nel libro c’è anche lui, e la prossima volta guarderà altrove.
    Watchman: Guardia
    Night patrol: Ronda di notte
    Hound: Segugio
    Keen nose: Fiuto fino
    Bred to chase: Nato per inseguire
    Toll clerk: Gabelliere
    Knows every by-law: Conosce ogni cavillo
    Duellist: Duellante
    Nine duels won: Nove duelli vinti
    Plays to the crowd: Cerca l’applauso
    He salutes, and will second the winner in any duel.: >-
      Fa il saluto, e farà da padrino a chi lo ha battuto in qualsiasi duello.
    Mother Eel: Madre Anguilla
    Runs the wharves: Comanda sui moli
    Never blinks: Non batte ciglio
    Trusts nobody: Non si fida di nessuno
    The wharves are free, and everyone there knows whom to thank.: I moli sono liberi, e lì tutti sanno chi ringraziare.
    Lantern Wharf: Molo delle Lanterne
    The last ferry is casting off, and two of Mother Eel’s collectors stand on the gangplank.: >-
      L’ultimo traghetto sta mollando gli ormeggi, e sulla passerella ci sono due esattori di Madre Anguilla.
    ? >-
      The heroes carry a letter that would cancel every debt on the wharves, and the judge is across the river. Start a
      conflict to d8, and let the thugs play their own steps. Mother Eel watches unseen, and would rather talk.
    : >-
        Gli eroi portano una lettera che cancellerebbe ogni debito dei moli, e il giudice è oltre il fiume. Avvia un
        conflitto a d8, e lascia che gli sgherri facciano da soli le loro fasi. Madre Anguilla osserva non vista, e
        preferirebbe parlare.
    Stacked crates: Casse impilate
    River fog: Nebbia sul fiume
    The weir: La chiusa
    Halfway across, somebody cuts the ferry’s cable. The current has you, and the roar ahead is growing.: >-
      A metà del fiume qualcuno taglia il cavo del traghetto. La corrente vi trascina, e il rombo davanti a voi cresce.
    ? >-
      Start a challenge to d12 against a pool of your own: the river, with d10, d8 and d8. If the river wins, deal each
      hero a d4 consequence, and wash them ashore. The hound has the scent of the letter: reveal it on the bank.
    : >-
        Avvia una sfida a d12 contro una tua riserva: il fiume, con d10, d8 e d8. Se vince il fiume, infliggi a ogni
        eroe una conseguenza d4 e gettali a riva. Il segugio ha fiutato la lettera: rivelalo sulla sponda.
    The trailing cable: Il cavo spezzato
    A ferryman who knows the rocks: Un barcaiolo che conosce gli scogli
    The toll house: La dogana
    ? >-
      The judge’s lamp is lit upstairs. Downstairs are a clerk who has closed for the night, and a stranger with a
      rapier.
    : >-
        Di sopra, la lampada del giudice è accesa. Di sotto ci sono un gabelliere che ha già chiuso e uno sconosciuto
        con uno stocco.
    ? >-
      Talking past the clerk is a task to d8. Then reveal Mother Eel, who offers to buy the letter. Refused, she sets
      the duellist on them: a conflict to d12, in which shame counts as much as steel. Award Determination to whoever
      reaches the judge.
    : >-
        Convincere il gabelliere è un compito a d8. Poi rivela Madre Anguilla, che si offre di comprare la lettera. Se
        rifiutano, scatena il duellante: un conflitto a d12, in cui la vergogna conta quanto l’acciaio. Premia con
        Determinazione chi arriva dal giudice.
    A narrow stair: Una scala stretta
    A crowd of debtors: Una folla di debitori
    ? >-
      Your Honour,


      The licence under which **Mother Eel** lends money expired eleven years ago. Every debt in her book is therefore
      void, provided that this is put into your hand before your term ends, at midnight.


      *Under the seal of a friendly court*
    : >-
        Vostro Onore,


        la licenza con cui **Madre Anguilla** presta denaro è scaduta da undici anni. Ogni debito del suo libro è dunque
        nullo, purché questa mia vi sia consegnata prima che scada il vostro mandato, a mezzanotte.


        *Con il sigillo di una corte amica*
    The letter to the judge: La lettera al giudice
    ? |-
      My dears,

      For one damp letter: your own debts struck out, a barge each, and my good opinion.

      Who will lend to the wharves next winter, when I am gone? **The judge?**
    : |-
        Miei cari,

        per una lettera umida: i vostri debiti cancellati, una chiatta a testa, e la mia stima.

        Chi presterà denaro ai moli il prossimo inverno, quando non ci sarò più? **Il giudice?**
    Mother Eel’s offer: L’offerta di Madre Anguilla
    A setback on the wharf: Un intoppo sul molo
    The ferry drifts a yard from the gangplank.: Il traghetto si scosta di un metro dalla passerella.
    A lantern falls among the crates. The fire is a situational resource of level 2.: >-
      Una lanterna cade tra le casse. Il fuoco è una risorsa di livello 2, a disposizione di tutti.
    A watchman comes to see what the noise is.: Una guardia viene a vedere che cos’è questo baccano.
    The letter lands in a puddle. Add 1 to Damage to the letter. At 3, the judge must be told what it said.: >-
      La lettera finisce in una pozzanghera. Aggiungi 1 a «Danni alla lettera». A 3, al giudice bisognerà raccontare che
      cosa diceva.
    A setback on the river: Un intoppo sul fiume
    A wave comes over the side. Add 1 to Damage to the letter.: >-
      Un’onda scavalca la murata. Aggiungi 1 a «Danni alla lettera».
    A passenger goes overboard, and cannot swim.: Un passeggero cade in acqua, e non sa nuotare.
    Something that a hero was carrying floats away.: La corrente si porta via qualcosa che un eroe aveva addosso.
    The ferry spins, and the lantern goes out.: Il traghetto gira su se stesso, e la lanterna si spegne.
    On the far bank, a hound begins to bay.: Sull’altra sponda un segugio comincia a latrare.
    Reinforcements for four heroes or more: Rinforzi per quattro o più eroi
    Two more thugs come out of the fog.: Dalla nebbia escono altri due sgherri.
    A watchman who owes Mother Eel money brings his hound.: >-
      Una guardia che deve dei soldi a Madre Anguilla arriva con il suo segugio.
    Damage to the letter: Danni alla lettera
