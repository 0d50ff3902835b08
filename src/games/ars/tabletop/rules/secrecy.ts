import { findMember } from "../../../../engine/characters/cast-index.ts";
import { isRevealingCastEvent } from "../../../../engine/characters/events.ts";
import type { ArsEvent } from "./events.ts";
import { isNameKnown } from "./fog/state.ts";
import type { ArsState } from "./state.ts";

/** Examining spaces counts even if they are empty, since that is also information. */
const REVEALING_TYPES = new Set<ArsEvent["type"]>([
  "thingRevealed",
  "spacesExamined",
  "spacesExplored",
  "characterSighted",
  "trapSprung",
  "powersSet",
]);

export function isRevealingEvent(event: ArsEvent): boolean {
  return isRevealingCastEvent(event) || REVEALING_TYPES.has(event.type);
}

/**
 * True for events that no player command can depend on: secret rolls, scene notes, and events among hidden entities.
 */
export function isIndependentEvent({ characters, things }: ArsState, event: ArsEvent): boolean {
  const isHidden = (id: string) => {
    const character = findMember(characters, id);
    // An undo could bring a character that the party has lost sight of back into view.
    return character ? !isNameKnown(character) : (things.find((thing) => thing.id === id)?.hidden ?? false);
  };
  switch (event.type) {
    case "tested":
    case "contestSettled":
      return event.secret;
    case "sceneDescribed":
    case "requestClosed":
    case "modifiersCleared":
      return true;
    case "requestMade":
      return event.request.kind === "test" || (event.request.kind === "mishap" && event.request.secret);
    case "characterAdded":
      return event.character.hidden;
    case "thingAdded":
      return event.thing.hidden;
    case "thingRemoved":
      return isHidden(event.thing);
    case "itemGiven":
      return isHidden(event.who) && isHidden(event.to);
    case "itemPickedUp":
      return isHidden(event.who) && isHidden(event.thing);
    default:
      return "what" in event ? isHidden(event.what) : "who" in event && isHidden(event.who);
  }
}
