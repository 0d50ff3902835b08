import { Armchair, Check, UserPlus, WalletCards } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "../../../web/components/button.tsx";
import { Disclosure } from "../../../web/components/layout.tsx";
import { Background } from "../../../web/features/cast/background.tsx";
import { BuilderScreen } from "../../../web/features/cast/builder.tsx";
import { OtherCharacters } from "../../../web/features/cast/other-characters.tsx";
import { useSetting } from "../../../web/features/cast/setting.tsx";
import { type Panel, selectedPanelId, showPanel, TableShell } from "../../../web/features/table/layout/shell.tsx";
import { useTableView } from "../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { useObservable } from "../../../web/platform/use-observable.ts";
import { ActionBar, ActionPips, FateButton } from "./action-bar.tsx";
import { heroTemplate } from "./builder.tsx";
import { AskFateDialog, OwnQuestionPrompt } from "./fate.tsx";
import { FateAnswer, useFateAnswer } from "./fate-answer.tsx";
import { Hand } from "./hand.tsx";
import { HealthFace, HealthScale } from "./health.tsx";
import { Ending, TablePanel } from "./scene.tsx";
import { useStatus } from "./status.ts";
import {
  type Actor,
  useCommand,
  useCurrentActor,
  useScene,
  useSelectCharacter,
  useTurnOwnerName,
  useTurnQueue,
} from "./view-hooks.ts";

export function PlayerScreen() {
  const t = useTranslation();
  const actor = useCurrentActor();
  /** Id of the defeated hero that the player has chosen to replace. */
  const [replacedId, setReplacedId] = useState<string>();
  const tablePanel = { label: t("cappuccino.ui.table"), icon: Armchair, content: <TablePanel /> };
  if (!actor || (actor.fallen && replacedId === actor.id)) {
    // Use a distinct panel id, so that the cards panel opens once the hero is created.
    return <BuilderScreen template={heroTemplate} scene={{ ...tablePanel, id: "watch", column: "side" }} />;
  }
  return (
    <PlayScreen
      actor={actor}
      tablePanel={{ ...tablePanel, id: "table", control: "scene", column: "side" }}
      onReplace={() => setReplacedId(actor.id)}
    />
  );
}

function PlayScreen({ actor, tablePanel, onReplace }: { actor: Actor; tablePanel: Panel; onReplace(): void }) {
  const selectCharacter = useSelectCharacter();
  const t = useTranslation();
  const status = useStatus();
  const { ending, question } = useScene();
  const answer = useFateAnswer();
  // With no Magister, the adventure's own panel has the scene, and must not be replaced automatically.
  const hasMagister = useTableView().owner === undefined;
  const shouldShowCards = hasMagister && (status.isOwnTurn || ending !== null);
  useEffect(() => {
    if (shouldShowCards) showPanel("cards");
  }, [shouldShowCards]);

  const { name: sceneName } = useSetting();
  const lastSceneName = useRef(sceneName);
  // Show the table panel when the scene changes. The cards panel returns on the player's turn.
  useEffect(() => {
    if (hasMagister && lastSceneName.current !== sceneName) showPanel("table");
    lastSceneName.current = sceneName;
  }, [sceneName, hasMagister]);
  const cards = (
    <div className="stack">
      <Hand actor={actor}>
        <HealthScale health={actor.health} />
      </Hand>
      <OtherCharacters currentId={actor.id} onPick={selectCharacter} />
      <Disclosure title={t("cappuccino.ui.about", { who: actor.name })}>
        <Background characterId={actor.id} />
      </Disclosure>
    </div>
  );
  const vitals = (
    <>
      <span className="truncate cap-self">{actor.name}</span>
      <HealthFace health={actor.health} isLabelled />
    </>
  );
  const defeatedDock = (
    <>
      <p className="cap-hint">{t("cappuccino.ui.hint.out", { who: actor.name })}</p>
      <Button icon={UserPlus} onPress={onReplace}>
        {t("cast.startAgain")}
      </Button>
    </>
  );
  return (
    <TableShell
      status={{ ...status, vitals }}
      panels={[
        {
          id: "cards",
          control: "sheet",
          label: t("cappuccino.ui.cards"),
          icon: WalletCards,
          column: "main",
          content: ending ? <Ending /> : cards,
        },
        tablePanel,
      ]}
      isTickerHidden={question?.who === actor.id || answer !== undefined}
      dock={
        <>
          {answer && <FateAnswer logLine={answer} />}
          {actor.fallen ? ending !== "happy" && defeatedDock : !ending && <Dock actor={actor} />}
        </>
      }
    />
  );
}

function Dock({ actor }: { actor: Actor }) {
  const t = useTranslation();
  const send = useCommand();
  const { up: activeId, next: nextId, question } = useScene();
  const activeName = useTurnOwnerName(activeId);
  const hasMagister = useTableView().owner === undefined;
  const panelId = useObservable(selectedPanelId) ?? "cards";
  const { id, offers } = actor;
  const queueIndex = useTurnQueue().indexOf(id);
  if (question?.who === id) return <OwnQuestionPrompt actor={actor} question={question} />;
  // With no Magister, the other panels need the space for the adventure's text and choices.
  if (!hasMagister && panelId !== "cards" && panelId !== "table") return null;
  const isActive = !offers.endTurn;
  const activeHint = actor.cards.some((card) => card.rests === 0) ? "go" : "resting";
  const hint = isActive ? activeHint : nextId === id ? "next" : activeId === null ? "listen" : "wait";
  return (
    <>
      <p className="cap-hint">
        {isActive && <ActionPips actions={offers.actions} />}
        {t(`cappuccino.ui.hint.${hint}`, { who: activeName, turns: Math.max(0, queueIndex - 1) })}
      </p>
      <ActionBar actor={actor}>
        <FateButton closed={offers.askFate} dialog={<AskFateDialog characterId={id} />} />
        {!actor.npc && (
          <Button icon={Check} disabledReason={offers.endTurn} onPress={() => send({ type: "endTurn", who: id })}>
            {t("cappuccino.ui.done")}
          </Button>
        )}
      </ActionBar>
    </>
  );
}
