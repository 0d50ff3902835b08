import { useEffect } from "react";
import { useSetting } from "../../../web/features/cast/setting.tsx";
import { showPanel } from "../../../web/features/table/layout/shell.tsx";
import type { StatusBarProps } from "../../../web/features/table/layout/status-props.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { useDisplayedStep } from "./use-displayed-step.ts";
import { selectActor, useChallenge, useOwnTokens, useScene, waiveFlag } from "./view-hooks.ts";

/** Returns the status bar's props. A new step also resets this device's selected actor and waive flag. */
export function useStatus(): StatusBarProps {
  const t = useTranslation();

  const { name } = useSetting();
  const { session } = useScene();
  const challenge = useChallenge();
  const step = useDisplayedStep();
  const task = useOwnTokens().find((token) => token.task)?.task;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs as each step ends
  useEffect(() => {
    selectActor(null);
    waiveFlag.set(false);
  }, [challenge?.step, challenge?.round]);
  useEffect(() => {
    if (task === "assign" || task === "cancel") showPanel("scene");
  }, [task]);

  const isOwnTurn = Boolean(task);
  if (!challenge) return { phase: name || t("trinity.session", { session }), isOwnTurn };
  const phase = `${t("trinity.round", { round: challenge.round })} · ${t(`trinity.step.${step ?? challenge.step}`)}`;
  return { phase, detail: isOwnTurn ? t("trinity.ui.yourMove") : undefined, isOwnTurn };
}
