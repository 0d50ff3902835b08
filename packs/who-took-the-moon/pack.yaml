# A default pack. Stored tables hold its scene ids and its texts, which are translated by exact match.
game: cappuccino
name: Who Took the Moon?
description: >-
  The Moon is gone, and the night is very dark! Follow the silver dust, make some odd new friends, and bring it home
  before bedtime. For children of about eight.
icon: moon

heroes:
  - name: Tilly
    icon: knight
    phrases:
      - { name: On guard! Here comes my sword!, picture: sword, rank: signature, needs: [Sword] }
      - { name: Get behind my shield!, picture: shield, rank: master, needs: [Shield] }
      - { name: I am not scared of you!, picture: star, rank: skilled }
      - { name: "Stand back, I can lift that!", picture: strong, rank: skilled }
      - { name: Wait! Let’s be friends!, picture: talk, rank: beginner }
    background: A small, brave knight
    secretAim: You want to win one real contest, against someone bigger than you.
  - name: Milo
    icon: wizard
    phrases:
      - { name: "Sparks, fly from my wand!", picture: fire, rank: signature, needs: [Wand] }
      - { name: "Big thing, be small!", picture: wand, rank: master, needs: [Wand] }
      - { name: "Freeze, right where you are!", picture: ice, rank: skilled, needs: [Wand] }
      - { name: My book knows the answer!, picture: book, rank: skilled, needs: [Spell book] }
      - { name: "Wind, lift us up!", picture: wind, rank: beginner }
    background: A young wizard
    secretAim: You want a tiny piece of the Moon, to keep in your pocket.
  - name: Fern
    icon: elf
    phrases:
      - { name: "Animals, come and help!", picture: paw, rank: signature }
      - { name: "Grow, little plant, grow!", picture: leaf, rank: master }
      - { name: "Hold still, I’ll make it better!", picture: plaster, rank: skilled, needs: [Plasters] }
      - { name: My arrow never misses!, picture: bow, rank: skilled, needs: [Bow] }
      - { name: Listen to my sleepy song!, picture: music, rank: beginner, needs: [Flute] }
    background: A friend of the forest
    secretAim: You want everyone you meet to end up as a friend. No fighting!
  - name: Bolt
    icon: automaton
    phrases:
      - { name: "Three, two, one, lift off!", picture: rocket, rank: signature, needs: [Rocket boots] }
      - { name: I can fix anything!, picture: tool, rank: master, needs: [Spanner] }
      - { name: "Stand back, I can lift that!", picture: strong, rank: skilled }
      - { name: Let my lamp light the dark!, picture: lamp, rank: skilled, needs: [Lamp] }
      - { name: Want to hear a joke?, picture: laugh, rank: beginner }
    background: A helpful robot
    secretAim: You promised to put the whole Moon back, with no bits missing.
  - name: Pip
    icon: fox
    phrases:
      - { name: You can’t catch me!, picture: feet, rank: signature }
      - { name: "Now you see me, now you don’t!", picture: ghost, rank: master }
      - { name: Nothing hides from my eyes!, picture: eye, rank: skilled }
      - { name: Grab my rope and hold on!, picture: rope, rank: skilled, needs: [Rope] }
      - { name: Who wants a biscuit?, picture: food, rank: beginner, needs: [Biscuits] }
    background: A quick little fox
    secretAim: >-
      You like the dark, because it is so good for hiding. Get everyone to play one game before the Moon goes back.
  - name: Zara
    icon: explorer
    phrases:
      - { name: "Follow me, I know the way!", picture: map, rank: signature, needs: [Map] }
      - { name: I have a clever plan!, picture: idea, rank: master }
      - { name: Grab my rope and hold on!, picture: rope, rank: skilled, needs: [Rope] }
      - { name: Wait! Let’s be friends!, picture: talk, rank: skilled }
      - { name: "Hold still, I’ll make it better!", picture: plaster, rank: beginner, needs: [Plasters] }
    background: A clever explorer
    secretAim: You are a little scared of the dark. Hurry everyone along, and tell one friend why.

items:
  - { name: Sword, icon: sword, picture: sword }
  - { name: Shield, icon: shield, picture: shield }
  - { name: Bow, icon: bow, picture: bow }
  - { name: Wand, icon: wand, picture: wand }
  - { name: Spell book, icon: book, picture: book }
  - { name: Rope, icon: rope, picture: rope }
  - { name: Map, icon: map, picture: map }
  - { name: Lamp, icon: lantern, picture: lamp }
  - { name: Key, icon: key, picture: key }
  - { name: Spanner, icon: spanner, picture: tool }
  - { name: Rocket boots, icon: boots, picture: rocket }
  - { name: Flute, icon: flute, picture: music }
  - { name: Plasters, icon: bandage, picture: plaster }
  - { name: Biscuits, icon: food, picture: food }
  # Found in play
  - { name: Big hanky, icon: cloth, picture: wind, forSale: false }
  - { name: Moon dust, icon: gem, picture: star, forSale: false }

npcs:
  - name: Goblin
    icon: goblin
    phrases: [{ name: "Mine, mine, all mine!", picture: feet }, { name: Have a mud pie!, picture: leaf }]
    background: Small, rude and greedy
    reward: { text: "A shiny button, only a bit sticky." }
  - name: Troll
    icon: troll
    phrases:
      - { name: Nobody crosses my bridge!, picture: strong }
      - { name: Aaa… aaa… ATCHOO!, picture: wind }
      - { name: Answer my riddle!, picture: idea }
    background: Big, slow and grumpy
    reward: { text: He carries everyone over the bridge on his shoulders. }
  - name: Owl
    icon: owl
    phrases: [{ name: I saw it all from my tree., picture: eye }, { name: "Go that way, hoo hoo!", picture: map }]
    background: Wise, and a bit sleepy
    reward: { items: [Map] }
  - name: Dragon
    icon: dragon
    phrases:
      - { name: "Hic! Oops, that was fire!", picture: fire }
      - { name: "Flap, flap, off you blow!", picture: wind }
      - { name: Please don’t go!, picture: talk }
    background: Huge, but only a baby
    reward: { text: "A ride home on her back, past the stars.", items: [Moon dust] }
  - name: Witch
    icon: witch
    phrases:
      - { name: Hop! Now you are a frog!, picture: wand, needs: [Wand] }
      - { name: Poof! I am over here!, picture: ghost }
    background: Loves a good trick
  - name: Pirate
    icon: captain
    phrases:
      - { name: Hand over the treasure!, picture: sword, needs: [Sword] }
      - { name: Tie them up!, picture: rope, needs: [Rope] }
    background: Loud, and bad at sums
  - name: Ghost
    icon: ghost
    phrases: [{ name: Boo! Sorry., picture: ghost }, { name: Is it cold in here?, picture: ice }]
    background: More shy than scary
  - { name: Villager, icon: peasant, phrases: [], background: Just needs some help }

scenes:
  - id: builtIn.bridge
    name: The troll’s bridge
    icon: bridge
    description: >-
      Someone has taken the Moon! The night is very dark. A trail of silver dust leads to a bridge, and on the bridge
      sits a grumpy troll with a bad cold.
    notes: >-
      The troll lets anyone cross who helps him, tricks him or solves his riddle: what gets wetter as it dries? (A
      towel.) His sneeze is one harm. Reveal the owl if the heroes are stuck: she saw the Moon roll into the wood.
    extras: [{ character: Troll, hidden: false }, { character: Owl }]
    objects: [Rope, Big hanky]
    handouts: [The note in the sky]
    rollTables: [More riddles]

  - id: builtIn.wood
    name: The giggling wood
    icon: forest
    description: >-
      The trees here giggle when you touch them. Two goblins are fighting over a silver key. Behind them is a little
      door in the side of a mountain.
    notes: >-
      The key opens the door. The goblins will swap it for a snack, a joke or a song. A mud pie is one harm. Reveal the
      third goblin when the heroes think they have won. Ask Fate whether the trees give away someone who sneaks.
    extras: [{ character: Goblin, count: 2, hidden: false }, { character: Goblin }]
    objects: [Key, Biscuits]
    rollTables: [What the trees do]

  - id: builtIn.cave
    name: The dragon’s bedroom
    icon: cave
    description: >-
      There is the Moon, tucked up in a huge bed! A baby dragon is hugging it tight. She has hiccups, and every hiccup
      is a puff of fire.
    notes: >-
      She took the Moon because she is scared of the dark. She gives it back for another light, or for a friend. A
      hiccup is one harm. Ask the heroes how they get the Moon back into the sky, then give them the happy ending.
    extras: [{ character: Dragon, hidden: false }]
    objects: [Lamp, Plasters]
    handouts: [A song for a dragon]
    rollTables: [Hic!]

handouts:
  - name: The note in the sky
    text: |-
      Dear everybody,

      I have **borrowed** the Moon. I will give it back when I am big.

      Sorry about the burnt corner. *Hic!*
  - name: A song for a dragon
    text: |-
      Sing it together, very softly.

      - The dark is a blanket,
      - the stars are its thread.
      - The Moon is a night light
      - for everyone’s bed.

rollTables:
  - name: More riddles
    rows:
      - What has teeth, but never eats? (A comb.)
      - What has four legs, but cannot walk? (A table.)
      - What follows you all day, and hides at night? (Your shadow.)
      - What is yours, but your friends use it more? (Your name.)
  - name: What the trees do
    isPublic: true
    rows:
      - A branch tickles you. Try not to laugh!
      - A tree says everything that you say, in a silly voice.
      - An apple drops into your hand. It says “Hello!”
      - The trees play statues. Everybody freeze!
  - name: Hic!
    rows:
      - A smoke ring floats by. Who wants to jump through it?
      - The biscuits are toasted. They taste even better!
      - The Moon pops out of bed, and rolls away. Catch it!
      - { text: "She yawns instead. Add 1 to Dragon yawns. At 3, her hiccups are gone.", weight: 3 }

counters:
  - { name: Dragon yawns, max: 3 }

translations:
  it:
    Who Took the Moon?: Chi ha preso la Luna?
    ? >-
      The Moon is gone, and the night is very dark! Follow the silver dust, make some odd new friends, and bring it home
      before bedtime. For children of about eight.
    : >-
        La Luna è sparita, e la notte è buia buia! Seguite la polvere d’argento, fatevi qualche strano amico, e
        riportatela a casa prima della nanna. Per bambini di circa otto anni.
    Tilly: Tilde
    A small, brave knight: Una piccola cavaliera coraggiosa
    On guard! Here comes my sword!: In guardia! Arriva la mia spada!
    Sword: Spada
    Get behind my shield!: Tutti dietro il mio scudo!
    Shield: Scudo
    I am not scared of you!: Non mi fai paura!
    Stand back, I can lift that!: Fate largo, lo sollevo io!
    Wait! Let’s be friends!: Aspetta! Facciamo amicizia!
    You want to win one real contest, against someone bigger than you.: >-
      Vuoi vincere una vera sfida, contro qualcuno più grande di te.
    Milo: Milo
    A young wizard: Un giovane mago
    Sparks, fly from my wand!: Scintille, via dalla bacchetta!
    Wand: Bacchetta
    Big thing, be small!: Cosa grande, diventa piccina!
    Freeze, right where you are!: Diventa di ghiaccio, lì dove sei!
    My book knows the answer!: Il mio libro sa la risposta!
    Spell book: Libro di magia
    Wind, lift us up!: Vento, portaci su!
    You want a tiny piece of the Moon, to keep in your pocket.: Vuoi un pezzettino di Luna, da tenere in tasca.
    Fern: Viola
    A friend of the forest: Un’amica del bosco
    Animals, come and help!: Animali, venite ad aiutarci!
    Grow, little plant, grow!: Cresci, piantina, cresci!
    Hold still, I’ll make it better!: Non muoverti, ora passa tutto!
    Plasters: Cerotti
    My arrow never misses!: La mia freccia non sbaglia mai!
    Bow: Arco
    Listen to my sleepy song!: Ascolta la mia ninna nanna!
    Flute: Flauto
    You want everyone you meet to end up as a friend. No fighting!: >-
      Vuoi fare amicizia con tutti quelli che incontri. Niente botte!
    Bolt: Bullone
    A helpful robot: Un robot che aiuta tutti
    Three, two, one, lift off!: Tre, due, uno, si parte!
    Rocket boots: Stivali a razzo
    I can fix anything!: So aggiustare tutto!
    Spanner: Chiave inglese
    Let my lamp light the dark!: Lampada, scaccia il buio!
    Lamp: Lampada
    Want to hear a joke?: La vuoi sentire una barzelletta?
    You promised to put the whole Moon back, with no bits missing.: >-
      Hai promesso di rimettere a posto la Luna tutta intera, senza che ne manchi un pezzo.
    Pip: Pepe
    A quick little fox: Una volpe piccola e svelta
    You can’t catch me!: Tanto non mi prendi!
    Now you see me, now you don’t!: Ora mi vedi, ora non più!
    Nothing hides from my eyes!: Ai miei occhi non sfugge niente!
    Grab my rope and hold on!: Prendi la corda e tieniti forte!
    Rope: Corda
    Who wants a biscuit?: Chi vuole un biscotto?
    Biscuits: Biscotti
    You like the dark, because it is so good for hiding. Get everyone to play one game before the Moon goes back.: >-
      Il buio ti piace, perché è perfetto per nascondersi. Convinci tutti a fare un gioco prima che torni la Luna.
    Zara: Zara
    A clever explorer: Un’esploratrice in gamba
    Follow me, I know the way!: Seguitemi, so la strada!
    Map: Mappa
    I have a clever plan!: Ho un piano geniale!
    You are a little scared of the dark. Hurry everyone along, and tell one friend why.: >-
      Hai un po’ paura del buio. Metti fretta a tutti, e spiega il perché a un amico.
    Key: Chiave
    Big hanky: Fazzolettone
    Moon dust: Polvere di Luna
    Goblin: Goblin
    Small, rude and greedy: Piccolo, sgarbato e ingordo
    Mine, mine, all mine!: Mio, mio, tutto mio!
    Have a mud pie!: Beccati una torta di fango!
    A shiny button, only a bit sticky.: Un bottone lucente, solo un po’ appiccicoso.
    Troll: Troll
    Big, slow and grumpy: Grosso, lento e brontolone
    Nobody crosses my bridge!: Sul mio ponte non passa nessuno!
    Aaa… aaa… ATCHOO!: Eee… eee… ETCIÙ!
    Answer my riddle!: Risolvi il mio indovinello!
    He carries everyone over the bridge on his shoulders.: Porta tutti oltre il ponte sulle spalle.
    Owl: Civetta
    Wise, and a bit sleepy: Saggia, e un po’ assonnata
    I saw it all from my tree.: Ho visto tutto dal mio albero.
    Go that way, hoo hoo!: Andate di là, uh uh!
    Dragon: Draghetta
    Huge, but only a baby: Enorme, ma ancora cucciola
    Hic! Oops, that was fire!: Hic! Ops, era fuoco!
    Flap, flap, off you blow!: Flap, flap, vi soffio via!
    Please don’t go!: Non andate via!
    A ride home on her back, past the stars.: Un volo fino a casa sulla sua schiena, in mezzo alle stelle.
    Witch: Strega
    Loves a good trick: Adora gli scherzi
    Hop! Now you are a frog!: Oplà! Ora sei una rana!
    Poof! I am over here!: Puf! Sono di qua!
    Pirate: Pirata
    Loud, and bad at sums: Urla tanto, e non sa fare i conti
    Hand over the treasure!: Fuori il tesoro!
    Tie them up!: Legateli!
    Ghost: Fantasma
    More shy than scary: Più timido che spaventoso
    Boo! Sorry.: Bu! Scusa.
    Is it cold in here?: Non fa freddo, qui?
    Villager: Contadino
    Just needs some help: Ha solo bisogno di aiuto
    The troll’s bridge: Il ponte del troll
    ? >-
      Someone has taken the Moon! The night is very dark. A trail of silver dust leads to a bridge, and on the bridge
      sits a grumpy troll with a bad cold.
    : >-
        Qualcuno ha preso la Luna! La notte è buia buia. Una scia di polvere d’argento porta a un ponte, e sul ponte è
        seduto un troll brontolone con un gran raffreddore.
    ? >-
      The troll lets anyone cross who helps him, tricks him or solves his riddle: what gets wetter as it dries? (A
      towel.) His sneeze is one harm. Reveal the owl if the heroes are stuck: she saw the Moon roll into the wood.
    : >-
        Il troll fa passare chi lo aiuta, lo imbroglia o risolve il suo indovinello: che cosa più asciuga e più si
        bagna? (L’asciugamano.) Un suo starnuto vale una ferita. Se gli eroi non sanno che fare, rivela la civetta: ha
        visto la Luna rotolare nel bosco.
    The giggling wood: Il bosco ridarello
    ? >-
      The trees here giggle when you touch them. Two goblins are fighting over a silver key. Behind them is a little
      door in the side of a mountain.
    : >-
        Qui gli alberi ridono quando li tocchi. Due goblin litigano per una chiave d’argento. Dietro di loro c’è una
        porticina nel fianco di una montagna.
    ? >-
      The key opens the door. The goblins will swap it for a snack, a joke or a song. A mud pie is one harm. Reveal the
      third goblin when the heroes think they have won. Ask Fate whether the trees give away someone who sneaks.
    : >-
        La chiave apre la porta. I goblin la scambiano con una merenda, una barzelletta o una canzone. Una torta di
        fango vale una ferita. Rivela il terzo goblin quando gli eroi credono di aver vinto. Chiedi al Fato se gli
        alberi fanno scoprire chi passa di nascosto.
    The dragon’s bedroom: La cameretta della draghetta
    ? >-
      There is the Moon, tucked up in a huge bed! A baby dragon is hugging it tight. She has hiccups, and every hiccup
      is a puff of fire.
    : >-
        Ecco la Luna, sotto le coperte di un letto enorme! Una draghetta la abbraccia stretta. Ha il singhiozzo, e ogni
        singhiozzo è uno sbuffo di fuoco.
    ? >-
      She took the Moon because she is scared of the dark. She gives it back for another light, or for a friend. A
      hiccup is one harm. Ask the heroes how they get the Moon back into the sky, then give them the happy ending.
    : >-
        Ha preso la Luna perché ha paura del buio. La restituisce in cambio di un’altra luce, o di un amico. Un
        singhiozzo vale una ferita. Chiedi agli eroi come rimettono la Luna in cielo, poi regala loro il lieto fine.
    ? |-
      Dear everybody,

      I have **borrowed** the Moon. I will give it back when I am big.

      Sorry about the burnt corner. *Hic!*
    : |-
        Cari tutti,

        ho preso **in prestito** la Luna. La ridò quando sono grande.

        Scusate per l’angolo bruciato. *Hic!*
    The note in the sky: Il biglietto nel cielo
    ? |-
      Sing it together, very softly.

      - The dark is a blanket,
      - the stars are its thread.
      - The Moon is a night light
      - for everyone’s bed.
    : |-
        Cantatela insieme, piano piano.

        - Il buio è una coperta
        - cucita con le stelle.
        - La Luna fa da lume:
        - che notti, così belle!
    A song for a dragon: Una canzone per la draghetta
    More riddles: Altri indovinelli
    What has teeth, but never eats? (A comb.): Ha i denti, ma non mangia mai. Che cos’è? (Il pettine.)
    What has four legs, but cannot walk? (A table.): Ha quattro gambe, ma non cammina. Che cos’è? (Il tavolo.)
    What follows you all day, and hides at night? (Your shadow.): >-
      Ti segue tutto il giorno, e di notte si nasconde. Che cos’è? (La tua ombra.)
    What is yours, but your friends use it more? (Your name.): >-
      È tuo, ma lo usano di più i tuoi amici. Che cos’è? (Il tuo nome.)
    What the trees do: Che cosa fanno gli alberi
    A branch tickles you. Try not to laugh!: Un ramo ti fa il solletico. Prova a non ridere!
    A tree says everything that you say, in a silly voice.: Un albero ripete tutto quello che dici, con una voce buffa.
    An apple drops into your hand. It says “Hello!”: "Ti cade in mano una mela. Dice: «Ciao!»"
    The trees play statues. Everybody freeze!: Gli alberi giocano alle belle statuine. Tutti fermi!
    Hic!: Hic!
    A smoke ring floats by. Who wants to jump through it?: Passa un anello di fumo. Chi vuole saltarci dentro?
    The biscuits are toasted. They taste even better!: I biscotti si sono tostati. Sono ancora più buoni!
    The Moon pops out of bed, and rolls away. Catch it!: La Luna schizza fuori dal letto, e rotola via. Prendetela!
    She yawns instead. Add 1 to Dragon yawns. At 3, her hiccups are gone.: >-
      Invece del singhiozzo arriva uno sbadiglio. Aggiungi 1 a «Sbadigli della draghetta». A 3, il singhiozzo è passato.
    Dragon yawns: Sbadigli della draghetta
