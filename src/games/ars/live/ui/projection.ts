import { dequal } from "dequal/lite";
import type { SeatId } from "../../../../engine/audience.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { castView, listFragments } from "../../../../web/features/table/session-context.ts";
import { findNextRecovery, isInPlay } from "../rules/clock.ts";
import type { DeedCommand } from "../rules/commands/recording.ts";
import type { DeedEnvironment } from "../rules/judging/deed-context.ts";
import { judgeDeed } from "../rules/judging/judge-deed.ts";
import { getDisplayBuild, getDisplayName } from "../rules/namesakes.ts";
import { describeDeed } from "../rules/narration/deed-description.ts";
import { computeRecoveredCondition } from "../rules/recovery.ts";
import { listSubjectIds } from "../rules/references.ts";
import type { Design, LiveRuleset } from "../rules/ruleset.ts";
import type { CardCondition, Clock, Condition, LiveOptions } from "../rules/state.ts";
import type { CardView, CharacterView, EntryView, LiveViewSchema } from "../rules/view.ts";
import { sortByName } from "./characters/search.ts";

/** This device's local state of the event. */
export interface EventProjection {
  /** Sorted by name, after any pending walk-ins. */
  characters: Map<string, CharacterView>;
  cards: Map<string, CardView>;
  /** Returns a character's latest entries, newest first, including the unsent ones. */
  listRecent(id: string): EntryView[];
  clock: Clock;
  options: LiveOptions;
}

/** The characters in name order, cached so that they are re-sorted only when a name changes. */
let sortedCharacters = new Map<string, CharacterView>();

export function createProjection(fragments: Record<string, unknown>): EventProjection {
  const view = castView<LiveViewSchema, LiveOptions>(fragments);
  const cast = listFragments(view, "character");
  const isSameCast =
    cast.length === sortedCharacters.size &&
    cast.every(({ id, build }) => sortedCharacters.get(id)?.build.name === build.name);
  if (!isSameCast) sortedCharacters = new Map();
  for (const character of isSameCast ? cast : sortByName(cast)) sortedCharacters.set(character.id, character);
  const cards = new Map(listFragments(view, "card").map((card) => [card.id, card]));
  const listRecent = (id: string) => view[`recent/${id}`] ?? [];
  return { characters: new Map(sortedCharacters), cards, listRecent, clock: view.clock, options: view.options };
}

/** While offline, the device may have missed Time in, so that check is left to the server. */
export function createDeedEnvironment(
  projection: EventProjection,
  at: number,
  waived: boolean,
  isOnline: boolean,
): DeedEnvironment {
  return {
    at,
    waived,
    options: projection.options,
    isInPlay: !isOnline || isInPlay(projection.clock.periods, at),
    findCharacter(id) {
      const character = projection.characters.get(id);
      return character && { ...character, build: getDisplayBuild(character) };
    },
    findCard: (id) => projection.cards.get(id)?.card,
  };
}

export interface WalkInCommand {
  type: "createCharacter";
  /** Chosen by the device, so that its later entries can refer to the character before the server has it. */
  id: string;
  character: Design;
  player?: string | undefined;
}

function listPendingWalkIns(
  ruleset: LiveRuleset,
  projection: EventProjection,
  unsent: readonly unknown[],
): [string, CharacterView][] {
  return (unsent as WalkInCommand[])
    .filter(({ type, id }) => type === "createCharacter" && id !== undefined && !projection.characters.has(id))
    .map(({ id, character, player = "" }) => {
      const { items: _items, ...build } = character;
      const condition = ruleset.createCondition(character);
      return [id, { id, code: "", build, approved: false, player, condition, isPending: true }];
    });
}

function applyRecoveriesUntil(ruleset: LiveRuleset, projection: EventProjection, now: number): void {
  // Once a recovery has no effect on a character, neither have the later ones.
  let recoveringIds: Set<string> | undefined;
  for (let at = projection.clock.nextRecovery; at !== null && at <= now; at = projection.clock.nextRecovery) {
    recoveringIds ??= new Set(projection.characters.keys());
    for (const id of recoveringIds) {
      const character = projection.characters.get(id) as CharacterView;
      const condition = computeRecoveredCondition(ruleset, character, projection.options);
      if (dequal(condition, character.condition)) recoveringIds.delete(id);
      else projection.characters.set(id, { ...character, condition });
    }
    projection.clock = {
      ...projection.clock,
      nextRecovery: findNextRecovery(at, projection.clock, projection.options),
    };
  }
}

/**
 * Applies unacknowledged entries and elapsed recoveries to the server's last state, using the same rules as the server.
 * Mutates `projection`.
 */
export function applyUnsentCommands(
  ruleset: LiveRuleset,
  projection: EventProjection,
  seat: SeatId,
  unsent: readonly unknown[],
  until: number,
): EventProjection {
  const walkIns = listPendingWalkIns(ruleset, projection, unsent);
  if (walkIns.length > 0) projection.characters = new Map([...walkIns, ...projection.characters]);
  function getName(id: string) {
    const character = projection.characters.get(id);
    return character ? getDisplayName(character) : projection.cards.get(id)?.card?.title;
  }
  const { listRecent: listReceived } = projection;
  const unsentEntries = new Map<string, UnsentEntry[]>();
  projection.listRecent = (id) => [...(unsentEntries.get(id) ?? []), ...listReceived(id)];
  for (const deed of unsent as DeedCommand[]) {
    const { at, who = "" } = deed;
    // The view update that contains an entry arrives just before its acknowledgement.
    const isShown = listReceived(who).some((entry) => entry.at === at && entry.seat === seat);
    if (at === undefined || isShown) continue;
    applyRecoveriesUntil(ruleset, projection, Math.min(at, until));
    const result = judgeDeed(ruleset, deed, createDeedEnvironment(projection, at, Boolean(deed.waive), false));
    // A locally refused entry changes nothing, but is listed so that the referee does not record it again.
    const { told: narration, after } = isRefusal(result)
      ? {
          told: { text: describeDeed(ruleset, deed, getName), working: createMessage("desk.toJudge") },
          after: undefined,
        }
      : result;
    for (const id of listSubjectIds(deed)) {
      const character = projection.characters.get(id);
      if (character) {
        projection.characters.set(id, {
          ...character,
          condition: (after?.get(id) ?? character.condition) as Condition,
        });
        unsentEntries.set(id, [
          { id: UNSENT_ENTRY_ID, at, seat, deed, ...narration },
          ...(unsentEntries.get(id) ?? []),
        ]);
      } else if (after)
        projection.cards.set(id, {
          id,
          serial: projection.cards.get(id)?.serial ?? 0,
          card: after.get(id) as CardCondition,
        });
    }
  }
  applyRecoveriesUntil(ruleset, projection, until);
  return projection;
}

/** The placeholder id of an entry that the server has not received. */
export const UNSENT_ENTRY_ID = "unsent";

export interface UnsentEntry extends EntryView {
  deed: DeedCommand;
}
