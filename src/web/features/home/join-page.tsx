import "./join.css";
import { useCallback, useEffect, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { syncSavedSeats } from "../../../client/api/seat-sync.ts";
import { findTable, takeSeat } from "../../../client/api/tables.ts";
import { LocalStore } from "../../../client/persistence/local-store.ts";
import { listSavedSeats } from "../../../client/persistence/saved-seats.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { findManifest } from "../../../games/index.ts";
import type { Message } from "../../../i18n/message.ts";
import { getJoinPath } from "../../../protocol/links.ts";
import type { Invitation, PendingSeat } from "../../../protocol/messages.ts";
import { Button } from "../../components/button.tsx";
import { Overlays } from "../../components/dialog/dialog.tsx";
import { ErrorMessage } from "../../components/forms/error-messages.tsx";
import { TextField } from "../../components/forms/fields.tsx";
import { Form, NoticePage, Section } from "../../components/layout.tsx";
import { lazyComponent } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { LanguageSwitch } from "../../i18n/language-switch.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { usePageMetadata } from "../../platform/use-page-metadata.ts";
import { loadScreens } from "../table/load-screens.ts";
import { CodeForm } from "./code-form.tsx";
import { enterSeat } from "./enter-seat.ts";

const loadSavedSeatList = async () => (await import("./saved-seat-list.tsx")).SavedSeatList;
const SavedSeatList = lazyComponent(loadSavedSeatList, null);

const SeatRequestPage = lazyComponent(
  async () => (await withCatalogues(import("./seat-request-page.tsx"), "access")).SeatRequestPage,
);

const NamePicker = lazyComponent(
  async () => (await withCatalogues(import("../classroom/name-picker.tsx"), "classroom")).NamePicker,
);

/** Keyed by table id and persisted, so that a request survives a reload. */
const pendingSeats = new LocalStore<PendingSeat>("seat-requests");

const POLL_INTERVAL_MS = 5000;

export function JoinPage({ code }: { code: string }) {
  const t = useTranslation();
  const [lookupResult, setLookupResult] = useState<Invitation | Refusal>();
  const lookUpTable = useCallback(async () => {
    // The sync and the list's module are awaited, so that a restored seat does not shift the form after it renders.
    const [table] = await Promise.all([findTable(code, location.hash), syncSavedSeats()]);
    if (listSavedSeats().length > 0) await loadSavedSeatList().catch(() => {});
    setLookupResult(table);
  }, [code]);
  useEffect(() => void lookUpTable(), [lookUpTable]);
  const pollTable = useCallback(
    () => findTable(code, location.hash).then((table) => isRefusal(table) || setLookupResult(table)),
    [code],
  );
  // A locked or archived table is polled, so that the page opens when the table does.
  const isClosed = isRefusal(lookupResult) ? lookupResult.refused.key === "refusal.putAway" : lookupResult?.isLocked;
  useEffect(() => {
    if (!isClosed) return undefined;
    const timer = setInterval(pollTable, POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [pollTable, isClosed]);
  if (!lookupResult) return null;
  if (!isRefusal(lookupResult)) return <JoinForm code={code} invitation={lookupResult} onRefresh={pollTable} />;
  return (
    <NoticePage title={t("join.failed")} text={t.tell(lookupResult.refused)}>
      <CodeForm
        initialCode={code}
        onSubmit={(nextCode) =>
          nextCode === code ? lookUpTable() : navigate(getJoinPath(nextCode), { replace: true })
        }
      />
      <Link className="button quiet" href="/">
        {t("app.home")}
      </Link>
    </NoticePage>
  );
}

function JoinForm({ code, invitation, onRefresh }: { code: string; invitation: Invitation; onRefresh(): unknown }) {
  const t = useTranslation();
  const game = findManifest(invitation.game);
  usePageMetadata(invitation.name, game);
  // Prefetch the game while the user enters a name.
  useEffect(() => void (game && loadScreens(game).catch(() => {})), [game]);
  const { classNames, isLocked } = invitation;
  const [name, setName] = useState("");
  const [error, setError] = useState<Message>();
  const ownSeats = listSavedSeats().filter(({ table }) => table === invitation.table);

  const [pendingSeat, setPendingSeat] = useState(() => pendingSeats.get(invitation.table));

  async function joinTable(isReturning = false, seatName = name) {
    setName(seatName);
    if (!seatName.trim()) return setError({ key: "join.needName" });
    const response = await takeSeat(code, seatName, isReturning);
    if (isRefusal(response)) return setError(response.refused);
    if ("seat" in response) return enterSeat(response);
    pendingSeats.put(response.table, response);
    setError(undefined);
    setPendingSeat(response);
  }

  function discardRequest() {
    pendingSeats.remove(invitation.table);
    setPendingSeat(undefined);
  }

  async function showClassNames() {
    await onRefresh();
    setName("");
    setError(undefined);
  }

  if (pendingSeat) return <SeatRequestPage request={pendingSeat} onFinish={discardRequest} />;
  // A locked table does not reveal which names are taken.
  const mayBeReturning = error?.key === "refusal.nameTaken" || error?.key === "refusal.locked";

  return (
    <NoticePage
      title={invitation.name}
      text={
        isLocked
          ? t("refusal.locked")
          : t(game?.isLive ? "join.invitedCrew" : "join.invited", { game: game?.title ?? invitation.game })
      }
    >
      {ownSeats.length > 0 && (
        <Section title={t("join.back")}>
          <SavedSeatList seats={ownSeats} />
        </Section>
      )}
      {classNames && !error && <NamePicker names={classNames} onJoin={(pickedName) => joinTable(false, pickedName)} />}
      <Form className="join-form card stack" onSubmit={() => joinTable(isLocked)}>
        <TextField
          label={t(ownSeats.length > 0 && !isLocked ? "join.otherName" : "join.name")}
          autoFocus={ownSeats.length === 0 && !classNames}
          value={name}
          onChange={(value) => {
            setName(value);
            setError(undefined);
          }}
        />
        <ErrorMessage message={error} />
        <button type="submit" className={ownSeats.length > 0 || classNames ? "button" : "button primary"}>
          {t(isLocked ? "join.hadSeat" : "join.sit")}
        </button>
        {mayBeReturning && !isLocked && (
          <Button onPress={() => joinTable(true)}>
            {t(error.key === "refusal.locked" ? "join.hadSeat" : "join.thatIsMe")}
          </Button>
        )}
        {classNames && error && <Button onPress={showClassNames}>{t("classList.backToNames")}</Button>}
      </Form>
      <LanguageSwitch isLabelHidden />
      <Overlays />
    </NoticePage>
  );
}
