/** The suggested conditions, and the default names of a trap and a modifier. */
export const ARS_STORED_MESSAGES = [
  "ars.condition.poisoned",
  "ars.condition.stunned",
  "ars.condition.prone",
  "ars.condition.frightened",
  "ars.condition.blinded",
  "ars.condition.restrained",
  "ars.condition.burning",
  "ars.condition.asleep",
  "ars.condition.blessed",
  "ars.ui.modifier.unnamed",
  "mapEditor.trap.default",
] as const;
