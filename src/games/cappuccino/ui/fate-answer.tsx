import type { VisibleLogLine } from "../../../engine/log/entry.ts";
import { Die } from "../../../web/components/die.tsx";
import { findLatestLogItem } from "../../../web/features/table/log/log-summary.ts";
import { useClientState } from "../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";

export const isSignificantLine = ({ tone }: VisibleLogLine) => tone !== "quiet" && tone !== "heading";

export const useLatestSignificantItem = () => useClientState(({ log }) => findLatestLogItem(log, isSignificantLine));

/** Returns Fate's answer while it is the latest significant log entry. */
export function useFateAnswer(): VisibleLogLine | undefined {
  return useLatestSignificantItem()?.lines.find(({ text }) => text.key.startsWith("cappuccino.log.fate"));
}

export function FateAnswer({ logLine: { text, dice = [], tone } }: { logLine: VisibleLogLine }) {
  const t = useTranslation();
  const { who = "", question, yes = false } = text.params ?? {};
  return (
    <p className="cap-answer row" data-tone={tone}>
      {dice[0] && <Die {...dice[0]} tone={tone} rolling />}
      <span className="grow">
        {question ? t("cappuccino.log.said", { who, phrase: question }) : t("cappuccino.log.askedAloud", { who })}
      </span>
      <strong>{t("cappuccino.ui.fate.answer", { yes })}</strong>
    </p>
  );
}
