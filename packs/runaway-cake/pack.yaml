game: cappuccino
name: The Runaway Cake
description: >-
  Granny Badger’s birthday cake has grown legs and run away! Catch it before bedtime. For children of about eight.
icon: food

heroes:
  - name: Poppy
    icon: knight
    background: A knight with a saucepan for a helmet
    phrases:
      - { name: "One, two, three, HEAVE!", picture: strong, rank: signature }
      - { name: Hide behind my tea tray!, picture: shield, needs: [Tea tray] }
      - { name: "Please, and thank you!", picture: talk }
      - { name: Hold on to my rope!, picture: rope, needs: [Skipping rope] }
      - { name: Who wants a sandwich?, picture: food, rank: beginner }
  - name: Otto
    icon: wizard
    background: A wizard who knows nearly four spells
    phrases:
      - { name: "Wibble, wobble, ZAP!", picture: wand, rank: signature, needs: [Wooden spoon] }
      - { name: "Blow, wind, blow!", picture: wind }
      - { name: Freeze like a lolly!, picture: ice }
      - { name: Ooh! I have an idea!, picture: idea }
      - { name: "Glow, little light!", picture: lamp, rank: beginner }
  - name: Mitzi
    icon: cat
    background: A cat who is only here for the cream
    phrases:
      - { name: Watch me jump!, picture: feet, rank: signature }
      - { name: "Shh! Tiptoe, tiptoe.", picture: ghost }
      - { name: I spy with my little eye!, picture: eye }
      - { name: I can talk to animals!, picture: paw }
      - { name: Everybody sing with me!, picture: music, rank: beginner }
  - name: Clank
    icon: automaton
    background: A robot who used to be a toaster
    phrases:
      - { name: Beep! I can fix that!, picture: tool, rank: signature }
      - { name: "Up I pop, like toast!", picture: rocket }
      - { name: "Knock, knock!", picture: laugh }
      - { name: Warm and toasty!, picture: fire }
      - { name: A plaster makes it better!, picture: plaster, rank: beginner }

items:
  - { name: Umbrella, icon: umbrella, picture: shield, forSale: false }
  - { name: Jar of honey, icon: potion, picture: food, forSale: false }
  - { name: Giant sock, icon: cloth, picture: feet, forSale: false }
  - { name: Tin trumpet, icon: whistle, picture: music, forSale: false }

npcs:
  - { name: Granny Badger, icon: lady, phrases: [] }
  - { name: Goose, icon: bird, phrases: [] }
  - { name: Bear, icon: bear, phrases: [] }
  - { name: Troll, icon: troll, phrases: [] }
  - { name: Goblin, icon: goblin, phrases: [] }
  - { name: Dog, icon: dog, phrases: [] }
  - { name: Dragon, icon: dragon, phrases: [] }
  - { name: Owl, icon: owl, phrases: [] }
  - { name: Ghost, icon: ghost, phrases: [] }
  - { name: Tiny, icon: queen, phrases: [] }
  - { name: The Cake, icon: food, phrases: [] }

counters:
  - { id: yawns, name: Yawns, max: 4, isPublic: true }
  - { id: friends, name: New friends, max: 3, isPublic: true }

scenes:
  - id: kitchen
    name: Granny’s kitchen
    icon: house
    description: >-
      Granny Badger is 100 today. You made her a cake. But you put in jumping beans! The cake looks out of the window.
      It grows two legs. And off it runs!
    notes: >-
      The cake has seen a lonely young giant on the hill, and is running to her party. Delays add Yawns, and the fourth
      ends the story. With two New friends, the party can move to the hill.
    extras: [{ character: Granny Badger, hidden: false }]
    hints:
      - { control: choices, text: You decide what happens next. Tap one! }
    choices:
      - text: After that cake! (Show me how to play.)
        effects: [{ goTo: garden }]
      - text: After that cake! (I know how to play.)
        effects:
          - narrate: “Take my umbrella,” says Granny. “And be back before four yawns!”
          - reward: { items: [Umbrella] }
          - goTo: signpost

  - id: garden
    name: The garden gate
    icon: gate
    description: >-
      The cake hops over the gate. You can’t, because a goose is sitting on it. “HONK,” says the goose. That means no.
    extras: [{ character: Goose, hidden: false }]
    hints:
      - control: usePhrase
        when: { flag: goose }
        text: >-
          Your hero has five cards, and this one fits! Tap it, and say its words out loud. A card always works.
    choices:
      - text: Get over the gate
        effects: [{ setFlag: goose }]
        test: { question: Can we get over?, cards: [rope, wind, feet, rocket] }
        success:
          - narrate: Wheee! Over you all go. The goose is so surprised that she lays an egg.
          - goTo: puddle
        failure: &gooseNap
          - narrate: “HONK,” says the goose. Then she goes off for her tea, and you open the gate.
          - goTo: puddle
      - text: Make friends with the goose
        effects: [{ setFlag: goose }]
        test: { question: Will the goose like us?, cards: [talk, idea, paw, laugh] }
        success:
          - narrate: “Honk,” says the goose, softly. That means yes. She even holds the gate for you.
          - goTo: puddle
        failure: *gooseNap

  - id: puddle
    name: The enormous puddle
    icon: river
    description: >-
      Here is the biggest puddle in the world. Granny’s umbrella hangs on the fence. “Be back before four yawns!” she
      calls.
    hints:
      - control: choices
        when: { not: { carrying: Umbrella } }
        text: A card that you use has to rest for three turns. Things can help too. Pick up the umbrella!
      - control: roll
        when: { flag: puddle }
        text: No card fits, so you ask Fate. Roll 5 or less for a yes. The umbrella helps, so 6 is a yes too!
    choices:
      - text: Take the umbrella
        once: true
        effects: [{ reward: { items: [Umbrella] } }]
      - text: Sail across in the umbrella
        when: { carrying: Umbrella }
        effects: [{ setFlag: puddle }]
        test: { question: Does it float?, things: [Umbrella] }
        success:
          - narrate: It floats! A frog salutes as you sail by.
          - goTo: signpost
        failure:
          - narrate: >-
              Glug, glug. The puddle is only up to your knees. But emptying your boots takes ages. Somebody yawns.
          - changeCounter: yawns
          - goTo: signpost

  - id: signpost
    name: The signpost
    icon: map
    description: >-
      The path splits in two. There are crumbs both ways! From the wood, someone calls “Help!” From the river, someone
      shouts “Bother!”
    choices:
      - { text: Go to the wood, effects: [{ goTo: wood }] }
      - { text: Go to the river, effects: [{ goTo: river }] }

  - id: wood
    name: The bottom in the tree
    icon: forest
    description: >-
      A big furry bottom is sticking out of a tree. “Hello,” says the other end. “I only wanted a little honey. Now I am
      stuck.”
    extras: [{ character: Bear, hidden: false }]
    choices:
      - text: Get the bear out
        test: { question: Does he come out?, cards: [strong, wand] }
        success: &bearFreed
          - narrate: >-
              POP! Out comes the bear. He gives you a sticky hug, and a jar of honey. “Call me if you need me!”
          - reward: { items: [Jar of honey] }
          - changeCounter: friends
          - setFlag: bear
          - goTo: dragon
        failure: &bearStuck
          - narrate: Nothing works. You keep him company until his mum comes. It takes a long time. Yawn!
          - changeCounter: yawns
          - goTo: dragon
      - text: Tickle his feet
        test: { question: Is he ticklish? }
        success: *bearFreed
        failure: *bearStuck
      - text: Say sorry, and run on
        effects:
          - narrate: >-
              “Never mind,” says the bear. “Mum will come.” With nobody to show you the way, you get a bit lost. Yawn!
          - changeCounter: yawns
          - goTo: dragon

  - id: river
    name: The troll’s washing
    icon: bridge
    description: >-
      A troll is hopping about on one bare foot. “Bother! A cake ran through my washing. There goes my best sock!” It is
      floating away.
    extras: [{ character: Troll, hidden: false }]
    choices:
      - text: Stop that sock
        test: { question: Can we stop it?, cards: [ice, rope] }
        success: &sockSaved
          - narrate: >-
              Got it! The troll is so happy that he gives it to you. It is as big as a tent. It smells of cheese.
          - reward: { items: [Giant sock] }
          - changeCounter: friends
          - setFlag: troll
          - goTo: dragon
        failure: &sockLost
          - narrate: Splash! The sock sails off to see the world. You sit in the sun to dry. Yawn!
          - changeCounter: yawns
          - goTo: dragon
      - text: Fish for it with the umbrella
        test: { question: Do we hook it?, against: 1, things: [Umbrella] }
        success: *sockSaved
        failure: *sockLost
      - text: Knit him a new one
        effects:
          - narrate: >-
              You knit and knit. It has two heels, and he loves it. “Call me if you need me!” But knitting makes you
              yawn.
          - changeCounter: friends
          - changeCounter: yawns
          - setFlag: troll
          - goTo: dragon

  - id: dragon
    name: The dragon with hiccups
    icon: dragon
    description: >-
      A small dragon is selling ice creams. HIC! Now he is selling soup. “It happens every time,” he says sadly. HIC!
      There goes his hat. You can’t get past until he stops.
    extras: [{ character: Dragon, hidden: false }]
    choices:
      - text: Give him a fright
        test:
          question: Does he jump?
          cards: [ghost, wand]
        success: &cured
          - narrate: >-
              He waits. You wait. No hiccup! He gives you the last ice cream. “I was saving it for a party,” he says.
              “But the hill is so high.”
          - goTo: choir
        failure: &toasted
          - narrate: >-
              HIC! Now you have curly eyebrows. You crawl past under the van. It is warm and cosy down there. Yawn!
          - changeCounter: yawns
          - goTo: choir
      - text: Give him something to swallow
        test:
          question: Does it help?
          cards: [food, ice]
        success: *cured
        failure: *toasted
      - text: Stand him on his head
        test:
          question: Does he stay up?
          for: 1
        success: *cured
        failure: *toasted

  - id: choir
    name: The worst choir in the world
    icon: flute
    description: >-
      Three goblins block the road. They are singing. It sounds like a cat in a tuba. “Nobody ever stays to the end,”
      they sniff. The song has 94 verses.
    extras: [{ character: Goblin, count: 3, hidden: false }]
    choices:
      - text: Teach them a shorter song
        test: { question: Can they learn it?, cards: [music] }
        success: &choirPleased
          - narrate: The goblins are thrilled. Now they know “Happy Birthday”, nearly! They give you a tin trumpet.
          - reward: { items: [Tin trumpet] }
          - changeCounter: friends
          - goTo: bus
        failure: &longSong
          - narrate: “Oh good, you are staying!” They start again from verse one. Yaaawn.
          - changeCounter: yawns
          - goTo: bus
      - text: Give them honey for their throats
        when: { carrying: Jar of honey }
        test: { question: Do they sound sweeter?, for: 1, things: [Jar of honey] }
        success: *choirPleased
        failure: *longSong
      - text: Creep past, dressed as a bush
        test: { question: Do we look like a bush?, against: 1, cards: [ghost] }
        success:
          - narrate: “What a nice bush,” says a goblin. “It has shoes on.” And you are past!
          - goTo: bus
        failure: *longSong

  - id: bus
    name: The snail bus
    icon: train
    description: >-
      Good, here is the bus! Oh. It is a snail. Her bell is broken, and she has a sore foot. She only has one foot.
      “No ding, no go,” she says.
    triggers:
      - &bedtime
        on: condition
        when: { counter: yawns, atLeast: 4 }
        effects:
          - narrate: >-
              That was yawn number four. You curl up in a heap. Someone very big and very gentle carries you home. In
              the morning, there is a slice of cake by your bed. Who left it? Play again to find out!
          - { end: Fast asleep, outcome: bad }
    choices:
      - text: Mend her bell
        test:
          question: Does it ding?
          cards: [tool, idea]
        success:
          - narrate: DING DING! She forgets all about her foot. Hold on! Nobody told you that snails can do wheelies.
          - goTo: sheep
        failure: &slowBus
          - narrate: She takes you anyway. Very… very… slowly. A daisy grows past the window. Yawn!
          - changeCounter: yawns
          - goTo: sheep
      - text: Look after her foot
        test:
          question: Does she feel better?
          cards: [plaster, talk]
        success:
          - narrate: "“Nobody ever asks about my foot,” she says. She shouts “DING!” herself, and off you zoom."
          - goTo: sheep
        failure: *slowBus
      - text: "Hide, and shout “Ding!”"
        test:
          question: Do we sound like a bell?
          things: [Tin trumpet]
        success:
          - narrate: "“That is the worst bell I ever heard,” she says. But rules are rules. WHOOSH!"
          - goTo: cloud
        failure: *slowBus

  - id: sheep
    name: The sheep who lost count
    icon: feather
    description: >-
      The bus stops. The road is full of sheep. “We can’t go home until somebody counts us,” says the front one. “But
      everybody who tries falls asleep.” It is true. The farmer is snoring in the hedge. So is the postman.
    triggers: [*bedtime]
    choices:
      - text: Count them very, very fast
        test:
          question: Do we stay awake?
          for: 1
          cards: [eye]
        success:
          - narrate: >-
              Twenty-nine sheep! And one pig in a woolly jumper. “I just like to join in,” he says. They all trot home.
          - goTo: market
        failure: &sheep1
          - narrate: >-
              One sheep. Two sheep. Three… shee… The snail has to finish for you. She counts on her one foot. Yawn!
          - changeCounter: yawns
          - goTo: market
      - text: Wake the farmer
        test:
          question: Does he wake up?
          for: 1
          things: [Tin trumpet, Giant sock]
        success:
          - narrate: >-
              “Twenty-nine!” shouts the farmer, jumping up. He was only one sheep from the end. He has been there
              since Tuesday.
          - goTo: market
        failure: *sheep1

  - id: market
    name: The backwards market
    icon: coins
    description: >-
      Next stop, Backwards Town! Here, people wear hats on their feet. They say no when they mean yes. “Goodbye!” says
      a lady with a jug. “I have NOT seen your cake. Would you like some fizzy wake-up lemonade?” You would! So what
      do you say?
    triggers: [*bedtime]
    choices:
      - text: Yes, please!
        effects:
          - narrate: >-
              “What a lovely answer,” she says crossly. She pours the lemonade into a flowerpot. The flower jumps out
              and goes for a run. Oh! You should have said no.
          - goTo: pirates
      - text: No! It looks horrible!
        effects:
          - narrate: >-
              “How rude!” she says, with a big smile. She fills your cups. FIZZ! The bubbles go right up your noses.
              You have never felt so wide awake.
          - changeCounter: yawns
            amount: -1
            when: { counter: yawns }
          - goTo: pirates

  - id: pirates
    name: Pirates in a bath
    icon: ship
    description: >-
      The bus splashes into a pond. Along comes a bath, with three ducks in it. “We are pirates!” says the captain.
      “Hand over your treasure! We tried to rob a cake, but it jumped over us. We have never robbed anybody yet.”
    choices:
      - text: Pull out their plug
        test:
          question: Does it come out?
          cards: [rope, strong]
        success:
          - narrate: >-
              Glug, glug, glug. “Help! We are sinking!” shout the pirates. Then they remember that they are ducks.
              They swim off, very pleased.
          - goTo: hedgehog
        failure: &pirates1
          - narrate: >-
              “Fire the soap!” BONK! Then they make you walk the plank. The pond is very shallow. You wade back to the
              bus, cleaner than ever.
          - harm: 1
          - goTo: hedgehog
      - text: Give them a button as treasure
        test:
          question: Is it shiny enough?
          cards: [lamp]
        success:
          - narrate: >-
              “We are rich!” They sail away to bury it. The captain draws you a map, in case you ever want it back.
          - goTo: hedgehog
        failure: *pirates1

  - id: hedgehog
    name: The prickly balloon seller
    icon: heart
    description: >-
      A hedgehog gets on, with ten balloons. POP! Nine balloons. “They were for a party,” he says. “But I am too shy
      to go. Will you take one for me?” POP! Eight. Here comes a very bumpy bit of road.
    choices:
      - text: Wrap up his prickles
        test:
          question: Do we cover them all?
          things: [Giant sock]
          cards: [plaster]
        success:
          - narrate: >-
              He looks like a parcel with a nose. Now he can have his first hug ever! He gives you his best red
              balloon.
          - setFlag: balloon
          - goTo: owl
        failure: &hedgehog1
          - narrate: >-
              Bump! POP! Bump! POP POP POP! Soon there is only string. “Never mind,” he says. “String is good too. It
              hardly ever pops.”
          - goTo: owl
      - text: Hold the balloons up high
        test:
          question: Are they high enough?
          cards: [wind]
        success:
          - narrate: >-
              Up go the balloons. Up goes the bus! You float right over the bumps. The hedgehog lets you keep the red
              one.
          - setFlag: balloon
          - goTo: owl
        failure: *hedgehog1

  - id: cloud
    name: The cloud with the itch
    icon: smoke
    description: >-
      Too fast! The bus shoots off a bump, and up into the sky. FLUMP! You are stuck in a cloud. “Ooh, while you are
      there,” says the cloud. “I have had an itch since Monday. And I have no arms.”
    choices:
      - text: Scratch her with the umbrella
        test:
          question: Do we find the itch?
          for: 1
          things: [Umbrella]
        success:
          - narrate: >-
              “Left a bit. Up a bit. Aaah!” She is so happy that she snows, just a little. Then she puffs you on your
              way.
          - goTo: sun
        failure: &cloudFailure
          - narrate: >-
              That tickles! She laughs so hard that it thunders. Your hair stands on end. So does the snail’s, and she
              has none.
          - harm: 1
          - goTo: sun
      - text: Blow the itch away
        test:
          question: Does it come off?
          cards: [wind, ice]
        success:
          - narrate: >-
              Out drops the itch. It was a cherry! “A cake bounced off me,” says the cloud. “It was in a great hurry.”
          - goTo: sun
        failure: *cloudFailure

  - id: sun
    name: The Sun wants his pyjamas
    icon: planet
    description: >-
      Here is the Sun, brushing his teeth. “I think I will go to bed early,” he says. Oh no! Then it will be your
      bedtime too. “Just one story first,” he says. You must keep him awake. Which story do you tell?
    choices:
      - text: The Soft, Warm, Sleepy Dormouse
        effects:
          - narrate: >-
              The sky goes pink. The Sun begins to snore. So do you! Luckily the snail shouts “DING!” and everybody
              jumps. Yawn!
          - changeCounter: yawns
          - goTo: kites
      - text: The Shark in the Toilet
        effects:
          - narrate: >-
              The Sun’s eyes go as big as ponds. “I shall never sleep again,” he whispers. He shines so brightly that
              you feel wide awake.
          - { changeCounter: yawns, amount: -1, when: { counter: yawns } }
          - goTo: kites
      - text: The Very Short Story
        once: true
        effects:
          - narrate: >-
              “Once upon a time, the end.” The Sun thinks about it. “I liked the middle,” he says. “Tell me another.”

  - id: kites
    name: Where lost kites go
    icon: rope
    description: >-
      So this is where all the lost kites go! They have played chase for years, and now they are one big knot. “Help!”
      says a small green one. “That is my tail. No, that is Brian’s.”
    triggers: [*bedtime]
    choices:
      - text: Undo the knot
        test:
          question: Can we find the end?
          cards: [rope, eye, tool]
        success:
          - narrate: >-
              Over, under, and PING! Kites fly everywhere. The green one stays. “I would like a child again,” he says.
              “A tall one.”
          - setFlag: kite
          - goTo: landing
        failure: &kitesFailure
          - narrate: >-
              Now you are in the knot too. Somebody’s foot is in your ear. The snail eats the string, and lets you all
              out.
          - goTo: landing
      - text: Teach them to dance backwards
        test:
          question: Do they keep in step?
          cards: [music, idea]
        success:
          - narrate: >-
              Three, two, one, twirl! The knot dances itself undone. The green kite follows you, like a puppy on a
              lead.
          - setFlag: kite
          - goTo: landing
        failure: *kitesFailure

  - id: landing
    name: Snails can’t fly
    icon: feather
    description: >-
      “I have just remembered something,” says the snail. “Snails can’t fly.” Down you go! The fields get bigger. The
      cows get bigger. One of them puts on a helmet.
    choices:
      - text: Make a parachute
        test:
          question: Does it open?
          things: [Umbrella, Giant sock]
          cards: [wind]
        success:
          - narrate: >-
              FWUMP! You float down like a dandelion seed, right beside the bus stop. The cows hold up cards. Ten out
              of ten!
          - goTo: owl
        failure: &landingFailure
          - narrate: >-
              SPLUT! You land in a haystack. It takes ages to find everybody. You do find a needle. Yawn!
          - changeCounter: yawns
          - goTo: owl
      - text: Hide in her shell, and bounce
        test:
          question: Do we all fit?
          for: 1
          cards: [shield]
        success:
          - narrate: >-
              It is lovely in here. She has a piano! Boing, boing, boing, and you roll up to the bus stop.
          - goTo: owl
        failure: *landingFailure

  - id: owl
    name: The owl’s riddle
    icon: owl
    description: >-
      Last stop! An owl checks the tickets. You have no tickets. “Then answer my riddle,” he says. “I am tall when I
      am young. I am short when I am old. I stand on a cake, and I wear a hot hat. What am I?”
    extras: [{ character: Owl, hidden: false }]
    choices:
      - text: A cherry!
        once: true
        effects:
          - narrate: “A cherry in a hot hat? Whoo ever heard of that? Try again.”
      - text: A candle!
        effects:
          - narrate: >-
              “Right! Your cake got it first time, too. It went that way. It said somebody needs it more than Granny
              does.” What can that mean?
          - goTo: field
      - text: A very small cook!
        once: true
        effects:
          - narrate: "The owl laughs until he falls off his branch. “No,” he says, from the floor. “Try again.”"

  - id: field
    name: The field of pillows
    icon: feather
    description: >-
      This is where pillows grow. They look so soft. The cake is bouncing across them. Boing! Boing! It drops a very big
      letter.
    triggers: [*bedtime]
    choices:
      - text: Read the letter
        once: true
        effects:
          - narrate: >-
              It says, in crayon: “PLEEZ COME TO MY PARTY. I AM 6 TODAY. TOP OF THE HILL. I WILL TRY NOT TO SIT ON YOU.”
          - setFlag: invited
      - text: Bounce after the cake
        test: { question: Do we stay on our feet?, cards: [feet, rocket] }
        success:
          - narrate: Boing! Boing! BOING! You land on the other side, with feathers in your ears.
          - goTo: storm
        failure: &pillowNap
          - narrate: Flump. Oh, that is comfy. Just one little minute… Get up! Get up! Yawn!
          - changeCounter: yawns
          - goTo: storm
      - text: Make a noise, to stay awake
        test: { question: Are we loud enough?, against: 1, things: [Tin trumpet] }
        success:
          - narrate: TOOT! BANG! LA LA LA! Nobody could sleep through that. The pillows look quite cross.
          - goTo: storm
        failure: *pillowNap

  - id: storm
    name: The sprinkle storm
    icon: lightning
    description: >-
      You have nearly caught it! Then a feather tickles the cake. Aaa… aaa… ATCHOO! The sky is full of sprinkles. They
      are coming down fast!
    triggers: [*bedtime]
    choices:
      - text: Keep them off our heads
        test:
          question: Do we stay clean?
          cards: [shield, wind, fire]
        success:
          - narrate: Ping! Ping! Ping! Not one lands on you. A passing sheep is not so lucky. She looks delicious.
          - goTo: ants
        failure: &buried
          - narrate: You are up to your noses in sprinkles. Digging out is hard work. Yawn!
          - changeCounter: yawns
          - goTo: ants
      - text: "Open our mouths, and run"
        test:
          question: Do we catch them all?
        success:
          - narrate: "Crunch, crunch, crunch! Your tongues are every colour. You have never run so fast."
          - goTo: mole
        failure: *buried

  - id: ants
    name: The queen of the ants
    icon: castle
    description: >-
      Oh no! Where are the crumbs? A thousand ants are carrying them away. “Finders keepers,” says their queen. She
      stands on an acorn, to look taller. “I know where your cake went. But I only tell people who amaze me.”
    triggers: [*bedtime]
    choices:
      - text: Put on a magic show
        test:
          question: Is she amazed?
          cards: [wand]
        success:
          - narrate: >-
              Six thousand tiny feet clap. “Go through the maze,” says the queen. “Take the gate that rhymes with
              cake. And mind my aunts.”
          - goTo: maze
        failure: &ants1
          - narrate: >-
              “I have seen better,” says the queen. Now you have ants in your pants! You hop and wriggle. “What a
              dance!” she cries. “Go through the maze.”
          - harm: 1
          - goTo: maze
      - text: Lift a whole apple
        test:
          question: Do we make it look hard?
          for: 2
        success:
          - narrate: >-
              You huff. You puff. You lift it with ONE HAND. Forty ants faint. “Go through the maze, mighty ones,”
              whispers the queen.
          - goTo: maze
        failure: *ants1

  - id: maze
    name: The rhyming maze
    icon: gate
    description: >-
      The maze has three gates. Each has a picture on it. The hedge clears its throat. “I only ever talk in rhyme. So
      listen well, and take your time. If you want to find your cake, choose the one that is a…”
    choices:
      - text: Spoon!
        once: true
        effects:
          - narrate: >-
              This path goes left, and left, and left. Here you are again! “That did not rhyme,” the hedge complains.
              “Go on, try again, and use your brains.”
      - text: Banana!
        once: true
        effects:
          - narrate: >-
              This path ends at a gardener in his bath. “Do you mind?” he says. You shut the gate very quietly.
      - text: Snake!
        effects:
          - narrate: >-
              “Yesss,” says the snake on the gate. She slides down, and makes herself into an arrow. You follow her
              nose all the way out.
          - goTo: jelly

  - id: jelly
    name: The jelly bridge
    icon: bridge
    description: >-
      Here is a river of cold custard. The bridge is made of jelly. The cake is stuck in the middle, wobbling! Its
      candles are shaking. You could grab it now. But it looks so frightened.
    choices:
      - text: Hold the bridge still for it
        test:
          question: Does the wobbling stop?
          cards: [ice, strong]
        success:
          - narrate: >-
              The cake tiptoes across. It turns round, and bows. Then it points at the hill, and runs on. It wants you
              to follow!
          - goTo: tunnel
        failure: &jelly1
          - narrate: >-
              Wibble. Wobble. SPLOT! You are in the custard. The cake holds out a candle, and pulls you to the bank.
              Then off it runs. Swimming in custard is tiring. Yawn!
          - changeCounter: yawns
          - goTo: tunnel
      - text: Bounce over, and grab it
        test:
          question: Do we land on the bridge?
          cards: [rocket]
        success:
          - narrate: >-
              BOING! You land on one end. The cake flies off the other end! It lands safely on the far side. All you
              catch is a cherry.
          - goTo: tunnel
        failure: *jelly1

  - id: mole
    name: The mole dentist
    icon: medic
    description: >-
      You run so fast that you miss the path, and drop down a hole. BUMP! You land in a dentist’s chair. “Sprinkles!”
      gasps a mole in a white coat. “Nobody leaves until those teeth shine.” She has lost her glasses. She is talking
      to your knee.
    choices:
      - text: Find her glasses
        test:
          question: Can we spot them?
          cards: [eye, lamp]
        success:
          - narrate: >-
              They are on her head. “Goodness! You are not rabbits at all.” She gives you a sticker each, and opens
              the back door.
          - { heal: 1, who: all }
          - goTo: worms
        failure: &moleFailure
          - narrate: >-
              She brushes your knees. She brushes your ears. She gets to your teeth in the end. Now you are minty all
              over. Yawn!
          - changeCounter: yawns
          - goTo: worms
      - text: Give her our biggest smile
        test:
          question: Is it shiny enough?
          for: 1
          cards: [laugh, talk]
        success:
          - narrate: >-
              TING! Even a mole can see that. “Lovely,” she tells the hat stand. “Off you go, through the school.”
          - goTo: worms
        failure: *moleFailure

  - id: worms
    name: Worm school
    icon: book
    description: >-
      The only way on is through a classroom. Today the worms are being letters. “You are late,” says the teacher.
      “Read this, and you may go.” Three worms make a D, an M and a U. They are in the wrong order! “It is our
      favourite dinner,” one whispers.
    triggers: [*bedtime]
    choices:
      - text: MUM!
        once: true
        effects:
          - narrate: >-
              “We do NOT eat our mums,” says the teacher. The D puts up his tail. “You forgot me,” he says. Try again.
      - text: DRUM!
        once: true
        effects:
          - narrate: >-
              A very small worm tries to be the missing letter. He gets in a knot, and has to go to the nurse. Try
              again.
      - text: MUD!
        effects:
          - narrate: >-
              “Yum!” shouts the whole class. You get a gold star, and a mud pie for later. You say thank you, and
              leave it behind a pot plant.
          - goTo: echo

  - id: echo
    name: The echo who answers back
    icon: cellar
    description: >-
      “Hello!” you call. “I am not saying that,” says the echo. “All day long I copy people. Nobody ever copies ME. Do
      it properly, and I will tell you where your cake went. Ready? Six sticky snails sell silly socks!”
    choices:
      - text: Say it back, very fast
        test:
          question: Do our tongues keep up?
          cards: [talk, wand]
        success:
          - narrate: >-
              “Oh, that feels wonderful!” says the echo. “Wonderful, wonderful,” you say. She giggles, and shows you
              some steps. There are crumbs at the top!
          - goTo: tunnel
        failure: &echoFailure
          - narrate: >-
              “Sick snicky stails smell…” The echo laughs so much that bits fall off the roof. Ow! One of the holes is
              a way out.
          - harm: 1
          - goTo: tunnel
      - text: Sing it back
        test:
          question: Is it in tune?
          things: [Tin trumpet]
          cards: [music]
        success:
          - narrate: >-
              The echo joins in. So do the bats. It is the best song the cave has ever had. “Up the steps,” she sings,
              “and follow the crumbs!”
          - goTo: tunnel
        failure: *echoFailure

  - id: tunnel
    name: "The dark, dark tunnel"
    icon: cave
    description: >-
      The crumbs go into a tunnel. It is very dark. Something white goes “Whoooo!” It is a little ghost. He isn’t
      being scary. He is crying. “I’m afraid of the dark,” he says. “Please don’t tell anyone.”
    extras: [{ character: Ghost, hidden: false }]
    triggers: [*bedtime]
    choices:
      - text: Find the way out for him
        test:
          question: Can we see the way?
          cards: [lamp, fire, eye]
        success: &ghostOut
          - narrate: >-
              Out you all come, into the sunshine. The ghost is so happy that he turns pink. Now he looks like a
              flying jelly.
          - goTo: hill
        failure: &ghostLost
          - narrate: >-
              Left, right, bump. Left, left, bump. You get out in the end. But the dark has made you sleepy. Yawn!
          - changeCounter: yawns
          - goTo: hill
      - text: Help him to feel brave
        test:
          question: Does he stop shaking?
          cards: [laugh, music, talk]
        success: *ghostOut
        failure: *ghostLost
      - text: "Hold hands, and follow the smell of cake"
        test:
          question: Do our noses know?
        success: *ghostOut
        failure: *ghostLost

  - id: hill
    name: The slippery hill
    icon: mountain
    description: >-
      The cake runs up a steep hill. It leaves icing all over the path. Big warm drops are falling from the top. That’s
      odd. There are no clouds.
    triggers: [*bedtime]
    choices:
      - text: Call your big new friend
        when: { any: [{ flag: bear }, { flag: troll }] }
        effects:
          - { when: { flag: bear }, narrate: The bear carries you up. He licks the path clean as he goes. }
          - { when: { flag: troll }, narrate: "The troll picks you up like shopping, and stomps to the top." }
          - goTo: chairs
      - text: Run up as fast as you can
        test: { question: Do we reach the top?, against: 1 }
        success: &hilltop
          - narrate: Slip, slide, scramble… and you are at the top!
          - goTo: postbox
        failure:
          - narrate: Wheee! Bump. You are at the bottom again, on your bottom. You take the long way round. Yawn!
          - harm: 1
          - changeCounter: yawns
          - goTo: postbox
      - text: Eat the icing off the path
        test: { question: Can we eat it all? }
        success: *hilltop
        failure:
          - narrate: You reach the top, very slowly. Your tummies are so full. Yawn!
          - changeCounter: yawns
          - goTo: postbox

  - id: postbox
    name: The muddled post
    icon: letter
    description: >-
      At the top is a heap of very big letters. A pigeon sits on it. “I had to deliver twenty,” he says. “But they are
      so heavy! And I can’t do this sum. I dropped one. A goat ate four. How many are left?”
    triggers: [*bedtime]
    choices:
      - text: Sixteen!
        once: true
        effects:
          - narrate: >-
              The pigeon counts on his toes. He runs out of toes, and borrows yours. “No,” he says. “Don’t forget the
              one I dropped.”
      - text: Fifteen!
        effects:
          - narrate: >-
              “Fifteen! That’s it!” You look at one. It asks somebody to a party, today. They all do. Oh dear. So
              hardly anybody knows about it!
          - setFlag: invited
          - goTo: present
      - text: Ask the goat
        once: true
        effects:
          - narrate: >-
              “Delicious,” says the goat. “They tasted of crayon.” She is no help at all. Try taking away one, and
              then four more.

  - id: present
    name: You can’t go without a present
    icon: heart
    description: >-
      So there is a party up here. And you have no present! You look around the garden. The daisies are as tall as
      lamp posts. A bit of rainbow is caught on the fence. What would somebody very big like?
    choices:
      - text: The hedgehog’s red balloon
        when: { flag: balloon }
        effects:
          - narrate: >-
              Of course! You draw a smiley face on it. You write “From the hedgehog, and us.” It bobs along behind
              you, all the way to the house.
          - setFlag: present
          - goTo: door
      - text: The little green kite
        when: { flag: kite }
        effects:
          - narrate: >-
              “Is she tall?” asks the kite. You point at the house. It goes up and up. He is so happy that he loops
              the loop.
          - setFlag: present
          - goTo: door
      - text: Pick a giant daisy
        test:
          question: Can we pull it up?
          cards: [strong, tool]
        success:
          - narrate: >-
              Timber! Down it comes. It takes all of you to carry it. A bee the size of a sofa comes along for the
              ride.
          - setFlag: present
          - goTo: door
        failure: &present1
          - narrate: >-
              TWANG! It springs back, and throws you across the garden. You land by the house, with no present. You
              will just have to be extra nice.
          - goTo: door
      - text: Tie the rainbow in a bow
        test:
          question: Does it stay tied?
          cards: [rope, idea]
        success:
          - narrate: >-
              Over, under, and through. It is the best hair ribbon in the world. Your fingers will be purple and green
              all week.
          - setFlag: present
          - goTo: door
        failure: *present1

  - id: chairs
    name: Twenty empty chairs
    icon: house
    description: >-
      Your friend puts you down in a garden. Here is a table as long as a street, with twenty empty chairs. A gnome is
      chasing paper hats. “She laid it all herself,” he puffs. “And now the wind is spoiling it!”
    choices:
      - text: Catch the hats
        test:
          question: Do we get all twenty?
          cards: [feet, rocket, rope]
        success:
          - narrate: >-
              Each hat is as big as a tent. Under the last one is a very big letter. It asks you to a party! “Show
              that at the door,” says the gnome.
          - setFlag: invited
          - goTo: teddy
        failure: &chairsFailure
          - narrate: >-
              A hat lands on top of you. Everything goes dark and pointy. You walk about in it until you fall in the
              jelly.
          - harm: 1
          - goTo: teddy
      - text: Ask the wind to stop
        test:
          question: Does he listen?
          cards: [wind, talk]
        success:
          - narrate: >-
              “Sorry,” says the wind. “I only wanted to come too.” He puts the hats back, and blows you a very big
              letter. It asks you to a party!
          - setFlag: invited
          - goTo: teddy
        failure: *chairsFailure

  - id: teddy
    name: The teddy in the roses
    icon: bear
    description: >-
      Somebody has dropped a teddy in the roses. He is as big as a house, and one ear is hanging off. “She has looked
      for him all week,” says the gnome. “He would be the best present of all.”
    choices:
      - text: Pull him out, all together
        test:
          question: Do the thorns let go?
          for: 1
          cards: [strong]
        success:
          - narrate: >-
              You pull. The gnome pulls you. Your big friend pulls the gnome. POP! You roll the teddy up the path,
              head over paws.
          - setFlag: present
          - goTo: door
        failure: &teddyFailure
          - narrate: >-
              The teddy tips over, and gives you a very big cuddle. He is so soft. You wriggle out at last, with no
              present. Yawn!
          - changeCounter: yawns
          - goTo: door
      - text: Climb up, and mend his ear
        test:
          question: Does it stay on?
          cards: [plaster, tool]
        success:
          - narrate: >-
              Good as new! The roses are so touched that they let him go. Your big friend carries him to the house.
          - setFlag: present
          - goTo: door
        failure: *teddyFailure

  - id: door
    name: The very big door
    icon: castle
    description: >-
      Here is a door as tall as a tree. The cake slips under it. On the mat lies a puppy as big as a bus. He wants to
      play!
    extras: [{ character: Dog, hidden: false }]
    triggers: [*bedtime]
    choices:
      - text: Throw him something to fetch
        test: { question: Does he run after it?, against: 1, things: [Umbrella, Giant sock] }
        success:
          - narrate: Off he goes! His tail blows the door wide open.
          - goTo: party
        failure: &puppyGame
          - narrate: SLURP! He licks you all, one by one. Then he does it again. At last he lets you in. Yawn!
          - changeCounter: yawns
          - { goTo: party, when: { counter: yawns, atMost: 3 } }
      - text: Tell him to sit
        test: { question: Is he a good boy?, against: 1 }
        success:
          - narrate: He sits. THUD! The whole hill jumps, and the door pops open.
          - goTo: party
        failure: *puppyGame
      - text: Show him the very big letter
        when: { flag: invited }
        test: { question: Does he understand?, cards: [paw] }
        success:
          - narrate: Guests! At last! He wags all over, and opens the door with his nose.
          - goTo: party
        failure: *puppyGame

  - id: party
    name: The party with nobody at it
    icon: heart
    description: >-
      A little giant sits alone, in a paper hat. So those drops were tears! “I’m Tiny,” she says. “It’s my birthday too.
      Nobody came. Only this cake.” The cake is hugging her thumb.
    extras: [{ character: Tiny, hidden: false }, { character: The Cake, hidden: false }]
    choices:
      - text: Give her your present
        once: true
        when: { flag: present }
        effects:
          - narrate: >-
              “For ME?” She holds it very gently. “I have never had a present with a surprise in it. The surprise is you!”
          - changeCounter: friends
      - text: Cheer her up
        once: true
        test: { question: Does she smile?, cards: [laugh, food, lamp, eye] }
        success:
          - narrate: Tiny giggles. The windows rattle. She kisses every bump better, very carefully.
          - { heal: 4, who: all }
          - changeCounter: friends
        failure:
          - narrate: Tiny blows her nose. It blows your hats off. “Thank you for trying,” she says.
      - text: Call all your new friends up here
        when: { counter: friends, atLeast: 2 }
        effects:
          - narrate: >-
              Everybody comes! Granny rides up on the goose. There are 106 candles. Nobody eats the cake, because the
              cake is leading the dancing.
          - end: The biggest party ever
      - text: Ask Tiny to Granny’s party
        effects:
          - narrate: >-
              Tiny carries you home in her hat. She is too big for the kitchen, so Granny takes the roof off. “A new
              friend!” says Granny. “Just what I wanted.” You all have toast. The cake has two slices.
          - end: Two birthdays
      - text: Let her keep the cake, and go home
        effects:
          - narrate: >-
              Tiny names the cake Gerald. You tell Granny the whole story. “That is better than any cake,” she says. Now
              Tiny and Gerald come to tea every Sunday.
          - end: A cake called Gerald

translations:
  it:
    The Runaway Cake: La torta in fuga
    ? >-
      Granny Badger’s birthday cake has grown legs and run away! Catch it before bedtime. For children of about eight.
    : >-
        Alla torta di compleanno di Nonna Tasso sono spuntate le gambe, ed è scappata! Prendetela prima della nanna. Per
        bambini di circa otto anni.
    Poppy: Viola
    A knight with a saucepan for a helmet: Una cavaliera con una pentola per elmo
    One, two, three, HEAVE!: Uno, due, tre, ISSA!
    Hide behind my tea tray!: Tutti dietro al mio vassoio!
    Tea tray: Vassoio
    Please, and thank you!: Per favore, e grazie!
    Hold on to my rope!: Tenetevi alla mia corda!
    Skipping rope: Corda per saltare
    Who wants a sandwich?: Chi vuole un panino?
    Otto: Ottone
    A wizard who knows nearly four spells: Un mago che sa quasi quattro magie
    Wibble, wobble, ZAP!: Tremola, traballa, ZAP!
    Wooden spoon: Mestolo
    Blow, wind, blow!: Soffia, vento, soffia!
    Freeze like a lolly!: Gela come un ghiacciolo!
    Ooh! I have an idea!: Ooh! Mi è venuta un’idea!
    Glow, little light!: Brilla, lucina!
    Mitzi: Mimì
    A cat who is only here for the cream: Una gatta che è qui solo per la panna
    Watch me jump!: Guardate che salto!
    Shh! Tiptoe, tiptoe.: Sss! In punta di piedi.
    I spy with my little eye!: Al mio occhio non sfugge niente!
    I can talk to animals!: Io parlo con gli animali!
    Everybody sing with me!: Cantate tutti con me!
    Clank: Bullone
    A robot who used to be a toaster: Un robot che prima era un tostapane
    Beep! I can fix that!: Bip! Lo aggiusto io!
    Up I pop, like toast!: Salto su come un toast!
    Knock, knock!: Toc, toc!
    Warm and toasty!: Bello caldo e tostato!
    A plaster makes it better!: Con un cerotto passa tutto!
    Umbrella: Ombrello
    Jar of honey: Vasetto di miele
    Giant sock: Calzino gigante
    Tin trumpet: Trombetta
    Granny Badger: Nonna Tasso
    Goose: Oca
    Bear: Orso
    Troll: Troll
    Goblin: Folletto
    Dog: Cane
    Tiny: Briciola
    The Cake: La Torta
    Yawns: Sbadigli
    New friends: Nuovi amici
    Granny’s kitchen: La cucina della nonna
    ? >-
      Granny Badger is 100 today. You made her a cake. But you put in jumping beans! The cake looks out of the window.
      It grows two legs. And off it runs!
    : >-
        Oggi Nonna Tasso compie 100 anni. Le avete fatto una torta. Ma ci avete messo i fagioli salterini! La torta guarda
        fuori dalla finestra. Le spuntano due gambe. E scappa via!
    ? >-
      The cake has seen a lonely young giant on the hill, and is running to her party. Delays add Yawns, and the fourth
      ends the story. With two New friends, the party can move to the hill.
    : >-
        La torta ha visto una gigantessa bambina, sola sulla collina, e corre alla sua festa. I ritardi aggiungono
        Sbadigli, e il quarto chiude la storia. Con due Nuovi amici, la festa può spostarsi sulla collina.
    You decide what happens next. Tap one!: Decidi tu che cosa succede. Toccane una!
    After that cake! (Show me how to play.): Inseguiamo la torta! (Insegnami a giocare.)
    After that cake! (I know how to play.): Inseguiamo la torta! (So già giocare.)
    “Take my umbrella,” says Granny. “And be back before four yawns!”: >-
      «Prendete il mio ombrello», dice la nonna. «E tornate prima di quattro sbadigli!»
    The garden gate: Il cancello dell’orto
    ? >-
      The cake hops over the gate. You can’t, because a goose is sitting on it. “HONK,” says the goose. That means no.
    : >-
        La torta salta il cancello. Voi no, perché sopra c’è seduta un’oca. «QUA», dice l’oca. Vuol dire no.
    ? >-
      Your hero has five cards, and this one fits! Tap it, and say its words out loud. A card always works.
    : >-
        Il tuo eroe ha cinque carte, e questa va bene! Toccala, e di’ le sue parole ad alta voce. Una carta funziona
        sempre.
    Get over the gate: Superiamo il cancello
    Can we get over?: Riusciamo a passare?
    Wheee! Over you all go. The goose is so surprised that she lays an egg.: Iuuu! Passate tutti. L’oca è così sorpresa che fa un uovo.
    “HONK,” says the goose. Then she goes off for her tea, and you open the gate.: «QUA», dice l’oca. Poi va a fare merenda, e voi aprite il cancello.
    Make friends with the goose: Facciamo amicizia con l’oca
    Will the goose like us?: Piaceremo all’oca?
    “Honk,” says the goose, softly. That means yes. She even holds the gate for you.: >-
      «Qua», dice l’oca, piano. Vuol dire sì. Vi tiene perfino aperto il cancello.
    The enormous puddle: La pozzanghera enorme
    ? >-
      Here is the biggest puddle in the world. Granny’s umbrella hangs on the fence. “Be back before four yawns!” she
      calls.
    : >-
        Ecco la pozzanghera più grande del mondo. Sullo steccato c’è l’ombrello della nonna. «Tornate prima di quattro
        sbadigli!» grida lei.
    A card that you use has to rest for three turns. Things can help too. Pick up the umbrella!: >-
      Una carta usata deve riposare per tre turni. Anche le cose aiutano. Prendi l’ombrello!
    No card fits, so you ask Fate. Roll 5 or less for a yes. The umbrella helps, so 6 is a yes too!: >-
      Nessuna carta va bene, allora chiedi al Fato. Con 5 o meno è sì. L’ombrello ti aiuta, così anche 6 è sì!
    Take the umbrella: Prendiamo l’ombrello
    Sail across in the umbrella: Usiamo l’ombrello come barca
    Does it float?: Galleggia?
    It floats! A frog salutes as you sail by.: Galleggia! Una rana vi fa il saluto mentre passate.
    Glug, glug. The puddle is only up to your knees. But emptying your boots takes ages. Somebody yawns.: >-
      Glu, glu. L’acqua arriva solo alle ginocchia. Ma per svuotare gli stivali ci vuole un secolo. Qualcuno sbadiglia.
    The signpost: Il cartello
    ? >-
      The path splits in two. There are crumbs both ways! From the wood, someone calls “Help!” From the river, someone
      shouts “Bother!”
    : >-
        Il sentiero si divide. Ci sono briciole da tutte e due le parti! Dal bosco qualcuno chiama: «Aiuto!» Dal fiume
        qualcuno grida: «Uffa!»
    Go to the wood: Andiamo nel bosco
    Go to the river: Andiamo al fiume
    The bottom in the tree: Il sedere nell’albero
    ? >-
      A big furry bottom is sticking out of a tree. “Hello,” says the other end. “I only wanted a little honey. Now I am
      stuck.”
    : >-
        Da un albero spunta un grosso sedere peloso. «Buongiorno», dice l’altra metà. «Volevo solo un po’ di miele. E ora
        sono incastrato.»
    Get the bear out: Tiriamo fuori l’orso
    Does he come out?: Viene fuori?
    POP! Out comes the bear. He gives you a sticky hug, and a jar of honey. “Call me if you need me!”: >-
      POP! L’orso è fuori. Vi dà un abbraccio appiccicoso, e un vasetto di miele. «Se vi servo, chiamatemi!»
    Nothing works. You keep him company until his mum comes. It takes a long time. Yawn!: >-
      Non c’è niente da fare. Gli fate compagnia finché arriva la sua mamma. Ci vuole tanto. Che sbadiglio!
    Tickle his feet: Facciamogli il solletico ai piedi
    Is he ticklish?: Soffre il solletico?
    Say sorry, and run on: Chiediamo scusa, e corriamo via
    ? >-
      “Never mind,” says the bear. “Mum will come.” With nobody to show you the way, you get a bit lost. Yawn!
    : >-
        «Non importa», dice l’orso. «Verrà la mamma.» Senza nessuno che vi indichi la strada, vi perdete un po’. Che
        sbadiglio!
    The troll’s washing: Il bucato del troll
    ? >-
      A troll is hopping about on one bare foot. “Bother! A cake ran through my washing. There goes my best sock!” It is
      floating away.
    : >-
        Un troll saltella con un piede scalzo. «Uffa! Una torta è passata di corsa nel mio bucato. Addio, calzino
        preferito!» Il fiume lo porta via.
    Stop that sock: Fermiamo quel calzino
    Can we stop it?: Riusciamo a fermarlo?
    Got it! The troll is so happy that he gives it to you. It is as big as a tent. It smells of cheese.: >-
      Preso! Il troll è così contento che ve lo regala. È grande come una tenda. Sa di formaggio.
    Splash! The sock sails off to see the world. You sit in the sun to dry. Yawn!: >-
      Splash! Il calzino parte per vedere il mondo. Voi vi asciugate al sole. Che sbadiglio!
    Fish for it with the umbrella: Peschiamolo con l’ombrello
    Do we hook it?: Lo agganciamo?
    Knit him a new one: Facciamogliene uno nuovo a maglia
    ? >-
      You knit and knit. It has two heels, and he loves it. “Call me if you need me!” But knitting makes you yawn.
    : >-
        Sferruzzate e sferruzzate. Ha due talloni, e a lui piace tantissimo. «Se vi servo, chiamatemi!» Ma la maglia fa
        sbadigliare.
    The worst choir in the world: Il coro peggiore del mondo
    ? >-
      Three goblins block the road. They are singing. It sounds like a cat in a tuba. “Nobody ever stays to the end,”
      they sniff. The song has 94 verses.
    : >-
        Tre folletti bloccano la strada. Stanno cantando. Sembra un gatto dentro una tromba. «Nessuno resta mai fino alla
        fine», piagnucolano. La canzone ha 94 strofe.
    Teach them a shorter song: Insegniamo una canzone più corta
    Can they learn it?: Riescono a impararla?
    The goblins are thrilled. Now they know “Happy Birthday”, nearly! They give you a tin trumpet.: >-
      I folletti sono felicissimi. Ora sanno «Tanti auguri», o quasi! Vi regalano una trombetta.
    “Oh good, you are staying!” They start again from verse one. Yaaawn.: >-
      «Che bello, restate!» E ricominciano dalla prima strofa. Che sbadiiiglio.
    Give them honey for their throats: Diamo loro il miele per la gola
    Do they sound sweeter?: Cantano più dolcemente?
    Creep past, dressed as a bush: Passiamo travestiti da cespuglio
    Do we look like a bush?: Sembriamo un cespuglio?
    “What a nice bush,” says a goblin. “It has shoes on.” And you are past!: >-
      «Che bel cespuglio», dice un folletto. «Ha le scarpe.» E siete passati!
    The field of pillows: Il campo dei cuscini
    ? >-
      This is where pillows grow. They look so soft. The cake is bouncing across them. Boing! Boing! It drops a very big
      letter.
    : >-
        Qui crescono i cuscini. Sembrano così morbidi. La torta ci rimbalza sopra. Boing! Boing! Le cade una lettera
        grandissima.
    Read the letter: Leggiamo la lettera
    ? >-
      It says, in crayon: “PLEEZ COME TO MY PARTY. I AM 6 TODAY. TOP OF THE HILL. I WILL TRY NOT TO SIT ON YOU.”
    : >-
        C’è scritto, a pastello: «VENITE ALLA MIA FESTA PERFAVORE. OGGI FACCIO 6 ANNI. IN CIMA ALLA COLLINA. CERCO DI NON
        SEDERMI SU DI VOI.»
    Bounce after the cake: Rimbalziamo dietro alla torta
    Do we stay on our feet?: Restiamo in piedi?
    Boing! Boing! BOING! You land on the other side, with feathers in your ears.: >-
      Boing! Boing! BOING! Atterrate dall’altra parte, con le piume nelle orecchie.
    Flump. Oh, that is comfy. Just one little minute… Get up! Get up! Yawn!: >-
      Puf. Oh, che comodo. Solo un minutino… In piedi! In piedi! Che sbadiglio!
    Make a noise, to stay awake: Facciamo chiasso, per restare svegli
    Are we loud enough?: Facciamo abbastanza chiasso?
    TOOT! BANG! LA LA LA! Nobody could sleep through that. The pillows look quite cross.: >-
      PEPÈ! BUM! LA LA LA! Così non dormirebbe nessuno. I cuscini sembrano un po’ seccati.
    The slippery hill: La collina scivolosa
    ? >-
      The cake runs up a steep hill. It leaves icing all over the path. Big warm drops are falling from the top. That’s
      odd. There are no clouds.
    : >-
        La torta sale su una collina ripida. Lascia glassa su tutto il sentiero. Dalla cima cadono goccioloni tiepidi. Che
        strano. Non ci sono nuvole.
    ? >-
      That was yawn number four. You curl up in a heap. Someone very big and very gentle carries you home. In the
      morning, there is a slice of cake by your bed. Who left it? Play again to find out!
    : >-
        Era il quarto sbadiglio. Vi accoccolate tutti insieme. Qualcuno di molto grande e molto gentile vi porta a casa.
        Al mattino, vicino al letto c’è una fetta di torta. Chi l’ha lasciata? Giocate ancora per scoprirlo!
    Fast asleep: Tutti a nanna
    Call your big new friend: Chiamiamo il nostro grosso amico
    The bear carries you up. He licks the path clean as he goes.: L’orso vi porta su. Intanto pulisce il sentiero a leccate.
    The troll picks you up like shopping, and stomps to the top.: Il troll vi solleva come borse della spesa, e marcia fino in cima.
    Run up as fast as you can: Saliamo di corsa
    Do we reach the top?: Arriviamo in cima?
    Slip, slide, scramble… and you are at the top!: Scivola, slitta, arranca… e siete in cima!
    Wheee! Bump. You are at the bottom again, on your bottom. You take the long way round. Yawn!: >-
      Iuuu! Bum. Siete di nuovo in fondo, seduti per terra. Fate il giro lungo. Che sbadiglio!
    Eat the icing off the path: Mangiamo la glassa del sentiero
    Can we eat it all?: Riusciamo a mangiarla tutta?
    You reach the top, very slowly. Your tummies are so full. Yawn!: >-
      Arrivate in cima, piano piano. Avete la pancia così piena. Che sbadiglio!
    The very big door: La porta grandissima
    ? >-
      Here is a door as tall as a tree. The cake slips under it. On the mat lies a puppy as big as a bus. He wants to
      play!
    : >-
        Ecco una porta alta come un albero. La torta ci passa sotto. Sullo zerbino c’è un cucciolo grande come un autobus.
        Vuole giocare!
    Throw him something to fetch: Lanciamogli qualcosa da riportare
    Does he run after it?: Gli corre dietro?
    Off he goes! His tail blows the door wide open.: Eccolo che parte! Con la coda spalanca la porta.
    SLURP! He licks you all, one by one. Then he does it again. At last he lets you in. Yawn!: >-
      SLURP! Vi lecca tutti, uno per uno. Poi ricomincia. Alla fine vi fa entrare. Che sbadiglio!
    Tell him to sit: Diciamogli «Seduto!»
    Is he a good boy?: È un bravo cagnolino?
    He sits. THUD! The whole hill jumps, and the door pops open.: Si siede. TUM! Tutta la collina fa un salto, e la porta si apre.
    Show him the very big letter: Mostriamogli la lettera grandissima
    Does he understand?: Capisce?
    Guests! At last! He wags all over, and opens the door with his nose.: Ospiti! Finalmente! Scodinzola tutto, e apre la porta col naso.
    The party with nobody at it: La festa senza nessuno
    ? >-
      A little giant sits alone, in a paper hat. So those drops were tears! “I’m Tiny,” she says. “It’s my birthday too.
      Nobody came. Only this cake.” The cake is hugging her thumb.
    : >-
        Una gigantessa bambina siede da sola, con un cappellino di carta. Allora quei goccioloni erano lacrime! «Sono
        Briciola», dice. «È anche il mio compleanno. Non è venuto nessuno. Solo questa torta.» La torta le abbraccia il
        pollice.
    Cheer her up: Tiriamola su di morale
    Does she smile?: Sorride?
    Tiny giggles. The windows rattle. She kisses every bump better, very carefully.: >-
      Briciola ride. I vetri tremano. Vi dà un bacino su ogni bernoccolo, con molta attenzione.
    Tiny blows her nose. It blows your hats off. “Thank you for trying,” she says.: >-
      Briciola si soffia il naso. Vi volano via i cappelli. «Grazie di averci provato», dice.
    Call all your new friends up here: Chiamiamo quassù tutti i nuovi amici
    ? >-
      Everybody comes! Granny rides up on the goose. There are 106 candles. Nobody eats the cake, because the cake is
      leading the dancing.
    : >-
        Vengono tutti! La nonna arriva in groppa all’oca. Ci sono 106 candeline. Nessuno mangia la torta, perché è la
        torta che guida le danze.
    The biggest party ever: La festa più grande di sempre
    Ask Tiny to Granny’s party: Invitiamo Briciola dalla nonna
    ? >-
      Tiny carries you home in her hat. She is too big for the kitchen, so Granny takes the roof off. “A new friend!”
      says Granny. “Just what I wanted.” You all have toast. The cake has two slices.
    : >-
        Briciola vi porta a casa nel cappellino. In cucina non ci sta, così la nonna toglie il tetto. «Una nuova amica!»
        dice la nonna. «Proprio quello che volevo.» Mangiate tutti pane tostato. La torta ne prende due fette.
    Two birthdays: Due compleanni
    Let her keep the cake, and go home: Lasciamole la torta, e torniamo a casa
    ? >-
      Tiny names the cake Gerald. You tell Granny the whole story. “That is better than any cake,” she says. Now Tiny
      and Gerald come to tea every Sunday.
    : >-
        Briciola chiama la torta Gelsomina. Voi raccontate tutto alla nonna. «Questo vale più di qualsiasi torta», dice
        lei. Ora Briciola e Gelsomina vengono a merenda ogni domenica.
    A cake called Gerald: Una torta di nome Gelsomina
    The snail bus: La corriera lumaca
    ? >-
      Good, here is the bus! Oh. It is a snail. Her bell is broken, and she has a sore foot. She only has one foot.
      “No ding, no go,” she says.
    : >-
        Bene, ecco la corriera! Oh. È una lumaca. Ha il campanello rotto, e le fa male il piede. Di piede ne ha uno
        solo. «Senza din, non si parte», dice.
    Mend her bell: Aggiustiamo il campanello
    Does it ding?: Fa din?
    ? >-
      DING DING! She forgets all about her foot. Hold on! Nobody told you that snails can do wheelies.
    : >-
        DIN DIN! Lei si dimentica del piede. Tenetevi forte! Nessuno vi aveva detto che le lumache sanno impennare.
    ? >-
      She takes you anyway. Very… very… slowly. A daisy grows past the window. Yawn!
    : >-
        Vi porta lo stesso. Piano… piano… piano. Dal finestrino vedete crescere una margherita. Che sbadiglio!
    Look after her foot: Curiamole il piede
    Does she feel better?: Sta meglio?
    ? >-
      “Nobody ever asks about my foot,” she says. She shouts “DING!” herself, and off you zoom.
    : >-
        «Nessuno mi chiede mai come sta il piede», dice. Grida «DIN!» da sola, e partite a razzo.
    Hide, and shout “Ding!”: Nascondiamoci, e gridiamo «Din!»
    Do we sound like a bell?: Sembriamo un campanello?
    ? >-
      “That is the worst bell I ever heard,” she says. But rules are rules. WHOOSH!
    : >-
        «È il peggior campanello che abbia mai sentito», dice. Ma le regole sono regole. FIUUU!
    The sprinkle storm: La bufera di zuccherini
    ? >-
      You have nearly caught it! Then a feather tickles the cake. Aaa… aaa… ATCHOO! The sky is full of sprinkles. They
      are coming down fast!
    : >-
        L’avete quasi presa! Poi una piuma le fa il solletico. Eee… eee… ETCIÙ! Il cielo è pieno di zuccherini. E
        vengono giù fitti fitti!
    Keep them off our heads: Ripariamoci la testa
    Do we stay clean?: Restiamo puliti?
    ? >-
      Ping! Ping! Ping! Not one lands on you. A passing sheep is not so lucky. She looks delicious.
    : >-
        Pin! Pin! Pin! Non ve ne arriva neanche uno. Una pecora di passaggio è meno fortunata. Ora sembra un
        pasticcino.
    ? >-
      You are up to your noses in sprinkles. Digging out is hard work. Yawn!
    : >-
        Avete gli zuccherini fino al naso. Che fatica uscirne. Che sbadiglio!
    Open our mouths, and run: Apriamo la bocca, e corriamo
    Do we catch them all?: Li prendiamo tutti?
    ? >-
      Crunch, crunch, crunch! Your tongues are every colour. You have never run so fast.
    : >-
        Cric, croc, cric! Avete la lingua di tutti i colori. Non avete mai corso così forte.
    Dragon: Drago
    Owl: Gufo
    Ghost: Fantasma
    The dragon with hiccups: Il drago col singhiozzo
    ? >-
      A small dragon is selling ice creams. HIC! Now he is selling soup. “It happens every time,” he says sadly. HIC!
      There goes his hat. You can’t get past until he stops.
    : >-
        Un draghetto vende gelati. HIC! Adesso vende minestra. «Succede ogni volta», dice tutto triste. HIC! Addio
        cappello. Finché non smette, non si passa.
    Give him a fright: Facciamogli uno spavento
    Does he jump?: Fa un salto?
    ? >-
      He waits. You wait. No hiccup! He gives you the last ice cream. “I was saving it for a party,” he says. “But the
      hill is so high.”
    : >-
        Lui aspetta. Voi aspettate. Niente singhiozzo! Vi regala l’ultimo gelato. «Lo tenevo per una festa», dice. «Ma
        la collina è così alta.»
    ? >-
      HIC! Now you have curly eyebrows. You crawl past under the van. It is warm and cosy down there. Yawn!
    : >-
        HIC! Ora avete le sopracciglia ricce. Passate strisciando sotto il carretto. Che bel calduccio, lì sotto. Che
        sbadiglio!
    Give him something to swallow: Diamogli qualcosa da mandar giù
    Does it help?: Funziona?
    Stand him on his head: Mettiamolo a testa in giù
    Does he stay up?: Resta su?
    The owl’s riddle: L’indovinello del gufo
    ? >-
      Last stop! An owl checks the tickets. You have no tickets. “Then answer my riddle,” he says. “I am tall when I
      am young. I am short when I am old. I stand on a cake, and I wear a hot hat. What am I?”
    : >-
        Capolinea! Un gufo controlla i biglietti. Voi non li avete. «Allora risolvete il mio indovinello», dice. «Da
        giovane sono alta. Da vecchia sono bassa. Sto sopra una torta, e ho un cappello che scotta. Chi sono?»
    A cherry!: La ciliegina!
    ? >-
      “A cherry in a hot hat? Whoo ever heard of that? Try again.”
    : >-
        «Una ciliegina col cappello che scotta? Uh, questa poi! Riprovate.»
    A candle!: La candelina!
    ? >-
      “Right! Your cake got it first time, too. It went that way. It said somebody needs it more than Granny does.”
      What can that mean?
    : >-
        «Giusto! Anche la vostra torta ha indovinato. È andata di là. Dice che a qualcuno serve più che alla nonna.»
        Che cosa vorrà dire?
    A very small cook!: Una cuoca piccolissima!
    ? >-
      The owl laughs until he falls off his branch. “No,” he says, from the floor. “Try again.”
    : >-
        Il gufo ride tanto che cade dal ramo. «No», dice, da terra. «Riprovate.»
    The dark, dark tunnel: La galleria buia buia
    ? >-
      The crumbs go into a tunnel. It is very dark. Something white goes “Whoooo!” It is a little ghost. He isn’t
      being scary. He is crying. “I’m afraid of the dark,” he says. “Please don’t tell anyone.”
    : >-
        Le briciole entrano in una galleria. È buio pesto. Una cosa bianca fa «Uuuuh!» È un fantasmino. Non vuole fare
        paura. Sta piangendo. «Ho paura del buio», dice. «Non ditelo a nessuno, per favore.»
    Find the way out for him: Troviamogli l’uscita
    Can we see the way?: Vediamo la strada?
    ? >-
      Out you all come, into the sunshine. The ghost is so happy that he turns pink. Now he looks like a flying jelly.
    : >-
        Eccovi tutti fuori, al sole. Il fantasma è così contento che diventa rosa. Sembra un budino volante.
    ? >-
      Left, right, bump. Left, left, bump. You get out in the end. But the dark has made you sleepy. Yawn!
    : >-
        Sinistra, destra, bum. Sinistra, sinistra, bum. Alla fine uscite. Ma il buio vi ha messo sonno. Che sbadiglio!
    Help him to feel brave: Facciamogli coraggio
    Does he stop shaking?: Smette di tremare?
    Hold hands, and follow the smell of cake: Diamoci la mano, e seguiamo il profumo
    Do our noses know?: Il naso ci guida?
    Twenty-nine sheep! And one pig in a woolly jumper. “I just like to join in,” he says. They all trot home.: Ventinove pecore! E un maiale col maglione di lana. «Mi piace la compagnia», dice. E trottano tutti a casa.
    One sheep. Two sheep. Three… shee… The snail has to finish for you. She counts on her one foot. Yawn!: Una pecora. Due pecore. Tre… peco… Deve finire la lumaca. Conta sul suo unico piede. Che sbadiglio!
    Count them very, very fast: Contiamole in fretta in fretta
    Do we stay awake?: Restiamo svegli?
    “Twenty-nine!” shouts the farmer, jumping up. He was only one sheep from the end. He has been there since Tuesday.: «Ventinove!» grida il pastore, saltando su. Gli mancava una pecora sola. Era lì da martedì.
    Wake the farmer: Svegliamo il pastore
    Does he wake up?: Si sveglia?
    The sheep who lost count: Le pecore che perdono il conto
    The bus stops. The road is full of sheep. “We can’t go home until somebody counts us,” says the front one. “But everybody who tries falls asleep.” It is true. The farmer is snoring in the hedge. So is the postman.:
      La corriera si ferma. La strada è piena di pecore. «Non possiamo rincasare se nessuno ci conta», dice la prima.
      «Ma chi ci prova si addormenta.» È vero. Il pastore russa nella siepe. E anche il postino.
    “What a lovely answer,” she says crossly. She pours the lemonade into a flowerpot. The flower jumps out and goes for a run. Oh! You should have said no.:
      «Che bella risposta», dice offesa. Versa la limonata in un vaso. Il fiore salta fuori e va a correre. Oh! Dovevate
      dire di no.
    Yes, please!: Sì, grazie!
    “How rude!” she says, with a big smile. She fills your cups. FIZZ! The bubbles go right up your noses. You have never felt so wide awake.:
      «Che maleducati!» dice, con un gran sorriso. Vi riempie i bicchieri. FRIZZ! Le bollicine vi salgono nel naso. Non
      siete mai stati così svegli.
    No! It looks horrible!: No! Che schifo!
    The backwards market: Il mercato al contrario
    Next stop, Backwards Town! Here, people wear hats on their feet. They say no when they mean yes. “Goodbye!” says a lady with a jug. “I have NOT seen your cake. Would you like some fizzy wake-up lemonade?” You would! So what do you say?:
      Prossima fermata, Borgo Rovescio! Qui portano il cappello ai piedi. E dicono no per dire sì. «Addio!» dice una
      signora con la brocca. «NON ho visto la vostra torta. Volete la limonata frizzante che sveglia?» Certo che la
      volete! Che cosa rispondete?
    Glug, glug, glug. “Help! We are sinking!” shout the pirates. Then they remember that they are ducks. They swim off, very pleased.:
      Glu, glu, glu. «Aiuto! Affondiamo!» gridano i pirati. Poi si ricordano di essere papere. E nuotano via tutti
      contenti.
    “Fire the soap!” BONK! Then they make you walk the plank. The pond is very shallow. You wade back to the bus, cleaner than ever.:
      «Sparate il sapone!» BONK! Poi vi buttano giù dalla passerella. L’acqua è bassissima. Tornate alla corriera,
      puliti come non mai.
    Pull out their plug: Togliamo il tappo
    Does it come out?: Il tappo viene via?
    “We are rich!” They sail away to bury it. The captain draws you a map, in case you ever want it back.: «Siamo ricchi!» Salpano per andare a seppellirlo. Il capitano vi disegna una mappa, nel caso lo rivoleste.
    Give them a button as treasure: Diamo loro un bottone per tesoro
    Is it shiny enough?: Luccica abbastanza?
    Pirates in a bath: Pirati nella vasca
    The bus splashes into a pond. Along comes a bath, with three ducks in it. “We are pirates!” says the captain. “Hand over your treasure! We tried to rob a cake, but it jumped over us. We have never robbed anybody yet.”:
      La corriera entra in uno stagno. Arriva una vasca da bagno, con tre papere. «Siamo pirati!» dice il capitano.
      «Fuori il tesoro! Volevamo rapinare una torta, ma ci ha scavalcati. Non abbiamo ancora mai rapinato nessuno.»
    He looks like a parcel with a nose. Now he can have his first hug ever! He gives you his best red balloon.: Sembra un pacchetto col naso. Ora può avere il suo primo abbraccio! Vi regala il palloncino rosso più bello.
    Bump! POP! Bump! POP POP POP! Soon there is only string. “Never mind,” he says. “String is good too. It hardly ever pops.”:
      Buca! PUM! Buca! PUM PUM PUM! Presto resta solo lo spago. «Pazienza», dice. «Anche lo spago è bello. Non scoppia
      quasi mai.»
    Wrap up his prickles: Copriamogli le spine
    Do we cover them all?: Le copriamo tutte?
    Up go the balloons. Up goes the bus! You float right over the bumps. The hedgehog lets you keep the red one.: Salgono i palloncini. E sale la corriera! Volate sopra tutte le buche. Il riccio vi lascia quello rosso.
    Hold the balloons up high: Teniamo i palloncini in alto
    Are they high enough?: Sono abbastanza in alto?
    The prickly balloon seller: Il riccio dei palloncini
    A hedgehog gets on, with ten balloons. POP! Nine balloons. “They were for a party,” he says. “But I am too shy to go. Will you take one for me?” POP! Eight. Here comes a very bumpy bit of road.:
      Sale un riccio, con dieci palloncini. PUM! Nove palloncini. «Erano per una festa», dice. «Ma sono troppo timido
      per andarci. Ne portate uno voi?» PUM! Otto. Ed ecco un pezzo di strada tutto buche.
    Six thousand tiny feet clap. “Go through the maze,” says the queen. “Take the gate that rhymes with cake. And mind my aunts.”:
      Seimila zampette applaudono. «Passate dal labirinto», dice la regina. «Prendete il cancello che fa rima con torta.
      E non pestate le mie zie.»
    “I have seen better,” says the queen. Now you have ants in your pants! You hop and wriggle. “What a dance!” she cries. “Go through the maze.”:
      «Ho visto di meglio», dice la regina. Ora avete le formiche nei calzoni! Saltate e vi dimenate. «Che ballo!» grida
      lei. «Passate dal labirinto.»
    Put on a magic show: Facciamo uno spettacolo di magia
    Is she amazed?: Si stupisce?
    You huff. You puff. You lift it with ONE HAND. Forty ants faint. “Go through the maze, mighty ones,” whispers the queen.:
      Sbuffate. Ansimate. La alzate con UNA MANO. Quaranta formiche svengono. «Passate dal labirinto, o fortissimi»,
      sussurra la regina.
    Lift a whole apple: Solleviamo una mela intera
    Do we make it look hard?: La facciamo sembrare pesante?
    The queen of the ants: La regina delle formiche
    Oh no! Where are the crumbs? A thousand ants are carrying them away. “Finders keepers,” says their queen. She stands on an acorn, to look taller. “I know where your cake went. But I only tell people who amaze me.”:
      Oh no! Dove sono le briciole? Mille formiche le portano via. «Chi trova tiene», dice la regina. Sta su una
      ghianda, per sembrare più alta. «So dov’è andata la torta. Ma lo dico solo a chi mi stupisce.»
    This path goes left, and left, and left. Here you are again! “That did not rhyme,” the hedge complains. “Go on, try again, and use your brains.”:
      Il sentiero gira, e gira, e gira. Eccovi di nuovo qui! «Non fa rima», dice la siepe. «Che pena! Riprovate, prima
      di cena.»
    Spoon!: Lunga!
    This path ends at a gardener in his bath. “Do you mind?” he says. You shut the gate very quietly.: Il sentiero finisce da un giardiniere che fa il bagno. «Ma insomma!» dice. Richiudete il cancello piano piano.
    Banana!: A pois!
    “Yesss,” says the snake on the gate. She slides down, and makes herself into an arrow. You follow her nose all the way out.:
      «Sssì», dice la biscia sul cancello. Scivola giù, e si mette a forma di freccia. Seguite il suo naso fino
      all’uscita.
    Snake!: Corta!
    The rhyming maze: Il labirinto delle rime
    The maze has three gates. Each has a picture on it. The hedge clears its throat. “I only ever talk in rhyme. So listen well, and take your time. If you want to find your cake, choose the one that is a…”:
      Il labirinto ha tre cancelli. Su ognuno c’è un disegno. La siepe si schiarisce la voce. «Io parlo in rima, state a
      sentire, se volete di qui uscire. Per trovare la vostra torta, scegliete la biscia con la coda…»
    The cake tiptoes across. It turns round, and bows. Then it points at the hill, and runs on. It wants you to follow!:
      La torta passa in punta di piedi. Si volta, e fa un inchino. Poi indica la collina, e riparte. Vuole che la
      seguiate!
    Wibble. Wobble. SPLOT! You are in the custard. The cake holds out a candle, and pulls you to the bank. Then off it runs. Swimming in custard is tiring. Yawn!:
      Tremola. Traballa. SPLOF! Siete nella crema. La torta vi tende una candelina, e vi tira a riva. Poi scappa.
      Nuotare nella crema stanca. Che sbadiglio!
    Hold the bridge still for it: Teniamole fermo il ponte
    Does the wobbling stop?: Smette di traballare?
    BOING! You land on one end. The cake flies off the other end! It lands safely on the far side. All you catch is a cherry.:
      BOING! Atterrate da una parte. E la torta schizza via dall’altra! Arriva sana e salva a riva. A voi resta solo una
      ciliegina.
    Bounce over, and grab it: Rimbalziamo, e acchiappiamola
    Do we land on the bridge?: Atterriamo sul ponte?
    The jelly bridge: Il ponte di budino
    Here is a river of cold custard. The bridge is made of jelly. The cake is stuck in the middle, wobbling! Its candles are shaking. You could grab it now. But it looks so frightened.:
      Ecco un fiume di crema fredda. Il ponte è di budino. La torta è bloccata a metà, e traballa! Le tremano le
      candeline. Adesso potreste acchiapparla. Ma sembra così spaventata.
    The pigeon counts on his toes. He runs out of toes, and borrows yours. “No,” he says. “Don’t forget the one I dropped.”:
      Il piccione conta sulle dita. Le finisce, e prende in prestito le vostre. «No», dice. «Ricordate quella che mi è
      caduta.»
    Sixteen!: Sedici!
    “Fifteen! That’s it!” You look at one. It asks somebody to a party, today. They all do. Oh dear. So hardly anybody knows about it!:
      «Quindici! Giusto!» Ne guardate una. È un invito a una festa, per oggi. Lo sono tutte. Oh, no. Allora non lo sa
      quasi nessuno!
    Fifteen!: Quindici!
    “Delicious,” says the goat. “They tasted of crayon.” She is no help at all. Try taking away one, and then four more.:
      «Squisite», dice la capra. «Sapevano di pastello.» Non aiuta per niente. Provate a togliere uno, e poi altri
      quattro.
    Ask the goat: Chiediamo alla capra
    The muddled post: La posta in disordine
    At the top is a heap of very big letters. A pigeon sits on it. “I had to deliver twenty,” he says. “But they are so heavy! And I can’t do this sum. I dropped one. A goat ate four. How many are left?”:
      In cima c’è un mucchio di lettere grandissime. Sopra c’è un piccione. «Dovevo consegnarne venti», dice. «Ma pesano
      tanto! E non so fare il conto. Una mi è caduta. Quattro le ha mangiate una capra. Quante ne restano?»
    Of course! You draw a smiley face on it. You write “From the hedgehog, and us.” It bobs along behind you, all the way to the house.:
      "Ma certo! Ci disegnate una faccia che ride. Scrivete: «Dal riccio, e da noi.» Vi segue ballonzolando fino alla
      casa."
    The hedgehog’s red balloon: Il palloncino rosso del riccio
    Timber! Down it comes. It takes all of you to carry it. A bee the size of a sofa comes along for the ride.: Cade! Eccola a terra. Per portarla servite tutti. Un’ape grande come un divano si fa dare un passaggio.
    TWANG! It springs back, and throws you across the garden. You land by the house, with no present. You will just have to be extra nice.:
      SDENG! Scatta indietro, e vi lancia in fondo al giardino. Atterrate davanti alla casa, senza regalo. Vorrà dire
      che sarete gentilissimi.
    Pick a giant daisy: Cogliamo una margherita gigante
    Can we pull it up?: Riusciamo a coglierla?
    Over, under, and through. It is the best hair ribbon in the world. Your fingers will be purple and green all week.: Sopra, sotto, e dentro. È il più bel nastro per capelli del mondo. Avrete le dita viola e verdi per una settimana.
    Tie the rainbow in a bow: Facciamo un fiocco con l’arcobaleno
    Does it stay tied?: Il nodo tiene?
    You can’t go without a present: Non si va senza regalo
    So there is a party up here. And you have no present! You look around the garden. The daisies are as tall as lamp posts. A bit of rainbow is caught on the fence. What would somebody very big like?:
      Dunque quassù c’è una festa. E voi non avete un regalo! Vi guardate intorno. Le margherite sono alte come
      lampioni. Nello steccato è impigliato un pezzo di arcobaleno. Che cosa piacerà a qualcuno di molto grande?
    Give her your present: Diamole il nostro regalo
    “For ME?” She holds it very gently. “I have never had a present with a surprise in it. The surprise is you!”: «Per ME?» Lo tiene piano piano. «Non ho mai avuto un regalo con la sorpresa. La sorpresa siete voi!»
    The cloud with the itch: La nuvola che ha prurito
    ? >-
      Too fast! The bus shoots off a bump, and up into the sky. FLUMP! You are stuck in a cloud. “Ooh, while you are
      there,” says the cloud. “I have had an itch since Monday. And I have no arms.”
    : >-
        Troppo veloce! La corriera prende una cunetta, e vola in cielo. PLUF! Siete incastrati in una nuvola. «Oh, già
        che ci siete», dice la nuvola. «Ho prurito da lunedì. E non ho le braccia.»
    Scratch her with the umbrella: Grattiamola con l’ombrello
    Do we find the itch?: Troviamo il punto giusto?
    ? >-
      “Left a bit. Up a bit. Aaah!” She is so happy that she snows, just a little. Then she puffs you on your way.
    : >-
        «Più a sinistra. Più su. Aaah!» È così contenta che nevica un pochino. Poi vi soffia via, piano piano.
    ? >-
      That tickles! She laughs so hard that it thunders. Your hair stands on end. So does the snail’s, and she has
      none.
    : >-
        Che solletico! Ride così forte che tuona. Vi si rizzano i capelli. Anche alla lumaca, che non ne ha.
    Blow the itch away: Soffiamo via il prurito
    Does it come off?: Se ne va?
    ? >-
      Out drops the itch. It was a cherry! “A cake bounced off me,” says the cloud. “It was in a great hurry.”
    : >-
        Il prurito casca giù. Era una ciliegina! «Mi è rimbalzata addosso una torta», dice la nuvola. «Aveva una gran
        fretta.»
    The Sun wants his pyjamas: Il Sole vuole il pigiama
    ? >-
      Here is the Sun, brushing his teeth. “I think I will go to bed early,” he says. Oh no! Then it will be your
      bedtime too. “Just one story first,” he says. You must keep him awake. Which story do you tell?
    : >-
        Ecco il Sole, che si lava i denti. «Quasi quasi vado a letto presto», dice. Oh no! Allora sarà ora della nanna
        anche per voi. «Prima però una storia», dice. Dovete tenerlo sveglio. Quale storia raccontate?
    The Soft, Warm, Sleepy Dormouse: Il ghiro morbido che dormiva al calduccio
    ? >-
      The sky goes pink. The Sun begins to snore. So do you! Luckily the snail shouts “DING!” and everybody jumps.
      Yawn!
    : >-
        Il cielo diventa rosa. Il Sole comincia a russare. E voi pure! Per fortuna la lumaca grida «DIN!» e saltate
        tutti su. Che sbadiglio!
    The Shark in the Toilet: Lo squalo nel gabinetto
    ? >-
      The Sun’s eyes go as big as ponds. “I shall never sleep again,” he whispers. He shines so brightly that you feel
      wide awake.
    : >-
        Il Sole fa due occhi grandi come laghi. «Non dormirò mai più», sussurra. Splende così forte che vi passa il
        sonno.
    The Very Short Story: La storia cortissima
    ? >-
      “Once upon a time, the end.” The Sun thinks about it. “I liked the middle,” he says. “Tell me another.”
    : >-
        «C’era una volta, fine.» Il Sole ci pensa su. «Mi è piaciuta la parte in mezzo», dice. «Raccontatene
        un’altra.»
    Where lost kites go: Dove vanno gli aquiloni perduti
    ? >-
      So this is where all the lost kites go! They have played chase for years, and now they are one big knot. “Help!”
      says a small green one. “That is my tail. No, that is Brian’s.”
    : >-
        Ecco dove finiscono gli aquiloni perduti! Giocano ad acchiapparsi da anni, e ormai sono un unico nodo.
        «Aiuto!» dice uno piccolo e verde. «Quella è la mia coda. No, è quella di Gino.»
    Undo the knot: Sciogliamo il nodo
    Can we find the end?: Troviamo il capo del filo?
    ? >-
      Over, under, and PING! Kites fly everywhere. The green one stays. “I would like a child again,” he says. “A tall
      one.”
    : >-
        Sopra, sotto, e PING! Volano aquiloni dappertutto. Quello verde resta. «Vorrei di nuovo un bambino», dice.
        «Uno alto.»
    ? >-
      Now you are in the knot too. Somebody’s foot is in your ear. The snail eats the string, and lets you all out.
    : >-
        Ora nel nodo ci siete anche voi. Avete il piede di qualcuno in un orecchio. La lumaca si mangia il filo, e vi
        libera tutti.
    Teach them to dance backwards: Facciamoli ballare all’indietro
    Do they keep in step?: Vanno a tempo?
    ? >-
      Three, two, one, twirl! The knot dances itself undone. The green kite follows you, like a puppy on a lead.
    : >-
        Tre, due, uno, giravolta! Ballando, il nodo si scioglie. L’aquilone verde vi segue, come un cagnolino al
        guinzaglio.
    Snails can’t fly: Le lumache non volano
    ? >-
      “I have just remembered something,” says the snail. “Snails can’t fly.” Down you go! The fields get bigger. The
      cows get bigger. One of them puts on a helmet.
    : >-
        «Mi è appena venuta in mente una cosa», dice la lumaca. «Le lumache non volano.» E giù! I prati diventano più
        grandi. Le mucche diventano più grandi. Una si mette il casco.
    Make a parachute: Facciamo un paracadute
    Does it open?: Si apre?
    ? >-
      FWUMP! You float down like a dandelion seed, right beside the bus stop. The cows hold up cards. Ten out of ten!
    : >-
        FLOP! Scendete come un soffione, proprio accanto alla fermata. Le mucche alzano le palette. Dieci e lode!
    ? >-
      SPLUT! You land in a haystack. It takes ages to find everybody. You do find a needle. Yawn!
    : >-
        SPLAT! Finite in un pagliaio. Ci vuole un secolo a ritrovare tutti. In compenso trovate un ago. Che sbadiglio!
    Hide in her shell, and bounce: Entriamo nel guscio, e rimbalziamo
    Do we all fit?: Ci stiamo tutti?
    ? >-
      It is lovely in here. She has a piano! Boing, boing, boing, and you roll up to the bus stop.
    : >-
        Che bello qui dentro. C’è anche un pianoforte! Boing, boing, boing, e rotolate fino alla fermata.
    The mole dentist: La talpa dentista
    ? >-
      You run so fast that you miss the path, and drop down a hole. BUMP! You land in a dentist’s chair. “Sprinkles!”
      gasps a mole in a white coat. “Nobody leaves until those teeth shine.” She has lost her glasses. She is talking
      to your knee.
    : >-
        Correte così forte che finite in un buco. BUM! Atterrate sulla poltrona di un dentista. «Zuccherini!» strilla
        una talpa in camice. «Di qui non esce nessuno, finché quei denti non brillano.» Ha perso gli occhiali. Sta
        parlando al vostro ginocchio.
    Find her glasses: Cerchiamo i suoi occhiali
    Can we spot them?: Riusciamo a vederli?
    ? >-
      They are on her head. “Goodness! You are not rabbits at all.” She gives you a sticker each, and opens the back
      door.
    : >-
        Li ha sulla testa. «Perbacco! Ma non siete conigli.» Vi dà un adesivo a testa, e apre la porta sul retro.
    ? >-
      She brushes your knees. She brushes your ears. She gets to your teeth in the end. Now you are minty all over.
      Yawn!
    : >-
        Vi spazzola le ginocchia. Vi spazzola le orecchie. Alla fine arriva ai denti. Ora sapete di menta dappertutto.
        Che sbadiglio!
    Give her our biggest smile: Facciamole un sorriso enorme
    ? >-
      TING! Even a mole can see that. “Lovely,” she tells the hat stand. “Off you go, through the school.”
    : >-
        TIN! Questo lo vede anche una talpa. «Bravissimi», dice all’attaccapanni. «Andate pure, passate dalla scuola.»
    Worm school: La scuola dei lombrichi
    ? >-
      The only way on is through a classroom. Today the worms are being letters. “You are late,” says the teacher.
      “Read this, and you may go.” Three worms make a D, an M and a U. They are in the wrong order! “It is our
      favourite dinner,” one whispers.
    : >-
        Per andare avanti si passa da un’aula. Oggi i lombrichi fanno le lettere. «Siete in ritardo», dice la maestra.
        «Leggete qui, e potete andare.» Cinque lombrichi fanno G, O, F, A e N. Sono in disordine! «È la nostra cena
        preferita», sussurra uno.
    MUM!: FUNGO!
    ? >-
      “We do NOT eat our mums,” says the teacher. The D puts up his tail. “You forgot me,” he says. Try again.
    : >-
        «Quella non è una U», dice la maestra. La A alza la coda. «Vi siete scordati di me», dice. Riprovate.
    DRUM!: GONFIO!
    ? >-
      A very small worm tries to be the missing letter. He gets in a knot, and has to go to the nurse. Try again.
    : >-
        Un lombrichino prova a fare la lettera che manca. Si annoda, e deve andare in infermeria. Riprovate.
    MUD!: FANGO!
    ? >-
      “Yum!” shouts the whole class. You get a gold star, and a mud pie for later. You say thank you, and leave it
      behind a pot plant.
    : >-
        «Gnam!» grida tutta la classe. Vi danno una stellina, e una polpetta di fango per dopo. Ringraziate, e la
        lasciate dietro un vaso.
    The echo who answers back: L’eco che risponde a modo suo
    ? >-
      “Hello!” you call. “I am not saying that,” says the echo. “All day long I copy people. Nobody ever copies ME. Do
      it properly, and I will tell you where your cake went. Ready? Six sticky snails sell silly socks!”
    : >-
        «Ciao!» gridate. «Io non lo ripeto», dice l’eco. «Tutto il giorno a copiare gli altri. Nessuno copia mai ME.
        Fatelo bene, e vi dico dov’è andata la torta. Pronti? Tre torte storte trottano tra tre tristi trote!»
    Say it back, very fast: Ripetiamolo velocissimo
    Do our tongues keep up?: La lingua ci sta dietro?
    ? >-
      “Oh, that feels wonderful!” says the echo. “Wonderful, wonderful,” you say. She giggles, and shows you some
      steps. There are crumbs at the top!
    : >-
        «Oh, che meraviglia!» dice l’eco. «Iglia, iglia», fate voi. Lei ride, e vi mostra una scaletta. In cima ci
        sono le briciole!
    ? >-
      “Sick snicky stails smell…” The echo laughs so much that bits fall off the roof. Ow! One of the holes is a way
      out.
    : >-
        «Tre trote torte strot…» L’eco ride tanto che cadono pezzi di soffitto. Ahi! Da uno dei buchi si può uscire.
    Sing it back: Ripetiamolo cantando
    Is it in tune?: Siamo intonati?
    ? >-
      The echo joins in. So do the bats. It is the best song the cave has ever had. “Up the steps,” she sings, “and
      follow the crumbs!”
    : >-
        L’eco canta con voi. Anche i pipistrelli. È la canzone più bella mai sentita nella grotta. «Su per la
        scaletta», canta lei, «e seguite le briciole!»
    Twenty empty chairs: Venti sedie vuote
    ? >-
      Your friend puts you down in a garden. Here is a table as long as a street, with twenty empty chairs. A gnome is
      chasing paper hats. “She laid it all herself,” he puffs. “And now the wind is spoiling it!”
    : >-
        Il vostro amico vi posa in un giardino. C’è una tavola lunga come una strada, con venti sedie vuote. Uno gnomo
        rincorre dei cappellini di carta. «Ha apparecchiato tutto da sola», sbuffa. «E ora il vento rovina ogni cosa!»
    Catch the hats: Acchiappiamo i cappellini
    Do we get all twenty?: Li prendiamo tutti e venti?
    ? >-
      Each hat is as big as a tent. Under the last one is a very big letter. It asks you to a party! “Show that at the
      door,” says the gnome.
    : >-
        Ogni cappellino è grande come una tenda. Sotto l’ultimo c’è una lettera enorme. È un invito a una festa!
        «Mostratela alla porta», dice lo gnomo.
    ? >-
      A hat lands on top of you. Everything goes dark and pointy. You walk about in it until you fall in the jelly.
    : >-
        Un cappellino vi casca addosso. Diventa tutto buio e a punta. Ci camminate dentro, finché cadete nella
        gelatina.
    Ask the wind to stop: Chiediamo al vento di smettere
    Does he listen?: Ci ascolta?
    ? >-
      “Sorry,” says the wind. “I only wanted to come too.” He puts the hats back, and blows you a very big letter. It
      asks you to a party!
    : >-
        «Scusate», dice il vento. «Volevo solo venire anch’io.» Rimette a posto i cappellini, e vi soffia una lettera
        enorme. È un invito a una festa!
    The teddy in the roses: L’orsetto tra le rose
    ? >-
      Somebody has dropped a teddy in the roses. He is as big as a house, and one ear is hanging off. “She has looked
      for him all week,” says the gnome. “He would be the best present of all.”
    : >-
        Qualcuno ha perso un orsetto tra le rose. È grande come una casa, e ha un orecchio che penzola. «Lo cerca da
        una settimana», dice lo gnomo. «Sarebbe il regalo più bello di tutti.»
    Pull him out, all together: Tiriamolo fuori, tutti insieme
    Do the thorns let go?: Le spine lo lasciano andare?
    ? >-
      You pull. The gnome pulls you. Your big friend pulls the gnome. POP! You roll the teddy up the path, head over
      paws.
    : >-
        Voi tirate. Lo gnomo tira voi. Il vostro grosso amico tira lo gnomo. POP! Fate rotolare l’orsetto su per il
        vialetto.
    ? >-
      The teddy tips over, and gives you a very big cuddle. He is so soft. You wriggle out at last, with no present.
      Yawn!
    : >-
        L’orsetto si rovescia, e vi abbraccia forte forte. Com’è morbido. Alla fine sgusciate fuori, senza regalo. Che
        sbadiglio!
    Climb up, and mend his ear: Saliamo ad aggiustargli l’orecchio
    Does it stay on?: Resta attaccato?
    ? >-
      Good as new! The roses are so touched that they let him go. Your big friend carries him to the house.
    : >-
        Come nuovo! Le rose si commuovono, e lo lasciano andare. Il vostro grosso amico lo porta fino alla casa.
    The little green kite: Il piccolo aquilone verde
    ? >-
      “Is she tall?” asks the kite. You point at the house. It goes up and up. He is so happy that he loops the loop.
    : >-
        «È alta?» chiede l’aquilone. Gli indicate la casa, che non finisce più. È così felice che fa una capriola.
