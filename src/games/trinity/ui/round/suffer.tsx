import { Flame } from "lucide-react";
import { RowButton } from "../../../../web/components/button.tsx";
import { PromptCard } from "../../../../web/features/cast/prompt-card.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { getCurrentLevel } from "../../rules/character/consequences.ts";
import { formatLevel } from "../../rules/dice.ts";
import type { RankedBlowAnswer } from "../../rules/tactics/blow-answers.ts";
import { LevelDice } from "../dice.tsx";
import { type TaskProps, useTrinityCommand } from "../view-hooks.ts";

/** The answers to a consequence. The first is highlighted if it is safe. */
export function SufferControls({ actor: { id: characterId, sheet }, due: { blow, answers } }: TaskProps<"suffer">) {
  const t = useTranslation();
  const send = useTrinityCommand();
  function getAnswerNote({ as, under, level, takesOut, advancesGoal }: RankedBlowAnswer) {
    if (takesOut) return <b className="text-error">{t("trinity.ui.suffer.out")}</b>;
    if (advancesGoal) return <b className="text-error">{t("trinity.ui.suffer.meetsGoal")}</b>;
    if (as === "avoid") return t("trinity.ui.costsOne", { has: sheet.determination });
    if (as !== "stress") return t("trinity.ui.suffer.stays");
    return t("trinity.log.stressWorking", {
      from: formatLevel(getCurrentLevel(sheet, under)),
      to: formatLevel(level),
      left: level,
    });
  }
  const blowParams = {
    who: sheet.name,
    name: blow.name,
    die: formatLevel(blow.level),
    attribute: t(`trinity.${blow.attribute}`),
  };
  return (
    <PromptCard
      control="suffer"
      text={t("trinity.log.blow", blowParams)}
      aside={<RuleLink heading="Consequences and stress" />}
    >
      <div className="stack gap-small tri-answers" data-suggested={answers[0]?.isSafe}>
        {answers.map((answer) => (
          <RowButton
            key={answer.as + answer.under}
            before={
              <span className="tri-answer" data-as={answer.as} aria-hidden>
                {answer.as === "avoid" ? <Flame aria-hidden /> : <LevelDice level={answer.level} />}
              </span>
            }
            title={t(`trinity.ui.suffer.${answer.as}`, {
              die: formatLevel(answer.level),
              attribute: t(`trinity.${answer.under}`),
            })}
            note={getAnswerNote(answer)}
            onPress={() => send({ type: "suffer", who: characterId, as: answer.as, under: answer.under })}
          />
        ))}
      </div>
    </PromptCard>
  );
}
