import { Bandage, Eye, HeartCrack, Play, SkipForward, Sunrise } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { ActionBar, ActionPips, FateButton } from "../action-bar.tsx";
import { Portrait } from "../health.tsx";
import { type Actor, useCommand, useCurrentActor, useScene, useTurnOwnerName, useViewFragment } from "../view-hooks.ts";
import { FateDialog, PendingQuestionPrompt } from "./fate.tsx";
import { VetoRow } from "./veto.tsx";

export function MagisterDock() {
  const t = useTranslation();
  const send = useCommand();
  const actor = useCurrentActor();
  const { question, ending } = useScene();
  const latestPhrase = useViewFragment("lastPhrase");
  if (ending === "happy") {
    return (
      <Button icon={Play} onPress={() => send({ type: "resumeStory" })}>
        {t("cappuccino.ui.resume")}
      </Button>
    );
  }
  if (ending && actor?.fallen) return <ActorRow actor={actor} />;
  if (question) return <PendingQuestionPrompt key={question.who} question={question} />;
  const trailingButtons = (
    <>
      <FateButton dialog={<FateDialog actor={actor} />} />
      <PassButton />
    </>
  );
  return (
    <>
      {latestPhrase && <VetoRow phraseUse={latestPhrase} />}
      {actor ? (
        <ActorRow actor={actor} />
      ) : (
        <p className="cap-hint">{t(ending ? "cappuccino.no.allDefeated" : "cappuccino.ui.yourPart")}</p>
      )}
      {actor ? (
        <ActionBar actor={actor}>{trailingButtons}</ActionBar>
      ) : (
        <div className="cap-bar">{trailingButtons}</div>
      )}
    </>
  );
}

function PassButton() {
  const t = useTranslation();
  const send = useCommand();
  const { up: activeId, next: nextId } = useScene();
  const nextName = useTurnOwnerName(nextId);
  const passLabel = nextId === null ? t("cappuccino.ui.passToMe") : t("cappuccino.ui.passTo", { who: nextName });
  return (
    <Button
      variant={activeId === null && nextId !== null ? "primary" : undefined}
      className="cap-pass"
      icon={SkipForward}
      onPress={() => send({ type: "endTurn", who: activeId ?? undefined })}
    >
      <span className="truncate">{activeId === nextId ? t("cappuccino.ui.nextRound") : passLabel}</span>
    </Button>
  );
}

function ActorRow({ actor }: { actor: Actor }) {
  return (
    <div className="row cap-actor">
      <Portrait token={actor} />
      <span className="caption">
        <strong className="truncate">{actor.name}</strong>
        {!actor.offers.endTurn && <ActionPips actions={actor.offers.actions} />}
      </span>
      <HealthButtons actor={actor} />
    </div>
  );
}

function HealthButtons({ actor: { id: characterId, fallen, hidden } }: { actor: Actor }) {
  const t = useTranslation();
  const send = useCommand();
  if (hidden && !fallen) {
    return (
      <Button variant="primary" icon={Eye} onPress={() => send({ type: "reveal", who: [characterId] })}>
        {t("cappuccino.ui.reveal")}
      </Button>
    );
  }
  if (fallen) {
    return (
      <Button variant="primary" icon={Sunrise} onPress={() => send({ type: "bringBack", who: characterId })}>
        {t("cappuccino.ui.bringBack")}
      </Button>
    );
  }
  return (
    <>
      <Button icon={HeartCrack} onPress={() => send({ type: "harm", who: characterId })}>
        {t("cappuccino.ui.harm")}
      </Button>
      <Button icon={Bandage} onPress={() => send({ type: "treat", who: characterId })}>
        {t("cappuccino.ui.treat")}
      </Button>
    </>
  );
}
