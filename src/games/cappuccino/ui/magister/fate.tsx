import { X } from "lucide-react";
import { MAGISTER } from "../../../../engine/audience.ts";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Stepper, Toggle } from "../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { PromptCard } from "../../../../web/features/cast/prompt-card.tsx";
import { RollButtons } from "../../../../web/features/table/dice/roll-buttons.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useRevision } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { MAX_FACTORS } from "../../rules/fate.ts";
import type { Factors, Question } from "../../rules/state.ts";
import { FateOdds, QuestionField, RollFateButtons, useQuestionText } from "../fate.tsx";
import { type Actor, useCommand, useFinalCommand, useTurnOwnerName } from "../view-hooks.ts";

const NO_FACTORS: Factors = { for: 0, against: 0 };

export function FactorFields({ value, onChange }: { value: Factors; onChange(factors: Factors): void }) {
  const t = useTranslation();
  return (
    <>
      <div className="cap-factors">
        {(["for", "against"] as const).map((side) => (
          <Stepper
            key={side}
            label={t(`cappuccino.ui.fate.${side}`)}
            max={MAX_FACTORS}
            value={value[side]}
            onChange={(count) => onChange({ ...value, [side]: count })}
          />
        ))}
      </div>
      <FateOdds factors={value} />
    </>
  );
}

/** Lets the Magister weigh a player's question, and roll it if the player cannot. */
export function PendingQuestionPrompt({ question }: { question: Question }) {
  const t = useTranslation();
  const send = useCommand();
  const askerName = useTurnOwnerName(question.who);
  const [factors, setFactors, , draftKey] = useDraft(
    `weigh-fate/${useRevision("question")}`,
    question.factors ?? NO_FACTORS,
  );
  const isSaved = factors.for === question.factors?.for && factors.against === question.factors.against;
  const aside = (
    <>
      <RuleLink heading="Fate tests" />
      <Button
        variant="quiet"
        icon={X}
        label={t("cappuccino.ui.fate.drop")}
        onPress={() => send({ type: "dropFate" })}
      />
    </>
  );
  return (
    <PromptCard text={useQuestionText(question)} aside={aside}>
      <FactorFields value={factors} onChange={setFactors} />
      {isSaved ? (
        <RollFateButtons />
      ) : (
        <Button variant="primary" onPress={() => send({ type: "weighFate", ...factors }, { draftKeys: [draftKey] })}>
          {t(question.factors ? "cappuccino.ui.fate.reweigh" : "cappuccino.ui.fate.weigh", { who: askerName })}
        </Button>
      )}
    </PromptCard>
  );
}

export function FateDialog({ actor }: { actor: Actor | undefined }) {
  const t = useTranslation();
  const send = useFinalCommand();
  const asker = actor && !actor.offers.act ? actor : undefined;
  const draftId = `test-fate/${asker?.id ?? ""}`;
  const [askerId, setAskerId] = useDraft(`${draftId}/who`, asker && !asker.npc ? asker.id : "");
  const [question, setQuestion] = useDraft(`${draftId}/question`, "");
  const [factors, setFactors] = useDraft(`${draftId}/factors`, NO_FACTORS);
  const [secret, setSecret] = useDraft(`${draftId}/secret`, false);
  const command = { ...factors, who: askerId || undefined, question: question.trim() || undefined, secret };
  const footer = (
    <RollButtons
      label={t("cappuccino.ui.fate.roll")}
      onRoll={(rollOptions) => send({ type: "testFate", ...command }, rollOptions)}
    />
  );
  return (
    <Dialog title={t("cappuccino.ui.fate")} aside={<RuleLink heading="Fate tests" />} footer={footer}>
      {asker && (
        <SegmentedControl
          label={t("cappuccino.ui.fate.whose")}
          value={askerId}
          options={[
            { value: asker.id, label: t("cappuccino.ui.fate.whose.hero", { who: asker.name }) },
            { value: "", label: t.tell({ seat: MAGISTER }) },
          ]}
          onChange={setAskerId}
        />
      )}
      <QuestionField value={question} onChange={setQuestion} />
      <FactorFields value={factors} onChange={setFactors} />
      <Toggle label={t("cappuccino.ui.fate.secret")} value={secret} onChange={setSecret} />
    </Dialog>
  );
}
