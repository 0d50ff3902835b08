import { useEffect, useState } from "react";
import type { Replay } from "../../../../simulation/replay.ts";
import { Dialog } from "../../../components/dialog/dialog.tsx";
import { Stepper } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { ReplayLog } from "../replay-log.tsx";
import { isLabFailure } from "../use-lab-worker.ts";
import type { Simulation } from "./use-simulation.ts";

export function ReplayDialog({
  initialTrial,
  runs,
  replay,
}: {
  initialTrial: number;
  runs: number;
  replay: Simulation["replay"];
}) {
  const t = useTranslation();
  const [trial, setTrial] = useState(initialTrial);
  const [trialReplay, setTrialReplay] = useState<Replay>();
  useEffect(
    () => void replay(trial)?.then((result) => isLabFailure(result) || setTrialReplay(result)),
    [replay, trial],
  );
  const { lines = [], winners = [] } = trialReplay ?? {};
  return (
    <Dialog
      title={t("lab.replay")}
      wide
      footer={
        <div className="lab-wide-number">
          <Stepper label={t("lab.trial")} min={1} max={runs} value={trial} onChange={setTrial} />
        </div>
      }
    >
      {trialReplay && (
        <strong role="status">{t("sim.replay.end", { count: winners.length, winners: { list: winners } })}</strong>
      )}
      <ReplayLog key={trialReplay?.trial} lines={lines} />
    </Dialog>
  );
}
