import { Plus, RefreshCw, Zap } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { PromptCard } from "../../../../web/features/cast/prompt-card.tsx";
import { RollButtons } from "../../../../web/features/table/dice/roll-buttons.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { APPROACHES, sumTally } from "../../rules/state.ts";
import type { EntrantView } from "../../rules/view.ts";
import { DiceLanes } from "../dice.tsx";
import { type TaskProps, useTrinityCommand, useWaive } from "../view-hooks.ts";
import { AddDieDialog, RerollDialog, SpendDialog } from "./improve-dialogs.tsx";

export function ImproveControls({ actor, due }: TaskProps<"improve">) {
  const t = useTranslation();
  const send = useTrinityCommand();
  const waive = useWaive();
  const { id: characterId, offers } = actor;
  const { dice } = actor;
  const { successes } = actor.entrant as EntrantView;
  const { bonus } = due;
  const determinationRefusal = offers.undetermined ?? undefined;
  const tools = (
    <div className="tri-buttons">
      <Button
        icon={RefreshCw}
        disabledReason={determinationRefusal}
        onPress={() => void openDialog(<RerollDialog characterId={characterId} />)}
      >
        {t("trinity.ui.reroll")}
      </Button>
      <Button
        icon={Plus}
        disabledReason={determinationRefusal}
        onPress={() => void openDialog(<AddDieDialog characterId={characterId} />)}
      >
        {t("trinity.ui.addDie")}
      </Button>
      <Button
        icon={Zap}
        disabledReason={due.unspendable ?? undefined}
        onPress={() => void openDialog(<SpendDialog characterId={characterId} />)}
      >
        {t("trinity.ui.spend")}
      </Button>
    </div>
  );
  return (
    <>
      <DiceLanes dice={dice} successes={successes} isLarge />
      {bonus ? (
        <PromptCard
          control="placeBonus"
          text={t("trinity.ui.bonus", { sides: bonus.from.sides, approach: t(`trinity.${bonus.from.approach}`) })}
          aside={
            <Button onPress={() => send({ type: "discardBonus", who: characterId })}>{t("trinity.ui.discard")}</Button>
          }
        >
          <div className="tri-columns-2">
            {APPROACHES.filter((approach) => approach !== bonus.from.approach).map((approach) => (
              <RollButtons
                key={approach}
                compact
                label={t("trinity.ui.rollIn", { approach: t(`trinity.${approach}`) })}
                disabledReason={waive ? undefined : (bonus.closed[approach] ?? undefined)}
                onRoll={(options) => send({ type: "placeBonus", who: characterId, approach, waive }, options)}
              />
            ))}
          </div>
        </PromptCard>
      ) : (
        <>
          {tools}
          <Button variant="primary" control="keep" onPress={() => send({ type: "keep", who: characterId })}>
            {t("trinity.ui.keep", { count: sumTally(successes) })}
          </Button>
        </>
      )}
    </>
  );
}
