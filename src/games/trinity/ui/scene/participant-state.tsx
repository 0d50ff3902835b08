import { Check, Hourglass, Lock, TrendingDown } from "lucide-react";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { ATTRIBUTES } from "../../rules/state.ts";
import type { TokenView } from "../../rules/view.ts";
import { DiceLanes } from "../dice.tsx";
import { useChallenge, useViewFragment } from "../view-hooks.ts";

/** Whether a character is awaited, has sealed its choice, or has played the current step. */
export function StepStatus({ token: { id, task, out } }: { token: TokenView }) {
  const t = useTranslation();
  const entrant = useViewFragment(`entrant/${id}`);
  const step = useChallenge()?.step;
  if (task) return <Hourglass className="tri-pending" role="img" aria-label={t("trinity.ui.awaited")} />;
  if (entrant?.isSealed) return <Lock role="img" aria-label={t("trinity.ui.sealed")} />;
  const isDone = entrant && !out && (step !== "resolve" || entrant.resolved);
  return isDone && <Check className="tri-done" role="img" aria-label={t("trinity.ui.done")} />;
}

/** The dice that a character has placed in this round, with its successes once they are rolled. */
export function RoundDice({ id }: { id: string }) {
  const entrant = useViewFragment(`entrant/${id}`);
  const dice = useViewFragment(`dice/${id}`) ?? [];
  const isRolled = dice.some(({ face }) => face > 0);
  return entrant && dice.length > 0 && <DiceLanes dice={dice} successes={isRolled ? entrant.successes : undefined} />;
}

export const listStressedAttributes = ({ stress }: TokenView) =>
  ATTRIBUTES.filter((attribute) => stress[attribute] > 0);

export function StressMarks({ token }: { token: TokenView }) {
  const t = useTranslation();
  return listStressedAttributes(token).map((attribute) => (
    <span key={attribute} className="tri-mark stress">
      <TrendingDown aria-hidden />
      {t("trinity.ui.stressMark", { attribute: t(`trinity.${attribute}`), stress: token.stress[attribute] })}
    </span>
  ));
}
