import type { CastEvent } from "../characters/events.ts";
import type { Game, Tagged } from "../game.ts";
import type { Entry, LogItem } from "./entry.ts";

// Undoing a disclosure retracts it: the entry is removed from every log but the Magister's. So are the entries that
// were undone to reach it, since they may name what it disclosed.

function introducesName(event: Tagged): boolean {
  const castEvent = event as CastEvent;
  if (castEvent.type === "characterAdded") return castEvent.character.npc && !castEvent.character.hidden;
  return castEvent.type === "characterRenamed" || event.type === "sceneOpened";
}

/**
 * Whether `entry` disclosed new information to the players. It reads only events, so it works for every stored format.
 */
export function isDisclosure({ tabletop, reveals }: Game, { scope, events }: Entry): boolean {
  if (!tabletop) return false;
  if (scope === "table") return events.some(({ type }) => type === "rollShared");
  return events.some((event) => reveals(event) || introducesName(event) || tabletop.scenes.isDisclosure?.(event));
}

/** Appends `items` to a copy of `log`, and removes whatever they retract. */
export function appendLogItems(log: readonly LogItem[], items: readonly LogItem[]): LogItem[] {
  let result = [...log];
  for (const item of items) {
    result.push(item);
    const retractedIds = item.retractedIds && new Set(item.retractedIds);
    if (retractedIds) result = result.filter(({ id }) => !retractedIds.has(id));
    if (!item.retracts) continue;
    // At -1 the disclosure is older than the whole of `result`.
    const startIndex = result.findIndex(({ id }) => id === item.undoes);
    const undoneIds = new Set(result.map(({ undoes }) => undoes));
    result = result.filter(({ id }, index) => index < startIndex || !undoneIds.has(id));
  }
  return result;
}
