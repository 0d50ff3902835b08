import { type RosterRow, type RosterSecrets, UNKNOWN_PLAYER } from "../../../../../engine/characters/roster.ts";
import { ROSTER_TERMS } from "../../../../../i18n/roster-terms.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Person } from "../../rules/state.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import { useView, useViewFragments } from "../view-hooks.ts";
import { useSecrets } from "./secrets/use-secrets.ts";

/** Returns a lookup of a character's private notes by id. */
export function useNotes(): (id: string) => Person["notes"] {
  const fragments = useView();
  return (id) => fragments[`notes/${id}`] ?? [];
}

/**
 * Returns a lookup, by character id, of the details that its player gave in a sign-up, as notes whose headings differ
 * from those of its private notes.
 */
export function useSignUpDetails(): (id: string) => Person["notes"] {
  const [t, getNotes] = [useTranslation(), useNotes()];
  const signUps = new Map(useViewFragments("signUp").map((signUp) => [signUp.approval?.who, signUp]));
  return (id) =>
    (["contact", "remarks"] as const).flatMap((field): Person["notes"] => {
      const [text, notes, label] = [signUps.get(id)?.[field], new Map(getNotes(id)), t(`desk.signUp.${field}`)];
      if (!text || notes.get(label) === text) return [];
      let heading = label;
      for (let counter = 2; notes.has(heading); counter++) heading = `${label} (${counter})`;
      return [[heading, text]];
    });
}

/** Returns a lookup of a character's faction and secret goal as a roster's cells, or undefined if it has neither. */
export function useRosterSecrets(): (id: string) => RosterSecrets | undefined {
  const getSecrets = useSecrets();
  return (id) => {
    const { faction, goal } = getSecrets(id);
    return faction || goal ? { faction: faction?.name, factionText: faction?.text, goal } : undefined;
  };
}

/** Returns a function that builds a character's roster row for its next event. */
export function useRosterRow(): (character: CharacterView) => RosterRow {
  const t = useTranslation();
  const [adapter, getNotes] = [useDeskAdapter(), useNotes()];
  const [getDetails, getSecrets] = [useSignUpDetails(), useRosterSecrets()];
  return (character) => ({
    player: character.player || ROSTER_TERMS.translate(UNKNOWN_PLAYER, t.language),
    character: adapter.getNextEventBuild(character),
    notes: [...getNotes(character.id), ...getDetails(character.id)],
    secrets: getSecrets(character.id),
  });
}
