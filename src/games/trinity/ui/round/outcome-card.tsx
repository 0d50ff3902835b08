import "./outcomes.css";
import { HeartCrack, HeartPulse, Sparkles, Target, TrendingDown } from "lucide-react";
import { type PressProps, usePress } from "../../../../web/components/button.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { formatLevel } from "../../rules/dice.ts";
import type { OutcomeDesign } from "../../rules/schemas.ts";
import { LevelDice } from "../dice.tsx";
import { SuccessPips } from "../successes.tsx";
import type { OutcomeContext } from "./use-outcome-context.ts";

const OUTCOME_ICONS = {
  consequence: HeartCrack,
  resource: Sparkles,
  lower: TrendingDown,
  remove: HeartPulse,
  progress: Target,
};

interface OutcomeProps {
  outcome: OutcomeDesign;
  context: OutcomeContext;
}

export function OutcomeKind({ kind }: Pick<OutcomeDesign, "kind">) {
  const t = useTranslation();
  const Icon = OUTCOME_ICONS[kind];
  return (
    <span className="tri-outcome-kind">
      <Icon aria-hidden />
      {t(`trinity.ui.outcome.${kind}`)}
    </span>
  );
}

/** Names what an outcome applies to. */
export function OutcomeSubject({ outcome, context: { getName, defaultNames } }: OutcomeProps) {
  const t = useTranslation();
  switch (outcome.kind) {
    case "consequence":
      return getName(outcome.target);
    case "resource":
      return outcome.name ?? defaultNames.resource;
    case "lower":
      return getName(outcome.resource);
    case "remove":
      return t("trinity.ui.removal", { who: getName(outcome.target), name: getName(outcome.consequence) });
    case "progress":
      return t("trinity.ui.successes", { count: outcome.successes });
  }
}

/** An outcome on offer: what it is, its cost in successes, and the die that it makes or affects. */
export function OutcomeCard({ outcome, context, ...pressProps }: OutcomeProps & PressProps) {
  const t = useTranslation();
  const cost = context.getCost(outcome);
  const level = outcome.kind === "lower" ? context.getLevel(outcome.resource) : cost;
  const victimDice = context.consequences.flatMap(({ target, level: slot }) =>
    outcome.kind === "consequence" && target === outcome.target ? formatLevel(slot) : [],
  );
  return (
    <button
      type="button"
      className="tri-outcome"
      data-kind={outcome.kind}
      aria-label={t("trinity.ui.buy", { what: context.formatOutcome(outcome) })}
      {...usePress(pressProps)}
    >
      <OutcomeKind kind={outcome.kind} />
      <span className="tri-outcome-face">
        <span className="caption">
          <strong>
            <OutcomeSubject outcome={outcome} context={context} />
          </strong>
          {outcome.kind === "consequence" && <span className="text-muted">{t(`trinity.${outcome.attribute}`)}</span>}
          {victimDice.length > 0 && (
            <span className="text-muted">{t("trinity.ui.victimHas", { dice: { list: victimDice } })}</span>
          )}
        </span>
        {outcome.kind !== "progress" && <LevelDice level={level} />}
      </span>
      <span className="tri-outcome-cost">
        {t("trinity.ui.cost")}
        <SuccessPips count={cost} />
      </span>
    </button>
  );
}
