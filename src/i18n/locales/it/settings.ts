import type { Translation } from "../../keys.ts";

export const settings: Translation<"settings"> = {
  "people.title": "Al tavolo",
  "people.you": "tu",
  "people.online": "in linea",
  "people.away": "non in linea",
  "people.lock": "Chiudi gli ingressi",
  "people.lock.note": "Non può entrare nessun altro. Chi ha un posto resta.",
  "people.address": "Indirizzo nel codice QR",
  "people.address.note": "Questo computer è su più reti. Se un telefono non si collega, prova un altro indirizzo.",
  "people.move": "Sposta {name} su un altro telefono",
  "people.move.text": "Avrai un nuovo link per {name}. Il vecchio telefono perde subito l’accesso.",
  "people.move.confirm": "Crea il link",
  "people.move.scan": "Deve inquadrarlo solo {name}. Chi lo apre prende il posto.",
  "people.remove": "Togli {name}",
  "people.remove.text":
    "{name} perde subito l’accesso. Il suo personaggio resta, per te o per un altro giocatore. Chiudi gli ingressi per impedire che rientri.",
  "people.remove.confirm": "Togli il posto",

  "seatRequest.list": "In attesa di entrare",
  "seatRequest.crew": "{name} chiede di entrare nello staff",
  "seatRequest.returning": "{name} chiede di riavere il suo posto",
  "seatRequest.note":
    "Il suo schermo mostra {number}.{isOnline, select, true { Attenzione: {name} è già in linea da un altro dispositivo.} other {}}",
  "seatRequest.approve": "Fai entrare",
  "seatRequest.approveNamed": "Fai entrare: {name}",
  "seatRequest.decline": "Rifiuta",
  "seatRequest.declineNamed": "Rifiuta: {name}",
  "seatRequest.declineAll": "Rifiuta tutte",
  "seatRequest.more": "Altre richieste: {count}",
  "refusal.seatRequestClosed": "Quella richiesta ha già avuto risposta, o è stata ritirata.",
  "refusal.unlockFirst": "Gli ingressi sono chiusi. Riaprili da Invita per far entrare {name}.",
  "refusal.requestedNameTaken": "Qui c’è già qualcuno che si chiama {name}. Rifiuta questa richiesta: potrà rifarla.",

  "settings.revoke": "Sostituisci il mio link",
  "settings.revoke.text":
    "Fallo se qualcun altro potrebbe avere il tuo link. Tutti i link precedenti al tuo posto smettono di funzionare, e gli altri tuoi dispositivi perdono subito l’accesso. Questo browser continua, e anche i giocatori.",
  "settings.revoke.confirm": "Sostituisci il link",
  "settings.revoke.done": "I link precedenti non funzionano più. Quello nuovo è nelle Impostazioni.",
  "settings.revoke.unconfirmed":
    "Il server non ha confermato, quindi i link precedenti potrebbero funzionare ancora. Riprova.",
  "settings.rename": "Rinomina il tavolo",
  "settings.realDice": "I giocatori possono tirare dadi veri",
  "settings.realDice.note": "Inseriscono il risultato, e la cronaca lo segnala.",
  "settings.rules": "Regole della casa",
  "settings.saveRules": "Salva le regole della casa",
  "settings.readOnly": "Può cambiarle solo chi conduce.",
  "settings.myLink": "Il mio link",
  "settings.myLink.text":
    "Aprilo su un altro tuo dispositivo per giocare anche da lì. Tienilo per te: chi lo ha può agire a tuo nome.",
  "settings.chime": "Suono al mio turno",
  "settings.chime.note": "Solo su questo dispositivo.",
  "settings.theme": "Colori",
  "settings.theme.auto": "Automatici",
  "settings.theme.light": "Chiari",
  "settings.theme.dark": "Scuri",
};
