import {
  isUnknownPlayer,
  normalizeName,
  type RosterRow,
  type RosterSecrets,
} from "../../../../../../engine/characters/roster.ts";
import { listWrittenColumns, SECRET_COLUMNS } from "../../../../../../formats/roster/columns.ts";
import { collapseSpaces } from "../../../../../../formats/roster/layout.ts";
import type { RosterEntry } from "../../../../../../formats/roster/read.ts";
import type { Build, Person } from "../../../rules/state.ts";
import type { CharacterView } from "../../../rules/view.ts";
import type { OrganiserAdapter } from "../../adapter.ts";

export interface CastMember extends CharacterView, Pick<Person, "notes">, Pick<RosterRow, "secrets"> {
  /** The details of its sign-up, which an export writes as notes. */
  details?: Person["notes"];
}

export type RosterAdapter = Pick<OrganiserAdapter, "roster" | "getNextEventBuild">;

export interface Change {
  heading: string;
  before: string;
  after: string;
}

export interface EntryDiff {
  /** The row of `importRoster` that makes the changes. */
  payload: RosterRow & { who: string };
  changes: Change[];
  /** Whether the build changes, and not only the player or the notes. */
  isRebuilt: boolean;
}

const getField = (build: Build, key: string) => (build as unknown as Record<string, unknown>)[key];

/** How much of the `earnedKey` field `character` has earned at this event. Undefined in a game with no such field. */
export function getEarned(
  { roster: { earnedKey }, getNextEventBuild }: RosterAdapter,
  character: CharacterView,
): number | undefined {
  if (!earnedKey) return undefined;
  return Number(getField(getNextEventBuild(character), earnedKey)) - Number(getField(character.build, earnedKey));
}

/**
 * An export includes what was earned at its event. That same event already stores it outside the build, so it is
 * subtracted.
 */
function subtractEarned(adapter: RosterAdapter, member: CastMember, { character, exported }: RosterEntry): Build {
  const key = adapter.roster.earnedKey;
  if (!key || !exported) return character;
  const total = Number(getField(character, key));
  if (exported.id === member.id) return { ...character, [key]: total - exported.earned };
  // An export with no ids is recognised by its total.
  const isOwnTotal = !exported.id && total === getField(adapter.getNextEventBuild(member), key);
  return isOwnTotal ? { ...character, [key]: getField(member.build, key) } : character;
}

/**
 * Omits the cells of `incoming` that cannot be changes. A row that moves a character to another faction may still have
 * the text of its old one, which must not reach the new one's members.
 */
function selectNewSecrets(
  current: RosterSecrets = {},
  { faction, factionText, goal }: RosterSecrets = {},
): RosterSecrets {
  return {
    faction: normalizeName(faction ?? "") === normalizeName(current.faction ?? "") ? undefined : faction,
    factionText: factionText === current.factionText ? undefined : factionText || undefined,
    goal,
  };
}

/**
 * Compares `entry` with `member` cell by cell. A value that has no column, or whose cell is equal, is left unchanged.
 */
export function diffEntry(adapter: RosterAdapter, member: CastMember, entry: RosterEntry): EntryDiff {
  const changes: Change[] = [];
  function recordChange(heading: string, before: unknown = "", after: unknown = ""): boolean {
    const isChanged = collapseSpaces(`${before}`).trim() !== collapseSpaces(`${after}`).trim();
    if (isChanged) changes.push({ heading, before: `${before}`, after: `${after}` });
    return isChanged;
  }
  const writeCells = (build: Build): Record<string, unknown> => ({ ...adapter.roster.write(build), name: build.name });

  const incomingBuild = subtractEarned(adapter, member, entry);
  const [before, after] = [writeCells(member.build), writeCells(incomingBuild)];
  let [character, player] = [member.build, member.player];
  for (const { key, headings } of listWrittenColumns(adapter.roster)) {
    if (key === "player") {
      const knownPlayer = isUnknownPlayer(player) ? "" : player;
      if (!isUnknownPlayer(entry.player) && recordChange(headings[0], knownPlayer, entry.player)) player = entry.player;
    } else if (
      (key === "name" || entry.coverage.keys.includes(key)) &&
      recordChange(headings[0], before[key], after[key])
    )
      character = { ...character, [key]: getField(incomingBuild, key) };
  }

  const [notes, incomingNotes] = [new Map(member.notes), new Map(entry.notes)];
  for (const heading of entry.coverage.noteHeadings) {
    const text = incomingNotes.get(heading) ?? "";
    const isDetail = member.details?.some(([label, detail]) => label === heading && detail.trim() === text);
    if (!isDetail && recordChange(heading, notes.get(heading), text)) notes.set(heading, text);
  }
  const secrets = selectNewSecrets(member.secrets, entry.secrets);
  for (const { key, headings } of SECRET_COLUMNS)
    if (secrets[key] !== undefined && !recordChange(headings[0], member.secrets?.[key], secrets[key]))
      secrets[key] = undefined;
  if (secrets.factionText) secrets.faction = entry.secrets?.faction;
  const payload = { who: member.id, player: player || entry.player, character, notes: [...notes], secrets };
  return { payload, changes, isRebuilt: character !== member.build };
}
