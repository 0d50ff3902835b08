import { createMessage, type Param } from "../../i18n/message.ts";
import type { PlaytestReport } from "./report.ts";
import type { Occurrence } from "./tally.ts";

// The lists of a report as the command line and the binder both show them.

interface OutcomeRow extends Occurrence {
  label: Param;
  outcome: "good" | "bad" | "defeat" | "stuck";
}

interface UnreachedRow {
  kind: "scene" | "choice" | "trigger" | "ending";
  label: Param;
  /** The scene of a choice or a trigger. */
  scene?: { id: string; name: string };
}

/** Lists the good endings, the bad ones, the defeats and the stuck runs. Their counts add up to the report's `runs`. */
export function listOutcomeRows({ endings, defeats, stuck, losses, stuckRuns }: PlaytestReport): OutcomeRow[] {
  const createRow = (outcome: "defeat" | "stuck", count: number, occurrences: Occurrence[]) => ({
    label: createMessage(`playtest.outcome.${outcome}`),
    outcome,
    count,
    example: Math.min(...occurrences.map(({ example }) => example)),
  });
  return [
    ...endings
      .toSorted((left, right) => Number(left.outcome === "bad") - Number(right.outcome === "bad"))
      .map(({ name, outcome, count, example }) => ({ label: name, outcome, count, example })),
    createRow(
      "defeat",
      defeats,
      losses.filter(({ isFinal }) => isFinal),
    ),
    createRow("stuck", stuck, stuckRuns),
  ].filter(({ count }) => count > 0);
}

export const listUnreachedRows = ({ unreached }: PlaytestReport): UnreachedRow[] => [
  ...unreached.endings.map(({ name }) => ({ kind: "ending" as const, label: name })),
  ...unreached.scenes.map(({ name }) => ({ kind: "scene" as const, label: name })),
  ...unreached.choices.map(({ scene, text }) => ({ kind: "choice" as const, label: text, scene })),
  ...unreached.triggers.map(({ scene, label }) => ({ kind: "trigger" as const, label, scene })),
];
