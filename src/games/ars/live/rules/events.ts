import type { PersonalEvent } from "../../../../engine/personal-data.ts";
import {
  type Build,
  type CharacterSecrets,
  type Clock,
  createHistory,
  type Faction,
  type FieldEntry,
  type FormerBuild,
  findSubject,
  getOwnProperty,
  type LiveCharacter,
  type LiveState,
  type Step,
  type Subject,
  type Verdict,
} from "./state.ts";

/** The recoveries that follow a first one at a constant interval. */
export interface RecoveryRepeats {
  count: number;
  intervalMs: number;
}

interface RecoverySeries {
  at: number;
  repeats?: RecoveryRepeats | undefined;
}

export const getLastRecoveryTime = ({ at, repeats }: RecoverySeries) =>
  at + (repeats ? repeats.count * repeats.intervalMs : 0);

/** `inBulk` suppresses an event's own log line in favour of one summary line. */
export type LiveEvent =
  | PersonalEvent
  | { type: "characterAdded"; character: LiveCharacter; inBulk: boolean }
  | {
      type: "characterRevised";
      who: string;
      build: Build;
      namesakeNumber?: number | undefined;
      formerBuild?: FormerBuild;
      approved: boolean;
      inBulk: boolean;
    }
  | { type: "approvalSet"; who: string[]; approved: boolean }
  /** `replacedId` is the sign-up that had the character until now. */
  | { type: "signUpApproved"; id: string; who: string; version: string; replacedId?: string | undefined }
  | { type: "factionWritten"; faction: Faction; inBulk: boolean }
  | { type: "factionRemoved"; id: string }
  | { type: "secretsAssigned"; who: string; secrets: CharacterSecrets; inBulk: boolean }
  | { type: "codeChanged"; who: string; code: string }
  | { type: "cardAdded"; card: string; serial: number }
  /** Also removes every entry in the subject's history. */
  | { type: "subjectRemoved"; subject: string }
  | { type: "rosterImported"; added: number; revised: number; same: number }
  | { type: "timeCalled"; clock: Clock; at: number }
  | ({ type: "recoveryCame"; next: number | null } & RecoverySeries)
  | { type: "entered"; entry: FieldEntry; isLate: boolean; inBulk: boolean }
  | { type: "enteredInBulk"; entries: string[] }
  /** A recovery returned more items to `who` than it can carry. The change itself is in its history. */
  | { type: "itemsDropped"; who: string; names: string[] }
  | { type: "entryRejudged"; entry: string; verdict: Verdict; waived: boolean }
  | { type: "entryStruck"; entry: string }
  /** Truncates the history to `keep` steps, then appends `steps`. */
  | { type: "historyChanged"; subject: string; keep: number; steps: Step<unknown>[] };

/** Replaces `record[id]` with a copy that has `changes`. Throws if there is none. */
function updateRecord<Value>(record: Record<string, Value>, id: string, changes: Partial<Value>): void {
  const value = getOwnProperty(record, id);
  if (!value) throw new Error(`No character, card or entry has the id ${id}`);
  record[id] = { ...value, ...changes };
}

/** With thousands of keys, this is twice as fast as a spread. */
function copyRecord<Value>(record: Record<string, Value>): Record<string, Value> {
  const copy: Record<string, Value> = {};
  for (const id of Object.keys(record)) copy[id] = record[id] as Value;
  return copy;
}

/** Returns a copy of `state` that shares its characters, cards and entries, since `evolve` never mutates one. */
export function copyState(state: LiveState): LiveState {
  const { recoveries, characters, cards, entries, clashIds, factions, signUpApprovals } = state;
  return {
    ...state,
    recoveries: [...recoveries],
    characters: copyRecord(characters),
    cards: copyRecord(cards),
    entries: copyRecord(entries),
    clashIds: copyRecord(clashIds),
    ...(factions && { factions: copyRecord(factions) }),
    ...(signUpApprovals && { signUpApprovals: copyRecord(signUpApprovals) }),
  };
}

function indexVerdict({ clashIds }: LiveState, id: string, verdict: Verdict): void {
  if ("clash" in verdict) clashIds[id] = true;
  else delete clashIds[id];
}

function deleteEntry({ entries, clashIds }: LiveState, id: string): void {
  delete entries[id];
  delete clashIds[id];
}

export function evolve(state: LiveState, event: LiveEvent): void {
  switch (event.type) {
    case "characterAdded":
      state.characters[event.character.id] = event.character;
      return;
    case "characterRevised": {
      const { who, build, namesakeNumber, formerBuild, approved } = event;
      updateRecord(state.characters, who, { build, approved, namesakeNumber });
      if (!namesakeNumber) delete state.characters[who]?.namesakeNumber;
      if (formerBuild) {
        const formerBuilds = [...(state.characters[who]?.formerBuilds ?? []), formerBuild];
        updateRecord(state.characters, who, { formerBuilds });
      }
      return;
    }
    case "approvalSet":
      for (const id of event.who) updateRecord(state.characters, id, { approved: event.approved });
      return;
    case "signUpApproved":
      state.signUpApprovals ??= {};
      state.signUpApprovals[event.id] = { who: event.who, version: event.version };
      if (event.replacedId) updateRecord(state.signUpApprovals, event.replacedId, { who: null });
      return;
    case "factionWritten":
      state.factions ??= {};
      state.factions[event.faction.id] = event.faction;
      return;
    case "factionRemoved":
      delete state.factions?.[event.id];
      return;
    case "secretsAssigned":
      updateRecord(state.characters, event.who, { secrets: event.secrets });
      return;
    case "codeChanged":
      updateRecord(state.characters, event.who, { code: event.code });
      return;
    case "cardAdded":
      state.cards[event.card] = { id: event.card, serial: event.serial, history: createHistory(null) };
      state.serials = event.serial;
      return;
    case "subjectRemoved":
      for (const { entry } of findSubject(state, event.subject)?.history ?? []) if (entry) deleteEntry(state, entry);
      delete state.characters[event.subject];
      delete state.cards[event.subject];
      return;
    case "timeCalled":
      state.clock = event.clock;
      return;
    case "recoveryCame": {
      const { count = 0, intervalMs = 0 } = event.repeats ?? {};
      for (let index = 0; index <= count; index++) state.recoveries.push(event.at + index * intervalMs);
      state.clock = { ...state.clock, nextRecovery: event.next };
      return;
    }
    case "entered":
      state.entries[event.entry.id] = event.entry;
      indexVerdict(state, event.entry.id, event.entry.verdict);
      state.entered = event.entry.order;
      return;
    case "entryRejudged":
      updateRecord(state.entries, event.entry, { verdict: event.verdict, waived: event.waived });
      indexVerdict(state, event.entry, event.verdict);
      return;
    case "entryStruck":
      deleteEntry(state, event.entry);
      return;
    case "historyChanged": {
      const { history } = findSubject(state, event.subject) as Subject;
      const subjects = Object.hasOwn(state.characters, event.subject) ? state.characters : state.cards;
      updateRecord<Subject>(subjects, event.subject, { history: history.slice(0, event.keep).concat(event.steps) });
      return;
    }
    case "rosterImported":
    case "enteredInBulk":
    case "itemsDropped":
    case "personalKept":
    case "personalErased":
      return;
  }
}
