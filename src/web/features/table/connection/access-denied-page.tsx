import { useEffect, useState } from "react";
import { Link } from "wouter";
import { syncSavedSeats } from "../../../../client/api/seat-sync.ts";
import { listSavedSeats, removeSavedSeat } from "../../../../client/persistence/saved-seats.ts";
import { MAGISTER } from "../../../../engine/audience.ts";
import { findManifest } from "../../../../games/index.ts";
import type { DismissedMessage } from "../../../../protocol/messages.ts";
import { Overlays } from "../../../components/dialog/dialog.tsx";
import { NoticePage } from "../../../components/layout.tsx";
import { lazyComponent } from "../../../components/lazy-component.tsx";
import { withCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";

const ArchivedTools = lazyComponent(
  async () => (await withCatalogues(import("../../campaign/table-management.tsx"), "campaigns")).ArchivedTools,
);

interface AccessDeniedPageProps {
  reason: DismissedMessage["reason"];
  table: string;
  seatKey?: string;
}

/** Explains why `seatKey` was rejected, and synchronizes this browser's saved tables. */
export function AccessDeniedPage({ reason: initialReason, table, seatKey = "" }: AccessDeniedPageProps) {
  const t = useTranslation();
  const storedSeat = listSavedSeats().find(({ key }) => key === seatKey);
  const { name = "…", game } = storedSeat ?? {};
  // If the table was deleted while this browser was disconnected, the server reports only an unknown key.
  const [isDeleted, setDeleted] = useState(false);
  const reason = isDeleted ? "deleted" : initialReason;
  // biome-ignore lint/correctness/useExhaustiveDependencies: deleting an archived table changes `initialReason`
  useEffect(() => {
    void syncSavedSeats(table).then((deletedIds) => setDeleted(deletedIds.includes(table)));
  }, [table, initialReason]);
  // For a link that this browser has not saved, the seat comes from the URL. The server verifies the key.
  const isMagister = (storedSeat?.seat ?? location.pathname.split("/").at(-1)) === MAGISTER;
  const canRestore = reason === "archived" && isMagister;
  return (
    <NoticePage title={t(`table.${reason}`)} text={t(`table.${reason}.text`)}>
      {canRestore && (
        <>
          <ArchivedTools
            table={storedSeat?.table ?? ""}
            seatKey={seatKey}
            name={name}
            isLive={Boolean(findManifest(game)?.isLive)}
          />
          <Overlays />
        </>
      )}
      {reason === "unknownKey" && storedSeat && (
        <Link className="button" href="/" onClick={() => removeSavedSeat(storedSeat.table, storedSeat.seat)}>
          {t("table.forget")}
        </Link>
      )}
      <Link className={canRestore ? "button quiet" : "button primary"} href="/">
        {t("app.home")}
      </Link>
    </NoticePage>
  );
}
