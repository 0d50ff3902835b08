import { useRef } from "react";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { TextArea } from "../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { useCloseWhen } from "../../../../web/features/cast/character-dialog.tsx";
import { useRevision } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { DIE_NAMES } from "../../rules/dice.ts";
import type { OutcomeDesign } from "../../rules/schemas.ts";
import { sumTally } from "../../rules/state.ts";
import { SuccessPips } from "../successes.tsx";
import { type Actor, useDialogCommand, useWaive, withActor } from "../view-hooks.ts";
import { OutcomeCard } from "./outcome-card.tsx";
import { OutcomeEditor } from "./outcome-editor.tsx";
import { addOutcome, sumCosts } from "./outcome-list.ts";
import { useOutcomeContext } from "./use-outcome-context.ts";

export const countActorSuccesses = ({ entrant }: Actor) => (entrant ? sumTally(entrant.successes) : 0);

export const OutcomesDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const send = useDialogCommand();
  const waive = useWaive();
  const context = useOutcomeContext();
  const due = actor.offers.due?.task === "resolve" ? actor.offers.due : undefined;
  useCloseWhen(!due);
  const draftId = `outcomes/${actor.id}/${useRevision("round")}`;
  const [outcomes, setOutcomes] = useDraft<OutcomeDesign[]>(`${draftId}/outcomes`, []);
  const [narration, setNarration] = useDraft(`${draftId}/narration`, "");
  const chosenListRef = useRef<HTMLDivElement>(null);
  const successCount = countActorSuccesses(actor);
  const budget = waive ? Infinity : successCount;
  const cost = sumCosts(outcomes, context.getCost);

  // Each card is offered at all the successes that are left, or else at 1, which an earlier outcome gives up.
  const successes = Math.max(1, successCount - cost);
  const attribute =
    due?.suggested.find((outcome) => outcome.kind === "consequence")?.attribute ??
    actor.entrant?.attribute ??
    "physicality";
  const offeredOutcomes = [
    due?.hasTrack && { kind: "progress", successes },
    ...(due?.victims ?? []).map((target) => ({ kind: "consequence", target, attribute, successes })),
    { kind: "resource", successes },
    ...context.situations.map(({ id, level }) => ({
      kind: "lower",
      resource: id,
      successes: Math.min(successes, level),
    })),
    ...context.consequences
      .filter(({ id }) => !outcomes.some((outcome) => outcome.kind === "remove" && outcome.consequence === id))
      .map(({ id, target }) => ({ kind: "remove", target, consequence: id })),
  ].filter(Boolean) as OutcomeDesign[];
  const isAffordable = (outcome: OutcomeDesign) =>
    sumCosts(addOutcome(outcomes, outcome, budget, context.getCost), context.getCost) <= budget;
  const affordableOutcomes = offeredOutcomes.filter(isAffordable);
  function chooseOutcome(outcome: OutcomeDesign) {
    setOutcomes(addOutcome(outcomes, outcome, budget, context.getCost));
    requestAnimationFrame(() => chosenListRef.current?.lastElementChild?.scrollIntoView({ block: "nearest" }));
  }
  const footer = (
    <Button
      variant={outcomes.length > 0 ? "primary" : undefined}
      onPress={() =>
        send({ type: "resolve", who: actor.id, outcomes, narration: narration.trim() || undefined, waive })
      }
    >
      {t("trinity.ui.resolve.spend", { cost, has: successCount })}
    </Button>
  );
  const balance =
    cost > successCount ? (
      <span className="balance exceeded">{t("trinity.ui.overspent", { count: cost - successCount })}</span>
    ) : (
      <span role="img" aria-label={t("trinity.ui.left", { count: successCount - cost })}>
        <SuccessPips count={successCount} spentCount={cost} />
      </span>
    );
  return (
    <Dialog title={t("trinity.ui.outcomes")} aside={balance} footer={footer}>
      {outcomes.length > 0 && (
        <div ref={chosenListRef} className="stack gap-small">
          {outcomes.map((outcome, index) => (
            <OutcomeEditor
              key={index}
              design={outcome}
              context={context}
              maxCost={waive ? Math.max(successCount, DIE_NAMES.length) : successCount}
              onChange={(design) => setOutcomes(outcomes.with(index, design))}
              onRemove={() => setOutcomes(outcomes.toSpliced(index, 1))}
            />
          ))}
        </div>
      )}
      {affordableOutcomes.length > 0 && (
        <>
          <p className="text-muted">
            {t(outcomes.length > 0 ? "trinity.ui.outcomes.another" : "trinity.ui.outcomes.note")}
          </p>
          <div className="tri-outcomes">
            {affordableOutcomes.map((outcome, index) => (
              <OutcomeCard key={index} outcome={outcome} context={context} onPress={() => chooseOutcome(outcome)} />
            ))}
          </div>
        </>
      )}
      <TextArea label={t("trinity.ui.narration")} value={narration} onChange={setNarration} />
    </Dialog>
  );
});
