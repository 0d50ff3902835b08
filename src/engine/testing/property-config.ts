import type { SeatId, Viewer } from "../audience.ts";
import type { Game, GameState } from "../game.ts";
import type { Entry } from "../log/entry.ts";
import type { Random } from "./random.ts";
import type { TestTable } from "./test-table.ts";

export interface Move {
  seat: SeatId;
  command: { type: string; [field: string]: unknown };
  /** Faces supplied from real dice. */
  dice?: number[];
}

/** Two continuations of a game that differ only in a secret. Moves at the same index get the same ids and dice. */
export interface StatePair<State> {
  /** The viewers to whom the two states must be indistinguishable. May include the Magister. */
  hiddenFrom: Viewer[];
  /** Each move must be accepted. Later moves are generated from this branch, so they target its secret. */
  firstMoves: Move[];
  secondMoves: Move[];
  /** Whether a later move, accepted in either branch, legitimately discloses the secret. It is then skipped in both. */
  isDisclosedBy?(move: Move, entry: Entry, before: State): boolean;
}

/** Returns undefined if this secret cannot be created in the table's current state. */
export type SecretGenerator<State extends GameState> = (
  table: TestTable<State>,
  random: Random,
) => StatePair<State> | undefined;

/** A game's configuration for `testProperties`. The suite itself generates chat, undo, settings and whispers. */
export interface PropertyTestConfig<State extends GameState> {
  game: Game<State>;
  /** At least two seats. */
  players: SeatId[];
  /** Prepares a table, whose players have joined, for play. */
  setUp(table: TestTable<State>, random: Random): void;
  /**
   * Generates a plausible move, which may be refused. Over many games, every command type must be accepted at least
   * once.
   */
  generateMove(state: State, random: Random): Move;
  /** The command types that the options of `setUp` disable. They must never be accepted. */
  disabledCommands?: string[];
  /** Returns a move that advances play from `state`. It must be accepted. */
  getProgressMove(state: State): Move;
  /**
   * Returns the turn, step or choice that `move` targets, as data. A delayed move is accepted only if that is
   * unchanged.
   */
  getSituation(state: State, move: Move): unknown;
  /**
   * Clears, in place, the state that expires when a scene is suspended and resumed. `scene` has the cast and the
   * scene's keys.
   */
  clearOnSceneChange?(scene: State): void;
  /** Throws if the state breaks a rule. */
  checkInvariants(state: State): void;
  /** Keyed by a name that completes the test title "leaks nothing about …". */
  secrets: Record<string, SecretGenerator<State>>;
  /** Game-specific properties, by title. Each is checked throughout random play, and must not modify the table. */
  properties?: Record<string, (table: TestTable<State>, random: Random) => void>;
}
