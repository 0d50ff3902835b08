import type { z } from "zod";
import type { Difficulty } from "./adventure/rules.ts";

/** A character in an encounter. Each game adds its own fields. */
export interface EncounterMember {
  name: string;
  game?: string;
  veteran?: boolean;
  count?: number;
  tactic?: string;
}

export interface EncounterSide {
  name: string;
  tactic?: string;
  members: EncounterMember[];
}

/**
 * A fight to simulate, in the shape of an encounter file: the id of the `game`, its `options`, and the `sides` with
 * their members. A game adds its own fields at each level.
 */
export interface Encounter {
  game: string;
  /** The game's house rules. Omitted options take their defaults. */
  options?: object;
  /** The opposing sides, each with its members. */
  sides: EncounterSide[];
}

interface Fighter {
  id: string;
  name: string;
  /** The side's id in the game state. */
  side: string;
  hasFallen: boolean;
}

/** Maps each fighter's id to the name of its tactic. */
export type Tactics = ReadonlyMap<string, string>;

/** Whether any of `tactics` is one of the game's `searchTactics`. */
export const hasSearchTactic = (
  { searchTactics = [] }: { searchTactics?: readonly string[] },
  tactics: Iterable<string | undefined>,
) => [...tactics].some((tactic) => tactic !== undefined && searchTactics.includes(tactic));

/** A fight that exceeds this many rounds is a stalemate. */
export const MAX_ROUNDS = 1000;

/** What the simulator needs from a game, in addition to `decide`, `evolve` and `settle`. */
export interface FightRules<State, Command, Event> {
  /** The tactic names. The first is the default. */
  tactics: readonly [string, ...string[]];
  /**
   * The tactics that search for their command, which takes tens of milliseconds. A fight with one cannot be solved
   * exactly, and is never played with `isUnobserved`.
   */
  searchTactics?: readonly string[];
  /** The tactic of the heroes' enemies in an adventure. */
  foeTactics?: Record<Difficulty, string>;
  sides: { min: number; max: number };
  fields: Record<"encounter" | "side" | "member", z.ZodRawShape>;

  /**
   * The next three methods build the Magister's commands that set up the scene, add one kind of member, and start the
   * fight.
   */
  buildSetupCommands(encounter: Encounter): Command[];
  buildAddMemberCommand(
    encounter: Encounter,
    sideIndex: number,
    member: Pick<EncounterMember, "name" | "count">,
  ): Command;
  buildStartCommands(state: State, encounter?: Encounter): Command[];
  getSideId(encounter: Encounter, sideIndex: number): string;
  /**
   * Builds the state of a table's current scene from the Magister's view only, so that it cannot contain another seat's
   * secrets.
   */
  buildStateFromView(fragments: Record<string, unknown>): State;

  /** Returns a copy of `state` to play a fight on. It may share whatever `evolve` never mutates during a fight. */
  copyState(state: State): State;
  /**
   * Returns a function that chooses the next command for `state`, which must change between calls only by the command
   * last chosen. It may remember what it found, but must choose what a new chooser would.
   */
  createChooser(state: State, tactics: Tactics): () => Command;
  /** Returns the current round, or 0 once the fight is over. */
  getRound(state: State): number;
  /** Returns the same fighters in the same order throughout a fight. `initialState` is the state at its start. */
  listFighters(state: State, initialState: State): Fighter[];
  listWinners(state: State): string[];
  /**
   * Enables early detection of a stalemate: a whole round in which every die shows `bestFace` produces only idle
   * events.
   */
  stalemateDetection?: { bestFace: number; isIdle(event: Event): boolean };
  /**
   * Returns the probability that each of two fighters wins, by id. Throws a refusal if the fight cannot be solved
   * exactly.
   */
  solve?(state: State, tactics: Tactics): Map<string, number>;
}
