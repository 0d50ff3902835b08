import "./turn.css";
import { formatSigned } from "../../../../../i18n/message.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { RollButtons } from "../../../../../web/features/table/dice/roll-buttons.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { ACTIONS_PER_TURN, type ActionNumber } from "../../rules/state.ts";
import type { Action } from "../adapter.ts";
import { updateInteractionState, useInteractionState } from "../interaction-state.ts";
import { type Actor, useCommand, useOptions, useScene } from "../view-hooks.ts";

/** Renders a pip per action, the held actions, and the buttons that end the turn. */
export function TurnControls({ actor, hold }: { actor: Actor; hold: Action | undefined }) {
  const t = useTranslation();
  const send = useCommand();
  const { fight } = useScene();
  const { actionPenalties } = useOptions();
  const { held: selectedHeld } = useInteractionState();
  const { id: characterId, sheet, offers } = actor;
  const isActive = fight?.turn === characterId;
  const nextAction =
    selectedHeld && sheet.held.includes(selectedHeld) ? { action: selectedHeld, held: true } : offers.action;
  const formatPenalty = (action: ActionNumber) => formatSigned(actionPenalties[action - 1] ?? 0);
  const isNext = (action: ActionNumber, held: boolean) => nextAction?.action === action && nextAction.held === held;
  const canAutoPlay = isActive && sheet.seat === null;
  const remainingActions = isActive ? ACTIONS_PER_TURN - fight.spent : 0;

  return (
    <div className="turn">
      <div className="pips" data-control="actions" role="img" aria-label={t("ars.ui.pips", { left: remainingActions })}>
        {([1, 2, 3] as const).map((action) => (
          <span
            key={action}
            className="pip"
            data-spent={action <= ACTIONS_PER_TURN - remainingActions}
            data-next={isNext(action, false)}
          >
            {formatPenalty(action)}
          </span>
        ))}
      </div>
      {sheet.held.map((action) => (
        <button
          key={action}
          type="button"
          className="held-pip"
          aria-label={t("ars.ui.heldPip", { penalty: formatPenalty(action) })}
          aria-pressed={isNext(action, true)}
          onClick={() => updateInteractionState({ held: selectedHeld === action ? undefined : (action as 2 | 3) })}
        >
          <span className="pip" data-next={isNext(action, true)}>
            {formatPenalty(action)}
          </span>{" "}
          {t("ars.ui.held")}
        </button>
      ))}
      <span className="grow" />
      {canAutoPlay && (
        <RollButtons
          label={t("ars.ui.playTurn")}
          compact
          onRoll={(rollOptions) => send({ type: "playTurn", who: characterId }, rollOptions)}
        />
      )}
      {hold && isActive && !canAutoPlay && fight.spent > 0 && sheet.held.length === 0 && offers.holdable.length > 0 && (
        <Button control="hold" onPress={hold.perform}>
          {hold.label}
        </Button>
      )}
      {isActive && (
        <Button control="endTurn" onPress={() => send({ type: "endTurn", who: characterId })}>
          {t("ars.ui.endTurn")}
        </Button>
      )}
      {!isActive && <span className="text-muted">{t(sheet.held.length > 0 ? "ars.ui.heldNow" : "ars.ui.notUp")}</span>}
    </div>
  );
}
