/** Messages for the optional mechanics of a tabletop ruleset, such as improvised magic and powers. */
export const arsMagic = {
  "ars.magic.action": "Cast",
  "ars.magic.damage": "a damage spell",
  "ars.magic.healing": "a healing spell",
  "ars.magic.bonus": "a bonus spell",
  "ars.magic.other": "a spell",
  "ars.magic.described": "“{description}”",
  "ars.magic.cast":
    "{who} {succeeded, select, true {casts} other {fails to cast}} {spell}{self, select, true {} other { on {target}}}{mana, plural, =0 {} other {, for # Mana}}.",
  "ars.magic.potency": "{successes} + {mana} Mana = {amount}",
  "ars.magic.amount":
    "{unit, select, damage {{count, number, ::.#} damage} healing {{count, number, ::.#} healing} bonus {a bonus of {count, number, ::.#}} metres {{count, number, ::.#} m} other {{count, plural, one {# turn} other {# turns}}}}",
  "ars.magic.mishapPrompt": "The spell of {who} goes wrong. The Magister must say how.",
  "ars.magic.mishap": "Mishap for {who}: {text}",
  "ars.power.shown": "{who} shows a power: {name}.",
  "ars.power.changed": "The Magister changes the powers of {who}.",
  "ars.radius.result": "everything within {count} m",
  "ars.radius.nothing": "{who} finds nothing within {count} m.",
  "ars.difficulty.easier": "Easier",
  "ars.difficulty.harder": "Harder",
  "ars.armourMended": "{who} mends {count} armour.",
  "ars.magic.mishapPrompt.noMagister": "The spell of {who} goes wrong.",
} as const;
