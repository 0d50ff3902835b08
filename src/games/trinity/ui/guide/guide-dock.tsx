import { ClipboardPen, Hand, LockOpen, Swords } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { useSetting } from "../../../../web/features/cast/setting.tsx";
import { RollButtons } from "../../../../web/features/table/dice/roll-buttons.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { Portrait } from "../portrait.tsx";
import { ActorDock } from "../round/dock.tsx";
import {
  type Actor,
  selectActor,
  useChallenge,
  useManualMode,
  useOwnTokens,
  useTokens,
  useTrinityCommand,
  useWaive,
  waiveFlag,
} from "../view-hooks.ts";
import { CharacterDialog } from "./character-dialog.tsx";
import { PlayForAllButton } from "./play-for-all.tsx";
import { StartChallengeDialog } from "./start-dialog.tsx";

export function GuideDock({ actor }: { actor: Actor | undefined }) {
  const t = useTranslation();
  const send = useTrinityCommand();
  const challenge = useChallenge();
  const awaitedNpcs = useOwnTokens().filter(({ npc, task }) => npc && task);
  const hasPendingTask = useTokens().some(({ task }) => task);
  const hasScene = useSetting().name !== "";
  const [firstNpc] = awaitedNpcs;
  const [isManual, setManual] = useManualMode();
  function toggleManualMode() {
    setManual(!isManual);
    selectActor(null);
  }
  const label = t("trinity.ui.autoplay", {
    count: awaitedNpcs.length,
    name: firstNpc?.name ?? "",
    task: t(`trinity.ui.do.${firstNpc?.task ?? "declare"}`),
  });
  const sendAutoplay = (options?: { realDice: boolean }) =>
    send({ type: "autoplay", who: awaitedNpcs.map(({ id }) => id) }, options);
  return (
    <>
      {actor && <ActorControls key={actor.id} actor={actor} />}
      {firstNpc ? (
        <div className="tri-buttons tri-npc-row">
          {firstNpc.task === "roll" && !actor?.token.task ? (
            <RollButtons compact label={label} onRoll={sendAutoplay} />
          ) : (
            <Button variant={actor?.token.task ? undefined : "primary"} onPress={sendAutoplay}>
              {label}
            </Button>
          )}
          <Button icon={Hand} label={t("trinity.ui.byHand")} pressed={isManual} onPress={toggleManualMode}>
            <span className={actor ? "wide-only" : undefined}>{t("trinity.ui.byHand")}</span>
          </Button>
          <PlayForAllButton isCompact />
        </div>
      ) : (
        hasPendingTask && (
          <div className="row">
            <span className="text-muted grow">{t("trinity.ui.moveOn.note")}</span>
            <PlayForAllButton />
          </div>
        )
      )}
      {!challenge && (
        <Button
          variant={hasScene ? "primary" : undefined}
          icon={Swords}
          onPress={() => void openDialog(<StartChallengeDialog />)}
        >
          {t("trinity.ui.start")}
        </Button>
      )}
    </>
  );
}

function ActorControls({ actor }: { actor: Actor }) {
  const t = useTranslation();
  const waive = useWaive();
  const { id, token } = actor;
  return (
    <>
      <div className="active-actor row">
        <Portrait token={token} />
        <strong className="grow truncate">{token.name}</strong>
        <Button
          icon={ClipboardPen}
          label={t("cast.sheet")}
          onPress={() => void openDialog(<CharacterDialog characterId={id} />)}
        >
          <span className="wide-only">{t("cast.sheet")}</span>
        </Button>
        {waive && (
          <Button icon={LockOpen} label={t("trinity.ui.waive")} pressed onPress={() => waiveFlag.set(false)}>
            <span className="wide-only">{t("trinity.ui.waive")}</span>
          </Button>
        )}
      </div>
      {waive && <p className="text-muted">{t("trinity.ui.waive.note")}</p>}
      <ActorDock actor={actor} />
    </>
  );
}
