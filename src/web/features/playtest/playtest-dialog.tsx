import "./playtest.css";
import { RotateCw, Square } from "lucide-react";
import { useState } from "react";
import { DIFFICULTIES } from "../../../engine/adventure/rules.ts";
import { DEFAULT_SEARCH_RUNS, PLAYTEST_DEFAULTS } from "../../../simulation/limits.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { IssueList } from "../../components/forms/error-messages.tsx";
import { SegmentedControl } from "../../components/forms/fields.tsx";
import { Meter } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { isLabFailure } from "../lab/use-lab-worker.ts";
import { ReportView } from "./report-view.tsx";
import { RunDialog } from "./run-dialog.tsx";
import { type PlaytestSettings, usePlaytest } from "./use-playtest.ts";

const RUN_COUNTS = [DEFAULT_SEARCH_RUNS, PLAYTEST_DEFAULTS.runs, 10_000];

export function PlaytestDialog() {
  const t = useTranslation();
  const [settings, setSettings] = useState<PlaytestSettings>({ runs: PLAYTEST_DEFAULTS.runs, difficulty: "normal" });
  const { result, isRunning, stop, narrateRun } = usePlaytest(settings);
  if (isLabFailure(result))
    return (
      <Dialog title={t("playtest.title")}>
        <IssueList issues={result.issues} />
      </Dialog>
    );

  const { runs: completedRuns = 0, seed = PLAYTEST_DEFAULTS.seed } = result ?? {};
  const openRun = (runNumber: number) =>
    narrateRun && void openDialog(<RunDialog initialRun={runNumber} runs={settings.runs} narrateRun={narrateRun} />);
  const footer = (
    <div className="playtest-progress row grow">
      <span className="text-muted" role="status">
        {isRunning ? t("lab.working") : t("playtest.summary", { runs: completedRuns, seed })}
      </span>
      {isRunning && <Meter share={completedRuns / settings.runs} kind="mana" />}
      {isRunning && (
        <Button icon={Square} onPress={stop}>
          {t("lab.stop")}
        </Button>
      )}
      {!isRunning && completedRuns < settings.runs && (
        <Button icon={RotateCw} onPress={() => setSettings({ ...settings })}>
          {t("playtest.restart")}
        </Button>
      )}
    </div>
  );
  return (
    <Dialog title={t("playtest.title")} wide footer={footer}>
      <div className="playtest-settings">
        <SegmentedControl
          label={t("playtest.runs")}
          value={settings.runs}
          options={RUN_COUNTS.map((value) => ({ value, label: value.toLocaleString(t.locale) }))}
          onChange={(runs) => setSettings({ ...settings, runs })}
        />
        <SegmentedControl
          label={t("playtest.difficulty")}
          value={settings.difficulty}
          options={DIFFICULTIES.map((value) => ({ value, label: t("playtest.level", { difficulty: value }) }))}
          onChange={(difficulty) =>
            setSettings({ difficulty, runs: difficulty === "hard" ? DEFAULT_SEARCH_RUNS : settings.runs })
          }
        />
      </div>
      <div className="stack playtest-report" aria-busy={isRunning}>
        {result && completedRuns > 0 && <ReportView report={result} isRunning={isRunning} onOpenRun={openRun} />}
      </div>
      <p className="text-muted">{t("playtest.method")}</p>
    </Dialog>
  );
}
