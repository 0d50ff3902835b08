import "./start.css";
import { Play, UserPlus } from "lucide-react";
import { isPlayedBy } from "../../../../engine/characters/players.ts";
import { WORLD_ID } from "../../../../engine/documents/documents.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../components/button.tsx";
import { Section } from "../../../components/layout.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { PackEmblem } from "../../packs/pack-row.tsx";
import { TableHeader } from "../../table/layout/header.tsx";
import { PauseNotice } from "../../table/layout/pause.tsx";
import { StatusBar } from "../../table/layout/status-bar.tsx";
import { Invitation } from "../../table/seats/invitation.tsx";
import { SeatRequestList } from "../../table/seats/seat-requests.tsx";
import {
  useCanContinuePlay,
  usePlayers,
  useTableSession,
  useTableView,
  useViewFragment,
} from "../../table/session-context.ts";
import { useHeroes, useTableCommand } from "../adventure-hooks.ts";
import { HeroCards } from "./hero-cards.tsx";

/**
 * Where players pick heroes: everyone before the start, and afterwards whoever has none. `onBuild` opens the game's
 * character builder.
 */
export function Lobby({ onBuild }: { onBuild(): void }) {
  const t = useTranslation();
  const world = useViewFragment(`world/${WORLD_ID}`);
  const hasStarted = useViewFragment("adventure") !== undefined;
  const canStart = useCanContinuePlay();
  return (
    <div className="shell lobby">
      <TableHeader />
      <main>
        <div className="banners">
          <PauseNotice />
          <StatusBar phase={t(hasStarted ? "adventure.ui.lobby.late" : "adventure.ui.lobby")} />
        </div>
        <div className="lobby-content" tabIndex={0}>
          <div className="stack">
            <SeatRequestList />
            <p className="lobby-note row">
              <PackEmblem icon={world?.icon} />
              {t(hasStarted ? "adventure.ui.lobby.late.note" : "adventure.ui.lobby.note")}
            </p>
            <HeroCards hasStarted={hasStarted} />
            {hasStarted && (
              <Button icon={UserPlus} onPress={onBuild}>
                {t("adventure.ui.buildHero")}
              </Button>
            )}
          </div>
          {!hasStarted && (
            <Section title={t("adventure.ui.friends")}>
              <Invitation />
            </Section>
          )}
        </div>
        {!hasStarted && <div className="dock">{canStart ? <StartButton /> : <WaitingNotice />}</div>}
      </main>
    </div>
  );
}

function StartButton() {
  const t = useTranslation();
  const send = useTableCommand();
  const { seat } = useTableSession();
  const heroes = useHeroes();
  const unreadyPlayers = usePlayers().filter((player) => heroes.every((hero) => !isPlayedBy(hero, player.seat)));
  const otherNames = unreadyPlayers.flatMap((player) => (player.seat === seat ? [] : player.name));
  const hasHero = otherNames.length === unreadyPlayers.length;
  return (
    <>
      {otherNames.length > 0 && (
        <p className="text-muted">{t("adventure.ui.stillPicking", { names: { list: otherNames } })}</p>
      )}
      <Button
        variant="primary"
        icon={Play}
        disabledReason={hasHero ? undefined : createMessage("adventure.ui.pickFirst")}
        onPress={() => send({ type: "startAdventure" })}
      >
        {t("adventure.ui.start")}
      </Button>
    </>
  );
}

function WaitingNotice() {
  const t = useTranslation();
  const { owner = "" } = useTableView();
  return <p>{t("adventure.ui.ownerStarts", { owner: { seat: owner } })}</p>;
}
