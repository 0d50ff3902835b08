import { useTranslation } from "../../../../../web/i18n/use-translation.ts";

export function Balance({
  messageKey,
  remaining,
}: {
  messageKey: "ars.ui.pointsLeft" | "ars.ui.coinsLeft";
  remaining: number;
}) {
  const t = useTranslation();
  return (
    <strong className={remaining < 0 ? "balance exceeded" : "balance"}>
      {t(messageKey, { count: Math.abs(remaining), over: remaining < 0 })}
    </strong>
  );
}
