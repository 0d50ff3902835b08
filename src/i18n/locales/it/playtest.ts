import type { Translation } from "../../keys.ts";

export const playtest: Translation<"playtest"> = {
  "playtest.summary": "{runs, plural, one {# partita} other {# partite}}, con seme {seed, number, ::group-off}",
  "playtest.progress": "{done, number} partite su {runs, number}",
  "playtest.cancelled": "Interrotto dopo {runs, plural, one {# partita} other {# partite}}.",
  "playtest.good": "Lieto fine: {share} (intervallo al 95%: da {low} a {high})",
  "playtest.share": "Quota",
  "playtest.example": "Prima partita",
  "playtest.endings": "Come finiscono le partite",
  "playtest.outcome": "{outcome, select, good {lieto fine} bad {brutta fine} other {}}",
  "playtest.outcome.defeat": "Sconfitta",
  "playtest.outcome.stuck": "Partita bloccata",
  "playtest.losses": "Dove cade il gruppo",
  "playtest.loss": "{isFinal, select, true {La partita finisce con una sconfitta.} other {Scatta un innesco.}}",
  "playtest.stuckRuns": "Dove si bloccano le partite",
  "playtest.scenes": "Scene raggiunte",
  "playtest.unreached": "Mai raggiunti",
  "playtest.allReached": "Le partite hanno raggiunto ogni scena, scelta, innesco e finale.",
  "playtest.kind": "{kind, select, scene {Scena} choice {Scelta} trigger {Innesco} other {Finale}}",
  "playtest.trigger":
    "n. {number}, {kind, select, enter {all’ingresso} area {all’ingresso nell’area in {name}} open {all’apertura di {name}} find {al ritrovamento di {name}} victory {dopo una vittoria} defeat {dopo una sconfitta} fall {alla caduta di {name}} other {su condizione}}",
  "playtest.stuck.deadEnd": "Non c’è una scelta aperta, né un innesco a portata.",
  "playtest.stuck.steps": "Dopo {limit, number} passi non era ancora finita.",
  "playtest.stuck.refused": "Il gioco ha rifiutato il comando del gruppo: {reason}",
  "playtest.replay": "Partita {run, number}, con seme {seed, number, ::group-off}",
  "playtest.replay.outcome":
    "{outcome, select, good {È un lieto fine.} bad {È una brutta fine.} other {È una sconfitta.}}",
  "playtest.replay.stuck": "La partita è bloccata. {reason}",
  "playtest.fault.game": "Le avventure sono per i giochi da tavolo, e «{game}» non lo è.",
  "playtest.fault.noScenes": "Non c’è una scena da cui cominciare.",
  "playtest.fault.noHeroes": "L’avventura ha prove o combattimenti, ma non ha eroi pronti con cui formare il gruppo.",
  "playtest.fault.tactic":
    "«{found}» non è una tattica di questo gioco. {count, plural, =0 {Non ne ha.} other {Le sue sono {tactics}.}}",
};
