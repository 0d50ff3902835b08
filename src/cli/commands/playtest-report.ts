import type { Translator } from "../../i18n/translator.ts";
import type { PlaytestReport } from "../../simulation/playtest/report.ts";
import { listOutcomeRows, listUnreachedRows } from "../../simulation/playtest/rows.ts";
import type { Occurrence } from "../../simulation/playtest/tally.ts";
import { formatPercent } from "../io/chart.ts";
import { alignColumns } from "../io/output.ts";

export function formatPlaytestReport(report: PlaytestReport, t: Translator): string[] {
  const { runs, seed, good } = report;
  /** Formats one table, or nothing if it has no rows. `getNote` supplies a last column. */
  function formatTable<Row extends Occurrence>(
    heading: string,
    rows: readonly Row[],
    getName: (row: Row) => string,
    getNote: (row: Row) => string = () => "",
  ): string[] {
    const cells = rows.map((row) => [
      `  ${getName(row)}`,
      formatPercent(row.count / runs).padStart(7),
      `${row.example}`,
      getNote(row),
    ]);
    const headings = [heading, t("playtest.share"), t("playtest.example"), ""];
    return rows.length > 0 ? ["", ...alignColumns([headings, ...cells])] : [];
  }
  const unreachedRows = listUnreachedRows(report).map(({ kind, label, scene }) => [
    `  ${t("playtest.kind", { kind })}`,
    scene ? `${scene.name}: ${t.tell(label)}` : t.tell(label),
  ]);
  const [share, low, high] = [good.chance, good.low, good.high].map(formatPercent) as [string, string, string];
  return [
    t("playtest.summary", { runs, seed }),
    t("playtest.good", { share, low, high }),
    ...formatTable(
      t("playtest.endings"),
      listOutcomeRows(report),
      ({ label }) => t.tell(label),
      ({ outcome }) => t("playtest.outcome", { outcome }),
    ),
    ...formatTable(
      t("playtest.losses"),
      report.losses,
      ({ scene }) => scene.name,
      ({ isFinal }) => t("playtest.loss", { isFinal }),
    ),
    ...formatTable(
      t("playtest.stuckRuns"),
      report.stuckRuns,
      ({ scene }) => scene.name,
      ({ reason }) => t.tell(reason),
    ),
    ...formatTable(t("playtest.scenes"), report.scenes, ({ name }) => name),
    "",
    ...(unreachedRows.length > 0
      ? [t("playtest.unreached"), ...alignColumns(unreachedRows)]
      : [t("playtest.allReached")]),
  ];
}
