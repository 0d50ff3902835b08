import type { Ruleset } from "../../ars/tabletop/rules/ruleset.ts";

/** The shared messages that edition 26.11 replaces: those that count spaces, and those of the rules that differ. */
export const MESSAGE_OVERRIDES_2611: Ruleset["messageOverrides"] = {
  "ars.item.reach": "espresso.item.reach",
  "ars.ui.item.reach.note": "espresso.item.reach.note",
  "ars.log.moved": "espresso.log.moved",
  "ars.refusal.noRoom": "espresso.refusal.noRoom",
  "ars.refusal.notAdjacent": "espresso.refusal.notAdjacent",
  "ars.refusal.notAtHand": "espresso.refusal.notAtHand",
  "ars.refusal.nothingToHold": "espresso.refusal.noHolding",
  "ars.refusal.outOfReach": "espresso.refusal.outOfReach",
  "ars.refusal.tooFar": "espresso.refusal.tooFar",
  "ars.ui.apart": "espresso.ui.apart",
  "ars.ui.distance": "espresso.ui.distance",
  "ars.ui.looks": "espresso.ui.looks",
  "ars.ui.rest.note": "espresso.ui.rest.note",
  "ars.ui.rest.short.note": "espresso.ui.rest.short.note",
  "ars.ui.search.note": "espresso.ui.search.note",
  "ars.ui.spaces": "espresso.ui.metres",
};
