game: arc
name: The Eraser Strikes!
description: >-
  Someone is rubbing out Halftone City, one page at a time. The famous heroes went first. That leaves you.
icon: city
options: { randomiser: scissors }

heroes:
  - name: Captain Anvil
    icon: barbarian
    background: Strong as ten men. Reads with one finger.
    characteristics:
      - { name: Physique, rank: 2 }
      - { name: Presence, rank: 1 }
      - { name: Intellect, rank: -1 }
      - { name: Iron jaw }
      - { name: Soft heart }
  - name: Zip
    icon: rogue
    background: The fastest courier in town. She has never finished a sente
    characteristics:
      - { name: Coordination, rank: 2 }
      - { name: Intellect, rank: 1 }
      - { name: Roller skates, rank: 1 }
      - { name: Impatient, rank: -1 }
  - name: Dr Footnote
    icon: inventor
    background: He has read every issue, and written in to correct most of them.
    characteristics:
      - { name: Intellect, rank: 2 }
      - { name: Physique, rank: -1 }
      - { name: Gadgets, rank: 1 }
      - { name: Collector }
  - name: Lola Scoop
    icon: detective
    background: Star reporter. Her only power is the next question.
    characteristics:
      - { name: Presence, rank: 2 }
      - { name: Coordination, rank: 1 }
      - { name: Press card, rank: 1 }
      - { name: Nosy }

npcs:
  - name: Smudge
    icon: slime
    importance: Goon
    characteristics: [{ name: Physique, rank: 1 }, { name: Intellect, rank: -1 }]
  - name: The Blot
    icon: golem
    importance: Ordinary
    characteristics: [{ name: Physique, rank: 1 }, { name: Runny }]
  - name: The Archivist
    icon: owl
    importance: Ordinary
    characteristics: [{ name: Intellect, rank: 1 }, { name: Stickler }]
  - name: The Cat
    icon: cat
    importance: Ordinary
    characteristics: [{ name: Coordination, rank: 1 }, { name: Three dimensions, rank: 1 }]
  - name: The Editor
    icon: gentleman
    importance: Ordinary
    characteristics: [{ name: Presence, rank: 1 }, { name: Stickler }]
  - name: Sea monkey
    icon: eel
    importance: Ordinary
    characteristics: [{ name: Presence, rank: 1 }, { name: Physique, rank: -1 }]
  - name: The Sheriff
    icon: gunner
    importance: Ordinary
    characteristics: [{ name: Coordination, rank: 1 }, { name: Stickler }]
  - name: Corporal Bonkers
    icon: dog
    importance: Ordinary
    characteristics: [{ name: Presence, rank: 1 }, { name: Stickler }]
  - name: First draft
    icon: ghost
    importance: Ordinary
    characteristics: [{ name: Coordination, rank: 1 }, { name: Old grudge }]
  - name: The Great Smudge
    icon: slime
    importance: Major
    characteristics: [{ name: Physique, rank: 1 }, { name: Intellect, rank: -1 }]
  - name: The Eraser
    icon: stranger
    importance: Major
    characteristics: [{ name: Coordination, rank: 1 }, { name: Old grudge, rank: 1 }]

counters:
  - { id: blank, name: Pages erased, max: 6, isPublic: true }

scenes:
  - id: cover
    name: Issue 500!
    icon: city
    description: >-
      **HALFTONE CITY, 9 A.M.** The town hall is gone. Not ruined: *gone*, with a few pink crumbs where it stood. So are
      the Mighty Seven. Who is left to save the day? Nobody but the back-up feature!
    notes: >-
      The Eraser is Kid Pencil, a sidekick who was cut from the first issue. Failures add to Pages erased, and the
      sixth ends the story. Heroes who learn his name can offer to ink him.
    hints:
      - { control: choices, text: This comic goes where you send it. Tap a choice. }
    choices:
      - { text: "Start on page one, and learn to play", effects: [{ goTo: tram }] }
      - { text: Skip to the action, effects: [{ goTo: hall }] }

  - id: tram
    name: End of the line!
    icon: train
    description: >-
      **DING DING DING!** The number 9 tram hurtles towards Memorial Bridge. Since breakfast, there has been only half
      of Memorial Bridge.
    hints:
      - control: choices
        when: { not: { flag: done } }
        text: >-
          There are no dice. A hero adds up what helps, and must reach the difficulty. So “2 against 2” is just enough.
      - control: showSign
        text: Now for luck! Scissors, stone or paper? Win, and you get +1. Lose, and the difficulty does.
    choices:
      - text: Stand in front of it
        when: { not: { flag: done } }
        test: { text: This is your stop!, helps: [Physique], difficulty: 2 }
        success: &tramStopped
          - narrate: >-
              **SKREEEEE!** The tram stops with one wheel over nothing at all. Forty passengers cheer. One asks who you
              are.
          - setFlag: done
        failure: &tramFallen
          - narrate: >-
              **SPLOOSH!** Luckily, the river has not been erased yet. A failure is never the end: it only takes the
              story somewhere wetter.
          - setFlag: done
      - text: Leap aboard and pull the brake
        when: { not: { flag: done } }
        test: { text: "Coming through, mind your—", helps: [Coordination], difficulty: 2 }
        success: *tramStopped
        failure: *tramFallen
      - text: Short out the overhead wire
        when: { not: { flag: done } }
        test: { text: As seen in issue 212!, helps: [Intellect], difficulty: 2 }
        success: *tramStopped
        failure: *tramFallen
      - text: Yell at the driver
        when: { not: { flag: done } }
        test: { text: You’re about to be the headline!, helps: [Presence], difficulty: 2 }
        success: *tramStopped
        failure: *tramFallen
      - text: Turn the page
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: alley }]

  - id: alley
    name: A grubby clue!
    icon: cellar
    description: >-
      **MEANWHILE, ONE ALLEY LATER…** The pink crumbs lead to a small grey Smudge, who is rubbing out a dustbin.
    npcs: [{ character: Smudge, hidden: false }]
    hints:
      - control: choices
        when: { not: { flag: done } }
        text: >-
          A success leaves its mark. An opening makes a foe easier by 1. A wound makes all you try harder by 1.
      - control: declare
        when: { flag: done }
        text: >-
          You can also draw panels of your own: say what you try, and tick up to two things that help. Only a choice
          moves the story on.
    choices:
      - text: Loom over it
        when: { not: { flag: done } }
        test:
          {
            text: "Talk, or I fetch the soap.",
            helps: [Presence, Physique],
            difficulty: 2,
            target: Smudge,
            aim: Scare off,
          }
        success: &smudgeTalks
          - narrate: “The boss is on the roof of the Daily Bulletin!” it squeaks. “He’s going to do the *sky* next!”
          - setFlag: done
        failure: &smudgeFlees
          - narrate: >-
              It slips down a drain. No matter. High above the Daily Bulletin, a corner of the sky has just gone white.
          - setFlag: done
      - text: Find its weak spot
        when: { not: { flag: done } }
        test:
          {
            text: Is that… a damp sponge?,
            helps: [Intellect, Coordination],
            difficulty: 2,
            target: Smudge,
            opening: Washable,
          }
        success: *smudgeTalks
        failure: *smudgeFlees
      - { text: Turn the page, when: { flag: done }, effects: [{ clearFlag: done }, { goTo: hall }] }

  - id: hall
    name: The empty hall!
    icon: castle
    description: >-
      **FIRST, EQUIPMENT!** In 499 issues, you have never been allowed past the lobby of the Mighty Seven. Today the
      door is open, because the doorman has been rubbed out from the hat down. Seven coffees are still warm. The
      trophy room is fading as you watch, and there is time to save one thing.
    choices:
      - text: Take Major Meteor’s spare cape
        effects:
          - narrate: >-
              It is red, waterproof, and the size of a mainsail. The label says: *Do not attempt to fly. Do not tumble
              dry.* You leave a receipt.
          - setFlag: cape
          - goTo: street
      - text: Take the Lasso of Continuity
        effects:
          - narrate: >-
              Whoever it catches must admit what really happened in earlier issues. No wonder the Seven kept it under
              glass.
          - setFlag: lasso
          - goTo: street
      - text: Take the petty cash
        effects:
          - narrate: >-
              The tin is marked *For emergencies and biscuits*. It holds one dollar and twenty-five cents. In a comic,
              that can buy a submarine.
          - setFlag: cash
          - goTo: street

  - id: street
    name: Nothing to stand on!
    icon: city
    description: >-
      **MAIN STREET, MINUTES LATER!** The Eraser has rubbed out the ground floor of the Hotel Splendid. The other
      nineteen floors have not noticed yet. In a comic, nothing falls until somebody looks down, and on the top
      balcony a small girl has just dropped her ice cream.
    factors: [{ name: Nineteen floors, value: 1 }]
    choices:
      - text: Be the ground floor
        when: { not: { flag: done } }
        test:
          text: Wipe your feet, please.
          helps: [Physique, Iron jaw]
          difficulty: 2
          factors: [{ name: Nineteen floors }]
        success:
          - narrate: >-
              **HNNNGH!** You hold it up until the guests have checked out. One tips you. “The one in pink asked the
              way to the Bulletin,” he says. “He said *please*.”
          - setFlag: done
        failure: &street1
          - narrate: >-
              **KRUNCH!** She looks. The hotel drops by exactly one floor, and nobody is hurt at all. The manager
              puts up his prices, since every room is now nearer the street.
          - setFlag: done
      - text: Keep everyone looking up
        when: { not: { flag: done } }
        test:
          text: Is it a bird? Is it a plane? Keep guessing!
          helps: [Presence, Press card]
          difficulty: 2
        success:
          - narrate: >-
              **OOOH!** Three hundred guests walk down the fire escape with their noses in the air. Then the hotel
              glances at its own feet, and sits down with a sigh.
          - setFlag: done
        failure: *street1
      - text: Spread the cape under it
        when: { all: [{ not: { flag: done } }, { flag: cape }] }
        effects:
          - narrate: >-
              **BOING!** The guests jump one by one, and some go round again. The label said nothing about
              trampolines. You shake out a bishop, and fold it up for later.
          - setFlag: done
      - text: Turn the page
        when: { flag: done }
        effects:
          - clearFlag: done
          - goTo: newsroom

  - id: newsroom
    name: Hold the front page!
    icon: stamp
    description: >-
      **THE DAILY BULLETIN, FORTIETH FLOOR!** Something is squeaking on the roof. The only stairs are behind the
      Editor, who has run this city for forty years, and once fired a hurricane. “Nobody goes up,” he barks. “There is
      no story. There is nobody up there. And if there is, it wasn’t my idea!”
    npcs: [{ character: The Editor, hidden: false }]
    choices:
      - text: Ask him what wasn’t his idea
        when: { not: { flag: done } }
        test:
          text: "Would you care to comment, chief?"
          helps: [Presence, Nosy]
          difficulty: 2
          target: The Editor
          opposing: { helps: [Presence] }
          condition: Sweating
        success: &editorTalks
          - narrate: >-
              **GULP!** “We were a page over,” he mutters. “It was the first issue. Somebody had to go, and he was the
              smallest.” He will say no more, but he hands you the key to the roof.
          - setFlag: done
        failure: &thrownOut
          - narrate: >-
              **“OUT!”** The shout blows you through the window. There is a drainpipe, and you meet most of it with
              your face. But it does go up.
          - harm: 1
          - setFlag: done
      - text: Throw the Lasso of Continuity
        when: { all: [{ not: { flag: done } }, { flag: lasso }] }
        test:
          text: "Previously, in this comic…"
          helps: [Coordination, Intellect]
          difficulty: 1
          target: The Editor
          opposing: { helps: [Stickler] }
          condition: Tied up
        success: *editorTalks
        failure: *thrownOut
      - text: "Move him, desk and all"
        when: { not: { flag: done } }
        test:
          text: "Where would you like it, sir?"
          helps: [Physique, Presence]
          difficulty: 2
          target: The Editor
          opposing: { helps: [Stickler] }
          condition: In the lift
        success:
          - narrate: "**DING!** “Going down,” says the lift. You can hear him firing you as far as the twelfth floor."
          - setFlag: done
        failure: *thrownOut
      - text: Up to the roof
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: roof }]

  - id: roof
    name: Enter the Eraser!
    icon: tower
    description: >-
      **HIGH ABOVE THE CITY!** A figure in a long pink coat wipes away a cloud. Beside him heaves three tons of spilt
      ink. Six blank pages, and this comic is cancelled!
    npcs: [{ character: The Eraser, hidden: false }, { character: The Blot, hidden: false }]
    triggers:
      - on: enter
        effects:
          - command:
              {
                type: declare,
                who: The Eraser,
                text: "Five hundred issues, and nobody asked where I went! Blot, get them!",
              }
          - command: { type: decree, panel: The Eraser, verdict: mustSucceed }
    choices:
      - text: Punch the Blot
        when: { not: { flag: done } }
        test:
          {
            text: Time to dot your eye!,
            helps: [Physique, Iron jaw],
            difficulty: 2,
            target: The Blot,
            opposing: { helps: [Physique] },
            condition: Splattered,
          }
        success:
          - narrate: >-
              **KA-SPLAT!** It rains ink for three streets. You save a bottleful. The Eraser snarls, rubs a hole in the
              edge of the panel, and steps *out*.
          - setFlag: ink
          - setFlag: done
        failure: &roofLost
          - narrate: >-
              **GLOOP!** When you can see again, the harbour is blank paper. The Eraser has rubbed a hole in the edge of
              the panel, and stepped *out*.
          - harm: 1
          - changeCounter: blank
          - setFlag: done
      - text: Soak it up with the morning edition
        when: { not: { flag: done } }
        test:
          {
            text: Start the presses!,
            helps: [Presence, Press card],
            difficulty: 2,
            target: The Blot,
            opposing: { helps: [Runny] },
            condition: Published,
          }
        success:
          - narrate: >-
              **SHLUP!** The Blot is now 80,000 copies, and one spare bottle. The Eraser snarls, rubs a hole in the edge
              of the panel, and steps *out*.
          - setFlag: ink
          - setFlag: done
        failure: *roofLost
      - text: Dodge it, and go for his mask
        when: { not: { flag: done } }
        test:
          {
            text: Let’s see who you really—,
            helps: [Coordination, Roller skates],
            difficulty: 1,
            target: The Eraser,
            opposing: { helps: [Coordination] },
            condition: Unmasked,
          }
        success:
          - narrate: >-
              **RRRIP!** Under the mask is a child’s face, in faint grey pencil. “Don’t look!” He rubs a hole in the
              edge of the panel, and steps *out*.
          - setFlag: face
          - setFlag: done
        failure: *roofLost
      - { text: Follow him through the hole, when: { flag: done }, effects: [{ clearFlag: done }, { goTo: gutter }] }

  - id: gutter
    name: Between the panels!
    icon: bridge
    description: >-
      **THE GUTTER!** The white gap where everything happens that nobody draws. Here are all your meals, and all your
      sleep. A wind is rising. Someone is turning the page!
    factors: [{ name: Turning page, value: 1 }]
    choices:
      - text: Hang on to a staple
        when: { not: { flag: done } }
        test:
          {
            text: Everybody grab my cape!,
            helps: [Physique, Iron jaw],
            difficulty: 2,
            factors: [{ name: Turning page }],
          }
        success: &gutterCrossed
          - narrate: "**FWUMP!** The page lands, and so do you. The pink crumbs lead to a door marked QUIET."
          - setFlag: done
        failure: &gutterLost
          - narrate: >-
              **WHOOSH!** You are blown into an advertisement for X-ray spectacles. By the time you climb out, the park
              is gone.
          - changeCounter: blank
          - setFlag: done
      - text: Fly a speech balloon
        when: { not: { flag: done } }
        test:
          {
            text: "If I keep talking, it will hold us all, and furthermore…",
            helps: [Intellect, Gadgets],
            difficulty: 2,
            factors: [{ name: Turning page }],
          }
        success: *gutterCrossed
        failure: *gutterLost
      - text: Stop for one of those meals
        when: { not: { flag: done } }
        effects:
          - narrate: >-
              Your first lunch in 500 issues! You feel wonderful. Somewhere, with a squeak, the zoo disappears.
          - { heal: 2, who: all }
          - changeCounter: blank
          - setFlag: done
      - { text: Turn the page, when: { flag: done }, effects: [{ clearFlag: done }, { goTo: warehouse }] }

  - id: warehouse
    name: The noise warehouse!
    icon: bomb
    description: >-
      **BEHIND THE SCENES!** Here hangs every POW and ZAP that the comic has ever used. The Eraser has cut one rope on
      his way through. A four-ton KABOOM is swinging at your heads. It would be safer to stop it than to keep it.
    factors:
      - name: Four tons
        value: 1
    choices:
      - text: "Catch it, and keep it"
        when: { not: { flag: done } }
        test:
          text: Come to Papa!
          helps: [Physique, Iron jaw]
          difficulty: 2
          factors: [{ name: Four tons }]
        success: &kaboomKept
          - narrate: >-
              **…KA?** You fold it up small, still fizzing. It may come in handy if anyone needs waking.
          - setFlag: kaboom
          - setFlag: done
        failure: &kaboomLost
          - narrate: >-
              **KABOOM!** Well, it would. Your ears ring so loudly that nobody hears the library being erased.
          - changeCounter: blank
          - setFlag: done
      - text: "Defuse it, and keep it"
        when: { not: { flag: done } }
        test:
          text: Always cut the second O.
          helps: [Intellect, Gadgets]
          difficulty: 2
          factors: [{ name: Four tons }]
        success: *kaboomKept
        failure: *kaboomLost
      - text: Just snatch off the K
        when: { not: { flag: done } }
        test:
          text: I’ll be having tha—
          helps: [Coordination, Roller skates]
          difficulty: 2
        success:
          - narrate: "**ABOOM.** It is so embarrassed that it slinks off."
          - setFlag: done
        failure: *kaboomLost
      - text: Turn the page
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: colours }]

  - id: colours
    name: The colour works!
    icon: potion
    description: >-
      **FOUR GREAT VATS** feed every page: cyan, magenta, yellow and black. The Eraser has opened all the taps, and
      the city is going pale. You could shut them off. But the black vat holds real, permanent ink, the kind that
      makes a drawing last, and it is nearly empty.
    factors: [{ name: Wet paint, value: 1 }]
    choices:
      - text: Wrench the taps shut
        when: { not: { flag: done } }
        test:
          text: Righty tighty… which one is right?
          helps: [Physique, Iron jaw]
          difficulty: 2
        success:
          - narrate: >-
              **SKRONK!** The colour comes back to the city’s cheeks. On the rim of the black vat you find a small
              handprint. He tried to climb in, and could not reach.
          - &pageRestored { changeCounter: blank, amount: -1, when: { counter: blank } }
          - setFlag: done
        failure: &colours1
          - narrate: >-
              **SPLURGE!** You come out a colour that has no name, two millimetres to the left of your own outlines.
              It stings. The taps clog by themselves, on what used to be your dignity.
          - harm: 1
          - setFlag: done
      - text: Dive for the last of the black
        when: { not: { flag: done } }
        test:
          text: Hold my skates, I’m going i—
          helps: [Coordination, Intellect]
          difficulty: 2
          factors: [{ name: Wet paint }]
        success:
          - narrate: >-
              **GLUG!** One bottle, filled from the very last drop. You kick the taps shut on the way out. Whoever is
              drawn with this can never be rubbed out again.
          - setFlag: ink
          - setFlag: done
        failure: *colours1
      - text: Turn the page
        when: { flag: done }
        effects:
          - clearFlag: done
          - goTo: adverts

  - id: adverts
    name: A word from our sponsors!
    icon: coins
    description: >-
      **AMAZE YOUR FRIENDS!** The trail runs through the advertisements. You wade past itching powder and a course in
      hypnotism, and come to a castle in a goldfish bowl. Its king has a crown, a tail and a trident. “None shall
      pass,” he says, “without making a purchase. Allow six weeks for delivery.”
    npcs: [{ character: Sea monkey, hidden: false }]
    choices:
      - text: Spend the petty cash
        when: { all: [{ not: { flag: done } }, { flag: cash }] }
        effects:
          - narrate: >-
              **KA-CHING!** No one has ever bought anything before. The king weeps, and throws in the body-building
              course. Seven seconds later, you all feel like new.
          - { heal: 2, who: all }
          - setFlag: done
      - text: Read him the small print
        when: { not: { flag: done } }
        test:
          text: "It says here: “Picture does not show actual product.”"
          helps: [Intellect, Collector]
          difficulty: 2
          target: Sea monkey
          opposing: { helps: [Presence] }
          condition: Actual size
        success:
          - narrate: >-
              **PLIP!** The crown falls through the place where he was. A very small shrimp looks at you
              reproachfully, and waves you through.
          - setFlag: done
        failure: &prodded
          - narrate: >-
              **YOWCH!** The trident, at least, is exactly as advertised. You leave by way of the itching powder.
          - harm: 1
          - setFlag: done
      - text: Sell him something instead
        when: { not: { flag: done } }
        test:
          text: "Your Majesty, have you considered a subscription?"
          helps: [Presence, Press card]
          difficulty: 2
          target: Sea monkey
          opposing: { helps: [Presence] }
          condition: Subscribed
        success:
          - narrate: >-
              **SOLD!** He signs for ten years, with the free binder. He is still reading the terms as you stroll
              across his drawbridge.
          - setFlag: done
        failure: *prodded
      - text: Follow the sound of hooves
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: western }]
      - text: Follow the sound of sighing
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: romance }]

  - id: western
    name: "Wrong comic, stranger!"
    icon: horse
    description: >-
      **HIGH NOON, IN THE NEXT COMIC ON THE RACK!** The Eraser has been through here, and half the saloon is missing.
      So is half the Sheriff’s moustache. “Last fellow in a fancy costume did this,” he drawls. “I reckon you’ll do
      instead. On the count of three, stranger. Draw.”
    npcs: [{ character: The Sheriff, hidden: false }]
    choices:
      - text: Be quicker than he is
        when: { not: { flag: done } }
        test:
          text: "One, two, thr—"
          helps: [Coordination, Roller skates]
          difficulty: 2
          target: The Sheriff
          opposing: { helps: [Coordination] }
          aim: Disarm
        success:
          - narrate: >-
              **ZIP!** He is pointing a banana at you. He looks at it for a long time. “He went thataway,” he says at
              last, and peels it.
          - setFlag: done
        failure: &shotHat
          - narrate: >-
              **BLAM!** This is a family comic, so he only hits the sign above your head. The sign hits you. You are
              run out of town, luckily in the right direction.
          - harm: 1
          - setFlag: done
      - text: "Draw, with a pencil: half a moustache"
        when: { not: { flag: done } }
        test:
          text: Hold still. I am going by issue 88.
          helps: [Intellect, Gadgets]
          difficulty: 2
          target: The Sheriff
          opposing: { helps: [Stickler] }
          condition: Symmetrical
        success:
          - narrate: >-
              **TWIRL!** He admires himself in the horse trough. “That fellow in pink weren’t no outlaw,” he says. “He
              was crying. Sounded about nine years old.”
          - setFlag: face
          - setFlag: done
        failure: *shotHat
      - text: Turn the page
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: funnies }]

  - id: romance
    name: "Wrong comic, darling!"
    icon: heart
    description: >-
      **MEANWHILE, IN THE NEXT COMIC ON THE RACK…** Nurse Valerie has been about to kiss Brad since 1961, and the
      Eraser has just rubbed out Brad. “It doesn’t matter,” she sobs. “I never liked him!” Her tears are already up to
      your belts, and the only door opens inwards.
    factors:
      - name: Flood of tears
        value: 1
    choices:
      - text: Give her a shoulder to cry on
        when: { not: { flag: done } }
        test:
          text: "There, there. Take the left one, it’s drier."
          helps: [Physique, Soft heart]
          difficulty: 2
          factors: [{ name: Flood of tears }]
        success:
          - narrate: >-
              **SNIFF!** In sixty years, nobody has let her finish a thought. She decides to become a surgeon, and
              practises on you. It helps a great deal.
          - { heal: 1, who: all }
          - setFlag: done
        failure: &washedOut
          - narrate: >-
              **BWAAAH!** You have said the wrong thing. The wall gives way, and you are washed down three flights of
              stairs and out of the story.
          - harm: 1
          - setFlag: done
      - text: Get her side of the story
        when: { not: { flag: done } }
        test:
          text: And how did that make you feel?
          helps: [Presence, Nosy]
          difficulty: 2
          factors: [{ name: Flood of tears }]
        success:
          - narrate: >-
              **“WELL!”** She is far too busy talking to cry. “And that dreadful person in pink was standing on a box!
              Under that coat, he’s no bigger than my nephew.”
          - setFlag: face
          - setFlag: done
        failure: *washedOut
      - text: Turn the page
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: funnies }]

  - id: funnies
    name: The funny pages!
    icon: dog
    description: >-
      **THREE PANELS, EVERY DAY, FOR EVER!** Corporal Bonkers is a dog in a hat. He walks in, he sees a banana skin,
      he falls over. But the Eraser has taken his third panel, and he has been in mid-air since Tuesday. “Nobody
      leaves,” he says grimly, upside down, “until I get a punchline.”
    npcs: [{ character: Corporal Bonkers, hidden: false }]
    choices:
      - text: Write him a better joke
        when: { not: { flag: done } }
        test:
          text: Technically, the banana is a berry.
          helps: [Intellect, Collector]
          difficulty: 2
          target: Corporal Bonkers
          opposing: { helps: [Stickler] }
          condition: Amused
        success:
          - narrate: >-
              **HA!** He lands on his feet for the first time in 12,000 strips. “The kid used to read me,” he says.
              “Never laughed. Just liked that I came back every day.”
          - { heal: 2, who: all }
          - setFlag: done
        failure: &funnies1
          - narrate: >-
              **…** A tumbleweed rolls in from the Western. Then a piano falls on you, because something has to.
              “That’ll do,” says the dog, and points to the exit.
          - harm: 1
          - setFlag: done
      - text: Take the fall for him
        when: { not: { flag: done } }
        test:
          text: Stand back. I was born for this.
          helps: [Physique, Iron jaw]
          difficulty: 2
          target: Corporal Bonkers
          condition: Upstaged
        success:
          - narrate: >-
              **WHOOPS-A-DAISY!** Two somersaults, a bucket and a ring of little birds. The dog takes off his hat.
              “Forty years,” he whispers, “and I never thought of the bucket.”
          - { heal: 2, who: all }
          - setFlag: done
        failure: *funnies1
      - text: Turn the page
        when: { flag: done }
        effects:
          - clearFlag: done
          - goTo: puzzle

  - id: puzzle
    name: Fun for a rainy day!
    icon: key
    description: >-
      **THE PUZZLE PAGE!** No muscles will help you here. There are three doors, each with a sign. The red door says:
      *He went this way.* The yellow door says: *He did not go this way.* The blue door says: *He did not take the red
      door.* Above them, in cheerful letters: **Only one sign is true!**
    choices:
      - text: Open the red door
        when: { not: { flag: done } }
        effects: &wrongDoor
          - narrate: >-
              **WRONG!** You spend an hour joining dots, and the picture turns out to be the town square, being
              erased. The answer is printed upside down: yellow. Behind it, the crumbs go two ways.
          - changeCounter: blank
          - setFlag: done
      - text: Open the yellow door
        when: { not: { flag: done } }
        effects:
          - narrate: >-
              **CORRECT!** The red and blue signs disagree, so one of them is the true one. Then the yellow sign must
              be lying. You win a pencil case. Ahead, the crumbs go two ways.
          - setFlag: done
      - text: Open the blue door
        when: { not: { flag: done } }
        effects: *wrongDoor
      - { text: Go down to the back issues, when: { flag: done }, effects: [{ clearFlag: done }, { goTo: archive }] }
      - text: Cut through the letters page
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: letters }]

  - id: archive
    name: The secret origin!
    icon: book
    description: >-
      **LONG AGO, IN FEWER COLOURS…** Everything here costs ten cents and smells of attic. An owl sits on the only copy
      of issue 1. “Mint condition,” she says. “No touching.”
    npcs: [{ character: The Archivist, hidden: false }]
    choices:
      - text: Challenge her to a quiz
        when: { not: { flag: done } }
        test:
          {
            text: Which issue misspelt “KAPOW”?,
            helps: [Intellect, Collector],
            difficulty: 2,
            target: The Archivist,
            opposing: { helps: [Intellect] },
            condition: Impressed,
          }
        success: &originFound
          - narrate: "**GASP!** There on page 3, under forty years of dust, is the truth."
          - &pageThree
            narrate: >-
              A boy in a paper cape waves from a rooftop. “Wait for me, fellows! It’s **Kid Pencil**!” He was never
              inked. In the margin, the editor has written: *Lose the kid.*
          - setFlag: origin
          - setFlag: done
        failure: &originLate
          - narrate: >-
              She makes you fill in a form. In triplicate. You get your look at page 3, but the whole East Side is
              erased while you wait.
          - *pageThree
          - setFlag: origin
          - changeCounter: blank
          - setFlag: done
      - text: Read it over her shoulder
        when: { not: { flag: done } }
        test:
          {
            text: What lovely feathers! Do turn round.,
            helps: [Presence, Nosy],
            difficulty: 2,
            target: The Archivist,
            opposing: { helps: [Stickler] },
            condition: Distracted,
          }
        success: *originFound
        failure: *originLate
      - &toSpread { text: Turn the page, when: { flag: done }, effects: [{ clearFlag: done }, { goTo: spread }] }

  - id: letters
    name: "You write, we read!"
    icon: letter
    description: >-
      **THE LETTERS PAGE!** The readers’ letters stand in tall grey columns, all shouting. Most want to know what
      *you* are doing in their comic. One, at the very bottom, is old and small and written in crayon.
    factors:
      - name: Forty years of post
        value: 1
    choices:
      - text: Win the readers over
        when: { not: { flag: done } }
        test:
          text: "Dear Furious of Pinner, how right you are…"
          helps: [Presence, Press card]
          difficulty: 2
          factors: [{ name: Forty years of post }]
        success:
          - narrate: >-
              **HOORAY!** By the ninth reply you have a fan club. It sets about colouring the city back in, mostly
              inside the lines.
          - *pageRestored
          - setFlag: done
        failure: &lettersLost
          - narrate: >-
              **FLUMP!** The columns come down on you. Every letter is about a mistake in issue 212. Meanwhile, the
              station goes.
          - changeCounter: blank
          - setFlag: done
      - text: Pull out the one in crayon
        when: { not: { flag: done } }
        test:
          text: It’s just like the trick with the tablecl—
          helps: [Coordination, Intellect]
          difficulty: 2
          factors: [{ name: Forty years of post }]
        success:
          - narrate: >-
              “Dear Editor, where is **Kid Pencil**, the boy from issue 1? You never even inked him. He must be very
              cross. When I grow up I will be an artist, and put him back.”
          - setFlag: origin
          - setFlag: done
        failure: *lettersLost
      - *toSpread

  - id: spread
    name: The double-page spread!
    icon: slime
    description: >-
      **TOO BIG FOR ONE PANEL!** At the very middle of the comic, every Smudge that the Eraser ever left behind has
      rolled itself into one. It has a staple through each shoulder, and it fills both pages. “**HE SAYS GO HOME**,”
      it rumbles, “**WHILE YOU HAVE ONE.**” You could hit it now, or look for a weak spot first.
    npcs: [{ character: The Great Smudge, hidden: false }]
    choices:
      - text: Loosen its staples
        once: true
        when: { not: { flag: done } }
        test:
          text: These were never meant to bear a load.
          helps: [Intellect, Gadgets]
          difficulty: 1
          target: The Great Smudge
          opening: Unstapled
        success:
          - narrate: "**SPROING!** One shoulder sags to the bottom of the page. That will make it easier for everyone."
        failure: &swatted
          - narrate: "**SPLAT!** A grey hand the size of a bus shelter leaves you looking like a thumbprint."
          - harm: 1
      - text: Run rings round it
        once: true
        when: { not: { flag: done } }
        test:
          text: "Over here! No, over h—"
          helps: [Coordination, Roller skates]
          difficulty: 1
          target: The Great Smudge
          opening: Cross-eyed
        success:
          - narrate: "**WHIZZ!** Its left eye follows you onto the right-hand page, and cannot find the way back."
        failure: *swatted
      - text: Slam the comic shut on it
        when: { not: { flag: done } }
        test:
          text: Everybody lift on three!
          helps: [Physique, Iron jaw]
          difficulty: 1
          target: The Great Smudge
          opposing: { helps: [Physique] }
          condition: Pressed flat
        success:
          - narrate: >-
              **WHUMP!** When the pages open again, there is only a large grey butterfly shape. Dr Footnote says that
              it reminds him of his mother.
          - setFlag: done
        failure:
          - narrate: >-
              **BLORP!** It squeezes out at both ends, and pours over the cathedral. At least it is no longer in your
              way.
          - changeCounter: blank
          - setFlag: done
      - text: Turn the page
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: drafts }]

  - id: drafts
    name: Meet your first drafts!
    icon: ghost
    description: >-
      **ON THE BACK OF THE PAGE,** four scribbles are waiting. One has Captain Anvil’s chin, and a tail. One is Lola,
      as a horse. They are you, before the Artist changed her mind. “He has promised us your places,” says the horse.
      “Why should *you* be the ones who got finished?”
    npcs: [{ character: First draft, count: 4, hidden: false }]
    choices:
      - text: Study their construction lines
        when: { not: { flag: done } }
        once: true
        test:
          text: Why, you are all just circles!
          helps: [Intellect, Gadgets]
          difficulty: 2
          target: First draft
          opening: Loose end
        success:
          - narrate: >-
              **AHA!** Their leader was drawn without lifting the pencil, and the end of the line is trailing from his
              heel. He tries to stand on it.
        failure:
          - narrate: >-
              **POKE!** You lean in too close. The first Dr Footnote was a porcupine, and he has read the same books
              as you.
          - harm: 1
      - text: Unravel them
        when: { not: { flag: done } }
        test:
          text: Hold this end, I’ll be right ba—
          helps: [Coordination, Roller skates]
          difficulty: 2
          target: First draft
          opposing: { helps: [Coordination] }
          condition: Unravelled
        success:
          - narrate: >-
              **FWIIIP!** Nine laps later, they are a ball of grey wool. It glares at you. You put it somewhere
              comfortable, and try not to think how close you came to the tail.
          - setFlag: done
        failure: &drafts1
          - narrate: >-
              **SCRIBBLE SCRABBLE!** They know all your moves, including the ones that were dropped. By the time you
              have sorted out whose legs are whose, the opera house has gone.
          - changeCounter: blank
          - setFlag: done
      - text: Offer them a comic of their own
        when: { not: { flag: done } }
        test:
          text: A horse reporter? I would read that.
          helps: [Presence, Press card]
          difficulty: 2
          target: First draft
          opposing: { helps: [Old grudge] }
          condition: Signed up
        success:
          - narrate: >-
              **NEIGH!** They are already arguing about the title. “Nobody ever offered before,” says the horse. “You
              might try that on the boss. It is all he really wants.”
          - setFlag: done
        failure: *drafts1
      - text: Turn the page
        when: { flag: done }
        effects:
          - clearFlag: done
          - goTo: thoughts

  - id: thoughts
    name: What he was thinking!
    icon: smoke
    description: >-
      **A TRAIL OF LITTLE BUBBLES** leads up to a cloud. The Eraser has dropped a thought balloon, and it is still
      warm. Inside, very small, is a rooftop. Seven heroes fly away from it, again and again, and someone in a paper
      cape runs after them as far as the edge. The balloon is starting to drift off.
    factors:
      - name: Private
        value: 1
    triggers:
      - &cancelled
        on: condition
        when: { counter: blank, atLeast: 6 }
        effects:
          - narrate: "**SQUEAK. SQUEAK.** There go the streets. There go your boots. There goes this capt"
          - { end: This page intentionally left blank, outcome: bad }
    choices:
      - text: "Climb in, and stand beside him"
        when: { not: { flag: done } }
        test:
          text: "They never wait for us, either."
          helps: [Presence, Soft heart, Nosy]
          difficulty: 2
          factors: [{ name: Private }]
        success:
          - narrate: >-
              The small figure stops running. He doesn’t look round, but he moves over to make room. Far ahead, for
              the first time today, the squeaking stops for a moment.
          - setFlag: doubt
          - setFlag: done
        failure: &thoughtLost
          - narrate: >-
              **POP!** “That was PRIVATE!” howls a voice, several pages on. He takes it out on the football ground.
          - changeCounter: blank
          - setFlag: done
      - text: Read the name on the paper cape
        when: { all: [{ not: { flag: done } }, { not: { flag: origin } }] }
        test:
          text: Where did I put my stronger glasses?
          helps: [Intellect, Gadgets]
          difficulty: 2
          factors: [{ name: Private }]
        success:
          - narrate: >-
              Somebody’s mother has sewn a tape into the collar. It says: **Kid Pencil**. *If lost, please return to
              issue 1.*
          - setFlag: origin
          - setFlag: done
        failure: *thoughtLost
      - text: Let it go
        when: { not: { flag: done } }
        effects:
          - narrate: >-
              Some things are none of a hero’s business. You watch it float over the page number, and nobody makes a
              joke for a whole panel.
          - setFlag: done
      - text: Turn the page
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: caption }]

  - id: caption
    name: The narrator gives up!
    icon: book
    description: >-
      **MEANWHILE…** No. Sorry. I can’t. I am the yellow box in the corner, and I have said “meanwhile” for 500
      issues. I was there on that rooftop. I said, “And so our heroes flew home,” and I never mentioned him. Now I am
      next, and I am not describing another thing. You can stay here in the dark.
    factors: [{ name: No description, value: 1 }]
    choices:
      - text: Tell the narrator that it’s not too late
        when: { not: { flag: done } }
        test:
          text: You can still mention him. Go on.
          helps: [Presence, Soft heart]
          difficulty: 2
        success:
          - narrate: >-
              **AHEM.** And so our heroes flew home, *except one*, who was the bravest, and had to walk. There. Forty
              years I have been holding that in. Thank you. The stairs are on your left.
          - *pageRestored
          - setFlag: done
        failure: &caption1
          - narrate: >-
              **THUD. BUMP. CLATTER.** Those were some stairs. I would have mentioned them, if I were speaking to you.
              Oh, very well. *Bruised but undaunted*, they went on.
          - harm: 1
          - setFlag: done
      - text: Narrate it yourselves
        when: { not: { flag: done } }
        test:
          text: Suddenly, there was a convenient door!
          helps: [Intellect, Collector]
          difficulty: 2
          factors: [{ name: No description }]
        success:
          - narrate: >-
              **CREAK!** So there was. *And a hot bath, and sandwiches,* you add. Now look here, that is not how it is
              done. Give me that. Refreshed, and rather smug, our heroes went on.
          - { heal: 2, who: all }
          - setFlag: done
        failure: *caption1
      - text: Turn the page
        when: { flag: done }
        effects:
          - clearFlag: done
          - goTo: crumbs

  - id: crumbs
    name: Where the crumbs go!
    icon: mountain
    description: >-
      **THE FOOT OF THE PAGE!** All that is erased ends up here, in pink drifts. Out of one stick seven pairs of
      famous boots. “Stand back, citizens,” says a muffled voice. “We have this under control.”
    factors:
      - name: Deep drifts
        value: 1
    triggers: [*cancelled]
    choices:
      - text: Dig out the Mighty Seven
        when: { not: { flag: done } }
        test:
          text: I have all your lunch boxes!
          helps: [Physique, Soft heart]
          difficulty: 2
          factors: [{ name: Deep drifts }]
        success:
          - narrate: >-
              **PLOP! PLOP! PLOP!** They are only outlines now, but they can still strike a pose. On the last page
              they will be right behind you. Well behind.
          - setFlag: seven
          - setFlag: done
        failure: &sneeze
          - narrate: >-
              **ATCHOO!** Crumbs everywhere. By the time they settle, there is a fresh heap. It used to be the museum.
          - changeCounter: blank
          - setFlag: done
      - text: Piece a page back together
        when: { all: [{ not: { flag: done } }, { counter: blank }] }
        test:
          text: Corners first. Then the sky.
          helps: [Intellect, Collector]
          difficulty: 2
          factors: [{ name: Deep drifts }]
        success:
          - narrate: "**TA-DAA!** A whole district is back. It has one more fountain than before, and nobody complains."
          - *pageRestored
          - setFlag: done
        failure: *sneeze
      - text: "Ask for a pep talk, and rest"
        when: { not: { flag: done } }
        effects:
          - narrate: >-
              The boots tell you that the real power was inside you all along. It is nonsense, and you feel much
              better.
          - { heal: 2, who: all }
          - setFlag: done
      - text: Climb off the paper
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: desk }]

  - id: desk
    name: The world beyond!
    icon: coffee
    description: >-
      **A DESK, 3 A.M.** You are five centimetres tall, and flat. The Artist snores like weather. Between you and the
      Eraser lie a lake of coffee and two enormous green eyes.
    npcs: [{ character: The Cat, hidden: false }]
    triggers:
      - on: enter
        effects:
          - command: { type: declare, who: The Cat, text: Mrrrp? }
          - command: { type: decree, panel: The Cat, verdict: trivial }
      - *cancelled
    choices:
      - text: Outrun the cat
        when: { not: { flag: done } }
        test:
          {
            text: "Here, kitty, kitty, ki—",
            helps: [Coordination, Roller skates],
            difficulty: 2,
            target: The Cat,
            opposing: { helps: [Coordination] },
            condition: Dizzy,
          }
        success: &catPassed
          - narrate: >-
              **THUMP!** The cat leaves the desk, and pretends that it meant to. That leaves only the coffee.
          - setFlag: done
        failure: &catWins
          - narrate: >-
              **BAP!** You are batted under the lamp, and sat on. From beneath the cat, you hear another page go.
          - harm: 1
          - changeCounter: blank
          - setFlag: done
      - text: Scratch it behind the ear
        when: { not: { flag: done } }
        test:
          {
            text: Who’s a good monster?,
            helps: [Physique, Soft heart],
            difficulty: 2,
            target: The Cat,
            opposing: { helps: [Three dimensions] },
            condition: Purring,
          }
        success: *catPassed
        failure: *catWins
      - text: Turn sideways, and vanish
        when: { not: { flag: done } }
        test:
          {
            text: We have no thickness. Use it!,
            helps: [Intellect],
            difficulty: 2,
            target: The Cat,
            opposing: { helps: [Three dimensions] },
            condition: Baffled,
          }
        success: *catPassed
        failure: *catWins
      - { text: Turn the page, when: { flag: done }, effects: [{ clearFlag: done }, { goTo: lake }] }

  - id: lake
    name: The bitter sea!
    icon: ship
    description: >-
      **IT HAS BEEN SPREADING SINCE MIDNIGHT!** The Artist’s mug lies on its side like a wrecked liner, and cold
      coffee stretches to the horizon. You are made of cheap paper. One splash, and you will be a stain with a
      catchphrase. On the far shore, under the lamp, lies the last page.
    factors:
      - name: Soggy
        value: 1
    triggers: [*cancelled]
    choices:
      - text: Sail across on Major Meteor’s cape
        when: { all: [{ not: { flag: done } }, { flag: cape }] }
        effects:
          - narrate: >-
              Waterproof, just as the label said. You cross in style, on the Artist’s snores. It is the first useful
              thing that Major Meteor has done all issue.
          - setFlag: done
      - text: Hop across the sugar lumps
        when: { not: { flag: done } }
        test:
          text: "Quick, before they diss—"
          helps: [Coordination, Roller skates]
          difficulty: 2
          factors: [{ name: Soggy }]
        success:
          - narrate: "**HUP! HUP! HUP!** The last lump melts under the last heel. You arrive dry, and slightly sweeter."
          - setFlag: done
        failure: &soaked
          - narrate: >-
              **SPLOT!** You have to hang from the lamp until you are dry. From up there, you get an excellent view of
              your own street being erased.
          - changeCounter: blank
          - setFlag: done
      - text: Push the ruler over it
        when: { not: { flag: done } }
        test:
          text: Thirty centimetres? I’ve lifted forty!
          helps: [Physique, Iron jaw]
          difficulty: 2
          factors: [{ name: Soggy }]
        success:
          - narrate: >-
              **KLAK!** It reaches, with two millimetres to spare. You march across in single file, feeling measured.
          - setFlag: done
        failure: *soaked
      - text: Turn to the last page
        when: { flag: done }
        effects: [{ clearFlag: done }, { goTo: finale }]

  - id: finale
    name: The last page!
    icon: feather
    description: >-
      **THIS IS IT!** The Eraser stands on the final panel. Every stroke has worn him smaller. A few more will finish
      the city, and him with it.
    npcs: [{ character: The Eraser, hidden: false }]
    triggers:
      - on: enter
        effects:
          - command: { type: declare, who: The Eraser, text: "If I can’t be in this story, NOBODY can!" }
          - command: { type: decree, panel: The Eraser, verdict: mustSucceed }
          - when: { flag: face }
            command: { type: addOpening, who: The Eraser, name: Only a child }
          - when: { flag: doubt }
            command: { type: addOpening, who: The Eraser, name: Second thoughts }
          - when: { flag: seven }
            command: { type: addOpening, who: The Eraser, name: Outnumbered }
      - *cancelled
    choices:
      - text: Knock him off the desk
        test:
          {
            text: Here’s where we draw the line!,
            helps: [Physique, Iron jaw],
            difficulty: 1,
            target: The Eraser,
            opposing: { helps: [Coordination] },
            condition: Binned,
          }
        success:
          - narrate: >-
              **KRAKA-POW!** He bounces twice, and lands in the bin. At dawn the Artist redraws the city, and puts you
              on the cover. But that night, among the crumpled paper, something squeaks…
          - end: To be continued!
        failure: &pageLost
          - narrate: "**SWOOSH!** He ducks, and sweeps his arm. Another page of home turns white!"
          - changeCounter: blank
      - text: Wake the Artist
        when: { not: { flag: kaboom } }
        test:
          {
            text: YOUR DEADLINE WAS YESTERDAY!,
            helps: [Presence, Press card],
            difficulty: 2,
            factors: [{ name: Heavy sleeper, value: 1 }],
          }
        success: &artistWoken
          - narrate: >-
              A hand the size of a district comes down, and picks him up. “So that’s where you went.” She works until
              dawn. The new city is even better, though everyone has slightly tired eyes.
          - end: Back to the drawing board!
        failure: &artistAsleep
          - narrate: "**ZZZZZ.** She turns her head, and sleeps on. Behind you, another page of home turns white!"
          - changeCounter: blank
      - text: Wake the Artist with the KABOOM
        when: { flag: kaboom }
        test:
          text: "Fingers in ears, everyone!"
          helps: [Intellect, Gadgets]
          difficulty: 1
          factors: [{ name: Heavy sleeper, value: 1 }]
        success: *artistWoken
        failure: *artistAsleep
      - text: Call him by his real name
        when: { all: [{ flag: origin }, { not: { flag: ink } }] }
        test:
          {
            text: "We waited for you, Kid Pencil.",
            helps: [Presence, Nosy],
            target: The Eraser,
            opposing: { helps: [Old grudge] },
            condition: Remembered,
          }
        success: &redeemed
          - narrate: >-
              The pink coat drops. “You… you read my page?” He knows every line that he rubbed out, and he draws them
              all back. Issue 501 has a new name on the cover. Yours is just under it.
          - end: Introducing Kid Pencil!
        failure: *pageLost
      - text: Offer to ink him, at last
        when: { all: [{ flag: origin }, { flag: ink }] }
        test:
          {
            text: "Hold still, Kid Pencil. This is permanent.",
            helps: [Presence, Coordination],
            target: The Eraser,
            condition: Inked,
          }
        success: *redeemed
        failure: *pageLost

translations:
  it:
    The Eraser Strikes!: La Gomma colpisce!
    ? >-
      Someone is rubbing out Halftone City, one page at a time. The famous heroes went first. That leaves you.
    : >-
        Qualcuno sta cancellando Città Retino, una pagina alla volta. Gli eroi famosi sono spariti per primi. Restate voi.
    Captain Anvil: Capitan Incudine
    Strong as ten men. Reads with one finger.: Forte come dieci uomini. Legge seguendo col dito.
    Physique: Fisico
    Presence: Presenza
    Intellect: Intelletto
    Iron jaw: Mascella di ferro
    Soft heart: Cuore tenero
    Zip: Saetta
    The fastest courier in town. She has never finished a sente: La fattorina più veloce della città. Non ha mai finito una fra
    Coordination: Coordinazione
    Roller skates: Pattini a rotelle
    Impatient: Impaziente
    Dr Footnote: Dottor Postilla
    He has read every issue, and written in to correct most of them.: >-
      Ha letto tutti i numeri, e ha scritto alla redazione per correggerli quasi tutti.
    Gadgets: Marchingegni
    Collector: Collezionista
    Lola Scoop: Lola Scoop
    Star reporter. Her only power is the next question.: Cronista di punta. Il suo unico potere è la prossima domanda.
    Press card: Tesserino stampa
    Nosy: Ficcanaso
    Smudge: Sbavatura
    Goon: Comparsa
    The Blot: La Macchia
    Ordinary: Comune
    Runny: Cola dappertutto
    The Archivist: L’Archivista
    Stickler: Pignoleria
    The Cat: Il Gatto
    Three dimensions: Tre dimensioni
    The Eraser: La Gomma
    Major: Di spicco
    Old grudge: Vecchio rancore
    Pages erased: Pagine cancellate
    Issue 500!: Numero 500!
    ? >-
      **HALFTONE CITY, 9 A.M.** The town hall is gone. Not ruined: *gone*, with a few pink crumbs where it stood. So are
      the Mighty Seven. Who is left to save the day? Nobody but the back-up feature!
    : >-
        **CITTÀ RETINO, ORE 9.** Il municipio non c’è più. Non è crollato: è *sparito*, e al suo posto restano briciole
        rosa. Spariti anche i Magnifici Sette. Chi salverà la città? Restano solo gli eroi della storia in appendice!
    ? >-
      The Eraser is Kid Pencil, a sidekick who was cut from the first issue. Failures add to Pages erased, and the
      sixth ends the story. Heroes who learn his name can offer to ink him.
    : >-
        La Gomma è Kid Matita, una spalla tagliata dal primo numero. I fallimenti aumentano le Pagine cancellate, e la
        sesta chiude la storia. Chi scopre il suo nome può offrirsi di inchiostrarlo.
    This comic goes where you send it. Tap a choice.: Questo fumetto va dove lo mandi tu. Tocca una scelta.
    Start on page one, and learn to play: Parti da pagina uno, e impara a giocare
    Skip to the action: Salta all’azione
    End of the line!: Fine della corsa!
    ? >-
      **DING DING DING!** The number 9 tram hurtles towards Memorial Bridge. Since breakfast, there has been only half
      of Memorial Bridge.
    : >-
        **DLEN DLEN DLEN!** Il tram numero 9 sfreccia verso il Ponte dei Caduti. Dall’ora di colazione, del Ponte dei
        Caduti resta solo metà.
    ? >-
      There are no dice. A hero adds up what helps, and must reach the difficulty. So “2 against 2” is just enough.
    : >-
        Niente dadi. L’eroe somma ciò che aiuta, e deve raggiungere la difficoltà. «2 contro 2» basta appena.
    Now for luck! Scissors, stone or paper? Win, and you get +1. Lose, and the difficulty does.: >-
      E ora la fortuna! Forbici, sasso o carta? Se vinci hai +1. Se perdi, il +1 va alla difficoltà.
    Stand in front of it: Piazzati davanti al tram
    This is your stop!: Capolinea, si scende!
    ? >-
      **SKREEEEE!** The tram stops with one wheel over nothing at all. Forty passengers cheer. One asks who you are.
    : >-
        **SKRIIIII!** Il tram si ferma con una ruota sul nulla. Quaranta passeggeri applaudono. Uno chiede chi siete.
    ? >-
      **SPLOOSH!** Luckily, the river has not been erased yet. A failure is never the end: it only takes the story
      somewhere wetter.
    : >-
        **SPLASH!** Per fortuna il fiume non è ancora stato cancellato. Un fallimento non è mai la fine: porta solo la
        storia in un posto più bagnato.
    Leap aboard and pull the brake: Salta a bordo e tira il freno
    Coming through, mind your—: Permesso, attenti ai—
    Short out the overhead wire: Manda in corto la linea aerea
    As seen in issue 212!: Come nel numero 212!
    Yell at the driver: Urla al tranviere
    You’re about to be the headline!: Sta per finire in prima pagina!
    Turn the page: Volta pagina
    A grubby clue!: Un indizio sudicio!
    ? >-
      **MEANWHILE, ONE ALLEY LATER…** The pink crumbs lead to a small grey Smudge, who is rubbing out a dustbin.
    : >-
        **INTANTO, UN VICOLO PIÙ IN LÀ…** Le briciole rosa portano a una piccola Sbavatura grigia, che sta cancellando un
        bidone.
    ? >-
      A success leaves its mark. An opening makes a foe easier by 1. A wound makes all you try harder by 1.
    : >-
        Un successo lascia il segno. Un punto debole rende un nemico più facile di 1. Una ferita rende tutto più difficile
        di 1.
    Loom over it: Incombi su di lei
    Talk, or I fetch the soap.: Parla, o prendo il sapone.
    Scare off: Spaventare
    Disarm: Disarmare
    “The boss is on the roof of the Daily Bulletin!” it squeaks. “He’s going to do the *sky* next!”: >-
      «Il capo è sul tetto del Gazzettino!» squittisce. «Adesso tocca al *cielo*!»
    ? >-
      It slips down a drain. No matter. High above the Daily Bulletin, a corner of the sky has just gone white.
    : >-
        Scivola in un tombino. Poco male. Sopra il Gazzettino, un angolo di cielo è appena diventato bianco.
    Find its weak spot: Trova il suo punto debole
    Is that… a damp sponge?: Questa è… una spugna umida?
    Washable: Lavabile
    Enter the Eraser!: Arriva la Gomma!
    ? >-
      **HIGH ABOVE THE CITY!** A figure in a long pink coat wipes away a cloud. Beside him heaves three tons of spilt
      ink. Six blank pages, and this comic is cancelled!
    : >-
        **SUI TETTI DELLA CITTÀ!** Una figura con un lungo cappotto rosa cancella una nuvola. Al suo fianco ribollono tre
        tonnellate d’inchiostro rovesciato. Sei pagine bianche, e questo fumetto chiude!
    Five hundred issues, and nobody asked where I went! Blot, get them!: >-
      Cinquecento numeri, e nessuno ha chiesto che fine avessi fatto! Macchia, prendili!
    Punch the Blot: Prendi a pugni la Macchia
    Time to dot your eye!: Mettiamo i puntini sulle i!
    Splattered: Spiaccicata
    ? >-
      **KA-SPLAT!** It rains ink for three streets. You save a bottleful. The Eraser snarls, rubs a hole in the edge of
      the panel, and steps *out*.
    : >-
        **KA-SPLAT!** Piove inchiostro per tre isolati. Ne salvate una boccetta. La Gomma ringhia, apre un buco nel bordo
        della vignetta, ed *esce*.
    ? >-
      **GLOOP!** When you can see again, the harbour is blank paper. The Eraser has rubbed a hole in the edge of the
      panel, and stepped *out*.
    : >-
        **GLUP!** Quando tornate a vederci, il porto è carta bianca. La Gomma ha aperto un buco nel bordo della vignetta,
        ed è *uscita*.
    Soak it up with the morning edition: Asciugala con l’edizione del mattino
    Start the presses!: Avviate le rotative!
    Published: Pubblicata
    ? >-
      **SHLUP!** The Blot is now 80,000 copies, and one spare bottle. The Eraser snarls, rubs a hole in the edge of the
      panel, and steps *out*.
    : >-
        **SLURP!** Ora la Macchia è 80.000 copie, più una boccetta che avanza. La Gomma ringhia, apre un buco nel bordo
        della vignetta, ed *esce*.
    Dodge it, and go for his mask: Schivala, e punta alla maschera di lui
    Let’s see who you really—: Vediamo chi sei davve—
    Unmasked: Senza maschera
    ? >-
      **RRRIP!** Under the mask is a child’s face, in faint grey pencil. “Don’t look!” He rubs a hole in the edge of the
      panel, and steps *out*.
    : >-
        **STRAP!** Sotto la maschera c’è un viso di bambino, a matita leggera. «Non guardate!» Apre un buco nel bordo
        della vignetta, ed *esce*.
    Follow him through the hole: Seguilo nel buco
    Between the panels!: Tra le vignette!
    ? >-
      **THE GUTTER!** The white gap where everything happens that nobody draws. Here are all your meals, and all your
      sleep. A wind is rising. Someone is turning the page!
    : >-
        **LO SPAZIO BIANCO!** Qui succede tutto quello che nessuno disegna. Ci sono tutti i vostri pasti, e tutte le
        vostre dormite. Si alza il vento. Qualcuno sta voltando pagina!
    Turning page: Pagina che gira
    Hang on to a staple: Aggrappati a una graffetta
    Everybody grab my cape!: Tutti attaccati al mantello!
    "**FWUMP!** The page lands, and so do you. The pink crumbs lead to a door marked QUIET.": >-
      **FLAP!** La pagina atterra, e voi pure. Le briciole rosa portano a una porta con scritto SILENZIO.
    ? >-
      **WHOOSH!** You are blown into an advertisement for X-ray spectacles. By the time you climb out, the park is gone.
    : >-
        **FIUUU!** Finite dentro la pubblicità degli occhiali a raggi X. Quando ne uscite, il parco non c’è più.
    Fly a speech balloon: Vola con una nuvoletta
    If I keep talking, it will hold us all, and furthermore…: Se continuo a parlare ci reggerà tutti, e inoltre…
    Stop for one of those meals: Fermati per uno di quei pasti
    Your first lunch in 500 issues! You feel wonderful. Somewhere, with a squeak, the zoo disappears.: >-
      Il primo pranzo in 500 numeri! Vi sentite benissimo. Da qualche parte, con un cigolio, sparisce lo zoo.
    Go down to the back issues: Scendi tra gli arretrati
    The secret origin!: Le origini segrete!
    ? >-
      **LONG AGO, IN FEWER COLOURS…** Everything here costs ten cents and smells of attic. An owl sits on the only copy
      of issue 1. “Mint condition,” she says. “No touching.”
    : >-
        **TANTO TEMPO FA, CON MENO COLORI…** Qui tutto costa trenta lire e sa di soffitta. Una civetta siede sull’unica
        copia del numero 1. «Da edicola», dice. «Non si tocca.»
    Challenge her to a quiz: Sfidala a un quiz
    Which issue misspelt “KAPOW”?: In che numero c’è un refuso in “KAPOW”?
    Impressed: Colpita
    "**GASP!** There on page 3, under forty years of dust, is the truth.": "**GASP!** A pagina 3, sotto quarant’anni di polvere, c’è la verità."
    ? >-
      A boy in a paper cape waves from a rooftop. “Wait for me, fellows! It’s **Kid Pencil**!” He was never inked. In
      the margin, the editor has written: *Lose the kid.*
    : >-
        Un ragazzino con un mantello di carta saluta da un tetto. «Aspettatemi, amici! Sono **Kid Matita**!» Non è mai
        stato inchiostrato. A margine, l’editore ha scritto: *Via il ragazzino.*
    ? >-
      She makes you fill in a form. In triplicate. You get your look at page 3, but the whole East Side is erased while
      you wait.
    : >-
        Vi fa compilare un modulo. In triplice copia. Alla fine vedete pagina 3, ma intanto viene cancellato un intero
        quartiere.
    Read it over her shoulder: Leggilo da dietro le sue spalle
    What lovely feathers! Do turn round.: Che belle piume! Si giri un po’.
    Distracted: Distratta
    The world beyond!: Il mondo di fuori!
    ? >-
      **A DESK, 3 A.M.** You are five centimetres tall, and flat. The Artist snores like weather. Between you and the
      Eraser lie a lake of coffee and two enormous green eyes.
    : >-
        **UNA SCRIVANIA, ORE 3.** Siete alti cinque centimetri, e piatti. La Disegnatrice russa come un temporale. Tra voi
        e la Gomma ci sono un lago di caffè e due enormi occhi verdi.
    Mrrrp?: Mrrrao?
    "**SQUEAK. SQUEAK.** There go the streets. There go your boots. There goes this capt": >-
      **GNIC. GNIC.** Addio strade. Addio stivali. Addio anche a questa didasc
    This page intentionally left blank: Pagina lasciata intenzionalmente bianca
    Outrun the cat: Semina il gatto
    Here, kitty, kitty, ki—: Qui, micio, micio, mi—
    Dizzy: Stordito
    ? >-
      **THUMP!** The cat leaves the desk, and pretends that it meant to. That leaves only the coffee.
    : >-
        **TUMP!** Il gatto cade dalla scrivania, e finge di averlo fatto apposta. Ora resta solo il caffè.
    "**BAP!** You are batted under the lamp, and sat on. From beneath the cat, you hear another page go.": >-
      **PAF!** Una zampata vi spedisce sotto la lampada, poi il gatto vi si siede sopra. Da lì sotto sentite sparire
      un’altra pagina.
    Scratch it behind the ear: Grattalo dietro l’orecchio
    Who’s a good monster?: Chi è un bravo mostro?
    Purring: In estasi
    Turn sideways, and vanish: Mettiti di taglio, e sparisci
    We have no thickness. Use it!: Non abbiamo spessore. Approfittiamone!
    Baffled: Perplesso
    Turn to the last page: Vai all’ultima pagina
    The last page!: L’ultima pagina!
    ? >-
      **THIS IS IT!** The Eraser stands on the final panel. Every stroke has worn him smaller. A few more will finish
      the city, and him with it.
    : >-
        **CI SIAMO!** La Gomma è in piedi sull’ultima vignetta. A ogni passata si è consumato un po’. Ancora qualche colpo
        e sarà la fine della città, e anche la sua.
    If I can’t be in this story, NOBODY can!: Se in questa storia non posso esserci io, non ci sarà NESSUNO!
    Only a child: Solo un bambino
    Knock him off the desk: Buttalo giù dalla scrivania
    Here’s where we draw the line!: Qui tiriamo una riga!
    Binned: Cestinata
    ? >-
      **KRAKA-POW!** He bounces twice, and lands in the bin. At dawn the Artist redraws the city, and puts you on the
      cover. But that night, among the crumpled paper, something squeaks…
    : >-
        **KRAKA-POW!** Rimbalza due volte, e finisce nel cestino. All’alba la Disegnatrice ridisegna la città, e vi mette
        in copertina. Ma quella notte, tra le cartacce, qualcosa cigola…
    To be continued!: Continua!
    "**SWOOSH!** He ducks, and sweeps his arm. Another page of home turns white!": >-
      **SWISH!** Lui si abbassa, e dà una passata. Un’altra pagina di casa diventa bianca!
    Wake the Artist: Sveglia la Disegnatrice
    YOUR DEADLINE WAS YESTERDAY!: LA CONSEGNA ERA IERI!
    Heavy sleeper: Sonno pesante
    ? >-
      A hand the size of a district comes down, and picks him up. “So that’s where you went.” She works until dawn. The
      new city is even better, though everyone has slightly tired eyes.
    : >-
        Scende una mano grande come un quartiere, e lo raccoglie. «Ecco dov’eri finito.» Lavora fino all’alba. La nuova
        città è ancora più bella, anche se hanno tutti gli occhi un po’ stanchi.
    Back to the drawing board!: Si torna al tavolo da disegno!
    "**ZZZZZ.** She turns her head, and sleeps on. Behind you, another page of home turns white!": >-
      **RONF.** Gira la testa, e continua a dormire. Alle vostre spalle, un’altra pagina di casa diventa bianca!
    Call him by his real name: Chiamalo col suo vero nome
    We waited for you, Kid Pencil.: Ti abbiamo aspettato, Kid Matita.
    Remembered: Ricordata
    ? >-
      The pink coat drops. “You… you read my page?” He knows every line that he rubbed out, and he draws them all back.
      Issue 501 has a new name on the cover. Yours is just under it.
    : >-
        Il cappotto rosa cade. «Avete… avete letto la mia pagina?» Conosce ogni linea che ha cancellato, e le ridisegna
        tutte. Il numero 501 ha un nome nuovo in copertina. Il vostro è subito sotto.
    Introducing Kid Pencil!: Ecco a voi Kid Matita!
    Offer to ink him, at last: Offriti di inchiostrarlo, finalmente
    Hold still, Kid Pencil. This is permanent.: Fermo, Kid Matita. Questo è indelebile.
    Inked: Inchiostrata
    The noise warehouse!: Il magazzino dei rumori!
    ? >-
      **BEHIND THE SCENES!** Here hangs every POW and ZAP that the comic has ever used. The Eraser has cut one rope on
      his way through. A four-ton KABOOM is swinging at your heads. It would be safer to stop it than to keep it.
    : >-
        **DIETRO LE QUINTE!** Qui sono appesi tutti i POW e gli ZAP mai usati nel fumetto. Passando, la Gomma ha
        tagliato una corda. Un KABOOM da quattro tonnellate vi piomba addosso. Fermarlo sarebbe più prudente che
        tenerlo.
    Four tons: Quattro tonnellate
    Catch it, and keep it: Afferralo, e tienilo
    Come to Papa!: Vieni da papà!
    ? >-
      **…KA?** You fold it up small, still fizzing. It may come in handy if anyone needs waking.
    : >-
        **…KA?** Lo ripiegate stretto stretto, e sfrigola ancora. Può servire, se c’è qualcuno da svegliare.
    ? >-
      **KABOOM!** Well, it would. Your ears ring so loudly that nobody hears the library being erased.
    : >-
        **KABOOM!** C’era da aspettarselo. Vi fischiano tanto le orecchie che nessuno sente cancellare la biblioteca.
    Defuse it, and keep it: Disinnescalo, e tienilo
    Always cut the second O.: Si taglia sempre la seconda O.
    Just snatch off the K: Strappagli la K, e basta
    I’ll be having tha—: Questa la prendo i—
    ? >-
      **ABOOM.** It is so embarrassed that it slinks off.
    : >-
        **ABOOM.** Si vergogna tanto che sguscia via.
    Cut through the letters page: Taglia per la pagina della posta
    You write, we read!: Voi scrivete, noi leggiamo!
    ? >-
      **THE LETTERS PAGE!** The readers’ letters stand in tall grey columns, all shouting. Most want to know what
      *you* are doing in their comic. One, at the very bottom, is old and small and written in crayon.
    : >-
        **LA PAGINA DELLA POSTA!** Le lettere dei lettori si alzano in colonne grigie, e gridano tutte. Quasi tutte
        chiedono che ci fate *voi* nel loro fumetto. Una, proprio in fondo, è vecchia, piccola e scritta a pastello.
    Forty years of post: Quarant’anni di posta
    Win the readers over: Conquista i lettori
    Dear Furious of Pinner, how right you are…: Caro Indignato di Voghera, quanto ha ragione…
    ? >-
      **HOORAY!** By the ninth reply you have a fan club. It sets about colouring the city back in, mostly inside the
      lines.
    : >-
        **URRÀ!** Alla nona risposta avete un fan club. Si mette a ricolorare la città, quasi sempre dentro i bordi.
    ? >-
      **FLUMP!** The columns come down on you. Every letter is about a mistake in issue 212. Meanwhile, the station
      goes.
    : >-
        **FLUMP!** Le colonne vi crollano addosso. Ogni lettera parla di un errore nel numero 212. Intanto sparisce la
        stazione.
    Pull out the one in crayon: Sfila quella a pastello
    It’s just like the trick with the tablecl—: È come il trucco della tovagl—
    ? >-
      “Dear Editor, where is **Kid Pencil**, the boy from issue 1? You never even inked him. He must be very cross.
      When I grow up I will be an artist, and put him back.”
    : >-
        «Caro direttore, dov’è **Kid Matita**, il ragazzino del numero 1? Non l’avete nemmeno inchiostrato. Sarà
        arrabbiatissimo. Da grande farò la disegnatrice, e ce lo rimetto io.»
    Where the crumbs go!: Dove finiscono le briciole!
    ? >-
      **THE FOOT OF THE PAGE!** All that is erased ends up here, in pink drifts. Out of one stick seven pairs of
      famous boots. “Stand back, citizens,” says a muffled voice. “We have this under control.”
    : >-
        **A PIÈ DI PAGINA!** Tutto ciò che viene cancellato finisce qui, in mucchi rosa. Da uno spuntano sette paia di
        stivali famosi. «Indietro, cittadini», dice una voce soffocata. «È tutto sotto controllo.»
    Deep drifts: Mucchi profondi
    Dig out the Mighty Seven: Tira fuori i Magnifici Sette
    I have all your lunch boxes!: Ho tutte le vostre figurine!
    ? >-
      **PLOP! PLOP! PLOP!** They are only outlines now, but they can still strike a pose. On the last page they will
      be right behind you. Well behind.
    : >-
        **PLOP! PLOP! PLOP!** Ne resta solo il contorno, ma sanno ancora mettersi in posa. All’ultima pagina saranno
        dietro di voi. Molto dietro.
    ? >-
      **ATCHOO!** Crumbs everywhere. By the time they settle, there is a fresh heap. It used to be the museum.
    : >-
        **ETCIÙ!** Briciole dappertutto. Quando si posano, c’è un mucchio nuovo. Prima era il museo.
    Piece a page back together: Rimetti insieme una pagina
    Corners first. Then the sky.: Prima gli angoli. Poi il cielo.
    ? >-
      **TA-DAA!** A whole district is back. It has one more fountain than before, and nobody complains.
    : >-
        **TA-DAA!** È tornato un quartiere intero. Ha una fontana in più, e nessuno si lamenta.
    Ask for a pep talk, and rest: Fatti fare coraggio, e riposa
    ? >-
      The boots tell you that the real power was inside you all along. It is nonsense, and you feel much better.
    : >-
        Gli stivali vi spiegano che il vero potere è sempre stato dentro di voi. È una sciocchezza, e vi sentite molto
        meglio.
    Climb off the paper: Esci dal foglio
    Outnumbered: In minoranza
    Wake the Artist with the KABOOM: Sveglia la Disegnatrice con il KABOOM
    Fingers in ears, everyone!: Dita nelle orecchie, tutti!
    ? >-
      You can also draw panels of your own: say what you try, and tick up to two things that help. Only a choice moves
      the story on.
    : >-
        Puoi anche disegnare vignette tue: di’ che cosa tenti, e spunta fino a due cose che aiutano. Solo una scelta
        manda avanti la storia.
    The Editor: Il Direttore
    Sea monkey: Scimmia di mare
    The Sheriff: Lo Sceriffo
    The Great Smudge: La Grande Sbavatura
    The empty hall!: La sala vuota!
    ? >-
      **FIRST, EQUIPMENT!** In 499 issues, you have never been allowed past the lobby of the Mighty Seven. Today the
      door is open, because the doorman has been rubbed out from the hat down. Seven coffees are still warm. The
      trophy room is fading as you watch, and there is time to save one thing.
    : >-
        **PRIMA, L’EQUIPAGGIAMENTO!** In 499 numeri non vi hanno mai fatto superare l’atrio dei Magnifici Sette. Oggi
        la porta è aperta, perché del portiere resta solo il cappello. Sette caffè sono ancora caldi. La sala dei
        trofei sbiadisce a vista d’occhio, e c’è tempo per salvare una cosa sola.
    Take Major Meteor’s spare cape: Prendi il mantello di scorta di Meteora
    ? >-
      It is red, waterproof, and the size of a mainsail. The label says: *Do not attempt to fly. Do not tumble dry.*
      You leave a receipt.
    : >-
        È rosso, impermeabile, e grande come una vela. L’etichetta dice: *Non tentare di volare. Non centrifugare.*
        Lasciate una ricevuta.
    Take the Lasso of Continuity: Prendi il Lazo della Continuità
    ? >-
      Whoever it catches must admit what really happened in earlier issues. No wonder the Seven kept it under glass.
    : >-
        Chi ci finisce dentro deve ammettere che cosa è successo davvero nei numeri precedenti. Ecco perché i Sette lo
        tenevano sotto vetro.
    Take the petty cash: Prendi la cassa
    ? >-
      The tin is marked *For emergencies and biscuits*. It holds one dollar and twenty-five cents. In a comic, that
      can buy a submarine.
    : >-
        Sulla scatola c’è scritto *Per emergenze e biscotti*. Dentro ci sono cinquecento lire. In un fumetto ci si
        compra un sottomarino.
    Hold the front page!: Fermate la prima pagina!
    ? >-
      **THE DAILY BULLETIN, FORTIETH FLOOR!** Something is squeaking on the roof. The only stairs are behind the
      Editor, who has run this city for forty years, and once fired a hurricane. “Nobody goes up,” he barks. “There is
      no story. There is nobody up there. And if there is, it wasn’t my idea!”
    : >-
        **IL GAZZETTINO, QUARANTESIMO PIANO!** Qualcosa cigola sul tetto. L’unica scala è alle spalle del Direttore,
        che comanda in città da quarant’anni, e una volta ha licenziato un uragano. «Non sale nessuno», abbaia. «Non
        c’è nessuna notizia. Lassù non c’è nessuno. E se c’è, non è stata una mia idea!»
    Ask him what wasn’t his idea: Chiedigli quale idea
    Would you care to comment, chief?: Vuole rilasciare una dichiarazione, capo?
    Sweating: In un bagno di sudore
    ? >-
      **GULP!** “We were a page over,” he mutters. “It was the first issue. Somebody had to go, and he was the
      smallest.” He will say no more, but he hands you the key to the roof.
    : >-
        **GULP!** «C’era una pagina di troppo», borbotta. «Era il primo numero. Qualcuno doveva saltare, e lui era il
        più piccolo.» Non dice altro, ma vi dà la chiave del tetto.
    ? >-
      **“OUT!”** The shout blows you through the window. There is a drainpipe, and you meet most of it with your face.
      But it does go up.
    : >-
        **«FUORI!»** L’urlo vi scaraventa dalla finestra. C’è una grondaia, e ne incontrate buona parte con la faccia.
        Però sale.
    Throw the Lasso of Continuity: Lancia il Lazo della Continuità
    Previously, in this comic…: Nelle puntate precedenti…
    Tied up: Legato
    Move him, desk and all: Spostalo, con tutta la scrivania
    Where would you like it, sir?: Dove gliela metto, dottore?
    In the lift: In ascensore
    ? >-
      **DING!** “Going down,” says the lift. You can hear him firing you as far as the twelfth floor.
    : >-
        **DLIN!** «Si scende», dice l’ascensore. Lo sentite che vi licenzia fino al dodicesimo piano.
    Up to the roof: Sali sul tetto
    A word from our sponsors!: Consigli per gli acquisti!
    ? >-
      **AMAZE YOUR FRIENDS!** The trail runs through the advertisements. You wade past itching powder and a course in
      hypnotism, and come to a castle in a goldfish bowl. Its king has a crown, a tail and a trident. “None shall
      pass,” he says, “without making a purchase. Allow six weeks for delivery.”
    : >-
        **STUPITE GLI AMICI!** La pista attraversa le pubblicità. Superate la polverina che fa grattare e un corso di
        ipnotismo, e arrivate a un castello in una boccia per pesci. Il re ha corona, coda e tridente. «Non si passa»,
        dice, «senza un acquisto. Consegna in sei settimane.»
    Spend the petty cash: Spendi la cassa
    ? >-
      **KA-CHING!** No one has ever bought anything before. The king weeps, and throws in the body-building course.
      Seven seconds later, you all feel like new.
    : >-
        **KA-CHING!** Nessuno aveva mai comprato niente. Il re piange, e vi regala anche il corso di culturismo. Sette
        secondi dopo, siete tutti come nuovi.
    Read him the small print: Leggigli le scritte in piccolo
    "It says here: “Picture does not show actual product.”": "Qui dice: “L’immagine è solo indicativa.”"
    Actual size: A grandezza naturale
    ? >-
      **PLIP!** The crown falls through the place where he was. A very small shrimp looks at you reproachfully, and
      waves you through.
    : >-
        **PLIP!** La corona cade attraverso il punto dove c’era lui. Un gamberetto minuscolo vi guarda con rimprovero,
        e vi fa cenno di passare.
    ? >-
      **YOWCH!** The trident, at least, is exactly as advertised. You leave by way of the itching powder.
    : >-
        **AHIA!** Il tridente, almeno, è proprio come nella pubblicità. Ve ne andate passando per la polverina.
    Sell him something instead: Vendigli tu qualcosa
    Your Majesty, have you considered a subscription?: Maestà, ha mai pensato a un abbonamento?
    Subscribed: Abbonato
    ? >-
      **SOLD!** He signs for ten years, with the free binder. He is still reading the terms as you stroll across his
      drawbridge.
    : >-
        **VENDUTO!** Firma per dieci anni, con il raccoglitore in omaggio. Sta ancora leggendo le clausole mentre
        passate sul ponte levatoio.
    Follow the sound of hooves: Segui il rumore di zoccoli
    Follow the sound of sighing: Segui il rumore di sospiri
    Wrong comic, stranger!: Fumetto sbagliato, straniero!
    ? >-
      **HIGH NOON, IN THE NEXT COMIC ON THE RACK!** The Eraser has been through here, and half the saloon is missing.
      So is half the Sheriff’s moustache. “Last fellow in a fancy costume did this,” he drawls. “I reckon you’ll do
      instead. On the count of three, stranger. Draw.”
    : >-
        **MEZZOGIORNO DI FUOCO, NEL FUMETTO ACCANTO!** La Gomma è passata di qui, e manca mezzo saloon. Manca anche
        mezzo baffo allo Sceriffo. «È stato l’ultimo tizio in costume», biascica. «Mi sa che andate bene anche voi. Al
        mio tre, stranieri. Tirate.»
    Be quicker than he is: Sii più svelto di lui
    One, two, thr—: Uno, due, tr—
    ? >-
      **ZIP!** He is pointing a banana at you. He looks at it for a long time. “He went thataway,” he says at last,
      and peels it.
    : >-
        **ZIP!** Vi sta puntando contro una banana. La guarda a lungo. «È andato di là», dice alla fine, e la sbuccia.
    ? >-
      **BLAM!** This is a family comic, so he only hits the sign above your head. The sign hits you. You are run out
      of town, luckily in the right direction.
    : >-
        **BANG!** È un fumetto per famiglie, perciò colpisce solo l’insegna sopra di voi. L’insegna colpisce voi. Vi
        cacciano dal paese, per fortuna dalla parte giusta.
    "Draw, with a pencil: half a moustache": "Tira una riga: mezzo baffo nuovo"
    Hold still. I am going by issue 88.: Fermo. Mi baso sul numero 88.
    Symmetrical: Simmetrico
    ? >-
      **TWIRL!** He admires himself in the horse trough. “That fellow in pink weren’t no outlaw,” he says. “He was
      crying. Sounded about nine years old.”
    : >-
        **ZAC!** Si ammira nell’abbeveratoio. «Quel tizio in rosa non era un fuorilegge», dice. «Piangeva. Dalla voce
        avrà avuto nove anni.»
    Wrong comic, darling!: Fumetto sbagliato, tesoro!
    ? >-
      **MEANWHILE, IN THE NEXT COMIC ON THE RACK…** Nurse Valerie has been about to kiss Brad since 1961, and the
      Eraser has just rubbed out Brad. “It doesn’t matter,” she sobs. “I never liked him!” Her tears are already up to
      your belts, and the only door opens inwards.
    : >-
        **INTANTO, NEL FUMETTO ACCANTO…** L’infermiera Valeria sta per baciare Brad dal 1961, e la Gomma ha appena
        cancellato Brad. «Non importa», singhiozza. «Non mi è mai piaciuto!» Le lacrime vi arrivano già alla cintura,
        e l’unica porta si apre verso l’interno.
    Flood of tears: Mare di lacrime
    Give her a shoulder to cry on: Offrile una spalla su cui piangere
    There, there. Take the left one, it’s drier.: Su, su. Prenda la sinistra, è più asciutta.
    ? >-
      **SNIFF!** In sixty years, nobody has let her finish a thought. She decides to become a surgeon, and practises
      on you. It helps a great deal.
    : >-
        **SNIFF!** In sessant’anni nessuno le aveva lasciato finire un pensiero. Decide di diventare chirurga, e si
        esercita su di voi. Vi fa un gran bene.
    ? >-
      **BWAAAH!** You have said the wrong thing. The wall gives way, and you are washed down three flights of stairs
      and out of the story.
    : >-
        **BUAAAH!** Avete detto la cosa sbagliata. Il muro cede, e l’onda vi porta giù per tre rampe di scale e fuori
        dalla storia.
    Get her side of the story: Fatti raccontare la sua versione
    And how did that make you feel?: E lei che cosa ha provato?
    ? >-
      **“WELL!”** She is far too busy talking to cry. “And that dreadful person in pink was standing on a box! Under
      that coat, he’s no bigger than my nephew.”
    : >-
        **«DUNQUE!»** Ha troppo da dire per piangere. «E quell’orribile individuo in rosa stava in piedi su una
        cassetta! Sotto il cappotto non è più alto di mio nipote.»
    Fun for a rainy day!: Giochi per i giorni di pioggia!
    ? >-
      **THE PUZZLE PAGE!** No muscles will help you here. There are three doors, each with a sign. The red door says:
      *He went this way.* The yellow door says: *He did not go this way.* The blue door says: *He did not take the red
      door.* Above them, in cheerful letters: **Only one sign is true!**
    : >-
        **LA PAGINA DEI GIOCHI!** Qui i muscoli non servono. Ci sono tre porte, ognuna con un cartello. La rossa dice:
        *È passato di qui.* La gialla dice: *Non è passato di qui.* La blu dice: *Non ha preso la porta rossa.* Sopra,
        a lettere allegre: **Un solo cartello dice il vero!**
    Open the red door: Apri la porta rossa
    ? >-
      **WRONG!** You spend an hour joining dots, and the picture turns out to be the town square, being erased. The
      answer is printed upside down: yellow. Behind it, the crumbs go two ways.
    : >-
        **SBAGLIATO!** Passate un’ora a unire i puntini, e il disegno è la piazza che viene cancellata. La soluzione è
        stampata capovolta: gialla. Dietro, le briciole vanno in due direzioni.
    Open the yellow door: Apri la porta gialla
    ? >-
      **CORRECT!** The red and blue signs disagree, so one of them is the true one. Then the yellow sign must be
      lying. You win a pencil case. Ahead, the crumbs go two ways.
    : >-
        **ESATTO!** Il cartello rosso e quello blu si contraddicono, quindi uno dei due è quello vero. Allora il
        giallo mente. Vincete un astuccio. Più avanti, le briciole vanno in due direzioni.
    Open the blue door: Apri la porta blu
    The double-page spread!: La doppia pagina!
    ? >-
      **TOO BIG FOR ONE PANEL!** At the very middle of the comic, every Smudge that the Eraser ever left behind has
      rolled itself into one. It has a staple through each shoulder, and it fills both pages. “**HE SAYS GO HOME**,”
      it rumbles, “**WHILE YOU HAVE ONE.**” You could hit it now, or look for a weak spot first.
    : >-
        **TROPPO GRANDE PER UNA VIGNETTA!** Proprio a metà dell’albo, tutte le Sbavature lasciate dalla Gomma si sono
        appallottolate in una. Ha una graffetta per spalla, e riempie due pagine. «**DICE DI TORNARE A CASA**», tuona,
        «**FINCHÉ NE AVETE UNA.**» Potete colpirla subito, o cercare prima un punto debole.
    Loosen its staples: Allentale le graffette
    These were never meant to bear a load.: Non sono fatte per reggere pesi.
    Unstapled: Senza graffette
    ? >-
      **SPROING!** One shoulder sags to the bottom of the page. That will make it easier for everyone.
    : >-
        **SPROING!** Una spalla le casca in fondo alla pagina. Ora sarà più facile per tutti.
    ? >-
      **SPLAT!** A grey hand the size of a bus shelter leaves you looking like a thumbprint.
    : >-
        **SPLAT!** Una mano grigia grande come una pensilina vi riduce a un’impronta digitale.
    Run rings round it: Girale intorno
    Over here! No, over h—: Di qua! No, di q—
    Cross-eyed: Strabica
    ? >-
      **WHIZZ!** Its left eye follows you onto the right-hand page, and cannot find the way back.
    : >-
        **ZUUM!** Il suo occhio sinistro vi segue sulla pagina di destra, e non trova più la strada.
    Slam the comic shut on it: Chiudile l’albo addosso
    Everybody lift on three!: Al tre, tutti su!
    ? >-
      **WHUMP!** When the pages open again, there is only a large grey butterfly shape. Dr Footnote says that it
      reminds him of his mother.
    : >-
        **SBAM!** Quando le pagine si riaprono, resta solo una grande farfalla grigia. Il Dottor Postilla dice che gli
        ricorda sua madre.
    ? >-
      **BLORP!** It squeezes out at both ends, and pours over the cathedral. At least it is no longer in your way.
    : >-
        **BLORP!** Schizza fuori dai due lati, e cola sul duomo. Almeno non è più tra i piedi.
    What he was thinking!: Che cosa pensava!
    ? >-
      **A TRAIL OF LITTLE BUBBLES** leads up to a cloud. The Eraser has dropped a thought balloon, and it is still
      warm. Inside, very small, is a rooftop. Seven heroes fly away from it, again and again, and someone in a paper
      cape runs after them as far as the edge. The balloon is starting to drift off.
    : >-
        **UNA SCIA DI BOLLICINE** sale fino a una nuvola. La Gomma ha perso un pensiero, ed è ancora tiepido. Dentro,
        piccolissimo, c’è un tetto. Sette eroi prendono il volo, ancora e ancora, e qualcuno con un mantello di carta
        li rincorre fino al bordo. La nuvoletta comincia ad allontanarsi.
    Private: Privato
    Climb in, and stand beside him: Entra, e mettiti accanto a lui
    They never wait for us, either.: Non aspettano mai neanche noi.
    ? >-
      The small figure stops running. He doesn’t look round, but he moves over to make room. Far ahead, for the first
      time today, the squeaking stops for a moment.
    : >-
        La figurina smette di correre. Non si volta, ma si sposta per farvi posto. Lontano, per la prima volta oggi,
        il cigolio si ferma un momento.
    ? >-
      **POP!** “That was PRIVATE!” howls a voice, several pages on. He takes it out on the football ground.
    : >-
        **POP!** «Era PRIVATO!» ulula una voce, qualche pagina più in là. Se la prende con lo stadio.
    Read the name on the paper cape: Leggi il nome sul mantello di carta
    Where did I put my stronger glasses?: Dove ho messo gli occhiali più forti?
    ? >-
      Somebody’s mother has sewn a tape into the collar. It says: **Kid Pencil**. *If lost, please return to issue 1.*
    : >-
        Una mamma ha cucito un’etichetta nel colletto. C’è scritto: **Kid Matita**. *In caso di smarrimento, riportare
        al numero 1.*
    Let it go: Lasciala andare
    ? >-
      Some things are none of a hero’s business. You watch it float over the page number, and nobody makes a joke for
      a whole panel.
    : >-
        Certe cose non riguardano gli eroi. La guardate passare sopra il numero di pagina, e per una vignetta intera
        nessuno fa battute.
    The bitter sea!: Il mare amaro!
    ? >-
      **IT HAS BEEN SPREADING SINCE MIDNIGHT!** The Artist’s mug lies on its side like a wrecked liner, and cold
      coffee stretches to the horizon. You are made of cheap paper. One splash, and you will be a stain with a
      catchphrase. On the far shore, under the lamp, lies the last page.
    : >-
        **SI ALLARGA DA MEZZANOTTE!** La tazza della Disegnatrice giace su un fianco come un transatlantico, e il
        caffè freddo arriva all’orizzonte. Voi siete di carta scadente. Uno schizzo, e sarete una macchia con un
        motto. Sull’altra riva, sotto la lampada, c’è l’ultima pagina.
    Soggy: Carta fradicia
    Sail across on Major Meteor’s cape: Attraversa sul mantello di Meteora
    ? >-
      Waterproof, just as the label said. You cross in style, on the Artist’s snores. It is the first useful thing
      that Major Meteor has done all issue.
    : >-
        Impermeabile, come diceva l’etichetta. Attraversate in grande stile, spinti dal russare della Disegnatrice. È
        la prima cosa utile che Meteora fa in tutto l’albo.
    Hop across the sugar lumps: Salta sulle zollette
    Quick, before they diss—: Svelti, prima che si sciol—
    ? >-
      **HUP! HUP! HUP!** The last lump melts under the last heel. You arrive dry, and slightly sweeter.
    : >-
        **OP! OP! OP!** L’ultima zolletta si scioglie sotto l’ultimo tallone. Arrivate asciutti, e un po’ più dolci.
    ? >-
      **SPLOT!** You have to hang from the lamp until you are dry. From up there, you get an excellent view of your
      own street being erased.
    : >-
        **SPLOT!** Dovete restare appesi alla lampada ad asciugare. Da lassù si vede benissimo cancellare la via di
        casa vostra.
    Push the ruler over it: Spingici sopra il righello
    Thirty centimetres? I’ve lifted forty!: Trenta centimetri? Ne ho sollevati quaranta!
    ? >-
      **KLAK!** It reaches, with two millimetres to spare. You march across in single file, feeling measured.
    : >-
        **CLAC!** Ci arriva, con due millimetri d’avanzo. Passate in fila indiana, con passo misurato.
    Second thoughts: Ripensamenti
    Pressed flat: Stirata
    Nineteen floors: Diciannove piani
    "**HNNNGH!** You hold it up until the guests have checked out. One tips you. “The one in pink asked the way to the Bulletin,” he says. “He said *please*.”":
      "**GNNNN!** Lo reggete finché i clienti non hanno pagato il conto. Uno vi dà la mancia. «Quello in rosa cercava il
      Gazzettino», dice. «Ha detto *per favore*.»"
    "**KRUNCH!** She looks. The hotel drops by exactly one floor, and nobody is hurt at all. The manager puts up his prices, since every room is now nearer the street.":
      "**KRUNCH!** Lei guarda. L’albergo scende di un piano esatto, e nessuno si fa male. Il direttore alza i prezzi,
      perché ora ogni camera è più vicina al centro."
    Be the ground floor: Fai tu da pianterreno
    Wipe your feet, please.: Pulitevi i piedi, prego.
    "**OOOH!** Three hundred guests walk down the fire escape with their noses in the air. Then the hotel glances at its own feet, and sits down with a sigh.":
      "**OOOH!** Trecento clienti scendono la scala antincendio col naso all’aria. Poi l’albergo si guarda i piedi, e si
      siede con un sospiro."
    Keep everyone looking up: Fai guardare tutti in alto
    Is it a bird? Is it a plane? Keep guessing!: È un uccello? È un aereo? Provate ancora!
    "**BOING!** The guests jump one by one, and some go round again. The label said nothing about trampolines. You shake out a bishop, and fold it up for later.":
      "**BOING!** I clienti saltano uno alla volta, e qualcuno rifà la fila. L’etichetta non parlava di trampolini. Ne
      scuotete fuori un vescovo, e lo ripiegate per dopo."
    Spread the cape under it: Stendici sotto il mantello
    Nothing to stand on!: Senza un appoggio!
    "**MAIN STREET, MINUTES LATER!** The Eraser has rubbed out the ground floor of the Hotel Splendid. The other nineteen floors have not noticed yet. In a comic, nothing falls until somebody looks down, and on the top balcony a small girl has just dropped her ice cream.":
      "**CORSO CENTRALE, POCO DOPO!** La Gomma ha cancellato il pianterreno dell’Hotel Splendid. Gli altri diciannove
      piani non se ne sono ancora accorti. Nei fumetti non cade niente finché nessuno guarda giù, e all’ultimo balcone
      una bambina ha appena perso il gelato."
    Wet paint: Vernice fresca
    "**SKRONK!** The colour comes back to the city’s cheeks. On the rim of the black vat you find a small handprint. He tried to climb in, and could not reach.":
      "**SKRONK!** Alla città torna il colore sulle guance. Sul bordo della vasca nera c’è l’impronta di una manina. Ha
      provato a entrarci, e non ci arrivava."
    "**SPLURGE!** You come out a colour that has no name, two millimetres to the left of your own outlines. It stings. The taps clog by themselves, on what used to be your dignity.":
      "**SPLURG!** Ne uscite di un colore senza nome, due millimetri a sinistra dei vostri contorni. Brucia. I rubinetti
      si intasano da soli, con quel che resta della vostra dignità."
    Wrench the taps shut: Chiudi i rubinetti a forza
    Righty tighty… which one is right?: Si chiude a destra… qual è la destra?
    "**GLUG!** One bottle, filled from the very last drop. You kick the taps shut on the way out. Whoever is drawn with this can never be rubbed out again.":
      "**GLUG!** Una boccetta, riempita con l’ultima goccia. Uscendo chiudete i rubinetti con un calcio. Chi viene
      disegnato con questo non si cancella più."
    Dive for the last of the black: Tuffati a prendere l’ultimo nero
    Hold my skates, I’m going i—: Tenetemi i pattini, io mi tu—
    The colour works!: La fabbrica dei colori!
    "**FOUR GREAT VATS** feed every page: cyan, magenta, yellow and black. The Eraser has opened all the taps, and the city is going pale. You could shut them off. But the black vat holds real, permanent ink, the kind that makes a drawing last, and it is nearly empty.":
      "**QUATTRO GRANDI VASCHE** alimentano ogni pagina: ciano, magenta, giallo e nero. La Gomma ha aperto tutti i
      rubinetti, e la città impallidisce. Potreste chiuderli. Ma nella vasca nera c’è inchiostro vero, indelebile, di
      quello che fa durare un disegno, ed è quasi vuota."
    Corporal Bonkers: Caporal Birba
    Amused: Divertito
    "**HA!** He lands on his feet for the first time in 12,000 strips. “The kid used to read me,” he says. “Never laughed. Just liked that I came back every day.”":
      "**AH AH!** Atterra in piedi per la prima volta in 12.000 strisce. «Il ragazzino mi leggeva», dice. «Non rideva
      mai. Gli piaceva solo che tornassi ogni giorno.»"
    "**…** A tumbleweed rolls in from the Western. Then a piano falls on you, because something has to. “That’ll do,” says the dog, and points to the exit.":
      "**…** Dal western arriva rotolando un cespuglio. Poi vi cade in testa un pianoforte, perché qualcosa deve pur
      succedere. «Può andare», dice il cane, e indica l’uscita."
    Write him a better joke: Scrivigli una battuta migliore
    Technically, the banana is a berry.: A rigore, la banana è una bacca.
    Upstaged: Messo in ombra
    "**WHOOPS-A-DAISY!** Two somersaults, a bucket and a ring of little birds. The dog takes off his hat. “Forty years,” he whispers, “and I never thought of the bucket.”":
      "**PATAPUM!** Due capriole, un secchio e una corona di uccellini. Il cane si toglie il cappello. «Quarant’anni»,
      sussurra, «e al secchio non avevo mai pensato.»"
    Take the fall for him: Cadi tu al posto suo
    Stand back. I was born for this.: Fate largo. Sono nato per questo.
    The funny pages!: La pagina delle strisce!
    "**THREE PANELS, EVERY DAY, FOR EVER!** Corporal Bonkers is a dog in a hat. He walks in, he sees a banana skin, he falls over. But the Eraser has taken his third panel, and he has been in mid-air since Tuesday. “Nobody leaves,” he says grimly, upside down, “until I get a punchline.”":
      "**TRE VIGNETTE, OGNI GIORNO, PER SEMPRE!** Caporal Birba è un cane col cappello. Entra, vede una buccia di
      banana, cade. Ma la Gomma gli ha tolto la terza vignetta, e lui è a mezz’aria da martedì. «Di qui non esce
      nessuno», dice cupo, a testa in giù, «finché non ho la mia battuta finale.»"
    First draft: Bozzetto
    Loose end: Filo sciolto
    "**AHA!** Their leader was drawn without lifting the pencil, and the end of the line is trailing from his heel. He tries to stand on it.":
      "**AH-A!** Il capo è stato disegnato senza staccare la matita, e la fine della linea gli pende da un tallone.
      Cerca di nasconderla col piede."
    "**POKE!** You lean in too close. The first Dr Footnote was a porcupine, and he has read the same books as you.": "**PIC!** Vi avvicinate troppo. Il primo Dottor Postilla era un porcospino, e ha letto i vostri stessi libri."
    Study their construction lines: Studia le loro linee di costruzione
    Why, you are all just circles!: Ma siete fatti solo di cerchi!
    Unravelled: Sbrogliato
    "**FWIIIP!** Nine laps later, they are a ball of grey wool. It glares at you. You put it somewhere comfortable, and try not to think how close you came to the tail.":
      "**FIIIP!** Nove giri dopo, sono un gomitolo grigio. Vi guarda storto. Lo posate in un posto comodo, cercando di
      non pensare a quanto avete rischiato la coda."
    "**SCRIBBLE SCRABBLE!** They know all your moves, including the ones that were dropped. By the time you have sorted out whose legs are whose, the opera house has gone.":
      "**SGORB SGORB!** Conoscono tutte le vostre mosse, anche quelle scartate. Quando avete capito di chi è ogni gamba,
      il teatro dell’opera non c’è più."
    Unravel them: Sbrogliali
    Hold this end, I’ll be right ba—: Tieni questo capo, torno sub—
    Signed up: Sotto contratto
    "**NEIGH!** They are already arguing about the title. “Nobody ever offered before,” says the horse. “You might try that on the boss. It is all he really wants.”":
      "**IIIH!** Stanno già litigando sul titolo. «Nessuno ce l’aveva mai proposto», dice il cavallo. «Provateci anche
      col capo. In fondo non vuole altro.»"
    Offer them a comic of their own: Offri loro un fumetto tutto per loro
    A horse reporter? I would read that.: Un cavallo cronista? Io lo leggerei.
    Meet your first drafts!: Ecco i vostri bozzetti!
    "**ON THE BACK OF THE PAGE,** four scribbles are waiting. One has Captain Anvil’s chin, and a tail. One is Lola, as a horse. They are you, before the Artist changed her mind. “He has promised us your places,” says the horse. “Why should *you* be the ones who got finished?”":
      "**SUL RETRO DELLA PAGINA** vi aspettano quattro scarabocchi. Uno ha il mento di Capitan Incudine, e la coda. Uno
      è Lola, in versione cavallo. Siete voi, prima che la Disegnatrice cambiasse idea. «Ci ha promesso il vostro
      posto», dice il cavallo. «Perché hanno finito proprio *voi*?»"
    No description: Nessuna descrizione
    "**AHEM.** And so our heroes flew home, *except one*, who was the bravest, and had to walk. There. Forty years I have been holding that in. Thank you. The stairs are on your left.":
      "**EHM.** E così i nostri eroi volarono a casa, *tranne uno*, che era il più coraggioso, e dovette andare a piedi.
      Ecco. Me lo tenevo dentro da quarant’anni. Grazie. Le scale sono a sinistra."
    "**THUD. BUMP. CLATTER.** Those were some stairs. I would have mentioned them, if I were speaking to you. Oh, very well. *Bruised but undaunted*, they went on.":
      "**TUMP. BUM. PATATRAC.** Quelle erano scale. Ve l’avrei detto, se vi rivolgessi la parola. E va bene. *Ammaccati
      ma indomiti*, proseguirono."
    Tell the narrator that it’s not too late: Di’ al narratore che non è troppo tardi
    You can still mention him. Go on.: Puoi ancora nominarlo. Coraggio.
    "**CREAK!** So there was. *And a hot bath, and sandwiches,* you add. Now look here, that is not how it is done. Give me that. Refreshed, and rather smug, our heroes went on.":
      "**CRIIIC!** Eccola davvero. *E un bagno caldo, e dei panini*, aggiungete. Eh no, non si fa così. Date qua.
      Ristorati, e piuttosto tronfi, i nostri eroi proseguirono."
    Narrate it yourselves: Raccontatevela da soli
    Suddenly, there was a convenient door!: D’un tratto, ecco una comoda porta!
    The narrator gives up!: Il narratore si arrende!
    "**MEANWHILE…** No. Sorry. I can’t. I am the yellow box in the corner, and I have said “meanwhile” for 500 issues. I was there on that rooftop. I said, “And so our heroes flew home,” and I never mentioned him. Now I am next, and I am not describing another thing. You can stay here in the dark.":
      "**INTANTO…** No. Scusate. Non ce la faccio. Sono il riquadro giallo nell’angolo, e dico «intanto» da 500 numeri.
      Su quel tetto c’ero. Ho detto: «E così i nostri eroi volarono a casa», e lui non l’ho nominato. Ora tocca a me, e
      non descrivo più niente. Restatevene qui al buio."
