import type { Translation } from "../../keys.ts";

export const sceneAids: Translation<"sceneAids"> = {
  "notes.edit": "Modifica le note",
  "notes.add": "Scrivi le note",
  "notes.hint": "Puoi usare Markdown. Nomina una tabella come [[Dicerie]] per tirarla da qui.",

  "rollTable.all": "Tabelle",
  "rollTable.roll": "Tira {name}",
  "rollTable.rollReal": "Tira {name} con dadi veri",
  "rollTable.facts":
    "d{sides} · {count, plural, one {# riga} other {# righe}}{isPublic, select, true { · pubblica} other {}}",
  "rollTable.search": "Cerca tra le tabelle",
  "rollTable.audience": "Chi vede il prossimo tiro",
  "rollTable.audience.table": "Come da tabella",
  "rollTable.audience.magister": "Solo io",
  "rollTable.audience.everyone": "Tutti",
  "rollTable.share": "Leggilo a tutti",
  "rollTable.shared": "Lo hanno visto tutti.",
  "rollTable.dismiss": "Metti via il risultato",
  "rollTable.notRolled": "Non c’è ancora un tiro su «{name}».",
  "rollTable.rolledAgain": "Intanto c’è stato un altro tiro su «{name}». Guarda prima il nuovo risultato.",
  "rollTable.alreadyShared": "Tutti hanno già visto quel risultato.",

  "counter.search": "Cerca tra i contatori",
  "counter.increment": "Aggiungi 1 a {name}",
  "counter.decrement": "Togli 1 a {name}",
  "counter.open": "{name}: {value}{isPublic, select, true {} other {, segreto}}",
  "counter.value": "Valore",
  "counter.reset": "Riporta a {start, number}",
  "counter.isPublic": "Lo vedono tutti",
  "counter.isPublic.note": "Sui telefoni e sullo schermo condiviso. Altrimenti solo tu sai che esiste.",
  "counter.outOfRange": "«{name}» va da {min, number} a {max, number}.",
  "counter.startAboveMax": "Il valore iniziale, {start, number}, supera il massimo, {max, number}.",
};
