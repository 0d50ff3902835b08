import type { Translation } from "../../../../i18n/keys.ts";

export const dungeon: Translation<"dungeon"> = {
  "dungeon.door": "Porta",
  "dungeon.door.at": "Porta in {space}",
  "dungeon.door.gone": "Questa porta non è più sulla mappa.",
  "dungeon.door.is": "È {state, select, open {aperta} locked {chiusa a chiave} other {chiusa}}.",
  "dungeon.door.state": "{state, select, open {Aperta} locked {A chiave} other {Chiusa}}",
  "dungeon.door.key": "La apre un oggetto chiamato «{key}».",
  "dungeon.door.secret": "Segreta",
  "dungeon.door.secret.note": "I giocatori vedono un muro, finché una ricerca non la trova.",
  "dungeon.door.work": "{state, select, open {Chiudila} locked {Aprila con la chiave} other {Aprila}}",
  "dungeon.door.pick.note": "Una prova di Celeritas",
  "dungeon.door.go": "Raggiungila",
  "dungeon.door.goAndOpen": "Raggiungila e aprila",
  "dungeon.fog.on": "Attiva la nebbia",
  "dungeon.fog.off": "Togli la nebbia",
  "dungeon.fog.off.note": "I giocatori vedranno tutta la mappa, e chiunque non sia nascosto.",
  "dungeon.fog.reveal": "Scopri un’area",
  "dungeon.fog.cover": "Copri un’area",
  "dungeon.fog.coverAll": "Ricopri tutto",
  "dungeon.fog.bySight":
    "Con la nebbia, i giocatori ricevono solo le caselle viste dai loro eroi e quelle che scopri tu.",
  "dungeon.fog.byHand": "Questa mappa non ha muri: con la nebbia, i giocatori ricevono solo le caselle che scopri tu.",
  "dungeon.fog.paint": "Trascina sulle caselle da {explored, select, true {scoprire} other {coprire}}.",
  "dungeon.fog.done": "Fatto",
};
