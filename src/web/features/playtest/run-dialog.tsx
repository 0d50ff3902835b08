import { useEffect, useState } from "react";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { Stepper } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { ReplayLog } from "../lab/replay-log.tsx";
import type { NarratedRun } from "./worker-tasks.ts";

interface RunDialogProps {
  initialRun: number;
  runs: number;
  narrateRun(runNumber: number): Promise<NarratedRun>;
}

export function RunDialog({ initialRun, runs, narrateRun }: RunDialogProps) {
  const t = useTranslation();
  const [runNumber, setRunNumber] = useState(initialRun);
  const [narratedRun, setNarratedRun] = useState<NarratedRun>();
  useEffect(() => {
    let isCurrent = true;
    void narrateRun(runNumber).then((result) => isCurrent && setNarratedRun(result));
    return () => {
      isCurrent = false;
    };
  }, [narrateRun, runNumber]);
  const footer = (
    <div className="playtest-run-number">
      <Stepper label={t("playtest.runNumber")} min={1} max={runs} value={runNumber} onChange={setRunNumber} />
    </div>
  );
  return (
    <Dialog title={t("playtest.runTitle")} wide footer={footer}>
      <strong role="status">{narratedRun ? t.tell(narratedRun.outcome) : t("lab.working")}</strong>
      {narratedRun && <ReplayLog key={narratedRun.runNumber} lines={narratedRun.lines} />}
    </Dialog>
  );
}
