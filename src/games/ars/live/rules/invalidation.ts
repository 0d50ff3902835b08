import { parseSignUpKey, SIGN_UP_LINK_KEY } from "../../../../engine/characters/sign-up.ts";
import type { StaleSections, ViewSection } from "../../../../engine/views/sections.ts";
import type { LiveEvent } from "./events.ts";
import { LARGE_EVENT_ENTRIES } from "./limits.ts";
import { ORGANISER_SECTIONS } from "./organiser-view.ts";
import { type FieldEntry, findSubject, getOwnProperty, type LiveState, type Moment, type Step } from "./state.ts";
import { countStepsThrough } from "./timeline.ts";

export type LiveSections = Record<"clock" | "characters" | "recent" | "cards" | "clashes", ViewSection<LiveState>>;

type Stale = StaleSections<LiveState>;

const { signUpLink, signUps, factions, secrets } = ORGANISER_SECTIONS;

function findClash(state: LiveState, step: Step<unknown>): FieldEntry | undefined {
  const entry = getOwnProperty(state.entries, step.entry ?? "");
  return entry && "clash" in entry.verdict ? entry : undefined;
}

function findNextClash(state: LiveState, subjectId: string, moment: Moment): FieldEntry | undefined {
  const history = findSubject(state, subjectId)?.history ?? [];
  for (let index = countStepsThrough(history, moment); index < history.length; index++) {
    const entry = findClash(state, history[index] as Step<unknown>);
    if (entry) return entry;
  }
  return undefined;
}

/** Returns the `invalidate` of a live event's view. It also holds for the state after `event` is undone. */
export function createInvalidator({ clock, characters, recent, cards, clashes }: LiveSections) {
  function addSubject(stale: Stale, id: string): void {
    stale.addSubject(characters, id);
    stale.addSubject(recent, id);
    stale.addSubject(cards, id);
    stale.addSubject(secrets, id);
  }

  /** A clash is described by its subjects' names and explained by their earlier steps, so it changes with those. */
  function addClashes(state: LiveState, stale: Stale, subjectId: string, firstIndex = 0): void {
    const staleClashes = new Set<FieldEntry>();
    for (const step of findSubject(state, subjectId)?.history.slice(firstIndex) ?? []) {
      const entry = findClash(state, step);
      if (!entry) continue;
      staleClashes.add(entry);
      for (const id of entry.subjects) stale.addSubject(recent, id);
    }
    // A later clash of any of its subjects may depend on it. The set grows during iteration.
    for (const entry of staleClashes) {
      stale.addSubject(clashes, entry.id);
      for (const id of entry.subjects) {
        const nextClash = findNextClash(state, id, entry);
        if (nextClash) staleClashes.add(nextClash);
      }
    }
  }

  return (state: LiveState, event: LiveEvent, stale: Stale): void => {
    switch (event.type) {
      case "timeCalled":
      case "recoveryCame":
        stale.addSection(clock);
        return;
      case "characterAdded":
        addSubject(stale, event.character.id);
        return;
      case "cardAdded":
        addSubject(stale, event.card);
        return;
      case "characterRevised":
        stale.addSubject(characters, event.who);
        addClashes(state, stale, event.who);
        return;
      case "approvalSet":
        for (const id of event.who) stale.addSubject(characters, id);
        return;
      case "codeChanged":
        stale.addSubject(characters, event.who);
        return;
      case "personalKept":
      case "personalDropped": {
        const signUpId = parseSignUpKey(event.id);
        if (signUpId !== undefined) stale.addSubject(signUps, signUpId);
        else if (event.id === SIGN_UP_LINK_KEY) stale.addSection(signUpLink);
        else stale.addSubject(characters, event.id);
        return;
      }
      case "personalErased":
        for (const section of [characters, signUps, signUpLink]) stale.addSection(section);
        return;
      case "signUpApproved":
        stale.addSubject(signUps, event.id);
        if (event.replacedId) stale.addSubject(signUps, event.replacedId);
        return;
      case "factionWritten":
        stale.addSubject(factions, event.faction.id);
        return;
      case "factionRemoved":
        stale.addSubject(factions, event.id);
        return;
      case "secretsAssigned":
        stale.addSubject(secrets, event.who);
        return;
      case "subjectRemoved":
        addSubject(stale, event.subject);
        stale.addList(clashes);
        return;
      case "historyChanged":
        addSubject(stale, event.subject);
        addClashes(state, stale, event.subject, event.keep);
        return;
      case "entered":
        if (event.entry.order === LARGE_EVENT_ENTRIES) stale.addSection(recent);
        if (!("clash" in event.entry.verdict)) return;
        stale.addSubject(clashes, event.entry.id);
        // In a batch, `addClashes` may already have added a clash that arrived after this one.
        stale.addList(clashes);
        return;
      case "entryStruck":
        stale.addSubject(clashes, event.entry);
        return;
      case "entryRejudged":
        stale.addSubject(clashes, event.entry);
        // An earlier entry that now clashes goes before later clashes.
        if ("clash" in event.verdict) stale.addList(clashes);
        for (const id of getOwnProperty(state.entries, event.entry)?.subjects ?? []) {
          stale.addSubject(recent, id);
          addClashes(state, stale, id);
        }
        return;
      // Other events of the same command reference their subjects.
      case "enteredInBulk":
      case "itemsDropped":
      case "rosterImported":
        return;
      default:
        event satisfies never;
    }
  };
}
