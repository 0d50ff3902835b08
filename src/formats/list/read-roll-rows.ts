import { type RollTableFields, rollTableRowSchema } from "../../engine/documents/design-schemas.ts";
import { catchRefusal, isRefusal, refuse } from "../../engine/refusal.ts";
import { formatExcerpt, parseInput } from "../../engine/validation/issues.ts";
import { createMessage } from "../../i18n/message.ts";
import { integerType } from "./columns.ts";
import { detectDice, isNumberedList, parseRange } from "./roll-ranges.ts";
import { parseRollHeader, splitRollRecord } from "./roll-records.ts";
import { classifyRecords, type ListLine } from "./structure.ts";

type RollTableRow = RollTableFields["rows"][number];

/** Reads the pasted rows of a roll table. The faces that a line begins with, as in "1-3 Nothing", give its weight. */
export function readRollRows(text: string): ListLine<RollTableRow>[] {
  const records = classifyRecords(text, parseRollHeader).map((record) => ({
    ...record,
    fields: record.kind === "data" ? splitRollRecord(record, record.header) : undefined,
  }));
  const dataFields = records.flatMap(({ fields }) => fields ?? []);
  const isNumbered = isNumberedList(dataFields);
  const dice = isNumbered ? detectDice(dataFields.flatMap(({ faces }) => parseRange(faces) ?? [])) : undefined;
  // A Markdown list may number every line 1.
  const hasRepeatedOnes = dataFields.every(({ faces }) => faces === "1");
  const firstNumberedFields = dataFields.find(({ faces }) => faces);
  let nextFace: number | undefined;

  function computeRangeWeight(faces: string | undefined): number {
    const range = parseRange(faces);
    const expectedFace = nextFace;
    nextFace = range && range.max + 1;
    if (!range) return faces ? refuse("list.badRange", { found: formatExcerpt(faces) }) : refuse("list.noRange");
    if (expectedFace !== undefined && range.min !== expectedFace && !hasRepeatedOnes)
      refuse("list.rangeOutOfOrder", { found: range.min, expected: expectedFace });
    return dice?.countOutcomes(range) ?? range.max - range.min + 1;
  }

  return records.map(({ lineNumber, source, kind, fields }, index) => {
    const position = { lineNumber, source };
    if (!fields) return { ...position, kind: kind === "header" ? "header" : "title" };
    if (isNumbered && index === 0 && !fields.faces) return { ...position, kind: "title" };
    const entry = catchRefusal(() => {
      const rangeWeight = isNumbered ? computeRangeWeight(fields.faces) : 1;
      const weight =
        fields.weight === undefined
          ? rangeWeight
          : (integerType.parse(fields.weight) ?? refuse("list.badWeight", { found: formatExcerpt(fields.weight) }));
      const rowText = isNumbered ? fields.text : fields.wholeText;
      if (!rowText) refuse("list.noText");
      return parseInput(rollTableRowSchema, { text: rowText, ...(weight !== 1 && { weight }) });
    });
    if (isRefusal(entry)) return { ...position, kind: "issue", issue: entry.refused };
    const notice =
      dice && fields === firstNumberedFields ? createMessage("list.dice", { dice: dice.notation }) : undefined;
    return { ...position, kind: "entry", entry, notice };
  });
}
