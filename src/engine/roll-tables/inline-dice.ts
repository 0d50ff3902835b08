import { DiceError } from "../../dice/dice-error.ts";
import { parseNotation } from "../../dice/notation.ts";
import { Roller } from "../../dice/roller.ts";
import type { Dice } from "../game.ts";

// A subset of the dice notation that prose is unlikely to contain by accident. "D4" could name a space and "1d6!" could
// end a sentence, so a capital needs a count and no die explodes. A count is at most 99.
const DICE_TERM = String.raw`(?:\d{1,2}[dD]|d)(?:\d+|%)(?:k[hl]\d+)?`;
const OPERATOR = "(?: ?[+*×] ?|[-−x])";
const INLINE_NOTATION = new RegExp(
  String.raw`(?<![\p{L}\d])${DICE_TERM}(?:${OPERATOR}(?:${DICE_TERM}|\d+))*(?![\p{L}\d])`,
  "gu",
);

export interface InlineRoll {
  notation: string;
  faces: number[];
  total: number;
}

/** Rolls each dice expression in `text`, from left to right. One that cannot be rolled, such as "1d0", is skipped. */
export function rollInlineDice(text: string, dice: Dice): InlineRoll[] {
  return [...text.matchAll(INLINE_NOTATION)].flatMap(([notation]) => {
    try {
      const roller = new Roller((sides) => dice.roll(sides));
      const total = roller.evaluate(parseNotation(notation).expression);
      return { notation, faces: roller.listDice().map(({ face }) => face), total };
    } catch (error) {
      if (error instanceof DiceError) return [];
      throw error;
    }
  });
}
