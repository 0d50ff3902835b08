import type { Translation } from "../../../../i18n/keys.ts";

export const arsMagic: Translation<"arsMagic"> = {
  "ars.magic.action": "Lancia",
  "ars.magic.damage": "un incantesimo di danno",
  "ars.magic.healing": "un incantesimo di cura",
  "ars.magic.bonus": "un incantesimo di bonus",
  "ars.magic.other": "un incantesimo",
  "ars.magic.described": "«{description}»",
  "ars.magic.cast":
    "{who} {succeeded, select, true {lancia} other {non riesce a lanciare}} {spell}{self, select, true {} other { su {target}}}{mana, plural, =0 {} other {, per # Mana}}.",
  "ars.magic.potency": "{successes} + {mana} Mana = {amount}",
  "ars.magic.amount":
    "{unit, select, damage {{count, plural, one {# danno} other {# danni}}} healing {{count, number, ::.#} di cura} bonus {un bonus di {count, number, ::.#}} metres {{count, number, ::.#} m} other {{count, plural, one {# turno} other {# turni}}}}",
  "ars.magic.mishapPrompt": "L’incantesimo di {who} va storto. Il Magister deve dire come.",
  "ars.magic.mishap": "Contraccolpo per {who}: {text}",
  "ars.power.shown": "{who} mostra un potere: {name}.",
  "ars.power.changed": "Il Magister cambia i poteri di {who}.",
  "ars.radius.result": "tutto entro {count} m",
  "ars.radius.nothing": "{who} non trova nulla entro {count} m.",
  "ars.difficulty.easier": "Più facile",
  "ars.difficulty.harder": "Più difficile",
  "ars.armourMended": "{who} ripara {count} di armatura.",
  "ars.magic.mishapPrompt.noMagister": "L’incantesimo di {who} va storto.",
};
