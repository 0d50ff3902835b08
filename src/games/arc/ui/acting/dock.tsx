import { MessageCircle, Shield, Zap } from "lucide-react";
import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { Avatar } from "../../../../web/features/cast/avatar.tsx";
import { PromptCard } from "../../../../web/features/cast/prompt-card.tsx";
import {
  castView,
  useClientState,
  useTableSession,
  useViewFragment,
} from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { ArcViewSchema } from "../../rules/view.ts";
import { useActor, useOpenPanels, usePanels, usePlayable, useTokens } from "../view-hooks.ts";
import { DeclareDialog } from "./declare-dialog.tsx";
import { ResistDialog } from "./resist-dialog.tsx";
import { SealedChoices } from "./sealed-choices.tsx";
import { WithdrawButton } from "./withdraw-button.tsx";

export function PlayerDock() {
  const t = useTranslation();
  const playableIds = usePlayable().map(({ id }) => id);
  const openPanels = useOpenPanels();
  const availableActorId = useFirstAvailableActor(playableIds);
  const hasChoices = Boolean(useViewFragment("adventure")?.choices.length);
  const incomingPanel = openPanels.find(
    ({ resister, defence }) => resister && playableIds.includes(resister) && !defence,
  );
  const unruledPanel = openPanels.find(({ who, call }) => playableIds.includes(who.id) && !call);
  return (
    <>
      <SealedChoices />
      {incomingPanel && (
        <PromptCard
          text={t("arc.prompt.resist", { who: incomingPanel.who.name, target: incomingPanel.target?.name ?? "" })}
          aside={
            <Button
              variant="primary"
              icon={Shield}
              onPress={() => void openDialog(<ResistDialog characterId={incomingPanel.id} />)}
            >
              {t("arc.ui.answer")}
            </Button>
          }
        />
      )}
      {unruledPanel && (
        <div className="row">
          <span className="text-muted grow">{t("arc.ui.declared", { who: unruledPanel.who.name })}</span>
          <WithdrawButton panel={unruledPanel} />
        </div>
      )}
      {availableActorId && (
        <ActButtons characterId={availableActorId} isQuiet={incomingPanel !== undefined || hasChoices} />
      )}
    </>
  );
}

/** Returns the first of `ids` that the rules allow to act. */
function useFirstAvailableActor(ids: string[]): string | undefined {
  return useClientState(({ fragments }) =>
    ids.find((id) => !castView<ArcViewSchema>(fragments)[`sheet/${id}`]?.whyNotAct),
  );
}

/** More would not fit beside the other buttons on a phone. The declaration form lists every target. */
const MAX_TARGET_SHORTCUTS = 3;

/** The buttons to declare a new panel, to declare one against a foe, or to cut into another character's. */
export function ActButtons({ characterId, isQuiet }: { characterId: string; isQuiet?: boolean }) {
  const t = useTranslation();
  const { isMagister } = useTableSession();
  const { name = "", npc } = useActor(characterId)?.token ?? {};
  const foes = useTokens().filter((token) => token.npc !== npc && !token.hidden && !token.fallen);
  const interruptiblePanels = usePanels().filter((panel) => !panel.whyNotCutInto && panel.who.id !== characterId);
  const cutsInto = interruptiblePanels.findLast(({ grade }) => !grade) ?? interruptiblePanels.at(-1);
  return (
    <div className="row arc-act">
      <Button
        variant={isQuiet ? undefined : "primary"}
        className="grow"
        control="declare"
        icon={MessageCircle}
        onPress={() => void openDialog(<DeclareDialog characterId={characterId} />)}
      >
        <span className="truncate">{isMagister ? t("arc.ui.actAs", { who: name }) : t("arc.ui.act")}</span>
      </Button>
      {foes.slice(0, MAX_TARGET_SHORTCUTS).map((foe) => (
        <Button
          key={foe.id}
          className="arc-target"
          label={t("arc.ui.actAgainst", { target: foe.name })}
          onPress={() => void openDialog(<DeclareDialog characterId={characterId} targetId={foe.id} />)}
        >
          <Avatar token={foe} imageSize="thumbnail" />
        </Button>
      ))}
      <Button
        icon={Zap}
        disabledReason={cutsInto ? undefined : createMessage("arc.ui.nothingToCut")}
        onPress={() => void openDialog(<DeclareDialog characterId={characterId} cutsInto={cutsInto} />)}
      >
        {t("arc.ui.cutIn")}
      </Button>
    </div>
  );
}
