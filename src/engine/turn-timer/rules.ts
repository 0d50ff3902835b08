/** What the turn timer needs from a game. No method changes `state`. */
export interface TurnTimerRules<State = unknown> {
  /** Lists the ids of the characters that play waits for. It must depend on no secret. NPCs and null are ignored. */
  listTimed(state: State): (string | null)[];
  /** Returns the Magister's next command for `heroIds`, which are timed and out of time. It need not serve them all. */
  buildTimeoutCommand(state: State, heroIds: readonly [string, ...string[]]): { type: string };
}

export interface TurnTimerState {
  /** The setting from which `deadlines` were computed. */
  seconds: number;
  /** By hero id, in milliseconds since the Unix epoch. A resumption adds the length of the pause. */
  deadlines: Record<string, number>;
  pausedAt?: number;
}

export interface TurnTimerViewSchema {
  /** The earliest deadline. Absent if no hero is timed. */
  turnTimer?: { deadline: number; pausedAt?: number };
  /** A hero's own deadline, if it is later than the earliest. */
  [key: `deadline/${string}`]: { who: string; deadline: number };
}
