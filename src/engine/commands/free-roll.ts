import { buildRollBreakdown } from "../../dice/description.ts";
import { DiceError } from "../../dice/dice-error.ts";
import { parseNotation } from "../../dice/notation.ts";
import type { RolledDie } from "../../dice/rolled-dice.ts";
import { Roller } from "../../dice/roller.ts";
import { parseTypedFace } from "../../dice/typed-faces.ts";
import { createMessage, formatNumber } from "../../i18n/message.ts";
import type { Audience, SeatId } from "../audience.ts";
import type { LogLine } from "../log/entry.ts";
import { RefusalError } from "../refusal.ts";
import type { FreeRollDice } from "./dice.ts";

const MAX_DISPLAYED_DICE = 6;

/** Rolls dice notation outside any game's rules. */
export function rollFreeDice(
  text: string,
  dice: FreeRollDice,
  actor: SeatId,
  audience: Audience,
): { total: number; line: LogLine; isLabelled: boolean } {
  try {
    const { expression, notation, label } = parseNotation(text);
    const roller = new Roller((sides, term) =>
      term.customFaces && dice.takeTypedFace ? parseTypedFace(dice.takeTypedFace(sides), term) : dice.roll(sides),
    );
    const total = roller.evaluate(expression);
    const rolledDice = roller.listDice();
    const params = { who: { seat: actor }, notation, label, total: formatNumber(total) };
    const logLine = {
      audience,
      text: createMessage(label ? "dice.log.labelled" : "dice.log", params),
      working: buildRollBreakdown(expression, rolledDice, roller.getParts()),
    };
    const isLabelled = Boolean(label) || roller.getParts().length > 0;
    return { total, line: { ...logLine, ...selectDisplayedDice(rolledDice) }, isLabelled };
  } catch (error) {
    throw error instanceof DiceError ? new RefusalError({ refused: error.reason }) : error;
  }
}

/**
 * The breakdown lists every face, so dice are displayed only for up to `MAX_DISPLAYED_DICE` ordinary ones. A d2 is
 * excluded because it would render as a coin. Each shows what it counts as, so that the dice add up to the total.
 */
function selectDisplayedDice(rolledDice: readonly RolledDie[]): Pick<LogLine, "dice"> {
  const keptDice = rolledDice.filter(({ status }) => status === "kept");
  const dice = keptDice.flatMap(({ sides, face, value = face, critical }) =>
    sides !== "F" && sides > 2 && sides < 1000 && Math.abs(value) < 1000
      ? [{ sides, face: value, ...(critical && { critical }) }]
      : [],
  );
  return dice.length === keptDice.length && dice.length > 0 && dice.length <= MAX_DISPLAYED_DICE ? { dice } : {};
}
