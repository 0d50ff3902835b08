import { createMessage, formatNumber, joinParams, joinWithDots, type Message } from "../../i18n/message.ts";
import { EVERYONE, MAGISTER_ONLY } from "../audience.ts";
import { createDecision, createUndoableDecision, type TableDecision } from "../commands/table-decision.ts";
import type { DocumentHandlerContext } from "../documents/handler-context.ts";
import type { DocumentCommandOf } from "../documents/schemas.ts";
import type { Dice } from "../game.ts";
import { refuse } from "../refusal.ts";
import { type InlineRoll, rollInlineDice } from "./inline-dice.ts";
import { getRollTableKey, type RollResult } from "./results.ts";
import { assignFaces, getTotalWeight } from "./rows.ts";
import type { RollTableCommandOf } from "./schemas.ts";

const MAX_LISTED_FACES = 20;

export function writeRollTable(context: DocumentHandlerContext, command: DocumentCommandOf<"writeRollTable">): void {
  const { id = context.commandContext.generateId(), name, rows, isPublic } = command;
  context.saveBinderDocument("rollTable", { id, name, rows, isPublic });
}

export function decideTableRoll(
  context: DocumentHandlerContext,
  command: RollTableCommandOf<"rollTable">,
  dice: Dice,
): TableDecision {
  const table = context.requireBinderDocument("rollTable", command.table);
  const { isPublic = table.isPublic ?? false } = command;
  const sides = getTotalWeight(table.rows);
  const die = { sides, face: dice.roll(sides) };
  const rowText = assignFaces(table.rows).find(({ lastFace }) => die.face <= lastFace)?.text as string;
  const inlineRolls = rollInlineDice(rowText, dice);
  const result: RollResult = {
    id: context.commandContext.id,
    die,
    text: buildResultText(rowText, inlineRolls),
    isPublic,
  };
  return createDecision(
    { type: "tableRolled", id: table.id, result },
    {
      audience: isPublic ? EVERYONE : MAGISTER_ONLY,
      text: joinParams([table.name, result.text], ": "),
      working: joinWithDots([`d${sides}: ${die.face}`, ...inlineRolls.map(formatInlineRoll)]),
      dice: [die],
    },
  );
}

/** Sends everyone the latest result of a table, without the table's name, which may be a secret. */
export function decideRollSharing(
  context: DocumentHandlerContext,
  command: RollTableCommandOf<"shareRoll">,
): TableDecision {
  const { id, name } = context.requireBinderDocument("rollTable", command.table);
  const result = context.table.rollResults[getRollTableKey(id)] ?? refuse("rollTable.notRolled", { name });
  if (command.result !== undefined && command.result !== result.id) refuse("rollTable.rolledAgain", { name });
  if (result.isPublic) refuse("rollTable.alreadyShared");
  return createUndoableDecision(
    command.type,
    { type: "rollShared", id, result: { ...result, isPublic: true } },
    { audience: EVERYONE, text: result.text, dice: [result.die] },
  );
}

/** The totals are substituted when the message is formatted, so that `rowText` still matches its translations. */
function buildResultText(rowText: string, inlineRolls: readonly InlineRoll[]): Message {
  const substitutions = inlineRolls
    .map(({ notation, total }): [string, string] => [notation, formatNumber(total)])
    // Longest first, or "1d6" could replace a part of "1d6+2".
    .sort(([left], [right]) => right.length - left.length);
  return createMessage("plain", { text: substitutions.length > 0 ? { template: rowText, substitutions } : rowText });
}

function formatInlineRoll({ notation, faces, total }: InlineRoll): string {
  const isFaceTotal = faces.length === 1 && faces[0] === total;
  const facePrefix = isFaceTotal || faces.length > MAX_LISTED_FACES ? "" : `${faces.join(", ")} → `;
  return `${notation}: ${facePrefix}${formatNumber(total)}`;
}
