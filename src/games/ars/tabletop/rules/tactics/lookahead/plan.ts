import type { ArsCommand } from "../../schemas.ts";
import type { Tactic } from "../tactics.ts";

/** One option of a decision. */
export interface Plan {
  command: ArsCommand;
  /** Plays the rest of the turn in a playout. */
  followUp: Tactic;
}
