import type { Translation } from "../../keys.ts";

export const summaries: Translation<"summaries"> = {
  "summary.ars.tests": `Prove
Tira un d{die}. Se non superi il valore riesci, con un successo per ogni punto in meno{fewest, plural, =0 {} other {, e sempre almeno uno}}.
Se lo superi fallisci, con un fallimento per ogni punto in più.
Un 1 è sempre un successo critico, e un {die} un fallimento critico.`,
  "summary.ars.turns": `Il tuo turno
Comincia chi ha più Celeritas.
Hai tre azioni. Una prova ha {first} alla prima, {second} alla seconda e {third} alla terza.
Un’azione è una prova, uno spostamento fino al tuo Movimento, una pozione, un incantesimo, o maneggiare un oggetto.`,
  "summary.ars.attacks": `Attacchi
Una sola prova, senza difesa. Ogni successo è 1 danno.
In mischia si usa Corpus, entro la tua portata. A distanza si usa Celeritas.
Ogni casella oltre la Gittata dà −{scale}. Un passo in diagonale è una casella.`,
  "summary.ars.together": `Confronti, aiuto e ricerca
In un confronto tirano entrambi. Un successo batte un fallimento, poi vince chi ha più successi.
Per aiutare, tira anche tu: somma metà dei tuoi successi a quelli dell’alleato, o togli metà dei tuoi fallimenti.
Per cercare, prova Animus. {scale, plural, one {Per ogni successo esamini} other {Ogni # successi, o frazione, esamini}} una casella collegata alla tua.`,
  "summary.ars.wounds": `Ferite
I danni consumano prima l’armatura, poi i punti ferita. Il riposo non ripara l’armatura.
A 0 punti ferita muori, e lasci cadere tutto.`,
  "summary.ars.gear": `Oggetti e incantesimi
Un oggetto conta solo finché è in uso. Se è monouso costa la metà.
Un incantesimo costa il suo Mana anche se la prova fallisce.`,
  "summary.ars.characters": `Creare un personaggio
Dividi {points} punti tra Corpus, Celeritas e Animus, ciascuno da {least} a {most}. Arrotonda sempre per difetto.`,
  "summary.espresso.value": "Il valore è un’Attitudine, più ogni bonus e malus.",
  "summary.espresso.turns": `Puoi trattenere la terza azione, o la seconda e la terza. Usale quando vuoi fino alla fine del tuo prossimo turno, con gli stessi malus.
Riposa un turno intero per recuperare Corpus ÷ 3 punti ferita e Animus ÷ 3 Mana.`,
  "summary.espresso.load": "Puoi portare tanti oggetti quanti punti ferita hai ora. Lascia subito quelli in più.",
  "summary.espresso.gear": `In una prova, i bonus degli oggetti non possono superare l’Attitudine.
Ogni punto di bonus, armatura, danno o cura, ogni turno e ogni casella di portata costa 10 {currencyOther}.`,
  "summary.espresso.derived": `I punti ferita sono Corpus × 2, e il Mana è Animus × 3.
Il Movimento è di Celeritas caselle, e la Gittata il doppio.
Parti con Animus × 5 {currencyOther}.`,
  "summary.espresso2611.difficulty": "Per la difficoltà, il Magister può aggiungere o togliere 1, 3, 5 o 10.",
  "summary.espresso2611.rest":
    "Riposa un turno intero per recuperare Corpus ÷ 3 punti ferita, altrettanta armatura, e Animus ÷ 3 Mana.",
  "summary.espresso2611.attacks": `Attacchi
Una sola prova, senza difesa. Ogni successo è 1 danno.
In mischia si usa Corpus, entro la tua portata. A distanza si usa Celeritas.
Ogni metro oltre la Gittata dà −1. Una casella è 1 m, anche in diagonale.`,
  "summary.espresso2611.together": `Confronti, aiuto e ricerca
In un confronto tirano entrambi. Un successo batte un fallimento, poi vince chi ha più successi.
Per aiutare, tira anche tu: somma metà dei tuoi successi a quelli dell’alleato, o togli metà dei tuoi fallimenti.
Per cercare, prova Animus. Trovi tutto ciò che è nascosto entro 1 m per ogni successo.`,
  "summary.espresso2611.magic": `Magia
Spendi 1 Mana o più, e prova Animus. Il Mana è speso anche se fallisci, e un 10 porta un contraccolpo.
Successi + Mana dà i danni, la cura o il bonus, oppure i turni o i metri di ogni altro effetto.
Un bonus dura fino alla fine del prossimo turno di chi lo riceve, e conta come un oggetto.`,
  "summary.espresso2611.wounds": `Ferite e oggetti
I danni consumano prima l’armatura, poi i punti ferita. A 0 muori, e lasci cadere tutto.
Puoi portare tanti oggetti quanti i tuoi punti ferita massimi. Un oggetto conta solo finché è in uso.
In una prova, i bonus degli oggetti non possono superare l’Attitudine.
Ogni punto di bonus, armatura, danno o cura costa 1 {currencyOne}. Un oggetto monouso costa la metà.`,
  "summary.espresso2611.characters": `Creare un personaggio
Dividi {points} punti tra Corpus, Celeritas e Animus, ciascuno da 1 a 8. Arrotonda sempre per eccesso.
Un potere naturale costa 1 punto. Uno soprannaturale ne costa 2, e può essere segreto.
I punti ferita sono Corpus × 2, e il Mana è Animus × 3.
Il Movimento è di Celeritas metri, e la Gittata il doppio. Parti con Animus {currencyOther}.`,
  "summary.moka.value": `Il valore è un’Attitudine, un’Arte, il bonus di un oggetto, e ogni altro bonus e malus.
Un’Arte con lo stesso ambito vale la metà.`,
  "summary.moka.turns": `Per correre, spendi tutte e tre le azioni.
Riposa un turno intero per recuperare Corpus ÷ 3 punti ferita e {rest, select, pool {un terzo del tuo} other {Animus ÷ 3}} Mana.`,
  "summary.moka.size": "Hai +10 ogni due taglie di cui il bersaglio ti supera, e −10 ogni due di cui è più piccolo.",
  "summary.moka.gear": `Il bonus di un oggetto non supera 5 × la sua taglia, né la tua Arte.
Impugnarne uno della tua taglia, o fino a due in meno, non costa nulla. Ogni altro dà −10 per taglia di differenza. Se è grande, ogni mano in più toglie 10.`,
  "summary.moka.derived": `Un umano è di taglia 5 e organico. Una taglia, un altro materiale o una capacità costano 10, un potere 20. I difetti rendono altrettanto.
Le Arti di un’Attitudine non la superano in totale, e ognuna vale almeno 5.
I punti ferita sono {hitPoints, select, corpus {Corpus × 2. Quelli di un oggetto sono taglia × materiale} other {taglia × materiale}}: {materials}.
Il Mana è Animus × 0,3{hasCurrency, select, true {. Parti con Animus × 0,5 {currencyOther}} other {, e i denari Animus × 0,5}}.
Il Movimento è di Celeritas ÷ 10 caselle da 2 m, e la Gittata di Celeritas ÷ 5.
Chi insegna ha l’Arte a {least}. Se chi impara supera una prova di Animus, entrambi spendono {cost} di esperienza, e l’Arte parte da 5.`,
  "summary.cappuccino.turns": `Il tuo turno
Comincia il Magister. Poi il turno gira intorno al tavolo, come le lancette di un orologio.
Hai tre azioni. Con ognuna puoi usare una carta, muoverti, fare qualcosa con una cosa, o chiedere al Fato.
Non puoi tenere un’azione per dopo.`,
  "summary.cappuccino.cards": `Le tue cinque carte
Di’ le parole ad alta voce, e racconta cosa succede. Funziona e basta!
{turns, plural, =0 {A questo tavolo le carte non riposano mai.} =3 {Poi gira la carta su un fianco. Girala ancora ogni volta che comincia il tuo turno. Quando è di nuovo dritta, è pronta.} one {Poi la carta riposa fino al tuo prossimo turno.} other {Poi la carta riposa. È di nuovo pronta dopo # turni.}}
Se le parole non c’entrano, il Magister può dire di no. Ti riprendi la carta e l’azione.`,
  "summary.cappuccino.things": `Le cose
Ad alcune carte serve una cosa. Devi averla in mano, o addosso.
Serve un’azione per prendere una cosa, tirarla fuori, metterla via, darla o lasciarla.
Quello che prendi o ricevi va nello zaino.`,
  "summary.cappuccino.fate": `Chiedi al Fato
Quando nessuna carta va bene, fai una domanda a cui si risponde sì o no.
Tira un dado a dieci facce. Il Fato dice sì se fai 5 o meno.
Aggiungi 1 a questo numero per ogni cosa che ti aiuta. Togli 1 per ogni cosa che ti va contro.`,
  "summary.cappuccino.health": `La salute
La salute ha cinque gradini, e parti dal più alto.
Ogni ferita ti fa scendere di un gradino. Ogni cura ti fa salire di uno.
All’ultimo gradino esci di scena. Solo il Magister può farti tornare.`,
  "summary.trinity.round": `Un round
Dichiara cosa cerchi di fare.
Assegna i dadi a Forza, Grazia e Velocità: un attributo, un’esperienza, e le altre risorse che c’entrano. Ogni approccio contiene tanti dadi quanto il suo punteggio.
Tira. Un 4 o più è un successo, e un 1 è un intoppo. La faccia più alta dà un dado bonus uguale, per un altro approccio{bonusDice, select, needRoom { che abbia posto} other {, anche pieno}}.
Agisce prima chi ha più successi di Velocità. Chi pareggia agisce insieme.
Contrasta in segreto, un successo per un successo: la Forza toglie Grazia, la Grazia toglie Velocità, e la Velocità toglie Forza.
Risolvi in ordine, spendendo i successi rimasti.
Concordate una complicazione per ogni intoppo.`,
  "summary.trinity.outcomes": `Cosa comprano i successi
Una conseguenza o una risorsa di situazione: 1 per un d4, 2 per un d6, 3 per un d8, 4 per un d10 e 5 per un d12.
Abbassare una risorsa di situazione: 1 per livello. Scende di un livello anche ogni volta che viene piazzata.
Togliere una conseguenza: 1, 3 o 5, secondo il suo spazio.
Un passo verso l’obiettivo della tua parte: 1.`,
  "summary.trinity.consequences": `Conseguenze e stress
Ogni attributo ha uno spazio d4, uno d8 e uno d12. Usa il più basso che sia libero e basti{oddConsequences, select, below {, contando un d6 come d4 e un d10 come d8} other {}}.
Oppure prendi stress: l’attributo scende di altrettanti livelli fino alla prossima scena.
Se nessuno spazio la contiene, prendila sotto un altro attributo o come ostacolo duraturo. Sei fuori scena.
Una volta per round, un avversario può piazzare il dado di ogni conseguenza.`,
  "summary.trinity.determination": `Forzare la sorte
Con 1 Determinazione ritiri i dadi che vuoi, aggiungi un d6, compi un’impresa, racconti un pezzo di storia, o eviti una conseguenza.
Metti in gioco un tuo ostacolo per guadagnare 1 Determinazione, e passa il suo dado a qualcun altro.
Una volta per round, dopo il tiro, spendi un approccio: {spending, select, successes {ottieni tanti successi quanto il suo punteggio} other {somma il suo punteggio a uno dei suoi dadi}}. Scende di 1 fino alla prossima sessione.`,
  "summary.trinity.characters": `Creare un personaggio
Dai agli approcci 4, 3 e 2, e agli attributi d10, d8 e d6.
Prendi 3 di Determinazione, alcune risorse da d4 a d12, e un guaio.`,
  "summary.arc.panels": `Vignette
La storia è una fila di vignette, ognuna un gesto di un personaggio. Non ci sono turni.
Puoi intervenire in una vignetta non ancora giudicata, o nell’ultima. La tua si risolve per prima.`,
  "summary.arc.declaring": `Dichiarare
Di’ cosa tenti e a cosa miri, ma mai come reagisce l’altra parte.
Somma le caratteristiche che aiutano e che ostacolano, ognuna col suo grado: (++) è 2, e (−) è −1. Una senza grado vale +1 o −1.
La somma è il tuo punteggio d’azione.`,
  "summary.arc.ruling": `Il giudizio
Se la trama vuole che riesca o che fallisca, così è.
Se è banale riesce, e se è impossibile fallisce.
Altrimenti il Master fissa una difficoltà: una base, i fattori della scena, e le caratteristiche di chi resiste.
Basi: {bases}.`,
  "summary.arc.results": `Il risultato
Il margine è il punteggio d’azione meno la difficoltà.
Con {good} o più è un successo, e con {best} o più è critico.
Con meno è un fallimento, che porta la storia altrove. Solo con {worst} o meno è un disastro.`,
  "summary.arc.aims": `Intenti e punti deboli
Un successo realizza l’intento, e lascia una condizione sul bersaglio.
L’intento si somma alla difficoltà: {aims}.
Così pure l’importanza del nemico: {importances}.
Un successo può invece creare un punto debole, che vale {opening} sulle difficoltà successive contro quel nemico.`,
  "summary.arc.randomiser": `Il caso
{randomiser, select, cards {Ognuno ha quattro carte. Ogni parte ne sceglie in segreto quante vuole, le mostra, e pesca fino a tornare a quattro.
Una carta del seme dell’attributo vale +2, e una dell’altro seme dello stesso colore +1. Le tue si sommano al punteggio, quelle del Master alla difficoltà.
Semi: {suits}.} scissors {Le due parti giocano a morra cinese. Chi vince guadagna 1.} coins {Ogni parte lancia una moneta. Due teste aggiungono 1 al punteggio, e due croci tolgono 1.} other {A questo tavolo non si usa: si confrontano punteggio e difficoltà, e basta.}}`,
  "summary.live.event": `L’evento
Si gioca da «Inizio gioco!» a «Fine gioco!». Tutto ciò che dici è detto in gioco.
Apri una Carta Master solo se soddisfi la condizione in copertina. Dopo la lettura strappala, salvo diversa indicazione.
Ciò che ti hanno rubato torna al prossimo recupero.`,
  "summary.espressoLive.declaring": `Agire
Chiama «ARS!», l’Attitudine e il suo valore, e mostra le carte oggetto che usi.
Le carte non possono aggiungere più dell’Attitudine stessa. Dopo l’uso strappale, salvo diversa indicazione.
Contro l’ambiente, riesci se il tuo valore è almeno quello richiesto.
Contro un personaggio, entrambi scelgono prima le carte. Vince il valore più alto, e un pareggio non ha effetto.`,
  "summary.espressoLive.wounds": `Ferite
In combattimento chi perde subisce la differenza in punti ferita, anche se ha attaccato.
Puoi portare tante carte e oggetti quanti punti ferita hai ora. Il resto rimane a terra.
A 0 punti ferita muori. Lascia le tue cose, ed esci dal campo.`,
  "summary.espressoLive.characters": `Creare un personaggio
Dividi {points} punti tra Corpus, Celeritas e Animus, ciascuno da 1 a 8.
I punti ferita sono Corpus × 2, e il Mana è Animus × 3.
Un’azione a distanza arriva a Celeritas × 2 metri.`,
  "summary.mokaLive.wounds": `Ferite
Ogni braccio e ogni gamba ha 1 punto ferita, e il tronco ne ha 2.
Un colpo in mischia toglie 1, e uno a distanza 2. Chiama ad alta voce ogni altra quantità.
I punti di una protezione si perdono per primi.
Un arto a 0 è fuori uso. Con il tronco a 0 {trunk, select, down {resti a terra finché non ti curano} other {muori}}.`,
  "summary.mokaLive.magic": `Magia
Una chiamata è «ARS!», un ordine semplice, una durata e una distanza. Il bersaglio obbedisce subito.
1 Mana dà 10 secondi entro 5 metri. Ogni Mana in più aggiunge 10 secondi, o 5 metri.
«Danno!» e «Cura!» valgono 3 punti ferita, e 1 in più per ogni altro Mana. Il bersaglio {points, select, shared {li divide tra le zone} other {sceglie una zona}}.
Se ti feriscono mentre chiami, ricomincia.`,
  "summary.mokaLive.cards": `Le tue carte
Una carta ha fuori una condizione e dentro un effetto. Agisce una volta, su chi la legge di proposito.
Una carta bianca dà 20 secondi, o 5 punti ferita. Ognuna in più aggiunge 20 secondi, o 2 punti ferita.
A ogni recupero ti torna metà delle carte bianche.`,
  "summary.mokaLive.characters": `Creare un personaggio
Di’ da dove vieni, cosa fai e cosa vuoi.
Venire in costume dà 1 di esperienza. La prima Arte ne richiede 1 in tutto, la seconda 3, poi 6, 10 e 15.
Parti con un’arma, una protezione, un attrezzo, e un altro oggetto per ogni Arte.`,
};
