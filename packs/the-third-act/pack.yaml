game: trinity
name: The Third Act
description: >-
  Four travelling players, one banned play, and a curtain that rises at eight. Learn Trinity on the way to the stage.
icon: bard

heroes:
  - name: Dorabella
    icon: barbarian
    force: 5
    grace: 1
    speed: 2
    physicality: d12
    intellect: d4
    sociality: d6
    determination: 2
    resources:
      - { name: Strongwoman, kind: experience, die: d10 }
      - { name: Steady as a pillar, kind: personal, die: d6 }
      - { name: Stage hammer, kind: material, force: d8 }
    hindrances: [{ name: Cries at weddings, kind: trouble, die: d8 }]
    background: She plays the bear, the storm and both armies.
  - name: Fitch
    icon: rogue
    force: 1
    grace: 3
    speed: 5
    physicality: d8
    intellect: d6
    sociality: d6
    resources:
      - { name: Acrobat, kind: experience, die: d8 }
      - { name: Quick change, kind: personal, die: d6 }
      - { name: Flying rope, kind: material, grace: d4, speed: d6 }
    hindrances: [{ name: Takes any dare, kind: trouble, die: d10 }]
    background: He has died on stage four hundred times, twice nearly in earnest.
  - name: Orlando
    icon: bard
    force: 3
    grace: 4
    speed: 1
    physicality: d6
    intellect: d6
    sociality: d12
    resources:
      - { name: Tragedian, kind: experience, die: d8 }
      - { name: That voice, kind: personal, die: d12 }
      - { name: Cardboard crown, kind: material, grace: d4 }
    hindrances: [{ name: Reads his reviews, kind: trouble, die: d12 }]
    background: He has played eleven kings, and expects to be treated like all of them.
  - name: Nan Quill
    icon: witch
    force: 2
    grace: 3
    speed: 3
    physicality: d4
    intellect: d10
    sociality: d8
    determination: 5
    resources:
      - { name: Prompter, kind: experience, die: d10 }
      - { name: Misses nothing, kind: personal, die: d8 }
      - { name: Hatpin, kind: material, die: d4 }
    hindrances: [{ name: Corrects everyone, kind: trouble, die: d6 }]
    background: She knows everyone’s lines, on stage and off.

npcs:
  - name: Bailiff
    icon: guard
    force: 2
    grace: 2
    speed: 2
    physicality: d8
    intellect: d4
    sociality: d6
    resources:
      - { name: Confiscates things, kind: experience, die: d8 }
      - { name: Staff of office, kind: material, force: d6 }
  - name: Sergeant
    icon: pikeman
    force: 3
    grace: 2
    speed: 3
    physicality: d10
    intellect: d6
    sociality: d6
    determination: 1
    resources:
      - { name: Clears the house, kind: experience, die: d10 }
      - { name: Always wanted to act, kind: personal, die: d8 }
      - { name: Halberd, kind: material, force: d10, speed: d8 }
  - name: Captain Hush
    icon: captain
    force: 4
    grace: 3
    speed: 3
    physicality: d12
    intellect: d6
    sociality: d8
    determination: 2
    resources:
      - { name: Has closed nine theatres, kind: experience, die: d10 }
      - { name: No sense of humour, kind: personal, die: d10 }
      - { name: Real sabre, kind: material, force: d8, speed: d8 }
  - name: Madam Verity
    icon: lady
    force: 2
    grace: 4
    speed: 2
    physicality: d4
    intellect: d10
    sociality: d8
    resources:
      - { name: Thirty years a censor, kind: experience, die: d8 }
      - { name: Red pencil, kind: material, grace: d6 }

# A device shows each hint once. Some are repeated for a player who sat out a task, or who avoided the first conflict.
scenes:
  - id: road
    name: The road to Belmonte
    icon: forest
    description: |-
      Tonight you open in the capital with *The Miller’s Goose*, a comedy that you found in a second-hand trunk. Nobody knows who wrote it. Every seat is sold.

      It is noon, it is raining, and your wagon is in a ditch.
    hints:
      - control: choices
        text: Pick what the company does. A choice with a number of successes is a **task** for one hero.
      - control: assign
        text: >-
          These dice are your **pool**, and your best are placed already. Roll them. Each 4 or more is a success.
      - control: placeBonus
        text: A die’s top face earns a **bonus die**, which you roll in another lane.
      - control: keep
        text: If you have enough successes, keep them. The other buttons can wait.
    choices:
      - text: Heave the wagon out
        test: { die: d4, forPlayers: true }
        success:
          - narrate: The ditch lets go with a noise that would be cut from any decent play.
          - goTo: gate
        failure:
          - narrate: The wagon stays. You carry the scenery, and a forest walks the last mile to town.
          - goTo: gate
      - text: Give the mule a rousing speech
        test: { die: d4, forPlayers: true }
        success:
          - narrate: The mule is moved. So, shortly afterwards, is the wagon.
          - goTo: gate
        failure:
          - narrate: The mule has heard it before. You push.
          - goTo: gate
      - text: "Skip the lessons: we know Trinity"
        effects:
          - setFlag: experienced
          - narrate: At the city gate you learn that the play is banned, and a sentry seizes the only script.
          - showHandout: ban
          - goTo: office

  - id: gate
    name: The city gate
    icon: gate
    description: |-
      Your poster is on the gate, with a smaller poster pasted over it.

      “Banned,” says the sentry, and drops your only script into a sack. “And no actors allowed in. You’re not actors, are you?”
    situations: [{ name: A trunk of costumes, die: d10 }]
    handouts: [ban]
    triggers:
      - { on: enter, effects: [{ showHandout: ban }] }
    hints:
      - control: assign
        text: >-
          These dice are your **pool**, and your best are placed already. Roll them. Each 4 or more is a success.
      - control: assign
        text: >-
          Make the pool your own. Tap a die to add or remove it, then a **lane** to move it. It takes one attribute at
          most.
      - control: tray
        text: >-
          Anyone may use what is on the table: tap the costumes to add them. Their die shrinks with each use.
      - control: placeBonus
        text: A die’s top face earns a **bonus die**, which you roll in another lane.
      - control: keep
        text: >-
          One short? A point of **Determination** rerolls dice or adds a d6. The flame at the top counts your points.
      - control: writeSetback
        text: Each 1 is a **setback**. It costs no success. Write what goes wrong, or leave it for later.
    choices:
      - text: Pose as a delegation of bishops
        test: { die: d8, forPlayers: true }
        success:
          - narrate: He kneels. You bless him, and he tells you where the sack is going.
          - goTo: square
        failure:
          - narrate: One bishop takes a bow. You run for it, and a whistle blows behind you.
          - changeCounter: alarm
          - goTo: square
      - text: Slip in among a flock of sheep
        test: { die: d10, rounds: 2, forPlayers: true }
        success:
          - narrate: It is the finest ensemble work of your careers, and nobody will ever know.
          - goTo: square
        failure:
          - narrate: The sentry counts the sheep, stays awake, and blows his whistle. You run.
          - changeCounter: alarm
          - goTo: square

  - id: square
    name: The market square
    icon: city
    description: |-
      The town crier is telling everyone that tonight is cancelled. People are already queuing for their money, which you have spent.

      He has a bell and a barrel to stand on. You have training.
    hints:
      - control: assign
        text: >-
          These dice are your **pool**, and your best are placed already. Roll them. Each 4 or more is a success.
      - control: placeBonus
        text: A die’s top face earns a **bonus die**, which you roll in another lane.
      - control: assign
        text: >-
          Against an opponent, lanes matter: Force cancels Grace, Grace cancels Speed, Speed cancels Force. Most Speed
          acts first.
      - control: declare
        text: >-
          Now everyone plays at once, and the first side to build up its successes wins. **Aim** tells the others what
          you try.
      - control: cancel
        text: >-
          Tap one of his dice to **cancel** it, at the cost of one of yours. All choose in secret. Do it if he is
          close to his goal.
      - control: resolve
        text: >-
          The successes that you have left buy **outcomes**. Tap the card to put them toward the goal.
    choices:
      - text: Shout him down
        effects:
          - command:
              type: startChallenge
              name: Win the crowd
              skipDeclare: true
              pools: [{ name: The town crier, dice: [d12, d12, d10, d10, d8, d8, d8] }]
              goals: [{ kind: progress, die: 2d10+d4 }, { kind: progress, for: foes, die: d10 }]
      - text: Steal his audience with a sword fight
        effects:
          - command: { type: laySituation, name: Wooden swords, die: d8 }
          - command:
              type: startChallenge
              name: Win the crowd
              skipDeclare: true
              pools: [{ name: The town crier, dice: [d12, d12, d10, d10, d8, d8, d8] }]
              goals: [{ kind: progress, die: 2d10+d6 }, { kind: progress, for: foes, die: d10 }]
    triggers:
      - on: victory
        effects:
          - narrate: “Banned?” says a fishwife. “Then it must be good.” The queue turns round and buys more tickets.
          - setFlag: crowd
          - goTo: office
      - on: defeat
        effects:
          - narrate: The bell wins. Worse, he adds your descriptions to the announcement.
          - changeCounter: alarm
          - goTo: office

  - id: office
    name: The Office of Public Taste
    icon: tower
    description: |-
      Everything that Madam Verity has ever banned is kept here, in alphabetical order. Your script is under G, between a fan dance and a rude map.

      Two bailiffs guard the shelves. One is reading.
    situations: [{ name: Tottering shelves, die: d8 }]
    npcs: [{ character: Bailiff, count: 2, hidden: false }]
    hints:
      - control: resolve
        when: { not: { flag: experienced } }
        text: >-
          In a **conflict**, successes buy consequences. You win when every foe has a d8, which takes two or three.
      - control: suffer
        when: { not: { flag: experienced } }
        text: >-
          A **consequence** stays, and foes can roll its die. **Stress** shrinks your attribute, but only for this scene.
    choices:
      - text: Come down from the skylight on a rope
        test: { die: d10 }
        success:
          - narrate: Down, across and up again, like a god in the last act. The bailiff turns a page.
          - goTo: dressing-room
        failure:
          - narrate: The rope was made for a lower ceiling. Both bailiffs look up, and then down.
          - harm: 1
          - startFight: true
      - text: Pose as inspectors of the inspectors
        test: { die: d8 }
        success:
          - narrate: They hand over the script, and apologise for the dust. Then one of them goes to check.
          - changeCounter: alarm
          - goTo: dressing-room
        failure:
          - narrate: “That badge,” says the bailiff, “is a biscuit.”
          - startFight: true
      - text: Make an entrance, and take it by force
        effects:
          - narrate: The doors fly open. You have always been good at doors.
          - startFight: true
    triggers:
      - on: victory
        effects:
          - narrate: You file both bailiffs under B, and leave with the script.
          - goTo: dressing-room
      - on: defeat
        effects:
          - narrate: They throw you down the steps, and throw things after you. One of the things is the script.
          - changeCounter: alarm
          - goTo: dressing-room

  - id: dressing-room
    name: The dressing room
    icon: feather
    description: |-
      Half past seven. The script has come back covered in red pencil, but nothing is crossed out. The notes are *improvements*, and they are in the same handwriting as the play.

      There is a knock. Madam Verity, the Censor, has come alone.
    dismiss: true
    handouts: [margin]
    triggers:
      - on: enter
        effects: [{ showHandout: margin }, { heal: 1, who: all }]
    choices:
      - text: “You wrote this, didn’t you?”
        when: { not: { flag: confessed } }
        effects:
          - narrate: >-
              “I was nineteen,” she says. “It isn’t seditious. It’s *bad*. In the third act, the goose turns out to have
              been a dream.”
          - narrate: >-
              She lays a purse on the table. “Play something else. Otherwise Captain Hush closes you at the second
              interval.”
          - setFlag: confessed
      - text: Write a new third act with her, right now
        when: { flag: confessed }
        once: true
        test: { die: d10+d4, rounds: 2, forPlayers: true }
        success:
          - narrate: >-
              At two minutes to eight she sees it: the *miller* is the dream. It is too late to call off the captain, so
              she picks up her pencil and follows you.
          - setFlag: rewritten
          - goTo: stage
        failure:
          - narrate: You suggest a second goose. She leaves without a word, and the bell rings for the first act.
          - goTo: stage
      - text: Put her name on the poster, in large letters
        when: { flag: confessed }
        effects:
          - narrate: >-
              The news crosses town in ten minutes. There are people sitting on the chandelier. She sends for every
              bailiff that she has.
          - setFlag: exposed
          - changeCounter: alarm
          - goTo: stage
      - text: Show her out, and play it as written
        when: { flag: confessed }
        effects:
          - narrate: >-
              “We like the goose,” you tell her. For a moment she looks nineteen. The company takes a deep breath, and
              feels better for it.
          - heal: 3
            who: all
          - command: { type: newSession }
          - goTo: stage
      - text: Ask how much is in the purse
        when: { all: [{ flag: confessed }, { not: { flag: tempted } }] }
        effects:
          - narrate: >-
              Enough for a new wagon, and a younger mule. You would only have to perform her pageant, *The Benefits of
              Drainage*.
          - setFlag: tempted
      - text: Take the purse
        when: { flag: tempted }
        effects:
          - narrate: >-
              It runs for four hours, and then for eleven years. You are never hungry again, and nobody ever asks for an
              encore.
          - end: The Benefits of Drainage
            outcome: bad

  - id: stage
    name: The third act
    icon: castle
    description: |-
      Two acts go by like a dream. Then the curtain rises on the third, and Captain Hush walks on from the left with a warrant and a real sabre.

      The audience thinks that he is very good.
    situations: [{ name: The trapdoor, die: d10 }, { name: A live goose, die: d8 }]
    npcs: [{ character: Captain Hush, hidden: false }, { character: Sergeant, count: 2, hidden: false }]
    hints:
      - control: tray
        when: { not: { flag: experienced } }
        text: He is the hardest foe yet. Add the dice on the table to your pool, and keep Determination to avoid a d8.
      - control: resolve
        when: { not: { flag: experienced } }
        text: >-
          In a **conflict**, successes buy consequences. You win when every foe has a d8, which takes two or three.
      - control: suffer
        when: { not: { flag: experienced } }
        text: >-
          A **consequence** stays, and foes can roll its die. **Stress** shrinks your attribute, but only for this scene.
      - control: invoke
        when: { all: [{ flag: fighting }, { not: { flag: experienced } }] }
        text: >-
          Short of Determination? Play your **trouble** as a hindrance. You gain a point, and someone else gets its
          die.
    triggers:
      - on: enter
        effects:
          - when: { counter: alarm, atLeast: 2 }
            narrate: You have made a lot of noise today, and he has brought help.
          - { when: { counter: alarm, atLeast: 2 }, addNpcs: { character: Bailiff } }
          - { when: { flag: rewritten }, addNpcs: { character: Madam Verity, side: heroes } }
          - when: { any: [{ flag: crowd }, { flag: exposed }] }
            command: { type: laySituation, name: A house on your side, die: d12 }
      - on: victory
        when: { flag: rewritten }
        effects:
          - narrate: >-
              The captain drops through the trapdoor, the goose wakes up, and the house rises. They call for the author.
              After thirty years, she comes on.
          - end: Author! Author!
      - on: victory
        when: { flag: exposed }
        effects:
          - narrate: >-
              The captain flees, pursued by the goose. Madam Verity resigns by morning, and her shelves are opened to
              the public. She never writes again.
          - end: A scandalous success
      - on: victory
        when: { not: { any: [{ flag: rewritten }, { flag: exposed }] } }
        effects:
          - narrate: >-
              The fight takes up the whole third act, so nobody learns how the play ends. It is a triumph. Next day
              brings roses, with a card in red pencil.
          - end: The show goes on
      - on: defeat
        effects:
          - narrate: >-
              The curtain comes down, with you under it. You get thirty days, and the best reviews that the prison has
              ever had.
          - end: Closed on the first night
            outcome: bad
    choices:
      - text: Stay in character, and fight
        effects: [{ setFlag: fighting }, { startFight: true }]
      - text: Drop a sandbag on him first
        test: { die: d8 }
        success:
          - narrate: It gets the biggest laugh of the night.
          - command: { type: inflict, who: Captain Hush, die: d4, attribute: intellect, name: Seeing stars }
          - setFlag: fighting
          - startFight: true
        failure:
          - narrate: Wrong rope.
          - harm: 2
          - setFlag: fighting
          - startFight: true

handouts:
  - id: ban
    name: By order
    text: |-
      *The Miller’s Goose* is **forbidden**, especially the third act.

      No reason will be given.

      *Madam Verity, Censor*
  - id: margin
    name: In the margin
    text: |-
      Act one: *Still funny.*

      Act two: *Funnier if the goose enters later.*

      Act three: *Oh no. Oh no, no, no.*

counters:
  - { id: alarm, name: Alarm, max: 4, isPublic: true }

translations:
  it:
    The Third Act: Il terzo atto
    ? >-
      Four travelling players, one banned play, and a curtain that rises at eight. Learn Trinity on the way to the stage.
    : >-
        Quattro attori girovaghi, una commedia proibita e un sipario che si alza alle otto. Impara Trinity sulla via del
        palco.
    Dorabella: Dorabella
    Strongwoman: Donna forzuta
    Steady as a pillar: Salda come una colonna
    Stage hammer: Martello di scena
    Cries at weddings: Piange ai matrimoni
    She plays the bear, the storm and both armies.: Interpreta l’orso, la tempesta ed entrambi gli eserciti.
    Fitch: Fitch
    Acrobat: Acrobata
    Quick change: Trasformista
    Flying rope: Fune per volare
    Takes any dare: Accetta ogni scommessa
    He has died on stage four hundred times, twice nearly in earnest.: >-
      È morto in scena quattrocento volte, due quasi sul serio.
    Orlando: Orlando
    Tragedian: Attore tragico
    That voice: Quella voce
    Cardboard crown: Corona di cartone
    Reads his reviews: Legge le recensioni
    He has played eleven kings, and expects to be treated like all of them.: >-
      Ha interpretato undici re, e pretende gli onori di tutti quanti.
    Nan Quill: Nonna Penna
    Prompter: Suggeritrice
    Misses nothing: Non le sfugge nulla
    Hatpin: Spillone
    Corrects everyone: Corregge tutti
    She knows everyone’s lines, on stage and off.: Conosce le battute di tutti, in scena e fuori.
    Bailiff: Usciere
    Confiscates things: Sequestra di tutto
    Staff of office: Mazza d’ordinanza
    Sergeant: Sergente
    Clears the house: Sgombera le sale
    Always wanted to act: Ha sempre sognato di recitare
    Halberd: Alabarda
    Captain Hush: Capitan Silenzio
    Has closed nine theatres: Ha chiuso nove teatri
    No sense of humour: Nessun senso dell’umorismo
    Real sabre: Sciabola vera
    Madam Verity: Madama Verità
    Thirty years a censor: Trent’anni di censura
    Red pencil: Matita rossa
    The road to Belmonte: La strada per Belmonte
    ? |-
      Tonight you open in the capital with *The Miller’s Goose*, a comedy that you found in a second-hand trunk. Nobody knows who wrote it. Every seat is sold.

      It is noon, it is raining, and your wagon is in a ditch.
    : |-
        Stasera debuttate nella capitale con *L’oca del mugnaio*, una commedia trovata in un baule usato. Nessuno sa chi l’abbia scritta. È tutto esaurito.

        È mezzogiorno, piove, e il vostro carro è in un fosso.
    Pick what the company does. A choice with a number of successes is a **task** for one hero.: >-
      Scegli cosa fa la compagnia. Una scelta con un numero di successi è un **compito** per un eroe.
    ? >-
      These dice are your **pool**, and your best are placed already. Roll them. Each 4 or more is a success.
    : >-
        Questi dadi sono la tua **riserva**, e i migliori sono già piazzati. Tirali. Ogni 4 o più è un successo.
    If you have enough successes, keep them. The other buttons can wait.: >-
      Se i successi bastano, tienili. Gli altri pulsanti possono aspettare.
    Heave the wagon out: Tirate fuori il carro a forza
    The ditch lets go with a noise that would be cut from any decent play.: >-
      Il fosso molla la presa con un rumore che ogni commedia perbene taglierebbe.
    The wagon stays. You carry the scenery, and a forest walks the last mile to town.: >-
      Il carro resta lì. Vi caricate le scene in spalla, e una foresta fa a piedi l’ultimo miglio.
    Give the mule a rousing speech: Fate al mulo un discorso trascinante
    The mule is moved. So, shortly afterwards, is the wagon.: Il mulo si commuove. Poco dopo si muove anche il carro.
    The mule has heard it before. You push.: Il mulo l’ha già sentito. Spingete.
    "Skip the lessons: we know Trinity": "Saltate le lezioni: conosciamo Trinity"
    At the city gate you learn that the play is banned, and a sentry seizes the only script.: >-
      Alla porta della città scoprite che la commedia è proibita, e una sentinella sequestra l’unico copione.
    The city gate: La porta della città
    ? |-
      Your poster is on the gate, with a smaller poster pasted over it.

      “Banned,” says the sentry, and drops your only script into a sack. “And no actors allowed in. You’re not actors, are you?”
    : |-
        Sulla porta c’è il vostro manifesto, con sopra incollato un manifesto più piccolo.

        «Proibita», dice la sentinella, e butta in un sacco il vostro unico copione. «E gli attori non entrano. Non sarete mica attori?»
    A trunk of costumes: Un baule di costumi
    ? >-
      Make the pool your own. Tap a die to add or remove it, then a **lane** to move it. It takes one attribute at
      most.
    : >-
        Cambia la riserva come vuoi. Tocca un dado per metterlo o toglierlo, poi una **corsia** per spostarlo. Ci sta
        un solo attributo.
    ? >-
      Anyone may use what is on the table: tap the costumes to add them. Their die shrinks with each use.
    : >-
        Chiunque può usare ciò che è sul tavolo: tocca i costumi per aggiungerli. Il loro dado cala a ogni uso.
    A die’s top face earns a **bonus die**, which you roll in another lane.: >-
      La faccia più alta di un dado dà un **dado bonus**, da tirare in un’altra corsia.
    ? >-
      One short? A point of **Determination** rerolls dice or adds a d6. The flame at the top counts your points.
    : >-
        Ne manca uno? Un punto di **Determinazione** ritira i dadi o aggiunge un d6. La fiamma in alto conta i tuoi
        punti.
    Each 1 is a **setback**. It costs no success. Write what goes wrong, or leave it for later.: >-
      Ogni 1 è un **intoppo**. Non toglie successi. Scrivi cosa va storto, o rimanda.
    Pose as a delegation of bishops: Fingetevi una delegazione di vescovi
    He kneels. You bless him, and he tells you where the sack is going.: >-
      Si inginocchia. Lo benedite, e lui vi dice dove finirà il sacco.
    One bishop takes a bow. You run for it, and a whistle blows behind you.: >-
      Un vescovo fa l’inchino. Ve la date a gambe, inseguiti da un fischio.
    Slip in among a flock of sheep: Intrufolatevi in un gregge di pecore
    It is the finest ensemble work of your careers, and nobody will ever know.: >-
      È la miglior prova corale della vostra carriera, e nessuno lo saprà mai.
    The sentry counts the sheep, stays awake, and blows his whistle. You run.: >-
      La sentinella conta le pecore, resta sveglia e fischia. Scappate.
    The market square: La piazza del mercato
    ? |-
      The town crier is telling everyone that tonight is cancelled. People are already queuing for their money, which you have spent.

      He has a bell and a barrel to stand on. You have training.
    : |-
        Il banditore annuncia a tutti che stasera non si recita. La gente è già in fila per riavere i soldi, che voi avete speso.

        Lui ha una campana e una botte su cui salire. Voi avete studiato.
    ? >-
      Now everyone plays at once, and the first side to build up its successes wins. **Aim** tells the others what you
      try.
    : >-
        Ora giocate tutti insieme, e vince chi accumula per primo i suoi successi. **Intento** dice agli altri cosa
        tenti.
    ? >-
      Against an opponent, lanes matter: Force cancels Grace, Grace cancels Speed, Speed cancels Force. Most Speed acts
      first.
    : >-
        Contro un avversario le corsie contano: Forza toglie Grazia, Grazia toglie Velocità, Velocità toglie Forza. Chi ha
        più Velocità agisce prima.
    ? >-
      Tap one of his dice to **cancel** it, at the cost of one of yours. All choose in secret. Do it if he is close to
      his goal.
    : >-
        Tocca un suo dado per **contrastarlo**, al costo di uno dei tuoi. Si sceglie in segreto. Fallo se è vicino
        all’obiettivo.
    ? >-
      The successes that you have left buy **outcomes**. Tap the card to put them toward the goal.
    : >-
        I successi che ti restano comprano **esiti**. Tocca la carta per metterli verso l’obiettivo.
    Shout him down: Gridate più forte di lui
    Win the crowd: Conquistare la folla
    The town crier: Il banditore
    Steal his audience with a sword fight: Rubategli il pubblico con un duello
    Wooden swords: Spade di legno
    “Banned?” says a fishwife. “Then it must be good.” The queue turns round and buys more tickets.: >-
      «Proibita?», dice una pescivendola. «Allora dev’essere bella». La fila si volta e compra altri biglietti.
    The bell wins. Worse, he adds your descriptions to the announcement.: >-
      Vince la campana. Peggio, lui aggiunge all’annuncio i vostri connotati.
    The Office of Public Taste: L’Ufficio del Buon Gusto
    ? |-
      Everything that Madam Verity has ever banned is kept here, in alphabetical order. Your script is under G, between a fan dance and a rude map.

      Two bailiffs guard the shelves. One is reading.
    : |-
        Tutto ciò che Madama Verità ha proibito è conservato qui, in ordine alfabetico. Il vostro copione è alla O, tra una danza dei ventagli e una mappa sconcia.

        Due uscieri sorvegliano gli scaffali. Uno sta leggendo.
    Tottering shelves: Scaffali traballanti
    ? >-
      In a **conflict**, successes buy consequences. You win when every foe has a d8, which takes two or three.
    : >-
        In un **conflitto** i successi comprano conseguenze. Vincete quando ogni nemico ha un d8: ne servono due o tre.
    ? >-
      A **consequence** stays, and foes can roll its die. **Stress** shrinks your attribute, but only for this scene.
    : >-
        Una **conseguenza** resta, e i nemici possono tirarne il dado. Lo **stress** riduce l’attributo, ma solo in questa
        scena.
    Come down from the skylight on a rope: Calatevi dal lucernario con una fune
    Down, across and up again, like a god in the last act. The bailiff turns a page.: >-
      Giù, di lato e di nuovo su, come un dio nell’ultimo atto. L’usciere volta pagina.
    The rope was made for a lower ceiling. Both bailiffs look up, and then down.: >-
      La fune era fatta per un soffitto più basso. I due uscieri guardano in su, poi in giù.
    Pose as inspectors of the inspectors: Fingetevi ispettori degli ispettori
    They hand over the script, and apologise for the dust. Then one of them goes to check.: >-
      Vi consegnano il copione, scusandosi per la polvere. Poi uno dei due va a controllare.
    “That badge,” says the bailiff, “is a biscuit.”: «Quel distintivo», dice l’usciere, «è un biscotto».
    Make an entrance, and take it by force: Fate un’entrata, e prendetelo con la forza
    The doors fly open. You have always been good at doors.: >-
      Le porte si spalancano. Con le porte ci avete sempre saputo fare.
    You file both bailiffs under B, and leave with the script.: >-
      Archiviate i due uscieri alla U, e ve ne andate col copione.
    They throw you down the steps, and throw things after you. One of the things is the script.: >-
      Vi buttano giù dalle scale, e vi tirano dietro di tutto. Compreso il copione.
    The dressing room: Il camerino
    ? |-
      Half past seven. The script has come back covered in red pencil, but nothing is crossed out. The notes are *improvements*, and they are in the same handwriting as the play.

      There is a knock. Madam Verity, the Censor, has come alone.
    : |-
        Le sette e mezza. Il copione è tornato pieno di matita rossa, ma non c’è nulla di cancellato. Le note sono *migliorie*, e la grafia è la stessa della commedia.

        Bussano. Madama Verità, la Censora, è venuta da sola.
    “You wrote this, didn’t you?”: «L’ha scritta lei, vero?»
    ? >-
      “I was nineteen,” she says. “It isn’t seditious. It’s *bad*. In the third act, the goose turns out to have been a
      dream.”
    : >-
        «Avevo diciannove anni», dice. «Non è sovversiva. È *brutta*. Nel terzo atto si scopre che l’oca era solo un
        sogno».
    ? >-
      She lays a purse on the table. “Play something else. Otherwise Captain Hush closes you at the second interval.”
    : >-
        Posa una borsa sul tavolo. «Recitate qualcos’altro. Altrimenti Capitan Silenzio vi fa chiudere al secondo
        intervallo».
    Write a new third act with her, right now: Scrivete con lei un nuovo terzo atto, subito
    ? >-
      At two minutes to eight she sees it: the *miller* is the dream. It is too late to call off the captain, so she
      picks up her pencil and follows you.
    : >-
        Alle otto meno due ci arriva: il sogno è il *mugnaio*. È tardi per fermare il capitano, così impugna la matita e
        vi segue.
    You suggest a second goose. She leaves without a word, and the bell rings for the first act.: >-
      Proponete una seconda oca. Lei esce senza una parola, e suona la campanella del primo atto.
    Put her name on the poster, in large letters: Mettete il suo nome sul manifesto, a caratteri cubitali
    ? >-
      The news crosses town in ten minutes. There are people sitting on the chandelier. She sends for every bailiff that
      she has.
    : >-
        La notizia attraversa la città in dieci minuti. C’è gente seduta sul lampadario. Lei manda a chiamare tutti i suoi
        uscieri.
    Show her out, and play it as written: Accompagnatela alla porta, e recitatela com’è
    ? >-
      “We like the goose,” you tell her. For a moment she looks nineteen. The company takes a deep breath, and feels
      better for it.
    : >-
        «A noi l’oca piace», le dite. Per un attimo dimostra diciannove anni. La compagnia fa un bel respiro, e si sente
        meglio.
    Ask how much is in the purse: Chiedete quanto c’è nella borsa
    ? >-
      Enough for a new wagon, and a younger mule. You would only have to perform her pageant, *The Benefits of Drainage*.
    : >-
        Abbastanza per un carro nuovo e un mulo più giovane. Dovreste solo recitare la sua allegoria, *I benefici della
        bonifica*.
    Take the purse: Prendete la borsa
    ? >-
      It runs for four hours, and then for eleven years. You are never hungry again, and nobody ever asks for an encore.
    : >-
        Dura quattro ore, e resta in cartellone undici anni. Non avrete mai più fame, e nessuno chiederà mai il bis.
    The Benefits of Drainage: I benefici della bonifica
    The third act: Il terzo atto
    ? |-
      Two acts go by like a dream. Then the curtain rises on the third, and Captain Hush walks on from the left with a warrant and a real sabre.

      The audience thinks that he is very good.
    : |-
        Due atti volano come un sogno. Poi il sipario si alza sul terzo, e Capitan Silenzio entra da sinistra con un mandato e una sciabola vera.

        Il pubblico lo trova bravissimo.
    The trapdoor: La botola
    A live goose: Un’oca viva
    ? >-
      Short of Determination? Play your **trouble** as a hindrance. You gain a point, and someone else gets its die.
    : >-
        Poca Determinazione? Gioca il tuo **guaio** come ostacolo. Guadagni un punto, e il suo dado va a qualcun
        altro.
    You have made a lot of noise today, and he has brought help.: >-
      Oggi avete fatto parecchio rumore, e lui ha portato rinforzi.
    A house on your side: Il pubblico dalla vostra
    ? >-
      The captain drops through the trapdoor, the goose wakes up, and the house rises. They call for the author. After
      thirty years, she comes on.
    : >-
        Il capitano sparisce nella botola, l’oca si sveglia e la platea scatta in piedi. Chiamano l’autrice. Dopo
        trent’anni, lei entra in scena.
    Author! Author!: Fuori l’autrice!
    ? >-
      The captain flees, pursued by the goose. Madam Verity resigns by morning, and her shelves are opened to the
      public. She never writes again.
    : >-
        Il capitano fugge, inseguito dall’oca. Al mattino Madama Verità si dimette, e i suoi scaffali aprono al pubblico.
        Non scriverà mai più.
    A scandalous success: Un successo scandaloso
    ? >-
      The fight takes up the whole third act, so nobody learns how the play ends. It is a triumph. Next day brings
      roses, with a card in red pencil.
    : >-
        La zuffa occupa tutto il terzo atto, così nessuno scopre come finisce la commedia. È un trionfo. L’indomani
        arrivano delle rose, con un biglietto a matita rossa.
    The show goes on: Lo spettacolo continua
    ? >-
      The curtain comes down, with you under it. You get thirty days, and the best reviews that the prison has ever had.
    : >-
        Il sipario cala, con voi sotto. Vi danno trenta giorni, e le migliori recensioni che il carcere abbia mai avuto.
    Closed on the first night: Chiuso alla prima
    He is the hardest foe yet. Add the dice on the table to your pool, and keep Determination to avoid a d8.: >-
      È il nemico più duro finora. Aggiungi i dadi sul tavolo, e tieni la Determinazione per evitare un d8.
    Stay in character, and fight: Restate nella parte, e battetevi
    Drop a sandbag on him first: Prima fategli cadere in testa un contrappeso
    It gets the biggest laugh of the night.: È la risata più grossa della serata.
    Seeing stars: Vede le stelle
    Wrong rope.: Fune sbagliata.
    By order: Per ordinanza
    ? |-
      *The Miller’s Goose* is **forbidden**, especially the third act.

      No reason will be given.

      *Madam Verity, Censor*
    : |-
        *L’oca del mugnaio* è **proibita**, soprattutto il terzo atto.

        Non saranno date spiegazioni.

        *Madama Verità, Censora*
    In the margin: A margine
    ? |-
      Act one: *Still funny.*

      Act two: *Funnier if the goose enters later.*

      Act three: *Oh no. Oh no, no, no.*
    : |-
        Primo atto: *Fa ancora ridere.*

        Secondo atto: *Fa più ridere se l’oca entra dopo.*

        Terzo atto: *Oh no. Oh no, no, no.*
    Alarm: Allarme
