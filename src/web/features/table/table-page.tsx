import { useCallback, useEffect, useState } from "react";
import { saveSeatCookie, syncSavedSeats } from "../../../client/api/seat-sync.ts";
import { isDismissal, type TableClient } from "../../../client/connection/table-client.ts";
import { findSavedSeat, removeSavedSeat, saveSeat } from "../../../client/persistence/saved-seats.ts";
import { MAGISTER, SCREEN } from "../../../engine/audience.ts";
import { getSeatPath } from "../../../protocol/links.ts";
import type { SeatView } from "../../../protocol/view-schema.ts";
import { Overlays } from "../../components/dialog/dialog.tsx";
import { lazyComponent } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { replaceUrl } from "../../platform/navigation.ts";
import { useObservable } from "../../platform/use-observable.ts";
import { useTextAutosave } from "./autosave/text-autosave.ts";
import { TableSessionProvider } from "./connection/session-provider.tsx";
import { useConnection } from "./connection/use-connection.ts";
import { stopViewingAs, useViewedSeat } from "./seats/view-as.tsx";
import { castView, useTableSession, useTableView } from "./session-context.ts";

const AccessDeniedPage = lazyComponent(
  async () => (await withCatalogues(import("./connection/access-denied-page.tsx"), "access")).AccessDeniedPage,
);

const AdventureTable = lazyComponent(
  async () =>
    (await withCatalogues(import("../adventure/adventure-table.tsx"), "adventureScreens", "adventure", "settings"))
      .AdventureTable,
);

interface TableRouteParams {
  table: string;
  seat: string;
}

export function TablePage({ table, seat }: TableRouteParams) {
  const getKey = useCallback(() => location.hash.slice(1) || findSavedSeat(table, seat)?.key, [table, seat]);
  const [seatKey, setSeatKey] = useState(getKey);
  const refreshKey = useCallback(() => setSeatKey((current) => getKey() ?? current), [getKey]);
  // A new link to the same seat differs only in its URL fragment, so it does not reload the page.
  useEffect(() => {
    addEventListener("hashchange", refreshKey);
    return () => removeEventListener("hashchange", refreshKey);
  }, [refreshKey]);
  // The cookie may hold a key that is missing from local storage.
  const [isSynced, setSynced] = useState(false);
  useEffect(() => {
    void syncSavedSeats().then(() => {
      refreshKey();
      setSynced(true);
    });
  }, [refreshKey]);
  const client = useConnection(seatKey);
  // The Magister's own connection stays open while viewing as a player, so presence does not change.
  const viewedSeat = useViewedSeat();
  const viewAsClient = useConnection(viewedSeat && seat === MAGISTER ? seatKey : undefined, viewedSeat);

  if (!seatKey) return isSynced && <AccessDeniedPage reason="unknownKey" table={table} />;
  if (viewedSeat && seat === MAGISTER) return viewAsClient && <ViewAsTable key={viewedSeat} client={viewAsClient} />;
  return client && <ConnectedTable key={client.key} client={client} urlTableId={table} onRevoked={refreshKey} />;
}

interface ConnectedTableProps {
  client: TableClient;
  urlTableId: string;
  /** Called when the key is rejected. This browser may have saved a replacement. */
  onRevoked(): void;
}

function ConnectedTable({ client, urlTableId, onRevoked }: ConnectedTableProps) {
  const { connection, welcome, fragments } = useObservable(client.state);
  // `fragments` is empty until the first welcome.
  const view: Partial<SeatView<object>> = castView(fragments);
  const { name, game, owner } = view.table ?? {};
  // Read from the server, not the URL, or a forged link could overwrite another seat's saved key.
  const { table = "", seat } = welcome ?? {};
  const person = seat && view.people?.[seat];

  useEffect(() => {
    if (!seat || !name || !game || seat === SCREEN) return;
    saveSeat({ table, seat, key: client.key, name, game, person, isOneShot: Boolean(owner) });
    // Remove the key from the URL, so that copying the URL does not share access to the seat.
    replaceUrl(getSeatPath(table, seat) + location.search);
  }, [client, table, seat, name, game, person, owner]);
  useEffect(() => void (connection === "online" && saveSeatCookie(client.key)), [client, connection]);
  useEffect(() => {
    const isAccessEnded = connection === "removed" || connection === "moved" || connection === "revoked";
    if (isAccessEnded && seat && findSavedSeat(table, seat)?.key === client.key) removeSavedSeat(table, seat);
    if (connection === "revoked" || connection === "unknownKey") onRevoked();
  }, [client, connection, table, seat, onRevoked]);

  if (isDismissal(connection)) return <AccessDeniedPage reason={connection} table={urlTableId} seatKey={client.key} />;
  return <TableSessionProvider client={client}>{SEAT_SCREEN_ELEMENT}</TableSessionProvider>;
}

function ViewAsTable({ client }: { client: TableClient }) {
  const isAccessEnded = isDismissal(useObservable(client.state).connection);
  useEffect(() => void (isAccessEnded && stopViewingAs()), [isAccessEnded]);
  return <TableSessionProvider client={client}>{SEAT_SCREEN_ELEMENT}</TableSessionProvider>;
}

/** A constant element, so that each component re-renders only when its own view fragments change. */
const SEAT_SCREEN_ELEMENT = <SeatScreen />;

function SeatScreen() {
  const { Table } = useTableSession().screens;
  const { owner } = useTableView();
  useTextAutosave();
  return (
    <>
      {owner ? (
        <AdventureTable>
          <Table />
        </AdventureTable>
      ) : (
        <Table />
      )}
      <Overlays />
    </>
  );
}
