import { EVERYONE } from "../audience.ts";
import type { TableState } from "../table-state.ts";
import type { ViewFragment } from "../views/view-fragment.ts";
import type { TurnTimerViewSchema } from "./rules.ts";

type Fragment = ViewFragment<TurnTimerViewSchema>;

export function buildTurnTimerFragments({ table }: { table: TableState }): Fragment[] {
  const { deadlines = {}, pausedAt } = table.turnTimer ?? {};
  const earliest = Math.min(...Object.values(deadlines));
  if (!Number.isFinite(earliest) || table.adventure?.ending) return [];
  return [
    { key: "turnTimer", audience: EVERYONE, value: { deadline: earliest, pausedAt } },
    ...Object.entries(deadlines).flatMap(([who, deadline]): Fragment[] =>
      deadline > earliest ? [{ key: `deadline/${who}`, audience: EVERYONE, value: { who, deadline } }] : [],
    ),
  ];
}
