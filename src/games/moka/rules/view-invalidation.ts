import type { StaleSections } from "../../../engine/views/sections.ts";
import type { ArsEvent } from "../../ars/tabletop/rules/events.ts";
import type { ArsState } from "../../ars/tabletop/rules/state.ts";
import {
  type ArsSections,
  invalidateCharacter,
  invalidateView as invalidateShared,
} from "../../ars/tabletop/rules/view-invalidation.ts";
import type { MokaEvent } from "./events.ts";

export function invalidateView(
  sections: ArsSections,
  state: ArsState,
  event: ArsEvent | MokaEvent,
  stale: StaleSections<ArsState>,
): void {
  switch (event.type) {
    case "ran":
      invalidateShared(sections, state, { ...event, type: "moved" }, stale);
      return;
    case "lessonHeld":
    case "experienceChanged":
    case "artSet":
    case "raceSet":
      invalidateCharacter(sections, stale, event.who);
      return;
    case "rebuilt":
      invalidateCharacter(sections, stale, event.who);
      stale.addSection(sections.order);
      return;
    case "objectDamaged":
    case "objectBroken":
    case "objectSet":
      stale.addSubject(sections.thing, event.what);
      return;
    case "doorDamaged":
      stale.addSection(sections.doors);
      stale.addSection(sections.allDoors);
      return;
    // A lesson also changes its teacher's offers, and the event that ends it does not name both characters.
    case "lessonOffered":
    case "lessonEnded":
      stale.addEverything();
      return;
    case "died":
    case "characterHidden":
    case "characterConcealed":
    case "characterRemoved":
    case "characterRenamed":
      // Any of them may have been in a lesson with this one. A hidden character is in none.
      for (const { id, hidden } of state.fight ? [] : state.characters)
        if (!hidden) invalidateCharacter(sections, stale, id);
      break;
  }
  invalidateShared(sections, state, event, stale);
}
