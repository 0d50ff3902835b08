import { proxy } from "comlink";
import { useEffect, useMemo, useState } from "react";
import { fetchTablePack } from "../../../client/api/packs.ts";
import type { Difficulty } from "../../../engine/adventure/rules.ts";
import type { Pack } from "../../../engine/packs/pack.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { createMessage } from "../../../i18n/message.ts";
import type { PlaytestReport } from "../../../simulation/playtest/report.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useLabWorker } from "../lab/use-lab-worker.ts";
import type { LabFailure } from "../lab/worker.ts";
import { useTableSession } from "../table/session-context.ts";

export interface PlaytestSettings {
  runs: number;
  difficulty: Difficulty;
}

interface Progress {
  result?: PlaytestReport | LabFailure;
  isRunning: boolean;
}

/** Fetches the table's pack once, and playtests it in workers, again whenever `settings` is a new object. */
export function usePlaytest(settings: PlaytestSettings) {
  const { language } = useTranslation();
  const { client } = useTableSession();
  const labWorker = useLabWorker();
  const [pack, setPack] = useState<Pack | Refusal>();
  const [progress, setProgress] = useState<Progress>({ isRunning: true });
  useEffect(() => void fetchTablePack(client.key).then(setPack), [client]);
  const job = useMemo(
    () =>
      pack && !isRefusal(pack)
        ? { plan: { pack, difficulty: settings.difficulty }, runs: settings.runs, language }
        : undefined,
    [pack, settings, language],
  );

  useEffect(() => {
    if (!labWorker || !job) return;
    // Progress uses a separate channel, so an update may arrive after the result.
    let isActive = true;
    function finishRun(result: PlaytestReport | LabFailure): void {
      if (isActive) setProgress({ result, isRunning: false });
      isActive = false;
    }
    setProgress({ isRunning: true });
    const onReport = proxy((result: PlaytestReport) => void (isActive && setProgress({ result, isRunning: true })));
    // The worker loads a game's rules lazily, which can fail.
    labWorker.playtest(job, onReport).then(finishRun, () => finishRun({ issues: [createMessage("app.failed")] }));
    return () => {
      isActive = false;
    };
  }, [labWorker, job]);

  const narrateRun = useMemo(
    () => labWorker && job && ((runNumber: number) => labWorker.narrateRun(job, runNumber)),
    [labWorker, job],
  );
  const state: Progress = isRefusal(pack) ? { result: { issues: [pack.refused] }, isRunning: false } : progress;
  return { ...state, stop: () => labWorker?.stop(), narrateRun };
}
