import type { z } from "zod";
import type { Message } from "../../i18n/message.ts";
import type { CastMember } from "../characters/member.ts";
import type { ValidationIssue } from "../validation/issues.ts";
import type { Trigger } from "./design.ts";

interface Tagged {
  type: string;
}

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/**
 * What an adventure needs from a game. No method changes `state`, and each command is one that the Magister's seat can
 * send. `events` are those of one entry, which have been applied.
 */
export interface AdventureRules<State = unknown, Test = object, Event = Tagged> {
  /** The fields of a choice's `test`. */
  testSchema: z.ZodType<Test>;
  /** Names a test for the players who choose, such as "Celeritas −2". */
  describeTest(test: Test): Message;
  /** Says what the hero would face in the test, in place of `describeTest`. Every player may read it. */
  describeAttempt?(state: State, heroId: string, test: Test): Message;
  /** Returns the chance that the hero passes, or a number from 0 to 1 that ranks heroes as that chance would. */
  rateTest(state: State, heroId: string, test: Test, reason: string): number;
  /** Returns the commands that ask the hero for the test. `reason` is the text of its choice. */
  buildTestCommands(state: State, heroId: string, test: Test, reason: string): Tagged[];
  /** Returns undefined while the hero's test is pending, and "cancelled" if it ended with no result. */
  readTestResult(
    state: State,
    events: readonly Event[],
    heroId: string,
  ): "success" | "failure" | "cancelled" | undefined;

  /** Whether the character can still take part: it is neither dead nor otherwise out of play. */
  isStanding(state: State, member: CastMember): boolean;
  listItemNames(state: State, member: CastMember): string[];
  /** A negative `amount` heals. */
  buildHarmCommands(state: State, member: CastMember, amount: number): Tagged[];

  /** Defined for a game that has fights, or conflicts that stand for them. */
  fights?: {
    /** Returns no command if there is no foe to fight. */
    buildStartCommands(state: State): Tagged[];
    isInProgress(state: State): boolean;
    /** Returns the heroes' result, if `events` end a fight. */
    readResult(state: State, events: readonly Event[]): "victory" | "defeat" | undefined;
  };

  /** Defined for a game with maps. It covers the triggers `enter` with `at`, `open` and `find`. */
  exploration?: {
    /** Returns undefined unless the state that `trigger` watches holds. `actorId` is the hero concerned, if one is. */
    match(state: State, trigger: Trigger, events: readonly Event[]): { actorId?: string } | undefined;
    /** Returns an issue, with a path relative to `trigger`, if `scene` lacks what it watches. `scene` includes its triggers. */
    validateTrigger(scene: object, trigger: Trigger): ValidationIssue | undefined;
    /** Returns the command, if any, of a character that plays itself while nobody is awaited: to rest, or to follow. */
    chooseIdleCommand(state: State, memberId: string, leaderIds: readonly string[]): Tagged | undefined;
    /** Returns a hero's next command towards `trigger`, or undefined if none can bring it about. A playtest uses it. */
    chooseCommand(state: State, trigger: Trigger): Tagged | undefined;
  };

  /** Whether an answer is pending that the next effect or choice must wait for, since the scene cannot change before it. */
  isBlocked?(state: State): boolean;
  /** Whether the next command of one of `listAwaited` gives the players nothing to follow, so that it needs no delay. */
  isRoutine?(state: State, actorId: string | null): boolean;
  /** Lists those who must act before play can go on: the ids of characters, and null for the Magister as referee. */
  listAwaited(state: State): (string | null)[];
  /** Returns the next command of one of `listAwaited`. `tactic` defaults to the game's first. */
  chooseCommand(state: State, actorId: string | null, tactic?: string): Tagged;
}
