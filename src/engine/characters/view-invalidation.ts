import type { StaleSections, ViewSection } from "../views/sections.ts";
import type { CastEvent } from "./events.ts";

/**
 * Invalidates a game's view for a cast event. `character` is the section of a character's own fragments, and `order`
 * the one that lists the cast.
 */
export function invalidateCast<State>(
  sections: Record<"character" | "order", ViewSection<State>>,
  event: CastEvent,
  stale: StaleSections<State>,
): void {
  if (event.type === "characterAdded") {
    stale.addSubject(sections.character, event.character.id);
    stale.addSection(sections.order);
  } else if (["backgroundWritten", "portraitSet", "secretAimSet", "rewardGranted"].includes(event.type)) {
    stale.addSubject(sections.character, event.who);
  } else {
    // The other events are rare, and any fragment may refer to the character.
    stale.addEverything();
  }
}
