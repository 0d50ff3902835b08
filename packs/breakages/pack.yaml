game: moka
name: Breakages Must Be Paid For
description: >-
  A minotaur has gone missing in his own china shop. Go down after him, learn Moka, and mind your elbows.
icon: minotaur

heroes:
  - name: Brunella
    icon: smith
    corpus: 50
    celeritas: 30
    animus: 20
    arts:
      - { verb: Melee attack, subject: clubs, attitude: corpus, value: 30 }
      - { verb: Climb, attitude: corpus, value: 20 }
      - { verb: Move silently, attitude: celeritas, value: 10 }
      - { verb: Listen, attitude: animus, value: 20 }
    items: [Mallet]
    background: She moves pianos for a living, and has dropped only the ones that deserved it.
  - name: Sixpence
    icon: cat
    race: Cat folk
    traits: [{ name: Sees in the dark }, { name: Pushes things off shelves, flaw: true }]
    corpus: 20
    celeritas: 55
    animus: 25
    arts:
      - { verb: Ranged attack, subject: slings, attitude: celeritas, value: 25 }
      - { verb: Acrobatics, attitude: celeritas, value: 20 }
      - { verb: Use, subject: locks, attitude: celeritas, value: 10 }
      - { verb: Search, attitude: animus, value: 20 }
    items: [Sling]
    background: A retired burglar, who has been asked to keep his tail in his pocket.
  - name: Miss Ilex
    icon: lady
    corpus: 30
    celeritas: 20
    animus: 50
    arts:
      - { verb: Melee attack, subject: swords, attitude: corpus, value: 30 }
      - { verb: Knowledge, subject: porcelain, attitude: animus, value: 30 }
      - { verb: Diplomacy, attitude: animus, value: 20 }
    items: [Swordstick, Mend]
    background: An auctioneer, who can value anything while it is still in the air.

items:
  - { name: Mallet, icon: hammer, art: { verb: Melee attack, subject: clubs }, bonus: 10, size: 4 }
  - { name: Sling, icon: sling, art: { verb: Ranged attack, subject: slings }, bonus: 5, size: 3, material: leather }
  - { name: Swordstick, icon: sword, art: { verb: Melee attack, subject: swords }, bonus: 10, size: 4 }
  - { name: Mend, icon: heart, healing: 15, mana: 4 }
  - { name: Tonic, icon: potion, healing: 30, singleUse: true, size: 2, material: glass, hollow: true }
  - { name: Gravy boat, icon: ship, size: 2, material: glass, hollow: true }

npcs:
  - name: Toby jug
    icon: dwarf
    size: 4
    material: glass
    corpus: 35
    celeritas: 25
    animus: 10
    arts: [{ verb: Melee attack, subject: fists, attitude: corpus, value: 20 }]
  - name: China dog
    icon: dog
    size: 5
    material: glass
    corpus: 40
    celeritas: 40
    animus: 10
    arts: [{ verb: Melee attack, subject: fangs, attitude: corpus, value: 25 }]
  - name: Shepherdess
    icon: fairy
    size: 4
    material: glass
    corpus: 30
    celeritas: 35
    animus: 20
    arts: [{ verb: Melee attack, subject: crooks, attitude: corpus, value: 20 }]
  - name: The Duchess
    icon: queen
    size: 6
    material: stone
    corpus: 65
    celeritas: 35
    animus: 40
    arts: [{ verb: Melee attack, subject: spout, attitude: corpus, value: 30 }]
  - name: Mr Asterion
    icon: minotaur
    size: 6
    corpus: 45
    celeritas: 20
    animus: 30

scenes:
  - id: street
    name: Labyrinth Lane
    icon: city
    description: |-
      Mr Asterion is a minotaur, and he keeps a china shop. He has heard the joke. In twenty years he has not chipped a saucer.

      On Tuesday he went down to the cellar for a gravy boat. It is now Friday, the shutter is down, and his mother has sent for you.
    grid: null
    hints:
      - control: choices
        text: >-
          Pick a way in. Each tests an **Attitude**: Corpus is strength, Celeritas is deftness, and Animus is wits.
      - control: answer
        text: >-
          Roll a d100, and hope for **low**. At or under your value you succeed, so the value is your chance in a
          hundred.
    choices:
      - text: Heave up the shutter
        test: { attitude: corpus, modifier: 20 }
        success:
          - narrate: It rolls up with a roar. Inside, four thousand cups tremble, and settle.
          - goTo: shop
        failure:
          - narrate: It does not budge. His mother sighs, and lifts it with one hand.
          - goTo: shop
      - text: Work out where he hides the key
        test: { attitude: animus, modifier: 20 }
        success:
          - narrate: Left, left, right, and under the mat. Even his doorstep is a small maze.
          - goTo: shop
        failure:
          - narrate: You look everywhere. His mother watches for a while, then takes it out of her bag.
          - goTo: shop
      - text: "Skip the lessons: we know Moka"
        effects:
          - setFlag: experienced
          - narrate: >-
              He has left a note and a red thread. You follow it through the shop, and down two flights of stairs.
          - showHandout: note
          - goTo: packing-room

  - id: shop
    name: The shop
    icon: house
    description: |-
      China to the ceiling, and aisles as narrow as a book. A red thread is tied to the till, and runs off towards the cellar.

      The big stand in the window is empty. Its card says: *The Duchess. Not for sale. Not for use.*
    grid: null
    handouts: [note]
    triggers:
      - { on: enter, effects: [{ showHandout: note }] }
    hints:
      - control: choices
        text: >-
          These tests also name an **Art**, which is something that a hero has learnt. Whoever has it adds it to the
          Attitude.
      - control: sheet
        text: Your sheet lists your own Arts.
    choices:
      - text: Recall what the Duchess is
        once: true
        test: { attitude: animus, art: { verb: Knowledge, subject: porcelain } }
        success:
          - narrate: >-
              A teapot seven feet tall, made for an empress who preferred coffee. In two hundred years she has never
              been filled.
          - setFlag: history
        failure:
          - narrate: Something large, to judge by the dust. The marks beside it look like footprints.
      - text: Tiptoe down the aisle
        test: { attitude: celeritas, art: { verb: Acrobatics } }
        success:
          - narrate: Not a clink. A shepherdess turns her head to watch you go.
          - goTo: stockroom
        failure:
          - narrate: >-
              A soup tureen takes a very long time to fall. Every shepherdess in the shop turns to look at you.
          - changeCounter: breakages
          - goTo: stockroom
      - text: Climb along the rafters
        test: { attitude: corpus, art: { verb: Climb } }
        success:
          - narrate: From above, the aisles form a perfect maze. He probably cannot help it.
          - goTo: stockroom
        failure:
          - narrate: A dinner service for twelve breaks your fall. It is now a service for three.
          - changeCounter: breakages
          - goTo: stockroom

  - id: stockroom
    name: The stockroom
    icon: cellar
    description: |-
      Straw, crates and darkness. The thread runs north, under a door.

      Somewhere below, a great many cups are rattling in time, like boots.
    grid:
      width: 6
      height: 8
      theme: stone
      fog: true
      start: { x: 4, y: 7 }
      floors:
        - { x: 0, y: 2, width: 6, height: 6 }
        - { x: 0, y: 0, width: 3, height: 2 }
      walls:
        - { from: { x: 0, y: 5 }, to: { x: 1, y: 5 } }
        - { from: { x: 2, y: 5 }, to: { x: 6, y: 5 } }
        - { from: { x: 0, y: 2 }, to: { x: 1, y: 2 } }
        - { from: { x: 2, y: 2 }, to: { x: 6, y: 2 } }
        - { from: { x: 3, y: 0 }, to: { x: 3, y: 2 } }
      doors:
        - { name: Wooden door, from: { x: 1, y: 5 }, to: { x: 2, y: 5 } }
        - { name: Glass door, from: { x: 1, y: 2 }, to: { x: 2, y: 2 }, state: locked, material: glass }
      props:
        - { kind: stairs, at: { x: 5, y: 7 } }
        - { kind: crate, at: { x: 0, y: 7 } }
        - { kind: barrel, at: { x: 5, y: 5 } }
        - { kind: bookshelf, at: { x: 4, y: 2 } }
        - { kind: bookshelf, at: { x: 5, y: 2 } }
        - { kind: crate, at: { x: 5, y: 4 } }
        - { kind: stairs, at: { x: 1, y: 0 } }
    things:
      - { item: Tonic, icon: potion, at: { x: 2, y: 2 }, hidden: false }
      - { name: Hideous vase, size: 4, material: glass, hollow: true, at: { x: 0, y: 3 }, hidden: false }
    hints:
      - control: scene
        text: Tap **Scene** for the map. You see only what your party has seen.
      - control: move
        when: { not: { flag: wooden door } }
        text: Tap **Move**, then a space beside the amber bar, which is a door. Heroes with no player follow you.
      - control: door
        when: { not: { flag: wooden door } }
        text: You are beside a door, so you can open it.
      - control: move
        when: { flag: wooden door, not: { any: [{ flag: at the glass }, { flag: glass door }] } }
        text: Move up to the door with the padlock. To pick up the tonic beside it, tap the bottle.
      - control: door
        when: { flag: at the glass, not: { flag: glass door } }
        text: >-
          Anything can be broken: its hit points are size × material. Tap here, then **Break it down**, or pick the
          lock.
      - control: move
        when: { flag: glass door }
        text: Walk through to the stairs.
    triggers:
      - on: open
        door: Wooden door
        effects:
          - setFlag: wooden door
          - narrate: The thread goes on through a door of frosted glass. Somebody has locked it from the other side.
      - on: open
        door: Glass door
        effects:
          - setFlag: glass door
          - narrate: Beyond it, stairs go down. The rattling stops.
      - on: enter
        at: { x: 0, y: 0, width: 3, height: 2 }
        effects: [{ goTo: packing-room }]
      - { on: enter, at: { x: 1, y: 2 }, effects: [{ setFlag: at the glass }] }
    choices:
      - text: Lost? Have the wooden door opened
        when: { not: { flag: wooden door } }
        effects: [{ command: { type: setDoor, door: Wooden door, state: open } }]
      - text: Stuck? Throw a crate at the glass door
        when: { all: [{ flag: wooden door }, { not: { flag: glass door } }] }
        effects:
          - narrate: The crate was marked *Fragile*. So, it turns out, was the door.
          - changeCounter: breakages
          - command: { type: setDoor, door: Glass door, state: open }
      - text: Follow the thread downstairs
        when: { flag: glass door }
        effects: [{ goTo: packing-room }]

  - id: packing-room
    name: The packing room
    icon: cellar
    description: |-
      The thread runs under a sliding door. Behind it, a small hollow voice is giving orders.

      “Handles *out*! Spouts *up*! Here they come, lads. Remember, we are ovenproof!”
    grid:
      width: 5
      height: 6
      theme: stone
      fog: true
      start: { x: 2, y: 4 }
      floors:
        - { x: 0, y: 0, width: 5, height: 4 }
        - { x: 1, y: 4, width: 3, height: 2 }
      walls:
        - { from: { x: 0, y: 4 }, to: { x: 1, y: 4 } }
        - { from: { x: 4, y: 4 }, to: { x: 5, y: 4 } }
        - { from: { x: 1, y: 4 }, to: { x: 1, y: 6 } }
        - { from: { x: 4, y: 4 }, to: { x: 4, y: 6 } }
      doors:
        - { name: Sliding door, from: { x: 1, y: 4 }, to: { x: 4, y: 4 } }
      props:
        - { kind: crate, at: { x: 0, y: 0 } }
        - { kind: crate, at: { x: 0, y: 3 } }
        - { kind: table, at: { x: 4, y: 2 } }
        - { kind: stairs, at: { x: 4, y: 0 } }
        - { kind: stairs, at: { x: 2, y: 5 } }
    npcs:
      - { character: Toby jug, at: { x: 1, y: 1 }, hidden: false }
      - { character: Toby jug, at: { x: 3, y: 1 }, hidden: false }
      - { character: China dog, at: { x: 2, y: 0 }, hidden: false }
    hints:
      - control: actions
        when: { all: [{ flag: sliding door }, { not: { flag: experienced } }] }
        text: >-
          A turn has **three actions**, such as a move or an attack. A test with the second is at −20, and with the
          third at −30.
      - control: attack
        when: { all: [{ flag: sliding door }, { not: { flag: experienced } }] }
        text: An attack is one test. Each point that you roll under your value is a point of damage.
    triggers:
      - { on: open, door: Sliding door, effects: [{ setFlag: sliding door }] }
      - on: victory
        effects:
          - narrate: You sweep the pieces into a crate, where they go on arguing. The thread leads down another stair.
          - goTo: seconds
      - on: defeat
        effects:
          - narrate: You wake up in straw, in three crates, on your way to a customer in the provinces.
          - end: This way up
            outcome: bad
    choices:
      - text: Slide the door open
        when: { not: { flag: sliding door } }
        effects: [{ command: { type: setDoor, door: Sliding door, state: open } }]

  - id: seconds
    name: The shelf of seconds
    icon: lantern
    description: >-
      This is where the mistakes are kept: jugs with two handles, plates with a wobble, a cow that was meant to be a
      swan. They have made a sort of village of it.


      “You’re not from *her*, are you?” asks a milk jug with no lip. “Only you’re dripping on the mayor.”
    notes: The seconds know the Duchess’s history, and the answer to the butler’s first question.
    grid: null
    triggers:
      - on: enter
        effects:
          - narrate: Before you can answer, they are all over you with glue and brown paper. It works surprisingly well.
          - { heal: 100, who: all }
          # A hero that fell gets back the weapon that it dropped.
          - { reward: { items: [Mallet] }, who: Brunella, when: { not: { carrying: Mallet } } }
          - { reward: { items: [Sling] }, who: Sixpence, when: { not: { carrying: Sling } } }
          - { reward: { items: [Swordstick] }, who: Miss Ilex, when: { not: { carrying: Swordstick } } }
      - on: condition
        when: { flag: favour }
        effects:
          - narrate: >-
              The mayor, who is an ashtray, makes a short speech. Then he lowers his voice. “Her butler will ask you
              about the milk. It goes in **last**. People who put it in first are not seen again.” He presses a bottle
              on you.
          - { reward: { items: [Tonic] }, who: Brunella }
    hints:
      - control: choices
        when: { flag: heard, not: { flag: experienced } }
        text: The best hero makes each test. To roll it yourself, first tap the portrait beside the choice.
    choices:
      - text: Ask after Mr Asterion
        when: { not: { flag: heard } }
        effects:
          - narrate: >-
              “He came by on Tuesday, and dusted us. He always does. Then the Best China came and marched him off to the
              canal.” The jug sighs. “They took our swan’s head too, and put it up there. For a joke.”
          - setFlag: heard
      - text: Apologise to the mayor
        when: { not: { flag: heard } }
        once: true
        test: { attitude: animus, art: { verb: Diplomacy } }
        success:
          - narrate: >-
              He is so pleased to be noticed that he tells you everything. The Duchess was made for an empress who
              preferred coffee, and has never once been filled. “It turns a pot,” he says.
          - setFlag: history
        failure:
          - narrate: You make a handsome apology to what turns out to be an ordinary saucer.
      - text: Climb up for the swan’s head
        when: { flag: heard, not: { flag: favour } }
        once: true
        test: { attitude: corpus, art: { verb: Climb } }
        success:
          - narrate: You bring it down in your teeth, and stick it on. It is still a cow, but now it is a happy one.
          - setFlag: favour
        failure:
          - narrate: The shelf comes away from the wall, with a vase that was holding on to it.
          - changeCounter: breakages
      - text: Knock it down with the sling
        when: { flag: heard, not: { flag: favour } }
        once: true
        test: { attitude: celeritas, art: { verb: Ranged attack, subject: slings }, modifier: -10 }
        success:
          - narrate: It drops neatly into a hat. Pushing things off shelves has never been called heroic before.
          - setFlag: favour
        failure:
          - narrate: You hit the thing next to it, which was the only perfect piece in the room.
          - changeCounter: breakages
      - text: Follow the thread to the canal
        when: { flag: heard }
        effects: [{ goTo: canal }]

  - id: canal
    name: The willow pattern
    icon: bridge
    description: >-
      The passage ends at a dinner plate twelve feet high, and the thread goes *into* it. You step over the rim.


      Everything is blue. There is a blue willow, a blue canal and a blue bridge, on which three blue men have been
      hurrying for two hundred years.
    notes: The party crosses the water, and then gets the thread back from the birds. A failure never stops it.
    grid: null
    triggers:
      - on: condition
        when: { flag: crossed }
        effects:
          - narrate: >-
              On the far bank the thread goes straight up. Two enormous blue doves have found the end of it, and are
              building a nest. It is the first red thing that they have ever seen.
    hints:
      - control: choices
        when: { not: { flag: experienced } }
        text: >-
          A number after a test is its difficulty: **+10** makes it easier, and **−10** harder.
    choices:
      - text: Squeeze past the men on the bridge
        when: { not: { flag: crossed } }
        test: { attitude: celeritas, art: { verb: Acrobatics }, modifier: -10 }
        success:
          - narrate: >-
              You go along the handrail. The bridge was painted by somebody who had only had bridges described to him,
              but it holds.
          - setFlag: crossed
        failure:
          - narrate: >-
              The third man is carrying a whip, and has been waiting a long time to use it. You fall in. The water is
              glazed, and very hard.
          - harm: 10
          - setFlag: crossed
      - text: Ask the men why they are hurrying
        when: { not: { flag: crossed } }
        test: { attitude: animus, art: { verb: Knowledge, subject: porcelain }, modifier: -10 }
        success:
          - narrate: >-
              They are chasing a pair of lovers. You explain that the lovers turned into doves in 1790. The three men
              sit down, take off their shoes, and wave you across.
          - setFlag: crossed
        failure:
          - narrate: >-
              They do not know, and they do not care to be asked. You are carried over the bridge in the rush, mostly
              underneath.
          - harm: 10
          - setFlag: crossed
      - text: Bend the willow across the water
        when: { not: { flag: crossed } }
        test: { attitude: corpus, modifier: 10 }
        success:
          - narrate: >-
              It bows down with a creak, and you walk over. It is the first time that it has had anything to weep about.
          - setFlag: crossed
        failure:
          - narrate: It bends, and then it unbends. You arrive on the far bank by air, and a crack runs across the sky.
          - changeCounter: breakages
          - setFlag: crossed
      - text: Steal the thread back
        when: { flag: crossed }
        test: { attitude: celeritas, art: { verb: Move silently }, modifier: 10 }
        success:
          - narrate: >-
              The doves are gazing into each other’s eyes, and notice nothing. The thread leads to a door in the back of
              the pagoda.
          - goTo: maze
        failure:
          - narrate: >-
              A dove the size of a pony is not a symbol of peace. You get the thread, and leave by the pagoda at a run.
          - harm: 10
          - goTo: maze
      - text: Offer them a red sock instead
        when: { flag: crossed }
        test: { attitude: animus, art: { verb: Diplomacy } }
        success:
          - narrate: >-
              They are overcome. They will name the first egg after you, and they show you out through the pagoda.
          - goTo: maze
        failure:
          - narrate: They smell the sock, drop the thread, and emigrate to a soup bowl. It is a result of a kind.
          - goTo: maze

  - id: maze
    name: The back stock
    icon: map
    description: >-
      Mr Asterion put up these shelves himself, and he is a minotaur. He meant them to go in a straight line.


      Somewhere in here is the gravy boat that he came down for. So is something that goes *baa*, quietly, in china.
    notes: >-
      The gravy boat is in the north-west corner. Taking it wakes the shepherdesses, and the butler will not open
      without it.
    grid:
      width: 7
      height: 6
      theme: timber
      fog: true
      start: { x: 1, y: 5 }
      walls:
        - { from: { x: 0, y: 4 }, to: { x: 5, y: 4 } }
        - { from: { x: 2, y: 3 }, to: { x: 7, y: 3 } }
      props:
        - { kind: bookshelf, at: { x: 3, y: 4 } }
        - { kind: crate, at: { x: 6, y: 5 } }
        - { kind: bookshelf, at: { x: 3, y: 0 } }
        - { kind: statue, at: { x: 6, y: 2 } }
        - { kind: stairs, at: { x: 6, y: 0 } }
    things:
      - { item: Gravy boat, icon: ship, at: { x: 0, y: 0 }, hidden: false }
    hints:
      - control: move
        when: { not: { any: [{ flag: experienced }, { flag: boat }] } }
        text: Outside a fight you can walk as far as you have seen. Go to the edge of the dark to see more.
      - control: more
        when: { flag: flock, not: { flag: experienced } }
        text: >-
          **Rest**, under More, brings back hit points and Mana. Between fights it costs nothing.
    triggers:
      - on: enter
        at: { x: 5, y: 3, width: 2, height: 1 }
        when: { not: { flag: boat } }
        effects:
          - narrate: >-
              The aisle doubles back. A label in his neat hand says: *You are here.* Under it he has added: *So am I.
              Again.*
      - { on: find, thing: Gravy boat, effects: [{ setFlag: boat }] }
      - on: condition
        when: { flag: boat }
        effects:
          - narrate: >-
              It is a perfectly ordinary gravy boat. As it leaves the shelf, two china shepherdesses step down behind
              you, and take a fresh grip on their crooks. “*Customers*,” one of them hisses. “*Touching* things.”
          - addNpcs: { character: Shepherdess, count: 2, at: { x: 1, y: 2 } }
      - on: defeat
        who: Shepherdess
        when: { flag: boat }
        effects:
          - setFlag: flock
          - narrate: >-
              Their sheep look at the pieces, look at each other, and make for the hills. In the far corner, stairs go
              down towards a smell of hot clay.
          - { heal: 30, who: all, when: { standing: heroes, atMost: 2 } }
      - { on: enter, at: { x: 6, y: 0 }, when: { flag: flock }, effects: [{ goTo: pantry }] }
      - on: defeat
        effects:
          - narrate: You are given a crook and a bonnet each, and stood on a mantelpiece. It is steady work.
          - { end: Purely ornamental, outcome: bad }
    choices:
      - text: Lost? Send for the gravy boat by stock number
        when: { not: { flag: boat } }
        effects:
          - narrate: You fill in a slip. A wire basket rattles off along the ceiling, and comes back with item 4,012.
          - command: { type: removeThing, thing: Gravy boat }
          - { reward: { items: [Gravy boat] }, who: Miss Ilex }
          - setFlag: boat
      - text: Take the stairs down
        when: { flag: flock }
        effects: [{ goTo: pantry }]

  - id: pantry
    name: The butler’s pantry
    icon: gentleman
    description: >-
      A tall silver coffee pot stands before the last door, with a napkin over his handle. He looks at your boots for
      some time.


      “Her Grace is at home only to people who know how to behave,” he says. “Three questions. First: does the milk go
      in before the tea, or after?”
    notes: After any mistake, the butler warns the Duchess, and one more jug joins a fight at the kiln.
    grid: null
    triggers:
      - on: condition
        when: { flag: first answer }
        effects:
          - narrate: >-
              “Second.” He hands you a cup as thin as an eyelid, full to the brim, on a saucer that has been buttered.
              “Kindly carry this to the table.”
      - on: condition
        when: { flag: second answer }
        effects:
          - narrate: >-
              “Last. Her Grace has been told that she is a priceless antique. What, in your opinion, is she *for*?”
      - on: condition
        when: { flag: third answer }
        effects:
          - when: { flag: ill-bred }
            narrate: >-
              He takes the gravy boat as one takes a wet umbrella. “I shall announce you,” he says, and you hear him
              add, through the door: “*Trade*, Your Grace. I have sent for the jugs.”
          - when: { not: { flag: ill-bred } }
            narrate: >-
              He takes the gravy boat, and bows until his lid falls open. “Be kind to her,” he murmurs. “The empress
              chose *me*, you know. I have never known what to say.”
          - { setFlag: history, when: { not: { flag: ill-bred } } }
          - goTo: parlour
    choices:
      - text: “Before”
        when: { not: { flag: first answer } }
        effects:
          - narrate: A little steam escapes from under his lid. He writes something down.
          - setFlag: ill-bred
          - setFlag: first answer
      - text: “After”
        when: { not: { flag: first answer } }
        effects:
          - narrate: “Somebody has been talking to the ashtray,” he says. “But it is correct.”
          - setFlag: first answer
      - text: Glide across the room
        when: { flag: first answer, not: { flag: second answer } }
        test: { attitude: celeritas, art: { verb: Acrobatics } }
        success:
          - narrate: The tea does not so much as wrinkle. He checks the saucer twice.
          - setFlag: second answer
        failure:
          - narrate: The saucer reaches the table. The cup goes on for some way.
          - changeCounter: breakages
          - setFlag: ill-bred
          - setFlag: second answer
      - text: Bring the table to the cup
        when: { flag: first answer, not: { flag: second answer } }
        test: { attitude: corpus, modifier: 20 }
        success:
          - narrate: It is solid mahogany, and laid for twelve. He searches the rules, and can find nothing against it.
          - setFlag: second answer
        failure:
          - narrate: You bring most of the table.
          - changeCounter: breakages
          - setFlag: ill-bred
          - setFlag: second answer
      - text: “For making tea”
        when: { flag: second answer }
        effects:
          - narrate: There is a long silence. “Nobody has ever got that one,” he says.
          - setFlag: third answer
      - text: “About nine thousand, at auction”
        when: { flag: second answer }
        effects:
          - narrate: “Eleven,” he says coldly. “And that was not the question.”
          - setFlag: ill-bred
          - setFlag: third answer

  - id: parlour
    name: The end of the thread
    icon: coffee
    description: |-
      Mr Asterion is not tied up. Somebody has stacked teacups on his horns, his shoulders and both his hands, and he has not dared to move since Tuesday.

      Beside the kiln stands an enormous teapot. “Now he knows,” she says, “what it is to be *kept for best*.”
    grid: null
    triggers:
      - on: enter
        effects:
          - { heal: 100, who: all }
          - { reward: { items: [Mallet] }, who: Brunella, when: { not: { carrying: Mallet } } }
          - { reward: { items: [Sling] }, who: Sixpence, when: { not: { carrying: Sling } } }
          - { reward: { items: [Swordstick] }, who: Miss Ilex, when: { not: { carrying: Swordstick } } }
    choices:
      - text: Ask the Duchess for a cup of tea
        when: { not: { any: [{ flag: invited }, { flag: history }] } }
        test: { attitude: animus, art: { verb: Diplomacy }, modifier: -10 }
        success:
          - narrate: Her lid rattles. “Nobody has ever asked,” she says.
          - setFlag: invited
        failure:
          - narrate: “In *those* boots?” She comes to the boil.
          - goTo: kiln
      - text: Tell her that the empress was a fool
        when: { all: [{ flag: history }, { not: { flag: invited } }] }
        effects:
          - narrate: “*Coffee*,” she whispers. “Two hundred years.” Then, shyly, she asks how you take it.
          - setFlag: invited
      - text: Lift her, and pour
        when: { flag: invited }
        test: { attitude: corpus, modifier: 10 }
        success:
          - narrate: She does not spill a drop. You take the cups off Mr Asterion one by one, and fill them.
          - when: { counter: breakages }
            narrate: He thanks you with tears in his eyes, and hands you the bill for upstairs.
          - narrate: The shop is a tea room now. She has a chip in her spout, and shows it to everyone.
          - end: For everyday use
        failure:
          - narrate: You drop her. She bounces, which is worse.
          - goTo: kiln
      - text: Wave a red handkerchief at Mr Asterion
        when: { not: { flag: invited } }
        effects:
          - narrate: “Oh, please don’t,” he says. Then twenty years of being careful come to an end.
          - setFlag: charge
          - { changeCounter: breakages, amount: 4000 }
          - goTo: kiln
      - text: Show her the mallet
        effects:
          - narrate: “I was fired at fourteen hundred degrees,” says the Duchess. “Do your worst.”
          - goTo: kiln

  - id: kiln
    name: The kiln
    icon: cave
    description: The Duchess whistles, and her household comes down off the shelves.
    grid:
      width: 6
      height: 6
      theme: cave
      fog: true
      start: { x: 2, y: 4 }
      floors:
        - { x: 0, y: 0, width: 6, height: 5 }
        - { x: 0, y: 5, width: 5, height: 1 }
      walls:
        - { from: { x: 5, y: 5 }, to: { x: 6, y: 5 } }
        - { from: { x: 5, y: 5 }, to: { x: 5, y: 6 } }
      props:
        - { kind: fire, at: { x: 3, y: 0 } }
        - { kind: bookshelf, at: { x: 0, y: 0 } }
        - { kind: bookshelf, at: { x: 5, y: 0 } }
        - { kind: barrel, at: { x: 5, y: 4 } }
        - { kind: stairs, at: { x: 0, y: 5 } }
    npcs:
      - { character: The Duchess, at: { x: 2, y: 0 }, hidden: false }
      - { character: China dog, at: { x: 4, y: 1 }, hidden: false }
      - { character: Toby jug, at: { x: 1, y: 1 }, hidden: false }
    hints:
      - control: use
        when: { not: { flag: experienced } }
        text: "**Use** casts a spell or drinks a tonic, for one action."
    triggers:
      - on: enter
        effects:
          - { when: { flag: charge }, addNpcs: { character: Mr Asterion, side: party, at: { x: 4, y: 4 } } }
          - { when: { flag: ill-bred }, addNpcs: { character: Toby jug, at: { x: 0, y: 1 } } }
          - { when: { difficulty: hard }, addNpcs: { character: China dog, at: { x: 3, y: 1 } } }
          - startFight: true
      - on: victory
        when: { flag: charge }
        effects:
          - narrate: >-
              There is not a whole saucer left in the building. Mr Asterion lies in the wreckage, breathing deeply. “I
              think,” he says, “that I shall sell cushions.”
          - end: Everything must go
      - on: victory
        when: { not: { flag: charge } }
        effects:
          - narrate: >-
              You unstack Mr Asterion. He gathers up every piece of her, and spends the winter with a pot of glue. This
              time, he says, he will put the kettle on.
          - end: Some restoration
      - on: defeat
        effects:
          - narrate: You come round in the shop window, lightly glazed. The card says that you are not for sale.
          - end: Kept for best
            outcome: bad

handouts:
  - id: note
    name: A note on the till
    text: |-
      Back in five minutes. If not, **follow the thread**.

      Breakages must be paid for.

counters:
  - { id: breakages, name: Breakages, isPublic: true }

translations:
  it:
    Breakages Must Be Paid For: Chi rompe paga
    ? >-
      A minotaur has gone missing in his own china shop. Go down after him, learn Moka, and mind your elbows.
    : >-
        Un minotauro è sparito nel suo negozio di porcellane. Scendi a cercarlo, impara Moka, e occhio ai gomiti.
    Brunella: Brunella
    She moves pianos for a living, and has dropped only the ones that deserved it.: >-
      Trasloca pianoforti per mestiere, e ha fatto cadere solo quelli che se lo meritavano.
    Sixpence: Soldino
    Cat folk: Popolo dei gatti
    Sees in the dark: Vede al buio
    Pushes things off shelves: Butta giù le cose dagli scaffali
    A retired burglar, who has been asked to keep his tail in his pocket.: >-
      Uno scassinatore in pensione, a cui hanno chiesto di tenere la coda in tasca.
    Miss Ilex: Signorina Leccio
    porcelain: porcellane
    crooks: bastoni da pastore
    spout: beccuccio
    An auctioneer, who can value anything while it is still in the air.: >-
      Una banditrice d’aste, capace di stimare qualunque cosa mentre è ancora in aria.
    Mallet: Mazzuolo
    Sling: Fionda
    Swordstick: Bastone animato
    Mend: Guarigione
    Tonic: Tonico
    Toby jug: Boccale
    China dog: Cane di porcellana
    The Duchess: La Duchessa
    Mr Asterion: Signor Asterione
    Labyrinth Lane: Vicolo del Labirinto
    ? |-
      Mr Asterion is a minotaur, and he keeps a china shop. He has heard the joke. In twenty years he has not chipped a saucer.

      On Tuesday he went down to the cellar for a gravy boat. It is now Friday, the shutter is down, and his mother has sent for you.
    : |-
        Il signor Asterione è un minotauro, e ha un negozio di porcellane. La battuta la conosce già. In vent’anni non ha scheggiato un piattino.

        Martedì è sceso in cantina a prendere una salsiera. Oggi è venerdì, la serranda è abbassata, e sua madre ha chiamato voi.
    ? >-
      Pick a way in. Each tests an **Attitude**: Corpus is strength, Celeritas is deftness, and Animus is wits.
    : >-
        Scegli come entrare. Ogni modo mette alla prova un’**Attitudine**: Corpus è la forza, Celeritas la destrezza,
        Animus l’ingegno.
    ? >-
      Roll a d100, and hope for **low**. At or under your value you succeed, so the value is your chance in a hundred.
    : >-
        Tira un d100, e spera che sia **basso**. Riesci se non superi il tuo valore, che quindi è la tua probabilità su
        cento.
    Heave up the shutter: Sollevate la serranda
    It rolls up with a roar. Inside, four thousand cups tremble, and settle.: >-
      Sale con un boato. Dentro, quattromila tazze tremano, e si calmano.
    It does not budge. His mother sighs, and lifts it with one hand.: >-
      Non si muove. Sua madre sospira, e la solleva con una mano.
    Work out where he hides the key: Indovinate dove nasconde la chiave
    Left, left, right, and under the mat. Even his doorstep is a small maze.: >-
      Sinistra, sinistra, destra, e sotto lo zerbino. Persino la sua soglia è un piccolo labirinto.
    You look everywhere. His mother watches for a while, then takes it out of her bag.: >-
      Cercate dappertutto. Sua madre vi guarda per un po’, poi la tira fuori dalla borsa.
    "Skip the lessons: we know Moka": "Saltate le lezioni: conosciamo Moka"
    ? >-
      He has left a note and a red thread. You follow it through the shop, and down two flights of stairs.
    : >-
        Ha lasciato un biglietto e un filo rosso. Lo seguite attraverso il negozio, e giù per due rampe di scale.
    The shop: Il negozio
    ? |-
      China to the ceiling, and aisles as narrow as a book. A red thread is tied to the till, and runs off towards the cellar.

      The big stand in the window is empty. Its card says: *The Duchess. Not for sale. Not for use.*
    : |-
        Porcellane fino al soffitto, e corsie strette come un libro. Un filo rosso è legato alla cassa, e corre verso la cantina.

        Il grande piedistallo in vetrina è vuoto. Il cartellino dice: *La Duchessa. Non in vendita. Non usare.*
    ? >-
      These tests also name an **Art**, which is something that a hero has learnt. Whoever has it adds it to the
      Attitude.
    : >-
        Queste prove indicano anche un’**Arte**, cioè qualcosa che un eroe ha imparato. Chi ce l’ha la somma
        all’Attitudine.
    Your sheet lists your own Arts.: Le tue Arti sono elencate nella scheda.
    Recall what the Duchess is: Ricordate che cos’è la Duchessa
    ? >-
      A teapot seven feet tall, made for an empress who preferred coffee. In two hundred years she has never been filled.
    : >-
        Una teiera alta due metri, fatta per un’imperatrice che preferiva il caffè. In duecento anni nessuno l’ha mai
        riempita.
    Something large, to judge by the dust. The marks beside it look like footprints.: >-
      Qualcosa di grosso, a giudicare dalla polvere. I segni lì accanto sembrano impronte.
    Tiptoe down the aisle: Percorrete la corsia in punta di piedi
    Not a clink. A shepherdess turns her head to watch you go.: >-
      Neanche un tintinnio. Una pastorella gira la testa per guardarvi passare.
    ? >-
      A soup tureen takes a very long time to fall. Every shepherdess in the shop turns to look at you.
    : >-
        Una zuppiera ci mette un’eternità a cadere. Tutte le pastorelle del negozio si voltano a guardarvi.
    Climb along the rafters: Passate dalle travi del soffitto
    From above, the aisles form a perfect maze. He probably cannot help it.: >-
      Viste dall’alto, le corsie formano un labirinto perfetto. Dev’essere più forte di lui.
    A dinner service for twelve breaks your fall. It is now a service for three.: >-
      Un servizio da dodici attutisce la caduta. Ora è un servizio da tre.
    The stockroom: Il magazzino
    ? |-
      Straw, crates and darkness. The thread runs north, under a door.

      Somewhere below, a great many cups are rattling in time, like boots.
    : |-
        Paglia, casse e buio. Il filo corre verso nord, sotto una porta.

        Da qualche parte, là sotto, moltissime tazze tintinnano a tempo, come stivali.
    Wooden door: Porta di legno
    Glass door: Porta di vetro
    Hideous vase: Vaso orrendo
    Tap **Scene** for the map. You see only what your party has seen.: >-
      Tocca **Scena** per la mappa. Vedi solo ciò che ha visto il tuo gruppo.
    Tap **Move**, then a space beside the amber bar, which is a door. Heroes with no player follow you.: >-
      Tocca **Muovi**, poi una casella accanto alla barra ambrata, che è una porta. Gli eroi senza giocatore ti seguono.
    You are beside a door, so you can open it.: Sei accanto a una porta, quindi puoi aprirla.
    Walk through to the stairs.: Prosegui fino alle scale.
    The thread goes on through a door of frosted glass. Somebody has locked it from the other side.: >-
      Il filo prosegue oltre una porta di vetro smerigliato. Qualcuno l’ha chiusa a chiave dall’altra parte.
    Beyond it, stairs go down. The rattling stops.: Dall’altra parte, una scala scende. Il tintinnio si ferma.
    Lost? Have the wooden door opened: Vi siete persi? Fate aprire la porta di legno
    Stuck? Throw a crate at the glass door: Bloccati? Tirate una cassa contro la porta di vetro
    The crate was marked *Fragile*. So, it turns out, was the door.: >-
      Sulla cassa c’era scritto *Fragile*. A quanto pare valeva anche per la porta.
    Follow the thread downstairs: Seguite il filo giù per le scale
    The packing room: La sala imballaggi
    ? |-
      The thread runs under a sliding door. Behind it, a small hollow voice is giving orders.

      “Handles *out*! Spouts *up*! Here they come, lads. Remember, we are ovenproof!”
    : |-
        Il filo passa sotto una porta scorrevole. Dietro, una vocina cava sta dando ordini.

        «Manici in *fuori*! Beccucci in *su*! Arrivano, ragazzi. Ricordate: noi andiamo anche in forno!»
    Sliding door: Porta scorrevole
    ? >-
      A turn has **three actions**, such as a move or an attack. A test with the second is at −20, and with the third at
      −30.
    : >-
        Un turno ha **tre azioni**, come muoversi o attaccare. Una prova con la seconda è a −20, con la terza a −30.
    An attack is one test. Each point that you roll under your value is a point of damage.: >-
      Un attacco è una sola prova. Ogni punto che tiri sotto il tuo valore è un punto di danno.
    You wake up in straw, in three crates, on your way to a customer in the provinces.: >-
      Vi svegliate nella paglia, in tre casse, diretti a un cliente di provincia.
    This way up: Non capovolgere
    Slide the door open: Fate scorrere la porta
    The end of the thread: La fine del filo
    ? |-
      Mr Asterion is not tied up. Somebody has stacked teacups on his horns, his shoulders and both his hands, and he has not dared to move since Tuesday.

      Beside the kiln stands an enormous teapot. “Now he knows,” she says, “what it is to be *kept for best*.”
    : |-
        Il signor Asterione non è legato. Qualcuno gli ha impilato delle tazzine sulle corna, sulle spalle e su entrambe le mani, e lui non osa muoversi da martedì.

        Accanto al forno c’è un’enorme teiera. «Adesso sa», dice, «che cosa significa essere *il servizio buono*».
    Ask the Duchess for a cup of tea: Chiedete alla Duchessa una tazza di tè
    Her lid rattles. “Nobody has ever asked,” she says.: >-
      Le trema il coperchio. «Non me l’aveva mai chiesto nessuno», dice.
    “In *those* boots?” She comes to the boil.: «Con *quegli* stivali?» Comincia a bollire.
    Tell her that the empress was a fool: Ditele che l’imperatrice era una sciocca
    “*Coffee*,” she whispers. “Two hundred years.” Then, shyly, she asks how you take it.: >-
      «*Caffè*», sussurra. «Duecento anni». Poi, timidamente, vi chiede come lo prendete.
    Lift her, and pour: Sollevatela, e versate
    She does not spill a drop. You take the cups off Mr Asterion one by one, and fill them.: >-
      Non ne cade una goccia. Togliete le tazzine dal signor Asterione una per una, e le riempite.
    He thanks you with tears in his eyes, and hands you the bill for upstairs.: >-
      Lui vi ringrazia con le lacrime agli occhi, e vi porge il conto per il piano di sopra.
    The shop is a tea room now. She has a chip in her spout, and shows it to everyone.: >-
      Ora il negozio è una sala da tè. Lei ha il beccuccio scheggiato, e lo mostra a tutti.
    For everyday use: Per tutti i giorni
    You drop her. She bounces, which is worse.: Vi scivola. Rimbalza, il che è peggio.
    Wave a red handkerchief at Mr Asterion: Sventolate un fazzoletto rosso davanti al signor Asterione
    “Oh, please don’t,” he says. Then twenty years of being careful come to an end.: >-
      «Oh no, vi prego», dice. Poi vent’anni di prudenza arrivano al capolinea.
    Show her the mallet: Mostratele il mazzuolo
    “I was fired at fourteen hundred degrees,” says the Duchess. “Do your worst.”: >-
      «Sono stata cotta a millequattrocento gradi», dice la Duchessa. «Fate del vostro peggio».
    The kiln: Il forno
    The Duchess whistles, and her household comes down off the shelves.: >-
      La Duchessa fischia, e la sua corte scende dagli scaffali.
    "**Use** casts a spell or drinks a tonic, for one action.": >-
      **Usa** lancia un incantesimo o fa bere un tonico, con un’azione.
    ? >-
      There is not a whole saucer left in the building. Mr Asterion lies in the wreckage, breathing deeply. “I think,”
      he says, “that I shall sell cushions.”
    : >-
        In tutto l’edificio non resta un piattino intero. Il signor Asterione giace tra i cocci, e respira a fondo.
        «Credo», dice, «che venderò cuscini».
    Everything must go: Fuori tutto
    ? >-
      You unstack Mr Asterion. He gathers up every piece of her, and spends the winter with a pot of glue. This time, he
      says, he will put the kettle on.
    : >-
        Liberate il signor Asterione, tazzina dopo tazzina. Lui raccoglie ogni coccio di lei, e passa l’inverno con un
        barattolo di colla. Stavolta, dice, metterà su l’acqua.
    Some restoration: Con qualche restauro
    You come round in the shop window, lightly glazed. The card says that you are not for sale.: >-
      Rinvenite in vetrina, con una mano di smalto addosso. Il cartellino dice che non siete in vendita.
    Kept for best: Il servizio buono
    A note on the till: Un biglietto sulla cassa
    ? |-
      Back in five minutes. If not, **follow the thread**.

      Breakages must be paid for.
    : |-
        Torno tra cinque minuti. In caso contrario, **seguite il filo**.

        Chi rompe paga.
    Breakages: Cocci
    Move up to the door with the padlock. To pick up the tonic beside it, tap the bottle.: >-
      Raggiungi la porta con il lucchetto. Per raccogliere il tonico lì accanto, tocca la boccetta.
    ? >-
      Anything can be broken: its hit points are size × material. Tap here, then **Break it down**, or pick the lock.
    : >-
        Tutto si può rompere: i punti ferita sono taglia × materiale. Tocca qui e scegli **Sfondala**, oppure scassina
        la serratura.
    You sweep the pieces into a crate, where they go on arguing. The thread leads down another stair.: >-
      Spazzate i cocci in una cassa, dove continuano a litigare. Il filo scende per un’altra scala.
    Gravy boat: Salsiera
    Shepherdess: Pastorella
    The shelf of seconds: Lo scaffale degli scarti
    ? >-
      This is where the mistakes are kept: jugs with two handles, plates with a wobble, a cow that was meant to be a
      swan. They have made a sort of village of it.


      “You’re not from *her*, are you?” asks a milk jug with no lip. “Only you’re dripping on the mayor.”
    : >-
        Qui si tengono gli sbagli: brocche con due manici, piatti che ballano, una mucca che doveva essere un cigno. Ne
        hanno fatto una specie di villaggio.


        «Non vi manda *lei*, vero?» chiede una lattiera senza beccuccio. «È che state sgocciolando sul sindaco.»
    The seconds know the Duchess’s history, and the answer to the butler’s first question.: >-
      Gli scarti conoscono la storia della Duchessa, e la risposta alla prima domanda del maggiordomo.
    Before you can answer, they are all over you with glue and brown paper. It works surprisingly well.: >-
      Prima che possiate rispondere vi sono tutti addosso, con colla e carta da pacchi. Funziona sorprendentemente bene.
    ? >-
      The mayor, who is an ashtray, makes a short speech. Then he lowers his voice. “Her butler will ask you about the
      milk. It goes in **last**. People who put it in first are not seen again.” He presses a bottle on you.
    : >-
        Il sindaco, che è un posacenere, fa un breve discorso. Poi abbassa la voce. «Il suo maggiordomo vi chiederà del
        latte. Si versa **per ultimo**. Chi lo versa per primo non si rivede più.» Vi mette in mano una boccetta.
    The best hero makes each test. To roll it yourself, first tap the portrait beside the choice.: >-
      Ogni prova tocca all’eroe più adatto. Per tirare tu, tocca prima il ritratto accanto alla scelta.
    Ask after Mr Asterion: Chiedete del signor Asterione
    ? >-
      “He came by on Tuesday, and dusted us. He always does. Then the Best China came and marched him off to the canal.”
      The jug sighs. “They took our swan’s head too, and put it up there. For a joke.”
    : >-
        «È passato martedì, e ci ha spolverati. Lo fa sempre. Poi è arrivato il Servizio Buono, e l’ha portato via verso
        il canale.» La lattiera sospira. «Hanno preso anche la testa del nostro cigno, e l’hanno messa lassù. Per
        scherzo.»
    Apologise to the mayor: Scusatevi con il sindaco
    ? >-
      He is so pleased to be noticed that he tells you everything. The Duchess was made for an empress who preferred
      coffee, and has never once been filled. “It turns a pot,” he says.
    : >-
        È così contento di essere notato che vi racconta tutto. La Duchessa fu fatta per un’imperatrice che preferiva il
        caffè, e nessuno l’ha mai riempita. «Sono cose che inacidiscono una teiera», dice.
    You make a handsome apology to what turns out to be an ordinary saucer.: >-
      Presentate delle bellissime scuse a quello che si rivela un normale piattino.
    Climb up for the swan’s head: Arrampicatevi a prendere la testa del cigno
    You bring it down in your teeth, and stick it on. It is still a cow, but now it is a happy one.: >-
      La portate giù tra i denti, e la riattaccate. È ancora una mucca, ma adesso è una mucca felice.
    The shelf comes away from the wall, with a vase that was holding on to it.: >-
      La mensola si stacca dal muro, insieme a un vaso che ci stava aggrappato.
    Knock it down with the sling: Fatela cadere con la fionda
    It drops neatly into a hat. Pushing things off shelves has never been called heroic before.: >-
      Cade dritta in un cappello. Nessuno aveva mai definito eroico buttare giù le cose dagli scaffali.
    You hit the thing next to it, which was the only perfect piece in the room.: >-
      Colpite il pezzo accanto, che era l’unico perfetto di tutta la stanza.
    Follow the thread to the canal: Seguite il filo fino al canale
    The willow pattern: Il paesaggio cinese
    ? >-
      The passage ends at a dinner plate twelve feet high, and the thread goes *into* it. You step over the rim.


      Everything is blue. There is a blue willow, a blue canal and a blue bridge, on which three blue men have been
      hurrying for two hundred years.
    : >-
        Il corridoio finisce davanti a un piatto alto quattro metri, e il filo ci entra *dentro*. Scavalcate il bordo.


        È tutto blu. C’è un salice blu, un canale blu e un ponte blu, su cui tre omini blu vanno di fretta da duecento
        anni.
    The party crosses the water, and then gets the thread back from the birds. A failure never stops it.: >-
      Il gruppo attraversa l’acqua, poi si fa ridare il filo dagli uccelli. Un fallimento non lo ferma mai.
    ? >-
      On the far bank the thread goes straight up. Two enormous blue doves have found the end of it, and are building a
      nest. It is the first red thing that they have ever seen.
    : >-
        Sull’altra riva il filo sale dritto verso l’alto. Due enormi colombe blu ne hanno trovato il capo, e ci stanno
        facendo il nido. È la prima cosa rossa che abbiano mai visto.
    "A number after a test is its difficulty: **+10** makes it easier, and **−10** harder.": >-
      Il numero dopo una prova è la sua difficoltà: **+10** la rende più facile, **−10** più difficile.
    Squeeze past the men on the bridge: Sgusciate tra gli omini sul ponte
    ? >-
      You go along the handrail. The bridge was painted by somebody who had only had bridges described to him, but it
      holds.
    : >-
        Passate sulla ringhiera. Il ponte è stato dipinto da uno a cui i ponti li avevano solo descritti, ma regge.
    ? >-
      The third man is carrying a whip, and has been waiting a long time to use it. You fall in. The water is glazed,
      and very hard.
    : >-
        Il terzo omino ha una frusta, e aspettava da tanto di usarla. Cadete nel canale. L’acqua è smaltata, e
        durissima.
    Ask the men why they are hurrying: Chiedete agli omini perché corrono
    ? >-
      They are chasing a pair of lovers. You explain that the lovers turned into doves in 1790. The three men sit down,
      take off their shoes, and wave you across.
    : >-
        Inseguono due innamorati. Spiegate che gli innamorati si sono trasformati in colombe nel 1790. I tre si siedono,
        si tolgono le scarpe, e vi fanno cenno di passare.
    ? >-
      They do not know, and they do not care to be asked. You are carried over the bridge in the rush, mostly
      underneath.
    : >-
        Non lo sanno, e non gradiscono la domanda. La calca vi porta oltre il ponte, per lo più sotto i piedi.
    Bend the willow across the water: Piegate il salice sopra l’acqua
    It bows down with a creak, and you walk over. It is the first time that it has had anything to weep about.: >-
      Si china scricchiolando, e voi ci passate sopra. È la prima volta che ha un motivo per piangere.
    It bends, and then it unbends. You arrive on the far bank by air, and a crack runs across the sky.: >-
      Si piega, e poi si raddrizza. Arrivate sull’altra riva per via aerea, e una crepa attraversa il cielo.
    Steal the thread back: Riprendetevi il filo di nascosto
    ? >-
      The doves are gazing into each other’s eyes, and notice nothing. The thread leads to a door in the back of the
      pagoda.
    : >-
        Le colombe si guardano negli occhi, e non si accorgono di niente. Il filo porta a una porticina sul retro della
        pagoda.
    A dove the size of a pony is not a symbol of peace. You get the thread, and leave by the pagoda at a run.: >-
      Una colomba grossa come un pony non è un simbolo di pace. Prendete il filo, e uscite di corsa dalla pagoda.
    Offer them a red sock instead: Offrite in cambio un calzino rosso
    They are overcome. They will name the first egg after you, and they show you out through the pagoda.: >-
      Sono commosse. Daranno il vostro nome al primo uovo, e vi accompagnano all’uscita della pagoda.
    They smell the sock, drop the thread, and emigrate to a soup bowl. It is a result of a kind.: >-
      Annusano il calzino, mollano il filo, ed emigrano in una fondina. È pur sempre un risultato.
    The back stock: Le rimanenze
    ? >-
      Mr Asterion put up these shelves himself, and he is a minotaur. He meant them to go in a straight line.


      Somewhere in here is the gravy boat that he came down for. So is something that goes *baa*, quietly, in china.
    : >-
        Questi scaffali li ha montati il signor Asterione, che è un minotauro. Nelle sue intenzioni dovevano andare
        dritti.


        Qui da qualche parte c’è la salsiera che era sceso a prendere. E c’è qualcosa che fa *bee*, piano, in
        porcellana.
    ? >-
      The gravy boat is in the north-west corner. Taking it wakes the shepherdesses, and the butler will not open
      without it.
    : >-
        La salsiera è nell’angolo a nord-ovest. Prenderla sveglia le pastorelle, e senza di essa il maggiordomo non
        apre.
    Outside a fight you can walk as far as you have seen. Go to the edge of the dark to see more.: >-
      Fuori da uno scontro puoi camminare fin dove hai visto. Vai al margine del buio per vedere oltre.
    "**Rest**, under More, brings back hit points and Mana. Between fights it costs nothing.": >-
      **Riposa**, sotto Altro, ridà punti ferita e Mana. Tra uno scontro e l’altro non costa nulla.
    ? >-
      The aisle doubles back. A label in his neat hand says: *You are here.* Under it he has added: *So am I. Again.*
    : >-
        La corsia torna indietro. Un’etichetta con la sua bella grafia dice: *Voi siete qui.* Sotto ha aggiunto:
        *Anch’io. Di nuovo.*
    ? >-
      It is a perfectly ordinary gravy boat. As it leaves the shelf, two china shepherdesses step down behind you, and
      take a fresh grip on their crooks. “*Customers*,” one of them hisses. “*Touching* things.”
    : >-
        È una salsiera del tutto normale. Appena lascia lo scaffale, due pastorelle di porcellana scendono alle vostre
        spalle, e stringono meglio il bastone. «*Clienti*», sibila una. «Che *toccano* la roba.»
    ? >-
      Their sheep look at the pieces, look at each other, and make for the hills. In the far corner, stairs go down
      towards a smell of hot clay.
    : >-
        Le loro pecore guardano i cocci, si guardano, e prendono la via dei monti. Nell’angolo in fondo, una scala
        scende verso un odore di argilla calda.
    You are given a crook and a bonnet each, and stood on a mantelpiece. It is steady work.: >-
      Vi danno un bastone e una cuffietta a testa, e vi mettono su un caminetto. È un posto fisso.
    Purely ornamental: Puramente ornamentali
    Lost? Send for the gravy boat by stock number: Vi siete persi? Ordinate la salsiera dal catalogo
    You fill in a slip. A wire basket rattles off along the ceiling, and comes back with item 4,012.: >-
      Compilate un modulo. Un cestello parte sferragliando lungo il soffitto, e torna con l’articolo 4012.
    Take the stairs down: Scendete le scale
    The butler’s pantry: La dispensa del maggiordomo
    ? >-
      A tall silver coffee pot stands before the last door, with a napkin over his handle. He looks at your boots for
      some time.


      “Her Grace is at home only to people who know how to behave,” he says. “Three questions. First: does the milk go
      in before the tea, or after?”
    : >-
        Un’alta caffettiera d’argento sta davanti all’ultima porta, con un tovagliolo sul manico. Vi guarda a lungo gli
        stivali.


        «Sua Grazia riceve soltanto chi sa comportarsi», dice. «Tre domande. Prima: il latte si versa prima del tè, o
        dopo?»
    After any mistake, the butler warns the Duchess, and one more jug joins a fight at the kiln.: >-
      Al primo errore il maggiordomo avverte la Duchessa, e un boccale in più si unisce allo scontro al forno.
    ? >-
      “Second.” He hands you a cup as thin as an eyelid, full to the brim, on a saucer that has been buttered. “Kindly
      carry this to the table.”
    : >-
        «Seconda.» Vi porge una tazza sottile come una palpebra, piena fino all’orlo, su un piattino imburrato. «Abbiate
        la cortesia di portarla al tavolo.»
    “Last. Her Grace has been told that she is a priceless antique. What, in your opinion, is she *for*?”: >-
      «Ultima. A Sua Grazia è stato detto che è un’antichità inestimabile. Secondo voi, a che cosa *serve*?»
    ? >-
      He takes the gravy boat as one takes a wet umbrella. “I shall announce you,” he says, and you hear him add,
      through the door: “*Trade*, Your Grace. I have sent for the jugs.”
    : >-
        Prende la salsiera come si prende un ombrello bagnato. «Vi annuncio», dice, e da dietro la porta lo sentite
        aggiungere: «*Fornitori*, Vostra Grazia. Ho fatto chiamare i boccali.»
    ? >-
      He takes the gravy boat, and bows until his lid falls open. “Be kind to her,” he murmurs. “The empress chose *me*,
      you know. I have never known what to say.”
    : >-
        Prende la salsiera, e si inchina finché gli si apre il coperchio. «Siate gentili con lei», mormora.
        «L’imperatrice scelse *me*, sapete. Non ho mai saputo che cosa dirle.»
    “Before”: «Prima»
    A little steam escapes from under his lid. He writes something down.: >-
      Da sotto il coperchio gli sfugge un filo di vapore. Prende un appunto.
    “After”: «Dopo»
    “Somebody has been talking to the ashtray,” he says. “But it is correct.”: >-
      «Qualcuno ha parlato con il posacenere», dice. «Ma è esatto.»
    Glide across the room: Attraversate la stanza con passo felpato
    The tea does not so much as wrinkle. He checks the saucer twice.: >-
      Il tè non fa una piega. Lui controlla il piattino due volte.
    The saucer reaches the table. The cup goes on for some way.: >-
      Il piattino arriva al tavolo. La tazza prosegue per un bel tratto.
    Bring the table to the cup: Portate il tavolo alla tazza
    It is solid mahogany, and laid for twelve. He searches the rules, and can find nothing against it.: >-
      È di mogano massiccio, apparecchiato per dodici. Lui consulta il galateo, e non trova nulla in contrario.
    You bring most of the table.: Portate quasi tutto il tavolo.
    “For making tea”: «A fare il tè»
    There is a long silence. “Nobody has ever got that one,” he says.: >-
      Segue un lungo silenzio. «A questa non aveva mai risposto nessuno», dice.
    “About nine thousand, at auction”: «A farci novemila scudi, all’asta»
    “Eleven,” he says coldly. “And that was not the question.”: >-
      «Undicimila», dice gelido. «E la domanda non era questa.»
