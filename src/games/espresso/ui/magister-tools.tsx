import { Feather, X, Zap } from "lucide-react";
import { LIMITS } from "../../../engine/limits.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button } from "../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../web/components/dialog/dialog.tsx";
import { Stepper, TextField } from "../../../web/components/forms/fields.tsx";
import { useDraft, useEditDraft } from "../../../web/drafts/use-draft.ts";
import { PromptCard } from "../../../web/features/cast/prompt-card.tsx";
import { useSendAndClose } from "../../../web/features/table/commands/command-hooks.tsx";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { RequestView } from "../../ars/tabletop/rules/view.ts";
import { useArsAdapter } from "../../ars/tabletop/ui/adapter.ts";
import { type Actor, useCommand, useRequests, withActor } from "../../ars/tabletop/ui/view-hooks.ts";
import { PowerFields } from "./powers-form.tsx";

/** Asks the Magister for the mishap of a critically failed spell, one request at a time. */
export function MishapPrompt() {
  const t = useTranslation();
  const send = useCommand();
  const request = useRequests().find(({ kind }) => kind === "mishap");
  if (!request) return null;
  return (
    <PromptCard text={t.tell(request.text)}>
      <div className="row">
        <Button
          variant="primary"
          className="grow"
          icon={Zap}
          onPress={() => void openDialog(<MishapDialog request={request} />)}
        >
          {t("espresso.mishap.describe")}
        </Button>
        <Button icon={X} onPress={() => send({ type: "dismissRequest", request: request.id })}>
          {t("espresso.mishap.skip")}
        </Button>
      </div>
    </PromptCard>
  );
}

function MishapDialog({ request }: { request: RequestView }) {
  const t = useTranslation();
  const send = useSendAndClose();
  const [text, setText] = useDraft(`mishap/${request.id}/text`, "");
  const [damage, setDamage] = useDraft(`mishap/${request.id}/damage`, 0);
  const footer = (
    <Button
      variant="primary"
      disabledReason={text.trim() ? undefined : createMessage("espresso.mishap.needText")}
      onPress={() => send({ type: "mishap", request: request.id, text, damage })}
    >
      {t("espresso.mishap.announce")}
    </Button>
  );
  return (
    <Dialog title={t("espresso.mishap")} aside={<RuleLink heading="Improvised magic" />} footer={footer}>
      <TextField
        label={t("espresso.mishap.text")}
        placeholder={t("espresso.mishap.example")}
        maxLength={LIMITS.phraseLength}
        value={text}
        onChange={setText}
      />
      <Stepper label={t("espresso.mishap.damage")} value={damage} onChange={setDamage} />
    </Dialog>
  );
}

export function PowersButton({ actor }: { actor: Actor }) {
  const t = useTranslation();
  if (!useArsAdapter().ruleset.hasPowers) return null;
  return (
    <Button icon={Feather} onPress={() => void openDialog(<PowersDialog characterId={actor.id} />)}>
      {t("espresso.powers")}
    </Button>
  );
}

const NO_POWERS: never[] = [];

const PowersDialog = withActor(({ actor: { id: characterId, sheet } }) => {
  const t = useTranslation();
  const send = useSendAndClose();
  const [powers, setPowers] = useEditDraft(`powers/${characterId}`, sheet.powers ?? NO_POWERS);
  const footer = (
    <Button variant="primary" onPress={() => send({ type: "setPowers", who: characterId, powers })}>
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog title={t("espresso.powers.of", { name: sheet.name })} aside={<RuleLink heading="Powers" />} footer={footer}>
      <PowerFields powers={powers} onChange={setPowers} />
    </Dialog>
  );
});
