import type { TurnTimerRules } from "../../../engine/turn-timer/rules.ts";
import type { CappuccinoState } from "./state.ts";

/** Nobody is timed while the Magister weighs a question. A timeout rolls for Fate with no phrase, or ends the turn. */
export const turnTimerRules: TurnTimerRules<CappuccinoState> = {
  listTimed({ question, turn, ending }) {
    const who = question ? question.factors && question.who : turn.who;
    return who && !ending ? [who] : [];
  },
  buildTimeoutCommand: ({ question }) => ({ type: question ? "rollFate" : "endTurn" }),
};
