import { Check, Ghost, HeartHandshake, Megaphone, Search, Star, X } from "lucide-react";
import { LIMITS } from "../../../engine/limits.ts";
import { Button, RowButton } from "../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../web/components/dialog/dialog.tsx";
import { TextField } from "../../../web/components/forms/fields.tsx";
import { Disclosure, Form } from "../../../web/components/layout.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { PromptCard } from "../../../web/features/cast/prompt-card.tsx";
import { RollButtons } from "../../../web/features/table/dice/roll-buttons.tsx";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { computeFateTarget, describeFateSum, FATE_DIE } from "../rules/fate.ts";
import { computeFateOdds } from "../rules/odds.ts";
import { getCardRefusal } from "../rules/offers.ts";
import type { Factors, Question } from "../rules/state.ts";
import { CardDialog } from "./card-dialog.tsx";
import { getTintStyle, PictureIcon } from "./pictures.tsx";
import { type Actor, useCommand, useFinalCommand, useTurnOwnerName, withActor } from "./view-hooks.ts";

const QUESTIONS = [
  ["do", Star],
  ["find", Search],
  ["sneak", Ghost],
  ["help", HeartHandshake],
] as const;

export function QuestionField(fieldProps: { value: string; onChange(question: string): void }) {
  const t = useTranslation();
  return <TextField label={t("cappuccino.ui.fate.question")} maxLength={LIMITS.phraseLength} {...fieldProps} />;
}

export const AskFateDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const send = useFinalCommand();
  const [questionText, setQuestionText] = useDraft(`ask-fate/${actor.id}`, "");
  const sendQuestion = (question = "") =>
    send({ type: "askFate", who: actor.id, question: question.trim() || undefined });
  return (
    <Dialog title={t("cappuccino.ui.fate")} aside={<RuleLink heading="Fate tests" />}>
      <p>{t("cappuccino.ui.fate.how")}</p>
      <div className="stack gap-small">
        {QUESTIONS.map(([key, Icon]) => (
          <RowButton
            key={key}
            before={<Icon className="cap-symbol" aria-hidden />}
            title={t(`cappuccino.ui.fate.q.${key}`)}
            onPress={() => sendQuestion(t(`cappuccino.ui.fate.q.${key}`))}
          />
        ))}
        <RowButton
          before={<Megaphone className="cap-symbol" aria-hidden />}
          title={t("cappuccino.ui.fate.aloud")}
          note={t("cappuccino.ui.fate.aloud.note")}
          onPress={() => sendQuestion()}
        />
      </div>
      <Disclosure title={t("cappuccino.ui.fate.write")}>
        <Form className="stack" onSubmit={() => sendQuestion(questionText)}>
          <QuestionField value={questionText} onChange={setQuestionText} />
          <button type="submit" className="button">
            {t("cappuccino.ui.fate.ask")}
          </button>
        </Form>
      </Disclosure>
    </Dialog>
  );
});

/** The die's ten faces, each marked yes or no. */
export function FateOdds({ factors }: { factors: Factors }) {
  const t = useTranslation();
  const chance = computeFateOdds(factors).success;
  const yesFaceCount = Math.round(chance * FATE_DIE);
  return (
    <div className="stack gap-small">
      <p className="cap-odds" aria-hidden>
        {Array.from({ length: FATE_DIE }, (_, index) => (
          <span key={index} data-yes={index < yesFaceCount}>
            {index + 1}
            {index < yesFaceCount ? <Check /> : <X />}
          </span>
        ))}
      </p>
      <p className="cap-chance">
        <strong>{t("cappuccino.ui.fate.chance", { faces: yesFaceCount, chance })}</strong>
        <span className="text-muted">
          {t("cappuccino.ui.fate.upTo", { sum: describeFateSum(factors, computeFateTarget(factors)) })}
        </span>
      </p>
    </div>
  );
}

export function useQuestionText({ who, question }: Question): string {
  const key = question ? "cappuccino.log.asked" : "cappuccino.log.askedAloud";
  return useTranslation()(key, { who: useTurnOwnerName(who), question });
}

export function RollFateButtons() {
  const t = useTranslation();
  const send = useCommand();
  return (
    <RollButtons
      label={t("cappuccino.ui.fate.roll")}
      onRoll={(rollOptions) => send({ type: "rollFate" }, rollOptions)}
    />
  );
}

/** Shows the player's own pending question until it is rolled. */
export function OwnQuestionPrompt({ actor, question }: { actor: Actor; question: Question }) {
  const t = useTranslation();
  const send = useCommand();
  const fittingCard = actor.cards.find(({ id }) => !getCardRefusal(actor.offers, id));
  const rollControls = question.factors && (
    <>
      <FateOdds factors={question.factors} />
      <RollFateButtons />
    </>
  );
  return (
    <PromptCard text={useQuestionText(question)} aside={<RuleLink heading="Fate tests" />}>
      {rollControls && fittingCard ? (
        <>
          <div className="cap-fitting-card" data-control="usePhrase" style={getTintStyle(fittingCard.picture)}>
            <RowButton
              before={<PictureIcon picture={fittingCard.picture} />}
              title={fittingCard.name}
              note={t("cappuccino.ui.fate.cardFits")}
              onPress={() => void openDialog(<CardDialog characterId={actor.id} phrase={fittingCard.id} />)}
            />
          </div>
          <Disclosure title={t("cappuccino.ui.fate.rollInstead")}>{rollControls}</Disclosure>
        </>
      ) : rollControls ? (
        rollControls
      ) : (
        <div className="row">
          <p className="grow">{t("cappuccino.ui.fate.waiting")}</p>
          <Button onPress={() => send({ type: "dropFate" })}>{t("cappuccino.ui.fate.never")}</Button>
        </div>
      )}
    </PromptCard>
  );
}
