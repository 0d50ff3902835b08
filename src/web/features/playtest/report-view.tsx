import { BookOpenText } from "lucide-react";
import type { ReactNode } from "react";
import type { PlaytestReport } from "../../../simulation/playtest/report.ts";
import { listOutcomeRows, listUnreachedRows } from "../../../simulation/playtest/rows.ts";
import type { Occurrence } from "../../../simulation/playtest/tally.ts";
import { Button } from "../../components/button.tsx";
import { Disclosure, Meter } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { usePercent } from "../lab/use-percent.ts";

interface ReportViewProps {
  report: PlaytestReport;
  /** What is unreached is withheld until the last run, since it would shrink as one reads it. */
  isRunning: boolean;
  onOpenRun(runNumber: number): void;
}

interface ShareRow extends Occurrence {
  name: string;
  note?: string;
  /** Selects the colour of the bar. */
  outcome?: string;
}

export function ReportView({ report, isRunning, onOpenRun }: ReportViewProps) {
  const t = useTranslation();
  const formatPercent = usePercent(1);
  const { runs, good, losses, stuckRuns, scenes } = report;
  const outcomeRows = listOutcomeRows(report).map(({ label, ...row }) => ({
    ...row,
    name: t.tell(label),
    note: t("playtest.outcome", { outcome: row.outcome }),
  }));
  const renderRows = (rows: ShareRow[]) => (
    <ul className="playtest-rows">
      {rows.map(({ name, note, outcome, count, example }, index) => (
        <li key={index} data-outcome={outcome}>
          <span>
            <strong>{name}</strong> {note && <span className="text-muted">{note}</span>}
          </span>
          <span className="stat-value">{formatPercent(count / runs)}</span>
          <Meter share={count / runs} />
          <Button
            icon={BookOpenText}
            label={t("playtest.read", { run: example, name })}
            onPress={() => onOpenRun(example)}
          />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <div className="playtest-headline">
        <p>
          <span className="stat-value">{formatPercent(good.chance)}</span> {t("playtest.goodShare")}
        </p>
        <div className="playtest-outcomes" aria-hidden>
          {outcomeRows.map(({ outcome, count }, index) => (
            <span key={index} data-outcome={outcome} style={{ flexGrow: count }} />
          ))}
        </div>
        <span className="text-muted">
          {t("lab.interval", { low: formatPercent(good.low), high: formatPercent(good.high) })}
        </span>
      </div>
      <div className="playtest-sections">
        <ReportSection title={t("playtest.endings")}>{renderRows(outcomeRows)}</ReportSection>
        <div className="stack">
          {stuckRuns.length > 0 && (
            <ReportSection title={t("playtest.stuckRuns")}>
              {renderRows(
                stuckRuns.map((row) => ({ ...row, name: row.scene.name, note: t.tell(row.reason), outcome: "stuck" })),
              )}
            </ReportSection>
          )}
          {losses.length > 0 && (
            <ReportSection title={t("playtest.losses")}>
              {renderRows(
                losses.map(({ scene, isFinal, ...occurrence }) => ({
                  ...occurrence,
                  name: scene.name,
                  note: t("playtest.loss", { isFinal }),
                  outcome: "defeat",
                })),
              )}
            </ReportSection>
          )}
          {!isRunning && <UnreachedList report={report} />}
        </div>
      </div>
      <Disclosure title={t("playtest.scenes")}>{renderRows(scenes)}</Disclosure>
    </>
  );
}

const ReportSection = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="stack" aria-label={title}>
    <h3>{title}</h3>
    {children}
  </section>
);

function UnreachedList({ report }: { report: PlaytestReport }) {
  const t = useTranslation();
  const rows = listUnreachedRows(report);
  return (
    <ReportSection title={t("playtest.unreached")}>
      {rows.length === 0 ? (
        <p className="text-muted">{t("playtest.allReached")}</p>
      ) : (
        <ul className="playtest-unreached">
          {rows.map(({ kind, label, scene }, index) => (
            <li key={index}>
              <span className="badge">{t("playtest.kind", { kind })}</span>
              <span>
                {scene && <span className="text-muted">{scene.name}: </span>}
                {t.tell(label)}
              </span>
            </li>
          ))}
        </ul>
      )}
    </ReportSection>
  );
}
