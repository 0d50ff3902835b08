/** Messages for the Magister's screens and the house rules. */
export const espressoMagister = {
  "espresso.edition.fixed":
    "{isFixed, select, true {This table has characters, so its edition cannot change.} other {It can change until the table has its first character.}}",
  "espresso.powers.of": "Powers of {name}",
  "espresso.mishap": "Mishap",
  "espresso.mishap.describe": "Describe the mishap",
  "espresso.mishap.skip": "Skip",
  "espresso.mishap.text": "What happens",
  "espresso.mishap.example": "The spell sets the curtains alight",
  "espresso.mishap.damage": "Damage to the caster",
  "espresso.mishap.needText": "Say what happens first.",
  "espresso.mishap.announce": "Tell the table",
} as const;
