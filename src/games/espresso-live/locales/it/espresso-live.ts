import type { Translation } from "../../../../i18n/keys.ts";

export const espressoLive: Translation<"espressoLive"> = {
  "espressoLive.cap": "oltre il tetto",
  "espressoLive.standing": "{hitPoints}/{most} punti ferita · {mana}/{mostMana} Mana",
  "espressoLive.formula.hitPoints": "{value} (Corpus × 2)",
  "espressoLive.formula.mana": "{value} (Animus × 3)",
  "espressoLive.formula.range": "{value} m (Celeritas × 2)",
  "espressoLive.formula.load": "{value} (i punti ferita: cala con le ferite)",
  "espressoLive.item.bonus":
    "{bonus} {attitude} · {reusable, select, true {tieni dopo l’uso} other {strappa dopo l’uso}}",
  "espressoLive.item.mana": "costa {mana} Mana",

  "espressoLive.detail.required": "contro {value}",
  "espressoLive.detail.metres": "da {value} m",
  "espressoLive.detail.amount": "{value, plural, one {# punto ferita} other {# punti ferita}}",
  "espressoLive.detail.hitPoints": "punti ferita a {value}",
  "espressoLive.detail.mana": "Mana a {value}",
  "espressoLive.detail.noFight": "senza ferite",

  "espressoLive.log.declared":
    "{who} dichiara {attitude} {value} contro {required}, e {passes, select, true {riesce} other {fallisce}}.",
  "espressoLive.log.unread": "{who} dichiara {value}, e non può leggere «{title}», che richiede {least}.",
  "espressoLive.log.fought":
    "{winner} batte {loser}, che perde {margin, plural, one {# punto ferita} other {# punti ferita}}.",
  "espressoLive.log.won": "{winner} batte {loser} di {margin}.",
  "espressoLive.log.tied": "{winner} e {loser} pareggiano, e non succede nulla.",
  "espressoLive.log.against": "{who}: {one}. {against}: {other}.",
  "espressoLive.log.wounded": "{who} perde {amount, plural, one {# punto ferita} other {# punti ferita}}.",
  "espressoLive.log.healed": "{who} recupera {amount, plural, one {# punto ferita} other {# punti ferita}}.",
  "espressoLive.log.adjusted":
    "Il Magister porta {who} a {hitPoints, plural, one {# punto ferita} other {# punti ferita}} e {mana} Mana.",

  "espressoLive.fault.load":
    "{count} tra carte e oggetti superano il Carico di {load}. Lascia qualcosa, o aumenta Corpus.",
  "espressoLive.fault.bonus":
    "Un bonus e l’Attitudine a cui si somma vanno insieme. Indicali entrambi, o nessuno dei due.",
  "espressoLive.fault.least":
    "Un valore minimo e la sua Attitudine vanno insieme. Indicali entrambi, o nessuno dei due.",
  "espressoLive.refusal.otherAttitude": "{name} non aggiunge nulla a {attitude}.",
  "espressoLive.refusal.sameAttitude":
    "Entrambi usano la stessa Attitudine, a meno che il Magister non permetta altrimenti.",
  "espressoLive.refusal.tooFar": "Sono {metres} m, e {who} arriva a {range} m.",
  "espressoLive.refusal.noRoom": "{who} ha un Carico di {load}, un oggetto per punto ferita. Prima lascia qualcosa.",

  "espressoLive.ui.declare": "Dichiara",
  "espressoLive.ui.contest": "Confronto",
  "espressoLive.ui.harm": "Ferisci o cura",
  "espressoLive.ui.attitude": "Attitudine",
  "espressoLive.ui.cards": "Carte mostrate da {who}",
  "espressoLive.ui.recordWith": "Registra con {name}",
  "espressoLive.ui.severalCards": "Più di una carta",
  "espressoLive.ui.required": "{working}. Tocca il valore richiesto.",
  "espressoLive.ui.ranged": "A distanza?",
  "espressoLive.ui.metres": "Distanza in metri",
  "espressoLive.ui.metres.note": "0 se non è a distanza. La Gittata è {range} m.",
  "espressoLive.ui.against": "Contro chi?",
  "espressoLive.ui.versus": "{who} contro {against}",
  "espressoLive.ui.fight": "È un combattimento",
  "espressoLive.ui.fight.note": "Chi perde subisce la differenza.",
  "espressoLive.ui.otherwise": "Distanza, o un’altra Attitudine",
  "espressoLive.ui.theirs": "L’Attitudine di {who}",
  "espressoLive.ui.theirs.same": "Uguale",
  "espressoLive.ui.blind": "Quando entrambi hanno scelto le carte, tocca la carta mostrata, o l’Attitudine.",
  "espressoLive.ui.wound": "Infliggi {amount}",
  "espressoLive.ui.wound.label": "Punti ferita persi",
  "espressoLive.ui.heal": "Cura {amount}",
  "espressoLive.ui.heal.label": "Punti ferita recuperati",
  "espressoLive.ui.bonus": "Bonus",
  "espressoLive.ui.manaCost": "Costo in Mana",
  "espressoLive.ui.keep": "Si tiene dopo l’uso",
  "espressoLive.ui.least": "Valore minimo",
  "espressoLive.ui.least.note": "0 se non ne richiede",
  "espressoLive.ui.points": "Punti Creazione",
  "espressoLive.ui.points.note": "Debole 5, Normale 10, Esperto 15, Eroico 20",
  "espressoLive.ui.pointsLeft":
    "{count, plural, one {# punto} other {# punti}} {over, select, true {di troppo} other {da spendere}}",
  "espressoLive.ui.spread": "Corpus\u00a0{corpus} · Celeritas\u00a0{celeritas} · Animus\u00a0{animus}",
  "espressoLive.ui.reach": "Gittata {range} m · porta {count} su {load}",
  "espressoLive.print.hitPoints": "Corpus × 2",
  "espressoLive.print.mana": "Animus × 3",
  "espressoLive.print.range": "Celeritas × 2 m",
  "espressoLive.print.how":
    "Per agire chiama «ARS!», l’Attitudine e il suo valore, e mostra le carte che usi. Possono al massimo raddoppiare l’Attitudine.\nIn combattimento, il valore più basso perde la differenza in punti ferita. Un pareggio non ha effetto.\nPuoi portare una carta o un oggetto per ogni punto ferita che hai ora.\nA 0 punti ferita muori. Lascia le tue cose, ed esci dal campo.",
};
