import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { Link } from "wouter";
import type { TableClient } from "../../../../client/connection/table-client.ts";
import { MAGISTER } from "../../../../engine/audience.ts";
import { findManifest } from "../../../../games/index.ts";
import { createMessage } from "../../../../i18n/message.ts";
import type { SeatView } from "../../../../protocol/view-schema.ts";
import { NoticePage } from "../../../components/layout.tsx";
import { loadCatalogues } from "../../../i18n/language.ts";
import { TranslatorContext, useDeviceTranslator, useTranslation } from "../../../i18n/use-translation.ts";
import { useObservable } from "../../../platform/use-observable.ts";
import { usePageMetadata } from "../../../platform/use-page-metadata.ts";
import type { GameScreens } from "../game-screens.ts";
import { loadScreens } from "../load-screens.ts";
import { castView, type TableSession, TableSessionContext } from "../session-context.ts";

/**
 * Waits for the first view and the game's screens, then provides the `TableSession` and the game's translator to
 * `children`.
 */
export function TableSessionProvider({ client, children }: { client: TableClient; children: ReactNode }) {
  const t = useTranslation();
  const { connection, rejectionReason, welcome, fragments } = useObservable(client.state);
  // `fragments` is empty until the first welcome.
  const view: Partial<SeatView<object>> = castView(fragments);
  const { name, game: gameId, owner } = view.table ?? {};
  const people = view.people;
  const { table = "", seat } = welcome ?? {};
  const game = findManifest(gameId);
  usePageMetadata(name, game);

  const [screens, setScreens] = useState<GameScreens | Error>();
  useEffect(() => {
    if (!game || !seat) return;
    const seatCatalogues = seat === MAGISTER ? (["magisterTools"] as const) : [];
    Promise.all([loadScreens(game), loadCatalogues("papers", "commands", ...seatCatalogues)]).then(
      ([loadedScreens]) => setScreens(loadedScreens),
      setScreens,
    );
  }, [game, seat]);
  if (screens instanceof Error) throw screens;

  const session = useMemo<TableSession | undefined>(
    () => (seat && game && screens ? { client, table, seat, isMagister: seat === MAGISTER, game, screens } : undefined),
    [client, table, seat, game, screens],
  );
  const getSeatName = useCallback(
    (seatId: string) =>
      seatId === MAGISTER
        ? t(owner ? "seat.narrator" : (game?.magister ?? "seat.magister"))
        : (people?.[seatId] ?? "?"),
    [t, game, people, owner],
  );
  const translator = useDeviceTranslator(
    getSeatName,
    screens?.rewording,
    castView(fragments)["world/main"]?.currency,
    owner && "noMagister",
  );

  if (!session)
    return connection === "offline" ? (
      <NoticePage
        title={t(rejectionReason ? "table.cannotSit" : "table.offline")}
        text={t.tell(rejectionReason ?? createMessage("table.waitingForServer"))}
      >
        <Link className="button" href="/">
          {t("app.home")}
        </Link>
      </NoticePage>
    ) : null;
  return (
    <TableSessionContext value={session}>
      <TranslatorContext value={translator}>{children}</TranslatorContext>
    </TableSessionContext>
  );
}
