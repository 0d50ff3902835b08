import "./adventure.css";
import { CloudRain, Compass, RotateCcw, Signpost, Skull, Trophy, Undo2 } from "lucide-react";
import { Link } from "wouter";
import type { Ending } from "../../../engine/adventure/state.ts";
import type { AdventureView } from "../../../engine/adventure/view.ts";
import { Button } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useCanContinuePlay, useTableSession, useTableView } from "../table/session-context.ts";
import { useTableCommand } from "./adventure-hooks.ts";

const OUTCOME_ICONS = { good: Trophy, bad: CloudRain, defeat: Skull };

export function EndingBanner({ ending: { name, outcome } }: { ending: Ending }) {
  const t = useTranslation();
  const Icon = OUTCOME_ICONS[outcome];
  return (
    <div className="ending-banner" data-outcome={outcome}>
      <Icon aria-hidden />
      <p>{t(`adventure.ui.ending.${outcome}`)}</p>
      <h2>{name ?? t("adventure.ui.defeated")}</h2>
    </div>
  );
}

/** Says why the adventure cannot go on. Renders nothing unless it has stalled or is at a dead end. */
export function DeadEndNotice({ adventure: { stallReason, isDeadEnd } }: { adventure: AdventureView }) {
  const t = useTranslation();
  if (!stallReason && !isDeadEnd) return null;
  return (
    <p className="dead-end row" role="alert">
      <Signpost aria-hidden />
      {stallReason ? t.tell(stallReason) : t("adventure.ui.deadEnd")}
    </p>
  );
}

export function GoBackButton() {
  const t = useTranslation();
  const send = useTableCommand();
  return (
    <Button icon={Undo2} onPress={() => send({ type: "goBack" })}>
      {t("adventure.ui.goBack")}
    </Button>
  );
}

/** The ways to continue after an ending, a stall or a dead end. */
export function NextActions({ hasEnded }: { hasEnded: boolean }) {
  const t = useTranslation();
  const send = useTableCommand();
  const { isMagister } = useTableSession();
  const { owner } = useTableView();
  const canContinue = useCanContinuePlay();
  return (
    <div className="next-actions">
      {!canContinue && owner && (
        <p className="text-muted">{t("adventure.ui.ownerDecides", { owner: { seat: owner } })}</p>
      )}
      {canContinue && <GoBackButton />}
      {canContinue && (
        <Button
          variant={hasEnded ? "primary" : undefined}
          icon={RotateCcw}
          onPress={() => send({ type: "restartAdventure" })}
        >
          {t("adventure.ui.playAgain")}
        </Button>
      )}
      {hasEnded && !isMagister && (
        <Link className="button quiet" href="/">
          <Compass aria-hidden />
          {t("adventure.ui.another")}
        </Link>
      )}
    </div>
  );
}
