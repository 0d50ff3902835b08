import { EVERYONE, MAGISTER_ONLY, type SeatId } from "../../../../engine/audience.ts";
import type { PersonalData } from "../../../../engine/personal-data.ts";
import { createSection, type ViewRules, type ViewSection } from "../../../../engine/views/sections.ts";
import type { ViewFragment } from "../../../../engine/views/view-fragment.ts";
import type { Message } from "../../../../i18n/message.ts";
import { findConflictingEntry } from "./conflicts.ts";
import type { LiveEvent } from "./events.ts";
import { createInvalidator, type LiveSections } from "./invalidation.ts";
import type { CharacterSnapshot } from "./judging/deed-context.ts";
import { LARGE_EVENT_ENTRIES, MAX_RECENT_ENTRIES, MAX_RECENT_ENTRIES_IN_LARGE_EVENT } from "./limits.ts";
import { describeEntry } from "./narration/narrate.ts";
import { ORGANISER_SECTIONS, type OrganiserViewSchema } from "./organiser-view.ts";
import type { LiveRuleset } from "./ruleset.ts";
import {
  type Build,
  type CardCondition,
  type Condition,
  type FieldEntry,
  getCurrentValue,
  getOwnProperty,
  type LiveCard,
  type LiveCharacter,
  type LiveState,
  listClashes,
  type Person,
} from "./state.ts";

// Every seat belongs to the crew. Players see only the public sheet for their code.

export interface LiveViewSchema extends OrganiserViewSchema {
  clock: LiveState["clock"];
  [key: `character/${string}`]: CharacterView;
  /** A character's latest entries, newest first. Most changes to a character leave them, and they are most of its size. */
  [key: `recent/${string}`]: EntryView[];
  [key: `notes/${string}`]: Person["notes"];
  [key: `card/${string}`]: CardView;
  [key: `clash/${string}`]: ClashView;
}

type Fragment = ViewFragment<LiveViewSchema>;

/** The value of the view fragments "character/<id>". */
export interface CharacterView<OwnBuild extends Build = Build, OwnCondition extends Condition = Condition>
  extends CharacterSnapshot<OwnBuild, OwnCondition> {
  code: string;
  namesakeNumber?: number | undefined;
  approved: boolean;
  /** Empty after erasure. */
  player: string;
  /** Set by a device for a walk-in that the server has not acknowledged. Its `code` is empty. */
  isPending?: true;
}

/** The value of the view fragments "card/<id>". */
export interface CardView {
  id: string;
  serial: number;
  card: CardCondition;
}

export interface EntryView {
  id: string;
  at: number;
  seat: SeatId;
  text: Message;
  working?: Message | undefined;
  /** The reason that the rules refuse the entry. */
  clash?: Message;
}

/** The value of the view fragments "clash/<id>". */
export interface ClashView extends EntryView {
  /** The earlier entry that caused the clash, if one did. It is a clash too if this entry needs its effect. */
  conflict?: EntryView | undefined;
}

function buildEntryView(ruleset: LiveRuleset, state: LiveState, entry: FieldEntry): EntryView {
  const { id, at, seat, verdict } = entry;
  const view = { id, at, seat, text: describeEntry(ruleset, state, entry) };
  return "clash" in verdict ? { ...view, clash: verdict.clash } : { ...view, working: verdict.told.working };
}

function buildRecentFragment(ruleset: LiveRuleset, state: LiveState, { id, history }: LiveCharacter): Fragment {
  const value: EntryView[] = [];
  const maxCount = state.entered < LARGE_EVENT_ENTRIES ? MAX_RECENT_ENTRIES : MAX_RECENT_ENTRIES_IN_LARGE_EVENT;
  for (let index = history.length - 1; index > 0 && value.length < maxCount; index--) {
    const entry = getOwnProperty(state.entries, history[index]?.entry ?? "");
    if (entry) value.push(buildEntryView(ruleset, state, entry));
  }
  return { key: `recent/${id}`, audience: EVERYONE, value };
}

function buildCharacterFragments(personal: PersonalData, character: LiveCharacter): Fragment[] {
  const { id, code, build, namesakeNumber, approved } = character;
  const { player = "", notes = [] } = (personal.get(id) ?? {}) as Partial<Person>;
  const value: CharacterView = { id, code, build, approved, player, condition: getCurrentValue(character) };
  if (namesakeNumber) value.namesakeNumber = namesakeNumber;
  const fragments: Fragment[] = [{ key: `character/${id}`, audience: EVERYONE, value }];
  if (notes.length > 0) fragments.push({ key: `notes/${id}`, audience: MAGISTER_ONLY, value: notes });
  return fragments;
}

function buildCardFragment(card: LiveCard): Fragment {
  return {
    key: `card/${card.id}`,
    audience: EVERYONE,
    value: { id: card.id, serial: card.serial, card: getCurrentValue(card) } satisfies CardView,
  };
}

function buildClashFragments(ruleset: LiveRuleset, state: LiveState, id: string): Fragment[] | undefined {
  const entry = getOwnProperty(state.entries, id);
  if (!(entry && "clash" in entry.verdict)) return undefined;
  const conflict = findConflictingEntry(ruleset, state, entry, entry.verdict.clash);
  const value: ClashView = {
    ...buildEntryView(ruleset, state, entry),
    conflict: conflict && buildEntryView(ruleset, state, conflict),
  };
  return [{ key: `clash/${id}`, audience: EVERYONE, value }];
}

/** Creates a section whose subjects are the values of a collection in the state. */
function createCollectionSection<Subject>(
  getSubjects: (state: LiveState) => Record<string, Subject>,
  build: (subject: Subject, state: LiveState, personal: PersonalData) => Fragment[],
): ViewSection<LiveState> {
  return {
    listIds: (state) => Object.keys(getSubjects(state)),
    build(state, id, personal) {
      const subject = getOwnProperty(getSubjects(state), id);
      return subject && build(subject, state, personal);
    },
  };
}

export function createViewRules(ruleset: LiveRuleset): ViewRules<LiveState, LiveEvent> {
  const sections: LiveSections = {
    clock: createSection(({ clock }: LiveState): Fragment[] => [{ key: "clock", audience: EVERYONE, value: clock }]),
    characters: createCollectionSection(
      ({ characters }) => characters,
      (character, _state, personal) => buildCharacterFragments(personal, character),
    ),
    recent: createCollectionSection(
      ({ characters }) => characters,
      (character, state) => [buildRecentFragment(ruleset, state, character)],
    ),
    cards: createCollectionSection(
      ({ cards }) => cards,
      (card) => [buildCardFragment(card)],
    ),
    clashes: {
      listIds: (state) => listClashes(state).map(({ id }) => id),
      build: (state, id) => buildClashFragments(ruleset, state, id),
    },
  };
  return {
    sections: [...Object.values(sections), ...Object.values(ORGANISER_SECTIONS)],
    invalidate: createInvalidator(sections),
    isReversible: true,
  };
}
