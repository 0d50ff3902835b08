import { Eye, Smartphone, Tv, UserX } from "lucide-react";
import { MAGISTER, type SeatId } from "../../../../engine/audience.ts";
import { isPlayedBy } from "../../../../engine/characters/players.ts";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { formatSeatLink } from "../../../../protocol/links.ts";
import { Button, Row } from "../../../components/button.tsx";
import { ConfirmDialog, Dialog, openDialog } from "../../../components/dialog/dialog.tsx";
import { Toggle } from "../../../components/forms/fields.tsx";
import { openLazyDialog } from "../../../components/lazy-component.tsx";
import { showToast } from "../../../components/toasts.tsx";
import { withCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useSendCommand } from "../commands/command-hooks.tsx";
import { useCanManage, useTableSession, useTableView, useViewFragment, useViewFragments } from "../session-context.ts";
import { Invitation } from "./invitation.tsx";
import { SeatLinkDialog } from "./seat-link-dialog.tsx";
import { SeatRequestList } from "./seat-requests.tsx";
import { startViewingAs } from "./view-as.tsx";

async function loadShareDialog() {
  const { ShareDialog } = await withCatalogues(import("../../shared-screen/share-dialog.tsx"), "sharedScreen");
  return <ShareDialog />;
}

export function PeopleDialog() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { screens } = useTableSession();
  const canManage = useCanManage();
  const { players, locked, owner } = useTableView();
  return (
    <Dialog title={t("people.title")}>
      <SeatRequestList />
      <Invitation />
      {canManage && screens.tabletop && (
        <Button icon={Tv} onPress={() => openLazyDialog(loadShareDialog)}>
          {t("screen.title")}
        </Button>
      )}
      <ul className="stack gap-small">
        {(owner ? players : [MAGISTER, ...players]).map((seat) => (
          <SeatRow key={seat} seat={seat} />
        ))}
      </ul>
      {canManage && (
        <Toggle
          label={t("people.lock")}
          note={t("people.lock.note")}
          value={locked}
          onChange={(value) => send({ type: "configure", locked: value })}
        />
      )}
    </Dialog>
  );
}

function SeatRow({ seat }: { seat: SeatId }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { client, table, isMagister, screens, seat: ownSeat } = useTableSession();
  const canManage = useCanManage();
  const isOnline = useViewFragment("online")?.includes(seat) ?? false;
  const name = t.tell({ seat });
  const controlledTokens = useViewFragments("token").filter((token) => isPlayedBy(token, seat) && !token.fallen);
  const presence = t(seat === ownSeat ? "people.you" : isOnline ? "people.online" : "people.away");

  async function moveSeat() {
    const response = await client.moveSeat(seat);
    if (isRefusal(response)) return showToast(response.refused);
    void openDialog(
      <SeatLinkDialog
        title={t("people.move", { name })}
        text={t("people.move.scan", { name })}
        path={formatSeatLink("", table, seat, response.key)}
      />,
    );
  }
  const createConfirmHandler = (action: "move" | "remove", onConfirm: () => unknown) => () =>
    void openDialog(
      <ConfirmDialog
        title={t(`people.${action}`, { name })}
        text={t(`people.${action}.text`, { name })}
        action={t(`people.${action}.confirm`)}
        onConfirm={onConfirm}
      />,
    );

  return (
    <li className="list-option">
      <Row
        before={<span className="presence" data-online={isOnline} />}
        title={name}
        note={[...controlledTokens.map((token) => token.name), presence].join(" · ")}
      />
      {canManage && seat !== ownSeat && (
        <>
          {isMagister && screens.tabletop && (
            <Button icon={Eye} label={t("viewAs.button", { name })} onPress={() => startViewingAs(seat)} />
          )}
          <Button
            icon={Smartphone}
            label={t("people.move", { name })}
            onPress={createConfirmHandler("move", moveSeat)}
          />
          <Button
            icon={UserX}
            label={t("people.remove", { name })}
            onPress={createConfirmHandler("remove", () => send({ type: "removeSeat", seat }))}
          />
        </>
      )}
    </li>
  );
}
