import type { Translation } from "../../keys.ts";

export const sim: Translation<"sim"> = {
  "ask.test":
    "{mana, plural, =0 {Una prova} other {Un incantesimo da # Mana}} di {game, select, moka {Moka} other {Espresso{edition}}} a {value}{count, plural, =0 {} other {, con aiuto a {helpers}}}{fewest, plural, =0 {} other {, con almeno 1 successo}}",
  "ask.fault.mana": "Solo l’edizione 26.11 di Espresso ha gli incantesimi improvvisati, che spendono Mana.",
  "ask.contest":
    "Un confronto di {game, select, moka {Moka} other {Espresso}}, {value} contro {against}{fewest, plural, =0 {} other {, con almeno 1 successo}}",
  "ask.turn":
    "Un turno di attacchi di {game, select, moka {Moka} other {Espresso}} a {values}{fewest, plural, =0 {} other {, con almeno 1 successo}}",
  "ask.pool": "{approach}: {pool}",
  "ask.pools": "{approach}: {pool}, contro {against}",
  "ask.lanes":
    "{count, plural, =0 {nessun dado} other {{lanes}}} ({choices, plural, =0 {dadi bonus scartati} other {dadi bonus in {order}{room, select, none {} other {, entro i punteggi {room}}}}})",
  "ask.lane": "{dice} in {approach}",
  "ask.all": "Tutti i successi",
  "ask.force": "Forza",
  "ask.grace": "Grazia",
  "ask.speed": "Velocità",
  "ask.cards":
    "{cards, plural, one {# carta} other {# carte}}{against, plural, =0 {} other { contro #}}, da {decks, plural, one {un mazzo nuovo} other {# mazzi nuovi}}",
  "ask.coins": "Una moneta a testa",
  "ask.signs": "Morra cinese, con segni a caso",
  "ask.margin": "{randomiser}, con un margine di {margin}",
  "ask.fate": "Una prova del Fato con {for} a favore e {against} contro",
  "ask.counts":
    "{counts, select, total {Totale} successes {Successi} damage {Danni} potency {Potenza} lead {Vantaggio} gain {Guadagno} winner {Chi vince} other {Risposta}}",
  "ask.winner.value": "{value, plural, =1 {Il primo} =0 {Nessuno} other {Il secondo}}",
  "ask.answer.value": "{value, plural, =1 {Sì} other {No}}",
  "ask.figure":
    "{figure, select, success {Riesce} setback {Almeno un intoppo} win {Vince il primo} tie {Non vince nessuno} lose {Vince il secondo} first {Il primo agisce prima} other {Agiscono insieme}}",

  "sim.tactic.melee": "Mischia",
  "sim.tactic.nearest": "Colpisci il più vicino",
  "sim.tactic.focus-weakest": "Tutti sul più debole",
  "sim.tactic.keep-at-range": "Resta a distanza",
  "sim.tactic.heal-when-low": "Cura se serve",
  "sim.tactic.careless": "Distrazione",
  "sim.tactic.lookahead": "Prevedi le mosse",
  "sim.tactic.balanced": "Equilibrio",
  "sim.tactic.all-in": "Tutto per tutto",
  "sim.tactic.thrifty": "Risparmio",

  "sim.summary": "{runs, plural, one {# scontro} other {# scontri}}, con seme {seed, number, ::group-off}",
  "sim.cancelled": "Interrotto dopo {runs, plural, one {# scontro} other {# scontri}}.",
  "sim.progress": "{done, number} scontri su {runs, number}",
  "sim.side": "Fazione",
  "sim.wins": "Vittorie",
  "sim.interval": "Intervallo al 95%",
  "sim.range": "da {low} a {high}",
  "sim.example": "Primo scontro",
  "sim.stalemate": "Stallo",
  "sim.draws": "In {draws, number} di questi stalli le due fazioni hanno raggiunto l’obiettivo insieme.",
  "sim.character": "Personaggio",
  "sim.tactic": "Tattica",
  "sim.falls": "Cade",
  "sim.rounds":
    "Uno scontro con un vincitore dura in media {mean, number, ::.0} round. La metà finisce entro {median}, e il più lungo ne ha richiesti {longest}.",
  "sim.exact": "Risolto in modo esatto",
  "sim.replay": "Scontro {trial, number}, con seme {seed, number, ::group-off}",
  "sim.replay.end":
    "{count, plural, =0 {Non vince nessuno.} one {Vittoria: {winners}.} other {{winners} vincono insieme.}}",

  "sim.fault.game": "Gli scontri si simulano in espresso, moka e trinity, non in «{found}».",
  "sim.fault.sameSide": "Due fazioni hanno lo stesso nome.",
  "sim.fault.emptySide": "Nella fazione «{name}» non c’è nessuno.",
  "sim.fault.noFight": "Qui non c’è uno scontro: serve qualcuno in piedi in ciascuna di due fazioni.",
  "sim.fault.noFiles": "«{file}» indica un file, che da qui non si può aprire. Metti il personaggio al suo posto.",
  "sim.fault.otherGame": "Questo personaggio è per {its}, mentre lo scontro è per {ours}.",
  "sim.fault.inFile": "{file}, riga {line}: {message}",
  "sim.fault.notADuel":
    "Si risolve in modo esatto solo un duello uno contro uno, in Espresso o Moka. Questo va simulato.",
  "sim.fault.searchTactic": "Uno scontro con la tattica «lookahead» non si può risolvere esattamente. Simulalo.",
  "sim.fault.duelMap":
    "Questo duello non si può risolvere esattamente, perché una porta o una trappola può cambiare stato. Simulalo.",
  "sim.fault.duelBudget":
    "Questo duello supera il limite di {limit, number} posizioni. Simulalo, invece di risolverlo.",
};
