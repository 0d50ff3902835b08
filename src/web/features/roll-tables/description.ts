import type { RollTable } from "../../../engine/documents/documents.ts";
import { getTotalWeight } from "../../../engine/roll-tables/rows.ts";
import { createMessage } from "../../../i18n/message.ts";

/** Returns a message such as "d8 · 6 rows · public". */
export const describeRollTable = ({ rows, isPublic = false }: Pick<RollTable, "rows" | "isPublic">) =>
  createMessage("rollTable.facts", { sides: `${getTotalWeight(rows)}`, count: rows.length, isPublic });
