import { HeartCrack } from "lucide-react";
import { Button, RowButton } from "../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { useReplaceDialog } from "../../../../web/components/dialog/use-replace-dialog.ts";
import { PromptCard } from "../../../../web/features/cast/prompt-card.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { isHindrance } from "../../rules/character/consequences.ts";
import { formatLevel } from "../../rules/dice.ts";
import type { Trait } from "../../rules/state.ts";
import { LevelDice } from "../dice.tsx";
import { type Actor, useTrinityCommand, useWaive, withActor } from "../view-hooks.ts";
import { RecipientList } from "./recipients.tsx";

export function HindranceSuggestion({ actor: { id: characterId, sheet, offers } }: { actor: Actor }) {
  const t = useTranslation();
  const send = useTrinityCommand();
  const trait = sheet.traits.find(({ id }) => offers.suggested.includes(id));
  if (!trait) return null;
  return (
    <PromptCard
      text={t("trinity.ui.suggested", { name: trait.name, die: formatLevel(trait.level) })}
      aside={<RuleLink heading="Hindrances" />}
    >
      <div className="row">
        <Button
          variant="primary"
          className="grow"
          onPress={() => void openDialog(<InvokeDialog characterId={characterId} trait={trait} />)}
        >
          {t("trinity.ui.invoke")}
        </Button>
        <Button onPress={() => send({ type: "decline", who: characterId, hindrance: trait.id })}>
          {t("trinity.ui.decline")}
        </Button>
      </div>
    </PromptCard>
  );
}

export const InvokeDialog = withActor<{ trait: Trait }>(({ actor: { id: characterId }, trait }) => {
  const t = useTranslation();
  const waive = useWaive();
  return (
    <Dialog title={trait.name} aside={<RuleLink heading="Hindrances" />}>
      <p>{t("trinity.ui.invoke.text", { die: formatLevel(trait.level) })}</p>
      <RecipientList
        senderId={characterId}
        includesGuide
        buildCommand={(to) => ({ type: "invoke", who: characterId, hindrance: trait.id, to, waive })}
      />
    </Dialog>
  );
});

/** If the character has only one hindrance, opens the recipient dialog directly. */
export function HindranceButton({
  actor: { id: characterId, sheet, offers },
  isCompact,
}: {
  actor: Actor;
  isCompact?: boolean;
}) {
  const t = useTranslation();
  const [firstHindrance, secondHindrance] = sheet.traits.filter(isHindrance);
  if (!firstHindrance) return null;
  return (
    <Button
      icon={HeartCrack}
      variant={isCompact ? "quiet" : undefined}
      control="invoke"
      disabledReason={secondHindrance ? undefined : offers.invoked[firstHindrance.id]}
      onPress={() =>
        void openDialog(
          secondHindrance ? (
            <HindrancesDialog characterId={characterId} />
          ) : (
            <InvokeDialog characterId={characterId} trait={firstHindrance} />
          ),
        )
      }
    >
      {t(isCompact ? "trinity.ui.invoke.compact" : "trinity.ui.invoke.any")}
    </Button>
  );
}

const HindrancesDialog = withActor(({ actor: { id: characterId, sheet, offers } }) => {
  const t = useTranslation();
  const replaceDialog = useReplaceDialog();
  return (
    <Dialog title={t("trinity.ui.invoke.any")} aside={<RuleLink heading="Hindrances" />}>
      <p className="text-muted">{t("trinity.ui.hindrances.note")}</p>
      <div className="stack gap-small">
        {sheet.traits.filter(isHindrance).map((trait) => (
          <RowButton
            key={trait.id}
            before={<LevelDice level={trait.level} />}
            title={trait.name}
            note={t(`trinity.${trait.kind}`)}
            disabledReason={offers.invoked[trait.id]}
            onPress={replaceDialog(<InvokeDialog characterId={characterId} trait={trait} />)}
          />
        ))}
      </div>
    </Dialog>
  );
});
