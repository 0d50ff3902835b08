game: espresso
name: The Warm Well
description: >-
  The village well has run dry, and smells of lavender. Climb down and find out why. A first adventure, which teaches
  the rules as you play.
icon: dragon
options: { points: 12, fewestSuccesses: 1 }

heroes:
  - name: Marta
    icon: smith
    corpus: 5
    celeritas: 3
    animus: 4
    items: [Forge hammer, Leather apron]
    background: >-
      The village smith. She stands in front, hits hard, and is the easiest to play.
  - name: Finch
    icon: archer
    corpus: 3
    celeritas: 5
    animus: 4
    items: [Hunting bow, Patched coat]
    background: >-
      A poacher, who says that he is a birdwatcher. He moves first, and shoots from afar.
  - name: Granny Nettle
    icon: witch
    corpus: 3
    celeritas: 3
    animus: 6
    items: [Sting, Ladle, Thick shawl]
    background: >-
      Not a witch. She only knows a spell, and notices everything.

items:
  - { name: Forge hammer, icon: hammer, attitude: corpus, bonus: 2, forSale: false }
  - { name: Hunting bow, icon: bow, attitude: celeritas, bonus: 2, forSale: false }
  - { name: Ladle, icon: club, attitude: corpus, bonus: 1, forSale: false }
  - { name: Sting, icon: lightning, damage: 3, reach: 3, mana: 3, test: true, forSale: false }
  - { name: Leather apron, icon: armour, armour: 3, forSale: false }
  - { name: Patched coat, icon: coat, armour: 3, forSale: false }
  - { name: Thick shawl, icon: cloth, armour: 3, forSale: false }
  - { name: Mineral water, icon: potion, healing: 4, singleUse: true, forSale: false }
  - { name: Brass key, icon: key, forSale: false }
  - { name: Collar key, icon: key, forSale: false }
  - { name: Pillow, icon: feather, forSale: false }
  - { name: Wet towel, icon: cloth, attitude: corpus, bonus: 2, forSale: false }
  - { name: Bar of soap, icon: sling, attitude: celeritas, bonus: 2, forSale: false }

npcs:
  - { name: Goblin, icon: goblin, corpus: 3, celeritas: 2, animus: 1, items: [Wet towel] }
  - { name: Lather, icon: slime, corpus: 6, celeritas: 2, animus: 1 }
  - { name: Pumice, icon: golem, corpus: 5, celeritas: 1, animus: 1 }
  - { name: Madam Grub, icon: queen, corpus: 4, celeritas: 4, animus: 5, items: [Bar of soap] }
  - { name: Masseur, icon: troll, corpus: 8, celeritas: 2, animus: 1 }
  - { name: Ember, icon: dragon, corpus: 4, celeritas: 3, animus: 2 }

handouts:
  - name: A scorched letter
    text: >-
      To whoever has my daughter.


      I have asked politely in eleven villages. You may have seen the smoke. I shall reach yours **at dawn**.


      *Her mother*

scenes:
  - id: well
    name: The village well
    icon: house
    description: >-
      For nine days the well has given no water. It gives steam instead, and a smell of lavender.


      Tonight the bucket came up with **a very small towel** in it. The village has held a meeting, and you have
      volunteered.
    notes: >-
      Goblins have diverted the spring into a bathhouse, and heat it with a stolen dragon chick. Her mother arrives at
      dawn.
    grid: null
    choices:
      - text: Climb down the rope
        test: { attitude: celeritas, modifier: 1 }
        success:
          - narrate: You land as softly as cats.
          - goTo: cloakroom
        failure:
          - narrate: >-
              Somebody has soaped the rope. You arrive all at once, with the bucket.
          - harm: 1
          - goTo: cloakroom
      - text: Listen at the well
        once: true
        test: { attitude: animus }
        success:
          - narrate: >-
              Splashing. A harp, badly played. And far below, something young that has been crying for a long time.
        failure:
          - narrate: You hear nothing, but your pores have never been so open.
      - text: Skip the lessons
        when: { not: { flag: veteran } }
        effects: [{ setFlag: veteran }]
    hints:
      - text: >-
          Tap what the party does. If it takes a test, the best hero rolls. To roll yourself, tap the portrait beside it
          first.
        control: choices
        when: { not: { flag: veteran } }
      - text: "A test is one ten-sided die. Roll your number or less to succeed: low is good."
        control: answer
        when: { not: { flag: veteran } }

  - id: cloakroom
    name: The bottom of the well
    icon: cellar
    description: >-
      The bottom of the well has been swept. Somebody has put in a potted fern, and a green door with a sign:


      **GRUB’S HOT BATHS. No humans. No running.**
    notes: >-
      The spare key is under the doormat. Kicking in the brass door brings one more goblin to the baths.
    grid:
      width: 7
      height: 4
      fog: true
      start: { x: 0, y: 2 }
      floors:
        - { x: 0, y: 0, width: 6, height: 4 }
        - { x: 6, y: 1, width: 1, height: 1 }
      walls:
        - { from: { x: 0, y: 0 }, to: { x: 6, y: 0 } }
        - { from: { x: 6, y: 0 }, to: { x: 6, y: 1 } }
        - { from: { x: 6, y: 1 }, to: { x: 7, y: 1 } }
        - { from: { x: 7, y: 1 }, to: { x: 7, y: 2 } }
        - { from: { x: 7, y: 2 }, to: { x: 6, y: 2 } }
        - { from: { x: 6, y: 2 }, to: { x: 6, y: 4 } }
        - { from: { x: 6, y: 4 }, to: { x: 0, y: 4 } }
        - { from: { x: 0, y: 4 }, to: { x: 0, y: 0 } }
        - { from: { x: 3, y: 0 }, to: { x: 3, y: 2 } }
        - { from: { x: 3, y: 3 }, to: { x: 3, y: 4 } }
      doors:
        - { name: Green door, from: { x: 3, y: 2 }, to: { x: 3, y: 3 } }
        - { name: Brass door, from: { x: 6, y: 1 }, to: { x: 6, y: 2 }, state: locked, key: Brass key }
      props:
        - { kind: well, at: { x: 0, y: 0 } }
        - { kind: bush, at: { x: 2, y: 0 } }
        - { kind: chair, at: { x: 3, y: 0 } }
        - { kind: bookshelf, at: { x: 5, y: 3 } }
        - { kind: stairs, at: { x: 6, y: 1 } }
    things:
      - { name: Doormat, icon: cloth, text: The doormat says GO AWAY., at: { x: 5, y: 1 }, hidden: false }
      - { name: A lump under the mat, at: { x: 5, y: 1 } }
    triggers:
      - on: enter
        at: { x: 2, y: 2 }
        effects: [{ setFlag: moved }]
      - on: open
        door: Green door
        effects:
          - setFlag: inside
          - narrate: >-
              A cloakroom, with forty tiny bathrobes. The brass door beyond it is locked, and has a suspiciously lumpy
              doormat.
      - on: find
        thing: A lump under the mat
        effects:
          - command: { type: removeThing, thing: A lump under the mat }
          - setFlag: keyFound
      - on: condition
        when: { flag: keyFound }
        effects:
          - reward: { items: [Brass key], text: The spare key. Goblins are not so different. }
      - on: open
        door: Brass door
        effects: [{ goTo: baths }]
    choices:
      - text: Open the green door
        when: { not: { flag: inside } }
        effects: [{ command: { type: setDoor, door: Green door, state: open } }]
      - text: Look for a spare key
        when: { flag: inside, not: { flag: keyFound } }
        once: true
        test: { attitude: animus, modifier: 1 }
        success:
          - command: { type: removeThing, thing: A lump under the mat }
          - setFlag: keyFound
        failure:
          - narrate: Forty pockets, and forty used handkerchiefs.
      - text: Unlock the brass door
        when: { carrying: Brass key }
        effects: [{ goTo: baths }]
      - text: Kick in the brass door
        when: { flag: inside, not: { carrying: Brass key } }
        test: { attitude: corpus }
        success:
          - goTo: baths
        failure:
          - setFlag: alarm
          - narrate: >-
              The door gave way at the sixth kick. It rang like a gong at each of the other five.
          - goTo: baths
    hints:
      - text: Tap Move, then the space in front of the door. You see only what the party has explored.
        control: move
        when: { not: { any: [{ flag: veteran }, { flag: moved }, { flag: inside }] } }
      - text: You can open a door from the space beside it. Your friends will follow you.
        control: door
        when: { not: { any: [{ flag: veteran }, { flag: inside }] } }
      - text: Go to the doormat and Search. Each success lets you examine one space. If you fail, try again.
        control: search
        when: { flag: inside, not: { any: [{ flag: veteran }, { flag: keyFound }] } }
      - text: "A test is one ten-sided die. Roll your number or less to succeed: low is good."
        control: roll
        when: { not: { flag: veteran } }

  - id: baths
    name: The hot baths
    icon: river
    description: >-
      A marble lobby, with a bell on the desk. Behind the next door you can hear your village’s entire water supply, and
      somebody singing in it.
    notes: >-
      The goblins attack on sight. After one lost fight the rest run away, and any fallen hero comes round.
    grid:
      width: 7
      height: 5
      fog: true
      start: { x: 1, y: 2 }
      floors:
        - { x: 0, y: 1, width: 3, height: 3 }
        - { x: 3, y: 0, width: 4, height: 5 }
      walls:
        - { from: { x: 3, y: 1 }, to: { x: 0, y: 1 } }
        - { from: { x: 0, y: 1 }, to: { x: 0, y: 4 } }
        - { from: { x: 0, y: 4 }, to: { x: 3, y: 4 } }
        - { from: { x: 3, y: 4 }, to: { x: 3, y: 5 } }
        - { from: { x: 3, y: 5 }, to: { x: 7, y: 5 } }
        - { from: { x: 7, y: 5 }, to: { x: 7, y: 0 } }
        - { from: { x: 7, y: 0 }, to: { x: 3, y: 0 } }
        - { from: { x: 3, y: 0 }, to: { x: 3, y: 1 } }
      doors:
        - { name: Sliding door, from: { x: 3, y: 1 }, to: { x: 3, y: 4 } }
      props:
        - { kind: table, at: { x: 0, y: 1 } }
        - { kind: well, at: { x: 5, y: 0 } }
        - { kind: well, at: { x: 5, y: 4 } }
        - { kind: statue, at: { x: 6, y: 0 } }
        - { kind: barrel, at: { x: 3, y: 4 } }
        - { kind: stairs, at: { x: 6, y: 2 } }
    npcs:
      - { character: Goblin, at: { x: 5, y: 2 }, hidden: false }
      - { character: Goblin, at: { x: 5, y: 3 }, hidden: false }
    triggers:
      - on: enter
        when: { flag: alarm }
        effects: [{ addNpcs: { character: Goblin, at: { x: 5, y: 1 } } }]
      - on: open
        door: Sliding door
        effects:
          - setFlag: doorSlid
          - narrate: >-
              “**Humans!**” shrieks a goblin in a bathing cap. “In *outdoor shoes!*” The staff twist their wet towels,
              and advance.
      - on: victory
        once: true
        effects:
          - setFlag: bathsTaken
          - remove: Goblin
          - narrate: >-
              The bathers flee in a slapping of small wet feet. They leave three bottles of *your* water, at ten coins
              each, and a stair that follows the hot pipes down.
          # A fallen hero comes round, and gets back the weapon that it dropped.
          - { heal: 3, who: all, when: { standing: heroes, atMost: 2 } }
          - { reward: { items: [Forge hammer] }, who: Marta, when: { not: { carrying: Forge hammer } } }
          - { reward: { items: [Hunting bow] }, who: Finch, when: { not: { carrying: Hunting bow } } }
          - { reward: { items: [Sting] }, who: Granny Nettle, when: { not: { carrying: Sting } } }
          - { reward: { items: [Mineral water] }, who: Marta }
          - { reward: { items: [Mineral water] }, who: Finch }
          - { reward: { items: [Mineral water] }, who: Granny Nettle }
      - on: enter
        at: { x: 6, y: 2 }
        when: { flag: bathsTaken }
        effects: [{ goTo: laundry }]
      - on: defeat
        effects: [{ end: Thrown out with the bathwater, outcome: bad }]
    choices:
      - text: Ring for service
        when: { not: { flag: bathsTaken } }
        effects: [{ command: { type: setDoor, door: Sliding door, state: open } }]
      - text: Soak in the hot pool
        when: { flag: bathsTaken }
        once: true
        effects:
          - narrate: You hate to admit it, but it is an excellent bath.
          - { heal: 10, who: all }
      - text: Follow the pipes down
        when: { flag: bathsTaken }
        effects: [{ goTo: laundry }]
    hints:
      - text: A fight! Your turn has three actions. Moving takes one, and so does an attack.
        control: actions
        when: { flag: doorSlid, not: { any: [{ flag: veteran }, { flag: bathsTaken }] } }
      - text: >-
          An attack is a test: each point that you roll under is 1 damage. Your second is at −2, and your third at −3.
        control: attack
        when: { flag: doorSlid, not: { any: [{ flag: veteran }, { flag: bathsTaken }] } }
      - text: Rest, under More, brings back hit points and Mana. Between fights it is free, so keep the bottle.
        control: more
        when: { flag: bathsTaken, not: { flag: veteran } }
      - text: Use drinks a potion, or casts a spell. Mineral water heals 4 hit points, once.
        control: use
        when: { flag: bathsTaken, not: { flag: veteran } }

  - id: laundry
    name: The laundry
    icon: cloth
    description: >-
      The stair ends in a cave full of washing. Four hundred towels hang in the warm dark, like bats with good manners.


      One laundry basket is trembling. “There is nobody in here,” it says.
    notes: Pip sent the towel up the well. As a friend, he gives a pillow and the tune that calls the ferry.
    grid: null
    triggers:
      - on: condition
        when: { flag: pipMet }
        effects:
          - narrate: >-
              He is the smallest goblin that you have ever seen, and his name is Pip. “*I* put the towel in your
              bucket,” he whispers. “I can’t write. I hoped that you would work it out. It’s about the boiler. It isn’t
              *right*.”
      - on: condition
        when: { flag: pipFriend }
        effects:
          - narrate: >-
              Pip blows his nose on a clean sheet. “She can’t sleep on that stone. Take her this. And at the lake,
              whistle *Rub-a-dub*: the ferry only comes for staff.” He wraps each of you in a hot towel, and you feel
              like new.
          - { heal: 10, who: all }
          - { reward: { items: [Pillow] }, who: Marta }
    choices:
      - text: Coax the basket open
        when: { not: { flag: pipMet } }
        test: { attitude: animus, modifier: 1 }
        success:
          - narrate: >-
              You remark that somebody has folded these towels beautifully. The lid rises an inch. “I do the corners
              twice,” says the basket.
          - setFlag: pipMet
        failure:
          - narrate: >-
              The basket grows two legs, runs into a wall, and falls over. Its occupant rolls out among the socks.
          - setFlag: pipMet
      - text: Tip it over
        when: { not: { flag: pipMet } }
        effects:
          - narrate: Out come eleven socks, no two alike, and somebody with his eyes tight shut.
          - setFlag: pipMet
      - text: Ask what is wrong with the boiler
        when: { flag: pipMet }
        once: true
        effects:
          - narrate: >-
              “It came in a crate, nine days ago. It has *eyelashes*. Madam Grub keeps the key in her office, behind the
              foam. Don’t go to the boiler room without that key.”
          - setFlag: pipAsked
      - text: Help him to finish the wringing
        when: { flag: pipAsked, not: { flag: pipFriend } }
        once: true
        test: { attitude: corpus, modifier: 1 }
        success:
          - narrate: A week’s work takes ten minutes. Nobody has ever helped him with anything.
          - setFlag: pipFriend
        failure:
          - narrate: The mangle takes your sleeve, and shows an interest in the rest. Pip rescues you, politely.
      - text: Promise to put things right
        when: { flag: pipAsked, not: { flag: pipFriend } }
        once: true
        test: { attitude: animus }
        success: [{ setFlag: pipFriend }]
        failure:
          - narrate: “That’s what the health inspector said,” sighs Pip. “He has a season ticket now.”
      - text: Go on, past the washing lines
        when: { flag: pipAsked }
        effects: [{ goTo: lake }]
    hints:
      - text: >-
          Your **Sheet** has your three Attitudes: Corpus is strength, Celeritas is speed, and Animus is wits.
        control: sheet
        when: { not: { flag: veteran } }

  - id: lake
    name: The stolen spring
    icon: harbour
    description: >-
      Here is your spring, all nine days of it, dammed into a black lake. The pipes go on from the far shore.


      Out on the water floats the ferry. It is yellow, it is as big as a hay cart, and it is **a duck**.
    notes: The party boards the duck, passes the plughole and lands. A failure hurts, but never stops it.
    grid: null
    triggers:
      - on: condition
        when: { flag: aboard }
        effects:
          - narrate: >-
              The duck squeaks with every wave. Halfway across it starts to go round in circles, and the circles are
              getting smaller. Somebody has left **the plug** out.
      - on: condition
        when: { flag: ashore }
        effects:
          - narrate: >-
              The far shore has a turnstile, and a very old goblin asleep against it. His cap says TICKETS. His hand is
              on a bell rope.
    choices:
      - text: Whistle Pip’s tune
        when: { flag: pipFriend, not: { flag: aboard } }
        effects:
          - narrate: The duck turns its painted eye on you, and paddles over like a dog that has heard its bowl.
          - setFlag: aboard
      - text: Lasso it with a washing line
        when: { not: { flag: aboard } }
        test: { attitude: celeritas }
        success:
          - narrate: You catch it round the neck at the first throw, with six pairs of drawers still pegged to the line.
          - setFlag: aboard
        failure:
          - narrate: You catch it, but the duck is stronger. It tows you over some rocks before it lets you climb on.
          - harm: 1
          - setFlag: aboard
      - text: Swim out and fetch it
        when: { not: { flag: aboard } }
        test: { attitude: corpus }
        success:
          - narrate: The water is as cold as you remember it. You push the duck ashore, and everyone climbs on dry.
          - setFlag: aboard
        failure:
          - narrate: You swallow about a day of the village’s water. The duck drifts over to see what the noise is.
          - harm: 1
          - setFlag: aboard
      - text: Paddle for your lives
        when: { flag: aboard, not: { flag: ashore } }
        test: { attitude: corpus }
        success:
          - narrate: With a hammer, a ladle and a hat, you row the duck out of the whirlpool and halfway up the beach.
          - setFlag: ashore
        failure:
          - narrate: >-
              You go down the plughole, all but the duck, which sticks. The lake rises, and spits you out on the stones.
          - { harm: 1, who: all }
          - setFlag: ashore
      - text: Snatch at the plug’s chain
        when: { flag: aboard, not: { flag: ashore } }
        test: { attitude: celeritas }
        success:
          - narrate: A plug the size of a millstone drops into place. The lake gives a small burp, and lies still.
          - setFlag: ashore
        failure:
          - narrate: You catch the chain, and the chain keeps going. After three laps it flings you at the shore.
          - harm: 1
          - setFlag: ashore
      - text: Creep under the turnstile
        when: { flag: ashore }
        test: { attitude: celeritas, modifier: 1 }
        success:
          - narrate: He snores on. You leave him a blanket.
          - goTo: gallery
        failure:
          - narrate: >-
              Your boots squelch. He rings the bell without waking up, and somewhere ahead a stone cracks its knuckles.
          - setFlag: bellRung
          - goTo: gallery
      - text: Say that you have come about the pipes
        when: { flag: ashore }
        test: { attitude: animus }
        success:
          - narrate: >-
              “We sent for you in *March*,” he says, and lets you through. It is the most convincing thing about you.
          - goTo: gallery
        failure:
          - narrate: “Plumbers,” he says, “who *turn up*?” He hauls on the bell with both hands.
          - setFlag: bellRung
          - goTo: gallery

  - id: gallery
    name: The pipe gallery
    icon: cave
    description: >-
      The pipes are too hot to touch. Every so often something far ahead **sneezes**, and they all glow red.


      A side door says MANAGER. Foam is creeping out from under it.
    notes: >-
      The office holds the key to Ember’s collar, and the letter that can frighten Madam Grub. A steam leak is hidden at
      F3.
    grid:
      width: 8
      height: 6
      theme: cave
      fog: true
      start: { x: 1, y: 1 }
      floors:
        - { x: 0, y: 0, width: 8, height: 3 }
        - { x: 2, y: 3, width: 4, height: 3 }
      walls:
        - { from: { x: 3, y: 3 }, to: { x: 0, y: 3 } }
        - { from: { x: 0, y: 3 }, to: { x: 0, y: 0 } }
        - { from: { x: 0, y: 0 }, to: { x: 8, y: 0 } }
        - { from: { x: 8, y: 0 }, to: { x: 8, y: 3 } }
        - { from: { x: 8, y: 3 }, to: { x: 4, y: 3 } }
        - { from: { x: 2, y: 3 }, to: { x: 2, y: 6 } }
        - { from: { x: 2, y: 6 }, to: { x: 6, y: 6 } }
        - { from: { x: 6, y: 6 }, to: { x: 6, y: 3 } }
      doors:
        - { name: Manager’s door, from: { x: 3, y: 3 }, to: { x: 4, y: 3 } }
      props:
        - { kind: table, at: { x: 4, y: 5 } }
        - { kind: chair, at: { x: 5, y: 5 } }
        - { kind: bookshelf, at: { x: 2, y: 5 } }
        - { kind: barrel, at: { x: 3, y: 0 } }
        - { kind: barrel, at: { x: 6, y: 0 } }
        - { kind: stairs, at: { x: 7, y: 1 } }
    things:
      - { item: Collar key, icon: key, at: { x: 4, y: 5 }, hidden: false }
      - { name: Steam leak, trap: { damage: 2 }, at: { x: 5, y: 2 } }
    handouts: [A scorched letter]
    triggers:
      - on: open
        door: Manager’s door
        effects:
          - setFlag: officeOpen
          - narrate: >-
              The foam stands up. Madam Grub does not keep a guard dog: dogs leave hairs in the bath.
          - addNpcs: { character: Lather, at: { x: 3, y: 2 } }
      - on: defeat
        who: Lather
        effects:
          - setFlag: latherGone
          - narrate: It pops. None of you has ever been so clean.
          # A fallen hero comes round, and gets back the weapon that it dropped.
          - { heal: 3, who: all, when: { standing: heroes, atMost: 2 } }
          - { reward: { items: [Forge hammer] }, who: Marta, when: { not: { carrying: Forge hammer } } }
          - { reward: { items: [Hunting bow] }, who: Finch, when: { not: { carrying: Hunting bow } } }
          - { reward: { items: [Sting] }, who: Granny Nettle, when: { not: { carrying: Sting } } }
      - on: find
        thing: Collar key
        effects:
          - setFlag: letterRead
          - narrate: >-
              The key’s label says BOILER. Under it lies a letter, which nobody has bothered to open.
          - showHandout: A scorched letter
      - on: enter
        at: { x: 7, y: 1 }
        effects: [{ goTo: steam-room }]
      - on: defeat
        effects: [{ end: Washed up, outcome: bad }]
    choices:
      - text: Call on the manager
        when: { not: { flag: officeOpen } }
        effects: [{ command: { type: setDoor, door: Manager’s door, state: open } }]
      - text: Go through her desk
        when: { flag: latherGone, not: { flag: letterRead } }
        once: true
        effects:
          - command: { type: removeThing, thing: Collar key }
          - reward: { items: [Collar key] }
      - text: Go towards the sneezing
        effects: [{ goTo: steam-room }]

  - id: steam-room
    name: The steam room
    icon: smoke
    description: >-
      You cannot see your own feet. The way on is behind a jet of steam that would cook a ham, and the valve is
      somewhere behind a cedar door.


      A notice says: **Guests will be scrubbed.**
    notes: Two pumice stones guard the valve, or three if the ticket collector rang his bell.
    grid:
      width: 7
      height: 5
      theme: timber
      fog: true
      start: { x: 1, y: 2 }
      floors:
        - { x: 0, y: 1, width: 2, height: 3 }
        - { x: 2, y: 0, width: 5, height: 5 }
      walls:
        - { from: { x: 2, y: 1 }, to: { x: 0, y: 1 } }
        - { from: { x: 0, y: 1 }, to: { x: 0, y: 4 } }
        - { from: { x: 0, y: 4 }, to: { x: 2, y: 4 } }
        - { from: { x: 2, y: 4 }, to: { x: 2, y: 5 } }
        - { from: { x: 2, y: 5 }, to: { x: 7, y: 5 } }
        - { from: { x: 7, y: 5 }, to: { x: 7, y: 0 } }
        - { from: { x: 7, y: 0 }, to: { x: 2, y: 0 } }
        - { from: { x: 2, y: 0 }, to: { x: 2, y: 1 } }
      doors:
        - { name: Cedar door, from: { x: 2, y: 1 }, to: { x: 2, y: 4 } }
      props:
        - { kind: fire, at: { x: 4, y: 0 } }
        - { kind: chair, at: { x: 2, y: 0 } }
        - { kind: barrel, at: { x: 2, y: 4 } }
        - { kind: stairs, at: { x: 6, y: 4 } }
    things:
      - { name: Valve, icon: cog, at: { x: 6, y: 0 }, hidden: false }
    npcs:
      - { character: Pumice, at: { x: 4, y: 1 }, hidden: false }
      - { character: Pumice, at: { x: 4, y: 3 }, hidden: false }
    triggers:
      - on: enter
        when: { flag: bellRung }
        effects: [{ addNpcs: { character: Pumice, at: { x: 5, y: 2 } } }]
      - on: open
        door: Cedar door
        effects:
          - setFlag: cedarOpen
          - narrate: >-
              What you took for benches get slowly to their feet. They are grey, full of holes, and very rough. They
              have seen your elbows.
      - on: defeat
        who: Pumice
        effects:
          - setFlag: scrubbed
          - narrate: >-
              The last one crumbles into a heap of grit. Your skin is glowing. Now for that valve, in the far corner.
          # A fallen hero comes round, and gets back the weapon that it dropped.
          - { heal: 3, who: all, when: { standing: heroes, atMost: 2 } }
          - { reward: { items: [Forge hammer] }, who: Marta, when: { not: { carrying: Forge hammer } } }
          - { reward: { items: [Hunting bow] }, who: Finch, when: { not: { carrying: Hunting bow } } }
          - { reward: { items: [Sting] }, who: Granny Nettle, when: { not: { carrying: Sting } } }
      - on: find
        thing: Valve
        when: { flag: scrubbed }
        effects: [{ setFlag: valveShut }]
      - on: condition
        when: { flag: valveShut }
        effects:
          - narrate: >-
              The valve groans shut, and the steam thins to a warm mist that eases every bruise. From the stairs comes a
              sneeze, very close, and then a small, hopeless hiccup.
          - { heal: 10, who: all }
      - on: enter
        at: { x: 6, y: 4 }
        when: { flag: valveShut }
        effects: [{ goTo: boiler }]
      - on: defeat
        effects: [{ end: Thoroughly exfoliated, outcome: bad }]
    choices:
      - text: Open the cedar door
        when: { not: { flag: cedarOpen } }
        effects: [{ command: { type: setDoor, door: Cedar door, state: open } }]
      - text: Shut the valve
        when: { flag: scrubbed, not: { flag: valveShut } }
        effects: [{ setFlag: valveShut }]
      - text: Go down to the boiler room
        when: { flag: valveShut }
        effects: [{ goTo: boiler }]
    hints:
      - text: You need not use all three actions. The third is at −3, and often does more good as a step back.
        control: endTurn
        when: { not: { flag: veteran } }

  - id: boiler
    name: The boiler room
    icon: factory
    description: >-
      There is no boiler. There is **a dragon the size of a calf**, chained under the cistern, and a goblin lady with a
      pepper pot. She shakes it. The dragon sneezes fire, and sobs.


      “Staff only,” says Madam Grub. Her masseur cracks his knuckles. He is a troll.
    notes: >-
      Ember fights beside the heroes once her collar is off. Madam Grub yields if she believes the letter.
    grid:
      width: 7
      height: 5
      theme: cave
      start: { x: 0, y: 2 }
      walls:
        - { from: { x: 0, y: 0 }, to: { x: 7, y: 0 } }
        - { from: { x: 7, y: 0 }, to: { x: 7, y: 5 } }
        - { from: { x: 7, y: 5 }, to: { x: 0, y: 5 } }
        - { from: { x: 0, y: 5 }, to: { x: 0, y: 0 } }
      props:
        - { kind: fire, at: { x: 3, y: 0 } }
        - { kind: well, at: { x: 4, y: 0 } }
        - { kind: barrel, at: { x: 6, y: 0 } }
        - { kind: crate, at: { x: 6, y: 4 } }
        - { kind: rock, at: { x: 1, y: 4 } }
    npcs:
      - { character: Madam Grub, at: { x: 5, y: 1 }, hidden: false }
      - { character: Masseur, at: { x: 4, y: 3 }, hidden: false }
      - { character: Ember, side: party, at: { x: 2, y: 0 } }
    things:
      - { name: A chained dragon, icon: dragon, at: { x: 2, y: 0 }, hidden: false }
    triggers:
      - on: condition
        when: { flag: freed }
        effects:
          - command: { type: removeThing, thing: A chained dragon }
          - reveal: Ember
          - narrate: >-
              The collar drops. The dragon looks at the pepper pot, and then at Madam Grub.
          - startFight: true
      # Not `victory`, since a hero may strike the last blow outside a fight.
      - on: condition
        when: { not: { any: [{ standing: Madam Grub }, { standing: Masseur }] } }
        effects:
          - { heal: 2, who: all, when: { standing: heroes, atMost: 2 } }
          - { heal: 2, who: Ember, when: { not: { standing: Ember } } }
          - { reveal: Ember }
          - goTo: sluice
      - on: defeat
        effects: [{ end: A very deep massage, outcome: bad }]
    choices:
      - text: Unlock the dragon’s collar
        when: { carrying: Collar key }
        once: true
        effects: [{ setFlag: freed }]
      - text: Dash over and force the collar
        when: { not: { carrying: Collar key } }
        test: { attitude: celeritas }
        success: [{ setFlag: freed }]
        failure:
          - narrate: The lock holds. “Deep tissue,” Madam Grub tells the troll.
          - startFight: true
      - text: Read her the scorched letter
        when: { flag: letterRead }
        test: { attitude: animus }
        success:
          - narrate: Madam Grub turns a paler green. “*Eleven* villages?” She is packed in four minutes.
          - reveal: Ember
          - goTo: sluice
        failure:
          - narrate: “A forgery,” she sniffs. “Show them out. In pieces.”
          - startFight: true
      - text: Hear her offer
        once: true
        effects:
          - setFlag: offered
          - narrate: >-
              “A tenth of the takings, and free baths for life. The village can drink rain. All you have to do is not
              have seen a dragon.”
      - text: Shake her hand
        when: { flag: offered }
        effects:
          - narrate: >-
              You are rich until dawn, when something very large lands on the village and asks for her daughter.
          - { end: In hot water, outcome: bad }
      - text: Attack
        effects: [{ startFight: true }]

  - id: sluice
    name: The sluice
    icon: gate
    description: >-
      Behind the cistern is the great wheel that holds back your spring. There is no time for the stairs: it is nearly
      dawn, and the well is straight overhead.


      The dragon’s name is Ember. She has got under a bench, and will not come out. She has never been *in* water, only
      under it.
    notes: If Ember is comforted, she speaks up for the heroes at dawn.
    grid: null
    triggers:
      - on: condition
        when: { flag: emberReady }
        effects:
          - narrate: >-
              You all climb into the biggest bathtub, with the dragon in the middle. That leaves the wheel, which has
              rusted solid.
    choices:
      - text: Give her Pip’s pillow
        when: { carrying: Pillow, not: { flag: emberReady } }
        effects:
          - narrate: >-
              She sniffs it, takes it in her teeth, and singes it only a little. She would follow you anywhere now.
          - setFlag: emberFond
          - setFlag: emberReady
      - text: Sing her a lullaby
        when: { not: { flag: emberReady } }
        test: { attitude: animus }
        success:
          - narrate: It is about a sheep. She creeps out at the second verse, and asks what they taste like.
          - setFlag: emberFond
          - setFlag: emberReady
        failure:
          - narrate: She comes out, on condition that you stop.
          - setFlag: emberReady
      - text: Carry her, bench and all
        when: { not: { flag: emberReady } }
        effects:
          - narrate: It is like carrying a stove that does not want to go. You will not need your eyebrows for a while.
          - setFlag: emberReady
      - text: Put your back into it
        when: { flag: emberReady }
        test: { attitude: corpus }
        success:
          - narrate: >-
              The wheel shrieks, and turns. You have just time to jump into the tub, and to wish that it had a lid.
          - goTo: dawn
        failure:
          - narrate: The wheel comes off in your hands. It turns out to have been holding up the wall.
          - goTo: dawn
      - text: Grease it with Madam Grub’s soap
        when: { flag: emberReady }
        test: { attitude: celeritas }
        success:
          - narrate: It spins at the touch of a finger. Nine days of water come round the corner, smelling of lavender.
          - goTo: dawn
        failure:
          - narrate: The soap shoots out of your hand and up Ember’s nose. One sneeze later, there is no wheel.
          - goTo: dawn

  - id: dawn
    name: Dawn at the well
    icon: mountain
    description: >-
      You open the sluice, and the water carries you up the well, dragon and all.


      The sun has not risen, because **her mother** is sitting in front of it. She lowers a head as long as the church.
      “Well?” she says.
    notes: She is grateful, and has had a very long week.
    grid: null
    choices:
      - text: Give her back her daughter
        effects:
          - narrate: >-
              She counts the little one’s toes, twice, and flies off without burning anything. The water is cold again,
              and nobody has ever tasted better.
          - end: All’s well
      - text: Let Ember tell the story
        when: { flag: emberFond }
        effects:
          - narrate: >-
              It takes an hour, with actions. Her mother listens to the end, and then asks whether you are free on
              Thursdays. The village is never robbed again, and never cold.
          - end: The babysitters
      - text: Mention a reward
        test: { attitude: animus, modifier: 1 }
        success:
          - narrate: >-
              She laughs, and drops one scale down the well. It will stay hot for a thousand years. The village opens
              its own baths in the spring. Goblins are welcome.
          - end: The Warm Well
        failure:
          - narrate: >-
              “A *ransom*,” she says, and breathes in. Everyone gets into the well in time. The village does not fit.
          - { end: Well done, outcome: bad }

translations:
  it:
    The Warm Well: Il pozzo caldo
    ? >-
      The village well has run dry, and smells of lavender. Climb down and find out why. A first adventure, which
      teaches the rules as you play.
    : >-
        Il pozzo del villaggio si è seccato, e sa di lavanda. Calatevi a scoprire perché. Una prima avventura, che
        insegna le regole mentre giochi.
    Marta: Marta
    The village smith. She stands in front, hits hard, and is the easiest to play.: >-
      La fabbra del villaggio. Sta davanti, picchia forte, ed è la più facile da giocare.
    Finch: Fringuello
    A poacher, who says that he is a birdwatcher. He moves first, and shoots from afar.: >-
      Un bracconiere, che dice di studiare gli uccelli. Si muove per primo, e tira da lontano.
    Granny Nettle: Nonna Ortica
    Not a witch. She only knows a spell, and notices everything.: >-
      Non è una strega. Conosce solo un incantesimo, e non le sfugge niente.
    Forge hammer: Martello da forgia
    Hunting bow: Arco da caccia
    Ladle: Mestolo
    Sting: Puntura
    Leather apron: Grembiule di cuoio
    Patched coat: Giubba rattoppata
    Thick shawl: Scialle pesante
    Mineral water: Acqua minerale
    Brass key: Chiave d’ottone
    Collar key: Chiave del collare
    Wet towel: Asciugamano bagnato
    Bar of soap: Saponetta
    Goblin: Goblin
    Lather: Schiuma
    Madam Grub: Madama Larva
    Masseur: Massaggiatore
    Ember: Favilla
    A scorched letter: Una lettera bruciacchiata
    ? >-
      To whoever has my daughter.


      I have asked politely in eleven villages. You may have seen the smoke. I shall reach yours **at dawn**.


      *Her mother*
    : >-
        A chi ha preso mia figlia.


        Ho chiesto con garbo in undici villaggi. Forse avete visto il fumo. Arriverò al vostro **all’alba**.


        *Sua madre*
    The village well: Il pozzo del villaggio
    ? >-
      For nine days the well has given no water. It gives steam instead, and a smell of lavender.


      Tonight the bucket came up with **a very small towel** in it. The village has held a meeting, and you have
      volunteered.
    : >-
        Da nove giorni il pozzo non dà acqua. In compenso dà vapore, e profumo di lavanda.


        Stanotte il secchio è risalito con dentro **un asciugamano piccolissimo**. Il villaggio si è riunito, e vi ha
        offerti volontari.
    ? >-
      Goblins have diverted the spring into a bathhouse, and heat it with a stolen dragon chick. Her mother arrives at
      dawn.
    : >-
        I goblin hanno deviato la sorgente nelle loro terme, e la scaldano con una draghetta rapita. Sua madre arriva
        all’alba.
    Climb down the rope: Calarsi con la corda
    You land as softly as cats.: Atterrate leggeri come gatti.
    Somebody has soaped the rope. You arrive all at once, with the bucket.: >-
      Qualcuno ha insaponato la corda. Arrivate tutti insieme, secchio compreso.
    Listen at the well: Ascoltare dal pozzo
    Splashing. A harp, badly played. And far below, something young that has been crying for a long time.: >-
      Spruzzi. Un’arpa, suonata male. E molto più giù, qualcosa di giovane che piange da tanto tempo.
    You hear nothing, but your pores have never been so open.: >-
      Non sentite niente, ma non avete mai avuto i pori così aperti.
    Skip the lessons: Saltare le lezioni
    ? >-
      Tap what the party does. If it takes a test, the best hero rolls. To roll yourself, tap the portrait beside it
      first.
    : >-
        Tocca ciò che fa il gruppo. Se serve una prova, tira l’eroe più adatto. Per tirare tu, tocca prima il ritratto
        accanto.
    "A test is one ten-sided die. Roll your number or less to succeed: low is good.": >-
      Una prova è un dado a dieci facce. Riesce se fai il tuo numero o meno: più basso è, meglio è.
    The bottom of the well: Il fondo del pozzo
    ? >-
      The bottom of the well has been swept. Somebody has put in a potted fern, and a green door with a sign:


      **GRUB’S HOT BATHS. No humans. No running.**
    : >-
        Il fondo del pozzo è stato spazzato. Qualcuno ci ha messo una felce in vaso, e una porta verde con un cartello:


        **TERME LARVA. Vietato agli umani. Vietato correre.**
    The spare key is under the doormat. Kicking in the brass door brings one more goblin to the baths.: >-
      La chiave di scorta è sotto lo zerbino. Sfondare la porta d’ottone porta un goblin in più alle vasche.
    Green door: Porta verde
    Brass door: Porta d’ottone
    Doormat: Zerbino
    The doormat says GO AWAY.: Sullo zerbino c’è scritto ANDATE VIA.
    A lump under the mat: Un bozzo sotto lo zerbino
    ? >-
      A cloakroom, with forty tiny bathrobes. The brass door beyond it is locked, and has a suspiciously lumpy doormat.
    : >-
        Un guardaroba, con quaranta accappatoi minuscoli. La porta d’ottone in fondo è chiusa a chiave, e ha uno zerbino
        con un bozzo sospetto.
    The spare key. Goblins are not so different.: La chiave di scorta. I goblin non sono poi così diversi.
    Open the green door: Aprire la porta verde
    Look for a spare key: Cercare una chiave di scorta
    Forty pockets, and forty used handkerchiefs.: Quaranta tasche, e quaranta fazzoletti usati.
    Unlock the brass door: Aprire la porta d’ottone con la chiave
    Kick in the brass door: Sfondare la porta d’ottone
    The door gave way at the sixth kick. It rang like a gong at each of the other five.: >-
      La porta ha ceduto al sesto calcio. Agli altri cinque ha suonato come un gong.
    Tap Move, then the space in front of the door. You see only what the party has explored.: >-
      Tocca Muovi, poi la casella davanti alla porta. Vedi solo ciò che il gruppo ha esplorato.
    You can open a door from the space beside it. Your friends will follow you.: >-
      Puoi aprire una porta dalla casella accanto. I tuoi compagni ti seguiranno.
    Go to the doormat and Search. Each success lets you examine one space. If you fail, try again.: >-
      Vai allo zerbino e Cerca. Ogni successo ti fa esaminare una casella. Se fallisci, riprova.
    The hot baths: Le vasche calde
    ? >-
      A marble lobby, with a bell on the desk. Behind the next door you can hear your village’s entire water supply, and
      somebody singing in it.
    : >-
        Un atrio di marmo, con un campanello sul bancone. Dietro la prossima porta si sente tutta l’acqua del villaggio,
        e qualcuno che ci canta dentro.
    The goblins attack on sight. After one lost fight the rest run away, and any fallen hero comes round.: >-
      I goblin attaccano a vista. Dopo uno scontro perso gli altri scappano, e gli eroi caduti si riprendono.
    Sliding door: Porta scorrevole
    ? >-
      “**Humans!**” shrieks a goblin in a bathing cap. “In *outdoor shoes!*” The staff twist their wet towels, and
      advance.
    : >-
        «**Umani!**» strilla un goblin con la cuffia. «Con *le scarpe!*» Gli inservienti attorcigliano gli asciugamani
        bagnati, e avanzano.
    ? >-
      The bathers flee in a slapping of small wet feet. They leave three bottles of *your* water, at ten coins each, and
      a stair that follows the hot pipes down.
    : >-
        I bagnanti scappano in un ciabattare di piedini bagnati. Lasciano tre bottiglie della *vostra* acqua, a dieci
        denari l’una, e una scala che scende lungo i tubi caldi.
    Thrown out with the bathwater: Buttati via con l’acqua sporca
    Ring for service: Suonare il campanello
    Soak in the hot pool: Fare un bagno caldo
    You hate to admit it, but it is an excellent bath.: Dispiace ammetterlo, ma è un bagno eccellente.
    Follow the pipes down: Scendere lungo i tubi
    A fight! Your turn has three actions. Moving takes one, and so does an attack.: >-
      Uno scontro! Il tuo turno ha tre azioni. Muoversi ne costa una, e così attaccare.
    ? >-
      An attack is a test: each point that you roll under is 1 damage. Your second is at −2, and your third at −3.
    : >-
        Un attacco è una prova: ogni punto sotto il tuo numero è 1 danno. Il secondo è a −2, e il terzo a −3.
    Use drinks a potion, or casts a spell. Mineral water heals 4 hit points, once.: >-
      Con Usa bevi una pozione, o lanci un incantesimo. L’acqua minerale cura 4 punti ferita, una volta.
    Rest, under More, brings back hit points and Mana. Between fights it is free, so keep the bottle.: >-
      Riposa, sotto Altro, ridà punti ferita e Mana. Tra uno scontro e l’altro è gratis: tieni la bottiglia.
    The pipe gallery: La galleria dei tubi
    ? >-
      The pipes are too hot to touch. Every so often something far ahead **sneezes**, and they all glow red.


      A side door says MANAGER. Foam is creeping out from under it.
    : >-
        I tubi scottano. Ogni tanto, là in fondo, qualcosa **starnutisce**, e diventano tutti rossi.


        Su una porta laterale c’è scritto DIREZIONE. Da sotto esce della schiuma.
    ? >-
      The office holds the key to Ember’s collar, and the letter that can frighten Madam Grub. A steam leak is hidden at
      F3.
    : >-
        Nell’ufficio ci sono la chiave del collare di Favilla, e la lettera che può spaventare Madama Larva. In F3 è
        nascosto un getto di vapore.
    Manager’s door: Porta della direzione
    Steam leak: Getto di vapore
    "The foam stands up. Madam Grub does not keep a guard dog: dogs leave hairs in the bath.": >-
      La schiuma si alza in piedi. Madama Larva non tiene cani da guardia: lasciano peli nella vasca.
    It pops. None of you has ever been so clean.: Scoppia. Nessuno di voi è mai stato così pulito.
    The key’s label says BOILER. Under it lies a letter, which nobody has bothered to open.: >-
      Sul cartellino della chiave c’è scritto CALDAIA. Sotto c’è una lettera, che nessuno si è degnato di aprire.
    Washed up: Finiti in schiuma
    Call on the manager: Entrare in direzione
    Go through her desk: Frugare nella scrivania
    Go towards the sneezing: Andare verso gli starnuti
    The boiler room: Il locale caldaia
    ? >-
      There is no boiler. There is **a dragon the size of a calf**, chained under the cistern, and a goblin lady with a
      pepper pot. She shakes it. The dragon sneezes fire, and sobs.


      “Staff only,” says Madam Grub. Her masseur cracks his knuckles. He is a troll.
    : >-
        Non c’è nessuna caldaia. C’è **una draghetta grande come un vitello**, incatenata sotto la cisterna, e una
        signora goblin con una pepiera. La scuote. La draghetta starnutisce fuoco, e singhiozza.


        «Solo personale», dice Madama Larva. Il suo massaggiatore si scrocchia le dita. È un troll.
    Ember fights beside the heroes once her collar is off. Madam Grub yields if she believes the letter.: >-
      Favilla combatte con gli eroi appena è senza collare. Madama Larva si arrende se crede alla lettera.
    A chained dragon: Una draghetta in catene
    The collar drops. The dragon looks at the pepper pot, and then at Madam Grub.: >-
      Il collare cade. La draghetta guarda la pepiera, e poi Madama Larva.
    A very deep massage: Un massaggio molto profondo
    Unlock the dragon’s collar: Aprire il collare della draghetta
    Dash over and force the collar: Correre a forzare il collare
    The lock holds. “Deep tissue,” Madam Grub tells the troll.: >-
      La serratura tiene. «Decontratturante», ordina Madama Larva al troll.
    Read her the scorched letter: Leggerle la lettera bruciacchiata
    Madam Grub turns a paler green. “*Eleven* villages?” She is packed in four minutes.: >-
      Madama Larva diventa di un verde più pallido. «*Undici* villaggi?» Fa le valigie in quattro minuti.
    “A forgery,” she sniffs. “Show them out. In pieces.”: «È un falso», sbuffa lei. «Accompagnali fuori. A pezzi.»
    Hear her offer: Ascoltare la sua offerta
    ? >-
      “A tenth of the takings, and free baths for life. The village can drink rain. All you have to do is not have seen
      a dragon.”
    : >-
        «Un decimo degli incassi, e bagni gratis a vita. Il villaggio può bere la pioggia. Dovete solo non aver visto
        nessun drago.»
    Shake her hand: Stringerle la mano
    You are rich until dawn, when something very large lands on the village and asks for her daughter.: >-
      Siete ricchi fino all’alba, quando qualcosa di molto grosso atterra sul villaggio e chiede di sua figlia.
    In hot water: In cattive acque
    Attack: Attaccare
    Dawn at the well: L’alba al pozzo
    ? >-
      You open the sluice, and the water carries you up the well, dragon and all.


      The sun has not risen, because **her mother** is sitting in front of it. She lowers a head as long as the church.
      “Well?” she says.
    : >-
        Aprite la chiusa, e l’acqua vi porta su per il pozzo, draghetta compresa.


        Il sole non è sorto, perché davanti c’è seduta **sua madre**. Abbassa una testa lunga quanto la chiesa.
        «Ebbene?» dice.
    She is grateful, and has had a very long week.: È riconoscente, e ha avuto una settimana lunghissima.
    Give her back her daughter: Restituirle sua figlia
    ? >-
      She counts the little one’s toes, twice, and flies off without burning anything. The water is cold again, and
      nobody has ever tasted better.
    : >-
        Conta le dita della piccola, due volte, e vola via senza bruciare niente. L’acqua è di nuovo fredda, e nessuno
        ne ha mai bevuta di più buona.
    All’s well: Tutto è bene
    Mention a reward: Accennare a una ricompensa
    ? >-
      She laughs, and drops one scale down the well. It will stay hot for a thousand years. The village opens its own
      baths in the spring. Goblins are welcome.
    : >-
        Lei ride, e lascia cadere una squama nel pozzo. Resterà calda per mille anni. In primavera il villaggio apre le
        sue terme. I goblin sono i benvenuti.
    “A *ransom*,” she says, and breathes in. Everyone gets into the well in time. The village does not fit.: >-
      «Un *riscatto*», dice, e prende fiato. Tutti fanno in tempo a saltare nel pozzo. Il villaggio non ci entra.
    Well done: Ben cotti
    Pumice: Pomice
    Pillow: Cuscino
    The laundry: La lavanderia
    ? >-
      The stair ends in a cave full of washing. Four hundred towels hang in the warm dark, like bats with good manners.


      One laundry basket is trembling. “There is nobody in here,” it says.
    : >-
        La scala finisce in una grotta piena di bucato. Quattrocento asciugamani pendono nel buio tiepido, come
        pipistrelli beneducati.


        Una cesta dei panni sta tremando. «Qui dentro non c’è nessuno», dice.
    Pip sent the towel up the well. As a friend, he gives a pillow and the tune that calls the ferry.: >-
      È stato Pip a mandare su l’asciugamano. Se diventa amico, regala un cuscino e il motivetto che chiama il
      traghetto.
    ? >-
      He is the smallest goblin that you have ever seen, and his name is Pip. “*I* put the towel in your bucket,” he
      whispers. “I can’t write. I hoped that you would work it out. It’s about the boiler. It isn’t *right*.”
    : >-
        È il goblin più piccolo che abbiate mai visto, e si chiama Pip. «L’asciugamano nel secchio l’ho messo *io*»,
        bisbiglia. «Non so scrivere. Speravo che ci arrivaste da soli. Si tratta della caldaia. Non è *giusto*.»
    ? >-
      Pip blows his nose on a clean sheet. “She can’t sleep on that stone. Take her this. And at the lake, whistle
      *Rub-a-dub*: the ferry only comes for staff.” He wraps each of you in a hot towel, and you feel like new.
    : >-
        Pip si soffia il naso in un lenzuolo pulito. «Su quella pietra non riesce a dormire. Portatele questo. E al lago
        fischiate *Ciaf-ciaf*: il traghetto viene solo per il personale.» Vi avvolge in asciugamani caldi, e vi sentite
        rinati.
    Coax the basket open: Convincere la cesta ad aprirsi
    ? >-
      You remark that somebody has folded these towels beautifully. The lid rises an inch. “I do the corners twice,”
      says the basket.
    : >-
        Osservate che qualcuno ha piegato questi asciugamani a meraviglia. Il coperchio si alza di un dito. «Gli angoli
        li ripasso due volte», dice la cesta.
    The basket grows two legs, runs into a wall, and falls over. Its occupant rolls out among the socks.: >-
      Alla cesta spuntano due gambe. Corre contro un muro e si ribalta, e l’inquilino rotola fuori tra i calzini.
    Tip it over: Rovesciarla
    Out come eleven socks, no two alike, and somebody with his eyes tight shut.: >-
      Ne escono undici calzini, tutti spaiati, e qualcuno con gli occhi ben chiusi.
    Ask what is wrong with the boiler: Chiedere che cos’ha la caldaia
    ? >-
      “It came in a crate, nine days ago. It has *eyelashes*. Madam Grub keeps the key in her office, behind the foam.
      Don’t go to the boiler room without that key.”
    : >-
        «È arrivata in una cassa, nove giorni fa. Ha *le ciglia*. Madama Larva tiene la chiave in ufficio, dietro la
        schiuma. Non andate al locale caldaia senza quella chiave.»
    Help him to finish the wringing: Aiutarlo a strizzare il bucato
    A week’s work takes ten minutes. Nobody has ever helped him with anything.: >-
      Il lavoro di una settimana è finito in dieci minuti. Nessuno lo aveva mai aiutato in niente.
    The mangle takes your sleeve, and shows an interest in the rest. Pip rescues you, politely.: >-
      Il mangano vi prende una manica, e mostra interesse per il resto. Pip vi salva, con garbo.
    Promise to put things right: Promettere di sistemare le cose
    “That’s what the health inspector said,” sighs Pip. “He has a season ticket now.”: >-
      «Lo diceva anche l’ispettore sanitario», sospira Pip. «Adesso ha l’abbonamento.»
    Go on, past the washing lines: Proseguire oltre i fili del bucato
    "Your **Sheet** has your three Attitudes: Corpus is strength, Celeritas is speed, and Animus is wits.": >-
      Nella **Scheda** ci sono le tue tre Attitudini: Corpus è la forza, Celeritas la rapidità, Animus l’ingegno.
    The stolen spring: La sorgente rubata
    ? >-
      Here is your spring, all nine days of it, dammed into a black lake. The pipes go on from the far shore.


      Out on the water floats the ferry. It is yellow, it is as big as a hay cart, and it is **a duck**.
    : >-
        Ecco la vostra sorgente, tutti e nove i giorni, chiusa da una diga in un lago nero. I tubi ripartono dall’altra
        riva.


        Al largo galleggia il traghetto. È giallo, è grande come un carro da fieno, ed è **una papera**.
    The party boards the duck, passes the plughole and lands. A failure hurts, but never stops it.: >-
      Il gruppo sale sulla papera, supera lo scarico e sbarca. Un fallimento fa male, ma non lo ferma.
    ? >-
      The duck squeaks with every wave. Halfway across it starts to go round in circles, and the circles are getting
      smaller. Somebody has left **the plug** out.
    : >-
        La papera squittisce a ogni onda. A metà strada comincia a girare in tondo, e i giri si fanno sempre più
        stretti. Qualcuno ha lasciato **il tappo** aperto.
    ? >-
      The far shore has a turnstile, and a very old goblin asleep against it. His cap says TICKETS. His hand is on a
      bell rope.
    : >-
        Sull’altra riva c’è un tornello, con un goblin vecchissimo che ci dorme contro. Sul berretto ha scritto
        BIGLIETTI. Tiene la mano sulla corda di una campana.
    Whistle Pip’s tune: Fischiare il motivetto di Pip
    The duck turns its painted eye on you, and paddles over like a dog that has heard its bowl.: >-
      La papera vi guarda con l’occhio dipinto, e arriva come un cane che ha sentito la ciotola.
    Lasso it with a washing line: Prenderla al lazo con un filo del bucato
    You catch it round the neck at the first throw, with six pairs of drawers still pegged to the line.: >-
      La prendete per il collo al primo lancio, con sei paia di mutandoni ancora appesi al filo.
    You catch it, but the duck is stronger. It tows you over some rocks before it lets you climb on.: >-
      La prendete, ma la papera è più forte. Vi trascina su qualche scoglio, prima di lasciarvi salire.
    Swim out and fetch it: Andare a prenderla a nuoto
    The water is as cold as you remember it. You push the duck ashore, and everyone climbs on dry.: >-
      L’acqua è fredda come la ricordavate. Spingete la papera a riva, e gli altri salgono all’asciutto.
    You swallow about a day of the village’s water. The duck drifts over to see what the noise is.: >-
      Inghiottite circa un giorno d’acqua del villaggio. La papera si avvicina a vedere cos’è quel baccano.
    Paddle for your lives: Remare a più non posso
    With a hammer, a ladle and a hat, you row the duck out of the whirlpool and halfway up the beach.: >-
      Con un martello, un mestolo e un cappello portate la papera fuori dal gorgo, e su per mezza spiaggia.
    You go down the plughole, all but the duck, which sticks. The lake rises, and spits you out on the stones.: >-
      Finite nello scarico, tutti tranne la papera, che si incastra. Il lago si gonfia, e vi sputa sui sassi.
    Snatch at the plug’s chain: Afferrare la catenella del tappo
    A plug the size of a millstone drops into place. The lake gives a small burp, and lies still.: >-
      Un tappo grande come una macina ricade al suo posto. Il lago fa un ruttino, e si calma.
    You catch the chain, and the chain keeps going. After three laps it flings you at the shore.: >-
      Afferrate la catena, e la catena tira dritto. Dopo tre giri vi scaglia sulla riva.
    Creep under the turnstile: Strisciare sotto il tornello
    He snores on. You leave him a blanket.: Lui continua a russare. Gli lasciate una coperta.
    Your boots squelch. He rings the bell without waking up, and somewhere ahead a stone cracks its knuckles.: >-
      I vostri stivali fanno ciac. Lui suona la campana senza svegliarsi, e più avanti un sasso si scrocchia le dita.
    Say that you have come about the pipes: Dire che siete venuti per i tubi
    “We sent for you in *March*,” he says, and lets you through. It is the most convincing thing about you.: >-
      «Vi abbiamo chiamati a *marzo*», dice, e vi fa passare. È il dettaglio che vi rende più credibili.
    “Plumbers,” he says, “who *turn up*?” He hauls on the bell with both hands.: >-
      «Idraulici», dice, «che *si presentano*?» E si attacca alla campana con tutte e due le mani.
    The steam room: Il bagno turco
    ? >-
      You cannot see your own feet. The way on is behind a jet of steam that would cook a ham, and the valve is
      somewhere behind a cedar door.


      A notice says: **Guests will be scrubbed.**
    : >-
        Non vi vedete nemmeno i piedi. La strada prosegue dietro un getto di vapore che cuocerebbe un prosciutto, e la
        valvola è da qualche parte oltre una porta di cedro.


        Un avviso dice: **I clienti saranno strofinati.**
    Two pumice stones guard the valve, or three if the ticket collector rang his bell.: >-
      Due pietre pomici fanno la guardia alla valvola, o tre se il bigliettaio ha suonato la campana.
    Cedar door: Porta di cedro
    Valve: Valvola
    ? >-
      What you took for benches get slowly to their feet. They are grey, full of holes, and very rough. They have seen
      your elbows.
    : >-
        Quelle che sembravano panche si alzano lentamente in piedi. Sono grigie, piene di buchi, e molto ruvide. Hanno
        visto i vostri gomiti.
    The last one crumbles into a heap of grit. Your skin is glowing. Now for that valve, in the far corner.: >-
      L’ultima si sbriciola in un mucchietto di sabbia. Avete la pelle luminosa. E adesso la valvola, nell’angolo in
      fondo.
    ? >-
      The valve groans shut, and the steam thins to a warm mist that eases every bruise. From the stairs comes a sneeze,
      very close, and then a small, hopeless hiccup.
    : >-
        La valvola si chiude con un gemito, e il vapore diventa una nebbiolina tiepida che lenisce ogni livido. Dalle
        scale arriva uno starnuto, vicinissimo, e poi un piccolo singhiozzo sconsolato.
    Thoroughly exfoliated: Esfoliati a fondo
    Open the cedar door: Aprire la porta di cedro
    Shut the valve: Chiudere la valvola
    Go down to the boiler room: Scendere al locale caldaia
    You need not use all three actions. The third is at −3, and often does more good as a step back.: >-
      Non devi usare tutte e tre le azioni. La terza è a −3, e spesso rende di più come passo indietro.
    The sluice: La chiusa
    ? >-
      Behind the cistern is the great wheel that holds back your spring. There is no time for the stairs: it is nearly
      dawn, and the well is straight overhead.


      The dragon’s name is Ember. She has got under a bench, and will not come out. She has never been *in* water, only
      under it.
    : >-
        Dietro la cisterna c’è la grande ruota che trattiene la vostra sorgente. Non c’è tempo per le scale: è quasi
        l’alba, e il pozzo è proprio qui sopra.


        La draghetta si chiama Favilla. Si è infilata sotto una panca, e non vuole uscire. Non è mai stata *dentro*
        l’acqua, soltanto sotto.
    If Ember is comforted, she speaks up for the heroes at dawn.: >-
      Se Favilla viene consolata, all’alba mette una buona parola per gli eroi.
    ? >-
      You all climb into the biggest bathtub, with the dragon in the middle. That leaves the wheel, which has rusted
      solid.
    : >-
        Salite tutti nella vasca più grande, con la draghetta in mezzo. Resta la ruota, che è un blocco di ruggine.
    Give her Pip’s pillow: Darle il cuscino di Pip
    She sniffs it, takes it in her teeth, and singes it only a little. She would follow you anywhere now.: >-
      Lo annusa, lo prende tra i denti, e lo bruciacchia appena. Ora vi seguirebbe ovunque.
    Sing her a lullaby: Cantarle una ninna nanna
    It is about a sheep. She creeps out at the second verse, and asks what they taste like.: >-
      Parla di una pecora. Alla seconda strofa lei sguscia fuori, e chiede che sapore hanno.
    She comes out, on condition that you stop.: Esce, a patto che smettiate.
    Carry her, bench and all: Portarla di peso, panca compresa
    It is like carrying a stove that does not want to go. You will not need your eyebrows for a while.: >-
      È come portare una stufa che non vuole venire. Per un po’ farete a meno delle sopracciglia.
    Put your back into it: Metterci tutta la schiena
    The wheel shrieks, and turns. You have just time to jump into the tub, and to wish that it had a lid.: >-
      La ruota stride, e gira. Fate appena in tempo a saltare nella vasca, e a rimpiangere che non abbia un coperchio.
    The wheel comes off in your hands. It turns out to have been holding up the wall.: >-
      La ruota vi resta in mano. A quanto pare era lei a tenere su il muro.
    Grease it with Madam Grub’s soap: Ungerla con il sapone di Madama Larva
    It spins at the touch of a finger. Nine days of water come round the corner, smelling of lavender.: >-
      Gira con un dito. Nove giorni d’acqua svoltano l’angolo, profumati di lavanda.
    The soap shoots out of your hand and up Ember’s nose. One sneeze later, there is no wheel.: >-
      Il sapone vi schizza di mano e finisce nel naso di Favilla. Uno starnuto dopo, la ruota non c’è più.
    Let Ember tell the story: Lasciare che sia Favilla a raccontare
    ? >-
      It takes an hour, with actions. Her mother listens to the end, and then asks whether you are free on Thursdays.
      The village is never robbed again, and never cold.
    : >-
        Ci mette un’ora, con tanto di gesti. Sua madre ascolta fino in fondo, poi vi chiede se il giovedì siete liberi.
        Il villaggio non sarà mai più derubato, e non avrà mai più freddo.
    The babysitters: I babysitter
