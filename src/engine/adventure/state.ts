import type { Message } from "../../i18n/message.ts";
import type { SeatId } from "../audience.ts";
import type { Tagged } from "../game.ts";
import type { EntryReference } from "../log/entry.ts";
import type { Choice, Effect } from "./design.ts";
import type { Difficulty } from "./rules.ts";

export interface AdventureSettings {
  /** Whether the NPCs and the referee act by themselves. */
  autoplay: boolean;
  difficulty: Difficulty;
  /** Set if only `autoplay` applies: no scene is opened, and no choice, trigger or ending. */
  isAutoplayOnly?: boolean | undefined;
}

/** A choice's test, and the hero who makes it. */
type TestStep = Pick<Choice, "text" | "success" | "failure"> & { test: object; actorId: string };

/** `actorId` is the hero who made the choice or the test, or set off the trigger. */
export type Step = { effect: Effect; actorId?: string | undefined } | TestStep;

export interface Vote {
  seat: SeatId;
  choiceId: string;
  /** The hero who is to make its test. */
  actorId?: string | undefined;
}

export interface Ending {
  /** Absent if the party was defeated, and no trigger responded. */
  name?: string;
  outcome: "good" | "bad" | "defeat";
}

export type EntryKind = "undo" | "story" | "roll" | "plain";

/** The progress of a table through an adventure. Its events hold their effects, so a replay needs no document. */
export interface AdventureState extends AdventureSettings {
  /** The scene whose `enter` triggers have fired. Null between a `goTo` and the triggers of its scene. */
  sceneId: string | null;
  visitedIds: string[];
  /** Case-folded. */
  flags: string[];
  /** The keys of the choices and triggers that cannot apply again, for now or for good. */
  spentKeys: string[];
  queue: Step[];
  pendingTest: TestStep | null;
  /** The heroes who have made a test, the most recent last. */
  testedHeroIds?: string[];
  /** In the order in which they were cast. */
  votes: Vote[];
  isPartyDown: boolean;
  ending: Ending | null;
  /** Why the adventure has stopped. A person's next command clears it. */
  stallReason: Message | null;
  /** The time of the last entry that is part of the play. */
  lastEntryAt: number;
  /** What that entry showed, which sets the delay before the next. */
  lastEntryKind: EntryKind;
  /** The hero whose player is not waited for, until it has acted. */
  autoplayedHeroId: string | null;
  /** The entries that going back undoes. A choice that was voted on begins with its first vote. */
  checkpoints: { start?: EntryReference; lastChoice?: EntryReference; firstVote?: EntryReference };
  /** The handouts that effects have shown, each with the sequence of that entry. */
  shownHandouts: { id: string; sequence: number }[];
  /** The scene of each effect since the last entry that was not one. */
  effectSceneIds: (string | null)[];
  /** The entries since the last that a person sent, or the last choice. */
  automaticEntryCount: number;
}

export type AdventureEvent =
  | { type: "adventureStarted"; settings: AdventureSettings; sceneId?: string; presetIds?: string[] }
  | { type: "adventureAutoplaySet"; heroId: string | null }
  | { type: "adventureConfigured"; settings: AdventureSettings }
  | { type: "adventureStopped" }
  | { type: "adventureSceneEntered"; sceneId: string }
  | { type: "adventureSceneLeft" }
  | { type: "adventureFlagSet"; flag: string; isSet: boolean }
  | ({ type: "adventureVoted" } & Vote)
  | { type: "adventureChosen"; key: string; steps: Step[]; spentKey?: string | undefined }
  | { type: "adventureTriggered"; key: string; steps: Step[]; spentKey?: string | undefined }
  | { type: "adventureRearmed"; key: string }
  | { type: "adventureStepTaken" }
  | { type: "adventureTestAsked"; step: TestStep }
  | { type: "adventureTestEnded"; steps: Step[] }
  | { type: "adventurePartyChanged"; isDown: boolean }
  | { type: "adventureEnded"; ending: Ending }
  | { type: "adventureStalled"; reason: Message };

/** These events can be in an entry of either scope. */
export const isAdventureEvent = (event: Tagged): event is AdventureEvent => event.type.startsWith("adventure");

function createAdventureState(settings: AdventureSettings, sceneId?: string, presetIds: string[] = []): AdventureState {
  const arrivals = presetIds.map((preset) => ({ effect: { command: { type: "createCharacter", preset } } }));
  return {
    ...settings,
    sceneId: null,
    visitedIds: [],
    flags: [],
    spentKeys: [],
    queue: sceneId === undefined ? [] : [...arrivals, { effect: { goTo: sceneId } }],
    pendingTest: null,
    votes: [],
    isPartyDown: false,
    ending: null,
    stallReason: null,
    lastEntryAt: 0,
    lastEntryKind: "plain",
    autoplayedHeroId: null,
    checkpoints: {},
    shownHandouts: [],
    effectSceneIds: [],
    automaticEntryCount: 0,
  };
}

const omitValue = (values: string[], omittedValue: string) => values.filter((value) => value !== omittedValue);

export function evolveAdventure(table: { adventure?: AdventureState }, event: AdventureEvent): void {
  if (event.type === "adventureStarted")
    table.adventure = createAdventureState(event.settings, event.sceneId, event.presetIds);
  else if (event.type === "adventureStopped") delete table.adventure;
  else if (table.adventure) evolveProgress(table.adventure, event);
}

function evolveProgress(adventure: AdventureState, event: AdventureEvent): void {
  switch (event.type) {
    case "adventureConfigured":
      Object.assign(adventure, event.settings);
      return;
    case "adventureSceneEntered":
      adventure.sceneId = event.sceneId;
      adventure.visitedIds = [...omitValue(adventure.visitedIds, event.sceneId), event.sceneId];
      adventure.votes = [];
      return;
    case "adventureAutoplaySet":
      adventure.autoplayedHeroId = event.heroId;
      return;
    case "adventureSceneLeft":
      adventure.sceneId = null;
      return;
    case "adventureFlagSet":
      adventure.flags = omitValue(adventure.flags, event.flag).concat(event.isSet ? event.flag : []);
      return;
    case "adventureVoted": {
      const { type: _type, ...vote } = event;
      adventure.votes = [...adventure.votes.filter(({ seat }) => seat !== vote.seat), vote];
      return;
    }
    case "adventureChosen":
    case "adventureTriggered":
      adventure.queue = [...adventure.queue, ...event.steps];
      if (event.spentKey) adventure.spentKeys.push(event.spentKey);
      if (event.type === "adventureChosen") adventure.votes = [];
      return;
    case "adventureRearmed":
      adventure.spentKeys = omitValue(adventure.spentKeys, event.key);
      return;
    case "adventureStepTaken":
      adventure.queue = adventure.queue.slice(1);
      adventure.effectSceneIds.push(adventure.sceneId);
      return;
    case "adventureTestAsked":
      adventure.pendingTest = event.step;
      adventure.testedHeroIds = [...omitValue(adventure.testedHeroIds ?? [], event.step.actorId), event.step.actorId];
      return;
    case "adventureTestEnded":
      adventure.pendingTest = null;
      adventure.queue = [...event.steps, ...adventure.queue];
      return;
    case "adventurePartyChanged":
      adventure.isPartyDown = event.isDown;
      return;
    case "adventureEnded":
      Object.assign(adventure, { ending: event.ending, queue: [], pendingTest: null, votes: [] });
      return;
    case "adventureStalled":
      Object.assign(adventure, { stallReason: event.reason, queue: [] });
      return;
  }
}
