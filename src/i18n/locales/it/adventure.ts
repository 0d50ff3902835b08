import type { Translation } from "../../keys.ts";

export const adventure: Translation<"adventure"> = {
  "adventure.notStarted": "Non c’è un’avventura in corso.",
  "adventure.noScenes": "Il raccoglitore non ha una scena da cui partire.",
  "adventure.noSuchChoice": "Questa scelta non è disponibile adesso.",
  "adventure.alreadyStarted": "L’avventura è già cominciata.",
  "adventure.noHeroes": "Prima scegli un eroe.",
  "adventure.hasMagister": "Si può fare solo a un tavolo senza Magister.",
  "adventure.notAwaited": "Nessuno sta aspettando {who}.",
  "adventure.notIdle": "Lascia un momento a {who}: gli altri possono intervenire dopo {seconds} secondi.",
  "adventure.notAnAdventure": "{name} non ha scelte né inneschi, quindi richiede un Magister.",
  "adventure.ownerOnly": "Può farlo solo chi gestisce questo tavolo.",
  "refusal.ownerStays": "Chi gestisce questo tavolo non può esserne rimosso.",
  "adventure.log.autoplayed": "{player} lascia che per questa volta il gioco agisca per {who}.",
  "adventure.log.wentBack": "{who} torna all’ultima scelta.",
  "adventure.log.restarted": "{who} torna all’inizio.",
  "adventure.log.difficulty":
    "Ora la difficoltà è {difficulty, select, easy {facile} hard {difficile} other {normale}}.",
  "adventure.owner": "Gestore",
  "adventure.ownerLink":
    "Un nuovo link per chi gestisce {name}, che non ha un Magister. I precedenti non funzionano più. Chi lo ha gestisce il tavolo, quindi tienilo per te:",
  "adventure.log.started": "L’avventura comincia.",
  "adventure.log.stopped": "L’avventura non procede più da sola.",
  "adventure.log.autoplayStarted": "Ora i PNG giocano da soli.",
  "adventure.log.autoplayStopped": "I PNG non giocano più da soli.",
  "adventure.log.chosen": "➤ {text}",
  "adventure.log.ended": "Fine: {text}",
  "adventure.log.defeated": "Fine: gli eroi sono stati sconfitti.",
  "adventure.log.refused": "L’avventura ha saltato un passo: {reason}",
  "adventure.stall.loop": "L’avventura gira in tondo passando per {scenes}, ed è stata fermata dopo {limit} effetti.",
  "adventure.stall.endless":
    "{limit} azioni automatiche di fila non hanno portato a nulla, e l’avventura è stata fermata.",
  "adventure.stall.refused": "Il gioco ha rifiutato un’azione automatica, e l’avventura è stata fermata.",
  "adventure.fault.bound": "atLeast e atMost richiedono counter oppure standing.",
  "adventure.fault.command": "command non è un comando valido di questo gioco.",
  "adventure.fault.oneEffect": "Ogni effetto fa una cosa sola, come goTo o narrate. Mettine uno per riga della lista.",
  "adventure.fault.needsTest": "success e failure richiedono test. Senza, usa effects.",
  "adventure.fault.trigger":
    "Le chiavi di un innesco devono accordarsi con «on»: open richiede door, find richiede thing, condition richiede when; solo enter accetta at, e solo defeat accetta who.",
};
