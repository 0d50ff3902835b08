import type { Message } from "../../i18n/message.ts";
import { MAGISTER_ONLY } from "../audience.ts";
import type { ViewFragment } from "../views/view-fragment.ts";

/** The outcome of one roll on a table, and the Magister's view fragments "rollResult/<table id>". */
export interface RollResult {
  /** The id of the entry that rolled it. */
  id: string;
  die: { sides: number; face: number };
  /** The row's text, with its dice notation rolled. */
  text: Message;
  /** Whether everyone has been sent it. */
  isPublic: boolean;
}

/** The latest result of each table, keyed by `getRollTableKey`. */
export type RollResults = Record<string, RollResult>;

/** `id` is the table's. */
export type RollTableEvent =
  { type: "tableRolled"; id: string; result: RollResult } | { type: "rollShared"; id: string; result: RollResult };

export const getRollTableKey = (id: string) => `rollTable/${id}`;

/** Builds the view fragment of the result at `key`, or returns undefined if there is none. */
export function buildResultFragments(results: RollResults, key: string): ViewFragment[] | undefined {
  const value = results[key];
  return value && [{ key: key.replace(getRollTableKey(""), "rollResult/"), audience: MAGISTER_ONLY, value }];
}
