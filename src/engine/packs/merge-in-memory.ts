import { runToCompletion } from "../../util/steps.ts";
import type { MemoryTable } from "../memory-table.ts";
import { applyMerge, planMerge } from "./merge.ts";
import type { MergeChoices, MergeReport } from "./merge-report.ts";
import type { Pack } from "./pack.ts";

/** Merges `pack` into `table`, unless the report has issues. Image ids are stored as `pack` has them. */
export function mergeInMemory(table: MemoryTable, pack: Pack, choices?: MergeChoices): MergeReport {
  const plan = runToCompletion(planMerge(table, pack, { choices, now: 0 }));
  if (plan.report.hasChanges && plan.report.issues.length === 0)
    table.commit((commandContext) => applyMerge(table.table, commandContext, plan));
  return plan.report;
}
