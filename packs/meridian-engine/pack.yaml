# A default pack. Stored tables hold its scene ids and its texts, which are translated by exact match.
game: arc
name: The Meridian Engine
description: >-
  The machine that sets every clock on the continent has been stolen, and is aboard the night mail. A chase in three
  pages: over the roof, through the baggage, and off the end of the line.
icon: watch

heroes:
  - name: Vesna
    icon: swordswoman
    characteristics:
      - { name: Coordination, rank: 2 }
      - { name: Presence, rank: 1 }
      - { name: Fencing, rank: 2 }
      - { name: Reckless, rank: -1 }
      - { name: Raised in a circus }
    background: She left the high wire the night that somebody cut it, and means to learn who.
    secretAim: The Baroness had your wire cut. She must not reach her airship, even if the Engine is lost.
  - name: Tobias
    icon: miner
    characteristics:
      - { name: Physique, rank: 3 }
      - { name: Intellect, rank: -1 }
      - { name: Brawling, rank: 1 }
      - { name: Soft heart }
      - { name: Former stoker }
    background: Twelve years at the boilers of the night mail. He knows every engine by its cough.
    secretAim: Your old crew is on the footplate. Stop this train in one piece, whoever gets away.
  - name: Doctor Quill
    icon: inventor
    characteristics:
      - { name: Intellect, rank: 3 }
      - { name: Physique, rank: -1 }
      - { name: Chemistry, rank: 2 }
      - { name: Absent-minded, rank: -1 }
      - { name: Struck off }
    background: Her last invention worked perfectly, and that was the trouble.
    secretAim: You built the Engine, and know what its second lever does. It must go into the gorge.
  - name: Marlow
    icon: gentleman
    characteristics:
      - { name: Presence, rank: 2 }
      - { name: Coordination, rank: 1 }
      - { name: Lying, rank: 2 }
      - { name: Coward, rank: -2 }
      - { name: A known face }
    background: He has been a count in three countries, and is wanted in two.
    secretAim: You have already sold the Engine, twice. You need it undamaged, and five minutes alone with it.
  - name: Inés
    icon: detective
    characteristics:
      - { name: Intellect, rank: 1 }
      - { name: Coordination, rank: 1 }
      - { name: Sharp eyes, rank: 2 }
      - { name: Shooting, rank: 1 }
      - { name: Bad knee, rank: -1 }
      - { name: Ex-police }
    background: She handed in her badge, and kept the case file.
    secretAim: The Baroness can name the commissioner who buried your case. Take her alive.

npcs:
  - name: Henchman
    icon: bandit
    characteristics: [{ name: Physique, rank: 1 }, { name: Intellect, rank: -1 }, { name: Cudgel, rank: 1 }]
    importance: Goon
    reward: { text: A note in his hat says that the crate in the baggage car is a decoy. }
  - name: Guard
    icon: officer
    characteristics: [{ name: Physique, rank: 1 }, { name: Watchful, rank: 1 }, { name: Bored }]
    importance: Ordinary
    reward: { text: "He hands over the waybill, and the key to every door on the train." }
  - name: Sniper
    icon: gunner
    characteristics: [{ name: Coordination, rank: 2 }, { name: Shooting, rank: 2 }, { name: Hates a brawl, rank: -2 }]
    importance: Ordinary
  - name: Hound
    icon: dog
    characteristics:
      - { name: Physique, rank: 1 }
      - { name: Coordination, rank: 1 }
      - { name: Keen nose, rank: 3 }
      - { name: Hungry }
    importance: Ordinary
  - name: Automaton
    icon: automaton
    characteristics: [{ name: Physique, rank: 4 }, { name: Coordination, rank: -2 }, { name: Clockwork }]
    importance: Ordinary
    reward: { text: "It obeys whoever winds it up again, for one panel." }
  - name: The Baroness
    icon: lady
    characteristics:
      - { name: Intellect, rank: 2 }
      - { name: Presence, rank: 2 }
      - { name: Fencing, rank: 1 }
      - { name: Vain, rank: -2 }
    importance: Major
    reward: { text: "The Engine, the front page, and an enemy for life." }

scenes:
  - id: builtIn.roof
    name: The roof of the night mail
    icon: train
    description: Midnight, sixty miles an hour. Somewhere under your boots is the stolen Meridian Engine.
    notes: >-
      A sniper lies on the tender, and cuts in when somebody is about to win. Whoever fails falls through a skylight.
    factors: [{ name: Swaying roof, value: 1 }, { name: Cover of smoke, value: -1 }]
    npcs: [{ character: Henchman, count: 2, hidden: false }, { character: Sniper }]
    handouts: [The telegram]
    rollTables: [Down the line]

  - id: builtIn.baggage
    name: The baggage car
    icon: lantern
    description: Trunks to the ceiling, one swinging lamp, and a crate that ticks.
    notes: >-
      The crate holds the automaton, not the Engine. Its key is in its back: an opening, for whoever thinks of it.
    factors: [{ name: No room to swing, value: 1 }, { name: Things to throw, value: -1 }]
    npcs: [{ character: Guard, hidden: false }, { character: Automaton }]
    handouts: [The waybill]
    rollTables: [Inside a trunk]

  - id: builtIn.viaduct
    name: The viaduct
    icon: bridge
    description: >-
      The Baroness has uncoupled the brake van. She stands by the Engine, and the far end of the bridge is missing.
    notes: "She cannot resist explaining her plan. If she loses, an airship is waiting: she need not die."
    factors: [{ name: Runaway train, value: 2 }, { name: She is gloating, value: -2 }]
    npcs: [{ character: The Baroness, hidden: false }, { character: Hound, hidden: false }]
    rollTables: [Down the line]

handouts:
  - name: The telegram
    text: >-
      MERIDIAN ENGINE STOLEN FROM OBSERVATORY **STOP** ABOARD NIGHT MAIL **STOP** WHOEVER HOLDS IT DECIDES WHAT TIME IT
      IS **STOP** ON NO ACCOUNT TOUCH SECOND LEVER **STOP**
  - name: The waybill
    text: |-
      **Property of the Baroness**

      - 14 trunks, hats
      - 1 crate, ticking. *Do not wind.*
      - 1 hound, unfed
      - 1 “piano”, to travel with its owner

      To be collected at the viaduct, **from above**.

rollTables:
  - name: Down the line
    rows:
      - text: A milepost flashes by. Take 1 from Miles of track. At 0, there is time for one panel each.
        weight: 3
      - A tunnel! The next panel is all black, with only speech in it.
      - A sharp bend. Whatever is not held on to slides to the edge.
      - A mailbag swings aboard from its hook, at head height.
  - name: Inside a trunk
    isPublic: true
    rows:
      - { text: Hats. Enormous ones., weight: 2 }
      - A string of sausages, of interest to any hound.
      - A silk parachute, monogrammed.
      - A railwayman’s uniform, nearly the right size.
      - A stowaway, who asks whether this is Trieste.

counters:
  - { name: Miles of track, start: 5, max: 5 }

translations:
  it:
    The Meridian Engine: La Macchina Meridiana
    ? >-
      The machine that sets every clock on the continent has been stolen, and is aboard the night mail. A chase in three
      pages: over the roof, through the baggage, and off the end of the line.
    : >-
        La macchina che regola tutti gli orologi del continente è stata rubata, e viaggia sul postale notturno. Un
        inseguimento in tre pagine: sul tetto, tra i bagagli, e oltre la fine dei binari.
    Vesna: Vesna
    She left the high wire the night that somebody cut it, and means to learn who.: >-
      Ha lasciato la fune la notte in cui qualcuno l’ha tagliata, e vuole scoprire chi è stato.
    Coordination: Coordinazione
    Presence: Presenza
    Fencing: Scherma
    Reckless: Spericolata
    Raised in a circus: Cresciuta in un circo
    The Baroness had your wire cut. She must not reach her airship, even if the Engine is lost.: >-
      È stata la Baronessa a far tagliare la tua fune. Non deve raggiungere il dirigibile, anche a costo di perdere la
      Macchina.
    Tobias: Tobia
    Twelve years at the boilers of the night mail. He knows every engine by its cough.: >-
      Dodici anni alle caldaie del postale notturno. Riconosce ogni locomotiva dalla tosse.
    Physique: Fisico
    Intellect: Intelletto
    Brawling: Rissa
    Soft heart: Cuore tenero
    Former stoker: Ex fuochista
    Your old crew is on the footplate. Stop this train in one piece, whoever gets away.: >-
      In cabina ci sono i tuoi vecchi compagni. Ferma questo treno tutto intero, e scappi chi vuole.
    Doctor Quill: Dottoressa Penna
    Her last invention worked perfectly, and that was the trouble.: >-
      La sua ultima invenzione ha funzionato alla perfezione, ed è stato quello il guaio.
    Chemistry: Chimica
    Absent-minded: Distratta
    Struck off: Radiata dall’albo
    You built the Engine, and know what its second lever does. It must go into the gorge.: >-
      La Macchina l’hai costruita tu, e sai a che cosa serve la seconda leva. Deve finire nel burrone.
    Marlow: Marlow
    He has been a count in three countries, and is wanted in two.: È stato conte in tre paesi, ed è ricercato in due.
    Lying: Mentire
    Coward: Codardo
    A known face: Volto noto
    You have already sold the Engine, twice. You need it undamaged, and five minutes alone with it.: >-
      Hai già venduto la Macchina, due volte. Ti serve intatta, e ti servono cinque minuti da solo con lei.
    Inés: Inés
    She handed in her badge, and kept the case file.: Ha restituito il distintivo, e si è tenuta il fascicolo.
    Sharp eyes: Occhio di falco
    Shooting: Sparare
    Bad knee: Ginocchio malandato
    Ex-police: Ex poliziotta
    The Baroness can name the commissioner who buried your case. Take her alive.: >-
      La Baronessa può fare il nome del commissario che ha insabbiato il tuo caso. Prendila viva.
    Henchman: Scagnozzo
    Cudgel: Randello
    Goon: Comparsa
    A note in his hat says that the crate in the baggage car is a decoy.: >-
      Un biglietto nel suo cappello dice che la cassa nel bagagliaio è un’esca.
    Guard: Guardia
    Watchful: Vigile
    Bored: Muore di noia
    Ordinary: Comune
    He hands over the waybill, and the key to every door on the train.: >-
      Consegna la lettera di vettura, e la chiave di tutte le porte del treno.
    Sniper: Cecchino
    Hates a brawl: Odia le risse
    Hound: Segugio
    Keen nose: Fiuto fino
    Hungry: Affamato
    Automaton: Automa
    Clockwork: A molla
    It obeys whoever winds it up again, for one panel.: Obbedisce a chi lo ricarica, per una vignetta.
    The Baroness: Baronessa
    Vain: Vanitosa
    Major: Di spicco
    The Engine, the front page, and an enemy for life.: La Macchina, la prima pagina, e una nemica per la vita.
    The roof of the night mail: Il tetto del postale notturno
    Midnight, sixty miles an hour. Somewhere under your boots is the stolen Meridian Engine.: >-
      Mezzanotte, cento all’ora. Da qualche parte sotto i vostri stivali c’è la Macchina Meridiana, rubata.
    A sniper lies on the tender, and cuts in when somebody is about to win. Whoever fails falls through a skylight.: >-
      Un cecchino è appostato sul tender, e interviene quando qualcuno sta per vincere. Chi fallisce cade attraverso un
      lucernario.
    Swaying roof: Tetto che ondeggia
    Cover of smoke: Coperti dal fumo
    The baggage car: Il bagagliaio
    Trunks to the ceiling, one swinging lamp, and a crate that ticks.: >-
      Bauli fino al soffitto, una lampada che dondola, e una cassa che ticchetta.
    "The crate holds the automaton, not the Engine. Its key is in its back: an opening, for whoever thinks of it.": >-
      Nella cassa c’è l’automa, non la Macchina. Ha la chiave sulla schiena: un punto debole, per chi ci pensa.
    No room to swing: Spazio stretto
    Things to throw: Cose da lanciare
    The viaduct: Il viadotto
    The Baroness has uncoupled the brake van. She stands by the Engine, and the far end of the bridge is missing.: >-
      La Baronessa ha sganciato il carro dei freni. È in piedi accanto alla Macchina, e in fondo al ponte manca un
      pezzo.
    "She cannot resist explaining her plan. If she loses, an airship is waiting: she need not die.": >-
      Non resiste alla tentazione di spiegare il suo piano. Se perde, l’aspetta un dirigibile: non deve per forza
      morire.
    Runaway train: Treno senza freni
    She is gloating: Sta gongolando
    ? >-
      MERIDIAN ENGINE STOLEN FROM OBSERVATORY **STOP** ABOARD NIGHT MAIL **STOP** WHOEVER HOLDS IT DECIDES WHAT TIME IT
      IS **STOP** ON NO ACCOUNT TOUCH SECOND LEVER **STOP**
    : >-
        MACCHINA MERIDIANA RUBATA DA OSSERVATORIO **STOP** VIAGGIA SU POSTALE NOTTURNO **STOP** CHI LA POSSIEDE DECIDE
        CHE ORE SONO **STOP** NON TOCCARE PER NESSUN MOTIVO SECONDA LEVA **STOP**
    The telegram: Il telegramma
    ? |-
      **Property of the Baroness**

      - 14 trunks, hats
      - 1 crate, ticking. *Do not wind.*
      - 1 hound, unfed
      - 1 “piano”, to travel with its owner

      To be collected at the viaduct, **from above**.
    : |-
        **Proprietà della Baronessa**

        - 14 bauli, cappelli
        - 1 cassa, ticchettante. *Non caricare.*
        - 1 segugio, a digiuno
        - 1 «pianoforte», viaggia con la proprietaria

        Ritiro al viadotto, **dall’alto**.
    The waybill: La lettera di vettura
    Down the line: Lungo la linea
    A milepost flashes by. Take 1 from Miles of track. At 0, there is time for one panel each.: >-
      Sfreccia un cippo. Togli 1 a «Chilometri di binario». A 0, resta il tempo per una vignetta a testa.
    A tunnel! The next panel is all black, with only speech in it.: >-
      Una galleria! La prossima vignetta è tutta nera, con i soli fumetti.
    A sharp bend. Whatever is not held on to slides to the edge.: >-
      Una curva stretta. Tutto ciò che nessuno tiene scivola verso il bordo.
    A mailbag swings aboard from its hook, at head height.: >-
      Un sacco postale piomba a bordo dal suo gancio, ad altezza d’uomo.
    Inside a trunk: Dentro un baule
    Hats. Enormous ones.: Cappelli. Enormi.
    A string of sausages, of interest to any hound.: Una fila di salsicce, che interesserebbe a qualsiasi segugio.
    A silk parachute, monogrammed.: Un paracadute di seta, con le iniziali.
    A railwayman’s uniform, nearly the right size.: Una divisa da ferroviere, quasi della taglia giusta.
    A stowaway, who asks whether this is Trieste.: Un clandestino, che chiede se siamo a Trieste.
    Miles of track: Chilometri di binario
