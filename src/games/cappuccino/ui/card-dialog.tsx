import { Megaphone } from "lucide-react";
import { LIMITS } from "../../../engine/limits.ts";
import { Button } from "../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../web/components/dialog/dialog.tsx";
import { Stepper, TextField } from "../../../web/components/forms/fields.tsx";
import { Disclosure, Form } from "../../../web/components/layout.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { useCloseWhen } from "../../../web/features/cast/character-dialog.tsx";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { getCardRefusal } from "../rules/offers.ts";
import { MAX_REST_TURNS } from "../rules/state.ts";
import { CardFace } from "./card-face.tsx";
import { PictureIcon } from "./pictures.tsx";
import { useCommand, useFinalCommand, useScene, withActor } from "./view-hooks.ts";

export const CardDialog = withActor<{ phrase: string }>(({ actor, phrase }) => {
  const t = useTranslation();
  const { isMagister } = useTableSession();
  const [send, sendFinal, close] = [useCommand(), useFinalCommand(), useCloseDialog()];
  const [outcome, setOutcome] = useDraft(`outcome/${actor.id}/${phrase}`, "");
  // An adventure narrates the outcome of a card that answers its question.
  const isAnswer = useScene().question?.who === actor.id;
  const card = actor.cards.find(({ id }) => id === phrase);
  useCloseWhen(!card);
  if (!card) return null;
  const [closed, remedy] = [getCardRefusal(actor.offers, phrase), actor.offers.remedies[phrase]];
  const characterId = actor.id;
  const playCard = (waive?: true) =>
    sendFinal({ type: "usePhrase", who: characterId, phrase, outcome: outcome.trim() || undefined, waive });

  const footer = (
    <>
      {!closed && (
        <Button variant="primary" className="cap-large" icon={Megaphone} onPress={() => playCard()}>
          {t("cappuccino.ui.card.said")}
        </Button>
      )}
      {remedy && (
        <Button
          variant="primary"
          className="cap-large"
          onPress={() => send({ type: remedy.type, who: characterId, object: remedy.object.id })}
        >
          <PictureIcon picture={remedy.object.picture} />
          {t("cappuccino.ui.handle", { verb: t(`cappuccino.ui.${remedy.type}`), object: remedy.object.name })}
        </Button>
      )}
      {closed && !remedy && (
        <Button variant="primary" className="cap-large" onPress={close}>
          {t("cappuccino.ui.card.other")}
        </Button>
      )}
      {closed && isMagister && <Button onPress={() => playCard(true)}>{t("cappuccino.ui.card.anyway")}</Button>}
    </>
  );
  return (
    <Dialog
      title={t("cappuccino.ui.card.title", { isOpen: !closed })}
      aside={<RuleLink heading="Key phrases" />}
      footer={footer}
    >
      <div className="cap-preview">
        <CardFace card={card} />
      </div>
      <p className="cap-prompt">
        {closed ? t.tell(closed) : t(isAnswer ? "cappuccino.ui.card.thenSee" : "cappuccino.ui.card.then")}
      </p>
      {!closed && card.needs.length > 0 && (
        <p className="text-muted cap-centered">{t("cappuccino.needs", { objects: { list: card.needs } })}</p>
      )}
      {!closed && !isAnswer && (
        <Disclosure title={t("cappuccino.ui.card.write")}>
          <Form className="stack" onSubmit={() => playCard()}>
            <TextField
              label={t("cappuccino.ui.card.outcome")}
              maxLength={LIMITS.phraseLength}
              value={outcome}
              onChange={setOutcome}
            />
          </Form>
        </Disclosure>
      )}
      {isMagister && (
        <Stepper
          label={t("cappuccino.ui.card.rest")}
          max={MAX_REST_TURNS}
          value={card.rests}
          onChange={(turns) => turns !== card.rests && send({ type: "setRest", who: characterId, phrase, turns })}
        />
      )}
    </Dialog>
  );
});
