import { Layers } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { applyDefaultName } from "../../rules/narration/descriptions.ts";
import { type TaskProps, useTrinityCommand } from "../view-hooks.ts";
import { OutcomeCard } from "./outcome-card.tsx";
import { countActorSuccesses, OutcomesDialog } from "./outcomes-dialog.tsx";
import { useOutcomeContext } from "./use-outcome-context.ts";

/** The suggested outcome as a card that one tap buys, beside the way to all the others. */
export function ResolveControls({ actor, due }: TaskProps<"resolve">) {
  const t = useTranslation();
  const send = useTrinityCommand();
  const context = useOutcomeContext();
  return (
    <div className="tri-resolve" data-control="resolve">
      <div className="row">
        <strong className="grow">{t("trinity.ui.resolve.title", { count: countActorSuccesses(actor) })}</strong>
        <RuleLink heading="Resolve" />
      </div>
      {due.suggested.map((outcome, index) => (
        <OutcomeCard
          key={index}
          outcome={outcome}
          context={context}
          onPress={() =>
            send({ type: "resolve", who: actor.id, outcomes: [applyDefaultName(outcome, context.defaultNames)] })
          }
        />
      ))}
      <Button icon={Layers} onPress={() => void openDialog(<OutcomesDialog characterId={actor.id} />)}>
        {t("trinity.ui.resolve.choose")}
      </Button>
    </div>
  );
}
